//! Super Lotto as the shell drives it.

use std::fmt;

use super::{Action, Game, Saved, Totals, View, words};
use crate::{
    games::Dealt,
    i18n::msgid,
    input::{InputError, entries},
    lottery::{
        Balls, Ticket, TicketError,
        super_lotto::{PICKS, TIERS},
    },
    random::Seed,
    shell::{
        activity::{self, Activity, Context, Records},
        json::Storable,
        params::Params,
        query::Query,
        sound::{Sound, Tone},
    },
};

#[derive(Clone)]
pub struct Lotto(pub(crate) Game);

/// The rules are fixed, so a link carries only its seed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Setup;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Move {
    Act(Action),
    /// Enter in the box, with what is in it.
    Enter(String),
    /// "Draw", with whatever is in the box: numbers that were typed but not entered still count.
    DrawTyped(String),
}

/// The ticket that the player means. Typed numbers finish one that is begun, or else replace it.
pub fn meant_ticket(picks: Balls, typed: &str) -> Result<Ticket, TicketError> {
    match entries(typed).len() {
        0 => Ticket::new(picks),
        1..PICKS if picks.count() < PICKS => Ticket::completed(picks, typed),
        _ => Ticket::parse(typed),
    }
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
        let (game, view) = (&self.0, self.0.view());
        let with_typed = |text| meant_ticket(view.picks, text).map(|ticket| game.holding(ticket));
        Ok(Self(match action {
            // A tap on a ball after a draw starts the next ticket.
            Move::Act(toggle @ Action::Toggle(_)) if view.draw.is_some() => {
                game.reduce(&Action::Clear, seed)?.reduce(toggle, seed)?
            }
            Move::Act(action) => game.reduce(action, seed)?,
            Move::Enter(text) => with_typed(text)?,
            Move::DrawTyped(text) => with_typed(text)?.reduce(&Action::Draw, seed)?,
        }))
    }

    fn view(&self, _: Context) -> View {
        self.0.view()
    }

    fn announcement(&self, _: Context) -> String {
        words::announcement(&self.0.view())
    }

    /// A prize sounds like any other draw.
    fn sound(&self, _: Context) -> Sound {
        Sound::new(Tone::Step, self.0.view().draw.as_ref().map(words::matched).unwrap_or_default())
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
    fn read(_: &Query) -> Result<Self, InputError> {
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
        TIERS[matches].could_pay(1, prize).then_some(Self { matches, prize })
    }
}
