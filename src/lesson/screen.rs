//! A lesson on its teacher's screen, kept in step with its saved record.

use super::{
    Action, GivenQuiz, Lesson, Mode, OpenLesson, SavedLesson, Setup, Step, View, default_seed,
    records, session::LessonSession,
};
use crate::{
    frame::{Confirmation, Dialog, Focus, Frame, Page, ShareView, Stop},
    input::{Choice, Message},
    random::Seed,
    timer::Timer,
};

#[derive(Clone)]
pub struct Screen {
    open: LessonSession,
    pub library: OpenLesson,
    /// Another tab has edited the lesson, so what is shown here must not be stored over that.
    is_outdated: bool,
    /// The quiz that Quiz or Share last offered. Sharing or starting it stores it.
    pub quiz: Option<GivenQuiz>,
    pub is_quiz_given: bool,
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
    /// The quiz on offer is being started.
    GiveQuiz,
    LabelQuiz(String),
    /// Make another quiz of the same cards.
    GiveAgain,
}

impl Screen {
    pub(super) fn new(setup: &Setup, seed: &Seed, frame: &mut Frame) -> Self {
        let save = &mut frame.save;
        let (open, library) =
            (LessonSession::open(save, setup, seed), OpenLesson::find(save, setup, seed));
        let mut screen =
            Self { open, library, is_outdated: false, quiz: None, is_quiz_given: false };
        // A link to the editor may lack the sheet's options.
        let stored = screen.library.saved.as_ref().map(|lesson| lesson.setup.clone());
        if let Some(stored) = stored.filter(|stored| setup.mode == Mode::Edit && stored != setup) {
            screen.show_in_editor(&stored, frame);
        }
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

    pub fn update(&mut self, msg: Msg, frame: &mut Frame) -> Result<(), Stop> {
        match msg {
            Msg::Act(action) => {
                self.act(&action, frame)?;
                self.after_action(&action, frame);
                if frame.dialog == Some(Dialog::Options) {
                    self.offer_quiz(frame);
                }
            }
            Msg::Start(setup) if setup.mode == Mode::Results && self.prepare_to_use(frame) => {
                frame.go_to(setup.address(self.seed()));
            }
            Msg::Start(setup) if setup.mode != Mode::Results && self.prepare_to_use(frame) => {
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
                let lessons = SavedLesson::all(&mut frame.save);
                let titles: Vec<_> =
                    lessons.iter().map(|lesson| lesson.setup.deck.title()).collect();
                let copy =
                    Setup { deck: self.setup().deck.copied(&titles), ..self.setup().clone() };
                self.make(&copy, frame);
            }
            Msg::Start(_) | Msg::Copy => {}
            Msg::Make(setup) => {
                self.store_lesson(false, frame);
                self.make(&setup, frame);
            }
            Msg::Remove => self.remove(frame)?,
            Msg::GiveQuiz => self.give_quiz(frame),
            Msg::LabelQuiz(label) => {
                self.quiz.as_mut().map(|quiz| quiz.relabel(&label, &mut frame.save)).transpose()?;
                frame.clear_note();
                if self.is_quiz_given {
                    self.give_quiz(frame);
                }
            }
            Msg::GiveAgain => {
                self.quiz = Some(GivenQuiz::new(
                    self.library.id(),
                    self.setup(),
                    self.seed(),
                    &mut frame.save,
                ));
                self.give_quiz(frame);
            }
        }
        Ok(())
    }

    fn act(&mut self, action: &Action, frame: &mut Frame) -> Result<(), Message> {
        let next = self.open.lesson.reduce(action)?;
        let is_edited = next.setup != *self.setup();
        self.open.lesson = next;
        frame.play(&|_| self.open.lesson.sound(self.seed()));
        self.open.store(&mut frame.save);
        if is_edited {
            frame.show_address(self.setup().address(self.seed()), false);
            self.library.return_if_undone(&mut frame.save, &self.open.lesson.setup);
            if let Some(before) = self.open.lesson.replaced_by(action) {
                self.library.leave_if_used(&mut frame.save, before);
            }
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
        OpenLesson::store_made(&mut frame.save, setup, self.seed());
        self.go_to(setup, &self.seed().clone(), frame);
        frame.show_new_screen(self.describe(frame));
    }

    fn remove(&mut self, frame: &mut Frame) -> Result<(), Stop> {
        let Some(SavedLesson { key, setup, .. }) = self.library.saved.clone() else {
            return Ok(());
        };
        let (name, details) = (
            Message::with(move || setup.deck.name()),
            records::also_removed(&mut frame.save, &key),
        );
        frame.confirm(Confirmation { details, ..Confirmation::removal(name) })?;
        records::remove(&mut frame.save, &key);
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
        if !self.is_outdated {
            self.library.store(&mut frame.save, setup, seed, is_used);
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

    /// Today's quiz of these cards and options, or else a new one.
    fn offer_quiz(&mut self, frame: &mut Frame) {
        let save = &mut frame.save;
        let given =
            self.library.saved.as_ref().and_then(|lesson| GivenQuiz::of_today(lesson, save));
        let last = self.quiz.take().filter(|last| !last.is_stored(save));
        self.is_quiz_given = given.is_some();
        self.quiz = given.or_else(|| {
            let mut new = GivenQuiz::new(self.library.id(), self.setup(), self.seed(), save);
            new.label = last.map(|last| last.label).unwrap_or_default();
            Some(new)
        });
    }

    fn give_quiz(&mut self, frame: &mut Frame) {
        self.quiz.iter().for_each(|quiz| _ = quiz.store(&mut frame.save));
        self.is_quiz_given = self.quiz.is_some();
    }

    /// The lesson as those who follow Share's link get it.
    fn shared_setup(&self, frame: &Frame) -> Option<Setup> {
        let mode = frame.share.as_ref()?.mode;
        let shared = self.setup().share_modes().nth(mode).unwrap_or_else(|| self.setup().clone());
        let quiz = self.quiz.as_ref().filter(|_| shared.mode == Mode::Quiz);
        Some(quiz.map_or(shared, |quiz| quiz.setup.clone()))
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

    /// After another tab's edit, a presentation or a sheet stays as it is.
    fn catch_up(&mut self, frame: &mut Frame) -> bool {
        match self.library.catch_up(&mut frame.save) {
            Some(edited) if self.setup().mode == Mode::Edit => {
                self.show_in_editor(&edited, frame);
                return true;
            }
            Some(_) => self.is_outdated = true,
            None => {}
        }
        self.open.catch_up(&mut frame.save)
    }

    fn reload(&mut self, frame: &mut Frame) {
        self.library.reload_others(&mut frame.save);
    }

    fn timer(&self) -> Option<Timer> {
        self.open.lesson.timer()
    }

    fn time_up(&mut self, frame: &mut Frame) {
        _ = self.act(&Step::Cover.into(), frame);
    }

    /// A presenter can flash again in any case.
    fn interrupt(&mut self, frame: &mut Frame) -> bool {
        self.timer().map(|_| self.time_up(frame)).is_some()
    }

    /// Its Options are those of its quiz.
    fn prepare_dialog(&mut self, dialog: Dialog, frame: &mut Frame) -> bool {
        frame.offer_share(self.seed().clone());
        if !matches!(dialog, Dialog::Share | Dialog::Options) {
            return true;
        }
        let can_be_used = self.prepare_to_use(frame);
        if can_be_used && !self.setup().deck.cards().is_empty() {
            self.offer_quiz(frame);
            if dialog == Dialog::Share
                && self.shared_setup(frame).is_some_and(|it| it.mode == Mode::Quiz)
            {
                self.give_quiz(frame);
            }
        }
        can_be_used
    }

    fn key(&self) -> &str {
        &self.open.session.key
    }
}
