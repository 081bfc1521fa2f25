use hunch::{
    lab::{Report, csv, words},
    language::tr,
    shell::model::{Dialog, Msg},
};
use yew::prelude::*;

use super::crew::{Progress, State};
use crate::{
    browser::files,
    components::{
        controls::button,
        lotto::{
            balls::balls,
            charts,
            tables::{matches_table, money},
        },
        tables::tiles,
        text::{element, text},
    },
    sender::Sender,
};

pub fn results(Progress { report, state }: &Progress, send: &Sender) -> Html {
    let totals = &report.tally.totals;
    let mut sums = money(totals, report.plan.price.dollars());
    sums.push((tr("At two a week"), words::years(totals.tickets())));
    let (headline, activity) = match state {
        State::Running { per_second } => {
            (words::progress(report, *per_second), progress_bar(report))
        }
        _ => (words::ended(report), keepsakes(report, send)),
    };
    html! {
        <>
            <section class="card stack summary">
                { text("h2", "", &headline) }
                { tiles(&sums) }
                { text("p", "quiet", &words::plan(&report.plan)) }
                { element("div", "activity", activity) }
            </section>
            if let Some(best) = &report.tally.best {
                <section class="card stack">
                    { matches_table(tr("Results"), totals) }
                    { text("p", "", &words::this_run(report)) }
                </section>
                <section class="card best">
                    { balls("", tr("Best draw"), best.balls.balls(), report.plan.ticket.balls()) }
                    { text("p", "lead", &words::best(best)) }
                </section>
                { element("section", "card half", charts::matches(totals, None)) }
                { element("section", "card half", charts::balance(report)) }
            }
        </>
    }
}

/// With no end known, the bar has no value and shows only that work goes on.
fn progress_bar(report: &Report) -> Html {
    let max = report.plan.length.tickets().map(|tickets| tickets.to_string());
    let value = max.as_ref().map(|_| report.tally.totals.tickets().to_string());
    html! { <progress aria-label={tr("Progress")} {max} {value} /> }
}

fn keepsakes(report: &Report, send: &Sender) -> Html {
    let csv = csv(report);
    let download =
        Callback::from(move |_| files::download("hunch-lab.csv", "text/csv;charset=utf-8", &csv));
    html! {
        if report.tally.best.is_some() {
            <div class="buttons">{ button("", tr("Share"), send.on_click(Msg::Open(Dialog::Share))) }{ button("", tr("Download CSV"), download) }</div>
        }
    }
}
