//! Connects Guess the number to the page.

use derive_more::Display;

use super::{
    Action, Game, GameResult, Refusal, Setup, Stage, Statistics, Verdict, View,
    game::{Hunt, Phase},
    saved::Saved,
    words,
};
use crate::{
    frame::Confirmation,
    games,
    games::{About, Attempt, Context, Finished, Next, Progress},
    i18n::{msgid, sentences, tr},
    input::Name,
    json,
    json::Value,
    random::{Seed, hash},
    sound::{Sound, Tone},
};

/// A refusal, with the name of the player that it addresses.
#[derive(Display)]
#[display("{}", words::refusal(*_0, _1))]
pub struct NamedRefusal(Refusal, Name);

impl games::Game for Game {
    const ABOUT: &'static About = &About {
        challenge: Some(&words::CHALLENGE),
        ..About::new("guess", msgid!("Guess the number"))
    };

    type Setup = Setup;
    type Action = Action;
    type Error = NamedRefusal;
    type View = View;
    type Statistics = Statistics;

    fn start(setup: &Setup, seed: &Seed) -> Self {
        setup.game(0, seed)
    }

    fn restart(&self, setup: &Setup, seed: &Seed) -> Self {
        // A number that someone hid outlasts a change of rules, if it still fits them.
        let hidden = self.chosen_secret().filter(|&secret| {
            setup.rules != self.rules && !self.is_over() && setup.rules.can_hide(secret.into())
        });
        match hidden {
            Some(secret) => Self::with_secret(setup.rules, self.deal, secret),
            None => setup.game(self.deal + 1, seed),
        }
    }

    fn setup(&self) -> Setup {
        Setup { rules: self.rules, secret: self.chosen_secret() }
    }

    fn reduce(&self, action: &Action, context: Context) -> Result<Next<Self>, NamedRefusal> {
        let name = || context.settings.guesser.clone().unwrap_or_default();
        self.reduce(action, context.seed)
            .map(Next::from)
            .map_err(|refusal| NamedRefusal(refusal, name()))
    }

    fn confirmation(&self, action: &Action) -> Option<Confirmation> {
        (*action == Action::Choose && self.is_under_way()).then(About::discarding)
    }

    fn view(&self, _: Context) -> View {
        self.view()
    }

    fn announcement(&self, context: Context) -> String {
        let Some(name) = &context.settings.guesser else { return tr(words::GREETING).into() };
        let view = self.view();
        let remark = words::remark(&view).filter(|_| view.steps.is_empty() || self.is_over());
        sentences(remark.map(String::from).into_iter().chain([words::announcement(&view, name)]))
    }

    fn sound(&self, context: Context) -> Sound {
        let (view, name) = (self.view(), context.settings.guesser.clone().unwrap_or_default());
        let tone = match view.stage {
            Stage::Hunting { hint: Some(_), .. } => {
                return Sound::new(Tone::Step, words::detail(&view));
            }
            Stage::Won { .. } | Stage::Found { .. } => Tone::Win,
            Stage::Lost { .. } => Tone::Gentle,
            _ => Tone::Step,
        };
        Sound::new(tone, words::headline(&view, &name))
    }

    fn progress(&self) -> Progress {
        Progress {
            is_under_way: self.is_under_way(),
            exposed_deal: self.exposed_deal(),
            final_deal: self.is_over().then_some(self.deal),
            has_moves: !self.clues.is_empty(),
            is_past_first_deal: self.deal > 0,
            ..Progress::default()
        }
    }

    fn save(&self) -> Value {
        json::to_value(Saved::of(self))
    }

    fn restore(setup: &Setup, saved: &Value, seed: &Seed) -> Option<Self> {
        json::read::<Saved>(saved)?.replay(setup.rules, seed)
    }

    /// The link carries the number itself, on a seed that gives none of this one's later deals away.
    fn finished(&self, seed: &Seed) -> Option<Finished<Self>> {
        let Phase::Hunting(hunt) = self.phase else { return None };
        let marks = self.clues.iter().map(|clue| clue.verdict == Verdict::Right).collect();
        let (score, helped) = (self.won_in().unwrap_or(0) as u32, hunt.hint_after.is_some());
        let seed = match self.deal {
            0 if hunt.chosen => seed.clone(),
            deal => Seed::fresh(hash(&format!("{deal} {}", seed.as_str())) as u32),
        };
        self.is_over().then(|| Finished {
            attempt: Attempt { score, marks, helped },
            state: Self {
                deal: 0,
                phase: Phase::Hunting(Hunt { chosen: true, ..hunt }),
                ..self.clone()
            },
            seed,
        })
    }

    fn outcome(&self, _: Context) -> Option<GameResult> {
        self.result()
    }
}
