//! A tab: the two builds' models, driven as the Yew app and `web/boot.js` drive them.

use std::{fmt::Debug, ops::Deref};

use derive_more::From;
use hunch::{
    frame,
    frame::{
        BrokenLink, Confirmation, Dialog, Focus, Frame, Handover, Input, Model, Msg, Notice,
        Router, ShareChange, Shown,
    },
    games,
    games::{GameKind, Setup, StoredGame, Totals, View, asterisks, climb, family, guess, lotto},
    json, lab,
    lab::Lab,
    lesson,
    lesson::{SavedLesson, gate::EndQuiz, quiz, results, teachers},
    link::Location,
    random::Seed,
    save,
    save::{SavedLists, read_export},
    site::{GamesPage, Home, Route, ToolsMsg, ToolsPage},
    storage::StorageError,
    timer::Timer,
};

use crate::disk::Disk;

pub struct Tab {
    build: Build,
    disk: Disk,
    /// Where the last message moved the focus.
    pub focus: Option<Focus>,
}

enum Build {
    Games(Box<Model<GamesPage>>),
    Tools(Box<Model<ToolsPage>>),
}

macro_rules! in_either {
    ($build:expr, $model:ident => $body:expr) => {
        match $build {
            Build::Games($model) => $body,
            Build::Tools($model) => $body,
        }
    };
}

#[derive(Clone, From)]
pub enum AnyMsg {
    #[from(Msg, frame::settings::Setting, ShareChange)]
    Frame(Msg),
    #[from(
        games::Msg,
        games::Setting,
        asterisks::Action,
        climb::Action,
        family::Action,
        guess::Action,
        guess::duel::Action,
        lotto::Action,
        lotto::duel::Action,
        games::series::Action
    )]
    Game(games::Msg),
    #[from(lesson::Msg, lesson::Action, lesson::Edit, lesson::Step)]
    Lesson(lesson::Msg),
    #[from(quiz::Msg, lesson::QuizAction)]
    Quiz(quiz::Msg),
    #[from(lab::Msg, save::Msg, results::Msg, teachers::Msg, EndQuiz)]
    Tools(ToolsMsg),
}

impl From<lotto::Edit> for AnyMsg {
    fn from(edit: lotto::Edit) -> Self {
        lotto::Action::Edit(edit).into()
    }
}

impl Disk {
    /// A new tab, once it has checked every record that its build knows.
    pub fn open(&self, hash: &str) -> Tab {
        let mut tab = self.start(hash);
        while tab.unchecked_records() > 0 {
            tab.send(Msg::CheckRecords);
        }
        tab
    }

    /// A new tab, as it is at its first frame.
    pub fn start(&self, hash: &str) -> Tab {
        let build = Build::Games(self.model(Handover::default()));
        let mut tab = Tab { build, disk: self.clone(), focus: None };
        tab.visit(hash);
        tab
    }

    fn model<R: Router>(&self, handover: Handover) -> Box<Model<R>> {
        Model::new(self.storage(), handover).into()
    }
}

impl Deref for Tab {
    type Target = Frame;

    fn deref(&self) -> &Frame {
        in_either!(&self.build, model => &model.frame)
    }
}

/// What a visitor does.
impl Tab {
    /// Sends a message, and says yes to any question that it brings up.
    pub fn send(&mut self, msg: impl Into<AnyMsg>) -> &mut Self {
        let msg = msg.into();
        let is_for_page = !matches!(msg, AnyMsg::Frame(_));
        if self.ask(msg).confirmation().is_some() && is_for_page {
            self.ask(Msg::Confirm)
        } else {
            self
        }
    }

    /// Sends a message, and leaves any question open. Each message gets a seed of its own.
    pub fn ask(&mut self, msg: impl Into<AnyMsg>) -> &mut Self {
        let (msg, before) = (msg.into(), Frame::clone(self));
        let moment = self.disk.next_moment();
        match (msg, &mut self.build) {
            (AnyMsg::Frame(msg), build) => {
                in_either!(build, model => model.update(Input::Frame(msg), moment))
            }
            (AnyMsg::Game(msg), Build::Games(model)) => model.update(Input::Page(msg), moment),
            (AnyMsg::Lesson(msg), Build::Tools(model)) => {
                model.update(Input::Page(msg.into()), moment)
            }
            (AnyMsg::Quiz(msg), Build::Tools(model)) => {
                model.update(Input::Page(msg.into()), moment)
            }
            (AnyMsg::Tools(msg), Build::Tools(model)) => model.update(Input::Page(msg), moment),
            _ => {}
        }
        let focus = Frame::clone(self).focus;
        self.focus = focus.target.filter(|_| focus != before.focus);
        if in_either!(&self.build, model => model.is_leaving()) { self.cross() } else { self }
    }

