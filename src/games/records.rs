//! The games' records as a whole: checking, listing, removing and importing them.

use super::{
    GameKind, SeenDeals, Setting, Settings, Setup, Statistics, StoredGame,
    family::{Joining, Roster},
    settings, statistics,
    statistics::StoredStatistics,
};
use crate::{
    contents::{Entry, Merged},
    i18n::msgid,
    input::{Choice, Message},
    json,
    session::LINKED_NAME,
    storage::{Damage, Save},
};

/// The names of a game's other records, each of which follows its word and a colon.
pub(crate) const STATISTICS: &str = "records";
pub(crate) const SEEN: &str = "seen";
const CUSTOM_RULES: &str = "custom";

pub(crate) fn key(kind: GameKind, name: &str) -> String {
    format!("{}:{name}", kind.word())
}

/// The game that a key belongs to, and the rest of the key.
fn owner(key: &str) -> Option<(GameKind, &str)> {
    let (word, name) = key.split_once(':')?;
    Some((GameKind::all().find(|kind| kind.word() == word)?, name))
}

pub fn inspect(key: &str, text: &str) -> Option<Damage> {
    let value = || json::parse(text).unwrap_or_default();
    match owner(key) {
        Some((kind, _)) if kind.sessions().has_key(key) => {
            let name =
                if key == kind.sessions().own_key() { kind.about().title } else { LINKED_NAME };
            Damage::unless(StoredGame::read(kind, key, &value()).is_some(), name)
        }
        Some((kind, STATISTICS)) => {
            Damage::unless(StoredStatistics::read(kind, &value()).is_some(), msgid!("statistics"))
        }
        Some((_, SEEN)) => {
            Damage::unless(json::from_text::<SeenDeals>(text).is_some(), LINKED_NAME)
        }
        _ => settings::inspect(key, text),
    }
}

/// The last rules that the visitor made up.
pub(super) fn custom_rules(save: &Save, kind: GameKind) -> Option<Setup> {
    kind.stored_setup(json::parse(&save.get(&key(kind, CUSTOM_RULES))?)?.as_object()?)
}

pub(super) fn remember_if_custom(save: &mut Save, rules: &Setup) {
    if rules.is_custom() {
        save.write(&key(rules.kind(), CUSTOM_RULES), rules.params().into_json());
    }
}

/// Of the visitor's own game.
pub fn is_under_way(save: &mut Save, kind: GameKind) -> bool {
    let game = StoredGame::load(save, kind, &kind.sessions().own_key());
    game.is_some_and(|game| game.state.progress().is_under_way)
}

/// Whether there is a game that only its link leads to.
pub fn has_linked_work(save: &mut Save) -> bool {
    GameKind::all().any(|kind| {
        let keys = kind.sessions().linked_with_work(save);
        keys.iter()
            .any(|key| StoredGame::load(save, kind, key).is_some_and(|game| game.holds_work()))
    })
}

pub fn has_statistics(save: &mut Save, kind: GameKind) -> bool {
    Statistics::load(save, kind) != Statistics::empty(kind)
}

/// The games under way: by kind, and then the latest first.
pub fn entries(save: &mut Save) -> Vec<Entry> {
    let mut games = Vec::new();
    for kind in GameKind::all() {
        let records = kind.sessions().records(save).into_iter().filter(|(_, it)| !it.disposable);
        games.extend(records.filter_map(|(key, _)| StoredGame::load(save, kind, &key)));
    }
    let entry = |game: StoredGame| Entry {
        name: Message::fixed(game.kind().about().title),
        seed: game.link.as_ref().map(|_| game.seed().clone()),
        summary: Some(Message::new(game.setup().rules_only())),
        address: game.address(),
        key: game.session.key,
    };
    games.into_iter().filter(StoredGame::holds_work).map(entry).collect()
}

