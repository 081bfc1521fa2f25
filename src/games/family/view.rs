//! All that the page may know. It has no one's level, and no answer until one is given.

use super::{
    Player, Roster, Token,
    game::Game,
    play::{GOAL, Pause},
};
use crate::{
    question::{QuestionView, Step, Verdict},
    random::Seed,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    pub together: bool,
    /// In the order of play.
    pub scores: Vec<Score>,
    pub stage: Stage,
    /// Who will go first, if the next game's first turn will begin at once.
    pub first: Option<Named>,
    /// In the lobby: the new player who is being asked where they start.
    pub newcomer: Option<Named>,
    /// While an answer shows: the seat whose turn is next, unless the game stops here.
    pub next_seat: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Named {
    pub token: Token,
    pub name: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Score {
    pub token: Token,
    pub name: String,
    /// Whether each answer so far was right.
    pub results: Vec<bool>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Stage {
    /// The players who are chosen for the next game.
    Lobby(Vec<Token>),
    /// The seat whose turn it is waits for "Ready".
    Waiting(usize),
    Asking(usize, QuestionView),
    Answered(usize, QuestionView, Verdict),
    /// Together, they have reached the goal with turns to spare.
    AtGoal,
    Over(Ending),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ending {
    /// The seats with the most points.
    Won(Vec<usize>),
    Together {
        points: usize,
        goal: usize,
    },
}

impl Score {
    pub fn points(&self) -> usize {
        self.results.iter().filter(|&&is_right| is_right).count()
    }
}

impl View {
    pub fn total(&self) -> usize {
        self.scores.iter().map(Score::points).sum()
    }

    /// The score that the players must reach together.
    pub fn goal(&self) -> usize {
        GOAL * self.scores.len()
    }

    pub fn ending(&self) -> Ending {
        if self.together {
            return Ending::Together { points: self.total(), goal: self.goal() };
        }
        let most = self.scores.iter().map(Score::points).max();
        Ending::Won(
            (0..self.scores.len())
                .filter(|&seat| Some(self.scores[seat].points()) == most)
                .collect(),
        )
    }
}

impl Game {
    pub(super) fn view(&self, roster: &Roster, seed: &Seed) -> View {
        let chosen = self.chosen.iter().copied().filter(|&token| roster.get(token).is_some());
        let named =
            |player: &Player| Named { token: player.token, name: player.display_name().into() };
        let mut view = View {
            together: self.together,
            scores: Vec::new(),
            first: self.first_of_returning(roster).map(named),
            newcomer: self.unasked.last().and_then(|&token| roster.get(token)).map(named),
            next_seat: self.next_seat(),
            stage: Stage::Lobby(chosen.collect()),
        };
        let Some(play) = &self.play else { return view };
        for (seat, player) in play.seats.iter().enumerate() {
            view.scores.push(Score {
                token: player.token,
                name: player.display_name().into(),
                results: play.results(seat),
            });
        }
        view.stage = match (play.pause, play.turn.step) {
            (Some(Pause::Over), _) => Stage::Over(view.ending()),
            (Some(Pause::AtGoal), _) => Stage::AtGoal,
            (None, Step::Waiting) => Stage::Waiting(play.seat()),
            (None, _) => match play.turn.view(seed) {
                (asked, Some(verdict)) => Stage::Answered(play.seat(), asked, verdict),
                (asked, None) => Stage::Asking(play.seat(), asked),
            },
        };
        view
    }
}
