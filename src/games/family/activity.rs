//! Connects the family game to the page.

use derive_more::Display;

use super::{Action, Ending, Game, Refusal, Roster, Stage, View, game::Pause, saved::Saved, words};
use crate::{
    activity::{
        Activity, Context, Progress, {self},
    },
    input::Message,
    json::{
        Value, {self},
    },
    link::Query,
    question,
    random::Seed,
    sound::{Sound, Tone},
    timer::Timer,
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
            Stage::Asking(_, asked) => {
                question::words::sound(asked, None, self.timer().map(|it| it.0))
            }
            Stage::Answered(_, asked, verdict) => {
                question::words::sound(asked, Some(verdict), None)
            }
            Stage::AtGoal => Sound::new(Tone::Win, words::ending(&view, &view.ending())),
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
        let play = self.play.as_ref().filter(|play| play.pause.is_none());
        let is_under_way = play.is_some_and(|play| !play.answers.is_empty() && !play.is_complete());
        Progress { is_under_way, has_entries: self.is_at_goal(), ..Progress::default() }
    }

    fn timer(&self) -> Option<(Timer, Action)> {
        let play = self.play.as_ref()?;
        Some((play.turn.flash_timer(self.deal + play.turn_index() as u64)?, Action::Cover))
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
    fn is_at_goal(&self) -> bool {
        self.play.as_ref().is_some_and(|play| play.pause == Some(Pause::AtGoal))
    }

    /// The roster after the move from `before` to this, if that changes it. An answer moves its
    /// player from the level that they have now, which another game may have changed since this one
    /// began. A game counts at its last answer, or when it is stopped at the goal.
    pub(crate) fn updated_roster(&self, before: &Self, roster: &Roster) -> Option<Roster> {
        let mut roster = roster.clone();
        let ended = match &self.play {
            Some(play) if play.turn.is_answered() && play.pause.is_none() => {
                if let Some(player) = roster.current_mut(&play.seats[play.seat()]) {
                    player.skill = play.after_last_answer(player.skill);
                }
                Some(play).filter(|play| play.is_complete())
            }
            None if before.is_at_goal() => before.play.as_ref(),
            _ => return None,
        };
        for seat in ended.iter().flat_map(|play| &play.seats) {
            if let Some(player) = roster.current_mut(seat) {
                player.record_level();
            }
        }
        Some(roster)
    }
}

impl activity::Setup for Setup {
    fn read(_: &Query) -> Result<Self, Message> {
        Ok(Self)
    }
}
