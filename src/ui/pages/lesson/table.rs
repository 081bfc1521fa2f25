//! One quiz's table: a row for each result, and what the class did with each card.

use std::rc::Rc;

use super::{cards::CardPicture, result_card::tick, results::Dispatch};
use crate::{
    i18n::{list, percentage},
    lesson::{
        Card, ClassResults, Marked,
        results::{CardSummary, Msg},
    },
    ui::prelude::*,
};

/// More wrong answers than this that tie say nothing.
const MOST_TIED: usize = 3;

pub fn table(caption: &str, class: &Rc<ClassResults>, dispatch: &Dispatch) -> Html {
    let column = |(place, &card): (usize, &Card)| {
        html! {
            <th scope="col" aria-label={phrase!("Card {number}: {card}", number = place + 1, card = card.task.text())}>
                <CardPicture {card} {place} seed={class.seed.clone()} />
                { text("small", "quiet", &numeral(place + 1)) }
                { span(&card.task.text()) }
            </th>
        }
    };
    let summaries = class.summaries();
    let summary = |label, cell: &dyn Fn(&CardSummary) -> String| {
        html! {
            <tr class="summary">
                <th scope="row">{ span(label) }</th>
                <>{ for summaries.iter().map(|card| text("td", "", &cell(card))) }</>
                <td colspan="2" />
            </tr>
        }
    };
    // Only a card that everyone or no one got right reads 100% or 0%.
    let share = |card: &CardSummary| match 100.0 * card.right as f64 / class.results.len() as f64 {
        share @ (0.0 | 100.0) => percentage(share, 0),
        share => percentage(share.clamp(1.0, 99.0), 0),
    };
    let commonest = |card: &CardSummary| match card.commonest_wrong.len() {
        1..=MOST_TIED => list(card.commonest_wrong.iter().copied()),
        _ => "–".into(),
    };
    html! {
        <>
            <div class="table" role="group" aria-label={phrase!("Scroll: {caption}", caption)} tabindex="0">
                <table>
                    { text("caption", "visually-hidden", caption) }
                    <thead>
                        <tr>
                            <th scope="col">{ span(tr("Name")) }</th>
                            <>{ for class.setup.deck.cards().iter().enumerate().map(column) }</>
                            <th scope="col">{ span(tr("Right answers")) }</th>
                            <td />
                        </tr>
                    </thead>
                    <tbody>{ for (0..class.results.len()).map(|index| row(index, class, dispatch)) }</tbody>
                    <tfoot>
                        // Translators: heads the percentage of answers that were right.
                        { summary(tr("Answered right"), &share) }
                        { summary(tr("Commonest wrong answer"), &commonest) }
                    </tfoot>
                </table>
            </div>
            if class.results.iter().any(|result| !result.second_looks.is_empty()) {
                <p class="quiet legend">{ icon(icons::EYE) }{ span(tr("Answered after a second look")) }</p>
            }
        </>
    }
}

fn row(index: usize, class: &Rc<ClassResults>, dispatch: &Dispatch) -> Html {
    let result = &class.results[index];
    let (name, answers) = (result.pupil.name.or(tr("No name")), result.marked(&class.setup.deck));
    let cell = |(place, &marked): (usize, &Marked)| {
        html! {
            <td class={(!marked.is_right).then_some("wrong")}>
                { span(&numeral(marked.answer)) }
                if !marked.is_right {
                    { tick(marked) }
                }
                if result.second_looks.contains(&place) {
                    <i role="img" aria-label={tr("Answered after a second look")}>{ icon(icons::EYE) }</i>
                }
            </td>
        }
    };
    let remove = Msg::Remove(class.clone(), index);
    html! {
        <tr key={result.identity()}>
            <th scope="row">
                { text("bdi", "", name) }
                if result.pupil.attempt > 1 {
                    { text("small", "quiet", &phrase!("Attempt {number}", number = result.pupil.attempt)) }
                }
            </th>
            <>{ for answers.iter().enumerate().map(cell) }</>
            { text("td", "", &numeral(Marked::count_right(&answers))) }
            <td>
                <button type="button" class="tool on-screen" aria-label={phrase!("Remove {name}", name)} onclick={dispatch.on_click(remove)}>
                    { icon(icons::CLOSE) }
                </button>
            </td>
        </tr>
    }
}
