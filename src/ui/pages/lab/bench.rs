//! The lab's screen. The crew lives in this component, so leaving the lab ends its workers.

use std::rc::Rc;

use gloo::timers::callback::Timeout;
use hunch::{
    lab::{
        activity::{Lab, Stage},
        study::{Findings, Question, Study, words},
    },
    lottery::Draft,
    random::Seed,
    shell::model::Msg,
};
use yew::prelude::*;

use super::{
    crew::{Crew, Progress, State},
    form,
    odds::Odds,
    results::results,
    slow_play::SlowPlay,
};
use crate::ui::{
    browser::{entropy::fresh_seed, focus},
    components::text::{Refusal, use_language},
    sender::Sender,
};

/// A press this soon after a run has ended was meant for "Stop".
const REST_MS: u32 = 700;
/// So many earlier runs stay under the line of the latest.
const EARLIER_RUNS: usize = 4;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub lab: Lab,
    pub seed: Option<Seed>,
    pub refusal: Refusal,
    pub send: Sender,
}

/// What the bench shows of its runs.
#[derive(Clone, Default)]
struct Runs {
    latest: Option<Progress>,
    earlier: Vec<Rc<Findings>>,
    /// The latest came from "Run again", so the page stays where that button is.
    is_repeat: bool,
}

enum News {
    Started { is_repeat: bool },
    Heard(Progress),
}

impl Reducible for Runs {
    type Action = News;

    fn reduce(self: Rc<Self>, news: News) -> Rc<Self> {
        let mut runs = Rc::unwrap_or_clone(self);
        match (news, &mut runs.latest) {
            (News::Started { is_repeat }, latest) => {
                runs.is_repeat = is_repeat;
                runs.earlier.extend(latest.as_ref().map(|latest| latest.findings.clone()));
                runs.earlier.drain(..runs.earlier.len().saturating_sub(EARLIER_RUNS));
            }
            (News::Heard(heard), Some(latest))
                if runs.is_repeat && heard.findings.tickets() == 0 =>
            {
                latest.state = heard.state;
            }
            (News::Heard(heard), latest) => *latest = Some(heard),
        }
        runs.into()
    }
}

#[component]
pub fn Bench(Props { lab, seed, refusal, send }: &Props) -> Html {
    use_language();
    // The address follows each run, but the form stays as it was filled in.
    let filled_in = use_state(|| (lab.setup, seed.clone()));
    let draft = use_state_eq(|| Draft::new(&lab.setup.lottery(), lab.setup.ticket));
    let runs = use_reducer(|| match &lab.stage {
        Stage::Ended(findings) => Runs {
            latest: Some(Progress { findings: findings.clone(), state: State::Ended }),
            ..Runs::default()
        },
        _ => Runs::default(),
    });
    let is_resting = use_state_eq(|| false);
    let crew = use_mut_ref(|| None::<Crew>);

    let on_progress = {
        let (lab, runs, send, is_resting) =
            (lab.clone(), runs.dispatcher(), send.clone(), is_resting.setter());
        Callback::from(move |latest: Progress| {
            if !matches!(latest.state, State::Running { .. }) {
                is_resting.set(true);
                send.emit(lab.ending(&latest.findings));
            }
            if let State::Failed(fault) = latest.state {
                send.emit(Msg::refuse(fault));
            }
            runs.dispatch(News::Heard(latest));
        })
    };
    let start = {
        let crew = crew.clone();
        Callback::from(move |question| {
            _ = crew.replace(Some(Crew::start(Study::new(question), on_progress.clone())))
        })
    };
    use_effect_with((), {
        let (wanted, start, crew) = (lab.wanted(), start.clone(), crew.clone());
        move |()| {
            if let Some(question) = wanted {
                start.emit(question);
            }
            move || drop(crew.take())
        }
    });

    let run = {
        let (send, runs) = (send.clone(), runs.dispatcher());
        Callback::from(move |(question, is_repeat): (Question, bool)| {
            send.emit(Msg::Say(words::started(&question)));
            runs.dispatch(News::Started { is_repeat });
            start.emit(question);
        })
    };
    let is_running = matches!(runs.latest, Some(Progress { state: State::Running { .. }, .. }));
    let stop = Callback::from(move |_| _ = crew.borrow().as_ref().map(Crew::stop));
    let main = match is_running {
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
    // On a phone the answer is below the form.
    let has_picture = runs.latest.as_ref().map(|latest| latest.findings.tickets() > 0);
    use_effect_with((has_picture, is_running, runs.is_repeat), |&(.., is_repeat)| {
        if !is_repeat {
            focus::bring_into_view(".lab .finding");
        }
    });

    let results = runs.latest.as_ref().map(|latest| {
        let question = latest.findings.question.clone();
        let again =
            run.reform(move |_| (Question { seed: fresh_seed(), ..question.clone() }, true));
        results(latest, &runs.earlier, again, send)
    });
    let (link, seed, start) =
        (&filled_in.0, filled_in.1.as_ref(), run.reform(|question| (question, false)));
    let (lottery, ticket) = (*draft.shown(), draft.ticket().ok().flatten());
    html! {
        <div class="page lab keeps-focus">
            { form::form(form::Parts { link, seed, draft: &draft, refusal, start, main, send }) }
            <div class="outcome">
                <>{ results }</>
                <Odds {lottery} ticket={ticket.unwrap_or_else(|| lottery.shape().lowest_ticket())} send={send.clone()} />
                <SlowPlay {lottery} {ticket} send={send.clone()} />
            </div>
        </div>
    }
}
