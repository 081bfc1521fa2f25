//! Class results: a table for each set of cards that the lesson has had, and a box for pasted lines.

use std::rc::Rc;

use crate::{
    i18n::{list, percentage},
    input::Message,
    lesson::{Card, CardSummary, ClassResults, Marked, PasteReport, QuizResult, Setup},
    link::Address,
    random::Seed,
};
use gloo::utils::window;
use web_sys::HtmlTextAreaElement;

use super::{cards::CardPicture, prelude::*, result_card::tick};
use crate::ui::browser::files;

/// More wrong answers than this that tie say nothing.
const MOST_TIED: usize = 3;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub setup: Setup,
    pub seed: Seed,
    pub quizzes: Rc<Vec<ClassResults>>,
    pub report: Option<Rc<PasteReport>>,
    pub edit_link: Option<Address>,
    pub error: String,
    pub dispatch: Dispatch,
}

#[component]
pub fn ResultsPage(props: &Props) -> Html {
    use_language();
    let Props { setup, quizzes, report, edit_link, error, dispatch, .. } = props;
    html! {
        <div class={classes!("page", "class-results", KEEPS_FOCUS)}>
            <div class="results-heading">
                <h2 class={NEXT} tabindex="-1">{ text("bdi", "", Some(setup.deck.title()).filter(|title| !title.is_empty()).unwrap_or(tr("Class results"))) }</h2>
                { edit_link.clone().map(|address| link("button on-screen", tr("Edit the lesson"), address)) }
            </div>
            if quizzes.is_empty() {
                { text("p", "card", tr("No results yet. A quiz that is finished on this device comes here by itself.")) }
            }
            <>{ for quizzes.iter().enumerate().map(|(index, class)| section(class, index == 0, props)) }</>
            <PasteBox report={report.clone()} error={error.clone()} dispatch={dispatch.clone()} />
        </div>
    }
}

fn section(
    class: &ClassResults,
    is_first: bool,
    Props { setup, seed, quizzes, dispatch, .. }: &Props,
) -> Html {
    let caption = match is_first {
        true => tr("Class results").into(),
        false => phrase!("Results for {cards}", cards = class.deck.numbers()),
    };
    let download = {
        let (quizzes, deck) = (quizzes.clone(), class.deck.clone());
        Callback::from(move |_| {
            for class in quizzes.iter().filter(|class| class.deck == deck) {
                files::download("hunch-class-results.csv", "text/csv", &class.csv());
            }
        })
    };
    let count = class.results.len();
    let name =
        Message::with(move || plural!("{count} class result", "{count} class results", count));
    let remove_all = Msg::RemoveResults { deck: class.deck.clone(), identity: None, name };
    html! {
        <section class="card stack">
            if class.deck.cards() != setup.deck.cards() {
                { text("p", "quiet", tr("These were answered before the cards were changed.")) }
            }
            { text("p", "lead", &class.verdict()) }
            <div class="buttons on-screen">
                if let Some(lesson) = class.to_teach_again(setup) {
                    { button("primary", tr("Teach these again"), dispatch.on_click(Msg::Make(lesson))) }
                }
                { button("", tr("Print"), Callback::from(|_| _ = window().print())) }
                { button("", tr("Download CSV"), download) }
            </div>
            { table(&caption, class, seed, dispatch) }
            { button("plain on-screen", tr("Remove all"), dispatch.on_click(remove_all)) }
        </section>
    }
}

fn table(caption: &str, class: &ClassResults, seed: &Seed, dispatch: &Dispatch) -> Html {
    let column = |(place, &card): (usize, &Card)| {
        html! {
            <th scope="col" aria-label={phrase!("Card {number}: {card}", number = place + 1, card = card.task.text())}>
                <CardPicture {card} {place} seed={seed.clone()} />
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
        <div class="table" role="group" aria-label={phrase!("Scroll: {caption}", caption)} tabindex="0">
            <table>
                { text("caption", "visually-hidden", caption) }
                <thead>
                    <tr>
                        <th scope="col">{ span(tr("Name")) }</th>
                        <>{ for class.deck.cards().iter().enumerate().map(column) }</>
                        <th scope="col">{ span(tr("Right answers")) }</th>
                        <td />
                    </tr>
                </thead>
                <tbody>{ for class.results.iter().map(|result| row(result, class, dispatch)) }</tbody>
                <tfoot>
                    // Translators: a noun: the percentage of answers that were right.
                    { summary(tr("Share right"), &share) }
                    { summary(tr("Commonest wrong answer"), &commonest) }
                </tfoot>
            </table>
        </div>
    }
}

fn row(result: &QuizResult, class: &ClassResults, dispatch: &Dispatch) -> Html {
    let (name, answers) = (result.pupil.name.or(tr("No name")), result.marked(&class.deck));
    let cell = |&marked: &Marked| {
        html! { <td class={(!marked.is_right).then_some("wrong")}>{ span(&numeral(marked.answer)) }{ (!marked.is_right).then(|| tick(marked)) }</td> }
    };
    let identity = result.identity();
    let remove = Msg::RemoveResults {
        deck: class.deck.clone(),
        identity: Some(identity),
        name: name.to_owned().into(),
    };
    html! {
        <tr key={identity}>
            <th scope="row">
                { text("bdi", "", name) }
                if result.pupil.attempt > 1 {
                    { text("small", "quiet", &phrase!("Attempt {number}", number = result.pupil.attempt)) }
                }
            </th>
            <>{ for answers.iter().map(cell) }</>
            { text("td", "", &numeral(Marked::count_right(&answers))) }
            <td>
                <button type="button" class="tool on-screen" aria-label={phrase!("Remove {name}", name)} onclick={dispatch.on_click(remove)}>
                    { icon(icons::CLOSE) }
                </button>
            </td>
        </tr>
    }
}

#[derive(Properties, PartialEq)]
struct PasteProps {
    report: Option<Rc<PasteReport>>,
    error: String,
    dispatch: Dispatch,
}

/// After a paste it holds the lines that were not taken.
#[component]
fn PasteBox(PasteProps { report, error, dispatch }: &PasteProps) -> Html {
    use_language();
    let node = use_node_ref();
    use_effect_with((node.clone(), report.clone()), |(node, report)| {
        if let (Some(lines), Some(report)) = (node.cast::<HtmlTextAreaElement>(), report) {
            lines.set_value(&report.left_over());
        }
    });
    let onsubmit = dispatch.on({
        let node = node.clone();
        move |event: SubmitEvent| {
            event.prevent_default();
            Msg::AddResults(
                node.cast().map(|lines: HtmlTextAreaElement| lines.value()).unwrap_or_default(),
            )
        }
    });
    let sentences = report.as_ref().map(|report| report.sentences()).unwrap_or_default();
    html! {
        <form class="card stack on-screen" {onsubmit}>
            <label class="text-box">
                { span(tr("Paste results")) }
                <textarea ref={node} rows="3" spellcheck="false" />
            </label>
            { text("p", "quiet", tr("Each pupil on another device presses Copy result, and sends you the line.")) }
            { submit("primary", tr("Add")) }
            { paragraphs(sentences.iter().map(String::as_str)) }
            { note(error) }
        </form>
    }
}
