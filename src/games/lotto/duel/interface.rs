//! Connects the duel to the page.

use derive_more::Display;

use super::{
    Action, Game, GameResult, Refusal, Stage, Statistics, View, game::Phase, saved::Saved, words,
};
use crate::{
    frame::Dialog,
    games,
    games::{About, Context, GameSetup, Next, Progress, duel::Tally, lotto::draw::BALL_MS},
    i18n::msgid,
    input::Message,
    json,
    json::Value,
    link::Query,
    lottery::super_lotto::PICKS,
    random::Seed,
    sound::{Sound, Tone},
    timer::Timer,
};

/// Tickets that differ in one number can take dozens of further balls, so the later ones hurry.
const UNHURRIED_BALLS: usize = PICKS + 4;

/// The rules are fixed, so a link carries only its seed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
#[display("{}", words::rules())]
pub struct Setup;

impl games::Game for Game {
    const ABOUT: &'static About = &About {
        path: "lotto",
        tools: &[Dialog::Help, Dialog::Share],
        ..About::for_pair("lotto-duel", msgid!("Super Lotto for two"))
    };

    type Setup = Setup;
    type Action = Action;
    type Error = Refusal;
    type View = View;
    type Statistics = Statistics;

    fn start(_: &Setup, _: &Seed) -> Self {
        Self::new(0)
    }

    fn restart(&self, _: &Setup, _: &Seed) -> Self {
        Self { quick_picks: self.quick_picks, ..Self::new(self.start.deal + 1) }
    }

    fn setup(&self) -> Setup {
        Setup
    }

    fn reduce(&self, action: &Action, context: Context) -> Result<Next<Self>, Refusal> {
        let state = self.reduce(action, context.seed)?;
        Ok(Next { request: Tally::after_move(self.winner(), state.winner()), state })
    }

    fn view(&self, context: Context) -> View {
        self.view(context.tally)
    }

    fn announcement(&self, context: Context) -> String {
        let said = words::announcement(&self.view(context.tally), context.names);
        context.with_tally(said, self.progress())
    }

    /// Winning a round or the game is heard. A prize is not.
    fn sound(&self, context: Context) -> Sound {
        let tone = match self.view(context.tally).stage {
            Stage::Picking(..) | Stage::Landing => return Sound::new(Tone::Step, String::new()),
            Stage::Drawn { .. } if self.winner().is_some() => Tone::Win,
            Stage::Drawn { winner: Some(_), .. } => Tone::Right,
            Stage::Drawn { .. } => Tone::Gentle,
        };
        Sound::new(tone, self.announcement(context))
    }

    /// Each draw has a result for the statistics.
    fn progress(&self) -> Progress {
        let (deal, winner) = (self.start.deal, self.winner());
        let drawn = self.round().map(|_| deal);
        let is_blank =
            matches!(self.phase, Phase::Picking { first: None, picks } if picks.count() == 0);
        Progress {
            is_under_way: winner.is_none() && (self.start.round > 1 || !is_blank),
            exposed_deal: drawn,
            final_deal: drawn,
            winner: winner.filter(|_| self.landed.is_none()),
            ..Progress::default()
        }
    }

    fn timer(&self) -> Option<(Timer, Action)> {
        let landed = self.landed?;
        let milliseconds = match landed {
            // There is a moment to take in that the players are level.
            PICKS => 3 * BALL_MS / 2,
            ..UNHURRIED_BALLS => BALL_MS,
            _ => BALL_MS / 5,
        };
        Some((Timer::new(milliseconds, landed as u64), Action::Advance))
    }

    fn interruption(&self) -> Option<Action> {
        self.landed.map(|_| Action::Finish)
    }

    fn save(&self) -> Value {
        json::to_value(Saved::of(self))
    }

    fn restore(_: &Setup, saved: &Value, seed: &Seed) -> Option<Self> {
        json::read::<Saved>(saved)?.replay(seed)
    }

    fn outcome(&self, Context { settings, .. }: Context) -> Option<GameResult> {
        self.result(&settings.players)
    }
}

impl GameSetup for Setup {
    fn read(_: &Query) -> Result<Self, Message> {
        Ok(Self)
    }
}
