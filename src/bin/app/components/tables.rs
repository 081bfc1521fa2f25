use hunch::language::phrase;
use yew::prelude::*;

use super::text::{element, span, text};

/// In characters: what a column's heading takes, and what fits across a phone.
const HEADING_WIDTH: usize = 7;
const PHONE_WIDTH: usize = 44;

/// A table whose first column names the rows. On a narrow screen, a wide one gives each row two lines.
pub fn table(caption: &str, columns: &[&str], rows: &[Vec<String>]) -> Html {
    let heading = |scope, label: &str| html! { <th {scope}>{ span(label) }</th> };
    let row = |cells: &Vec<String>| {
        let cell = |(place, cell): (usize, &String)| {
            if place == 0 { heading("row", cell) } else { text("td", "", cell) }
        };
        element("tr", "", cells.iter().enumerate().map(cell).collect())
    };
    let widest = |column: usize| {
        rows.iter().filter_map(|cells| Some(cells.get(column)?.chars().count())).max()
    };
    let width: usize =
        (0..columns.len()).filter_map(widest).map(|width| width.max(HEADING_WIDTH)).sum();
    html! {
        <div class={classes!("table", (width > PHONE_WIDTH).then_some("wide"), (columns.len() <= 4).then_some("in-pairs"))} role="group" aria-label={phrase!("Scroll: {caption}", caption)} tabindex="0">
            <table>
                { text("caption", "", caption) }
                <thead>{ element("tr", "", columns.iter().map(|column| heading("col", column)).collect()) }</thead>
                { element("tbody", "", rows.iter().map(row).collect()) }
            </table>
        </div>
    }
}

/// A few headline figures, each a label and its value.
pub fn tiles(tiles: &[(&str, String)]) -> Html {
    let tile = |(label, value): &(&str, String)| html! { <div>{ text("dt", "", label) }{ text("dd", "", value) }</div> };
    element("dl", "tiles", tiles.iter().map(tile).collect())
}
