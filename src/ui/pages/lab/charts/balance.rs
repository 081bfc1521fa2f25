use super::{sample, short_money};
use crate::{
    i18n::{list, sentences},
    lab::{Results, words},
    lottery::Cents,
    ui::{
        components::{
            chart::{Axis, Chart, GAP, Series, Style},
            tables::table,
        },
        pages::lab::prelude::*,
    },
};

/// The balance over time of one person, or of the first few in a town.
pub fn balance(results: &Results) -> Html {
    let ends = results.curves.iter().filter_map(|curve| curve.last());
    let ends =
        ends.map(|&(tickets, won)| (won - results.config.lottery.price() * tickets).signed());
    if results.is_town() {
        let title = plural!(
            "The balance of the first {count} person",
            "The balances of the first {count} people",
            results.curves.len()
        );
        chart(
            results,
            &title,
            phrase!("They end at {balances}.", balances = list(ends)),
            tr("A person"),
        )
    } else {
        let ending = phrase!("The balance ends at {balance}.", balance = list(ends));
        chart(results, tr("The balance over the run"), ending, tr("This run"))
    }
}

/// The same for one person of a town, who was played alone.
pub fn life(person: i64, results: &Results) -> Html {
    chart(results, tr("The balance over the run"), words::life(person, results), tr("This person"))
}

fn chart(results: &Results, title: &str, ending: String, who: &'static str) -> Html {
    let lottery = &results.config.lottery;
    let Some(&(tickets, _)) = results.curves.first().and_then(|curve| curve.last()) else {
        return Html::default();
    };
    let balance = |&(tickets, won): &(i64, Cents)| won - lottery.price() * tickets;
    let expected = |tickets| lottery.expected_winnings(tickets).map(|won| balance(&(tickets, won)));
    let [with_jackpot, without] = expected(tickets);

    // An axis counts in 64 bits, so the largest sums are drawn in larger units.
    let balances = || results.curves.iter().flatten().map(|point| balance(point).0);
    let reach = balances().chain([with_jackpot.0, without.0]).map(i128::abs).max().unwrap_or(0);
    let unit = if reach > 10_i128.pow(15) { 10_i128.pow(9) } else { 1 };
    let point = |tickets: i64, cents: i128| (tickets as f64, (cents / unit) as f64);
    let straight = |label, style, end: Cents| Series {
        label,
        style,
        points: vec![(0.0, 0.0), point(tickets, end.0)],
    };
    let lines = results
        .curves
        .iter()
        .flat_map(|curve| curve.iter().map(|each| point(each.0, balance(each).0)).chain([GAP]));
    let series = [
        straight(tr("Expected"), Style::Dashes, with_jackpot),
        straight(tr("Expected with no jackpot"), Style::Dotted, without),
        Series { label: who, style: Style::Line, points: lines.collect() },
    ];
    let heights = || series.iter().flat_map(|series| &series.points).map(|point| point.1);

    let row = |point: &(i64, Cents)| {
        let [with, without] = expected(point.0).map(Cents::signed);
        vec![numeral(point.0), balance(point).signed(), with, without]
    };
    let rows: Vec<_> = sample(&results.curves[0]).map(row).collect();
    let odds = phrase!(
        "The odds expect {expected}, or {usual} with no jackpot.",
        expected = with_jackpot.signed(),
        usual = without.signed()
    );
    Chart {
        title,
        summary: sentences([ending, odds]),
        x_title: tr("Tickets"),
        x: Axis::spanning(0.0, tickets as f64, Axis::short),
        y: Axis::spanning(heights().fold(0.0, f64::min), heights().fold(0.0, f64::max), |tick| {
            short_money(Cents(unit) * tick)
        }),
        series: &series,
        table: table(
            // Translators: what was won less what was spent.
            tr("Balance"),
            &[tr("Tickets"), who, tr("Expected"), tr("With no jackpot")],
            &rows,
        ),
    }
    .html()
}
