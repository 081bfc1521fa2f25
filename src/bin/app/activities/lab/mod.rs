mod crew;
mod form;
mod results;

use crew::{Crew, Progress, State};
use gloo::timers::callback::Timeout;
use hunch::{
    chance::Seed,
    lab::{
        Plan, Run,
        activity::{Lab, Stage},
        words,
    },
    language::{msgid, tr},
    shell::model::{Dialog, Msg},
};
use yew::prelude::*;

use crate::{
    browser::focus,
    components::{
        lotto::tables::prizes_table,
        text::{Refusal, paragraphs, text},
    },
    scene::{Scene, Screens},
    sender::Sender,
};

/// A press this soon after a run has ended was meant for "Stop".
const REST_MS: u32 = 700;

impl Screens for Lab {
    const CAN_JOIN: bool = false;
    const HAS_SOUND: bool = false;
    const WAY_ON: &str = msgid!("Open the lab");

    fn tools(_: &Self::Setup) -> &'static [Dialog] {
        &[]
    }

    fn screen(lab: Self, scene: &Scene) -> Html {
        html! { <Bench {lab} seed={scene.link_seed.cloned()} refusal={scene.refusal.clone()} send={scene.send.clone()} /> }
    }
}

#[derive(Properties, PartialEq)]
struct Props {
    lab: Lab,
    seed: Option<Seed>,
    refusal: Refusal,
    send: Sender,
}

/// The crew lives in this component, so leaving the lab ends its workers.
#[component]
fn Bench(Props { lab, seed, refusal, send }: &Props) -> Html {
    // The address follows each run, but the form stays as it was filled in.
    let filled_in = use_state(|| (lab.setup, seed.clone()));
    let progress = use_state(|| match &lab.stage {
        Stage::Ended(report) => Some(Progress { report: report.clone(), state: State::Ended }),
        _ => None,
    });
    let is_resting = use_state_eq(|| false);
    let crew = use_mut_ref(|| None::<Crew>);

    let on_progress = {
        let (lab, progress, send) = (lab.clone(), progress.setter(), send.clone());
        let is_resting = is_resting.setter();
        Callback::from(move |latest: Progress| {
            if !matches!(latest.state, State::Running { .. }) {
                is_resting.set(true);
                send.emit(lab.ending(latest.report.clone()));
            }
            if let State::Failed(fault) = latest.state {
                send.emit(Msg::refuse(fault));
            }
            progress.set(Some(latest));
        })
    };
    let start = {
        let crew = crew.clone();
        Callback::from(move |run| _ = crew.replace(Some(Crew::start(run, on_progress.clone()))))
    };
    use_effect_with((), {
        let (wanted, start, crew) = (lab.wanted(), start.clone(), crew.clone());
        move |()| {
            if let Some(run) = wanted {
                start.emit(run);
            }
            move || drop(crew.take())
        }
    });

    let run = {
        let send = send.clone();
        Callback::from(move |plan: Plan| {
            send.emit(Msg::Say(words::started(&plan)));
            start.emit(Run::new(plan));
        })
    };
    let is_running = matches!(*progress, Some(Progress { state: State::Running { .. }, .. }));
    let stop = Callback::from(move |_| _ = crew.borrow().as_ref().map(Crew::stop));
    let button = match is_running {
        true => form::Button::Stop(stop),
        false if *is_resting => form::Button::Resting,
        false => form::Button::Run,
    };
    use_effect_with((*is_resting, is_running), {
        let is_resting = is_resting.setter();
        move |&(rests, _)| {
            let timeout = rests.then(|| Timeout::new(REST_MS, move || is_resting.set(false)));
            || drop(timeout)
        }
    });
    // On a phone the result is below the form.
    use_effect_with((progress.is_some(), is_running), |_| focus::bring_into_view(".lab .summary"));
    html! {
        <div class="page lab keeps-focus">
            { form::form(&filled_in.0, filled_in.1.as_ref(), refusal, run, button, send) }
            <div class="outcome">
                if let Some(progress) = &*progress {
                    { results::results(progress, send) }
                }
                <section class="card stack">
                    { text("h2", "", tr("What a ticket really pays")) }
                    { paragraphs(words::expectation().iter().map(String::as_str)) }
                    if progress.is_none() {
                        { prizes_table() }
                    }
                </section>
            </div>
        </div>
    }
}
