//! The table of a run's outcomes, and its best draw.

use super::{balls::drawn, prelude::*};
use crate::{
    i18n::estimate,
    lab::{Results, words},
    lottery::{Outcome, words as lottery_words},
    ui::components::tables::table,
};

pub fn outcomes(results: &Results) -> Html {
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
        <section class="card stack half">
            { table(tr("Results"), &columns, &shape.outcomes().map(row).collect::<Vec<_>>()) }
            { text("p", "", &words::this_run(results)) }
            if let Some((place, draw, outcome)) = results.best() {
                { drawn(tr("Best draw"), shape, (&draw.main(), &draw.extra()), ticket) }
                { text("p", "lead", &words::best(results, place, outcome)) }
            }
        </section>
    }
}
