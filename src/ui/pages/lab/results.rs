//! The answer first, and then the tables.

use std::rc::Rc;

use hunch::{
    i18n::estimate,
    lab::{
        Results, csv, town_csv,
        words::{self, years},
    },
    lottery::{Outcome, words as lottery_words},
};

use super::{
    balls::drawn,
    charts::{self, Convergence},
    worker_pool::{Progress, State},
};
use crate::ui::{
    browser::files,
    components::tables::{table, tiles},
    prelude::*,
};

/// `again` repeats the run with a new seed.
pub fn run_results(
    Progress { results, state }: &Progress,
    earlier: &[Rc<Results>],
    again: Callback<MouseEvent>,
    dispatch: &Dispatch,
) -> Html {
    let has_begun = results.tickets() > 0;
    let (status, activity) = match state {
        State::Running { per_second } => {
            (words::progress(results, *per_second), progress_bar(results))
        }
        _ if has_begun => (words::ended(results), share_and_download(results, dispatch)),
        _ => (words::ended(results), Html::default()),
    };
    let picture = if results.is_town() { charts::town } else { charts::balance };
    html! {
        <>
            <section class="card stack">
                <div class="finding">
                    { text("h2", "", &if has_begun { words::answer(results) } else { words::started(&results.config) }) }
                    <div>{ has_begun.then(|| picture(results)) }</div>
                    { tiles(&sums(results)) }
                </div>
                { text("p", "lead", &status) }
                { text("p", "quiet", &words::config(&results.config)) }
                { element("div", "activity", activity) }
            </section>
            if has_begun {
                if results.is_town() {
                    <section class="card stack half">
                        { text("h2", "", tr("The mean and the median")) }
                        { paragraphs(words::mean_and_median(results).iter().map(String::as_str)) }
                    </section>
                    { element("section", "card half", charts::balance(results)) }
                }
                <Convergence results={results.clone()} earlier={earlier.to_vec()} {again} />
                { outcomes(results) }
            }
        </>
    }
}

fn sums(results: &Results) -> Vec<(&'static str, String)> {
    let (spent, won) = (results.spent(), results.won());
    let each = results.tickets() / results.people();
    vec![
        (tr("Tickets"), numeral(results.tickets())),
        (tr("Spent"), spent.to_string()),
        (tr("Won"), won.to_string()),
        (tr("Difference"), (won - spent).signed()),
        // Translators: heads the time that these tickets would take, such as 50 years.
        (tr("At two a week"), years(each)),
    ]
}

fn outcomes(results: &Results) -> Html {
    let (shape, ticket) = (results.config.lottery.shape(), results.config.ticket);
    let row = |outcome: Outcome| {
        vec![
            lottery_words::outcome(shape, outcome),
            numeral(results.counts().of(outcome)),
            estimate(results.tickets() as f64 * shape.chance(outcome)),
            lottery_words::odds(shape, outcome),
            results.won_by(outcome).to_string(),
        ]
    };
    let columns = [tr("Matches"), tr("Observed"), tr("Expected"), tr("Odds"), tr("Won")];
    html! {
        <section class="card stack">
            { table(tr("Results"), &columns, &shape.outcomes().map(row).collect::<Vec<_>>()) }
            { text("p", "", &words::this_run(results)) }
            if let Some((place, draw, outcome)) = results.best() {
                { drawn(tr("Best draw"), shape, (&draw.main(), &draw.extra()), ticket) }
                { text("p", "lead", &words::best(results, place, outcome)) }
            }
        </section>
    }
}

/// With no end known, the bar has no value and shows only that work goes on.
fn progress_bar(results: &Results) -> Html {
    let max = results.config.tickets().map(|tickets| tickets.to_string());
    let value = max.as_ref().map(|_| results.tickets().to_string());
    html! { <progress aria-label={tr("Progress")} {max} {value} /> }
}

fn share_and_download(results: &Rc<Results>, dispatch: &Dispatch) -> Html {
    let download = |label, name: &'static str, write: fn(&Results) -> String| {
        let results = results.clone();
        button(
            "",
            label,
            Callback::from(move |_| {
                files::download(name, "text/csv;charset=utf-8", &write(&results))
            }),
        )
    };
    html! {
        <div class="buttons">
            { button("", tr("Share"), dispatch.on_click(Msg::OpenDialog(Dialog::Share))) }
            { download(tr("Download CSV"), "hunch-lab.csv", csv) }
            if results.is_town() {
                { download(tr("Download the town"), "hunch-town.csv", town_csv) }
            }
        </div>
    }
}
