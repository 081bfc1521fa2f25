//! Connects the duel to the page.

use derive_more::Display;

use super::{Action, Game, Setup, Stage, View, game::Secrets, saved::Saved, words};
use crate::{
    games,
    games::{
        About, Context, Next, Progress, duel,
        duel::{Seat, Tally, Wins},
        guess,
        guess::Refusal,
    },
    i18n::msgid,
    input::Name,
    json,
    json::Value,
    random::Seed,
    sound::{Sound, Tone},
};

/// A refusal, with the players' names and the seat that it addresses.
#[derive(Display)]
#[display("{}", guess::words::refusal_to(duel::words::name(_1, *_2), *_0))]
pub struct NamedRefusal(Refusal, [Name; 2], Seat);

impl games::Game for Game {
    const ABOUT: &'static About = &About {
        path: "guess",
        spans_deals: true,
        ..About::for_pair("guess-duel", msgid!("Guess the number for two"))
    };

    type Setup = Setup;
    type Action = Action;
    type Error = NamedRefusal;
    type View = View;
    type Statistics = Wins;

    fn start(setup: &Setup, seed: &Seed) -> Self {
        Self::new(*setup, 0, seed)
    }

    fn restart(&self, setup: &Setup, seed: &Seed) -> Self {
        Self::new(*setup, self.start.deal + 1, seed)
    }

    fn setup(&self) -> Setup {
        self.setup()
    }

    fn reduce(&self, action: &Action, context: Context) -> Result<Next<Self>, NamedRefusal> {
        let named = |refusal| NamedRefusal(refusal, context.settings.players.clone(), self.turn());
        let state = self.reduce(action, context.seed).map_err(named)?;
        Ok(Next { request: Tally::after_move(self.winner(), state.winner()), state })
    }

    fn view(&self, _: Context) -> View {
        self.view()
    }

    fn announcement(&self, context: Context) -> String {
        context.with_tally(words::announcement(&self.view(), context.names), self.progress())
    }

    fn sound(&self, context: Context) -> Sound {
        let tone = match self.view().stage {
            _ if self.winner().is_some() => Tone::Win,
            Stage::Over { winner: Some(_), .. } => Tone::Right,
            Stage::Over { .. } => Tone::Gentle,
            _ => Tone::Step,
        };
        Sound::new(tone, self.announcement(context))
    }

    fn progress(&self) -> Progress {
        let (deal, winner, has_guesses) =
            (self.start.deal, self.winner(), !self.guesses.is_empty());
        let has_hidden = matches!(self.secrets, Secrets::Hiding(Some(_)) | Secrets::Chosen(_));
        Progress {
            is_under_way: winner.is_none() && (self.start.round > 1 || has_guesses || has_hidden),
            exposed_deal: (has_guesses && !has_hidden).then_some(deal),
            final_deal: winner.map(|_| deal),
            winner,
            ..Progress::default()
        }
    }

    fn save(&self) -> Value {
        json::to_value(Saved::of(self))
    }

    fn restore(setup: &Setup, saved: &Value, seed: &Seed) -> Option<Self> {
        json::read::<Saved>(saved)?.replay(*setup, seed)
    }

    fn outcome(&self, Context { settings, .. }: Context) -> Option<Name> {
        Some(Wins::name(&settings.players, self.winner()?))
    }
}
