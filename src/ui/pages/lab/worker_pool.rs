//! The lab's Web Workers for one run. Dropping the pool ends them.

use std::{
    cell::RefCell,
    collections::VecDeque,
    fmt,
    rc::{Rc, Weak},
};

use gloo::{events::EventListener, timers::callback::Interval, utils::window};
use js_sys::{BigUint64Array, Date};
use wasm_bindgen::prelude::*;
use web_sys::{Event, MessageEvent, Worker};
use yew::Callback;

use super::prelude::*;
use crate::{
    i18n::sentences,
    lab::{Batch, BatchResult, Results, Scheduler, Speedometer},
    ui::browser::page,
};

/// More than this gains little, and leaves no core for the page.
const MOST_WORKERS: i64 = 8;
/// A worker takes about as long to start as to play this many tickets.
const TICKETS_WORTH_A_WORKER: i64 = 1_000_000;
/// Batches in each worker's queue, so that none idles while the page is drawing. Many more would
/// leave one worker finishing alone.
const QUEUE: usize = 4;
/// The same for the short batches that a run starts with.
const QUEUE_OF_SHORT: usize = 64;
/// How often the live figures are drawn. Drawing them takes time from the workers.
const TICK_MS: u32 = 500;
/// Counted in ticks, not by the clock, so that a device waking from sleep raises no alarm.
const TIMEOUT_TICKS: u32 = 30;

pub enum Report {
    Running(Progress),
    /// With what was counted, and the fault if one ended it.
    Ended(Rc<Results>, Option<WorkerError>),
}

#[derive(Clone)]
pub struct Progress {
    pub results: Rc<Results>,
    pub played: i64,
    pub per_second: f64,
}

enum State {
    Running { per_second: f64 },
    Ended,
    Failed(WorkerError),
}

#[derive(Clone, Copy, PartialEq)]
pub enum WorkerError {
    Missing,
    OtherBuild,
    Crashed,
    Silent,
}

impl fmt::Display for WorkerError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let cause = match self {
            Self::Missing if page::is_sandboxed() => {
                return f.write_str(tr("The page around Hunch keeps it in a sandbox without “allow-same-origin”, where the lab cannot run."));
            }
            Self::Missing => tr("The lab’s worker could not be loaded."),
            Self::OtherBuild => tr("The lab’s worker comes from another build of Hunch."),
            Self::Crashed => tr("The lab’s worker crashed."),
            Self::Silent => tr("The lab’s worker stopped answering."),
        };
        let advice = tr("Anything counted is kept. Reload the page, then run again.");
        f.write_str(&sentences([cause, advice].map(String::from)))
    }
}

pub struct WorkerPool(Rc<RefCell<Run>>);

struct Run {
    scheduler: Scheduler,
    workers: Vec<PoolWorker>,
    speedometer: Speedometer,
    /// `None` once the run is over.
    ticker: Option<Interval>,
    on_report: Callback<Report>,
}

struct PoolWorker {
    worker: Worker,
    /// It has posted its build id.
    is_ready: bool,
    queue: VecDeque<Batch>,
    silent_ticks: u32,
    _listeners: [EventListener; 2],
}

impl Drop for PoolWorker {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}

impl WorkerPool {
    pub fn start(scheduler: Scheduler, on_report: Callback<Report>) -> Self {
        let cores = (window().navigator().hardware_concurrency() as i64).clamp(1, MOST_WORKERS);
        let wanted = scheduler
            .results()
            .config
            .tickets()
            .map_or(cores, |tickets| cores.min(1 + tickets / TICKETS_WORTH_A_WORKER));
        let run = Rc::new_cyclic(|run| {
            let workers: Option<_> =
                (0..wanted as usize).map(|place| PoolWorker::spawn(place, run)).collect();
            let run = run.clone();
            RefCell::new(Run {
                scheduler,
                workers: workers.unwrap_or_default(),
                speedometer: Speedometer::default(),
                ticker: Some(Interval::new(TICK_MS, move || step(&run, &Run::tick))),
                on_report,
            })
        });
        step(&Rc::downgrade(&run), &|run| {
            if run.workers.is_empty() {
                Some(State::Failed(WorkerError::Missing))
            } else {
                run.tick()
            }
        });
        Self(run)
    }

