//! The sentences that describe a lottery's design and odds.

use super::{Cents, Extra, Factor, Lottery, LotteryKind, Numbers, Outcome, Pool, Shape};
use crate::i18n::{
    decimal, formula, grouped, joined, list, percent, phrase, plural, sentences, signed_dollars,
    tr, tr_in,
};

/// `3`, `5 + 1`, `5 + bonus`.
pub fn outcome(shape: Shape, outcome: Outcome) -> String {
    let (matches, extra) = (outcome.matches(), outcome.extra());
    match shape.extra {
        Extra::Drum { .. } => formula(joined([matches, extra].map(grouped), " + ")),
        Extra::Bonus if extra > 0 => phrase!("{matches} + bonus", matches),
        _ => grouped(matches).to_string(),
    }
}

/// `3 11 19 + 7`.
pub fn numbers(numbers: Numbers) -> String {
    let drums = [numbers.main(), numbers.extra()].into_iter().filter(|balls| !balls.is_empty());
    formula(joined(drums.map(|balls| joined(balls.into_iter().map(grouped), " ")), " + "))
}

pub fn shape(shape: Shape) -> String {
    let Shape { pick, from, extra } = shape;
    match extra {
        Extra::None => phrase!("{pick} of {from}", pick, from),
        Extra::Bonus => phrase!("{pick} of {from} with a bonus ball", pick, from),
        Extra::Drum { pick: pick2, from: from2 } => {
            phrase!("{pick} of {from}, and {pick2} of {from2}", pick, from, pick2, from2)
        }
    }
}

/// The `n` of "1 in n", and how many of its decimals matter.
pub(crate) fn one_in(shape: Shape, outcome: Outcome) -> (f64, u32) {
    let one_in = shape.tickets() as f64 / shape.ways(outcome) as f64;
    (one_in, if one_in < 100.0 { 2 } else { 0 })
}

pub fn odds(shape: Shape, outcome: Outcome) -> String {
    let (draws, places) = one_in(shape, outcome);
    // Translators: a chance: once in this many draws. It is not “one of”.
    phrase!("1 in {draws}", draws = decimal(draws, places))
}

/// `None`, `$5`, or `$1,000 to $25,000`.
pub fn prize(lottery: &Lottery, outcome: Outcome) -> String {
    match lottery.prizes(outcome).into_inner() {
        (Cents(0), _) => tr_in("prize", "None").into(),
        (min, max) => amounts(min, max),
    }
}

/// `$5`, or `$1,000 to $25,000`.
pub fn amounts(min: Cents, max: Cents) -> String {
    match min == max {
        true => min.to_string(),
        false => phrase!("{min} to {max}", min = min.to_string(), max = max.to_string()),
    }
}

/// A mean in cents, as dollars. A very small one has more places.
pub fn mean(cents: f64) -> String {
    signed_dollars(false, &decimal(cents / 100.0, if cents > 0.0 && cents < 10.0 { 4 } else { 2 }))
}

pub fn organiser(lottery: &Lottery) -> String {
    let (prize, price) = (lottery.mean_prize(), lottery.price().0 as f64);
    if prize > price {
        return phrase!(
            "On average the organiser loses {loss} on each ticket.",
            loss = mean(prize - price)
        );
    }
    phrase!(
        "On average the organiser keeps {share} of the money.",
        share = percent(1.0 - prize / price)
    )
}

pub fn disclaimer(lottery: &Lottery) -> &'static str {
    match LotteryKind::of(lottery) {
        LotteryKind::Powerball => tr(
            "These are the US rules since October 2015, without Power Play. Tax, annuities and shared jackpots are left out. Hunch has no tie to Powerball.",
        ),
        _ => tr("The prizes are pretend."),
    }
}

/// Why an outcome has so many ways: a line for each factor, and one for their product.
pub fn working(shape: Shape, outcome: Outcome) -> Vec<String> {
    let factors = shape.factors(outcome).unwrap_or_default();
    let product = joined(factors.iter().map(|factor| grouped(factor.ways())), " × ");
    let sum = format!("{product} = {}", grouped(shape.ways(outcome)));
    // Translators: {sum} is a whole sum, such as 6 × 49 = 294.
    let product = phrase!("{sum}, out of {all} in all.", sum, all = shape.tickets());
    factors.into_iter().map(factor).chain([product]).collect()
}

/// The same for a screen reader, with a full stop between the last factor and the product.
pub fn spoken_working(shape: Shape, outcome: Outcome) -> String {
    let mut lines = working(shape, outcome);
    let product = lines.pop();
    sentences([phrase!("{sentence}.", sentence = list(lines))].into_iter().chain(product))
}

fn factor(factor: Factor) -> String {
    let (Factor { take, of, pool }, count) = (factor, factor.ways());
    match pool {
        Pool::Yours => plural!(
            "{take} of your {of}, in {count} way",
            "{take} of your {of}, in {count} ways",
            count,
            take,
            of
        ),
        Pool::Drawn => plural!(
            "{take} of the {of} drawn, in {count} way",
            "{take} of the {of} drawn, in {count} ways",
            count,
            take,
            of
        ),
        Pool::Bonus if take == 0 => tr("times no bonus ball, in 1 way").into(),
        Pool::Bonus => tr("times the bonus ball, in 1 way").into(),
        Pool::Others => plural!(
            "times {take} of the other {of}, in {count} way",
            "times {take} of the other {of}, in {count} ways",
            count,
            take,
            of
        ),
        Pool::YourSecond => plural!(
            "times {take} of your {of} in the second drum, in {count} way",
            "times {take} of your {of} in the second drum, in {count} ways",
            count,
            take,
            of
        ),
        Pool::OtherSecond => plural!(
            "times {take} of its other {of}, in {count} way",
            "times {take} of its other {of}, in {count} ways",
            count,
            take,
            of
        ),
    }
}

/// The mean prize as a sum: a line for each outcome that pays, and one for the division.
pub fn mean_working(lottery: &Lottery) -> Vec<String> {
    let shape = lottery.shape();
    let term = |each: Outcome| {
        let (ways, prize) = (shape.ways(each), lottery.mean_of(each));
        let sum = format!("{} × {prize} = {}", grouped(ways), prize * ways);
        let term = phrase!("Matching {outcome}: {sum}", outcome = outcome(shape, each), sum);
        (prize.0 > 0).then_some(term)
    };
    let (fund, tickets) = (lottery.prize_fund(), grouped(shape.tickets()));
    let sum = format!("{fund} ÷ {tickets} = {}", mean(lottery.mean_prize()));
    let division = phrase!("In all, {sum}.", sum);
    let varying = lottery
        .is_super_lotto()
        .then(|| tr("A prize that varies counts as the middle of its range.").into());
    shape
        .outcomes()
        .filter_map(term)
        .chain([sentences([division].into_iter().chain(varying))])
        .collect()
}
