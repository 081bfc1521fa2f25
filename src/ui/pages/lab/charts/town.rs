use hunch::{
    i18n::percentage,
    lab::{Results, words},
    lottery::Cents,
};

use super::short_money;
use crate::ui::{
    components::{
        chart::{Axis, Chart, GAP, Series, Style},
        tables::table,
    },
    prelude::*,
};

const MOST_COLUMNS: u32 = 40;
/// The x position of those who won nothing, since a log scale has no zero.
const NOTHING: f64 = -3.0;
/// The least height of a column with anyone in it, as a share of the tallest.
const VISIBLE: f64 = 0.015;

/// Where everyone ended up.
pub fn town(results: &Results) -> Html {
    let (town, stake) = (&results.town, results.stake());
    let least = town.bins().iter().map(|bin| bin.least).find(|least| least.0 > 0).unwrap_or(stake);
    let (first, last) = (least.min(stake).0.ilog10(), town.most_won.max(stake).0.ilog10() + 1);
    let each_decade = f64::from((MOST_COLUMNS / (last - first)).min(10));
    let across = |won: Cents| match won.0 {
        0 => NOTHING,
        cents => ((cents as f64).log10() - f64::from(first)).max(0.0) * each_decade,
    };
    // Columns are counted from the stake, so that none straddles the break-even line.
    let even = across(stake);
    let mut columns: Vec<(f64, f64)> = Vec::new();
    for bin in town.bins() {
        let won = bin.mean();
        let middle = if won.0 == 0 { NOTHING } else { even + (across(won) - even).ceil() - 0.5 };
        match columns.last_mut() {
            Some(column) if column.0 == middle => column.1 += bin.people as f64,
            _ => columns.push((middle, bin.people as f64)),
        }
    }
    let tallest = columns.iter().map(|column| column.1).fold(1.0, f64::max);
    columns.iter_mut().for_each(|column| column.1 = column.1.max(tallest * VISIBLE));

    let has_nothing = columns.first().is_some_and(|column| column.0 == NOTHING);
    let powers = (first..=last).step_by((last - first) as usize / 5 + 1).skip(has_nothing.into());
    let amounts = has_nothing
        .then_some(Cents(0))
        .into_iter()
        .chain(powers.map(|power| Cents(10_i128.pow(power))));
    let ticks = amounts.map(|amount| (across(amount), short_money(amount))).collect();
    let upright = |label, style, won| Series {
        label,
        style,
        points: vec![(across(won), 0.0), (across(won), f64::INFINITY), GAP],
    };
    let mean = results.mean_won();

    let row = |hundredths: u8| {
        let won = town.quantile(f64::from(hundredths) / 100.0).roughly();
        vec![percentage(hundredths.into(), 0), won.to_string(), (won - stake).signed()]
    };
    // Translators: a column: the share of people who won less.
    let columns_named = [tr("People below"), tr("Won about"), tr("Balance")];
    Chart {
        title: tr("Where everyone ended up"),
        summary: words::townspeople(results),
        x_title: tr("Prizes won, on a log scale"),
        x: Axis::new(
            if has_nothing { NOTHING - 1.0 } else { -1.0 },
            f64::from(last - first) * each_decade + 1.0,
            ticks,
        ),
        y: Axis::spanning(0.0, tallest, Axis::short),
        series: &[
            Series { label: tr("People"), style: Style::Bars, points: columns },
            upright(tr("Break even"), Style::Rule, stake),
            upright(tr("Median"), Style::Dotted, town.quantile(0.5)),
            upright(tr("Mean"), Style::Dashes, mean),
        ],
        table: table(
            tr("From the unluckiest to the luckiest"),
            &columns_named,
            &[1, 10, 25, 50, 75, 90, 99].map(row),
        ),
    }
    .html()
}
