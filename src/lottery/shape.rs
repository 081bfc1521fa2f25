//! How many balls come from which drums, and how a draw is scored.

use super::Numbers;

/// The length of an array that is indexed by [`Outcome::index`].
pub const OUTCOMES: usize = (Shape::MOST_PICKS as usize + 1) * Outcome::EXTRAS as usize;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shape {
    pub(super) pick: u8,
    pub(super) from: u8,
    pub(super) extra: Extra,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Extra {
    None,
    /// One more ball from the same drum, which the player does not pick.
    Bonus,
    Drum {
        pick: u8,
        from: u8,
    },
}

/// The matches in the main draw, and among the extra balls. A greater outcome is a better one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Outcome(u8);

impl Outcome {
    const EXTRAS: u8 = Shape::MOST_SECOND_PICKS + 1;

    #[inline(always)]
    pub(crate) const fn new(matches: u8, extra: u8) -> Self {
        Self(matches * Self::EXTRAS + extra)
    }

    #[inline(always)]
    pub(super) fn from_index(index: u8) -> Self {
        Self(index)
    }

    pub fn matches(self) -> u8 {
        self.0 / Self::EXTRAS
    }

    pub fn extra(self) -> u8 {
        self.0 % Self::EXTRAS
    }

    /// Its index, below [`OUTCOMES`].
    #[inline(always)]
    pub fn index(self) -> usize {
        self.0.into()
    }

    /// Worst first, possible or not.
    pub(crate) fn all() -> impl DoubleEndedIterator<Item = Self> {
        (0..OUTCOMES as u8).map(Self)
    }
}

impl Shape {
    pub(super) const MOST_PICKS: u8 = 10;
    pub(super) const LARGEST_DRUM: u8 = 99;
    pub(super) const MOST_SECOND_PICKS: u8 = 2;
    pub(super) const LARGEST_SECOND_DRUM: u8 = 50;

    pub fn from(self) -> u8 {
        self.from
    }

    pub fn extra(self) -> Extra {
        self.extra
    }

    /// The one rule by which every ticket is scored.
    #[inline(always)]
    pub fn outcome(self, ticket: Numbers, draw: Numbers) -> Outcome {
        let wanted = if self.extra == Extra::Bonus { ticket.main } else { ticket.extra };
        let shared = |one: u128, other: u128| (one & other).count_ones() as u8;
        Outcome::new(shared(ticket.main, draw.main), shared(wanted, draw.extra))
    }

    /// Those that can happen, worst first.
    pub fn outcomes(self) -> impl DoubleEndedIterator<Item = Outcome> {
        Outcome::all().filter(move |&outcome| self.ways(outcome) > 0)
    }

    pub fn jackpot(self) -> Outcome {
        Outcome::new(self.pick, self.second_drum().0)
    }

    /// How many the player picks from the second drum, and how many it holds.
    pub(super) fn second_drum(self) -> (u8, u8) {
        match self.extra {
            Extra::Drum { pick, from } => (pick, from),
            Extra::None | Extra::Bonus => (0, 0),
        }
    }

    /// How many extra balls are drawn, and the highest.
    pub(super) fn extra_balls(self) -> (u8, u8) {
        if self.extra == Extra::Bonus { (1, self.from) } else { self.second_drum() }
    }

    pub(super) fn encode(self) -> u64 {
        let (pick2, from2) = self.second_drum();
        let bonus = (self.extra == Extra::Bonus).into();
        u64::from_le_bytes([self.pick, self.from, bonus, pick2, from2, 0, 0, 0])
    }

    pub(super) fn decode(word: u64) -> Self {
        let [pick, from, bonus, pick2, from2, ..] = word.to_le_bytes();
        let extra = match (bonus, pick2) {
            (0, 0) => Extra::None,
            (0, _) => Extra::Drum { pick: pick2, from: from2 },
            _ => Extra::Bonus,
        };
        Self { pick, from, extra }
    }
}
