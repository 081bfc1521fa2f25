use super::{Cents, Lottery, Numbers, Outcome, words};
use crate::{
    i18n::{phrase, sentences, tr},
    random::{Dealer, Seed, Stream},
};

const SINGLE_PLAYS_STREAM: Stream = Stream(16);

/// One ticket, played a ball at a time.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SinglePlay {
    pub lottery: Lottery,
    pub ticket: Numbers,
    key: u64,
    /// The main balls and then the extra ones, as they will come.
    order: Vec<u8>,
    shown: usize,
}

impl SinglePlay {
    pub fn new(lottery: &Lottery, ticket: Option<Numbers>, seed: &Seed) -> Self {
        let (main, extra) =
            lottery.shape().dealt(&mut Dealer::new(seed.key(), SINGLE_PLAYS_STREAM, 0));
        let ticket = ticket.unwrap_or_else(|| lottery.quick_pick(seed));
        Self { lottery: *lottery, ticket, key: seed.key(), order: [main, extra].concat(), shown: 0 }
    }

    pub fn with_next_ball(self) -> Self {
        Self { shown: self.order.len().min(self.shown + 1), ..self }
    }

    /// The main and the extra balls drawn so far, in order.
    pub fn out(&self) -> (&[u8], &[u8]) {
        self.order[..self.shown].split_at(self.shown.min(self.lottery.shape().pick.into()))
    }

    pub fn draw(&self) -> Numbers {
        let (main, extra) = self.out();
        Numbers::of(main, extra)
    }

    /// `None` until every ball is drawn.
    pub fn result(&self) -> Option<(Outcome, Cents)> {
        let outcome = self.lottery.shape().outcome(self.ticket, self.draw());
        let prize = Cents(self.lottery.prize(outcome, self.key, 0).into());
        (self.shown == self.order.len()).then_some((outcome, prize))
    }

    /// What has just happened.
    pub fn announcement(&self) -> String {
        let Some(&ball) = self.order[..self.shown].last() else {
            return tr("The drum is full.").into();
        };
        let shape = self.lottery.shape();
        let alone = if self.out().1.is_empty() {
            Numbers::of(&[ball], &[])
        } else {
            Numbers::of(&[], &[ball])
        };
        let verdict = match shape.outcome(self.ticket, alone) == Outcome::default() {
            true => phrase!("{ball} is not on the ticket.", ball),
            false => phrase!("{ball} is on the ticket!", ball),
        };
        let result = self.result().map(|(outcome, prize)| {
            phrase!(
                "Matches: {outcome}. Prize: {prize}.",
                outcome = words::outcome(shape, outcome),
                prize
            )
        });
        sentences([verdict].into_iter().chain(result))
    }
}
