use super::{
    Accuracy, Attempt, Game, Mode, Rules, Score, Seat,
    game::{Guesses, Phase, Visibility},
};
use crate::{picture::Picture, random::Seed};

/// All that the page may know. Player 1's guess has no field here until the reveal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    pub rules: Rules,
    pub deal: u64,
    pub round: u64,
    pub score: Score,
    /// The last game's winner and final score.
    pub last_game: Option<(Seat, Score)>,
    /// How many asterisks to draw, unless the field is covered.
    pub showing: Option<i32>,
    /// The field will be covered when the flash ends.
    pub flashing: bool,
    /// The count, when the switch shows it early.
    pub shown_answer: Option<i32>,
    pub stage: Stage,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Stage {
    /// A flash waits for "Ready".
    Waiting,
    Turn(Seat),
    /// A class thinks until the presenter reveals.
    Thinking,
    Revealed {
        count: i32,
        reveal: Reveal,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reveal {
    Duel { guesses: [i32; 2], round_winner: Option<Seat>, game_winner: Option<Seat> },
    Practice { guess: i32 },
    PracticeOver { guess: i32, attempts: Vec<Attempt>, accuracy: Accuracy },
    Class,
}

impl Game {
    pub fn view(&self) -> View {
        let stage = match self.phase {
            Phase::Open if self.visibility == Visibility::Waiting => Stage::Waiting,
            Phase::Open if self.rules.mode == Mode::Class => Stage::Thinking,
            Phase::Open => Stage::Turn(Seat::One),
            Phase::Second(_) => Stage::Turn(Seat::Two),
            Phase::Revealed(guesses) => {
                Stage::Revealed { count: self.count, reveal: self.revealed(guesses) }
            }
        };
        let with_winner = |score: Score| Some((score.winner(self.rules.target())?, score));
        View {
            rules: self.rules,
            deal: self.deal,
            round: self.round,
            score: self.score(),
            last_game: self.last_game.and_then(with_winner),
            showing: (self.visibility == Visibility::Showing).then_some(self.count),
            flashing: self.is_flashing(),
            shown_answer: self.answer_shown.then_some(self.count),
            stage,
        }
    }

    fn revealed(&self, guesses: Guesses) -> Reveal {
        match guesses {
            Guesses::Duel(guesses) => Reveal::Duel {
                guesses,
                round_winner: self.round_winner(),
                game_winner: self.winner(),
            },
            Guesses::Practice(guess) if self.is_over() => {
                let attempts = self.attempts();
                Reveal::PracticeOver { guess, accuracy: Accuracy::of(&attempts), attempts }
            }
            Guesses::Practice(guess) => Reveal::Practice { guess },
            Guesses::Class => Reveal::Class,
        }
    }
}

impl View {
    /// The asterisks to draw, if any: as dealt, or in groups once they are revealed.
    pub fn picture(&self, seed: &Seed) -> Option<Picture> {
        self.showing.map(|count| match self.stage {
            Stage::Revealed { .. } => self.rules.grouped_picture(count),
            _ => self.rules.picture(count, seed, self.deal),
        })
    }
}
