//! A run's answer, with its picture.

use std::rc::Rc;

use super::{charts, prelude::*, town::TownViews};
use crate::{
    csv::Dialect,
    lab::{Results, csv, town_csv, words},
    ui::{browser::files, components::tables::tiles},
};

pub fn answer(
    results: &Rc<Results>,
    to_working: Callback<MouseEvent>,
    dispatch: &Dispatch,
) -> Html {
    html! {
        <section class="card stack">
            <div class="finding">
                <div class="lede">
                    { text("h2", "answer-heading", &words::answer(results)) }
                    if let Some(remarks) = words::remarks(results) {
                        { text("p", "", &remarks) }
                    }
                </div>
                if results.is_town() {
                    <TownViews key={results.config.seed.as_str()} results={results.clone()} guess={None} dispatch={dispatch.clone()} />
                } else {
                    { charts::balance(results) }
                }
                <div class="next-steps">
                    { tiles(&sums(results)) }
                    <div class="buttons">{ button("", tr("How the odds are worked out"), to_working) }</div>
                </div>
            </div>
            <div class="small-print">
                { text("p", "quiet", &words::ended(results)) }
                { text("p", "quiet", &words::config(&results.config)) }
                { download(tr("Download CSV"), "hunch-lab.csv", results, csv) }
                if results.is_town() {
                    { download(tr("Download everyone’s winnings"), "hunch-town.csv", results, town_csv) }
                }
            </div>
        </section>
    }
}

fn sums(results: &Results) -> Vec<(&'static str, String)> {
    let (spent, won) = (results.spent(), results.won());
    let each = results.tickets() / results.people();
    vec![
        (tr("Tickets"), numeral(results.tickets())),
        // Translators: the money paid for tickets.
        (tr("Spent"), spent.to_string()),
        // Translators: the prize money, before the tickets' cost is taken off.
        (tr("Won"), won.to_string()),
        (tr("Difference"), (won - spent).signed()),
        // Translators: heads the time that these tickets would take, such as 50 years.
        (tr("At two a week"), words::years(each)),
    ]
}

fn download(
    label: &str,
    name: &'static str,
    results: &Rc<Results>,
    write: fn(&Results, Dialect) -> String,
) -> Html {
    let results = results.clone();
    let save = move |_| files::download_csv(name, &|dialect| write(&results, dialect));
    button("plain", label, save.into())
}
