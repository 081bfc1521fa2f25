use hunch::{
    figures::{difference, dollars, estimate, grouped},
    games::lotto::{TIERS, Totals, words},
};
use yew::prelude::*;

use super::text::{element, span, text};

/// A table whose first column names the rows. On a narrow screen it scrolls sideways alone.
pub fn table(caption: &str, columns: &[&str], rows: &[Vec<String>]) -> Html {
    let heading = |scope, label: &str| html! { <th {scope}>{ span(label) }</th> };
    let row = |cells: &Vec<String>| {
        let cell = |(place, cell): (usize, &String)| {
            if place == 0 { heading("row", cell) } else { text("td", "", cell) }
        };
        element("tr", "", cells.iter().enumerate().map(cell).collect())
    };
    html! {
        <div class="table" role="group" aria-label={format!("Scroll: {caption}")} tabindex="0">
            <table>
                { text("caption", "", caption) }
                <thead>{ element("tr", "", columns.iter().map(|column| heading("col", column)).collect()) }</thead>
                { element("tbody", "", rows.iter().map(row).collect()) }
            </table>
        </div>
    }
}

/// A few headline figures, each a label and its value.
pub fn figures(figures: &[(&str, String)]) -> Html {
    let figure = |(label, value): &(&str, String)| html! { <div>{ text("dt", "", label) }{ text("dd", "", value) }</div> };
    element("dl", "figures", figures.iter().map(figure).collect())
}

/// Tickets, spent, won and the difference.
pub fn money(totals: &Totals, price: i64) -> Vec<(&'static str, String)> {
    vec![
        ("Tickets", grouped(totals.tickets()).to_string()),
        ("Spent", dollars(totals.spent(price))),
        ("Won", dollars(totals.won())),
        ("Difference", difference(totals.balance(price))),
    ]
}

/// What tickets matched and won, against the odds.
pub fn matches_table(caption: &str, totals: &Totals) -> Html {
    let row = |(matches, tier): (usize, _)| {
        vec![
            matches.to_string(),
            grouped(totals.tickets_matching(matches)).to_string(),
            estimate(totals.expected_matching(matches)),
            words::odds(tier),
            dollars(totals.won_matching(matches)),
        ]
    };
    let rows: Vec<_> = TIERS.iter().enumerate().map(row).collect();
    table(caption, &["Matches", "Observed", "Expected", "Odds", "Won"], &rows)
}

pub fn prizes_table() -> Html {
    let row = |(matches, tier): (usize, _)| {
        vec![matches.to_string(), words::prize_range(tier), words::odds(tier)]
    };
    let rows: Vec<_> = TIERS.iter().enumerate().map(row).collect();
    table("Prizes", &["Matches", "Prize", "Odds"], &rows)
}
