//! Connects the family game to the page.

use derive_more::Display;

use super::{Action, Ending, Game, Refusal, Stage, View, game::Step, saved::Saved, words};
use crate::{
    activity::{self, Activity, Context, Progress, Query, Sound, Timer, Tone},
    i18n::Blank,
    input::InputError,
    json::{self, Value},
    random::Seed,
    settings::Roster,
};

/// A link carries only its seed: names and levels stay on the device.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
#[display("{}", words::rules(false))]
pub struct Setup;

impl Activity for Game {
    type Setup = Setup;
    type Action = Action;
    type Error = Refusal;
    type View = View;

    fn start(_: &Setup, _: &Seed) -> Self {
        Self::new(0)
    }

    fn restart(&self, _: &Setup, _: &Seed) -> Self {
        self.in_lobby()
    }

    fn setup(&self) -> Setup {
        Setup
    }

    fn reduce(&self, &action: &Action, context: Context) -> Result<Self, Refusal> {
        self.reduce(action, &context.settings.roster, context.seed)
    }

    fn view(&self, context: Context) -> View {
        self.view(&context.settings.roster, context.seed)
    }

    fn announcement(&self, context: Context) -> String {
        words::announcement(&Activity::view(self, context), context.settings.hears_ticks())
    }

    fn sound(&self, context: Context) -> Sound {
        let view = Activity::view(self, context);
        match &view.stage {
            Stage::Lobby(_) => Sound::new(Tone::Step, String::new()),
            &Stage::Waiting(seat) => Sound::new(Tone::Step, words::turn(&view.scores[seat])),
            Stage::Asking(_, asked) if asked.pictures.is_empty() => Sound::default(),
            Stage::Asking(_, asked) => match words::count_so_far(asked) {
                Some(count) => Sound::new(Tone::Step, count.text()),
                None => {
                    let fields: Vec<_> = asked.pictures.iter().collect();
                    let flash = self.timer().map(|(timer, _)| Sound::of_flash(&fields, timer));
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

    fn progress(&self) -> Progress {
        let play = self.play.as_ref();
        let is_under_way = play.is_some_and(|play| !play.answers.is_empty() && !play.is_complete());
        Progress { deal: self.deal, is_under_way, ..Progress::default() }
    }

    fn timer(&self) -> Option<(Timer, Action)> {
        let play = self.play.as_ref().filter(|play| play.is_flashing())?;
        let timer = Timer::of_flash(play.question.flash_ms?, self.deal + play.turn() as u64);
        Some((timer, Action::Cover))
    }

    fn interruption(&self) -> Option<Action> {
        self.timer().map(|_| Action::Interrupt)
    }

    fn save(&self) -> Value {
        json::to_value(Saved::of(self))
    }

    fn restore(_: &Setup, saved: &Value, seed: &Seed) -> Option<Self> {
        json::read::<Saved>(saved)?.replay(seed)
    }
}

impl Game {
    /// The roster after the last move, if that was an answer. It moves its player from the level
    /// that they have now, which another game may have changed since this one began.
    pub(crate) fn updated_roster(&self, roster: &Roster) -> Option<Roster> {
        let play = self.play.as_ref().filter(|play| play.step == Step::Answered)?;
        let &(_, is_right) = play.answers.last()?;
        let mut roster = roster.clone();
        if let Some(player) = roster.current_mut(&play.seats[play.seat()]) {
            player.skill = player.skill.after(is_right);
        }
        for seat in play.seats.iter().filter(|_| play.is_complete()) {
            if let Some(player) = roster.current_mut(seat) {
                player.record_level();
            }
        }
        Some(roster)
    }
}

impl activity::Setup for Setup {
    fn read(_: &Query) -> Result<Self, InputError> {
        Ok(Self)
    }
}
