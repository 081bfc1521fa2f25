//! Connects Climb to the page.

use derive_more::Display;

use super::{Action, Game, Stage, Statistics, View, game::NotNow, saved::Saved, words};
use crate::{
    frame::Dialog,
    games,
    games::{About, Attempt, Context, Finished, GameSetup, Next, Progress},
    i18n::{msgid, tr},
    input::Message,
    json,
    json::Value,
    link::Query,
    question,
    random::Seed,
    sound::{Sound, Tone},
    timer::Timer,
};

/// How long a right answer shows before the next question.
const RIGHT_ANSWER_MS: u32 = 800;

/// A link carries only its seed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
#[display("{}", tr(words::RULES))]
pub struct Setup;

impl games::Game for Game {
    const ABOUT: &'static About = &About {
        tools: &[Dialog::Share],
        reads_record: true,
        challenge: Some(&words::CHALLENGE),
        // Translators: the name of a game, a noun: each right answer is a step up.
        ..About::new("climb", msgid!("Climb"))
    };

    type Setup = Setup;
    type Action = Action;
    type Error = NotNow;
    type View = View;
    type Statistics = Statistics;

    fn start(_: &Setup, _: &Seed) -> Self {
        Self::default()
    }

    fn setup(&self) -> Setup {
        Setup
    }

    fn reduce(&self, &action: &Action, context: Context) -> Result<Next<Self>, NotNow> {
        self.reduce(action, context.record, context.seed)
    }

    fn view(&self, context: Context) -> View {
        self.view(context.record, context.seed)
    }

    fn announcement(&self, context: Context) -> String {
        words::announcement(&self.view(context.record, context.seed), context.hears_ticks)
    }

    fn sound(&self, context: Context) -> Sound {
        let view = self.view(context.record, context.seed);
        match &view.stage {
            Stage::Unstarted => Sound::default(),
            Stage::Asking(asked) => {
                question::words::sound(asked, None, self.timer().map(|it| it.0))
            }
            // The next question would cut any words off.
            Stage::Answered(_, verdict) if verdict.is_right() => {
                Sound::new(Tone::Right, String::new())
            }
            Stage::Answered(asked, verdict) => question::words::sound(asked, Some(verdict), None),
            Stage::Over(_) => {
                let tone = if view.is_new_best() { Tone::Win } else { Tone::Step };
                Sound::new(tone, words::result(view.height))
            }
        }
    }

    fn progress(&self) -> Progress {
        Progress {
            is_under_way: self.climb.is_some() && self.result().is_none(),
            exposed_deal: self.climb.as_ref().map(|_| 0),
            final_deal: self.result().map(|_| 0),
            has_moves: self.climb.is_some(),
            ..Progress::default()
        }
    }

    fn timer(&self) -> Option<(Timer, Action)> {
        let climb = self.climb.as_ref()?;
        let number = climb.picks.len() as u64;
        match climb.goes_on_by_itself() {
            true => Some((Timer::new(RIGHT_ANSWER_MS, number), Action::Next)),
            false => Some((climb.turn.flash_timer(number)?, Action::Cover)),
        }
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

    fn finished(&self, seed: &Seed) -> Option<Finished<Self>> {
        let climb = self.climb.as_ref()?;
        let (marks, helped) = (climb.marks.clone(), climb.record.is_replay);
        let attempt = Attempt { score: self.result()?, marks, helped };
        Some(Finished { attempt, state: self.clone(), seed: seed.clone() })
    }

    fn outcome(&self, _: Context) -> Option<u32> {
        self.result()
    }
}

impl GameSetup for Setup {
    fn read(_: &Query) -> Result<Self, Message> {
        Ok(Self)
    }

    fn highest_score(&self) -> Option<u32> {
        Some(9_999)
    }
}
