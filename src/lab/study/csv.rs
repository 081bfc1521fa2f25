//! Findings as a spreadsheet opens them best: a byte-order mark, CRLF, and plain numbers.

use super::Findings;
use crate::{
    figures::{estimate_places, joined, plain},
    games::lotto::words::one_in,
    language::tr,
    lottery::words,
};

/// A row for each outcome.
pub fn outcomes_csv(findings: &Findings) -> String {
    let shape = findings.question.lottery.shape();
    let row = |outcome| {
        let expected = findings.tickets() as f64 * shape.chance(outcome);
        let (one_in, places) = one_in(shape.ways(outcome), shape.tickets());
        vec![
            words::outcome(shape, outcome),
            findings.counts().of(outcome).to_string(),
            plain(expected, estimate_places(expected)),
            plain(one_in, places),
            findings.won_by(outcome).plain(),
        ]
    };
    let columns = [tr("Matches"), tr("Observed"), tr("Expected"), tr("Odds (1 in)"), tr("Won ($)")];
    csv(findings, &columns, shape.outcomes().map(row).collect())
}

/// A row for each bin of people.
pub fn town_csv(findings: &Findings) -> String {
    let rows = findings.town.bins().iter().map(|bin| {
        vec![
            bin.least.plain(),
            bin.bound().plain(),
            bin.people.to_string(),
            bin.won.plain(),
            findings.stake().plain(),
        ]
    });
    let columns = [
        tr("Bin: won at least ($)"),
        tr("Bin: won less than ($)"),
        tr("People in the bin"),
        tr("Won together ($)"),
        tr("Spent by each ($)"),
    ];
    csv(findings, &columns, rows.collect())
}

/// Every row ends with what was played, so that the files of a class can be stacked.
fn csv(findings: &Findings, columns: &[&str], rows: Vec<Vec<String>>) -> String {
    let question = &findings.question;
    let mut played = vec![
        (tr("Price ($)"), question.lottery.price().plain()),
        (tr("Numbers"), words::numbers(question.ticket)),
        // Curly quotes keep `=1+1`, `007` and `may 5` as text.
        (tr("Seed"), format!("\"“{}”\"", question.seed.as_str().replace('"', "\"\""))),
    ];
    if findings.is_town() || !question.lottery.is_super_lotto() {
        played.push((tr("Lottery"), format!("\"{}\"", words::shape(question.lottery.shape()))));
        played.push((tr("People"), findings.town.people().max(1).to_string()));
    }
    let heading = joined(columns.iter().chain(played.iter().map(|fact| &fact.0)), ",");
    let lines =
        rows.iter().map(|row| joined(row.iter().chain(played.iter().map(|fact| &fact.1)), ","));
    format!("\u{feff}{}\r\n", joined([heading].into_iter().chain(lines), "\r\n"))
}
