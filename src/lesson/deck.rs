//! A lesson's title and cards, and their limits.

use std::fmt;

use crate::{
    i18n::{joined, msgid, phrase, plural},
    input::{
        Choice, InputError, Limit, check_unambiguous, entries, excerpt, label, tidied_list,
        whole_number,
    },
    picture::{FLASH_MS, MOST_MARKS, Pattern, Picture},
    random::{Dealer, Seed, Stream},
    teachers::translated_title,
};

const SCATTER_STREAM: Stream = Stream(11);
pub const MOST_CARDS: usize = 40;
const LONGEST_TITLE: usize = 80;
const BOARD: (i32, i32) = (1200, 900);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrangement {
    Frames,
    Rows,
    Groups,
    Dice,
    Scatter,
}

impl Arrangement {
    /// Whether it needs to know how many are in each row or group.
    pub fn has_size(self) -> bool {
        matches!(self, Self::Rows | Self::Groups)
    }
}

impl Choice for Arrangement {
    const ALL: &'static [(Self, &'static str, &'static str)] = &[
        (Self::Frames, "frames", msgid!("Ten-frames")),
        (Self::Rows, "rows", msgid!("Rows")),
        (Self::Groups, "groups", msgid!("Equal groups")),
        (Self::Dice, "dice", msgid!("Dice patterns")),
        (Self::Scatter, "scatter", msgid!("Scatter")),
    ];
}

