use crate::{
    games::Preset,
    i18n::msgid,
    input::{Choice, Limit, Message, Span},
};

/// Who guesses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Hunt,
    /// The computer guesses: the player thinks of a number. Tries play no part.
    Reverse,
}

impl Choice for Mode {
    const ALL: &'static [(Self, &'static str, &'static str)] = &[
        (Self::Hunt, "hunt", msgid!("You guess")),
        (Self::Reverse, "reverse", msgid!("The computer guesses")),
    ];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    range: Span,
    tries: u8,
    pub mode: Mode,
}

impl Rules {
    pub const MIN: Limit = Limit::new(msgid!("The minimum"), -1_000_000_000, 1_000_000_000);
    pub const MAX: Limit = Limit { name: msgid!("The maximum"), ..Self::MIN };
    pub const TRIES: Limit = Limit::new(msgid!("The number of tries"), 1, 50);

    pub const CLASSIC: Self = Self::hunt(0, 100, 5);

    /// A hunt with these numbers. The mode can then be set freely.
    pub fn new(min: i64, max: i64, tries: i64) -> Result<Self, Message> {
        Ok(Self {
            range: Self::range_of(min, max)?,
            tries: Self::TRIES.check(tries)? as u8,
            mode: Mode::Hunt,
        })
    }

    pub fn range_of(min: i64, max: i64) -> Result<Span, Message> {
        Span::ordered(Self::MIN.check(min)?, Self::MAX.check(max)?)
    }

    const fn hunt(min: i32, max: i32, tries: u8) -> Self {
        Self { range: Span::of(min, max), tries, mode: Mode::Hunt }
    }

    /// A preset counts as one in either mode.
    pub fn is_preset(&self) -> bool {
        PRESETS.iter().any(|preset| preset.rules == Self { mode: Mode::Hunt, ..*self })
    }

    pub fn range(&self) -> Span {
        self.range
    }

    pub fn tries(&self) -> u8 {
        self.tries
    }

    /// Whether these rules leave room for this chosen secret.
    pub(crate) fn can_hide(&self, secret: i64) -> bool {
        self.mode == Mode::Hunt && self.range.admit(secret).is_some()
    }

    /// How many of the secrets best play finds within `tries`: each try doubles that number.
    pub fn found_within(&self, tries: u8) -> u32 {
        (2_u64.saturating_pow(tries.into()) - 1).min(self.range.size().into()) as u32
    }

    /// The share of games that best play wins.
    pub fn best_chance(&self) -> f64 {
        f64::from(self.found_within(self.tries)) / f64::from(self.range.size())
    }

    /// The tries that make a win certain.
    pub fn certain_in(&self) -> u32 {
        self.range.size().ilog2() + 1
    }
}

/// Statistics are kept apart for each, in this order.
pub const PRESETS: [Preset<Rules>; 4] = [
    Preset { name: msgid!("Classic"), rules: Rules::CLASSIC },
    Preset { name: msgid!("Little ones"), rules: Rules::hunt(1, 20, 5) },
    Preset { name: msgid!("Seven tries"), rules: Rules::hunt(0, 100, 7) },
    Preset { name: msgid!("Up to a million"), rules: Rules::hunt(1, 1_000_000, 20) },
];