/// Before a record is removed. A game's results stay in the statistics.
pub fn before_removal(save: &mut Save, key: &str) {
    if let Some((kind, _)) = owner(key) {
        statistics::settle(save, kind);
    }
}

pub fn drop_disposable(save: &mut Save, spared: &str) {
    for kind in GameKind::all() {
        statistics::settle(save, kind);
        kind.sessions().drop_disposable(save, 0, spared);
    }
}

/// Adds one file's records to the save.
pub struct Import {
    /// As they were before the first record was added.
    with_statistics: Vec<GameKind>,
}

impl Import {
    pub fn new(save: &mut Save) -> Self {
        Self {
            with_statistics: GameKind::all().filter(|&kind| has_statistics(save, kind)).collect(),
        }
    }

    /// Returns whether the record is to be stored as it is, or `None` if it is not the games'.
    pub fn record(
        &self,
        save: &mut Save,
        key: &str,
        text: &str,
        merged: &mut Merged,
    ) -> Option<bool> {
        let value = &json::parse(text)?;
        Some(match owner(key) {
            Some((kind, _)) if kind.sessions().has_key(key) => {
                self.game(save, StoredGame::read(kind, key, value)?, merged)
            }
            Some((kind, STATISTICS)) => {
                let theirs = StoredStatistics::read(kind, value)?.statistics;
                let (has_any, is_taken) =
                    (theirs != Statistics::empty(kind), !self.with_statistics.contains(&kind));
                merged.added.statistics |= has_any && is_taken;
                merged.kept.statistics |=
                    has_any && !is_taken && Statistics::load(save, kind) != theirs;
                is_taken
            }
            Some((_, SEEN)) => {
                let mut ours: SeenDeals = save.read(key).unwrap_or_default();
                ours.merge(json::read(value)?);
                save.write(key, ours);
                false
            }
            _ => import_setting(save, key, Setting::read(key, text)??, merged),
        })
    }

    fn game(&self, save: &mut Save, mut theirs: StoredGame, merged: &mut Merged) -> bool {
        let kind = theirs.kind();
        if let Some(ours) = StoredGame::load(save, kind, &theirs.session.key) {
            if ours.holds_work() || !theirs.holds_work() {
                merged.kept.games += usize::from(ours.differs_from(&theirs) && theirs.holds_work());
                return false;
            }
            if !ours.log.is_empty() {
                statistics::settle(save, kind);
            }
        }
        merged.added.games += usize::from(theirs.holds_work());
        if !self.with_statistics.contains(&kind) {
            return true;
        }
        // Its results belong to the file's statistics, which are not taken.
        theirs.log.clear();
        save.write(&theirs.session.key, theirs.record());
        false
    }
}

fn import_setting(save: &mut Save, key: &str, theirs: Setting, merged: &mut Merged) -> bool {
    let ours = save.get(key).and_then(|text| Setting::read(key, &text)?);
    match (&theirs, ours) {
        (Setting::Roster(theirs), Some(Setting::Roster(ours))) => {
            import_players(save, ours, theirs, merged)
        }
        (Setting::Roster(theirs), _) => {
            merged.added.players = theirs.players().len();
            true
        }
        (_, Some(ours)) if ours == theirs || theirs.is_blank() => false,
        (_, Some(ours)) if !ours.is_blank() => {
            merged.kept.settings = true;
            false
        }
        _ => {
            merged.added.settings |= !theirs.is_blank() && theirs != Setting::Masked(true);
            true
        }
    }
}

fn import_players(save: &mut Save, mut ours: Roster, theirs: &Roster, merged: &mut Merged) -> bool {
    for (player, joining) in ours.merge(theirs) {
        match joining {
            Joining::Added => merged.added.players += 1,
            Joining::Differs => merged.kept.players += 1,
            Joining::NoToken => merged.left_out.push(player.display_name().into()),
            Joining::Same => {}
        }
    }
    if merged.added.players > 0 {
        Settings::load(save).set(Setting::Roster(ours), save);
    }
    false
}
