use std::cmp::Ordering;

use crate::{
    games::asterisks::Attempt,
    ui::{
        components::{
            chart::{Axis, Chart, Series, Style},
            tables::table,
        },
        pages::games::prelude::*,
    },
};

/// Guess against truth: a dot above the line was too many.
pub fn chart(attempts: &[Attempt]) -> Html {
    let numbers =
        || attempts.iter().flat_map(|attempt| [attempt.count, attempt.guess]).map(f64::from);
    let (least, most) = (numbers().fold(f64::MAX, f64::min), numbers().fold(0.0, f64::max));
    let axis = || Axis::spanning(least, most, Axis::short);
    let guesses = attempts.iter().map(|attempt| (attempt.count.into(), attempt.guess.into()));
    let row = |(round, attempt): (i32, &Attempt)| {
        [round, attempt.count, attempt.guess].map(numeral).to_vec()
    };
    let rows: Vec<_> = (1..).zip(attempts).map(row).collect();
    let how_many = |way| attempts.iter().filter(|each| each.guess.cmp(&each.count) == way).count();
    Chart {
        title: tr("Your guesses against the truth"),
        summary: phrase!(
            "Of your guesses, {over} went over, {under} fell short and {right} hit the count.",
            over = how_many(Ordering::Greater),
            right = how_many(Ordering::Equal),
            under = how_many(Ordering::Less),
        ),
        x_title: tr("True count"),
        x: axis(),
        y: axis(),
        series: &[
            Series {
                label: tr("Exactly right"),
                style: Style::Dashes,
                points: vec![(least, least), (most, most)],
            },
            Series { label: tr("Your guess"), style: Style::Dots, points: guesses.collect() },
        ],
        table: table(
            tr("Your ten rounds"),
            &[tr("Round"), tr_in("column", "Count"), tr_in("column", "Guess")],
            &rows,
        ),
    }
    .html()
}
