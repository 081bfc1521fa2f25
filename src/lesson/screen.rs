//! A lesson on the screen, kept in step with its saved record and its class results.

use std::rc::Rc;

use super::{
    Action, AttemptId, ClassResults, Deck, Lesson, Mode, OpenLesson, PATH, PasteReport, Pupil,
    QuizAction, QuizResult, SavedLesson, Setup, View, default_seed, paste, session::LessonSession,
    stored_results,
};
use crate::{
    frame::{BrokenLink, Confirmation, Dialog, Focus, Frame, Page, ShareView, Stop},
    i18n::msgid,
    input::{Choice, Message, Name},
    link::{Address, Location, Parameters},
    random::Seed,
    timer::Timer,
};

/// Among the frame's flags while the last lesson that this tab showed was a quiz.
const AFTER_QUIZ: &str = "after a quiz";

#[derive(Clone)]
pub struct Screen {
    open: LessonSession,
    /// A quiz is never saved as a lesson, since a pupil could then open it in the editor.
    pub saved: Option<OpenLesson>,
    /// At Class results: one for each set of cards that has any.
    pub results: Rc<Vec<ClassResults>>,
    /// What the last paste on this screen did.
    pub paste_report: Option<Rc<PasteReport>>,
}

#[derive(Clone)]
pub enum Msg {
    Act(Action),
    /// Present it, print it or show its results, from the start.
    Start(Setup),
    New,
    Copy,
    /// Open and keep this lesson, which was made from the open one.
    Make(Setup),
    Remove,
    /// "Start" in a quiz, with the name that was typed.
    StartAttempt(String),
    /// Add these pasted lines to the class's results.
    AddResults(String),
    /// Remove the result with this identity on these cards, or else all on them. `name` names that.
    RemoveResults {
        deck: Deck,
        identity: Option<u64>,
        name: Message,
    },
}

impl Screen {
    /// `None` if Back or Forward has led from a quiz to a lesson, which shows the answers.
    pub fn open(location: &Location, frame: &mut Frame) -> Option<Result<Self, BrokenLink>> {
        let Parameters { setup, seed, only, is_bare } = match location.read(Setup::read) {
            Ok(parameters) => parameters,
            Err(cause) => {
                let instead = Address::bare(PATH).versioned();
                return Some(Err(BrokenLink { cause, instead, label: msgid!("Make a lesson") }));
            }
        };
        let is_quiz = setup.mode == Mode::Quiz;
        if location.is_revisit && !is_quiz && frame.flags.iter().any(|flag| flag == AFTER_QUIZ) {
            return None;
        }
        frame.flags.retain(|flag| flag != AFTER_QUIZ);
        frame.flags.extend(is_quiz.then(|| AFTER_QUIZ.into()));
        frame.stands_alone = only || is_quiz;
        // A bare `#/lesson` opens the lesson that was edited last.
        let latest =
            is_bare.then(|| SavedLesson::all(&mut frame.save).into_iter().next()).flatten();
        Some(Ok(match latest {
            Some(latest) => {
                frame.show_address(latest.address(), false);
                Self::new(&latest.setup, &latest.seed, frame)
            }
            None => Self::new(&setup, &seed.unwrap_or_else(default_seed), frame),
        }))
    }

    fn new(setup: &Setup, seed: &Seed, frame: &mut Frame) -> Self {
        let save = &mut frame.save;
        if setup.mode == Mode::Results {
            // Earlier releases kept a result only in its quiz.
            for mut quiz in LessonSession::with_work(save) {
                if quiz.record_result(save) {
                    quiz.store(save);
                }
            }
        }
        let open = LessonSession::open(save, setup, seed);
        let saved = (setup.mode != Mode::Quiz).then(|| OpenLesson::find(save, setup, seed));
        let mut screen = Self { open, saved, results: Rc::default(), paste_report: None };
        // A link to the editor may lack the sheet's options.
        let stored = screen.saved_lesson().map(|lesson| lesson.setup.clone());
        if let Some(stored) = stored.filter(|stored| setup.mode == Mode::Edit && stored != setup) {
            screen.show_in_editor(&stored, frame);
        }
        screen.load_results(frame);
        screen
    }

    pub fn setup(&self) -> &Setup {
        &self.open.lesson.setup
    }

    pub fn seed(&self) -> &Seed {
        &self.open.session.seed
    }

    pub fn view(&self) -> View {
        self.open.lesson.view(self.seed())
    }

    fn saved_lesson(&self) -> Option<&SavedLesson> {
        self.saved.as_ref()?.saved.as_ref()
    }

