//! The lab's page. The worker pool lives in this component, so leaving the lab ends its workers.

use std::rc::Rc;

use gloo::timers::callback::Timeout;
use hunch::{
    lab::{Lab, Results, RunConfig, Scheduler, Stage, words},
    lottery::Draft,
    random::Seed,
};

use super::{
    form,
    odds::Odds,
    results::run_results,
    slow_play::SlowPlay,
    worker_pool::{Progress, State, WorkerPool},
};
use crate::ui::{
    browser::{focus, seeds::fresh_seed, wake_lock::use_wake_lock},
    prelude::*,
};

/// A press this soon after a run has ended was meant for "Stop".
const REST_MS: u32 = 700;
/// How many earlier runs the chart shows behind the latest.
const EARLIER_RUNS: usize = 4;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub lab: Lab,
    pub seed: Option<Seed>,
    pub error: FormError,
    pub dispatch: Dispatch,
}

/// What the page shows of its runs.
#[derive(Clone, Default)]
struct Runs {
    latest: Option<Progress>,
    earlier: Vec<Rc<Results>>,
    /// The latest came from "Run again", so the page stays where that button is.
    is_repeat: bool,
}

enum RunEvent {
    Started { is_repeat: bool },
    Progress(Progress),
}

impl Reducible for Runs {
    type Action = RunEvent;

    fn reduce(self: Rc<Self>, announcement: RunEvent) -> Rc<Self> {
        let mut runs = Rc::unwrap_or_clone(self);
        match (announcement, &mut runs.latest) {
            (RunEvent::Started { is_repeat }, latest) => {
                runs.is_repeat = is_repeat;
                runs.earlier.extend(latest.as_ref().map(|latest| latest.results.clone()));
                runs.earlier.drain(..runs.earlier.len().saturating_sub(EARLIER_RUNS));
            }
            (RunEvent::Progress(progress), Some(latest))
                if runs.is_repeat && progress.results.tickets() == 0 =>
            {
                latest.state = progress.state;
            }
            (RunEvent::Progress(progress), latest) => *latest = Some(progress),
        }
        runs.into()
    }
}

#[component]
pub fn LabPage(Props { lab, seed, error, dispatch }: &Props) -> Html {
    use_language();
    // The address follows each run, but the form stays as it was filled in.
    let filled_in = use_state(|| (lab.setup, seed.clone()));
    let draft = use_state_eq(|| Draft::new(&lab.setup.lottery(), lab.setup.ticket));
    let runs = use_reducer(|| match &lab.stage {
        Stage::Ended(results) => Runs {
            latest: Some(Progress { results: results.clone(), state: State::Ended }),
            ..Runs::default()
        },
        _ => Runs::default(),
    });
    let is_resting = use_state_eq(|| false);
    let pool = use_mut_ref(|| None::<WorkerPool>);

    let on_progress = {
        let (runs, dispatch, is_resting) =
            (runs.dispatcher(), dispatch.clone(), is_resting.setter());
        Callback::from(move |latest: Progress| {
            if !matches!(latest.state, State::Running { .. }) {
                is_resting.set(true);
                dispatch.send(Msg::FinishRun(latest.results.clone()));
            }
            if let State::Failed(fault) = latest.state {
                dispatch.send(Msg::error(fault));
            }
            runs.dispatch(RunEvent::Progress(latest));
        })
    };
    let start = {
        let pool = pool.clone();
        Callback::from(move |config| {
            _ = pool.replace(Some(WorkerPool::start(Scheduler::new(config), on_progress.clone())))
        })
    };
    use_effect_with((), {
        let (wanted, start, pool) = (lab.wanted(), start.clone(), pool.clone());
        move |()| {
            if let Some(config) = wanted {
                start.emit(config);
            }
            move || drop(pool.take())
        }
    });

    let run = {
        let (dispatch, runs) = (dispatch.clone(), runs.dispatcher());
        Callback::from(move |(config, is_repeat): (RunConfig, bool)| {
            dispatch.send(Msg::Announce(words::started(&config)));
            runs.dispatch(RunEvent::Started { is_repeat });
            start.emit(config);
        })
    };
    let is_running = matches!(runs.latest, Some(Progress { state: State::Running { .. }, .. }));
    use_wake_lock(is_running);
    let stop = Callback::from(move |_| _ = pool.borrow().as_ref().map(WorkerPool::stop));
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
    let has_picture = runs.latest.as_ref().map(|latest| latest.results.tickets() > 0);
    use_effect_with((has_picture, is_running, runs.is_repeat), |&(.., is_repeat)| {
        if !is_repeat {
            focus::scroll_into_view(".lab .finding");
        }
    });

    let results = runs.latest.as_ref().map(|latest| {
        let config = latest.results.config.clone();
        let again = run.reform(move |_| (RunConfig { seed: fresh_seed(), ..config.clone() }, true));
        run_results(latest, &runs.earlier, again, dispatch)
    });
    let (link, seed, start) =
        (&filled_in.0, filled_in.1.as_ref(), run.reform(|config| (config, false)));
    let (lottery, ticket) = (*draft.shown(), draft.ticket().ok().flatten());
    let on_announce =
        use_callback(dispatch.clone(), |text, dispatch| _ = dispatch.send(Msg::Announce(text)));
    html! {
        <div class="page lab keeps-focus">
            { form::form(form::Parts { link, seed, draft: &draft, error, start, main, dispatch }) }
            <div class="outcome">
                <>{ results }</>
                <Odds {lottery} ticket={ticket.unwrap_or_else(|| lottery.shape().lowest_ticket())} on_announce={on_announce.clone()} />
                <SlowPlay {lottery} {ticket} {on_announce} />
            </div>
        </div>
    }
}
