use hunch::{
    games::lotto::{PRICE, TIERS, Totals, words},
    i18n::{difference, dollars, estimate, tr},
};
use yew::Html;

use crate::ui::components::{tables::table, text::numeral};

/// Tickets, spent, won and the difference.
pub fn money(totals: &Totals) -> Vec<(&'static str, String)> {
    vec![
        (tr("Tickets"), numeral(totals.tickets())),
        (tr("Spent"), dollars(totals.spent(PRICE))),
        (tr("Won"), dollars(totals.won())),
        (tr("Difference"), difference(totals.balance(PRICE))),
    ]
}

/// What tickets matched and won, against the odds.
pub fn matches(totals: &Totals) -> Html {
    let row = |(matches, tier): (usize, _)| {
        vec![
            numeral(matches),
            numeral(totals.tickets_matching(matches)),
            estimate(totals.expected_matching(matches)),
            words::odds(tier),
            dollars(totals.won_matching(matches)),
        ]
    };
    let rows: Vec<_> = TIERS.iter().enumerate().map(row).collect();
    table(
        tr("Your tickets"),
        &[tr("Matches"), tr("Observed"), tr("Expected"), tr("Odds"), tr("Won")],
        &rows,
    )
}

pub fn prizes() -> Html {
    let row = |(matches, tier): (usize, _)| {
        vec![numeral(matches), words::prize_range(tier), words::odds(tier)]
    };
    let rows: Vec<_> = TIERS.iter().enumerate().map(row).collect();
    table(tr("Prizes"), &[tr("Matches"), tr("Prize"), tr("Odds")], &rows)
}
