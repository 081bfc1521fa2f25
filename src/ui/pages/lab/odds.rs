//! A lottery's exact odds, with the working shown.

use super::prelude::*;
use crate::{
    input::Choice,
    lab::words::expectation,
    lottery::{Lottery, LotteryKind, Numbers, Outcome, words},
    ui::components::tables::{Opening, opening_table},
};

/// The grid is not drawn for a lottery with more draws than this.
const LARGEST_GRID: i64 = 500;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub lottery: Lottery,
    pub ticket: Numbers,
    /// Gets a sentence for the live region.
    pub on_announce: Callback<String>,
}

#[component]
pub fn Odds(Props { lottery, ticket, on_announce }: &Props) -> Html {
    use_language();
    let opened = use_state(|| None::<Outcome>);
    let shape = lottery.shape();
    let outcomes: Vec<_> = shape.outcomes().collect();
    let row = |&each: &Outcome| {
        vec![
            words::outcome(shape, each),
            numeral(shape.ways(each)),
            words::odds(shape, each),
            words::prize(lottery, each),
        ]
    };
    let opening = |place: usize| {
        let (outcome, opened, on_announce) = (outcomes[place], opened.clone(), on_announce.clone());
        let is_open = *opened == Some(outcome);
        let toggle = Callback::from(move |_| {
            opened.set((!is_open).then_some(outcome));
            if !is_open {
                on_announce.emit(words::spoken_working(shape, outcome));
            }
        });
        Opening { toggle, shown: is_open.then(|| lines(&words::working(shape, outcome))) }
    };
    // Translators: a noun: how many drawn balls are on the ticket.
    let columns = [
        tr("Matches"),
        // Translators: how many different draws give this outcome.
        tr("Ways"),
        tr("Odds"),
        // Translators: what is won. Keep it apart from the word for a ticket's price.
        tr("Prize"),
    ];
    let name = match LotteryKind::of(lottery) {
        LotteryKind::Own => words::shape(shape),
        kind => kind.label().into(),
    };
    let mean = phrase!("Mean prize: {mean}", mean = words::mean(lottery.mean_prize()));
    html! {
        <section class="card stack half odds">
            <h2 id="working" tabindex="-1">{ span(tr("How the odds are worked out")) }{ " " }{ text("small", "quiet", &name) }</h2>
            // Translators: the chance, written as “1 in 79”.
            { opening_table(tr("Odds"), &columns, &outcomes.iter().map(row).collect::<Vec<_>>(), Some(&opening)) }
            { text("p", "quiet", tr("Open a row to see where its ways come from.")) }
            { details(&mean, false, lines(&words::mean_working(lottery))) }
            { text("p", "lead", &words::organiser(lottery)) }
            { text("p", "quiet", words::disclaimer(lottery)) }
            <div>{ shape.every_draw(LARGEST_GRID).map(|draws| grid(lottery, *ticket, &draws)) }</div>
            if lottery.is_super_lotto() {
                { details(tr("What a ticket really pays"), false, paragraphs(expectation().iter().map(String::as_str))) }
            }
        </section>
    }
}

fn lines(lines: &[String]) -> Html {
    element("div", "working", paragraphs(lines.iter().map(String::as_str)))
}

/// Every draw, best outcome first, so that each outcome's share is an area.
fn grid(lottery: &Lottery, ticket: Numbers, draws: &[Numbers]) -> Html {
    let shape = lottery.shape();
    let group = |outcome| {
        let own: Vec<_> =
            draws.iter().filter(|&&draw| shape.outcome(ticket, draw) == outcome).collect();
        let heading = plural!(
            "Matching {outcome}: {count} draw",
            "Matching {outcome}: {count} draws",
            own.len(),
            outcome = words::outcome(shape, outcome)
        );
        let cells = own.into_iter().map(|&draw| text("li", "", &words::numbers(draw)));
        html! { <div>{ text("p", "", &heading) }{ element("ul", "", cells.collect()) }</div> }
    };
    let summary =
        phrase!("Every possible draw, for the ticket {ticket}", ticket = words::numbers(ticket));
    details(
        &summary,
        false,
        element("div", "every-draw", shape.outcomes().rev().map(group).collect()),
    )
}
