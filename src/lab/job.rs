//! What passes between the page and a worker, as 64-bit words.

use crate::games::lotto::{PICKS, Ticket, Totals};

/// A stretch of a run's draws, from `start` up to but not including `end`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Job {
    pub(super) key: u64,
    pub(super) ticket: Ticket,
    pub(super) start: u64,
    pub(super) end: u64,
    pub(super) until_jackpot: bool,
}

impl Job {
    pub fn to_words(&self) -> [u64; 5] {
        [self.key, self.ticket.bits(), self.start, self.end, self.until_jackpot.into()]
    }

    pub fn from_words(words: &[u64]) -> Option<Self> {
        let &[key, ticket, start, end, until_jackpot] = words else { return None };
        Some(Self {
            key,
            ticket: Ticket::from_bits(ticket)?,
            start,
            end,
            until_jackpot: until_jackpot == 1,
        })
    }
}

/// The earliest of the draws with the most matches.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Best {
    /// Counted from 0.
    pub place: u64,
    pub balls: Ticket,
    pub matches: usize,
}

/// What a stretch of draws came to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub totals: Totals,
    pub best: Option<Best>,
}

impl Tally {
    pub(super) fn has_jackpot(&self) -> bool {
        self.totals.tickets_matching(PICKS) > 0
    }

    /// Takes a later draw as the best only if it is better.
    pub(super) fn consider(&mut self, later: Best) {
        if self.best.is_none_or(|best| later.matches > best.matches) {
            self.best = Some(later);
        }
    }

    pub(super) fn add(&mut self, later: &Self) {
        self.totals.merge(&later.totals);
        if let Some(best) = later.best {
            self.consider(best);
        }
    }

    pub fn to_words(&self) -> Vec<u64> {
        let best = self.best.map_or([0; 2], |best| [best.place, best.balls.bits()]);
        let totals = self.totals.tickets.iter().chain(&self.totals.won);
        best.into_iter().chain(totals.map(|&word| word as u64)).collect()
    }

    /// Reads a worker's answer, if it could be the answer to `job`.
    pub fn from_words(words: &[u64], job: &Job) -> Option<Self> {
        let (&[place, balls], totals) = words.split_first_chunk()?;
        let totals: Vec<i64> = totals.iter().map(|&word| word as i64).collect();
        let (tickets, won) = totals.split_at_checked(PICKS + 1)?;
        let balls = Ticket::from_bits(balls)?;
        let best = Best { place, balls, matches: job.ticket.matches(balls) };
        let tally = Self { totals: Totals::checked(tickets, won)?, best: Some(best) };
        let end =
            if job.until_jackpot && tally.has_jackpot() { place.checked_add(1)? } else { job.end };
        ((job.start..job.end).contains(&place) && tally.totals.tickets() as u64 == end - job.start)
            .then_some(tally)
    }
}
