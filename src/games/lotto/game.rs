//! The state and the reducer.

use derive_more::From;

use super::{Deals, Draw, Edit, GameResult, Totals, ticket_to_play};
use crate::{
    games::Total,
    lottery::{Balls, Ticket, TicketError, super_lotto::PICKS},
};

/// A run of any length is shown in at most this many steps.
const RUN_STEPS: u64 = 25;

#[derive(Clone, Debug, PartialEq, Eq, From)]
pub enum Action {
    /// After a draw, it starts the next ticket.
    #[from]
    Edit(Edit),
    /// "Draw" and "Same numbers", with any numbers that were typed but not entered.
    Draw(String),
    /// Plays the same ticket until it wins any prize.
    DrawUntilWin,
    /// Shows the next ball, or the next tickets of a run.
    Advance,
    /// Shows the result at once.
    Finish,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Phase {
    Picking(Balls),
    /// The latest draw, and everything that was played with it at one press.
    Drawn(Ticket, Draw, GameResult),
}

/// How much of a result has been shown. It is not stored: the result is settled at the press.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Playback {
    /// This many balls have landed.
    Balls(usize),
    /// This many tickets of a run have lost, the last in this draw.
    Run(u64, Draw),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    /// The indexes of the next draw and the next quick pick.
    pub(super) deal: u64,
    pub(super) quick_picks: u64,
    pub(super) phase: Phase,
    pub(super) totals: Totals,
    /// With the totals from before the press.
    pub(super) playback: Option<(Playback, Totals)>,
}

impl Game {
    /// An empty ticket, whose draw will be the deal at index `deal`.
    pub fn new(deal: u64) -> Self {
        Self {
            deal,
            quick_picks: 0,
            phase: Phase::Picking(Balls::default()),
            totals: Totals::default(),
            playback: None,
        }
    }

    pub fn reduce(&self, action: &Action, deals: &impl Deals) -> Result<Self, TicketError> {
        let mut next = Self { playback: None, ..self.clone() };
        match action {
            Action::Edit(edit) => {
                let picks =
                    if let Phase::Picking(picks) = self.phase { picks } else { Balls::default() };
                next.phase = Phase::Picking(edit.apply(picks, &mut next.quick_picks, deals)?);
            }
            Action::Draw(typed) => next.play(ticket_to_play(self.picks(), typed)?, false, deals),
            Action::DrawUntilWin => next.play(Ticket::new(self.picks())?, true, deals),
            Action::Advance => {
                next.playback = self
                    .playback
                    .and_then(|(shown, totals)| Some((self.step_after(shown, deals)?, totals)));
            }
            Action::Finish => {}
        }
        Ok(next)
    }

    fn play(&mut self, ticket: Ticket, until_win: bool, deals: &impl Deals) {
        let (draw, result) = draws_from(self.deal, ticket, until_win, deals);
        let playback = match result.tickets() {
            1 => Playback::Balls(0),
            _ => Playback::Run(1, Draw::dealt(ticket, self.deal, deals)),
        };
        self.playback = Some((playback, self.totals));
        self.phase = Phase::Drawn(ticket, draw, result);
        self.deal += result.tickets();
        self.totals.add(&result);
    }

    /// `None` is the result itself.
    fn step_after(&self, shown: Playback, deals: &impl Deals) -> Option<Playback> {
        let Phase::Drawn(ticket, _, result) = self.phase else { return None };
        match shown {
            Playback::Balls(landed) => (landed + 1 < PICKS).then_some(Playback::Balls(landed + 1)),
            Playback::Run(lost, _) => {
                let lost = lost + result.tickets().div_ceil(RUN_STEPS);
                let deal = self.deal - result.tickets() + lost - 1;
                (lost < result.tickets())
                    .then(|| Playback::Run(lost, Draw::dealt(ticket, deal, deals)))
            }
        }
    }

    pub(super) fn picks(&self) -> Balls {
        match self.phase {
            Phase::Picking(picks) => picks,
            Phase::Drawn(ticket, ..) => ticket.balls(),
        }
    }

    pub(crate) fn result(&self) -> Option<GameResult> {
        if let Phase::Drawn(.., result) = self.phase { Some(result) } else { None }
    }
}

/// Plays the deal at index `first`, or every deal from there to the first that wins. One ticket in 75
/// wins, so a run of 2,000 comes once in 400 billion.
pub(super) fn draws_from(
    first: u64,
    ticket: Ticket,
    until_win: bool,
    deals: &impl Deals,
) -> (Draw, GameResult) {
    let mut draw = Draw::dealt(ticket, first, deals);
    let mut result = GameResult::from(draw);
    while until_win && draw.prize == 0 {
        draw = Draw::dealt(ticket, first + result.tickets(), deals);
        result = result.followed_by(draw);
    }
    (draw, result)
}
