//! What a worker runs: it scores a ticket against each draw of a batch.

use super::{Batch, BatchResult};
use crate::lottery::{BLOCK, Lottery, Numbers, OUTCOMES, Outcome, Scorer};

#[derive(Default)]
pub struct Simulator {
    /// Cached, because building a scorer takes longer than playing a short batch.
    ready: Option<(Lottery, Numbers, Scorer)>,
}

impl Simulator {
    pub fn play(&mut self, batch: &Batch) -> BatchResult {
        let Batch { key, lottery, ticket, each, .. } = *batch;
        self.ready.take_if(|ready| (ready.0, ready.1) != (lottery, ticket));
        let (.., scorer) =
            self.ready.get_or_insert_with(|| (lottery, ticket, Scorer::new(&lottery, ticket)));
        let (shape, mut block) = (lottery.shape(), [Outcome::default(); BLOCK]);
        let (mut score, mut place, mut end) = (BatchResult::NOTHING, batch.start, batch.end);
        while place < end {
            let skipped = (place % BLOCK as u64) as usize;
            if skipped == 0 || place == batch.start {
                scorer.score(key, place / BLOCK as u64, &mut block);
            }
            let wanted = (end - place).min(each - place % each).min((BLOCK - skipped) as u64);
            let mut outcomes = &block[skipped..][..wanted as usize];
            if batch.until_jackpot
                && let Some(offset) = find(outcomes, shape.jackpot())
            {
                (outcomes, end) = (&outcomes[..=offset], place + offset as u64 + 1);
            }
            let won = add(batch, place, outcomes, &mut score);
            match score.winnings.last_mut() {
                Some(so_far) if !place.is_multiple_of(each) => *so_far += won,
                _ => score.winnings.push(won),
            }
            place += outcomes.len() as u64;
        }
        score
    }
}

fn find(outcomes: &[Outcome], wanted: Outcome) -> Option<usize> {
    outcomes.iter().position(|&outcome| outcome == wanted)
}

/// Adds one person's outcomes, the first of which is at `first`, and gives the cents that they won.
fn add(batch: &Batch, first: u64, outcomes: &[Outcome], score: &mut BatchResult) -> u64 {
    let (counts, best, mut sum) = (count(outcomes), score.best(), 0);
    for outcome in Outcome::all().filter(|outcome| counts[outcome.index()] > 0) {
        let places = (first..).zip(outcomes).filter(|draw| *draw.1 == outcome).map(|draw| draw.0);
        let times = u64::from(counts[outcome.index()]);
        let won = match batch.lottery.fixed_prize(outcome) {
            Some(prize) => prize * times,
            None => {
                places.clone().map(|place| batch.lottery.prize(outcome, batch.key, place)).sum()
            }
        };
        if Some(outcome) > best {
            score.best_place = places.clone().next().unwrap_or(first);
        }
        score.counts[outcome.index()] += times;
        score.won[outcome.index()] += won;
        sum += won;
    }
    sum
}

/// Adjacent draws use separate counters, so that no increment waits for the previous store.
#[inline(never)]
fn count(outcomes: &[Outcome]) -> [u32; OUTCOMES] {
    const LANES: usize = 4;
    /// An entry for every byte value removes the bounds checks.
    const PLACES: usize = 256;
    let mut lanes = [[0_u32; PLACES]; LANES];
    let (rows, rest) = outcomes.as_chunks::<LANES>();
    let mut add_row = |row: &[Outcome]| {
        for (lane, outcome) in lanes.iter_mut().zip(row) {
            lane[outcome.index()] += 1;
        }
    };
    rows.iter().for_each(|row| add_row(row));
    add_row(rest);
    std::array::from_fn(|index| lanes.iter().map(|lane| lane[index]).sum())
}
