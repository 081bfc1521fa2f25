//! Connects the family game to the page.

use derive_more::Display;

use super::{Action, Ending, Game, Refusal, Stage, View, saved::Saved, words};
use crate::{
    frame::Confirmation,
    games,
    games::{About, Context, GameSetup, Next, Progress, Request, Setting},
    i18n::{msgid, sentences},
    input::Message,
    json,
    json::Value,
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

impl games::Game for Game {
    const ABOUT: &'static About =
        &About { holds_names: true, ..About::new("family", msgid!("Family game")) };

    type Setup = Setup;
    type Action = Action;
    type Error = Refusal;
    type View = View;
    // The players keep their own history.
    type Statistics = ();

    fn start(_: &Setup, _: &Seed) -> Self {
        Self::new(0)
    }

    fn restart(&self, _: &Setup, _: &Seed) -> Self {
        self.in_lobby()
    }

    fn setup(&self) -> Setup {
        Setup
    }

    fn reduce(&self, action: &Action, context: Context) -> Result<Next<Self>, Refusal> {
        let state = self.reduce(action, &context.settings.roster, context.seed)?;
        let roster = state.updated_roster(self, action, context);
        Ok(Next { state, request: roster.map(|roster| Request::Change(Setting::Roster(roster))) })
    }

    fn confirmation(&self, action: &Action) -> Option<Confirmation> {
        match action {
            Action::ToLobby if self.progress().is_under_way => Some(About::discarding()),
            Action::Remove(_) => Some(Confirmation::new(
                msgid!("Remove this player?"),
                msgid!("Their level and progress will be gone for good."),
                msgid!("Remove"),
            )),
            _ => None,
        }
    }

    fn view(&self, context: Context) -> View {
        self.view(&context.settings.roster, context.seed)
    }

    fn announcement(&self, context: Context) -> String {
        words::announcement(&games::Game::view(self, context), context.hears_ticks)
    }

    fn sound(&self, context: Context) -> Sound {
        let view = games::Game::view(self, context);
        match &view.stage {
            Stage::Lobby(..) => Sound::new(Tone::Step, String::new()),
            &Stage::Waiting(seat) => Sound::new(Tone::Step, words::turn(&view.scores[seat])),
            Stage::Asking(_, asked) => {
                question::words::sound(asked, None, self.timer().map(|it| it.0))
            }
            Stage::Answered(_, asked, verdict) => {
                let sound = question::words::sound(asked, Some(verdict), None);
                let turn = view.next_seat.map(|seat| words::turn(&view.scores[seat]));
                Sound { speech: sentences([sound.speech].into_iter().chain(turn)), ..sound }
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

impl GameSetup for Setup {
    fn read(_: &Query) -> Result<Self, Message> {
        Ok(Self)
    }
}
