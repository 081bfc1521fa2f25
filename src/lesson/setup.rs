//! The link, which is the whole lesson.

use std::fmt;

use super::{Arrangement, Card, Deck, Layout, Task, ready_made, secret_code};
use crate::{
    i18n::{facts, joined, msgid, phrase, plural, sentences, tr},
    input::{Choice, Limit, Message, excerpt},
    json::Object,
    link::{Address, Params, Query},
    picture::FLASH_MS,
    random::Seed,
};

pub const PATH: &str = "lesson";
const VERSIONS: Limit = Limit::new(msgid!("The number of versions"), 1, 4);
const NO_FLASH: &str = "off";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mode {
    #[default]
    Edit,
    Present,
    Quiz,
    Sheet,
    Results,
}

impl Choice for Mode {
    const ALL: &'static [(Self, &'static str, &'static str)] = &[
        (Self::Edit, "edit", msgid!("The whole lesson")),
        (Self::Quiz, "quiz", msgid!("A quiz")),
        (Self::Present, "present", msgid!("A presentation")),
        (Self::Sheet, "sheet", msgid!("A sheet")),
        (Self::Results, "results", msgid!("Class results")),
    ];
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Setup {
    pub deck: Deck,
    pub mode: Mode,
    /// In a quiz's link, unless that is from before quizzes had ids.
    pub quiz: Option<u64>,
    /// A quiz takes an answer within a tenth, and at least 1.
    pub close_enough: bool,
    /// A quiz shows each answer at once.
    pub feedback: bool,
    /// How many versions of a sheet there are besides the first.
    pub extra_versions: u8,
    /// The first few cards are printed several times on a page, to be cut apart.
    pub slips: bool,
}

enum LinkError {
    NoCards,
    BadSecretCode,
    SecretOutsideQuiz,
    CutShort,
    /// The number of values, and the number of cards.
    Uneven(usize, usize),
    NoSuchLayout(String),
    OfCard(usize, Message),
}

impl Setup {
    pub fn in_mode(&self, mode: Mode) -> Self {
        Self { mode, quiz: None, ..self.clone() }
    }

    /// What a pupil's link to it holds, apart from an id.
    pub fn as_quiz(&self) -> Self {
        let Self { deck, close_enough, feedback, .. } = self.clone();
        let deck = Deck { origin: None, ..deck };
        Self { deck, mode: Mode::Quiz, close_enough, feedback, ..Self::default() }
    }

    /// Whether the two have the same cards, and mark them in the same way.
    pub(super) fn asks_the_same(&self, other: &Self) -> bool {
        self.deck.cards == other.deck.cards
            && (self.close_enough, self.feedback) == (other.close_enough, other.feedback)
    }

    /// None while there are no cards. Each table of results has a link of its own.
    pub(crate) fn share_modes(&self) -> impl Iterator<Item = Self> {
        let modes =
            Mode::ALL.iter().filter(|mode| mode.0 != Mode::Results && !self.deck.cards.is_empty());
        modes.map(|&(mode, ..)| self.in_mode(mode))
    }

    fn read_counts(query: &Query, mode: Mode, deck: Deck) -> Result<Deck, Message> {
        let encoded = query.read("secret", |code| match secret_code::decode(code.trim()) {
            _ if mode != Mode::Quiz => Err(Message::new(LinkError::SecretOutsideQuiz)),
            Some(tasks) => deck.linked(&joined(tasks.into_iter().map(Task::word), " ")),
            None => Err(Message::new(LinkError::BadSecretCode)),
        })?;
        Ok(encoded.or(query.read("counts", |list| deck.linked(list))?).unwrap_or(deck))
    }
}

/// The seed of a link that names none, so that it draws the same cards on every device.
pub fn default_seed() -> Seed {
    Seed::new("lesson").expect("it is short and not empty")
}

/// Whether a quiz's link has lost its end. Its `secret` comes first, and its `mode` and options last.
fn is_cut_short(query: &Query) -> bool {
    let begins = |whole: &str, part: &str| whole.starts_with(part) && !part.is_empty();
    let mode = query.text("mode").ok().flatten().unwrap_or_default();
    let lacks_mode = mode.is_empty() || begins("qui", &mode);
    let lacks_option = |name| begins("close", name) || begins("feedback", name);
    query.names().any(|name| name.eq_ignore_ascii_case("secret"))
        && (lacks_mode || query.unfinished_name().is_some_and(lacks_option))
}

/// Applies a parameter that has one value for all the cards, or one for each.
fn each_card(
    query: &Query,
    name: &'static str,
    cards: &mut [Card],
    apply: fn(&str, Layout) -> Result<Layout, Message>,
) -> Result<Option<()>, Message> {
    query.read(name, |text| {
        let values: Vec<_> = text.split('-').map(str::trim).collect();
        if values.len() != 1 && values.len() != cards.len() {
            return Err(Message::new(LinkError::Uneven(values.len(), cards.len())));
        }
        for (place, (card, value)) in cards.iter_mut().zip(values.iter().cycle()).enumerate() {
            let of_card = |cause| Message::new(LinkError::OfCard(place + 1, cause));
            card.layout = apply(value, card.layout).map_err(of_card)?;
        }
        Ok(())
    })
}

pub(super) fn written_id(id: u64) -> String {
    format!("{id:012x}")
}

/// Its length is fixed, so that one that has lost a digit is noticed.
pub(super) fn read_id(query: &Query, name: &'static str) -> Result<Option<u64>, Message> {
    query.read(name, |text| {
        let id = u64::from_str_radix(text, 16).ok().filter(|_| text.len() == written_id(0).len());
        id.ok_or_else(|| Message::new(LinkError::BadSecretCode))
    })
}