    /// Starts the other build with nothing but the text that this one hands over.
    fn cross(&mut self) -> &mut Self {
        let handover = json::from_text(&json::to_value(self.handover()).to_string()).unwrap();
        let (hash, language) = (self.address_bar.hash.clone(), self.language.clone());
        self.build = match self.build {
            Build::Games(_) => Build::Tools(self.disk.model(handover)),
            Build::Tools(_) => Build::Games(self.disk.model(handover)),
        };
        in_either!(&mut self.build, model => model.frame.language = language);
        self.ask(Msg::Navigate(hash))
    }

    pub fn visit(&mut self, hash: &str) -> &mut Self {
        self.send(Msg::Navigate(hash.into()))
    }

    pub fn restart(&mut self, setup: impl Into<Setup>) -> &mut Self {
        self.send(games::Msg::Restart(setup.into()))
    }

    pub fn guess(&mut self, number: i32) -> &mut Self {
        self.send(guess::Action::Guess(number.to_string()))
    }

    pub fn draw(&mut self) -> &mut Self {
        let is_accepted = self.send(lotto::Action::Draw("1 2 3 4 5 6".into())).note().is_empty();
        if is_accepted { self.send(lotto::Action::Finish) } else { self }
    }

    pub fn import(&mut self, text: &str) -> &mut Self {
        self.in_settings(save::Msg::Import(read_export(text.as_bytes()).unwrap().into()))
    }

    pub fn replace_with(&mut self, text: &str) -> &mut Self {
        self.in_settings(save::Msg::Replace(read_export(text.as_bytes()).unwrap().into()))
    }

    fn in_settings(&mut self, msg: save::Msg) -> &mut Self {
        if self.route() != Some(Route::Settings) {
            self.visit("#/settings");
        }
        self.send(msg)
    }

    pub fn type_numbers(&mut self, text: &str) -> &mut Self {
        self.send(lesson::Edit::Numbers(text.into()))
    }

    /// Makes a new lesson in the editor.
    pub fn make_lesson(&mut self, numbers: &str, title: &str) -> &mut Self {
        self.visit("#/lesson?counts=").type_numbers(numbers);
        self.send(lesson::Edit::Title(title.into())).send(lesson::Edit::EndTyping)
    }

    /// Opens Share, and closes it with the link that it offered.
    pub fn share(&mut self) -> String {
        self.send(Msg::OpenDialog(Dialog::Share)).send(Msg::CloseDialog);
        let view = match self.tools_page() {
            Some(ToolsPage::Lesson(screen)) => screen.share(self),
            Some(ToolsPage::Lab(screen)) => screen.share(self),
            _ => self.game_screen().share(self).map(|(_, view)| view),
        };
        view.unwrap().hash
    }
}

/// What a visitor sees.
impl Tab {
    pub fn is_in_games_build(&self) -> bool {
        matches!(self.build, Build::Games(_))
    }

    pub fn route(&self) -> Option<Route> {
        Route::at(&Location::parse(&self.address_bar.hash))
    }

    pub fn is_broken(&self) -> bool {
        self.broken_link().is_some()
    }

    pub fn broken_link(&self) -> Option<&BrokenLink> {
        in_either!(&self.build, model => if let Shown::Broken(link) = &model.shown { Some(link) } else { None })
    }

    pub fn confirmation(&self) -> Option<&Confirmation> {
        in_either!(&self.build, model => model.confirmation())
    }

    pub fn to_be_erased(&self) -> String {
        self.confirmation().unwrap().details.as_ref().unwrap().to_string()
    }

    pub fn open_dialogs(&self) -> usize {
        in_either!(&self.build, model => model.open_dialogs())
    }

    pub fn unchecked_records(&self) -> usize {
        in_either!(&self.build, model => model.unchecked_records())
    }

    pub fn timer(&self) -> Option<Timer> {
        self.timer
    }

    pub fn games_page(&self) -> Option<&GamesPage> {
        let Build::Games(model) = &self.build else { return None };
        if let Shown::Page(page) = &model.shown { Some(page) } else { None }
    }

    pub fn tools_page(&self) -> Option<&ToolsPage> {
        let Build::Tools(model) = &self.build else { return None };
        if let Shown::Page(page) = &model.shown { Some(page) } else { None }
    }

    pub fn home(&self) -> &Home {
        let Some(GamesPage::Home(home)) = self.games_page() else { panic!("not at home") };
        home
    }

