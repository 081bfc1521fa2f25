//! Filling a ticket: by the picker, by typing, or by a quick pick.

use super::Deals;
use crate::{
    input::{entries, tidied_list},
    lottery::{Balls, Ticket, TicketError, super_lotto::PICKS},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Edit {
    /// Pick a ball, or put it back.
    Toggle(u8),
    QuickPick,
    /// Adds the numbers in the box, however few.
    Enter(String),
    /// The same, as far as they can join it.
    Type(String),
    Clear,
}

impl Edit {
    /// `quick_picks` is the index of the next quick pick.
    pub(super) fn apply(
        &self,
        picks: Balls,
        quick_picks: &mut u64,
        deals: &impl Deals,
    ) -> Result<Balls, TicketError> {
        match self {
            &Self::Toggle(ball) if picks.contains(ball) => Ok(picks.without(ball)),
            &Self::Toggle(ball) => picks.with(ball.into()),
            Self::QuickPick => {
                let ticket = deals.quick_pick(*quick_picks);
                *quick_picks += 1;
                Ok(ticket.balls())
            }
            Self::Enter(typed) => with_typed(picks, typed),
            Self::Type(typed) => Ok(shown_ticket(picks, typed)),
            Self::Clear => Ok(Balls::default()),
        }
    }
}

/// For a stored list.
pub(super) fn balls_of(numbers: &[u8]) -> Option<Balls> {
    numbers.iter().try_fold(Balls::default(), |balls, &ball| balls.with(ball.into()).ok())
}

fn typed_entries(typed: &str) -> Result<Vec<String>, TicketError> {
    Ok(entries(&tidied_list(typed).map_err(TicketError::List)?))
}

/// Typed numbers join the picked ones, and six of them replace those.
fn with_entries(picks: Balls, entries: &[String]) -> Result<Balls, TicketError> {
    if entries.len() < PICKS { picks } else { Balls::default() }.with_all(entries)
}

fn with_typed(picks: Balls, typed: &str) -> Result<Balls, TicketError> {
    with_entries(picks, &typed_entries(typed)?)
}

/// The ticket that the screen shows: what is picked, with as much of what is typed as can join it.
pub fn shown_ticket(picks: Balls, typed: &str) -> Balls {
    joining(picks, typed).0
}

/// That ticket, and how many of the typed numbers are on it.
pub fn joining(picks: Balls, typed: &str) -> (Balls, usize) {
    let entries = typed_entries(typed).unwrap_or_default();
    let mut lengths = (0..=entries.len().min(PICKS)).rev();
    lengths
        .find_map(|length| Some((with_entries(picks, &entries[..length]).ok()?, length)))
        .unwrap_or((picks, 0))
}

/// Always the ticket that is shown. A full one is played even if a few numbers are left in the box.
pub fn ticket_to_play(picks: Balls, typed: &str) -> Result<Ticket, TicketError> {
    let is_a_few = with_typed(Balls::default(), typed).is_ok_and(|few| few.count() < PICKS);
    let is_left_over = picks.count() == PICKS && is_a_few;
    Ticket::new(if is_left_over { picks } else { with_typed(picks, typed)? })
}
