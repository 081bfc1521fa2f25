//! One game with its seed: finding, opening and storing it.

use std::rc::Rc;

use super::{Attempt, GameKind, GameLink, Setup, State};
use crate::{
    input::{Choice, Name},
    json::{self, Value},
    link::{Address, Query},
    random::Seed,
    session::{Record, Session, Sessions},
    storage::Save,
};

/// Either the visitor's own game, or one that a link opened.
#[derive(Clone)]
pub struct StoredGame {
    pub session: Session,
    /// The setup in the link. An own game has none.
    pub link: Option<Setup>,
    pub state: Rc<State>,
    /// The game in progress has used a deal that this browser had already seen.
    pub is_replay: bool,
    /// How many games have ended in it.
    pub(super) finished: u64,
    /// In a game for two that is over, the players' names at its end.
    pub(super) names: Option<[Name; 2]>,
    /// A friend's score at its link.
    pub(super) to_beat: Option<u32>,
    pub(super) first_attempt: Option<Attempt>,
}

impl GameKind {
    pub(crate) fn sessions(self) -> Sessions<'static> {
        Sessions(self.word())
    }
}

impl StoredGame {
    pub fn new(state: State, seed: &Seed, link: Option<Setup>) -> Self {
        let session =
            state.setup().kind().sessions().create(seed, link.as_ref().map(Setup::params));
        Self {
            session,
            link,
            state: state.into(),
            is_replay: false,
            finished: 0,
            names: None,
            to_beat: None,
            first_attempt: None,
        }
    }

    /// Replays a record. `None` if play could not have led to it.
    pub(crate) fn read(kind: GameKind, key: &str, value: &Value) -> Option<Self> {
        let (session, record) = Session::read(key, value)?;
        let link = match &record.link {
            Some(params) => Some(kind.stored_setup(params)?),
            None => None,
        };
        let state = kind.stored_setup(&record.setup)?.restore(&record.state, &session.seed)?.into();
        Some(Self {
            session,
            link,
            state,
            is_replay: record.replay,
            finished: record.finished,
            names: record.names,
            to_beat: record.beat,
            first_attempt: record.first.as_ref().and_then(json::read),
        })
    }

    pub(super) fn load(save: &mut Save, kind: GameKind, key: &str) -> Option<Self> {
        let mut game = save.load(key, |value| Self::read(kind, key, value))?;
        game.session.mark_read(save);
        Some(game)
    }

    /// The visitor's own game as it was left, or else a classic one on the seed `fresh`.
    pub(super) fn own(save: &mut Save, kind: GameKind, fresh: &Seed) -> Self {
        let stored = Self::load(save, kind, &kind.sessions().own_key());
        stored.unwrap_or_else(|| Self::new(kind.classic().start(fresh), fresh, None))
    }

    /// The stored game that a link with no rules opens: the visitor's own if that suits it, or else
    /// a classic one.
    pub(super) fn at_bare_link(save: &mut Save, kind: GameKind, query: &Query) -> Option<Self> {
        let own = Self::load(save, kind, &kind.sessions().own_key())?;
        if own.suits(query) { Some(own) } else { Self::to_resume(save, &kind.classic()) }
    }

    /// The ways to a game for two have `players=2`, since Options can make the own game another kind.
    pub(super) fn suits(&self, query: &Query) -> bool {
        self.setup().is_for_two() || query.peek("players").as_deref() != Some("2")
    }

    /// A link's game as it was left, or else at its first deal.
    pub(super) fn linked(save: &mut Save, setup: &Setup, seed: &Seed) -> Self {
        let new = Self::new(setup.start(seed), seed, Some(setup.clone()));
        Self::load(save, setup.kind(), &new.session.key).unwrap_or(new)
    }

    /// The game that a preset leads back to: one under way with these rules, the own game first,
    /// or else the latest that a link opened with them.
    pub(super) fn to_resume(save: &mut Save, rules: &Setup) -> Option<Self> {
        let kind = rules.kind();
        let has_rules = |record: &Record| match &record.link {
            Some(link) => kind.stored_setup(link).as_ref() == Some(rules),
            None => {
                let own = kind.stored_setup(&record.setup).filter(|_| !record.disposable);
                own.is_some_and(|setup| setup.rules_only() == *rules)
            }
        };
        let key = kind.sessions().latest(save, &has_rules)?;
        Self::load(save, kind, &key)
    }

    pub fn seed(&self) -> &Seed {
        &self.session.seed
    }

    /// What a link to this game, as it stands, carries.
    pub fn setup(&self) -> Setup {
        self.state.setup()
    }

    pub fn kind(&self) -> GameKind {
        self.setup().kind()
    }

    /// Whether it holds moves that only a person may remove.
    pub fn holds_work(&self) -> bool {
        let progress = self.state.progress();
        progress.is_under_way || progress.has_entries
    }

    /// The link that opened this game, unless it is the visitor's own.
    pub fn game_link(&self) -> Option<GameLink> {
        Some(GameLink { setup: self.link.clone()?, seed: Some(self.seed().clone()) })
    }

    pub fn address(&self) -> Address {
        match (self.session.extra_id(), self.game_link()) {
            (Some(id), _) => self.kind().extra_address(id),
            (None, Some(link)) => link.address(),
            (None, None) => self.kind().address(),
        }
    }

    pub(crate) fn record(&self) -> Record {
        self.session.record(Record {
            setup: self.setup().params().into_json(),
            state: self.state.save(),
            replay: self.is_replay,
            disposable: !self.holds_work(),
            finished: self.finished,
            names: self.names.clone(),
            beat: self.to_beat,
            first: self.first_attempt.as_ref().map(json::to_value),
            ..Record::default()
        })
    }

    pub(super) fn store(&mut self, save: &mut Save) {
        self.session.store(save, self.record());
    }

    /// Reloads the game if something else has changed its record. Returns whether a player would
    /// see a difference.
    pub(super) fn catch_up(&mut self, save: &mut Save) -> bool {
        if !self.session.is_outdated(save) {
            return false;
        }
        let Some(stored) = Self::load(save, self.kind(), &self.session.key) else {
            self.session.mark_read(save);
            let is_erased = save.was_cleared && self.kind().about().holds_names;
            if is_erased {
                (self.state, self.names) = (self.setup().start(self.seed()).into(), None);
            }
            return is_erased;
        };
        let differs = stored.seed() != self.seed()
            || stored.setup() != self.setup()
            || stored.state.save() != self.state.save();
        // What is never stored, such as a flash in progress, stays while the rest is the same.
        let state = if differs { stored.state.clone() } else { self.state.clone() };
        *self = Self { state, ..stored };
        differs
    }
}
