//! Super Lotto as the shell drives it.

use std::fmt;

use super::{Action, Game, PICKS, Saved, TicketError, Totals, View, words};
use crate::{
    chance::Seed,
    games::Dealt,
    language::msgid,
    shell::{
        activity::{self, Activity, Context, Records},
        json::Storable,
        params::Params,
        query::Query,
    },
    typed::BadValue,
};

#[derive(Clone)]
pub struct Lotto(pub(crate) Game);

/// The rules are fixed, so a link carries only its seed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Setup;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Move {
    Act(Action),
    /// "Draw", with whatever is in the box: numbers that were typed but not entered are the ticket
    /// that the player means.
    DrawTyped(String),
}

/// What one ticket matched and won.
pub struct Outcome {
    matches: usize,
    prize: i64,
}

impl Activity for Lotto {
    const NAME: &str = "lotto";
    const TITLE: &str = msgid!("Super Lotto");

    type Setup = Setup;
    type Action = Move;
    type Refusal = TicketError;
    type View = View;
    type Saved = Dealt<Saved>;
    type Records = Totals;

    fn start(_: &Setup, _: &Seed) -> Self {
        Self(Game::new(0))
    }

    fn restarted(&self, _: &Setup, _: &Seed) -> Self {
        Self(self.0.restarted())
    }

    fn setup(&self) -> Setup {
        Setup
    }

    fn reduce(&self, action: &Move, Context { seed, .. }: Context) -> Result<Self, TicketError> {
        Ok(Self(match action {
            Move::Act(action) => self.0.reduce(action, seed)?,
            Move::DrawTyped(text) if text.trim().is_empty() => {
                self.0.reduce(&Action::Draw, seed)?
            }
            Move::DrawTyped(text) => {
                self.0.reduce(&Action::Type(text.clone()), seed)?.reduce(&Action::Draw, seed)?
            }
        }))
    }

    fn view(&self, _: Context) -> View {
        self.0.view()
    }

    fn announcement(&self, _: Context) -> String {
        words::announcement(&self.0.view())
    }

    fn saved(&self) -> Self::Saved {
        Dealt::new(self.0.deal, self.0.saved())
    }

    fn restore(_: &Setup, saved: &Self::Saved, seed: &Seed) -> Option<Self> {
        Game::restore(saved.deal()?, &saved.play, seed).map(Self)
    }

    fn is_under_way(&self) -> bool {
        self.0.is_under_way()
    }

    fn exposed_deal(&self) -> Option<u64> {
        self.0.drawn_deal()
    }

    fn final_deal(&self) -> Option<u64> {
        self.0.drawn_deal()
    }

    fn outcome(&self, _: Context) -> Option<Outcome> {
        self.0.view().draw.map(|draw| Outcome { matches: draw.matches, prize: draw.prize })
    }
}

impl activity::Setup for Setup {
    fn read(_: &Query) -> Result<Self, BadValue> {
        Ok(Self)
    }

    fn write(&self, _: &mut Params) {}
}

impl fmt::Display for Setup {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&words::rules())
    }
}

impl Records for Totals {
    type Outcome = Outcome;

    fn add(&mut self, Outcome { matches, prize }: Outcome) {
        self.count(matches, prize);
    }
}

impl Storable for Outcome {
    type Form = Vec<i64>;

    fn stored(&self) -> Vec<i64> {
        vec![self.matches as i64, self.prize]
    }

    fn restored(form: Vec<i64>) -> Option<Self> {
        let [matches, prize] = form[..] else { return None };
        let matches = usize::try_from(matches).ok().filter(|&matches| matches <= PICKS)?;
        super::TIERS[matches].could_pay(1, prize).then_some(Self { matches, prize })
    }
}
