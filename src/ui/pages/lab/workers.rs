//! The hook through which a component plays a run. Its workers end when the component goes.

use std::rc::Rc;

use super::{
    prelude::*,
    worker_pool::{Progress, Report, WorkerPool},
};
use crate::{
    lab::{Results, Scheduler},
    ui::browser::wake_lock::use_wake_lock,
};

pub struct Workers {
    /// While a run goes on.
    pub progress: Option<Progress>,
    pub start: Callback<Scheduler>,
    pub stop: Callback<()>,
}

/// Starts `first` at once. `on_end` gets what each run has counted, however it ends.
#[hook]
pub fn use_workers(
    first: Option<Scheduler>,
    on_end: Callback<Rc<Results>>,
    dispatch: &Dispatch,
) -> Workers {
    let progress = use_state(|| None);
    let pool = use_mut_ref(|| None::<WorkerPool>);
    use_wake_lock(progress.is_some());

    let on_report = {
        let (progress, dispatch) = (progress.setter(), dispatch.clone());
        Callback::from(move |report| match report {
            Report::Running(latest) => progress.set(Some(latest)),
            Report::Ended(results, fault) => {
                on_end.emit(results);
                if let Some(fault) = fault {
                    dispatch.frame().send(FrameMsg::error(fault));
                }
                progress.set(None);
            }
        })
    };
    let start = {
        let pool = pool.clone();
        Callback::from(move |run| _ = pool.replace(Some(WorkerPool::start(run, on_report.clone()))))
    };
    use_effect_with((), {
        let (start, pool) = (start.clone(), pool.clone());
        move |()| {
            if let Some(first) = first {
                start.emit(first);
            }
            move || drop(pool.take())
        }
    });
    let stop = Callback::from(move |()| _ = pool.borrow().as_ref().map(WorkerPool::stop));
    Workers { progress: Option::clone(&progress), start, stop }
}

/// With no end known, the bar has no value and shows only that work goes on.
pub fn progress_bar(Progress { results, played, .. }: &Progress) -> Html {
    let max = results.config.tickets().map(|tickets| tickets.to_string());
    let value = max.as_ref().map(|_| played.to_string());
    html! { <progress aria-label={tr("Progress")} {max} {value} /> }
}
