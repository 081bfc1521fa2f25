use super::short_money;
use crate::{
    i18n::sentences,
    lab::{Column, Group, Histogram, Results, words},
    lottery::Cents,
    ui::{
        components::{
            chart::{Axis, Chart, GAP, Series, Style},
            tables::table,
        },
        pages::lab::prelude::*,
    },
};

/// The least height of a column with anyone in it, as a share of the tallest.
const VISIBLE: f64 = 0.015;
/// The columns from one label to the next.
const LABEL_EVERY: i32 = 5;

/// Where everyone ended up.
pub fn histogram(results: &Results) -> Html {
    let Histogram { width, columns, beyond } = Histogram::of(results);
    // Those who broke even have a column of their own, which pushes the others apart.
    let gap = if columns.iter().any(|column| column.place == 0) { 0.5 } else { 0.0 };
    let across =
        |balance: Cents| balance.0 as f64 / width.0 as f64 + balance.0.signum() as f64 * gap;
    let middle = |place: i32| f64::from(place) + f64::from(place.signum()) * (gap - 0.5);
    let tallest = columns.iter().map(|column| column.group.people).max().unwrap_or(1) as f64;
    let height = |group: Group| (group.people as f64).max(tallest * VISIBLE);
    let bars = |label, style, is_ahead: bool| {
        let bar = |it: &Column| (middle(it.place), height(it.group));
        let side = columns.iter().filter(|column| column.group.is_ahead() == is_ahead);
        Series { label, style, points: side.map(bar).collect() }
    };
    let upright = |label, style, balance| Series {
        label,
        style,
        points: vec![(across(balance), 0.0), (across(balance), f64::INFINITY), GAP],
    };
    let place = |column: Option<&Column>| column.map_or(0, |column| column.place);
    let first = place(columns.first()).min(-1);
    let last = place(columns.last()).max(across(results.mean_balance()).ceil() as i32).max(1);
    let edges =
        (first..=last).filter(|edge| edge % LABEL_EVERY == 0).map(|edge| width * edge.into());
    let median = results.town.middle().map_or(Cents(0), |group| group.low);
    // Those beyond the axis stand apart from its end.
    let end = middle(last) + if beyond.is_some() { 3.0 } else { 0.0 };
    let mut series = vec![
        bars(words::not_ahead(&results.town), Style::Bars, false),
        bars(tr("Ahead"), Style::OpenBars, true),
    ];
    series.extend(beyond.map(|group| Series {
        // Translators: the people whose gain is too large for the chart to show.
        label: tr("Off the chart"),
        style: Style::Onward,
        points: vec![(end, height(group))],
    }));
    series.extend([
        upright(tr("Median"), Style::Dotted, median),
        // Translators: the arithmetic mean.
        upright(tr("Mean"), Style::Dashes, results.mean_balance()),
    ]);

    let groups = columns.iter().map(|column| column.group).chain(beyond);
    let row = |group: Group| vec![words::balances(group), numeral(group.people)];
    let outliers = beyond.map(|group| {
        phrase!("The last holds everyone who gained {amount} or more.", amount = group.low)
    });
    let summary = phrase!("Each column counts the people in a range of {width}.", width);
    Chart {
        title: tr("Where everyone ended up"),
        summary: sentences([summary].into_iter().chain(outliers)),
        x_title: tr("Balance"),
        x: Axis::new(
            middle(first) - 1.0,
            end + 1.0,
            edges.map(|edge| (across(edge), short_money(edge))).collect(),
        ),
        y: Axis::spanning(0.0, tallest, Axis::short),
        series: &series,
        table: table(
            tr("From the unluckiest to the luckiest"),
            &[tr("Balance"), tr("People")],
            &groups.map(row).collect::<Vec<_>>(),
        ),
    }
    .html()
}
