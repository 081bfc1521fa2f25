use std::fmt;

use crate::i18n::{plural, tr};

const LONGEST: usize = 64;

/// Any text, normalised so that two people who copy it from a whiteboard get the same seed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seed(String);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SeedError {
    Empty,
    TooLong,
}

impl Seed {
    /// Trims, lower-cases and collapses inner spaces. As in Unicode's case folding, Greek's two
    /// small sigmas count as one, since capitals do not tell them apart.
    pub fn new(text: &str) -> Result<Self, SeedError> {
        let lower = text.chars().flat_map(char::to_lowercase);
        let lower: String = lower.map(|c| if c == 'ς' { 'σ' } else { c }).collect();
        let text = crate::input::single_spaced(&lower);
        match text.chars().count() {
            0 => Err(SeedError::Empty),
            1..=LONGEST => Ok(Self(text)),
            _ => Err(SeedError::TooLong),
        }
    }

    /// For a box, where seeds that look alike must deal alike. What a link's own text deals is
    /// frozen, so links use [`Seed::new`]. The caller composes accents, for which the page has the
    /// browser's tables.
    pub fn typed(text: &str) -> Result<Self, SeedError> {
        let plain = |c| match c {
            '‘' | '’' | 'ʼ' | '′' | '`' | '´' => '\'',
            '“' | '”' | '„' => '"',
            '\u{2010}'..='\u{2015}' | '−' => '-',
            other => other,
        };
        Self::new(&crate::input::visible(text).chars().map(plain).collect::<String>())
    }

    /// A short seed that is easy to read out, such as `brave otter 421`.
    pub fn fresh(entropy: u32) -> Self {
        Self(super::fresh::text(entropy))
    }

    /// Whether it has the form of a fresh seed, which nobody chose.
    pub fn is_generated(&self) -> bool {
        super::fresh::is_text(self.as_str())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// What a dealer is seeded with.
    pub fn key(&self) -> u64 {
        hash(&self.0)
    }
}

/// The 64-bit FNV-1a hash of the text as UTF-8.
pub(crate) fn hash(text: &str) -> u64 {
    let step = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
    text.bytes().fold(0xcbf2_9ce4_8422_2325, step)
}

impl fmt::Display for SeedError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Empty => f.write_str(tr("The game code is empty. Any word will do.")),
            Self::TooLong => f.write_str(&plural!(
                "A game code can have at most {count} character.",
                "A game code can have at most {count} characters.",
                LONGEST
            )),
        }
    }
}

impl std::error::Error for SeedError {}
