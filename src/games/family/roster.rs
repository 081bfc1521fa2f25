//! The players who are remembered. Each has a token of their own, which is how they are told apart.

use std::fmt;

use miniserde::{Deserialize, Serialize};

use super::ladder::{LEVELS, Skill, Start};
use crate::{
    i18n::{msgid, phrase, tr},
    input::{Choice, Name},
    shell::{json::Storable, setting::Setting},
};

pub const ROSTER: Setting<Roster> =
    Setting { key: "family:setting:players", default: Roster::default };

const GAMES_KEPT: usize = 30;

/// A shape with a colour. There is one for each player who can be remembered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token {
    Circle,
    Star,
    Heart,
    Triangle,
    Square,
    Moon,
    Diamond,
    Flower,
    Drop,
    Bolt,
    Fish,
    House,
}

impl Choice for Token {
    const ALL: &'static [(Self, &'static str, &'static str)] = &[
        // Translators: the shapes of the players' tokens. Each also stands in for a blank name.
        (Self::Circle, "circle", msgid!("Circle")),
        (Self::Star, "star", msgid!("Star")),
        (Self::Heart, "heart", msgid!("Heart")),
        (Self::Triangle, "triangle", msgid!("Triangle")),
        (Self::Square, "square", msgid!("Square")),
        (Self::Moon, "moon", msgid!("Moon")),
        (Self::Diamond, "diamond", msgid!("Diamond")),
        (Self::Flower, "flower", msgid!("Flower")),
        (Self::Drop, "drop", msgid!("Drop")),
        (Self::Bolt, "bolt", msgid!("Bolt")),
        (Self::Fish, "fish", msgid!("Fish")),
        (Self::House, "house", msgid!("House")),
    ];
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    pub token: Token,
    pub name: Name,
    pub skill: Skill,
    /// The level after each of the latest games, oldest first.
    pub history: Vec<u8>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Roster(Vec<Player>);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RosterError {
    TokenTaken,
    NameTaken(String),
}

impl Player {
    pub fn new(token: Token, name: Name, start: Start) -> Self {
        Self { token, name, skill: Skill::starting(start), history: Vec::new() }
    }

    pub fn display_name(&self) -> &str {
        self.name.or(self.token.label())
    }

    pub(super) fn note_game(&mut self) {
        self.history.push(self.skill.level());
        if self.history.len() > GAMES_KEPT {
            self.history.remove(0);
        }
    }
}

impl Roster {
    pub fn players(&self) -> &[Player] {
        &self.0
    }

    pub fn get(&self, token: Token) -> Option<&Player> {
        self.0.iter().find(|player| player.token == token)
    }

    pub fn free_tokens(&self) -> Vec<Token> {
        Token::ALL.iter().map(|entry| entry.0).filter(|&token| self.get(token).is_none()).collect()
    }

    pub fn added(&self, player: Player) -> Result<Self, RosterError> {
        if self.get(player.token).is_some() {
            return Err(RosterError::TokenTaken);
        }
        let mut roster = self.clone();
        roster.0.push(player.clone());
        roster.renamed(player.token, player.name)
    }

    pub fn renamed(&self, token: Token, name: Name) -> Result<Self, RosterError> {
        let is_taken = |other: &Player| other.token != token && other.name.is_like(&name);
        if name != Name::default() && self.0.iter().any(is_taken) {
            return Err(RosterError::NameTaken(name.or("").into()));
        }
        Ok(self.edited(token, |player| player.name = name))
    }

    /// With a player so many levels up, or down.
    pub fn shifted(&self, token: Token, levels: i32) -> Self {
        self.edited(token, |player| player.skill = player.skill.shifted(levels))
    }

    pub fn without(&self, token: Token) -> Self {
        Self(self.0.iter().filter(|player| player.token != token).cloned().collect())
    }

    pub(super) fn edited(&self, token: Token, edit: impl FnOnce(&mut Player)) -> Self {
        let mut roster = self.clone();
        if let Some(player) = roster.0.iter_mut().find(|player| player.token == token) {
            edit(player);
        }
        roster
    }
}

impl fmt::Display for RosterError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::TokenTaken => f.write_str(tr("Another player has that token.")),
            Self::NameTaken(name) => {
                f.write_str(&phrase!("There is a player called {name} already.", name))
            }
        }
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct SavedPlayer {
    token: String,
    name: String,
    points: i64,
    answers: i64,
    history: Vec<i64>,
}

impl Storable for Player {
    type Form = SavedPlayer;

    fn stored(&self) -> SavedPlayer {
        SavedPlayer {
            token: self.token.word().into(),
            name: self.name.stored(),
            points: self.skill.points.into(),
            answers: self.skill.answers.into(),
            history: self.history.iter().copied().map(i64::from).collect(),
        }
    }

    fn restored(saved: SavedPlayer) -> Option<Self> {
        let level = |&level| u8::try_from(level).ok().filter(|level| (1..=LEVELS).contains(level));
        Some(Self {
            token: Token::from_word(&saved.token)?,
            name: Name::restored(saved.name)?,
            skill: Skill::checked(saved.points, saved.answers)?,
            history: saved.history.iter().take(GAMES_KEPT).map(level).collect::<Option<_>>()?,
        })
    }
}

impl Storable for Roster {
    type Form = Vec<SavedPlayer>;

    fn stored(&self) -> Self::Form {
        self.0.stored()
    }

    fn restored(form: Self::Form) -> Option<Self> {
        Vec::restored(form)?
            .into_iter()
            .try_fold(Self::default(), |roster, player| roster.added(player).ok())
    }
}
