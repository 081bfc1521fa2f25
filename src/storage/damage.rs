//! Naming what cannot be read, and keeping what can.

use std::fmt;

use super::{format::RecordKind, split::split};
use crate::{
    activities::ActivityKind,
    games::family::{Roster, Token},
    i18n::{list, phrase, tr},
    input::{Choice, excerpt},
    json::{
        Value, {self},
    },
    settings::Setting,
};

/// A part of a save that cannot be read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum DamagedPart {
    /// The text is not a save at all.
    Everything,
    /// The text that gives the format.
    Header,
    Settings,
    Statistics,
    /// The visitor's own game.
    Game(ActivityKind),
    LinkedGames,
    ClassResults,
    /// With its title or numbers, if they can be read.
    Lesson(Option<String>),
    /// With their name or token, if that can be read.
    Player(Option<String>),
    /// The text is cut short, or runs on past its end.
    Ending,
}

/// What is sound in a damaged record, if anything is, and the parts that are not.
pub(super) fn salvage(key: &str, text: &str) -> (Option<String>, Vec<DamagedPart>) {
    match RecordKind::of(key) {
        RecordKind::Setting(Setting::Roster(_)) => salvage_roster(text),
        RecordKind::Lesson => {
            (None, vec![DamagedPart::lesson(split(text, '{', '}').member("setup"))])
        }
        _ => (None, vec![DamagedPart::of(key)]),
    }
}

fn salvage_roster(text: &str) -> (Option<String>, Vec<DamagedPart>) {
    let (mut roster, mut damaged) = (Roster::default(), Vec::new());
    for piece in split(text, '[', ']').pieces {
        let player = json::parse(piece).as_ref().and_then(json::read);
        match player.and_then(|player| roster.added(player).ok()) {
            Some(larger) => roster = larger,
            None => damaged.push(DamagedPart::player(piece)),
        }
    }
    if damaged.is_empty() {
        damaged.push(DamagedPart::Settings);
    }
    (Some(json::to_value(roster).to_string()), damaged)
}

/// A member of an object that may be cut short, if it is a text that is not empty.
fn text_member(object: &str, name: &str) -> Option<String> {
    let value = split(object, '{', '}').value(name);
    value.as_ref().and_then(Value::as_str).map(excerpt).filter(|text| !text.is_empty())
}

impl DamagedPart {
    pub(super) fn of(key: &str) -> Self {
        match RecordKind::of(key) {
            RecordKind::Setting(_) => Self::Settings,
            RecordKind::Lesson => Self::Lesson(None),
            RecordKind::ClassResults | RecordKind::Attempts => Self::ClassResults,
            RecordKind::OwnGame(kind) => Self::Game(kind),
            RecordKind::Statistics(_) => Self::Statistics,
            _ => Self::LinkedGames,
        }
    }

    /// From the text of a lesson's parameters.
    pub(super) fn lesson(params: &str) -> Self {
        let counts = || Some(text_member(params, "counts")?.replace('-', " "));
        Self::Lesson(text_member(params, "title").or_else(counts))
    }

    fn player(text: &str) -> Self {
        let token = || Some(Token::from_word(&text_member(text, "token")?)?.label().into());
        Self::Player(text_member(text, "name").or_else(token))
    }

    /// Whether the rest of a file can be imported without it.
    pub(super) fn can_be_left_out(&self) -> bool {
        matches!(self, Self::Lesson(_) | Self::Player(_) | Self::ClassResults)
    }

    /// Names each part once, and only the first few of many.
    pub(super) fn list(parts: &[Self]) -> String {
        const MOST_NAMED: usize = 12;
        let mut names = Vec::new();
        for name in parts.iter().map(Self::to_string) {
            if names.len() <= MOST_NAMED && !names.contains(&name) {
                names.push(if names.len() < MOST_NAMED { name } else { "…".into() });
            }
        }
        list(names)
    }
}

impl fmt::Display for DamagedPart {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            // Translators: these stand in brackets after "Your save was damaged".
            Self::Everything => tr("none of it could be read"),
            Self::Header => tr("its heading"),
            Self::Settings => tr("names and settings"),
            Self::Statistics => tr("statistics"),
            Self::Game(kind) => kind.label(),
            Self::LinkedGames => tr("linked games"),
            Self::ClassResults => tr("Class results"),
            Self::Lesson(None) => tr("a lesson"),
            Self::Player(None) => tr("a player"),
            Self::Ending => tr("its ending"),
            Self::Lesson(Some(title)) => {
                return f.write_str(&phrase!("the lesson “{title}”", title));
            }
            Self::Player(Some(name)) => return f.write_str(&phrase!("the player {name}", name)),
        })
    }
}
