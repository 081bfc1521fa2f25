//! The chart in the lotto's statistics.

use super::tables;
use crate::{
    games::lotto::Totals,
    i18n::{decimal, estimate},
    lottery::super_lotto::{PICKS, TIERS},
    ui::{
        components::chart::{Axis, Chart, Series, Style},
        pages::games::prelude::*,
    },
};

pub fn matches(totals: &Totals) -> Html {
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
        table: tables::matches(totals),
    }
    .html()
}
