//! What finished games of Asterisks add up to.

use miniserde::{Deserialize, Serialize};

use super::{Accuracy, Game, Mode, Seat};
use crate::{
    i18n::{in_english, tr},
    input::Name,
    shell::{
        activity,
        json::{self, LARGEST_COUNT, Storable},
    },
};

pub(crate) const PRACTICES_KEPT: usize = 100;
const WINNERS_KEPT: usize = 40;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Records {
    /// Duels won under each name, the latest winner first.
    duels: Vec<(Name, i64)>,
    /// The latest practices, oldest first.
    pub practice: Vec<Accuracy>,
}

pub enum Outcome {
    Won(Name),
    Practised(Accuracy),
}

impl Outcome {
    /// For a game that has just ended. One that was played with help has none.
    pub(crate) fn of(game: &Game, names: &[Name; 2]) -> Option<Self> {
        match game.winner() {
            _ if game.helped => None,
            Some(winner) => Some(Self::Won(lasting_name(names, winner))),
            None => (game.rules.mode == Mode::Practice)
                .then(|| Self::Practised(Accuracy::of(&game.attempts()))),
        }
    }
}

/// A blank name's stand-in is kept in English, so that its wins outlast a change of language.
fn lasting_name(names: &[Name; 2], seat: Seat) -> Name {
    Name::new(in_english(|| super::words::name(names, seat))).unwrap_or_default()
}

impl Records {
    /// From wins that were kept by seat.
    pub(crate) fn by_seat(wins: [i64; 2], names: &[Name; 2], practice: Vec<Accuracy>) -> Self {
        let mut records = Self { duels: Vec::new(), practice };
        for seat in [Seat::Two, Seat::One].into_iter().filter(|&seat| wins[seat as usize] > 0) {
            records.credit(lasting_name(names, seat), wins[seat as usize]);
        }
        records
    }

    /// Each name with its wins, the latest winner first.
    pub fn duels(&self) -> impl Iterator<Item = (&str, i64)> {
        self.duels.iter().map(|(name, wins)| match name.or("") {
            "Player 1" => (tr("Player 1"), *wins),
            "Player 2" => (tr("Player 2"), *wins),
            name => (name, *wins),
        })
    }

    fn credit(&mut self, name: Name, wins: i64) {
        let place = self.duels.iter().position(|entry| entry.0.is_like(&name));
        let earlier = place.map_or(0, |place| self.duels.remove(place).1);
        self.duels.insert(0, (name, (earlier + wins).min(LARGEST_COUNT)));
        self.duels.truncate(WINNERS_KEPT);
    }
}

/// Adds a practice to the latest ones.
pub(crate) fn note_practice(practice: &mut Vec<Accuracy>, accuracy: Accuracy) {
    if practice.len() >= PRACTICES_KEPT {
        practice.remove(0);
    }
    practice.push(accuracy);
}

impl activity::Records for Records {
    type Outcome = Outcome;

    fn add(&mut self, outcome: Outcome) {
        match outcome {
            Outcome::Won(name) => self.credit(name, 1),
            Outcome::Practised(accuracy) => note_practice(&mut self.practice, accuracy),
        }
    }
}

#[derive(Serialize, Deserialize)]
pub struct SavedRecords {
    duels: Vec<(String, i64)>,
    practice: Vec<Vec<i64>>,
}

impl Storable for Records {
    type Form = SavedRecords;

    fn stored(&self) -> SavedRecords {
        let duels = self.duels.iter().map(|(name, wins)| (name.stored(), *wins)).collect();
        SavedRecords { duels, practice: self.practice.stored() }
    }

    fn restored(saved: SavedRecords) -> Option<Self> {
        let entry = |(name, wins)| Some((Name::restored(name)?, json::count(wins)?));
        let duels: Vec<_> = saved.duels.into_iter().map(entry).collect::<Option<_>>()?;
        let practice = Vec::restored(saved.practice)?;
        (duels.len() <= WINNERS_KEPT && practice.len() <= PRACTICES_KEPT)
            .then_some(Self { duels, practice })
    }
}

/// The winner's name, or else a practice's two marks.
impl Storable for Outcome {
    type Form = (String, Vec<i64>);

    fn stored(&self) -> Self::Form {
        match self {
            Self::Won(name) => (name.stored(), Vec::new()),
            Self::Practised(accuracy) => (String::new(), accuracy.stored()),
        }
    }

    fn restored((name, accuracy): Self::Form) -> Option<Self> {
        match accuracy[..] {
            [] => Name::restored(name).map(Self::Won),
            _ => Accuracy::restored(accuracy).map(Self::Practised),
        }
    }
}

impl Storable for Accuracy {
    type Form = Vec<i64>;

    fn stored(&self) -> Vec<i64> {
        vec![self.error.into(), self.bias.into()]
    }

    fn restored(form: Vec<i64>) -> Option<Self> {
        let [error, bias] = form[..] else { return None };
        let accuracy = Self { error: error.try_into().ok()?, bias: bias.try_into().ok()? };
        accuracy.is_possible().then_some(accuracy)
    }
}
