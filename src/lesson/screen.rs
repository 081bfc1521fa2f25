//! A lesson on the screen, kept in step with its saved record and its class results.

use std::rc::Rc;

use super::{
    Action, ClassResults, Deck, Lesson, Mode, OpenLesson, PasteReport, SavedLesson, Setup, Step,
    StoredResult, View, default_seed, paste, session::LessonSession,
};
use crate::{
    frame::{Confirmation, Dialog, Focus, Frame, Page, ShareView, Stop},
    input::{Choice, Message},
    random::Seed,
    storage::Committed,
    timer::Timer,
};

#[derive(Clone)]
pub struct Screen {
    open: LessonSession,
    pub library: OpenLesson,
    /// Another tab has edited the lesson, so what is shown here must not be stored over that.
    is_outdated: bool,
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
    pub(super) fn new(setup: &Setup, seed: &Seed, frame: &mut Frame) -> Self {
        let save = &mut frame.save;
        let (open, library) =
            (LessonSession::open(save, setup, seed), OpenLesson::find(save, setup, seed));
        let mut screen =
            Self { open, library, results: Rc::default(), paste_report: None, is_outdated: false };
        // A link to the editor may lack the sheet's options.
        let stored = screen.library.saved.as_ref().map(|lesson| lesson.setup.clone());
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
                let lessons = SavedLesson::all(&mut frame.save);
                let titles: Vec<_> =
                    lessons.iter().map(|lesson| lesson.setup.deck.title()).collect();
                let copy =
                    Setup { deck: self.setup().deck.copied(&titles), ..self.setup().clone() };
                self.make(&copy, frame);
            }
            Msg::Start(_) | Msg::Copy => {}
            Msg::Make(setup) => self.make(&setup, frame),
            Msg::Remove => self.remove(frame)?,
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
        self.open.store(&mut frame.save);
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
        let Some(SavedLesson { key, setup, .. }) = self.library.saved.clone() else {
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

    /// For each set of cards that the lesson has had, the present one first.
    fn all_results(&self, frame: &mut Frame) -> Vec<ClassResults> {
        let versions = self.library.versions(&self.setup().deck);
        versions.iter().map(|deck| ClassResults::load(&mut frame.save, deck)).collect()
    }

    fn load_results(&mut self, frame: &mut Frame) {
        if self.setup().mode == Mode::Results {
            let all = self.all_results(frame).into_iter();
            self.results = Rc::new(all.filter(|class| !class.results.is_empty()).collect());
        }
    }

    fn add_results(&mut self, text: &str, frame: &mut Frame) -> Result<(), Message> {
        let mut all = self.all_results(frame);
        let mut report = paste(text, &mut all, self.seed())?;
        for ClassResults { deck, results } in all {
            let deck = Deck { title: self.setup().deck.title.clone(), ..deck };
            for result in results {
                StoredResult::on_cards(&deck, self.seed(), result, frame.save.now())
                    .store(&mut frame.save);
            }
        }
        if frame.save.commit(self.key()) == Committed::InMemory {
            report.keep_unstored(text);
        }
        frame.announce(report.to_string());
        self.paste_report = Some(report.into());
        self.load_results(frame);
        Ok(())
    }

    fn remove_results(&mut self, deck: &Deck, identity: Option<u64>, frame: &mut Frame) {
        let mut removed = StoredResult::on_deck(&mut frame.save, deck);
        removed.retain(|it| identity.is_none_or(|identity| identity == it.result.identity()));
        StoredResult::remove(&removed, &mut frame.save);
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
        self.load_results(frame);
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
        !matches!(dialog, Dialog::Share | Dialog::Options) || self.prepare_to_use(frame)
    }

    fn key(&self) -> &str {
        &self.open.session.key
    }
}
