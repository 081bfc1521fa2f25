//! Class results: a box for what pupils send, and a table for each quiz.

use std::rc::Rc;

use gloo::utils::window;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, HtmlTextAreaElement};

use super::{dialogs::label_box, table::table};
use crate::{
    frame::Frame,
    i18n::{facts, joined},
    input::Message,
    lesson::{
        ClassResults, GivenQuiz, PATH, Setup, results,
        results::{Msg, PasteReport},
    },
    ui::{
        browser::{files, history, intl, seeds::iso_date},
        components::copy_button::CopyButton,
        layout::Screen,
        prelude::*,
    },
};

pub type Dispatch = crate::ui::dispatch::Dispatch<Msg>;

pub fn screen(page: &results::Screen, frame: &Frame, dispatch: &Dispatch) -> Screen {
    let results::Screen { setup, seed, tables, report, .. } = page;
    let title =
        Some(setup.deck.title()).filter(|title| !title.is_empty()).unwrap_or(tr("Class results"));
    let body = html! {
        <div class={classes!("page", "class-results", KEEPS_FOCUS)}>
            <div class="results-heading">
                <h2 class={NEXT} tabindex="-1">{ text("bdi", "", title) }</h2>
                if !frame.stands_alone {
                    { link("button on-screen", tr("Edit the lesson"), setup.address(seed)) }
                }
            </div>
            <PasteBox report={report.clone()} error={frame.note()} dispatch={dispatch.clone()} />
            if tables.is_empty() {
                { text("p", "card", tr("No results yet. A quiz that is finished on this device comes here by itself.")) }
            }
            <Tables lesson={setup.clone()} tables={tables.clone()} dispatch={dispatch.clone()} />
        </div>
    };
    Screen { heading: tr("Lesson").into(), accent: PATH, body, ..Screen::default() }
}

pub fn undelivered(message: &Message) -> Screen {
    let body = element("div", "page narrow", text("p", "card lead", &message.to_string()));
    Screen { heading: tr("Quiz").into(), accent: PATH, body, ..Screen::default() }
}

#[derive(Properties, PartialEq)]
struct TablesProps {
    lesson: Setup,
    tables: Rc<Vec<ClassResults>>,
    dispatch: Dispatch,
}

#[component]
fn Tables(TablesProps { lesson, tables, dispatch }: &TablesProps) -> Html {
    use_language();
    let order = intl::name_order();
    let sections = tables.iter().enumerate().map(|(index, class)| {
        section(&Rc::new(class.clone().sorted_by_name(&order)), index == 0, lesson, dispatch)
    });
    sections.collect()
}

/// Such as `Monday-1B-2027-03-09.csv`.
fn file_name(class: &ClassResults, lesson: &Setup) -> String {
    let quiz = class.quiz.iter().flat_map(|quiz| [quiz.label.clone(), iso_date(quiz.time)]);
    let name = Some(lesson.deck.title().into())
        .filter(|it: &String| !it.is_empty())
        .unwrap_or_else(|| class.setup.deck.numbers());
    let date = class.quiz.is_none().then(|| iso_date(class.latest));
    let parts = joined([name].into_iter().chain(quiz).chain(date), " ");
    let is_unsafe = |c: char| c.is_whitespace() || c.is_ascii_punctuation() && c != '+';
    format!("{}.csv", joined(parts.split(is_unsafe).filter(|word| !word.is_empty()), "-"))
}

fn section(class: &Rc<ClassResults>, is_first: bool, lesson: &Setup, dispatch: &Dispatch) -> Html {
    let caption = match &class.quiz {
        _ if is_first => tr("Class results").into(),
        Some(quiz) => facts(
            [intl::date(quiz.time), quiz.label.clone()].into_iter().filter(|it| !it.is_empty()),
        ),
        None => phrase!("Results for {cards}", cards = class.setup.deck.numbers()),
    };
    let download = {
        let (class, name) = (class.clone(), file_name(class, lesson));
        Callback::from(move |_| files::download_csv(&name, &|dialect| class.csv(dialect)))
    };
    let is_empty = class.results.is_empty();
    html! {
        <section class={classes!("card", "stack", is_empty.then_some("on-screen"))}>
            { class.quiz.as_ref().map(|quiz| heading(quiz, dispatch)) }
            if class.setup.deck.cards() != lesson.deck.cards() {
                { text("p", "quiet", tr("These were answered before the cards were changed.")) }
            }
            if is_empty {
                { text("p", "", tr("No results yet. A quiz that is finished on this device comes here by itself.")) }
            } else {
                { text("p", "lead", &class.verdict()) }
                <div class="buttons on-screen">
                    if let Some(lesson) = class.to_teach_again(lesson) {
                        { button("primary", tr("Teach these again"), dispatch.on_click(Msg::Make(lesson))) }
                    }
                    { button("", tr("Print"), Callback::from(print)) }
                    { button("", tr("Download CSV"), download) }
                </div>
                { table(&caption, class, dispatch) }
            }
            <div class="table-tools on-screen">
                if class.quiz.is_some() {
                    <CopyButton class="plain" label={tr("Copy this table’s link")} text={history::absolute(&class.address().to_string())} />
                }
                { button("plain", if is_empty { tr("Remove") } else { tr("Remove all") }, dispatch.on_click(Msg::RemoveAll(class.clone()))) }
            </div>
        </section>
    }
}

/// The style sheet prints only the table that has the focus, which Safari does not give to a button.
fn print(click: MouseEvent) {
    let button = click.target_unchecked_into::<Element>().closest("button").ok().flatten();
    _ = button.map(|button| button.unchecked_into::<HtmlElement>().focus());
    _ = window().print();
}

fn heading(quiz: &GivenQuiz, dispatch: &Dispatch) -> Html {
    let id = quiz.id();
    html! {
        <div class="quiz-heading">
            { text("h3", "", &intl::date(quiz.time)) }
            { label_box(quiz, dispatch.on(move |label| Msg::Relabel(id, label))) }
        </div>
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
            Msg::Paste(
                node.cast().map(|lines: HtmlTextAreaElement| lines.value()).unwrap_or_default(),
            )
        }
    });
    html! {
        <form class="card stack on-screen" {onsubmit}>
            <div class="inline">
                <label class="text-box">
                    { span(tr("Paste results")) }
                    <textarea ref={node} rows="1" spellcheck="false" />
                </label>
                { submit("primary", tr("Add")) }
            </div>
            if let Some(report) = report {
                <div class="report" tabindex="-1">{ paragraphs(report.sentences().iter().map(String::as_str)) }</div>
            } else {
                { text("p", "quiet", tr("Paste whatever pupils send from “Copy result” or “Hand in”. Other text does no harm.")) }
            }
            { note(error) }
        </form>
    }
}
