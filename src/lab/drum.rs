//! The lab's stream of draws. It is frozen: a seed draws the same in every release.
//!
//! A draw is two hands of three balls, each looked up by one random number. If they share a ball,
//! both are drawn again. Every set of six splits into two hands in the same 20 ways, so every set
//! is equally likely.

use super::{Best, Job, Tally};
use crate::{
    games::lotto::{HIGHEST, PICKS, TIERS, Ticket},
    lottery::BLOCK,
    random::{Dealer, Seed, Stream, scale},
};

const HANDS: usize = {
    let balls = HIGHEST as usize;
    balls * (balls - 1) * (balls - 2) / 6
};

pub struct Drum {
    /// Every set of three balls, in dictionary order.
    hands: Box<[u64; HANDS]>,
    block: Box<[Ticket; BLOCK]>,
}

impl Default for Drum {
    fn default() -> Self {
        let mut hands = Box::new([0; HANDS]);
        let mut slots = hands.iter_mut();
        for low in 1..=HIGHEST {
            for middle in low + 1..=HIGHEST {
                for (high, slot) in (middle + 1..=HIGHEST).zip(&mut slots) {
                    *slot = 1 << low | 1 << middle | 1 << high;
                }
            }
        }
        let block = Box::new([Ticket::from_halves(hands[0], hands[HANDS - 1]); BLOCK]);
        Self { hands, block }
    }
}

impl Drum {
    /// The draws of one of a seed's blocks.
    pub fn block(&mut self, seed: &Seed, index: u64) -> &[Ticket] {
        self.fill(seed.key(), index);
        &self.block[..]
    }

    /// Plays the job's ticket in each of its draws.
    pub fn play(&mut self, job: &Job) -> Tally {
        let mut tally = Tally::default();
        let mut place = job.start;
        while place < job.end && !(job.until_jackpot && tally.has_jackpot()) {
            self.fill(job.key, place / BLOCK as u64);
            let skipped = (place % BLOCK as u64) as usize;
            let wanted = (job.end - place).min((BLOCK - skipped) as u64);
            score(job, place, &self.block[skipped..][..wanted as usize], &mut tally);
            place += wanted;
        }
        tally
    }

    /// Fills `block` with what `keep` makes of each draw.
    pub(crate) fn draw<T>(
        &self,
        key: u64,
        index: u64,
        block: &mut [T; BLOCK],
        keep: impl Fn(Ticket) -> T,
    ) {
        draw(&self.hands, key, index, block, keep);
    }

    fn fill(&mut self, key: u64, index: u64) {
        draw(&self.hands, key, index, &mut self.block, |draw| draw);
    }
}

// Browsers swap in optimised wasm only between calls, so the hot loops are calls of their own.
#[inline(never)]
fn draw<T>(
    hands: &[u64; HANDS],
    key: u64,
    index: u64,
    block: &mut [T; BLOCK],
    keep: impl Fn(Ticket) -> T,
) {
    let mut dealer = Dealer::new(key, Stream::LabBalls, index);
    let mut filled = 0;
    while filled < BLOCK {
        let bits = dealer.bits();
        let hand = |bits: u64| scale(bits as u32, HANDS as u32).map(|hand| hands[hand as usize]);
        if let (Some(one), Some(other)) = (hand(bits), hand(bits >> 32)) {
            // One pair in six overlaps. Writing over it costs less than a branch that the
            // processor cannot predict.
            block[filled] = keep(Ticket::from_halves(one, other));
            filled += usize::from(one & other == 0);
        }
    }
}

/// Adds `draws`, the first of which is at `first` in the run, to the tally.
#[inline(never)]
fn score(job: &Job, first: u64, draws: &[Ticket], tally: &mut Tally) {
    // Below this many matches a draw has a fixed prize and is no new best, so it is only counted.
    let dull_below = |tally: &Tally| tally.best.map_or(0, |best| (best.matches + 1).min(PICKS - 1));
    let mut threshold = dull_below(tally);
    let mut dull = [0_u32; PICKS + 1];

    for (offset, &balls) in draws.iter().enumerate() {
        let matches = job.ticket.matches(balls);
        if matches < threshold {
            dull[matches] += 1;
            continue;
        }
        let place = first + offset as u64;
        let multiple = |most| 1 + Dealer::new(job.key, Stream::LabPrizes, place).below(most);
        tally.totals.count(matches, TIERS[matches].prize(multiple));
        tally.consider(Best { place, balls, matches });
        threshold = dull_below(tally);
        if job.until_jackpot && matches == PICKS {
            break;
        }
    }

    for (matches, tickets) in dull.into_iter().map(i64::from).enumerate() {
        tally.totals.tickets[matches] += tickets;
        tally.totals.won[matches] += tickets * TIERS[matches].prize(|_| 1);
    }
}