/// How a card looks, whatever its count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layout {
    pub arrangement: Arrangement,
    /// The size of a row or a group.
    size: u8,
    flash_ms: Option<u16>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Card {
    count: u8,
    pub layout: Layout,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Deck {
    pub(super) title: String,
    pub(super) cards: Vec<Card>,
}

pub(super) enum DeckError {
    TooManyCards,
    /// The card's number, and the text typed for it.
    BadCount(usize, String),
    TitleTooLong,
}

impl Layout {
    pub const SIZE: Limit = Limit::new(msgid!("The size of a row or group"), 1, MOST_MARKS);
    /// The same as a row in Asterisks.
    pub(super) const USUAL_SIZE: u8 = 8;

    /// Ignores `size` for an arrangement that has none.
    pub fn new(
        arrangement: Arrangement,
        size: i64,
        flash_ms: Option<i64>,
    ) -> Result<Self, InputError> {
        let size =
            if arrangement.has_size() { Self::SIZE.check(size)? as u8 } else { Self::USUAL_SIZE };
        Ok(Self {
            arrangement,
            size,
            flash_ms: flash_ms.map(|ms| FLASH_MS.check(ms)).transpose()?.map(|ms| ms as u16),
        })
    }

    pub fn size(self) -> Option<u8> {
        self.arrangement.has_size().then_some(self.size)
    }

    pub fn flash_ms(self) -> Option<u16> {
        self.flash_ms
    }
}

impl Default for Layout {
    fn default() -> Self {
        Self { arrangement: Arrangement::Frames, size: Self::USUAL_SIZE, flash_ms: None }
    }
}

impl Card {
    /// Parses a typed count. `place` is the card's index, for the error message.
    pub fn typed(place: usize, count: &str, layout: Layout) -> Result<Self, InputError> {
        match whole_number(count) {
            Ok(count @ 1..=MOST_MARKS) => Ok(Self { count: count as u8, layout }),
            _ => Err(InputError::new(DeckError::BadCount(place + 1, excerpt(count)))),
        }
    }

    pub fn count(self) -> u8 {
        self.count
    }

    /// Frozen: the same card, seed and place draw the same picture in every release.
    pub fn picture(self, seed: &Seed, place: usize) -> Picture {
        let (count, size) = (i32::from(self.count), self.layout.size);
        let pattern = match self.layout.arrangement {
            Arrangement::Frames => Pattern::Frames,
            Arrangement::Rows => Pattern::Rows(size),
            Arrangement::Groups => Pattern::Groups(size),
            Arrangement::Dice => Pattern::Dice,
            Arrangement::Scatter => {
                let dealer = &mut Dealer::new(seed.key(), SCATTER_STREAM, place as u64);
                // A few marks keep closer together, so that each is not huge.
                let tenths = (4 + count).min(10);
                let room = (BOARD.0 * tenths / 10, BOARD.1 * tenths / 10);
                return Picture::cloud(count, room, dealer).on_board(BOARD.0, BOARD.1);
            }
        };
        Picture::arranged(pattern, count).fitted(BOARD.0, BOARD.1)
    }
}

impl Deck {
    /// A ready-made lesson's is in the page's language. Any other is as it was typed.
    pub fn title(&self) -> &str {
        translated_title(&self.title, &joined(self.counts(), "-")).unwrap_or(&self.title)
    }

    pub fn cards(&self) -> &[Card] {
        &self.cards
    }

    pub fn is_blank(&self) -> bool {
        self.title.is_empty() && self.cards.is_empty()
    }

    fn counts(&self) -> impl Iterator<Item = u8> {
        self.cards.iter().map(|card| card.count)
    }

    /// Whether the two have the same title and counts, however their cards look.
    pub(crate) fn has_same_text(&self, other: &Self) -> bool {
        self.title == other.title && self.counts().eq(other.counts())
    }

    /// Whether more than half of an earlier deck's counts are still here, in any order.
    pub(crate) fn keeps_most_of(&self, earlier: &Self) -> bool {
        let mut unmatched: Vec<_> = self.counts().collect();
        let is_kept = |count: &u8| {
            let index = unmatched.iter().position(|other| other == count);
            index.map(|index| unmatched.swap_remove(index)).is_some()
        };
        2 * earlier.counts().filter(is_kept).count() > earlier.cards.len()
    }

    /// The same cards, under a title that none of `titles` is.
    pub fn copied(&self, titles: &[&str]) -> Self {
        // Room for the words that a translation adds.
        let title: String = self.title().chars().take(LONGEST_TITLE - 24).collect();
        let numbered = |number: usize| match number {
            1 => phrase!("{title} (copy)", title = title.as_str()),
            _ => phrase!("{title} (copy {number})", title = title.as_str(), number),
        };
        let mut copies = (1..).map_while(|number| self.titled(&numbered(number)).ok());
        copies.find(|copy| !titles.contains(&copy.title())).unwrap_or_else(|| self.clone())
    }

    pub(super) fn titled(&self, title: &str) -> Result<Self, InputError> {
        let title = label(title, LONGEST_TITLE);
        let title = title.ok_or_else(|| InputError::new(DeckError::TitleTooLong))?;
        Ok(Self { title, cards: self.cards.clone() })
    }

    /// The deck with these counts. Existing cards keep their layout, and new ones get `layout`.
    pub(super) fn counted(&self, numbers: &str, layout: Layout) -> Result<Self, InputError> {
        let card = |(place, count): (usize, &String)| match self.cards.get(place) {
            _ if place == MOST_CARDS => Err(InputError::new(DeckError::TooManyCards)),
            earlier => Card::typed(place, count, earlier.map_or(layout, |card| card.layout)),
        };
        let cards = entries(numbers).iter().enumerate().map(card).collect::<Result<_, _>>()?;
        Ok(Self { title: self.title.clone(), cards })
    }

    /// The same for counts that a person typed or pasted.
    pub(super) fn typed(&self, numbers: &str, layout: Layout) -> Result<Self, InputError> {
        let list = tidied_list(numbers).map_err(InputError::new)?;
        check_unambiguous(&list).map_err(InputError::new)?;
        self.counted(&list, layout)
    }

    /// The deck with the typed counts that come before the first bad one.
    pub(super) fn counted_until_refused(&self, numbers: &str, layout: Layout) -> Self {
        let list = tidied_list(numbers).unwrap_or_default();
        let clear = list.split(' ').take_while(|word| check_unambiguous(word).is_ok());
        let entries = clear.flat_map(entries).take(MOST_CARDS);
        let cards = entries.map_while(|count| Card::typed(0, &count, layout).ok()).collect();
        Self { title: self.title.clone(), cards }
    }
}

impl fmt::Display for DeckError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&match self {
            Self::TooManyCards => plural!(
                "A lesson can have at most {count} card, so card {number} does not fit.",
                "A lesson can have at most {count} cards, so card {number} does not fit.",
                MOST_CARDS,
                number = MOST_CARDS + 1,
            ),
            Self::BadCount(number, text) => {
                phrase!(
                    "Card {number} must have a count from 1 to {most}, not “{text}”.",
                    number = *number,
                    most = MOST_MARKS,
                    text
                )
            }
            Self::TitleTooLong => plural!(
                "A title can have at most {count} character.",
                "A title can have at most {count} characters.",
                LONGEST_TITLE,
            ),
        })
    }
}
