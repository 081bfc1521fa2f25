//! Asterisks as the shell drives it.

pub(crate) use super::records::{PRACTICES_KEPT, note_practice};
use miniserde::{Deserialize, Serialize};

use super::{Action, Game, Mode, Refusal, Reveal, Saved, Seat, Stage, View, words};
use crate::{
    i18n::{msgid, sentences},
    input::Name,
    picture::{NumberTalk, Picture, TalkAction, words::spoken_flash},
    random::Seed,
    shell::{
        activity::{Activity, Context, Timer},
        json,
        setting::{AnySetting, Setting, TICKS},
        sound::{Sound, Tone},
    },
};

pub use super::{
    options::{check_names, check_rules},
    records::{Outcome, Records},
    rounds::{Round, Rounds},
    rules::QUICK_EYES,
    setup::Setup,
};

/// How long a finished game stays up before the next starts by itself.
const NEW_GAME_MS: u32 = 6_000;

pub const PLAYERS: Setting<[Name; 2]> =
    Setting { key: "asterisks:setting:players", default: Default::default };
/// Whether the players' guesses are masked as they type.
pub const MASKED: Setting<bool> = Setting { key: "asterisks:setting:masked", default: || true };

#[derive(Clone)]
pub struct Asterisks {
    game: Game,
    rounds: Rounds,
    /// For a whole class. It lasts for one round, and is not stored.
    talk: NumberTalk,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Move {
    Act(Action),
    Talk(TalkAction),
}

impl From<Action> for Move {
    fn from(action: Action) -> Self {
        Self::Act(action)
    }
}

impl From<Game> for Asterisks {
    fn from(game: Game) -> Self {
        Self { game, rounds: Rounds::default(), talk: NumberTalk::default() }
    }
}

#[derive(Serialize, Deserialize)]
pub struct SavedAsterisks {
    deal: i64,
    play: Saved,
    rounds: Vec<Vec<i64>>,
}

/// The game's view, with the field that it shows and the rounds behind it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    pub view: View,
    /// As the presenter has regrouped it, if they have.
    pub picture: Option<Picture>,
    pub rounds: Rounds,
    pub talk: NumberTalk,
}

impl Activity for Asterisks {
    const NAME: &str = "asterisks";
    const TITLE: &str = msgid!("Asterisks");
    const SETTINGS: &[&dyn AnySetting] = &[&PLAYERS, &MASKED];
    const SPANS_DEALS: bool = true;

    type Setup = Setup;
    type Action = Move;
    type Refusal = Refusal;
    type View = Board;
    type Saved = SavedAsterisks;
    type Records = Records;

    fn start(setup: &Setup, seed: &Seed) -> Self {
        setup.game(0, seed).into()
    }

    fn restarted(&self, setup: &Setup, seed: &Seed) -> Self {
        setup.game(self.game.deal + 1, seed).into()
    }

    fn setup(&self) -> Setup {
        Setup { rules: self.game.rules, answer_shown: self.game.answer_shown }
    }

    fn reduce(&self, action: &Move, Context { seed, .. }: Context) -> Result<Self, Refusal> {
        match action {
            Move::Act(action) => {
                let game = self.game.reduce(action, seed)?;
                let talk = match action {
                    Action::ShowAnswer(_) | Action::Reveal => self.talk.clone(),
                    _ => NumberTalk::default(),
                };
                Ok(Self { rounds: self.rounds.followed(&self.game, &game), game, talk })
            }
            &Move::Talk(action) if self.game.rules.mode == Mode::Class => {
                // Working on a field keeps it up.
                let talk = NumberTalk { is_held: true, ..self.talk.clone() }
                    .after(action, self.game.count as usize);
                let visibility = if talk.is_held { Action::Show } else { Action::Cover };
                let game =
                    self.game.reduce(&visibility, seed).unwrap_or_else(|_| self.game.clone());
                Ok(Self { game, talk, rounds: Rounds::default() })
            }
            Move::Talk(_) => Err(Refusal::NotNow),
        }
    }

    fn view(&self, context: Context) -> Board {
        let view = self.game.view();
        let picture = view.picture(context.seed).map(|dealt| self.talk.regrouped(dealt));
        Board { view, picture, rounds: self.rounds.clone(), talk: self.talk.clone() }
    }

    fn announcement(&self, context: Context) -> String {
        let view = self.game.view();
        let is_told = view.flashing && !self.talk.is_held && !context.settings.get(&TICKS);
        let flash = is_told.then(|| view.picture(context.seed)).flatten();
        let situation = words::announcement(&view, &context.settings.get(&PLAYERS));
        sentences(flash.iter().map(spoken_flash).chain([situation]).chain(self.talk.announcement()))
    }

    fn sound(&self, context: Context) -> Sound {
        let (view, names) = (self.game.view(), &context.settings.get(&PLAYERS));
        match (&view.stage, view.picture(context.seed), view.rules.flash()) {
            (_, Some(field), Some(flash)) if view.flashing && !self.talk.is_held => {
                Sound::of_flash(&[field.parts], flash.into(), view.deal)
            }
            // The end of a flash is silent, since its ticks may still be running.
            (&Stage::Turn(seat), field, _) if field.is_some() || seat == Seat::Two => {
                Sound::new(Tone::Step, words::prompt(view.rules.mode, names, seat))
            }
            (Stage::Revealed { count, reveal }, ..) => {
                let tone = match *reveal {
                    Reveal::Duel { game_winner: Some(_), .. } => Tone::Win,
                    Reveal::Duel { round_winner: Some(_), .. } => Tone::Right,
                    Reveal::Practice { guess } | Reveal::PracticeOver { guess, .. }
                        if guess == *count =>
                    {
                        Tone::Right
                    }
                    _ => Tone::Gentle,
                };
                Sound::new(tone, words::announcement(&view, names))
            }
            _ => Sound::default(),
        }
    }

    fn saved(&self) -> Self::Saved {
        SavedAsterisks {
            deal: self.game.deal as i64,
            play: self.game.saved(),
            rounds: self.rounds.saved(),
        }
    }

    fn restore(setup: &Setup, saved: &Self::Saved, seed: &Seed) -> Option<Self> {
        let deal = json::count(saved.deal)?;
        let game = Game::restore(setup.rules, deal, &saved.play, seed)?;
        Some(Self { rounds: Rounds::restore(&saved.rounds, &game, seed)?, ..game.into() })
    }

    fn is_under_way(&self) -> bool {
        self.game.is_under_way()
    }

    fn timer(&self) -> Option<(Timer, Move)> {
        let game = &self.game;
        let (milliseconds, action) = match game.rules.flash() {
            Some(flash) if game.is_flashing() && !self.talk.is_held => {
                (flash.into(), Action::Cover)
            }
            _ => (game.winner().map(|_| NEW_GAME_MS)?, Action::Next),
        };
        let turn = 2 * game.deal + u64::from(game.is_revealed());
        Some((Timer { milliseconds, turn }, action.into()))
    }

    fn exposed_deal(&self) -> Option<u64> {
        self.game.exposed_deal()
    }

    fn final_deal(&self) -> Option<u64> {
        self.game.final_deal()
    }

    fn outcome(&self, context: Context) -> Option<Outcome> {
        Outcome::of(&self.game, &context.settings.get(&PLAYERS))
    }
}
