//! What the page may show.

use super::{
    Accuracy, Attempt, Game, Mode, Round, Rules,
    game::{Guesses, Phase, Visibility},
};
use crate::{
    games::duel::{Score, Seat},
    input::Name,
    picture::{Look, NumberTalk, Picture},
    random::Seed,
};

/// Player 1's guess has no field here until the reveal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    pub rules: Rules,
    pub deal: u64,
    pub round: u64,
    pub score: Score,
    /// The last game's winner and final score.
    pub last_game: Option<(Seat, Score)>,
    /// The winners of this game and of the last, as they were named at the win.
    pub winner_name: Option<Name>,
    pub last_winner_name: Option<Name>,
    /// `None` while the field is covered.
    pub picture: Option<Picture>,
    /// How long this round's flash is, if it has one.
    pub flash_ms: Option<u16>,
    /// The field will be covered when the flash ends.
    pub flashing: bool,
    pub look: Look,
    /// The answer has been shown in this game, so it sets no record.
    pub helped: bool,
    /// The count, when the switch shows it early.
    pub shown_answer: Option<i32>,
    pub stage: Stage,
    pub can_be_made_harder: bool,
    pub can_stay_harder: bool,
    pub rounds: Vec<Round>,
    pub talk: NumberTalk,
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
    pub fn view(&self, seed: &Seed) -> View {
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
            winner_name: self.winner_name.clone(),
            last_winner_name: self.last_winner_name.clone(),
            picture: (self.visibility == Visibility::Showing).then(|| self.picture(seed)),
            flash_ms: self.flash,
            flashing: self.is_flashing(),
            look: self.look,
            helped: self.helped,
            shown_answer: self.answer_shown.then_some(self.count),
            stage,
            can_be_made_harder: self.can_be_made_harder(),
            can_stay_harder: self.can_stay_harder(),
            rounds: self.rounds.clone(),
            talk: self.talk.clone(),
        }
    }

    fn picture(&self, seed: &Seed) -> Picture {
        self.talk.regrouped(match self.phase {
            Phase::Revealed(_) => self.rules.grouped_picture(self.count),
            _ => self.rules.picture(self.count, seed, self.deal),
        })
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
    /// The players' names, with a won game's winner as they were named at the win.
    pub fn names(&self, players: &[Name; 2]) -> [Name; 2] {
        let mut names = players.clone();
        if let (Some(seat), Some(name)) =
            (self.score.winner(self.rules.target()), &self.winner_name)
        {
            names[seat as usize] = name.clone();
        }
        names
    }

    /// From a win until the first guess of the game after it.
    pub fn offers_other_games(&self) -> bool {
        let is_unguessed =
            self.round == 1 && matches!(self.stage, Stage::Waiting | Stage::Turn(Seat::One));
        self.score.winner(self.rules.target()).is_some() || self.last_game.is_some() && is_unguessed
    }

    /// The picture, while it shows as a flash that no presenter is holding up.
    pub fn flash(&self) -> Option<&Picture> {
        self.picture.as_ref().filter(|_| self.flashing && !self.talk.is_held)
    }
}
