//! The opening question and its answer.

use super::{answer, townspeople};
use crate::{
    i18n::{phrase, sentences},
    lab::{Question, Results},
    lottery::LotteryKind,
};

pub fn question() -> [String; 2] {
    let price = LotteryKind::SuperLotto.lottery().price();
    [
        phrase!(
            "{people} people each buy two tickets a week for fifty years. How many come out ahead?",
            people = Question::PEOPLE
        ),
        phrase!(
            "A Super Lotto ticket costs {price}. To come out ahead is to win more than you spend.",
            price
        ),
    ]
}

/// Why so few come out ahead.
pub fn why() -> String {
    let lottery = LotteryKind::SuperLotto.lottery();
    let cents = |mean: f64| (100.0 * mean / lottery.price().0 as f64).round() as i64;
    phrase!(
        "Super Lotto returns {all} cents in the dollar, but only {usual} without the jackpot, which almost nobody wins.",
        all = cents(lottery.mean_prize()),
        usual = cents(lottery.mean_prize_without_jackpot()),
    )
}

/// All that the answer shows, for the live region.
pub fn question_summary(question: Question, results: &Results) -> String {
    let parts = [
        Some(phrase!("{sentence}.", sentence = answer(results))),
        question.guess.map(|guess| phrase!("You guessed {guess}.", guess)),
        townspeople(&results.town),
        Some(why()),
    ];
    sentences(parts.into_iter().flatten())
}
