//! The charts of the lab and the lotto's statistics.

use hunch::{
    figures::{decimal, difference, estimate, signed_dollars},
    games::lotto::{PICKS, TIERS, Totals, mean_prize, mean_prize_without_jackpot},
    lab::Report,
    language::{phrase, tr},
};
use yew::Html;

use crate::components::{
    chart::{Axis, Chart, Series, Style},
    tables::table,
    text::numeral,
};

/// Rows in the table behind the balance chart, at most.
const BALANCE_ROWS: usize = 20;

pub fn matches(totals: &Totals, table: Option<Html>) -> Html {
    // A log scale has no place for zero, so a count that never came up has no dot.
    let series = |label, style, count: &dyn Fn(usize) -> f64| {
        let seen = (0..=PICKS).filter(|&matches| count(matches) > 0.0);
        Series {
            label,
            style,
            points: seen.map(|matches| (matches as f64, count(matches).log10())).collect(),
        }
    };
    let winning = || (0..=PICKS).filter(|&matches| TIERS[matches].unit > 0);
    let power_of_ten = |power: i64| match power {
        0.. => Axis::short(10_i64.pow(power as u32)),
        -4..0 => decimal(1.0 / 10_i64.pow(-power as u32) as f64, -power as u32),
        _ => phrase!("1/{many}", many = Axis::short(10_i64.pow(-power as u32))),
    };
    Chart {
        title: tr("Observed against expected, on a log scale"),
        summary: phrase!(
            "{observed} of these tickets won a prize, where the odds expect {expected}.",
            observed = winning().map(|matches| totals.tickets_matching(matches)).sum::<i64>(),
            expected = estimate(winning().map(|matches| totals.expected_matching(matches)).sum()),
        ),
        x_title: tr("Matches"),
        x: Axis::slots(0, PICKS),
        y: Axis::spanning(
            totals.expected_matching(PICKS).log10().min(0.0),
            (totals.tickets() as f64).log10(),
            power_of_ten,
        ),
        series: &[
            series(tr("Expected"), Style::Dashes, &|matches| totals.expected_matching(matches)),
            series(tr("Observed (no dot for none)"), Style::Dots, &|matches| {
                totals.tickets_matching(matches) as f64
            }),
        ],
        table,
    }
    .html()
}

pub fn balance(report: &Report) -> Html {
    let price = report.plan.price.dollars();
    let curve: Vec<(i64, i64)> = report
        .curve()
        .iter()
        .map(|point| (point.tickets, point.won - point.tickets * price))
        .collect();
    let tickets = report.tally.totals.tickets() as f64;
    let (with, without) =
        (mean_prize() - price as f64, mean_prize_without_jackpot() - price as f64);
    let expected = |label, style, each: f64| Series {
        label,
        style,
        points: vec![(0.0, 0.0), (tickets, tickets * each)],
    };
    let series = [
        expected(tr("Expected"), Style::Dashes, with),
        expected(tr("Expected with no jackpot"), Style::Dotted, without),
        Series {
            label: tr("This run"),
            style: Style::Line,
            points: curve.iter().map(|&(x, y)| (x as f64, y as f64)).collect(),
        },
    ];
    let heights = || series.iter().flat_map(|series| &series.points).map(|point| point.1);
    let short_dollars = |amount: i64| signed_dollars(amount < 0, &Axis::short(amount));

    let row = |&(tickets, balance): &(i64, i64)| {
        let expected = |each| expected_after(tickets as f64, each);
        vec![numeral(tickets), difference(balance), expected(with), expected(without)]
    };
    let rows: Vec<_> = curve
        .rchunks(curve.len().div_ceil(BALANCE_ROWS))
        .rev()
        .filter_map(<[_]>::last)
        .map(row)
        .collect();
    Chart {
        title: tr("The balance over the run"),
        summary: phrase!(
            "The balance ends at {balance}. The odds expect {expected}, or {usual} with no jackpot.",
            balance = difference(report.tally.totals.balance(price)),
            expected = expected_after(tickets, with),
            usual = expected_after(tickets, without),
        ),
        x_title: tr("Tickets"),
        x: Axis::spanning(0.0, tickets, Axis::short),
        y: Axis::spanning(
            heights().fold(0.0, f64::min),
            heights().fold(0.0, f64::max),
            short_dollars,
        ),
        series: &series,
        table: Some(table(
            tr("Balance"),
            &[tr("Tickets"), tr("This run"), tr("Expected"), tr("With no jackpot")],
            &rows,
        )),
    }
    .html()
}

fn expected_after(tickets: f64, each: f64) -> String {
    difference((tickets * each).round() as i64)
}
