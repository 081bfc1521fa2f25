//! Results as CSV.

use super::Results;
use crate::{
    csv,
    csv::{Dialect, cell, quoted},
    i18n::{estimate_places, plain, tr},
    input::visible,
    lottery::{Cents, words},
};

/// A row for each outcome.
pub fn csv(results: &Results, dialect: Dialect) -> String {
    let shape = results.config.lottery.shape();
    let row = |outcome| {
        let expected = results.tickets() as f64 * shape.chance(outcome);
        let (one_in, places) = words::one_in(shape, outcome);
        vec![
            visible(&words::outcome(shape, outcome)),
            results.counts().of(outcome).to_string(),
            dialect.number(plain(expected, estimate_places(expected))),
            dialect.number(plain(one_in, places)),
            dialect.number(results.won_by(outcome).plain()),
        ]
    };
    let columns = [tr("Matches"), tr("Observed"), tr("Expected"), tr("Odds (1 in)"), tr("Won ($)")];
    with_config(results, dialect, &columns, shape.outcomes().map(row).collect())
}

/// A row for each bin of people.
pub fn town_csv(results: &Results, dialect: Dialect) -> String {
    let rows = results.town.bins().iter().map(|bin| {
        vec![
            dialect.number(bin.least.plain()),
            dialect.number((bin.most + Cents(1)).plain()),
            bin.people.to_string(),
            dialect.number(bin.won.plain()),
            dialect.number(results.config.stake().plain()),
        ]
    });
    let columns = [
        tr("Bin: won at least ($)"),
        tr("Bin: won less than ($)"),
        tr("People in the bin"),
        tr("Won together ($)"),
        tr("Spent by each ($)"),
    ];
    with_config(results, dialect, &columns, rows.collect())
}

/// Appends the run's settings to every row, so that several pupils' files can be concatenated.
fn with_config(
    results: &Results,
    dialect: Dialect,
    columns: &[&str],
    rows: Vec<Vec<String>>,
) -> String {
    let config = &results.config;
    let mut played = vec![
        (tr("Price ($)"), dialect.number(config.lottery.price().plain())),
        (tr("Numbers"), visible(&words::numbers(config.ticket))),
        // Translators: heads a column in a file: the game code.
        (tr("Seed"), csv::text(config.seed.as_str())),
    ];
    if results.is_town() || !config.lottery.is_super_lotto() {
        played.push((tr("Lottery"), quoted(&words::shape(config.lottery.shape()))));
        played.push((tr("People"), results.people().to_string()));
    }
    let heading = columns.iter().chain(played.iter().map(|fact| &fact.0)).map(|name| cell(name));
    let line = |row: Vec<String>| {
        row.into_iter().chain(played.iter().map(|fact| fact.1.clone())).collect()
    };
    dialect.file([heading.collect()].into_iter().chain(rows.into_iter().map(line)).collect())
}
