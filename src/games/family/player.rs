//! One of the family's players, and how two devices' copies of them become one.

use serde::{Deserialize, Serialize};

use super::{Skill, Start, Token};
use crate::{
    input::{Choice, Message, Name},
    json::Invalid,
    question::LEVELS,
    random::{Seed, hash},
};

const GAMES_KEPT: usize = 30;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "SavedPlayer", try_from = "SavedPlayer")]
pub struct Player {
    /// One for each device on which they were made. It tells them from another with the same token.
    ids: Vec<u32>,
    pub token: Token,
    pub name: Name,
    pub skill: Skill,
    /// Every answer that they have given.
    answered: u64,
    /// The time and the level after each of the latest games, oldest first. A game that has no time
    /// yet has 0, and one from before format 4 has its number.
    games: Vec<(u64, u8)>,
    /// How many games came before those.
    pub earlier_games: u32,
    /// When they were last renamed, and when their level last changed.
    named: u64,
    pub changed: u64,
}

fn player_id(token: Token, name: &Name, salt: &str) -> u32 {
    hash(&format!("{salt}&{}&{}", token.word(), name.or(""))) as u32
}

impl Player {
    pub fn new(token: Token, name: Name, start: Start, fresh: &Seed) -> Self {
        let (ids, skill) = (vec![player_id(token, &name, fresh.as_str())], Skill::starting(start));
        Self {
            ids,
            token,
            name,
            skill,
            answered: 0,
            games: Vec::new(),
            earlier_games: 0,
            named: 0,
            changed: 0,
        }
    }

    pub(super) fn is(&self, other: &Self) -> bool {
        self.ids.iter().any(|id| other.ids.contains(id))
    }

    pub fn display_name(&self) -> &str {
        self.name.or(self.token.label())
    }

    pub(crate) fn message(self) -> Message {
        Message::with(move || self.display_name().into())
    }

    pub fn has_played(&self) -> bool {
        self.skill.answers > 0
    }

    /// The level after each of the latest games, oldest first.
    pub fn history(&self) -> Vec<u8> {
        self.games.iter().map(|game| game.1).collect()
    }

    /// The same, with each game's number.
    pub fn numbered_history(&self) -> impl Iterator<Item = (i64, u8)> {
        (i64::from(self.earlier_games) + 1..).zip(self.history())
    }

    pub(super) fn record_answer(&mut self, skill: Skill) {
        (self.skill, self.answered) = (skill, self.answered + 1);
    }

    pub(super) fn record_level(&mut self) {
        self.games.push((0, self.skill.level()));
        self.drop_old_games();
    }

    fn drop_old_games(&mut self) {
        let dropped = self.games.drain(..self.games.len().saturating_sub(GAMES_KEPT)).count();
        self.earlier_games = self.earlier_games.saturating_add(dropped as u32);
    }

    /// Notes the time of whatever has changed since `before`. A clock that is behind cannot make a
    /// change look older than the one before it.
    pub(super) fn date(&mut self, before: Option<&Self>, now: u64) {
        let last_game = self.games.iter().map(|game| game.0).max().unwrap_or(0);
        let now = now.max(1 + self.named.max(self.changed).max(last_game));
        if before.is_some_and(|before| before.name != self.name) {
            self.named = now;
        }
        if before
            .is_none_or(|before| (before.skill, before.answered) != (self.skill, self.answered))
        {
            self.changed = now;
        }
        self.games.iter_mut().filter(|game| game.0 == 0).for_each(|game| game.0 = now);
    }

    /// Takes the later name, both histories, and the level of the one with more answers.
    pub(super) fn absorb(&mut self, other: &Self) {
        self.ids.extend(other.ids.iter().filter(|id| !self.ids.contains(id)).collect::<Vec<_>>());
        if (other.named, &other.name) > (self.named, &self.name) {
            (self.name, self.named) = (other.name.clone(), other.named);
        }
        if (other.answered, other.changed) > (self.answered, self.changed) {
            (self.skill, self.answered, self.changed) =
                (other.skill, other.answered, other.changed);
        }
        // A game that is older than all those of a full history may be among its earlier ones.
        let oldest =
            |player: &Self| player.games.first().copied().filter(|_| player.earlier_games > 0);
        let oldest = oldest(self).max(oldest(other));
        let before = |player: &Self| {
            player.earlier_games
                + player.games.iter().filter(|&&game| Some(game) < oldest).count() as u32
        };
        self.earlier_games = before(self).max(before(other));
        self.games.extend(&other.games);
        self.games.retain(|&game| Some(game) >= oldest);
        self.games.sort_unstable();
        self.games.dedup();
        self.drop_old_games();
    }

    /// Whether a person could tell the two apart.
    pub(super) fn looks_like(&self, other: &Self) -> bool {
        (&self.name, self.skill, &self.games) == (&other.name, other.skill, &other.games)
    }
}

/// Format 2 has no `id`, and format 3 none of the fields after `earlier_games`.
#[derive(Serialize, Deserialize)]
struct SavedPlayer {
    id: Option<u32>,
    token: Token,
    name: Name,
    points: i32,
    answers: u8,
    history: Vec<u8>,
    #[serde(default)]
    earlier_games: u32,
    #[serde(default)]
    other_ids: Vec<u32>,
    answered: Option<u64>,
    /// Of the games in `history`.
    #[serde(default)]
    times: Vec<u64>,
    #[serde(default)]
    named: u64,
    #[serde(default)]
    changed: u64,
}

impl From<Player> for SavedPlayer {
    fn from(player: Player) -> Self {
        let Player { mut ids, token, name, skill, answered, games, earlier_games, named, changed } =
            player;
        let (Skill { points, answers }, (times, history)) = (skill, games.into_iter().unzip());
        let (id, other_ids, answered) = (Some(ids.remove(0)), ids, Some(answered));
        Self {
            id,
            token,
            name,
            points,
            answers,
            history,
            earlier_games,
            other_ids,
            answered,
            times,
            named,
            changed,
        }
    }
}

impl TryFrom<SavedPlayer> for Player {
    type Error = Invalid;

    fn try_from(saved: SavedPlayer) -> Result<Self, Invalid> {
        let SavedPlayer {
            token,
            name,
            points,
            answers,
            history,
            earlier_games,
            named,
            changed,
            ..
        } = saved;
        let ids = [vec![saved.id.unwrap_or_else(|| player_id(token, &name, ""))], saved.other_ids]
            .concat();
        let times = saved.times.into_iter().chain(u64::from(earlier_games) + 1..);
        let games: Vec<_> = times.zip(history).take(GAMES_KEPT).collect();
        let played = u64::from(earlier_games) + games.len() as u64;
        let answered =
            saved.answered.unwrap_or(u64::from(answers).max(played * super::TURNS as u64));
        let skill = Skill { points, answers };
        let is_valid = skill.is_valid() && games.iter().all(|game| (1..=LEVELS).contains(&game.1));
        is_valid
            .then_some(Self {
                ids,
                token,
                name,
                skill,
                answered,
                games,
                earlier_games,
                named,
                changed,
            })
            .ok_or(Invalid)
    }
}
