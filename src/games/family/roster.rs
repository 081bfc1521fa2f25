//! The family game's players. Each has a token of their own.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Skill, Start};
use crate::{
    frame::settings,
    i18n::{msgid, phrase, tr},
    input::{Choice, Message, Name},
    json,
    json::{Invalid, split},
    question::LEVELS,
    random::{Seed, hash},
    storage::{Damage, text_member},
};

const GAMES_KEPT: usize = 30;

/// A shape with a colour. There is one for each player who can be remembered.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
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

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "SavedPlayer", try_from = "SavedPlayer")]
pub struct Player {
    /// Tells this player from an earlier or later one with the same token.
    pub(crate) id: u32,
    pub token: Token,
    pub name: Name,
    pub skill: Skill,
    /// The level after each of the latest games, oldest first.
    pub history: Vec<u8>,
    /// How many games came before those.
    pub earlier_games: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Vec<Player>")]
pub struct Roster(Vec<Player>);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RosterError {
    TokenTaken,
    NameTaken(String),
}

/// What becomes of a player from another device.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Joining {
    Added,
    /// They are here already, at the same level.
    Same,
    /// They are here already, and stay as they are here.
    Differs,
    NoToken,
}

fn player_id(token: Token, name: &Name, salt: &str) -> u32 {
    hash(&format!("{salt}&{}&{}", token.word(), name.or(""))) as u32
}

impl Player {
    pub fn new(token: Token, name: Name, start: Start, fresh: &Seed) -> Self {
        let id = player_id(token, &name, fresh.as_str());
        Self {
            id,
            token,
            name,
            skill: Skill::starting(start),
            history: Vec::new(),
            earlier_games: 0,
        }
    }

    /// Whether this is the same person as a player on another device.
    fn is_same_person(&self, other: &Self) -> bool {
        let is_told_apart =
            self.name.is_blank() && self.token != other.token && self.id != other.id;
        self.name.is_like(&other.name) && !is_told_apart
    }

    pub fn display_name(&self) -> &str {
        self.name.or(self.token.label())
    }

    pub fn has_played(&self) -> bool {
        self.skill.answers > 0
    }

    /// The level after each of the latest games, with that game's number.
    pub fn numbered_history(&self) -> impl Iterator<Item = (i64, u8)> {
        (i64::from(self.earlier_games) + 1..).zip(self.history.iter().copied())
    }