    pub fn game_screen(&self) -> &games::Screen {
        let Some(GamesPage::Game(screen)) = self.games_page() else { panic!("not in a game") };
        screen
    }

    pub fn lesson_screen(&self) -> &lesson::Screen {
        let Some(ToolsPage::Lesson(screen)) = self.tools_page() else { panic!("not in a lesson") };
        screen
    }

    pub fn quiz_screen(&self) -> &quiz::Screen {
        let Some(ToolsPage::Quiz(screen)) = self.tools_page() else { panic!("not in a quiz") };
        screen
    }

    pub fn results_screen(&self) -> &results::Screen {
        let Some(ToolsPage::Results(screen)) = self.tools_page() else { panic!("not at results") };
        screen
    }

    pub fn saved(&self) -> &SavedLists {
        let Some(ToolsPage::Save(save::Screen::Saved(lists))) = self.tools_page() else {
            panic!("not at the list")
        };
        lists
    }

    pub fn game(&self) -> &StoredGame {
        &self.game_screen().game
    }

    pub fn players(&self) -> games::Settings {
        let mut save = self.save.clone();
        let mut settings = games::Settings::load(&mut save);
        settings.load_tally(&mut save);
        settings
    }

    pub fn view(&self) -> View {
        self.game_screen().view(self)
    }

    fn view_as<V: TryFrom<View, Error: Debug>>(&self) -> V {
        self.view().try_into().unwrap()
    }

    pub fn asterisks_view(&self) -> asterisks::View {
        self.view_as()
    }

    pub fn climb_view(&self) -> climb::View {
        self.view_as()
    }

    pub fn guess_view(&self) -> guess::View {
        self.view_as()
    }

    pub fn lotto_view(&self) -> lotto::View {
        self.view_as()
    }

    pub fn guess_duel_view(&self) -> guess::duel::View {
        self.view_as()
    }

    pub fn lotto_duel_view(&self) -> lotto::duel::View {
        self.view_as()
    }

    pub fn family_view(&self) -> family::View {
        self.view_as()
    }

    pub fn lab_view(&self) -> Lab {
        let Some(ToolsPage::Lab(screen)) = self.tools_page() else { panic!("not in the lab") };
        screen.lab.clone()
    }

    pub fn lesson_view(&self) -> lesson::View {
        self.lesson_screen().view()
    }

    pub fn statistics_of<S: serde::de::DeserializeOwned>(&self, kind: GameKind) -> S {
        json::read(&json::to_value(Totals::Of(kind).load(&mut self.save.clone()).0)).unwrap()
    }

    /// The notices that are about storage.
    pub fn storage_errors(&self) -> Vec<StorageError> {
        let error = |notice: &Notice| {
            if let Notice::Storage(error) = notice { Some(error.clone()) } else { None }
        };
        self.notices.iter().filter_map(error).collect()
    }

    pub fn asterisks_statistics(&self) -> asterisks::Statistics {
        self.statistics_of(GameKind::Asterisks)
    }

    pub fn guess_statistics(&self) -> guess::Statistics {
        self.statistics_of(GameKind::Guess)
    }

    pub fn lotto_statistics(&self) -> lotto::Totals {
        self.statistics_of(GameKind::Lotto)
    }

    pub fn seed(&self) -> Seed {
        self.game().seed().clone()
    }

    /// In the open lotto game.
    pub fn tickets(&self) -> i64 {
        self.lotto_view().totals.tickets()
    }

    pub fn guesses(&self) -> usize {
        self.guess_view().steps.len()
    }

    pub fn notice(&self) -> String {
        self.notices.iter().map(ToString::to_string).collect()
    }

    pub fn export(&self) -> String {
        let mut frame = Frame::clone(self);
        frame.save.refresh(self.disk.next_moment()).ok();
        save::export(&mut frame);
        frame.save.commit("");
        frame.download.unwrap().1.to_string()
    }

    /// On the Settings page.
    pub fn unreadable(&self) -> Option<String> {
        let Some(ToolsPage::Save(save::Screen::Settings { unreadable, .. })) = self.tools_page()
        else {
            panic!("not in Settings")
        };
        unreadable.as_deref().map(String::from)
    }

    /// The stored lessons, latest first, each as its title and counts.
    pub fn lessons(&self) -> Vec<String> {
        let name = |deck: &lesson::Deck| {
            let counts = deck.tasks().map(|task| format!(" {}", task.text()));
            counts.fold(deck.title().to_owned(), |name, count| name + &count).trim().to_owned()
        };
        SavedLesson::all(&mut self.save.clone())
            .iter()
            .map(|lesson| name(&lesson.setup.deck))
            .collect()
    }
}
