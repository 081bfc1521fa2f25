use crate::{
    games::{
        GameKind,
        asterisks::{Accuracy, Statistics, words},
    },
    i18n::percentage,
    ui::{
        components::{
            chart::{Axis, Chart, Series, Style},
            tables::table,
        },
        pages::games::{
            prelude::*,
            shared::{
                duel::games_won,
                statistics::{card, section},
            },
        },
    },
};

pub fn statistics(statistics: &Statistics) -> Html {
    let parts = [games_won(&statistics.duels), practice(&statistics.practice)];
    let invitation = tr("No games yet. Challenge a friend.");
    card(GameKind::Asterisks, parts.into_iter().flatten().collect(), invitation)
}

fn practice(history: &[Accuracy]) -> Option<Html> {
    let latest = history.last()?;
    let errors = || history.iter().map(|accuracy| accuracy.error);
    let points: Vec<_> = (1..)
        .zip(errors())
        .map(|(place, error)| (f64::from(place), f64::from(error) / 10.0))
        .collect();
    let rows: Vec<_> = (1..)
        .zip(errors())
        .map(|(place, error)| vec![numeral(place), words::error_size(error)])
        .collect();
    let chart = Chart {
        title: tr("How far off you were, each time"),
        summary: match history {
            [first, _, ..] => phrase!(
                "At first you were off by {first} on average, and last time by {latest}.",
                first = words::error_size(first.error),
                latest = words::error_size(latest.error),
            ),
            _ => phrase!(
                "In your first practice you were off by {error} on average.",
                error = words::error_size(latest.error)
            ),
        },
        // Translators: a noun: one set of ten rounds played alone.
        x_title: tr("Practice"),
        x: Axis::slots(1, history.len()),
        y: Axis::spanning(0.0, f64::from(errors().max()?) / 10.0, |error| {
            percentage(error as f64, 0)
        }),
        series: &[Series {
            label: tr("Average error: lower is better"),
            style: if points.len() > 1 { Style::Line } else { Style::Dots },
            points,
        }],
        table: table(
            tr("Practices"),
            &[
                tr("Practice"),
                // Translators: how far the guesses were from the truth, on average. It is not the standard error.
                tr("Average error"),
            ],
            &rows,
        ),
    };
    let headline = [
        (tr("Latest error"), words::error_size(latest.error)),
        // Translators: the lowest typical error so far.
        (tr("Best"), words::error_size(errors().min()?)),
    ];
    Some(section(tr("Practice"), &headline, chart.html()))
}