    pub fn update(&mut self, msg: Msg, frame: &mut Frame) -> Result<(), Stop> {
        match msg {
            Msg::Act(action) => {
                self.act(&action, frame)?;
                self.after_action(&action, frame);
            }
            Msg::Start(setup) if self.prepare_to_use(frame) => {
                self.go_to(&setup, &self.seed().clone(), frame);
                self.open.lesson = Lesson::start(&setup);
                self.open.store(&mut frame.save);
                frame.show_new_screen(self.describe(frame));
            }
            Msg::New => {
                self.go_to(&Setup::default(), &default_seed(), frame);
                frame.share = None;
                frame.announce_if_new(self.describe(frame));
                frame.move_focus(Focus::NextMove);
            }
            Msg::Copy if self.is_accepted(frame) => {
                self.store_lesson(false, frame);
                let lessons = self.saved.iter().flat_map(|it| it.others.iter().chain(&it.saved));
                let titles: Vec<_> = lessons.map(|lesson| lesson.setup.deck.title()).collect();
                let copy =
                    Setup { deck: self.setup().deck.copied(&titles), ..self.setup().clone() };
                self.make(&copy, frame);
            }
            Msg::Start(_) | Msg::Copy => {}
            Msg::Make(setup) => self.make(&setup, frame),
            Msg::Remove => self.remove(frame)?,
            Msg::StartAttempt(name) => self.start_attempt(Name::new(&name)?, frame)?,
            Msg::AddResults(text) => self.add_results(&text, frame)?,
            Msg::RemoveResults { deck, identity, name } => {
                frame.confirm(Confirmation::removal(name))?;
                self.remove_results(&deck, identity, frame);
            }
        }
        Ok(())
    }

    fn act(&mut self, action: &Action, frame: &mut Frame) -> Result<(), Message> {
        let next = self.open.lesson.reduce(action)?;
        let is_edited = next.setup != *self.setup();
        self.open.lesson = next;
        frame.play(&|_| self.open.lesson.sound(self.seed()));
        self.open.record_result(&mut frame.save);
        self.open.store(&mut frame.save);
        // Resets the attempt count for unnamed pupils.
        if let Action::Quiz(QuizAction::NextPupil | QuizAction::SetAside) = action {
            stored_results::forget_attempts(&mut frame.save, &self.setup().deck, &Name::default());
        }
        if is_edited {
            frame.show_address(self.setup().address(self.seed()), false);
        }
        if is_edited || self.open.is_kept() {
            self.store_lesson(false, frame);
        }
        Ok(())
    }

    fn after_action(&self, action: &Action, frame: &mut Frame) {
        let Action::Edit(edit) = action else { return frame.after_move(self.describe(frame)) };
        // Most keys change nothing worth saying.
        frame.announce_if_new(self.describe(frame));
        // A box reports as it loses the focus, which must go on to where it was sent.
        if !edit.is_from_a_box() {
            frame.move_focus(Focus::NextMove);
        }
    }

    fn go_to(&mut self, setup: &Setup, seed: &Seed, frame: &mut Frame) {
        frame.show_address(setup.address(seed), true);
        *self = Self::new(setup, seed, frame);
    }

    fn make(&mut self, setup: &Setup, frame: &mut Frame) {
        self.go_to(setup, &self.seed().clone(), frame);
        self.store_lesson(false, frame);
        frame.show_new_screen(self.describe(frame));
    }

    fn remove(&mut self, frame: &mut Frame) -> Result<(), Stop> {
        let Some(SavedLesson { key, setup, .. }) = self.saved_lesson().cloned() else {
            return Ok(());
        };
        frame.confirm(Confirmation::removal(Message::with(move || setup.deck.name())))?;
        frame.save.set(&key, None);
        self.go_to(&Setup::default(), &default_seed(), frame);
        frame.show_new_screen(String::new());
        frame.after_removal();
        Ok(())
    }

    fn show_in_editor(&mut self, setup: &Setup, frame: &mut Frame) {
        self.open.lesson = Lesson::start(setup);
        frame.show_address(setup.address(self.seed()), false);
    }

    /// Anywhere but in the editor, the lesson is in use.
    fn store_lesson(&mut self, is_used: bool, frame: &mut Frame) {
        let (setup, seed) = (&self.open.lesson.setup, &self.open.session.seed);
        let is_used = (is_used || setup.mode != Mode::Edit) && !setup.deck.cards().is_empty();
        if let Some(saved) = &mut self.saved {
            saved.store(&mut frame.save, (setup, seed), is_used, &frame.fresh);
        }
    }

    /// Before a lesson is shared, presented or printed. Returns whether it can be.
    fn prepare_to_use(&mut self, frame: &mut Frame) -> bool {
        self.is_accepted(frame).then(|| self.store_lesson(true, frame)).is_some()
    }

    /// While a box holds a refused text, the lesson is not what the teacher sees.
    fn is_accepted(&self, frame: &mut Frame) -> bool {
        let Some(refusal) = self.open.lesson.refusal() else { return true };
        frame.announce(refusal.to_string());
        frame.move_focus(Focus::RefusedBox);
        false
    }

