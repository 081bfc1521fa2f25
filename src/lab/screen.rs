//! The lab on the screen. A link that names a number of tickets is a run, and is stored.

use std::rc::Rc;

use super::{Lab, PATH, Question, Results, Setup, words};
use crate::{
    frame::{BrokenLink, Dialog, Frame, Notice, Page, ShareView},
    i18n::{list, msgid, phrase},
    input::Message,
    json,
    json::Value,
    link::{Address, Location, Parameters},
    random::Seed,
    session::{LINKED_NAME, Record, Session, Sessions},
    storage::{Damage, Save},
};

pub const SESSIONS: Sessions = Sessions(PATH);

#[derive(Clone)]
pub struct Screen {
    pub lab: Lab,
    session: Session,
    /// The link has no parameter, so it opens on the question.
    pub is_bare: bool,
    /// The seed that the link itself named.
    pub linked_seed: Option<Seed>,
}

#[derive(Clone)]
pub enum Msg {
    /// Run the opening question, on a new seed.
    Ask(Question),
    /// The workers have finished, failed or been stopped.
    Finish(Rc<Results>),
}

fn read(key: &str, value: &Value) -> Option<(Session, Lab)> {
    let (session, record) = Session::read(key, value)?;
    let lab = Lab::restore(&Setup::stored(&record.setup)?, &record.state, &session.seed)?;
    Some((session, lab))
}

pub fn inspect(key: &str, text: &str) -> Option<Damage> {
    let is_valid = !SESSIONS.has_key(key)
        || json::parse(text).is_some_and(|value| read(key, &value).is_some());
    Damage::unless(is_valid, LINKED_NAME)
}

impl Screen {
    pub fn open(location: &Location, frame: &mut Frame) -> Result<Self, BrokenLink> {
        let broken = |cause| BrokenLink {
            cause,
            instead: Address::bare(PATH).versioned(),
            label: msgid!("Open the lab"),
        };
        let Parameters { setup, seed, only, is_bare } =
            location.read(Setup::read).map_err(broken)?;
        frame.stands_alone = only;
        let resumed = || location.asks_to_resume().then(|| latest_seed(&mut frame.save, &setup))?;
        let playing = seed.clone().or_else(resumed).unwrap_or_else(|| frame.fresh.clone());
        // The address must gain the seed, or a reload would play another run.
        if seed.is_none() && setup.length.is_some() {
            frame.show_address(setup.address(Some(&playing)), false);
        }
        if let Some(names) = location.query.names_where(|name| !is_bare && setup.lacks_prize(name))
        {
            frame.notices.add(Notice::Link(Message::with(move || {
                phrase!(
                    "The link names prizes that this lottery does not take, so they are left out: {names}.",
                    names = list(&names)
                )
            })));
        }
        Ok(Self { is_bare, linked_seed: seed, ..Self::at(&setup, &playing, &mut frame.save) })
    }

    /// With the link's results, if they are stored.
    fn at(setup: &Setup, seed: &Seed, save: &mut Save) -> Self {
        let session = SESSIONS.create(seed, Some(setup.params()));
        let mut screen =
            Self { lab: Lab::start(setup, seed), session, is_bare: false, linked_seed: None };
        if setup.length.is_some() {
            screen.load(save);
            if !screen.session.is_stored() {
                screen.store(save);
            }
        }
        screen
    }

    fn load(&mut self, save: &mut Save) {
        if let Some((session, lab)) =
            save.load(&self.session.key, |value| read(&self.session.key, value))
        {
            (self.session, self.lab) = (session, lab);
        }
        self.session.mark_read(save);
    }

    /// Its link plays it again, so it may be dropped.
    fn store(&mut self, save: &mut Save) {
        let (setup, state) = (self.lab.setup.params().into_json(), self.lab.save());
        self.session.store(save, Record { setup, state, disposable: true, ..Record::default() });
    }

    pub fn update(&mut self, msg: Msg, frame: &mut Frame) {
        match msg {
            Msg::Ask(question) => {
                self.go_to(&question.into(), &frame.fresh.clone(), frame);
                frame.show_new_screen(self.describe(frame));
            }
            Msg::Finish(results) if results.tickets() == 0 => {
                frame.announce(words::summary(&results))
            }
            Msg::Finish(results) => self.finish(results, frame),
        }
    }

    /// Unless these are the whole results of the open link, the address moves to the link that
    /// reproduces them. The screen stays, with its form as it was filled in.
    fn finish(&mut self, results: Rc<Results>, frame: &mut Frame) {
        let config = results.reproducing_config();
        let is_as_linked = self.lab.wanted().as_ref() == Some(&config);
        if !is_as_linked {
            self.go_to(&(&config).into(), &config.seed, frame);
            frame.share = None;
        }
        self.lab = self.lab.ended(results);
        self.store(&mut frame.save);
        match is_as_linked {
            true => frame.after_move(self.describe(frame)),
            false => frame.announce(self.describe(frame)),
        }
    }

    fn go_to(&mut self, setup: &Setup, seed: &Seed, frame: &mut Frame) {
        frame.show_address(setup.address(Some(seed)), true);
        *self = Self::at(setup, seed, &mut frame.save);
    }

    pub fn share(&self, frame: &Frame) -> Option<ShareView> {
        let options = frame.share.as_ref()?;
        let address = self.lab.setup.address((!options.is_unseeded).then_some(&options.seed));
        // A run's result already says what was played.
        Some(options.view(address, Vec::new(), String::new()))
    }
}

/// Of the run with this setup that was opened last.
fn latest_seed(save: &mut Save, setup: &Setup) -> Option<Seed> {
    let key = SESSIONS
        .latest(save, &|record| record.link.as_ref().and_then(Setup::stored) == Some(*setup))?;
    Some(save.load(&key, |value| Session::read(&key, value))?.0.seed)
}

impl Page for Screen {
    fn describe(&self, _: &Frame) -> String {
        self.lab.announcement()
    }

    fn catch_up(&mut self, frame: &mut Frame) -> bool {
        let before = self.session.is_outdated(&frame.save).then(|| self.lab.save());
        before.is_some_and(|before| {
            self.load(&mut frame.save);
            self.lab.save() != before
        })
    }

    fn prepare_dialog(&mut self, _: Dialog, frame: &mut Frame) -> bool {
        frame.offer_share(self.session.seed.clone());
        true
    }

    fn key(&self) -> &str {
        &self.session.key
    }
}
