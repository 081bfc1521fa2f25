use crate::{
    i18n::sentences,
    lab::{Column, Histogram, Results, words},
    lottery::Cents,
};

use super::short_money;
use crate::ui::{
    components::{
        chart::{Axis, Chart, GAP, Series, Style},
        tables::table,
    },
    pages::lab::prelude::*,
};

/// The least height of a column with anyone in it, as a share of the tallest.
const VISIBLE: f64 = 0.015;
/// The columns from one label to the next.
const LABEL_EVERY: i32 = 5;

/// Where everyone ended up.
pub fn histogram(results: &Results) -> Html {
    let Histogram { width, columns, has_outliers } = Histogram::of(results);
    // Those who broke even have a column of their own, which pushes the others apart.
    let gap = if columns.iter().any(|column| column.place == 0) { 0.5 } else { 0.0 };
    let across =
        |balance: Cents| balance.0 as f64 / width.0 as f64 + balance.0.signum() as f64 * gap;
    let middle = |place: i32| f64::from(place) + f64::from(place.signum()) * (gap - 0.5);
    let tallest = columns.iter().map(|column| column.group.people).max().unwrap_or(1) as f64;
    let bars = |label, style, is_ahead: bool| {
        let bar = |it: &Column| (middle(it.place), (it.group.people as f64).max(tallest * VISIBLE));
        let side = columns.iter().filter(|column| column.group.is_ahead() == is_ahead);
        Series { label, style, points: side.map(bar).collect() }
    };
    let upright = |label, style, balance| Series {
        label,
        style,
        points: vec![(across(balance), 0.0), (across(balance), f64::INFINITY), GAP],
    };
    let place = |column: Option<&Column>| column.map_or(0, |column| column.place);
    let (first, last) = (place(columns.first()).min(-1), place(columns.last()).max(1));
    let edges =
        (first..=last).filter(|edge| edge % LABEL_EVERY == 0).map(|edge| width * edge.into());
    let median = results.town.middle().map_or(Cents(0), |group| group.low);

    let row = |column: &Column| vec![words::balances(column.group), numeral(column.group.people)];
    let outliers = columns.last().filter(|_| has_outliers).map(|column| {
        phrase!("The last holds everyone who gained {amount} or more.", amount = column.group.low)
    });
    let summary = phrase!("Each column counts the people in a range of {width}.", width);
    Chart {
        title: tr("Where everyone ended up"),
        summary: sentences([summary].into_iter().chain(outliers)),
        x_title: tr("Balance"),
        x: Axis::new(
            middle(first) - 1.0,
            middle(last) + 1.0,
            edges.map(|edge| (across(edge), short_money(edge))).collect(),
        ),
        y: Axis::spanning(0.0, tallest, Axis::short),
        series: &[
            bars(words::not_ahead(&results.town), Style::Bars, false),
            bars(tr("Ahead"), Style::OpenBars, true),
            upright(tr("Median"), Style::Dotted, median),
            // Translators: the arithmetic mean.
            upright(tr("Mean"), Style::Dashes, results.mean_balance()),
        ],
        table: table(
            tr("From the unluckiest to the luckiest"),
            &[tr("Balance"), tr("People")],
            &columns.iter().map(row).collect::<Vec<_>>(),
        ),
    }
    .html()
}
