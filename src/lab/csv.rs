use super::Report;
use crate::{
    figures::{estimate, joined},
    games::lotto::{TIERS, words::one_in},
    language::in_english,
};

/// The results table as a spreadsheet opens it best: a byte-order mark, CRLF, plain numbers.
/// It is always in English.
///
/// The seed stands in curly quotes, so that `=1+1`, `007` and `may 5` all stay text.
pub fn csv(report: &Report) -> String {
    in_english(|| table(report))
}

fn table(report: &Report) -> String {
    let (plan, totals) = (&report.plan, &report.tally.totals);
    let plain = |number: String| number.replace(',', "");
    let run = format!(
        "{},{},\"“{}”\"",
        plan.price.dollars(),
        joined(plan.ticket.balls().iter(), " "),
        plan.seed.as_str().replace('"', "\"\""),
    );
    let mut csv = String::from(
        "\u{feff}Matches,Observed,Expected,Odds (1 in),Won ($),Price ($),Numbers,Seed\r\n",
    );
    for (matches, tier) in TIERS.iter().enumerate() {
        csv += &format!(
            "{matches},{},{},{},{},{run}\r\n",
            totals.tickets_matching(matches),
            plain(estimate(totals.expected_matching(matches))),
            plain(one_in(tier)),
            totals.won_matching(matches),
        );
    }
    csv
}