    /// Ends the run, and reports what has been counted.
    pub fn stop(&self) {
        step(&Rc::downgrade(&self.0), &|_| Some(State::Ended));
    }
}

/// Applies a change to a run that is still going, and reports the new state, if there is one.
fn step(run: &Weak<RefCell<Run>>, act: &dyn Fn(&mut Run) -> Option<State>) {
    let Some(shared) = run.upgrade() else { return };
    let mut run = shared.borrow_mut();
    let Some(state) = run.ticker.is_some().then(|| act(&mut run)).flatten() else { return };
    let results = run.scheduler.results().clone().into();
    let report = match state {
        State::Running { per_second } => {
            Report::Running(Progress { results, played: run.scheduler.played(), per_second })
        }
        State::Ended => Report::Ended(results, None),
        State::Failed(fault) => Report::Ended(results, Some(fault)),
    };
    if let Report::Ended(..) = report {
        run.workers.clear();
        run.ticker = None;
    }
    let on_report = run.on_report.clone();
    drop(run);
    on_report.emit(report);
}

impl PoolWorker {
    fn has_room(&self) -> bool {
        self.queue.len()
            < if self.queue.back().is_some_and(Batch::is_short) { QUEUE_OF_SHORT } else { QUEUE }
    }

    fn spawn(place: usize, run: &Weak<RefCell<Run>>) -> Option<Self> {
        // The release build moves the worker into a folder named by its hash.
        let worker =
            Worker::new(&page::element("meta[name=lab-worker]").get_attribute("content")?).ok()?;
        let on = |name, act: fn(&mut Run, usize, &Event) -> Option<State>| {
            let run = run.clone();
            EventListener::new(&worker, name, move |event| {
                step(&run, &|run| act(run, place, event))
            })
        };
        let listeners = [on("message", Run::on_message), on("error", Run::on_error)];
        Some(Self {
            worker,
            is_ready: false,
            queue: VecDeque::new(),
            silent_ticks: 0,
            _listeners: listeners,
        })
    }
}

impl Run {
    fn tick(&mut self) -> Option<State> {
        for pooled in
            self.workers.iter_mut().filter(|pooled| !pooled.is_ready || !pooled.queue.is_empty())
        {
            pooled.silent_ticks += 1;
            if pooled.silent_ticks > TIMEOUT_TICKS {
                return Some(State::Failed(WorkerError::Silent));
            }
        }
        let tickets = self.scheduler.played();
        Some(State::Running { per_second: self.speedometer.read(Date::now(), tickets) })
    }

    fn on_message(&mut self, place: usize, event: &Event) -> Option<State> {
        let message = event.unchecked_ref::<MessageEvent>().data();
        let pooled = &mut self.workers[place];
        pooled.silent_ticks = 0;
        if pooled.is_ready {
            let words = message
                .dyn_into::<BigUint64Array>()
                .map(|words| words.to_vec())
                .unwrap_or_default();
            let answered = pooled
                .queue
                .pop_front()
                .and_then(|batch| Some((batch, BatchResult::decode(&words, &batch)?)));
            let Some((batch, score)) = answered else {
                return Some(State::Failed(WorkerError::Crashed));
            };
            self.scheduler.accept(&batch, score);
        } else if message == env!("HUNCH_BUILD") {
            pooled.is_ready = true;
        } else {
            return Some(State::Failed(WorkerError::OtherBuild));
        }
        self.send_batches();
        self.scheduler.results().is_complete().then_some(State::Ended)
    }

    fn on_error(&mut self, place: usize, _: &Event) -> Option<State> {
        Some(State::Failed(if self.workers[place].is_ready {
            WorkerError::Crashed
        } else {
            WorkerError::Missing
        }))
    }

    fn send_batches(&mut self) {
        for pooled in self.workers.iter_mut().filter(|pooled| pooled.is_ready) {
            while pooled.has_room()
                && let Some(batch) = self.scheduler.next_batch()
            {
                // If the message is lost, the timeout ends the run.
                _ = pooled.worker.post_message(&BigUint64Array::from(&batch.encode()[..]));
                pooled.queue.push_back(batch);
            }
        }
    }
}
