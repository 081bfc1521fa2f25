mod form;
mod results;

use hunch::{
    lab::{Plan, words},
    link::LabLink,
};
use yew::prelude::*;

use crate::{
    browser::{
        crew::{Crew, Fault, Progress, State},
        entropy::fresh_seed,
    },
    components::{
        tables::prizes_table,
        text::{paragraphs, text},
    },
    model::Msg,
};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub link: LabLink,
    pub note: String,
    pub send: Callback<Msg>,
}

/// The crew lives in this component, so leaving the lab ends its workers.
#[component]
pub fn Lab(Props { link, note, send }: &Props) -> Html {
    let progress = use_state(|| None::<Progress>);
    let crew = use_mut_ref(|| None::<Crew>);

    let on_progress = {
        let (progress, send) = (progress.setter(), send.clone());
        Callback::from(move |latest: Progress| {
            match latest.state {
                State::Running { .. } => {}
                State::Ended => send.emit(Msg::Say(words::summary(&latest.report))),
                State::Failed(fault) => send.emit(Msg::Refuse(explanation(fault))),
            }
            progress.set(Some(latest));
        })
    };
    let start = {
        let (crew, send) = (crew.clone(), send.clone());
        Callback::from(move |plan: Plan| {
            send.emit(Msg::Say(words::started(&plan)));
            crew.replace(Some(Crew::start(plan, on_progress.clone())));
        })
    };
    use_effect_with(link.clone(), {
        let (start, crew) = (start.clone(), crew.clone());
        move |link| {
            if let Some(plan) = link.plan(&fresh_seed()) {
                start.emit(plan);
            }
            move || drop(crew.take())
        }
    });

    let is_running = matches!(*progress, Some(Progress { state: State::Running { .. }, .. }));
    let stop =
        is_running.then(|| Callback::from(move |_| _ = crew.borrow().as_ref().map(Crew::stop)));
    html! {
        <div class="page lab">
            { form::form(link, note, start, stop, send) }
            <div class="outcome">
                if let Some(progress) = &*progress {
                    { results::results(progress, send) }
                }
                <section class="card stack">
                    { text("h2", "", "What a ticket really pays") }
                    { paragraphs(&words::expectation().each_ref().map(String::as_str)) }
                    if progress.is_none() {
                        { prizes_table() }
                    }
                </section>
            </div>
        </div>
    }
}

fn explanation(fault: Fault) -> String {
    let cause = match fault {
        Fault::Missing => "could not be loaded",
        Fault::OtherBuild => "comes from another build of Hunch",
        Fault::Crashed => "crashed",
        Fault::Silent => "stopped answering",
    };
    format!("The lab’s worker {cause}. Anything counted is kept. Reload the page, then run again.")
}