    pub(crate) fn record_level(&mut self) {
        self.history.push(self.skill.level());
        if self.history.len() > GAMES_KEPT {
            self.history.remove(0);
            self.earlier_games = self.earlier_games.saturating_add(1);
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

    /// The player as they are now, unless they have been removed.
    pub(crate) fn current(&self, player: &Player) -> Option<&Player> {
        self.0.iter().find(|each| each.id == player.id)
    }

    pub(crate) fn current_mut(&mut self, player: &Player) -> Option<&mut Player> {
        self.0.iter_mut().find(|each| each.id == player.id)
    }

    /// Adds another device's players. Those whose token is free go first, so that they keep it.
    pub(crate) fn merge<'a>(&mut self, other: &'a Self) -> Vec<(&'a Player, Joining)> {
        let (clashing, free): (Vec<_>, Vec<_>) =
            other.0.iter().partition(|player| self.get(player.token).is_some());
        free.into_iter().chain(clashing).map(|player| (player, self.join(player))).collect()
    }

    fn join(&mut self, player: &Player) -> Joining {
        if let Some(here) = self.0.iter_mut().find(|here| here.is_same_person(player)) {
            if (here.skill, &here.history) == (player.skill, &player.history) {
                return Joining::Same;
            } else if here.skill.answers > 0 || player.skill.answers == 0 {
                return Joining::Differs;
            }
            *here = Player {
                id: here.id,
                token: here.token,
                name: here.name.clone(),
                ..player.clone()
            };
            return Joining::Added;
        }
        let free = self.free_tokens();
        let own = free.iter().find(|&&token| token == player.token);
        let Some(&token) = own.or(free.first()) else { return Joining::NoToken };
        // A player who was renamed on one device comes as a second player.
        let id = self.current(player).map_or(player.id, |_| player_id(token, &player.name, "copy"));
        self.0.push(Player { id, token, ..player.clone() });
        Joining::Added
    }

    /// Keeps the sound players of a damaged list, and names the others.
    pub(crate) fn salvage(text: &str) -> Damage {
        let (mut roster, mut parts) = (Self::default(), Vec::new());
        for piece in split(text, '[', ']').pieces {
            match json::from_text(piece).and_then(|player| roster.added(player).ok()) {
                Some(larger) => roster = larger,
                None => parts.push(damaged_player(piece)),
            }
        }
        let can_be_left_out = !parts.is_empty();
        parts.extend(parts.is_empty().then(|| Message::fixed(settings::NAME)));
        Damage { sound: Some(json::to_value(roster).to_string()), parts, can_be_left_out }
    }

    pub fn free_tokens(&self) -> Vec<Token> {
        Token::all().filter(|&token| self.get(token).is_none()).collect()
    }

    pub fn added(&self, player: Player) -> Result<Self, RosterError> {
        self.check_new(&player)?;
        Ok(Self([&self.0[..], &[player]].concat()))
    }

    pub fn renamed(&self, token: Token, name: Name) -> Result<Self, RosterError> {
        self.check_name(token, &name)?;
        Ok(self.edited(token, |player| player.name = name))
    }

    fn check_new(&self, player: &Player) -> Result<(), RosterError> {
        if self.get(player.token).is_some() {
            return Err(RosterError::TokenTaken);
        }
        self.check_name(player.token, &player.name)
    }

    /// Any number of players can have a blank name.
    fn check_name(&self, token: Token, name: &Name) -> Result<(), RosterError> {
        let is_taken = |other: &Player| other.token != token && other.name.is_like(name);
        if !name.is_blank() && self.0.iter().any(is_taken) {
            return Err(RosterError::NameTaken(name.or("").into()));
        }
        Ok(())
    }

    /// The roster with one player moved up or down by `levels`.
    pub fn shifted(&self, token: Token, levels: i32) -> Self {
        self.edited(token, |player| player.skill = player.skill.shifted(levels))
    }

    pub fn restarted(&self, token: Token, start: Start) -> Self {
        self.edited(token, |player| player.skill = Skill::starting(start))
    }

    pub fn without(&self, token: Token) -> Self {
        Self(self.0.iter().filter(|player| player.token != token).cloned().collect())
    }

    fn edited(&self, token: Token, edit: impl FnOnce(&mut Player)) -> Self {
        let mut roster = self.clone();
        if let Some(player) = roster.0.iter_mut().find(|player| player.token == token) {
            edit(player);
        }
        roster
    }
}

fn damaged_player(text: &str) -> Message {
    let (name, token) = (text_member(text, "name"), text_member(text, "token"));
    let token = token.and_then(|word| Token::from_word(&word));
    Message::with(move || match name.as_deref().or(token.map(Token::label)) {
        Some(name) => phrase!("the player {name}", name),
        None => tr("a player").into(),
    })
}

impl fmt::Display for RosterError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::TokenTaken => f.write_str(tr("Another player has that shape.")),
            Self::NameTaken(name) => {
                f.write_str(&phrase!("There is a player called {name} already.", name))
            }
        }
    }
}

impl TryFrom<Vec<Player>> for Roster {
    type Error = RosterError;

    fn try_from(players: Vec<Player>) -> Result<Self, RosterError> {
        let mut roster = Self::default();
        for player in players {
            roster.check_new(&player)?;
            roster.0.push(player);
        }
        Ok(roster)
    }
}

#[derive(Serialize, Deserialize)]
struct SavedPlayer {
    /// Format 2 has none.
    id: Option<u32>,
    token: Token,
    name: Name,
    points: i32,
    answers: u8,
    history: Vec<u8>,
    #[serde(default)]
    earlier_games: u32,
}

impl From<Player> for SavedPlayer {
    fn from(player: Player) -> Self {
        let Player { id, token, name, skill: Skill { points, answers }, history, earlier_games } =
            player;
        Self { id: Some(id), token, name, points, answers, history, earlier_games }
    }
}

impl TryFrom<SavedPlayer> for Player {
    type Error = Invalid;

    fn try_from(saved: SavedPlayer) -> Result<Self, Invalid> {
        let SavedPlayer { id, token, name, points, answers, mut history, earlier_games } = saved;
        let id = id.unwrap_or_else(|| player_id(token, &name, ""));
        history.truncate(GAMES_KEPT);
        let skill = Skill { points, answers };
        let is_valid = skill.is_valid() && history.iter().all(|level| (1..=LEVELS).contains(level));
        is_valid.then_some(Self { id, token, name, skill, history, earlier_games }).ok_or(Invalid)
    }
}
