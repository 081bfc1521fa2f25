//! The chart of an outcome's observed share, converging on its probability.

use std::rc::Rc;

use super::sample;
use crate::{
    i18n::{brief, estimate, percent},
    lab::{Counts, Results},
    lottery::{Outcome, band, words},
    ui::{
        components::{
            chart::{Axis, Chart, GAP, Series, Style},
            controls::radios,
            tables::table,
        },
        pages::lab::prelude::*,
    },
};

/// `chosen` is the value of the outcome's radio button. `again` repeats the run with a new seed.
pub fn convergence(
    results: &Results,
    earlier: &[Rc<Results>],
    chosen: &UseStateHandle<String>,
    again: &Option<Callback<MouseEvent>>,
) -> Html {
    let chosen = chosen.clone();
    let (lottery, shape) = (&results.config.lottery, results.config.lottery.shape());
    let word = |outcome: Outcome| outcome.index().to_string();
    let smallest_prize = shape.outcomes().find(|&outcome| lottery.mean_of(outcome).0 > 0);
    let outcome = shape
        .outcomes()
        .find(|&outcome| word(outcome) == *chosen)
        .or(smallest_prize)
        .unwrap_or(shape.jackpot());
    let options: Vec<_> =
        shape.outcomes().map(|outcome| (word(outcome), words::outcome(shape, outcome))).collect();
    let onchange =
        move |event: Event| chosen.set(Form::of(&event).checked("outcome").unwrap_or_default());
    let alike: Vec<_> = earlier
        .iter()
        .filter(|run| run.config.lottery.shape() == shape && ***run != *results)
        .map(|run| &**run)
        .collect();
    html! {
        <div class="convergence">
            <div>{ chart(results, &alike, outcome) }</div>
            <div>
                <form key={words::shape(shape)} class="stack" {onchange}>
                    { radios(tr("Outcome to watch"), "outcome", &options, &word(outcome)) }
                    <button type="button" aria-disabled={again.is_none().then_some("true")} onclick={again.clone()}>{ span(tr("Run again")) }</button>
                </form>
            </div>
        </div>
    }
}

fn chart(results: &Results, earlier: &[&Results], outcome: Outcome) -> Html {
    let shape = results.config.lottery.shape();
    let chance = shape.chance(outcome);
    let longest =
        earlier.iter().copied().chain([results]).max_by_key(|run| run.tickets()).unwrap_or(results);
    let across = |counts: &Counts| (counts.tickets() as f64).log10();
    let share = |counts: &Counts| counts.of(outcome) as f64 / counts.tickets() as f64;
    let line = |run: &Results| {
        run.history
            .iter()
            .map(|counts| (across(counts), share(counts)))
            .chain([GAP])
            .collect::<Vec<_>>()
    };
    let bounds =
        || longest.history.iter().map(|counts| (across(counts), band(chance, counts.tickets())));
    let outline = bounds()
        .map(|(x, (low, _))| (x, low))
        .chain(bounds().rev().map(|(x, (_, high))| (x, high)));
    let (end, top) = (across(&longest.counts()).max(1.0), (2.0 * chance).min(1.0));

    let mut series =
        vec![Series { label: tr("95% band"), style: Style::Band, points: outline.collect() }];
    if !earlier.is_empty() {
        series.push(Series {
            label: tr("Earlier runs"),
            style: Style::Faint,
            points: earlier.iter().copied().flat_map(line).collect(),
        });
    }
    series.push(Series {
        label: tr("Exact chance"),
        style: Style::Dashes,
        points: vec![(0.0, chance), (end, chance)],
    });
    series.push(Series { label: tr("This run"), style: Style::Line, points: line(results) });

    let powers = (0..=end as u32).step_by(end as usize / 6 + 1);
    let row = |counts: &Counts| {
        vec![
            numeral(counts.tickets()),
            numeral(counts.of(outcome)),
            estimate(chance * counts.tickets() as f64),
        ]
    };
    let rows: Vec<_> = sample(&results.history).map(row).collect();
    Chart {
        title: tr("Watching the odds come true"),
        summary: phrase!(
            "Tickets matching {outcome}: {observed}, where the odds expect {expected}. At any one point about 19 runs in 20 are in the band, so a line will sometimes leave it.",
            outcome = words::outcome(shape, outcome),
            observed = results.counts().of(outcome),
            expected = estimate(chance * results.tickets() as f64),
        ),
        x_title: tr("Tickets, on a log scale"),
        x: Axis::new(0.0, end, powers.map(|power| (power.into(), Axis::short(10_i64.pow(power)))).collect()),
        y: Axis::new(0.0, top, [0.0, top / 2.0, top].map(|share| (share, short_share(share))).into()),
        series: &series,
        table: table(tr("Counts along the way"), &[tr("Tickets"), tr("Observed"), tr("Expected")], &rows),
    }
    .html()
}

/// `1.3%`, or `1/29M`.
fn short_share(share: f64) -> String {
    if share == 0.0 || share >= 0.005 {
        percent(share)
    } else {
        phrase!("1/{many}", many = brief((1.0 / share).round()))
    }
}
