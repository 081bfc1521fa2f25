//! The question that a bare link to the lab opens on, and its answer.

use super::{
    crowd::waiting_crowd,
    prelude::*,
    town::TownViews,
    workers::{progress_bar, use_workers},
};
use crate::{
    lab,
    lab::{Lab, Question, Scheduler, words},
    lottery::Price,
    ui::components::controls::input_box,
};

#[derive(Properties, PartialEq)]
pub struct QuestionProps {
    pub stands_alone: bool,
    pub error: FormError,
    pub dispatch: Dispatch,
}

#[component]
pub fn QuestionPage(QuestionProps { stands_alone, error, dispatch }: &QuestionProps) -> Html {
    use_language();
    let [question, terms] = words::question();
    html! {
        <div class="lab opening card">
            <div class="lede">
                { text("h2", "", &question) }
                { text("p", "quiet", &terms) }
            </div>
            { waiting_crowd(Question::PEOPLE) }
            <form class="next-steps" onsubmit={ask(dispatch)}>
                <div class="inline">
                    { input_box("numeric", "", tr("Your guess"), "guess", "") }
                    { submit("primary large", tr("Run")) }
                </div>
                { note(&error.text) }
                { explore("button plain", *stands_alone) }
            </form>
        </div>
    }
}

#[derive(Properties, PartialEq)]
pub struct AnswerProps {
    pub lab: Lab,
    pub question: Question,
    pub stands_alone: bool,
    pub error: FormError,
    pub dispatch: Dispatch,
}

#[component]
pub fn AnswerPage(
    AnswerProps { lab, question, stands_alone, error, dispatch }: &AnswerProps,
) -> Html {
    use_language();
    let workers = use_workers(lab.wanted().map(Scheduler::new), dispatch.on(Msg::Finish), dispatch);
    let [asked, _] = words::question();
    html! {
        <div class="lab opening card">
            if let Some(results) = lab.results() {
                <div class="lede">
                    { text("h2", "answer-heading", &words::answer(results)) }
                    { text("p", "", &words::townspeople(&results.town).unwrap_or_default()) }
                </div>
                <TownViews results={results.clone()} guess={question.guess} dispatch={dispatch.clone()} />
            } else {
                <div class="lede">{ text("h2", "", &asked) }</div>
                { waiting_crowd(Question::PEOPLE) }
            }
            <div class="next-steps">
                if let Some(progress) = &workers.progress {
                    { progress_bar(progress) }
                } else if lab.results().is_some() {
                    { text("p", "why", &words::why()) }
                }
                <form class="inline" hidden={lab.results().is_none() && error.text.is_empty()} onsubmit={ask(dispatch)}>
                    { input_box("numeric", "", tr("Guess again"), "guess", &question.guess.map(numeral).unwrap_or_default()) }
                    { submit("", tr("Run again")) }
                    { explore("button primary", *stands_alone) }
                </form>
                { note(&error.text) }
            </div>
        </div>
    }
}

fn ask(dispatch: &Dispatch) -> Callback<SubmitEvent> {
    dispatch.on_form(|form| form.read("guess", Question::with_guess).map(Msg::Ask))
}

fn explore(class: &'static str, only: bool) -> Html {
    // A link with no parameter would ask the question again.
    let setup = lab::Setup { price: Some(Price::default()), ..Default::default() };
    link(class, tr("Explore"), setup.address(None).with_only(only))
}
