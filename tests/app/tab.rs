//! A tab: the page's model, driven as the Yew app drives it.

use std::{fmt::Debug, ops::Deref};

use hunch::{
    activities::{ActivityKind, Setup, Statistics, View},
    app::{Dialog, Focus, Model, Msg, PageData},
    games::{asterisks, climb, family, guess, lotto},
    lab::Lab,
    lesson,
    random::Seed,
    storage::read_export,
};

use crate::disk::Disk;

pub struct Tab {
    model: Model,
    disk: Disk,
    /// Where the last message moved the focus.
    pub focus: Option<Focus>,
}

impl Disk {
    /// A new tab, once it has checked every record.
    pub fn open(&self, hash: &str) -> Tab {
        let mut tab = self.start(hash);
        while tab.unchecked_records() > 0 {
            tab.send(Msg::CheckRecords);
        }
        tab
    }

    /// A new tab, as it is at its first frame.
    pub fn start(&self, hash: &str) -> Tab {
        let mut tab = Tab { model: Model::new(self.storage()), disk: self.clone(), focus: None };
        tab.visit(hash);
        tab
    }
}

impl Deref for Tab {
    type Target = Model;

    fn deref(&self) -> &Model {
        &self.model
    }
}

/// What a visitor does.
impl Tab {
    /// Each message gets a seed of its own.
    pub fn send(&mut self, msg: impl Into<Msg>) -> &mut Self {
        self.disk.seeds.set(self.disk.seeds.get() + 1);
        let before = self.model.focus;
        self.model.update(msg.into(), &Seed::fresh(self.disk.seeds.get()));
        self.focus = self.model.focus.target.filter(|_| self.model.focus != before);
        self
    }

    pub fn visit(&mut self, hash: &str) -> &mut Self {
        self.send(Msg::Navigate(hash.into()))
    }

    pub fn restart(&mut self, setup: impl Into<Setup>) -> &mut Self {
        self.send(Msg::Restart(setup.into()))
    }

    pub fn guess(&mut self, number: i32) -> &mut Self {
        self.send(guess::Action::Guess(number.to_string()))
    }

    pub fn draw(&mut self) -> &mut Self {
        let is_accepted = self.send(lotto::Action::Draw("1 2 3 4 5 6".into())).note().is_empty();
        if is_accepted { self.send(lotto::Action::Finish) } else { self }
    }

    pub fn import(&mut self, text: &str) -> &mut Self {
        self.send(Msg::Import(read_export(text.as_bytes()).unwrap().into()))
    }

    pub fn replace_with(&mut self, text: &str) -> &mut Self {
        self.send(Msg::Replace(read_export(text.as_bytes()).unwrap().into()))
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
        self.share_link.as_ref().unwrap().hash()
    }
}

/// What a visitor sees.
impl Tab {
    fn view_as<V: TryFrom<View, Error: Debug>>(&self) -> V {
        self.view().unwrap().try_into().unwrap()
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
        self.view_as()
    }

    pub fn lesson_view(&self) -> lesson::View {
        self.view_as()
    }

    pub fn statistics_of<S: TryFrom<Statistics, Error: Debug>>(&self, kind: ActivityKind) -> S {
        self.save.clone().statistics(kind).unwrap().try_into().unwrap()
    }

    pub fn asterisks_statistics(&self) -> asterisks::Statistics {
        self.statistics_of(ActivityKind::Asterisks)
    }

    pub fn guess_statistics(&self) -> guess::Statistics {
        self.statistics_of(ActivityKind::Guess)
    }

    pub fn lotto_statistics(&self) -> lotto::Totals {
        self.statistics_of(ActivityKind::Lotto)
    }

    pub fn seed(&self) -> Seed {
        self.game.as_ref().unwrap().seed.clone()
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
        self.save.export()
    }

    /// On the Settings page.
    pub fn unreadable(&self) -> Option<String> {
        let PageData::Settings { unreadable } = &self.page else { panic!("not in Settings") };
        unreadable.as_deref().map(String::from)
    }

    /// The stored lessons, latest first, each as its title and counts.
    pub fn lessons(&self) -> Vec<String> {
        let name = |deck: &lesson::Deck| {
            let counts = deck.tasks().map(|task| format!(" {}", task.text()));
            counts.fold(deck.title().to_owned(), |name, count| name + &count).trim().to_owned()
        };
        self.save.clone().lessons().iter().map(|lesson| name(&lesson.setup.deck)).collect()
    }
}