/// `frames`, `rows5`.
fn read_layout(text: &str, _: Layout) -> Result<Layout, Message> {
    let word = text.trim_end_matches(|c: char| c.is_ascii_digit());
    let arrangement = Arrangement::from_word(word)
        .ok_or_else(|| Message::new(LinkError::NoSuchLayout(excerpt(text))))?;
    let size = match &text[word.len()..] {
        "" => Layout::USUAL_SIZE.into(),
        size => Layout::SIZE.read(size)?,
    };
    Layout::new(arrangement, size, None)
}

fn read_flash(text: &str, layout: Layout) -> Result<Layout, Message> {
    let flash = (text != NO_FLASH && text != "0").then(|| FLASH_MS.read(text)).transpose()?;
    layout.with_flash(flash)
}

/// One value if every card has the same, and none if that is the usual one.
fn write_each(params: &mut Params, name: &str, cards: &[Card], word: fn(Layout) -> String) {
    let mut words: Vec<_> = cards.iter().map(|card| word(card.layout)).collect();
    if words.iter().all(|each| *each == words[0]) {
        words.truncate(1);
        words.retain(|each| *each != word(Layout::default()));
    }
    params.maybe(name, (!words.is_empty()).then(|| words.join("-")));
}

impl Setup {
    pub fn read(query: &Query) -> Result<Self, Message> {
        if is_cut_short(query) {
            return Err(Message::new(LinkError::CutShort));
        }
        let mode = query.choice("mode")?;
        let titled = query.read("title", |title| Deck::default().titled(title))?;
        let mut deck = Self::read_counts(query, mode, titled.unwrap_or_default())?;
        if deck.cards.is_empty() && mode != Mode::Edit {
            return Err(Message::new(LinkError::NoCards));
        }
        deck.origin = query.peek("like").and_then(|word| ready_made::named(&word));
        each_card(query, "layout", &mut deck.cards, read_layout)?;
        each_card(query, "flash", &mut deck.cards, read_flash)?;
        Ok(Self {
            deck,
            mode,
            quiz: read_id(query, "quiz")?.filter(|_| mode == Mode::Quiz),
            close_enough: query.switch("close")?,
            feedback: query.switch("feedback")?,
            extra_versions: query
                .number("versions", &VERSIONS)?
                .map_or(0, |versions| versions as u8 - 1),
            slips: query.switch("slips")?,
        })
    }

    /// From the parameters that a record holds.
    pub(crate) fn stored(params: &Object) -> Option<Self> {
        Self::read(&Query::from_json(params)?).ok()
    }

    /// The usual seed is left out.
    pub fn address(&self, seed: &Seed) -> Address {
        Address::new(PATH, Some(seed).filter(|seed| **seed != default_seed()), self.params())
    }

    pub(crate) fn params(&self) -> Params {
        let (cards, mut params) = (self.deck.cards(), Params::default());
        match self.mode {
            Mode::Quiz => params.put("secret", &secret_code::encode(self.deck.tasks())),
            _ => params.put("counts", &joined(self.deck.tasks().map(Task::word), "-")),
        }
        params.maybe("quiz", self.quiz.map(written_id));
        write_each(&mut params, "layout", cards, |layout| {
            String::from(layout.arrangement.word()) + &joined(layout.size(), "")
        });
        write_each(&mut params, "flash", cards, |layout| {
            layout.flash_ms().map_or(NO_FLASH.into(), |ms| ms.to_string())
        });
        params.maybe(
            "like",
            self.deck.origin.filter(|_| self.mode != Mode::Quiz).map(ready_made::word),
        );
        params.maybe("title", Some(&self.deck.title).filter(|title| !title.is_empty()));
        params.choice("mode", self.mode);
        params.switch("close", self.close_enough);
        params.switch("feedback", self.feedback);
        params.maybe("versions", (self.extra_versions > 0).then_some(self.extra_versions + 1));
        params.switch("slips", self.slips);
        params
    }
}

impl fmt::Display for Setup {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let title = Some(self.deck.title()).filter(|title| !title.is_empty());
        let cards = plural!("{count} card", "{count} cards", self.deck.cards().len());
        let marking = (self.mode == Mode::Quiz)
            .then(|| if self.close_enough { tr("Close enough") } else { tr("Exact answers") });
        f.write_str(&facts(
            title.map(String::from).into_iter().chain([cards]).chain(marking.map(String::from)),
        ))
    }
}

impl fmt::Display for LinkError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&match self {
            Self::NoCards => tr("This lesson has no cards yet.").into(),
            Self::BadSecretCode => {
                tr("That is not the code of a quiz. Part of it may be missing.").into()
            }
            Self::CutShort => {
                tr("This quiz’s link was cut short. Ask for the whole link again.").into()
            }
            Self::SecretOutsideQuiz => tr("Only a quiz’s link can hide its numbers.").into(),
            &Self::Uneven(values, cards) => {
                phrase!(
                    "It needs one value, or one for each card. Values: {values}. Cards: {cards}.",
                    values,
                    cards
                )
            }
            Self::NoSuchLayout(text) => {
                let words = crate::i18n::list(Arrangement::ALL.iter().map(|entry| entry.1));
                phrase!("“{text}” is not one of these: {words}.", text, words)
            }
            Self::OfCard(number, cause) => {
                sentences([phrase!("Card {number}:", number = *number), cause.to_string()])
            }
        })
    }
}
