//! Connects Face-off to the page.

use derive_more::Display;

use super::{
    Action, Game, Stage, View,
    game::{NotNow, Phase},
    saved::Saved,
    words,
};
use crate::{
    frame::Dialog,
    games,
    games::{
        About, Context, GameSetup, Next, Progress, duel,
        duel::{Tally, Wins},
    },
    i18n::msgid,
    input::{Message, Name},
    json,
    json::Value,
    link::Query,
    random::Seed,
    sound::{Sound, Tone},
    timer::Timer,
};

/// The rules are fixed, so a link carries only its seed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
#[display("{}", words::rules())]
pub struct Setup;

impl games::Game for Game {
    const ABOUT: &'static About = &About {
        tools: &[Dialog::Help, Dialog::Share],
        spans_deals: true,
        // Translators: the name of a game in which two players race to answer first.
        ..About::for_pair("face-off", msgid!("Face-off"))
    };

    type Setup = Setup;
    type Action = Action;
    type Error = NotNow;
    type View = View;
    type Statistics = Wins;

    fn start(_: &Setup, _: &Seed) -> Self {
        Self::new(0)
    }

    fn restart(&self, _: &Setup, _: &Seed) -> Self {
        Self::new(self.deal)
    }

    fn setup(&self) -> Setup {
        Setup
    }

    fn reduce(&self, &action: &Action, context: Context) -> Result<Next<Self>, NotNow> {
        let state = self.reduce(action, context.seed)?;
        Ok(Next { request: Tally::after_move(self.winner(), state.winner()), state })
    }

    fn view(&self, context: Context) -> View {
        self.view(context.seed)
    }

    fn announcement(&self, context: Context) -> String {
        context.with_tally(
            words::announcement(&self.view(context.seed), context.names),
            self.progress(),
        )
    }

    /// A round's words are short, since the next question is about to come.
    fn sound(&self, context: Context) -> Sound {
        match self.view(context.seed).stage {
            Stage::Answered { given, scorer, .. } => {
                let tone = if scorer == given.seat { Tone::Right } else { Tone::Gentle };
                Sound::new(tone, duel::words::round_result(context.names, Some(scorer)))
            }
            Stage::Won { .. } => Sound::new(Tone::Win, self.announcement(context)),
            _ => Sound::default(),
        }
    }

    fn progress(&self) -> Progress {
        Progress {
            is_under_way: !matches!(self.phase, Phase::Unstarted | Phase::Won),
            exposed_deal: matches!(self.phase, Phase::Answered(_)).then_some(self.deal),
            final_deal: self.winner().map(|_| self.deal),
            winner: self.winner(),
            ..Progress::default()
        }
    }

    fn timer(&self) -> Option<(Timer, Action)> {
        Some((self.wait()?, Action::Advance))
    }

    fn interruption(&self) -> Option<Action> {
        self.wait().map(|_| Action::Pause)
    }

    fn save(&self) -> Value {
        json::to_value(Saved::of(self))
    }

    fn restore(_: &Setup, saved: &Value, seed: &Seed) -> Option<Self> {
        json::read::<Saved>(saved)?.replay(seed)
    }

    fn outcome(&self, context: Context) -> Option<Name> {
        Some(Wins::name(context.names, self.winner()?))
    }
}

impl GameSetup for Setup {
    fn read(_: &Query) -> Result<Self, Message> {
        Ok(Self)
    }
}
