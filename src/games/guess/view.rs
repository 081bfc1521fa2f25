use super::{
    Game, Rules, Step,
    game::{Hunt, Phase},
    reasoning::{contradicted, is_found, is_repeat, steps},
};
use crate::input::Span;

/// All that the page may know. The secret has no field here until the game ends.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    pub rules: Rules,
    pub steps: Vec<Step>,
    /// The numbers still possible. Only conflicting answers leave none.
    pub remaining: Option<Span>,
    pub stage: Stage,
    /// A hint was taken, so the game sets no record.
    pub is_hinted: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// Someone is typing a secret.
    Choosing,
    Hunting {
        tries_left: usize,
        chosen: bool,
        hint: Option<i32>,
    },
    Won {
        secret: i32,
    },
    Lost {
        secret: i32,
    },
    /// The computer waits to hear about its guess.
    Asking {
        guess: i32,
    },
    /// The computer found the player's number.
    Found {
        number: i32,
    },
    /// The last answer left no number. `earlier` is the place of the answer that it contradicts,
    /// if that is not the range itself.
    Conflict {
        earlier: Option<usize>,
    },
}

impl Game {
    pub fn view(&self) -> View {
        let remaining = self.remaining();
        let middle = remaining.map(Span::middle);
        let found = is_found(&self.clues);
        let stage = match (self.phase, middle) {
            (Phase::Choosing, _) => Stage::Choosing,
            (Phase::Hunting(hunt), _) if found => Stage::Won { secret: hunt.secret },
            (Phase::Hunting(hunt), _) if self.is_over() => Stage::Lost { secret: hunt.secret },
            (Phase::Hunting(hunt), _) => Stage::Hunting {
                tries_left: self.tries_left(),
                chosen: hunt.chosen,
                hint: middle.filter(|_| hunt.hint_after == Some(self.clues.len())),
            },
            (Phase::Reversed, Some(number)) if found => Stage::Found { number },
            (Phase::Reversed, Some(guess)) => Stage::Asking { guess },
            (Phase::Reversed, None) => Stage::Conflict { earlier: contradicted(&self.clues) },
        };
        View {
            rules: self.rules,
            steps: steps(self.rules.range(), &self.clues),
            remaining,
            stage,
            is_hinted: matches!(self.phase, Phase::Hunting(Hunt { hint_after: Some(_), .. })),
        }
    }
}

impl View {
    /// Whether the latest guess had been made before.
    pub fn is_repeat(&self) -> bool {
        is_repeat(&self.steps)
    }
}
