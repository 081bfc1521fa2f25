//! What stands before the teacher's pages while a quiz is running.

use crate::{
    frame::Frame,
    lesson::{
        PATH,
        gate::{EndQuiz, Gate},
    },
    ui::{components::controls::input_box, dispatch::Dispatch, layout::Screen, prelude::*},
};

pub fn screen(gate: &Gate, frame: &Frame, dispatch: &Dispatch<EndQuiz>) -> Screen {
    let onsubmit =
        dispatch.on(|event: SubmitEvent| EndQuiz(Form::submitted(&event).text("answer")));
    let question = phrase!("For the teacher: what is {sum}?", sum = gate.question());
    let body = html! {
        <div class="page narrow">
            <section class="card stack">
                { text("p", "lead", tr("A quiz is running on this device.")) }
                <a class="button primary large" href={gate.quiz.clone()}>{ span(tr("Back to the quiz")) }</a>
            </section>
            <section class="card stack">
                <form key={format!("{:?}", gate.factors)} class="inline" {onsubmit}>
                    { input_box("numeric", NEXT, &question, "answer", "") }
                    { submit("", tr("End the quiz")) }
                </form>
                { note(&frame.note()) }
            </section>
        </div>
    };
    Screen { heading: tr("Quiz").into(), accent: PATH, body, ..Screen::default() }
}
