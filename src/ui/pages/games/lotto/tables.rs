use crate::{
    games::lotto::Totals,
    i18n::estimate,
    lottery::{LotteryKind, super_lotto::SHAPE, words},
    ui::{components::tables::table, pages::games::prelude::*},
};

/// Tickets, spent, won and the difference.
pub fn money(totals: &Totals) -> Vec<(&'static str, String)> {
    vec![
        (tr("Tickets"), numeral(totals.tickets())),
        (tr("Spent"), totals.spent().to_string()),
        (tr("Won"), totals.won().to_string()),
        (tr("Difference"), totals.balance().signed()),
    ]
}

/// What tickets matched and won, against the odds.
pub fn matches(totals: &Totals) -> Html {
    let row = |(matches, outcome): (usize, _)| {
        vec![
            numeral(matches),
            numeral(totals.tickets_matching(matches)),
            estimate(totals.expected_matching(matches)),
            words::odds(SHAPE, outcome),
            totals.won_matching(matches).to_string(),
        ]
    };
    let rows: Vec<_> = SHAPE.outcomes().enumerate().map(row).collect();
    table(
        tr("Your tickets"),
        &[tr("Matches"), tr("Observed"), tr("Expected"), tr("Odds"), tr("Won")],
        &rows,
    )
}

pub fn prizes() -> Html {
    let lottery = LotteryKind::SuperLotto.lottery();
    let row = |(matches, outcome): (usize, _)| {
        vec![numeral(matches), words::prize(&lottery, outcome), words::odds(SHAPE, outcome)]
    };
    let rows: Vec<_> = SHAPE.outcomes().enumerate().map(row).collect();
    table(tr("Prizes"), &[tr("Matches"), tr("Prize"), tr("Odds")], &rows)
}
