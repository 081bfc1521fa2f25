//! The family game as the shell drives it.

use std::fmt;

use super::{
    Action, Ending, ROSTER, Refusal, Stage, View,
    game::{Game, Step},
    saved::Saved,
    words,
};
use crate::{
    i18n::{Blank, msgid},
    input::InputError,
    random::Seed,
    shell::{
        activity::{self, Activity, Context, Timer},
        params::Params,
        query::Query,
        setting::{AnySetting, Change, TICKS},
        sound::{Sound, Tone},
    },
};

#[derive(Clone)]
pub struct Family(Game);

/// A link carries only its seed: names and levels stay on the device.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Setup;

impl Activity for Family {
    const NAME: &str = "family";
    const TITLE: &str = msgid!("Family game");
    const SETTINGS: &[&dyn AnySetting] = &[&ROSTER];

    type Setup = Setup;
    type Action = Action;
    type Refusal = Refusal;
    type View = View;
    type Saved = Saved;
    /// Each player's progress is kept with them.
    type Records = ();

    fn start(_: &Setup, _: &Seed) -> Self {
        Self(Game::new(0))
    }

    fn restarted(&self, _: &Setup, _: &Seed) -> Self {
        Self(self.0.in_lobby())
    }

    fn setup(&self) -> Setup {
        Setup
    }

    fn reduce(&self, &action: &Action, context: Context) -> Result<Self, Refusal> {
        self.0.reduce(action, &context.settings.get(&ROSTER), context.seed).map(Self)
    }

    fn view(&self, context: Context) -> View {
        self.0.view(&context.settings.get(&ROSTER), context.seed)
    }

    fn announcement(&self, context: Context) -> String {
        words::announcement(&self.view(context), context.settings.get(&TICKS))
    }

    fn sound(&self, context: Context) -> Sound {
        let view = self.view(context);
        match &view.stage {
            Stage::Lobby(_) => Sound::new(Tone::Step, String::new()),
            &Stage::Waiting(seat) => Sound::new(Tone::Step, words::turn(&view.scores[seat])),
            Stage::Asking(_, asked) if asked.pictures.is_empty() => Sound::default(),
            Stage::Asking(_, asked) => match words::count_so_far(asked) {
                Some(count) => Sound::new(Tone::Step, count.text()),
                None => {
                    let fields: Vec<_> =
                        asked.pictures.iter().map(|picture| picture.parts.clone()).collect();
                    let flash = self
                        .timer()
                        .map(|(timer, _)| Sound::of_flash(&fields, timer.milliseconds, timer.turn));
                    Sound {
                        speech: words::question(asked.kind).into(),
                        ..flash.unwrap_or_default()
                    }
                }
            },
            Stage::Answered(.., verdict) => Sound::new(
                if verdict.is_right() { Tone::Right } else { Tone::Gentle },
                words::verdict(verdict),
            ),
            Stage::Over(ending) => {
                let fell_short =
                    matches!(ending, Ending::Together { points, goal } if points < goal);
                Sound::new(
                    if fell_short { Tone::Gentle } else { Tone::Win },
                    words::ending(&view, ending),
                )
            }
        }
    }

    /// Each answer moves its player's level at once, so that leaving a game loses none.
    fn changes(&self, context: Context) -> Vec<Change> {
        let Some(play) = &self.0.play else { return Vec::new() };
        let (roster, answerer) = (context.settings.get(&ROSTER), &play.seats[play.seat()]);
        let roster = match play.step {
            Step::Answered => roster.edited(answerer.token, |player| player.skill = answerer.skill),
            Step::Over => play.seats.iter().fold(roster, |roster, seat| {
                roster.edited(seat.token, |player| player.note_game())
            }),
            _ => return Vec::new(),
        };
        vec![ROSTER.to(&roster)]
    }

    fn saved(&self) -> Saved {
        self.0.saved()
    }

    fn restore(_: &Setup, saved: &Saved, seed: &Seed) -> Option<Self> {
        Game::restore(saved, seed).map(Self)
    }

    fn is_under_way(&self) -> bool {
        self.0.play.as_ref().is_some_and(|play| !play.answers.is_empty() && play.step != Step::Over)
    }

    fn timer(&self) -> Option<(Timer, Action)> {
        let play = self.0.play.as_ref().filter(|play| play.is_flashing())?;
        let timer =
            Timer { milliseconds: play.question.flash_ms?, turn: self.0.deal + play.turn() as u64 };
        Some((timer, Action::Cover))
    }
}

impl activity::Setup for Setup {
    fn read(_: &Query) -> Result<Self, InputError> {
        Ok(Self)
    }

    fn write(&self, _: &mut Params) {}
}

impl fmt::Display for Setup {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&words::rules(false))
    }
}
