//! Who plays: the names, the pair's tally and the family. Each is stored under its own key.

use super::{
    Statistics, Totals,
    duel::{EarlierNames, PairWins, Seat, Tally},
    family::Roster,
};
use crate::{
    frame,
    input::Name,
    json,
    storage::{Damage, Save},
};

pub(crate) const PLAYERS: &str = "asterisks:setting:players";
pub(super) const EARLIER_NAMES: &str = "setting:earlier-names";
const MASKED: &str = "asterisks:setting:masked";
pub(super) const GUESSER: &str = "guess:setting:name";
pub(super) const ROSTER: &str = "family:setting:players";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    /// The two players of every game for two.
    pub players: [Name; 2],
    pub tally: Tally,
    /// Whether their guesses in Asterisks are masked as they type.
    pub masked: bool,
    /// Who plays Guess the number alone. `None` until the game has asked.
    pub guesser: Option<Name>,
    /// The family game's players.
    pub roster: Roster,
}

/// A new value for one field of [`Settings`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Setting {
    Players([Name; 2]),
    Masked(bool),
    Guesser(Option<Name>),
    Roster(Roster),
}

impl Settings {
    /// Without the tally, which takes longer.
    pub fn load(save: &mut Save) -> Self {
        Self {
            players: save.read(PLAYERS).unwrap_or_default(),
            tally: Tally::default(),
            masked: save.read(MASKED).unwrap_or(true),
            guesser: save.read(GUESSER).unwrap_or_default(),
            roster: save.read(ROSTER).unwrap_or_default(),
        }
    }

    pub fn load_tally(&mut self, save: &mut Save) {
        if let (Statistics::Pair(wins), _) = Totals::Pair.load(save) {
            self.tally = wins.tally(&self.players, &save.read(EARLIER_NAMES).unwrap_or_default());
        }
    }

    pub(super) fn count_win(&mut self, winner: Seat, save: &mut Save) {
        Totals::Pair.record(save, &json::to_value(PairWins::outcome(&self.players, winner)));
        self.tally.0[winner as usize] += 1;
    }

    pub(super) fn clear_tally(&mut self, save: &mut Save) {
        Totals::Pair.remove(save);
        save.set(EARLIER_NAMES, None);
        self.tally = Tally::default();
    }

    pub(super) fn set(&mut self, setting: Setting, save: &mut Save) {
        match setting {
            Setting::Players(players) => self.rename_pair(players, save),
            Setting::Masked(masked) => self.masked = save.keep(MASKED, masked),
            Setting::Guesser(guesser) => self.guesser = save.keep(GUESSER, guesser),
            Setting::Roster(roster) => {
                save.has_work = true;
                self.roster = roster.dated(&self.roster, save.now());
                save.write(ROSTER, &self.roster);
            }
        }
    }

    fn rename_pair(&mut self, players: [Name; 2], save: &mut Save) {
        self.load_tally(save);
        if players != self.players && !self.tally.is_empty() {
            let earlier: EarlierNames = save.read(EARLIER_NAMES).unwrap_or_default();
            save.write(EARLIER_NAMES, earlier.renamed(&self.players, &players));
        }
        self.players = save.keep(PLAYERS, players);
        self.load_tally(save);
    }
}

pub(super) fn inspect(key: &str, text: &str) -> Option<Damage> {
    let is_valid = match key {
        PLAYERS => json::from_text::<[Name; 2]>(text).is_some(),
        EARLIER_NAMES => json::from_text::<EarlierNames>(text).is_some(),
        MASKED => json::from_text::<bool>(text).is_some(),
        GUESSER => json::from_text::<Option<Name>>(text).is_some(),
        ROSTER if json::from_text::<Roster>(text).is_none() => return Some(Roster::salvage(text)),
        _ => true,
    };
    Damage::unless(is_valid, frame::settings::NAME)
}
