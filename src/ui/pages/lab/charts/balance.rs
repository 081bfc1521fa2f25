use hunch::{i18n::list, lab::Results, lottery::Cents};

use super::{sample, short_money};
use crate::ui::{
    components::{
        chart::{Axis, Chart, GAP, Series, Style},
        tables::table,
    },
    prelude::*,
};

/// The balance over time of one person, or of the first few in a town.
pub fn balance(results: &Results) -> Html {
    let lottery = &results.config.lottery;
    let Some(&(tickets, won)) = results.curves.first().and_then(|curve| curve.last()) else {
        return Html::default();
    };
    let balance = |&(tickets, won): &(i64, Cents)| won - lottery.price() * tickets;
    let expected = |tickets: i64, mean: f64| {
        (tickets as f64 * (mean - lottery.price().0 as f64)).round() as i128
    };
    let to_the_dollar = |cents: i128| {
        Cents(if cents.abs() < 10_000 { cents } else { (cents + 50).div_euclid(100) * 100 })
            .signed()
    };
    let means = [lottery.mean_prize(), lottery.mean_prize_without_jackpot()];

    // An axis counts in 64 bits, so the largest sums are drawn in larger units.
    let balances = || results.curves.iter().flatten().map(|point| balance(point).0);
    let reach = balances()
        .chain(means.map(|mean| expected(tickets, mean)))
        .map(i128::abs)
        .max()
        .unwrap_or(0);
    let unit = if reach > 10_i128.pow(15) { 10_i128.pow(9) } else { 1 };
    let point = |tickets: i64, cents: i128| (tickets as f64, (cents / unit) as f64);
    let straight = |label, style, mean| Series {
        label,
        style,
        points: vec![(0.0, 0.0), point(tickets, expected(tickets, mean))],
    };
    let lines = results
        .curves
        .iter()
        .flat_map(|curve| curve.iter().map(|each| point(each.0, balance(each).0)).chain([GAP]));
    let who = if results.is_town() { tr("A person") } else { tr("This run") };
    let series = [
        straight(tr("Expected"), Style::Dashes, means[0]),
        straight(tr("Expected with no jackpot"), Style::Dotted, means[1]),
        Series { label: who, style: Style::Line, points: lines.collect() },
    ];
    let heights = || series.iter().flat_map(|series| &series.points).map(|point| point.1);

    let row = |point: &(i64, Cents)| {
        let [with, without] = means.map(|mean| to_the_dollar(expected(point.0, mean)));
        vec![numeral(point.0), balance(point).signed(), with, without]
    };
    let rows: Vec<_> = sample(&results.curves[0]).map(row).collect();
    let [expected, usual] = means.map(|mean| to_the_dollar(expected(tickets, mean)));
    let (title, summary) = if results.is_town() {
        let ends = results.curves.iter().filter_map(|curve| Some(balance(curve.last()?).signed()));
        (
            plural!(
                "The balance of the first {count} person",
                "The balances of the first {count} people",
                results.curves.len()
            ),
            phrase!(
                "They end at {balances}. The odds expect {expected}, or {usual} with no jackpot.",
                balances = list(ends),
                expected,
                usual
            ),
        )
    } else {
        (
            tr("The balance over the run").into(),
            phrase!(
                "The balance ends at {balance}. The odds expect {expected}, or {usual} with no jackpot.",
                balance = balance(&(tickets, won)).signed(),
                expected,
                usual
            ),
        )
    };
    Chart {
        title: &title,
        summary,
        x_title: tr("Tickets"),
        x: Axis::spanning(0.0, tickets as f64, Axis::short),
        y: Axis::spanning(heights().fold(0.0, f64::min), heights().fold(0.0, f64::max), |tick| {
            short_money(Cents(unit) * tick)
        }),
        series: &series,
        table: table(
            tr("Balance"),
            &[tr("Tickets"), who, tr("Expected"), tr("With no jackpot")],
            &rows,
        ),
    }
    .html()
}
