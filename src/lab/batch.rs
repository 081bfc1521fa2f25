//! What passes between the page and a worker, as 64-bit words.

use crate::lottery::{Lottery, Numbers, OUTCOMES, Outcome};

/// Some of a run's draws, from `start` up to but not including `end`. It is either a part of one
/// person's, or all of several people's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Batch {
    pub(super) key: u64,
    pub(super) lottery: Lottery,
    pub(super) ticket: Numbers,
    /// Draws for each person.
    pub(super) each: u64,
    pub(super) start: u64,
    pub(super) end: u64,
    pub(super) until_jackpot: bool,
}

/// The result of a batch. Batches are short enough that their cents fit 64 bits.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BatchResult {
    /// This and the next field are indexed by [`Outcome::index`].
    pub(super) counts: [u64; OUTCOMES],
    pub(super) won: [u64; OUTCOMES],
    /// The index of the first draw with the best outcome.
    pub(super) best_place: u64,
    /// What each person won.
    pub(super) winnings: Vec<u64>,
}

impl Batch {
    /// Whether playing it takes less time than sending it to a worker.
    pub fn is_short(&self) -> bool {
        self.end - self.start < 1 << 16
    }

    pub fn encode(&self) -> Vec<u64> {
        let own = [self.key, self.each, self.start, self.end, self.until_jackpot.into()];
        [&own[..], &self.ticket.encode(), &self.lottery.encode()].concat()
    }

    pub fn decode(words: &[u64]) -> Option<Self> {
        let (&[key, each, start, end, until_jackpot], rest) = words.split_first_chunk()?;
        let (&ticket, lottery) = rest.split_first_chunk()?;
        let (ticket, lottery) = (Numbers::decode(ticket), Lottery::decode(lottery)?);
        (each > 0).then_some(Self {
            key,
            lottery,
            ticket,
            each,
            start,
            end,
            until_jackpot: until_jackpot == 1,
        })
    }
}

impl BatchResult {
    pub(super) const NOTHING: Self =
        Self { counts: [0; OUTCOMES], won: [0; OUTCOMES], best_place: 0, winnings: Vec::new() };

    pub(super) fn best(&self) -> Option<Outcome> {
        Outcome::all().rfind(|outcome| self.counts[outcome.index()] > 0)
    }

    pub fn encode(&self) -> Vec<u64> {
        [&[self.best_place][..], &self.counts, &self.won, &self.winnings].concat()
    }

    /// Reads a worker's answer, if it could be the answer to `batch`.
    pub fn decode(words: &[u64], batch: &Batch) -> Option<Self> {
        let (&best_place, rest) = words.split_first()?;
        let (&counts, rest) = rest.split_first_chunk()?;
        let (&won, winnings) = rest.split_first_chunk()?;
        let score = Self { counts, won, best_place, winnings: winnings.into() };
        let sum = |words: &[u64]| words.iter().try_fold(0_u64, |sum, &word| sum.checked_add(word));
        let has_stopped = batch.until_jackpot && score.best()? == batch.lottery.shape().jackpot();
        let draws = if has_stopped { best_place.checked_add(1)? } else { batch.end }
            .checked_sub(batch.start)?;
        let is_sound = (batch.start..batch.end).contains(&best_place)
            && sum(&counts)? == draws
            && sum(&won)? == sum(winnings)?
            && winnings.len() as u64 == draws.div_ceil(batch.each);
        is_sound.then_some(score)
    }
}
