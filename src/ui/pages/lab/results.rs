//! The answer first, and then the tables.

use std::rc::Rc;

use hunch::{
    i18n::{estimate, tr},
    lab::{
        study::{Findings, outcomes_csv, town_csv, words},
        words::years,
    },
    lottery::{Outcome, words as lottery_words},
    shell::model::{Dialog, Msg},
};
use yew::prelude::*;

use super::{
    balls::drawn,
    charts::{self, Convergence},
    crew::{Progress, State},
};
use crate::ui::{
    browser::files,
    components::{
        controls::button,
        tables::{table, tiles},
        text::{element, numeral, paragraphs, text},
    },
    sender::Sender,
};

/// `again` runs the same question with a new seed.
pub fn results(
    Progress { findings, state }: &Progress,
    earlier: &[Rc<Findings>],
    again: Callback<MouseEvent>,
    send: &Sender,
) -> Html {
    let has_begun = findings.tickets() > 0;
    let (status, activity) = match state {
        State::Running { per_second } => {
            (words::progress(findings, *per_second), progress_bar(findings))
        }
        _ if has_begun => (words::ended(findings), keepsakes(findings, send)),
        _ => (words::ended(findings), Html::default()),
    };
    let picture = if findings.is_town() { charts::town } else { charts::balance };
    html! {
        <>
            <section class="card stack">
                <div class="finding">
                    { text("h2", "", &if has_begun { words::answer(findings) } else { words::started(&findings.question) }) }
                    <div>{ has_begun.then(|| picture(findings)) }</div>
                    { tiles(&sums(findings)) }
                </div>
                { text("p", "lead", &status) }
                { text("p", "quiet", &words::question(&findings.question)) }
                { element("div", "activity", activity) }
            </section>
            if has_begun {
                if findings.is_town() {
                    <section class="card stack half">
                        { text("h2", "", tr("The mean and the median")) }
                        { paragraphs(words::mean_and_median(findings).iter().map(String::as_str)) }
                    </section>
                    { element("section", "card half", charts::balance(findings)) }
                }
                <Convergence findings={findings.clone()} earlier={earlier.to_vec()} {again} />
                { outcomes(findings) }
            }
        </>
    }
}

fn sums(findings: &Findings) -> Vec<(&'static str, String)> {
    let (spent, won) = (findings.spent(), findings.won());
    let each = findings.tickets() / findings.people();
    vec![
        (tr("Tickets"), numeral(findings.tickets())),
        (tr("Spent"), spent.to_string()),
        (tr("Won"), won.to_string()),
        (tr("Difference"), (won - spent).signed()),
        // Translators: heads the time that these tickets would take, such as 50 years.
        (tr("At two a week"), years(each)),
    ]
}

fn outcomes(findings: &Findings) -> Html {
    let (shape, ticket) = (findings.question.lottery.shape(), findings.question.ticket);
    let row = |outcome: Outcome| {
        vec![
            lottery_words::outcome(shape, outcome),
            numeral(findings.counts().of(outcome)),
            estimate(findings.tickets() as f64 * shape.chance(outcome)),
            lottery_words::odds(shape, outcome),
            findings.won_by(outcome).to_string(),
        ]
    };
    let columns = [tr("Matches"), tr("Observed"), tr("Expected"), tr("Odds"), tr("Won")];
    html! {
        <section class="card stack">
            { table(tr("Results"), &columns, &shape.outcomes().map(row).collect::<Vec<_>>()) }
            { text("p", "", &words::this_run(findings)) }
            if let Some((place, draw, outcome)) = findings.best() {
                { drawn(tr("Best draw"), shape, (&draw.main(), &draw.extra()), ticket) }
                { text("p", "lead", &words::best(findings, place, outcome)) }
            }
        </section>
    }
}

/// With no end known, the bar has no value and shows only that work goes on.
fn progress_bar(findings: &Findings) -> Html {
    let max = findings.question.tickets().map(|tickets| tickets.to_string());
    let value = max.as_ref().map(|_| findings.tickets().to_string());
    html! { <progress aria-label={tr("Progress")} {max} {value} /> }
}

fn keepsakes(findings: &Rc<Findings>, send: &Sender) -> Html {
    let download = |label, name: &'static str, write: fn(&Findings) -> String| {
        let findings = findings.clone();
        button(
            "",
            label,
            Callback::from(move |_| {
                files::download(name, "text/csv;charset=utf-8", &write(&findings))
            }),
        )
    };
    html! {
        <div class="buttons">
            { button("", tr("Share"), send.on_click(Msg::Open(Dialog::Share))) }
            { download(tr("Download CSV"), "hunch-lab.csv", outcomes_csv) }
            if findings.is_town() {
                { download(tr("Download the town"), "hunch-town.csv", town_csv) }
            }
        </div>
    }
}
