//! The lab for any lottery, town and length: the choices, the answer, and the working.

use std::rc::Rc;

use gloo::timers::callback::Timeout;

use super::{
    answer::answer, charts::MoreCharts, form, odds::Odds, prelude::*, results::outcomes,
    slow_play::SlowPlay, workers::use_workers,
};
use crate::{
    lab::{Lab, Results, RunConfig, Scheduler, words},
    lottery::Draft,
    random::Seed,
    ui::browser::{focus, seeds::fresh_seed},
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
    let draft =
        use_state_eq(|| Draft::new(&lab.setup.lottery(), lab.setup.chosen_ticket(seed.as_ref())));
    let code = use_state_eq(|| filled_in.1.as_ref().map_or("", Seed::as_str).to_owned());
    // The draft as it was when the result's own odds were asked for. They show until it is edited.
    let explained_at = use_state(|| None::<Draft>);
    let has_no_result = use_state_eq(|| false);
    let runs = use_state(Runs::default);
    let is_resting = use_state_eq(|| false);
    let on_end = {
        let (is_resting, has_no_result) = (is_resting.setter(), has_no_result.setter());
        dispatch.on(move |results: Rc<Results>| {
            has_no_result.set(results.tickets() == 0);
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
        code: &code,
        error,
        start: run.reform(|config| (config, false)),
        status,
        dispatch,
    };
    let results =
        lab.results().filter(|_| if is_running { runs.is_repeat } else { !*has_no_result });
    let more_charts = results.map(|results| {
        let live = workers.progress.as_ref().map(|progress| &progress.results);
        let results = live.filter(|live| live.tickets() > 0).unwrap_or(results).clone();
        let config = results.config.clone();
        let again = run.reform(move |_| (RunConfig { seed: fresh_seed(), ..config.clone() }, true));
        let again = (!is_running).then_some(again);
        html! { <MoreCharts {results} earlier={runs.earlier.clone()} {again} /> }
    });
    let (lottery, ticket) = match results.filter(|_| explained_at.as_ref() == Some(&*draft)) {
        Some(results) => (results.config.lottery, Some(results.config.ticket)),
        None => (*draft.shown(), draft.ticket().ok().flatten()),
    };
    let to_working = {
        let (explained_at, draft) = (explained_at.setter(), draft.clone());
        Callback::from(move |_| {
            explained_at.set(Some(Draft::clone(&draft)));
            focus::jump_to("#working");
        })
    };
    let on_announce = use_callback(dispatch.clone(), |text, dispatch| {
        _ = dispatch.frame().send(FrameMsg::Announce(text))
    });
    html! {
        <div class={classes!("page", "lab", KEEPS_FOCUS)}>
            { form::form(parts) }
            if let Some(results) = results {
                { answer(results, to_working, dispatch) }
                { outcomes(results) }
            } else if *has_no_result && !is_running {
                { text("p", "card lead finding", words::no_result()) }
            }
            <Odds {lottery} ticket={ticket.unwrap_or_else(|| lottery.shape().lowest_ticket())} on_announce={on_announce.clone()} />
            <>{ more_charts }</>
            <SlowPlay {lottery} {ticket} {on_announce} />
        </div>
    }
}
