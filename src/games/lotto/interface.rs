//! Connects Super Lotto to the page.

use derive_more::Display;

use super::{
    Action, Game, GameResult, Stage, Totals, View, draw::BALL_MS, game::Playback, saved::Saved,
    words,
};
use crate::{
    frame::{Confirmation, Dialog},
    games,
    games::{About, Context, GameSetup, Next, Progress},
    i18n::msgid,
    input::Message,
    json,
    json::Value,
    link::Query,
    lottery::TicketError,
    random::Seed,
    sound::{Sound, Tone},
    timer::Timer,
};

/// Between two steps of "Draw until I win".
const RUN_STEP_MS: u32 = 120;

/// The rules are fixed, so a link carries only its seed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
#[display("{}", words::rules())]
pub struct Setup;

impl games::Game for Game {
    const ABOUT: &'static About = &About {
        tools: &[Dialog::Help, Dialog::Share],
        on_restart: || {
            Confirmation::new(
                msgid!("Start again?"),
                msgid!("The totals will go back to nothing."),
                msgid!("Start again"),
            )
        },
        ..About::new("lotto", msgid!("Super Lotto"))
    };

    type Setup = Setup;
    type Action = Action;
    type Error = TicketError;
    type View = View;
    type Statistics = Totals;

    fn start(_: &Setup, _: &Seed) -> Self {
        Self::new(0)
    }

    fn restart(&self, _: &Setup, _: &Seed) -> Self {
        Self { quick_picks: self.quick_picks, ..Self::new(self.deal) }
    }

    fn setup(&self) -> Setup {
        Setup
    }

    fn reduce(&self, action: &Action, context: Context) -> Result<Next<Self>, TicketError> {
        self.reduce(action, context.seed).map(Next::from)
    }

    fn view(&self, _: Context) -> View {
        self.view()
    }

    fn announcement(&self, _: Context) -> String {
        words::announcement(&self.view())
    }

    /// A prize sounds like any other draw, since a lotto win is never celebrated.
    fn sound(&self, _: Context) -> Sound {
        match self.view().stage {
            Stage::Running(_) => Sound::default(),
            Stage::Drawn(draw, _) => Sound::new(Tone::Step, words::matched(&draw)),
            Stage::Picking | Stage::Landing => Sound::new(Tone::Step, String::new()),
        }
    }

    /// Each draw is a whole game.
    fn progress(&self) -> Progress {
        let drawn = self.result().map(|_| self.deal - 1);
        Progress {
            is_under_way: self.totals.tickets() > 0,
            has_entries: self.picks().count() > 0,
            exposed_deal: drawn,
            final_deal: drawn,
            ..Progress::default()
        }
    }

    fn timer(&self) -> Option<(Timer, Action)> {
        let timer = match self.playback?.0 {
            Playback::Balls(landed) => Timer::new(BALL_MS, landed as u64),
            Playback::Run(lost, _) => Timer::new(RUN_STEP_MS, lost),
        };
        Some((timer, Action::Advance))
    }

    fn interruption(&self) -> Option<Action> {
        self.playback.map(|_| Action::Finish)
    }

    fn save(&self) -> Value {
        json::to_value(Saved::of(self))
    }

    fn restore(_: &Setup, saved: &Value, seed: &Seed) -> Option<Self> {
        json::read::<Saved>(saved)?.replay(seed)
    }

    fn outcome(&self, _: Context) -> Option<GameResult> {
        self.result()
    }
}

impl GameSetup for Setup {
    fn read(_: &Query) -> Result<Self, Message> {
        Ok(Self)
    }
}
