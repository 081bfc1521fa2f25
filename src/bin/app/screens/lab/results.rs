use hunch::{
    lab::{Report, csv, words},
    link::Page,
};
use yew::prelude::*;

use crate::{
    browser::{
        crew::{Progress, State},
        files,
    },
    components::{
        balls::balls,
        chart,
        controls::{button, sends},
        tables::{figures, matches_table, money},
        text::{element, text},
    },
    model::{Dialog, Msg},
};

pub fn results(Progress { report, state }: &Progress, send: &Callback<Msg>) -> Html {
    let totals = &report.tally.totals;
    let mut sums = money(totals, report.plan.price.dollars());
    sums.push(("At two a week", words::years(totals.tickets())));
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
                { figures(&sums) }
                { text("p", "quiet", &words::plan(&report.plan)) }
                { element("div", "activity", activity) }
            </section>
            if let Some(best) = &report.tally.best {
                <section class="card stack">
                    { matches_table("Results", totals) }
                    { text("p", "", &words::this_run(report)) }
                </section>
                <section class="card best">
                    { balls("", "Best draw", best.balls.balls(), report.plan.ticket.balls()) }
                    { text("p", "lead", &words::best(best)) }
                </section>
                { element("section", "card half", chart::lotto::matches(totals, None)) }
                { element("section", "card half", chart::lotto::balance(report)) }
            }
        </>
    }
}

/// With no end known, the bar has no value and shows only that work goes on.
fn progress_bar(report: &Report) -> Html {
    let max = report.plan.length.tickets().map(|tickets| tickets.to_string());
    let value = max.as_ref().map(|_| report.tally.totals.tickets().to_string());
    html! { <progress aria-label="Progress" {max} {value} /> }
}

fn keepsakes(report: &Report, send: &Callback<Msg>) -> Html {
    let share = Dialog::Share(Page::Lab(report.reproducing_plan().into()));
    let csv = csv(report);
    let download =
        Callback::from(move |_| files::download("hunch-lab.csv", "text/csv;charset=utf-8", &csv));
    html! {
        if report.tally.best.is_some() {
            <div class="buttons">{ button("", "Share", sends(send, Msg::Open(share))) }{ button("", "Download CSV", download) }</div>
        }
    }
}
