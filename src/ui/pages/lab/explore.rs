//! The lab for any lottery, town and length: the choices, the answer, and the working.

use std::rc::Rc;

use crate::{
    lab::{Lab, Results, RunConfig, Scheduler, words},
    lottery::Draft,
    random::Seed,
};
use gloo::timers::callback::Timeout;

use super::{
    answer::answer, charts::MoreCharts, form, odds::Odds, prelude::*, results::outcomes,
    slow_play::SlowPlay, workers::use_workers,
};
use crate::ui::browser::{focus, seeds::fresh_seed};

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

/// What the page remembers of the runs that were started on it.
#[derive(Clone, Default)]
struct Runs {
    earlier: Vec<Rc<Results>>,
    /// The latest came from "Run again", so the page stays where that button is.
    is_repeat: bool,
}

#[component]
pub fn ExplorePage(Props { lab, seed, error, dispatch }: &Props) -> Html {
    use_language();
    // The address follows each run, but the form stays as it was filled in. A run's link always
    // has a seed, which is kept for the next run only if a person chose it.
    let filled_in = use_state(|| {
        (lab.setup, seed.clone().filter(|seed| lab.setup.length.is_none() || !seed.is_generated()))
    });
    let draft = use_state_eq(|| Draft::new(&lab.setup.lottery(), lab.setup.ticket));
    let runs = use_state(Runs::default);
    let is_resting = use_state_eq(|| false);
    let on_end = {
        let is_resting = is_resting.setter();
        dispatch.on(move |results| {
            is_resting.set(true);
            Msg::Finish(results)
        })
    };
    let workers = use_workers(lab.wanted().map(Scheduler::new), on_end, dispatch);
    let is_running = workers.progress.is_some();

    use_effect_with((*is_resting, is_running), {
        let is_resting = is_resting.setter();
        move |&(rests, _)| {
            let timeout = rests.then(|| Timeout::new(REST_MS, move || is_resting.set(false)));
            || drop(timeout)
        }
    });
    use_effect_with((is_running, runs.is_repeat), |state| match state {
        (true, false) => focus::on_unless_framed(".lab .run"),
        (false, false) => focus::scroll_into_view(".lab .finding"),
        (_, true) => {}
    });

    let run = {
        let (runs, latest, dispatch) = (runs.clone(), lab.results().cloned(), dispatch.clone());
        Callback::from(move |(config, is_repeat): (RunConfig, bool)| {
            let mut earlier = runs.earlier.clone();
            earlier.extend(latest.clone().filter(|latest| !earlier.contains(latest)));
            earlier.drain(..earlier.len().saturating_sub(EARLIER_RUNS));
            runs.set(Runs { earlier, is_repeat });
            dispatch.frame().send(FrameMsg::Announce(words::started(&config)));
            workers.start.emit(Scheduler::new(config));
        })
    };
    let status = match &workers.progress {
        Some(progress) => form::Status::Running(progress, workers.stop),
        None if *is_resting => form::Status::Resting,
        None => form::Status::Ready,
    };
    let parts = form::Parts {
        link: &filled_in.0,
        seed: filled_in.1.as_ref(),
        draft: &draft,
        error,
        start: run.reform(|config| (config, false)),
        status,
        dispatch,
    };
    let results = lab.results().filter(|_| !is_running || runs.is_repeat);
    let more_charts = results.map(|results| {
        let live = workers.progress.as_ref().map(|progress| &progress.results);
        let results = live.filter(|live| live.tickets() > 0).unwrap_or(results).clone();
        let config = results.config.clone();
        let again = run.reform(move |_| (RunConfig { seed: fresh_seed(), ..config.clone() }, true));
        html! { <MoreCharts {results} earlier={runs.earlier.clone()} {again} /> }
    });
    let (lottery, ticket) = (*draft.shown(), draft.ticket().ok().flatten());
    let on_announce = use_callback(dispatch.clone(), |text, dispatch| {
        _ = dispatch.frame().send(FrameMsg::Announce(text))
    });
    html! {
        <div class={classes!("page", "lab", KEEPS_FOCUS)}>
            { form::form(parts) }
            if let Some(results) = results {
                { answer(results, dispatch) }
                { outcomes(results) }
            }
            <Odds {lottery} ticket={ticket.unwrap_or_else(|| lottery.shape().lowest_ticket())} on_announce={on_announce.clone()} />
            <>{ more_charts }</>
            <SlowPlay {lottery} {ticket} {on_announce} />
        </div>
    }
}
