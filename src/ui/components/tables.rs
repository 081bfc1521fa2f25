use yew::prelude::*;

use super::text::{element, span, text};
use crate::i18n::{is_isolate, phrase};

/// In characters: what a column's heading takes, and what fits across a phone.
const HEADING_WIDTH: usize = 7;
const PHONE_WIDTH: usize = 44;

/// How a row opens, and what it shows while it is open.
pub struct Opening {
    pub toggle: Callback<MouseEvent>,
    pub shown: Option<Html>,
}

/// A table whose first column names the rows. On a narrow screen, a wide one gives each row two lines.
pub fn table(caption: &str, columns: &[&str], rows: &[Vec<String>]) -> Html {
    opening_table(caption, columns, rows, None)
}

/// The same, where `opening` makes a button of the name of the row at each place.
pub fn opening_table(
    caption: &str,
    columns: &[&str],
    rows: &[Vec<String>],
    opening: Option<&dyn Fn(usize) -> Opening>,
) -> Html {
    let heading = |scope, label: Html| html! { <th {scope}>{ label }</th> };
    let row = |(place, cells): (usize, &Vec<String>)| {
        let label = span(cells.first().map_or("", String::as_str));
        let (label, shown) = match opening.map(|opening| opening(place)) {
            Some(Opening { toggle, shown }) => (
                html! { <button type="button" aria-expanded={shown.is_some().to_string()} onclick={toggle}>{ label }</button> },
                shown,
            ),
            None => (label, None),
        };
        let figures = cells.iter().skip(1).map(|cell| text("td", "", cell));
        html! {
            <>
                { element("tr", "", [heading("row", label)].into_iter().chain(figures).collect()) }
                if let Some(shown) = shown {
                    <tr class="opened"><td colspan={columns.len().to_string()}>{ shown }</td></tr>
                }
            </>
        }
    };
    let is_seen = |c: &char| !is_isolate(*c);
    let widest = |column: usize| {
        rows.iter()
            .filter_map(|cells| Some(cells.get(column)?.chars().filter(is_seen).count()))
            .max()
    };
    let width: usize =
        (0..columns.len()).filter_map(widest).map(|width| width.max(HEADING_WIDTH)).sum();
    html! {
        <div class={classes!("table", (width > PHONE_WIDTH).then_some("wide"), (columns.len() <= 4).then_some("in-pairs"))} role="group" aria-label={phrase!("Scroll: {caption}", caption)} tabindex="0">
            <table>
                { text("caption", "", caption) }
                <thead>{ element("tr", "", columns.iter().map(|column| heading("col", span(column))).collect()) }</thead>
                { element("tbody", "", rows.iter().enumerate().map(row).collect()) }
            </table>
        </div>
    }
}

/// A few headline figures, each a label and its value.
pub fn tiles(tiles: &[(&str, String)]) -> Html {
    let tile = |(label, value): &(&str, String)| html! { <div>{ text("dt", "", label) }{ text("dd", "", value) }</div> };
    element("dl", "tiles", tiles.iter().map(tile).collect())
}
