use super::Report;
use crate::{
    games::lotto::{DRAWS, TIERS, words::one_in},
    i18n::{estimate_places, joined, plain},
};

/// The results table as a spreadsheet opens it best: a byte-order mark, CRLF, plain numbers.
/// It is always in English.
///
/// The seed stands in curly quotes, so that `=1+1`, `007` and `may 5` all stay text.
pub fn csv(report: &Report) -> String {
    let (plan, totals) = (&report.plan, &report.tally.totals);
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
        let (expected, (one_in, places)) =
            (totals.expected_matching(matches), one_in(tier.ways, DRAWS));
        csv += &format!(
            "{matches},{},{},{},{},{run}\r\n",
            totals.tickets_matching(matches),
            plain(expected, estimate_places(expected)),
            plain(one_in, places),
            totals.won_matching(matches),
        );
    }
    csv
}