    fn start_attempt(&mut self, name: Name, frame: &mut Frame) -> Result<(), Stop> {
        let Some(last) = self.open.lesson.welcomed_pupil() else { return Ok(()) };
        let earlier = if last.name.is_like(&name) { last.attempt } else { 0 };
        let attempt =
            stored_results::count_attempt(&mut frame.save, &self.setup().deck, &name, earlier);
        let pupil = Pupil { name, attempt, id: Some(AttemptId::new(&frame.fresh)) };
        self.update(QuizAction::Start(pupil).into(), frame)
    }

    /// For each set of cards that the lesson has had, the present one first.
    fn all_results(&self, frame: &mut Frame) -> Vec<ClassResults> {
        let versions = self.saved.clone().unwrap_or_default().versions(&self.setup().deck);
        versions.iter().map(|deck| ClassResults::load(&mut frame.save, deck, self.seed())).collect()
    }

    fn load_results(&mut self, frame: &mut Frame) {
        if self.setup().mode == Mode::Results {
            let all = self.all_results(frame).into_iter();
            self.results = Rc::new(all.filter(|class| !class.results.is_empty()).collect());
        }
    }

    fn add_results(&mut self, text: &str, frame: &mut Frame) -> Result<(), Message> {
        let mut all = self.all_results(frame);
        let report = paste(text, &mut all, self.seed())?;
        all.into_iter().for_each(|class| class.store(&mut frame.save, self.seed()));
        frame.announce(report.to_string());
        self.paste_report = Some(report.into());
        self.load_results(frame);
        Ok(())
    }

    fn remove_results(&mut self, deck: &Deck, identity: Option<u64>, frame: &mut Frame) {
        let mut class = ClassResults::load(&mut frame.save, deck, self.seed());
        let is_removed =
            |result: &mut QuizResult| identity.is_none_or(|it| it == result.identity());
        let removed: Vec<_> = class.results.extract_if(.., is_removed).collect();
        for name in removed.iter().map(|result| &result.pupil.name) {
            if !class.results.iter().any(|kept| kept.pupil.name.is_like(name)) {
                stored_results::forget_attempts(&mut frame.save, deck, name);
            }
        }
        class.store(&mut frame.save, self.seed());
        self.paste_report = None;
        self.load_results(frame);
        frame.after_removal();
    }

    /// The lesson as those who follow Share's link get it.
    fn shared_setup(&self, frame: &Frame) -> Option<Setup> {
        let mode = frame.share.as_ref()?.mode;
        Some(self.setup().share_modes().nth(mode).unwrap_or_else(|| self.setup().clone()))
    }

    pub fn share(&self, frame: &Frame) -> Option<ShareView> {
        let (shared, modes) = (self.shared_setup(frame)?, self.setup().share_modes());
        let modes = modes.map(|setup| setup.mode.label()).collect();
        Some(frame.share.as_ref()?.view(shared.address(self.seed()), modes, shared.to_string()))
    }

    /// While a quiz's link is on offer, the class is looking, and the page behind it has the answers.
    pub fn is_hidden(&self, frame: &Frame) -> bool {
        frame.dialog == Some(Dialog::Share)
            && self.shared_setup(frame).is_some_and(|it| it.mode == Mode::Quiz)
    }
}

impl<A: Into<Action>> From<A> for Msg {
    fn from(action: A) -> Self {
        Self::Act(action.into())
    }
}

impl Page for Screen {
    fn describe(&self, frame: &Frame) -> String {
        self.open.lesson.announcement(self.seed(), frame.settings.hears_ticks())
    }

    /// After another tab's edit, a presentation or a sheet stays as it is, and no longer stands for
    /// the saved lesson.
    fn catch_up(&mut self, frame: &mut Frame) -> bool {
        match self.saved.as_mut().and_then(|saved| saved.catch_up(&mut frame.save)) {
            Some(edited) if self.setup().mode == Mode::Edit => {
                self.show_in_editor(&edited, frame);
                return true;
            }
            Some(_) => self.saved = None,
            None => {}
        }
        self.open.catch_up(&mut frame.save)
    }

    fn reload(&mut self, frame: &mut Frame) {
        if let Some(saved) = &mut self.saved {
            saved.reload_others(&mut frame.save);
        }
        self.load_results(frame);
    }

    fn timer(&self) -> Option<Timer> {
        Some(self.open.lesson.timer()?.0)
    }

    fn time_up(&mut self, frame: &mut Frame) {
        _ = self.open.lesson.timer().map(|(_, action)| self.act(&action, frame));
    }

    fn interrupt(&mut self, frame: &mut Frame) -> bool {
        self.open.lesson.interruption().is_some_and(|action| self.act(&action, frame).is_ok())
    }

    /// Its Options are those of its quiz.
    fn prepare_dialog(&mut self, dialog: Dialog, frame: &mut Frame) -> bool {
        frame.offer_share(self.seed().clone());
        !matches!(dialog, Dialog::Share | Dialog::Options) || self.prepare_to_use(frame)
    }

    fn key(&self) -> &str {
        &self.open.session.key
    }
}
