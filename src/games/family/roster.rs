//! The family game's players. Each has a token of their own.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Player, Skill, Start, Token};
use crate::{
    contents::Merged,
    frame::settings,
    i18n::{phrase, tr},
    input::{Choice, Message, Name},
    json,
    json::split,
    storage::{Damage, text_member},
    version::Arrival,
};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Vec<Player>")]
pub struct Roster(Vec<Player>);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RosterError {
    TokenTaken,
    NameTaken(String),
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
        self.0.iter().find(|each| each.is(player))
    }

    pub(crate) fn current_mut(&mut self, player: &Player) -> Option<&mut Player> {
        self.0.iter_mut().find(|each| each.is(player))
    }

    /// Notes the time of whatever has changed since `before`.
    pub(crate) fn dated(mut self, before: &Self, now: u64) -> Self {
        self.0.iter_mut().for_each(|player| player.date(before.current(player), now));
        self
    }

    /// With another device's players. Two are one person if they have an id in common, or else, once
    /// every new name is known, if they have the same name. Each keeps the token that they have here.
    pub(crate) fn merged(&self, other: &Self, report: &mut Merged) -> Self {
        let is_namesake = |ours: &Player, theirs: &Player| {
            // A blank name stands for the token, unless the other device knows both players.
            ours.name.is_like(&theirs.name)
                && (!ours.name.is_blank()
                    || ours.token == theirs.token && other.current(ours).is_none())
        };
        let everyone = united(united([&self.0[..], &other.0].concat(), &Player::is), &is_namesake);
        let (mut merged, mut without_token) = (Self::default(), Vec::new());
        for player in everyone {
            if merged.get(player.token).is_none() {
                merged.0.push(player)
            } else {
                without_token.push(player)
            }
        }
        for mut player in without_token {
            match merged.free_tokens().first() {
                Some(&token) => {
                    player.token = token;
                    merged.0.push(player);
                }
                None => report.left_out.push(player.display_name().into()),
            }
        }
        for player in &merged.0 {
            let arrival = match self.current(player) {
                Some(ours) if ours.looks_like(player) => Arrival::Known,
                Some(_) => Arrival::Updated,
                None => Arrival::Added,
            };
            report.things.push((arrival, player.clone().message()));
        }
        merged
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
        self.check_shown_name(token, &name)?;
        Ok(self.edited(token, |player| player.name = name))
    }

    pub fn check_newcomer(&self, token: Token, name: &Name) -> Result<(), RosterError> {
        self.get(token)
            .map_or_else(|| self.check_shown_name(token, name), |_| Err(RosterError::TokenTaken))
    }

    /// A player with no name is called after their shape, so that name is taken too.
    fn check_shown_name(&self, token: Token, name: &Name) -> Result<(), RosterError> {
        let shown =
            |name: &Name, token: Token| Name::new(name.or(token.label())).unwrap_or_default();
        let wanted = shown(name, token);
        let is_taken = |other: &Player| {
            other.token != token && shown(&other.name, other.token).is_like(&wanted)
        };
        if self.0.iter().any(is_taken) {
            Err(RosterError::NameTaken(wanted.or("").into()))
        } else {
            Ok(())
        }
    }

    /// No name, or one such as "Star 2" if someone else is called after this shape.
    pub(super) fn unused_name(&self, token: Token) -> Name {
        let numbered =
            (2..).filter_map(|number| Name::new(&format!("{} {number}", token.label())).ok());
        let mut names = [Name::default()].into_iter().chain(numbered);
        names.find(|name| self.check_shown_name(token, name).is_ok()).unwrap_or_default()
    }

    /// It allows more than a form does, since what a shape is called depends on the language.
    fn check_new(&self, player: &Player) -> Result<(), RosterError> {
        if self.get(player.token).is_some() {
            return Err(RosterError::TokenTaken);
        }
        let name = &player.name;
        if !name.is_blank() && self.0.iter().any(|other| other.name.is_like(name)) {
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

/// Makes one player of each group that `are_one` connects, at the place of its first.
fn united(mut players: Vec<Player>, are_one: &dyn Fn(&Player, &Player) -> bool) -> Vec<Player> {
    let mut place = 0;
    while place < players.len() {
        match (place + 1..players.len()).find(|&later| are_one(&players[place], &players[later])) {
            Some(later) => {
                let other = players.remove(later);
                players[place].absorb(&other);
            }
            None => place += 1,
        }
    }
    players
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
