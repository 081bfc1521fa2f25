//! The lab's Web Workers for one run. Dropping the crew ends them.

use std::{
    cell::RefCell,
    collections::VecDeque,
    fmt,
    rc::{Rc, Weak},
};

use gloo::{events::EventListener, timers::callback::Interval, utils::window};
use hunch::{
    i18n::{sentences, tr},
    lab::{
        activity::Speedometer,
        study::{Findings, Score, Stretch, Study},
    },
};
use js_sys::{BigUint64Array, Date};
use wasm_bindgen::prelude::*;
use web_sys::{Event, MessageEvent, Worker};
use yew::Callback;

use crate::ui::browser::page;

/// More than this gains little, and leaves no core for the page.
const MOST_WORKERS: i64 = 8;
/// A worker takes about as long to start as to play this many tickets.
const TICKETS_WORTH_A_WORKER: i64 = 1_000_000;
/// Stretches in each worker's queue, so that none idles while the page is drawing. Many more would
/// leave one worker finishing alone.
const QUEUE: usize = 4;
/// The same for the short stretches that a run starts with.
const QUEUE_OF_SHORT: usize = 64;
/// How often the live figures are drawn. Drawing them takes time from the workers.
const TICK_MS: u32 = 500;
/// Counted in ticks, not by the clock, so that a device waking from sleep raises no alarm.
const PATIENCE_TICKS: u32 = 30;

#[derive(Clone, PartialEq)]
pub struct Progress {
    pub findings: Rc<Findings>,
    pub state: State,
}

#[derive(Clone, Copy, PartialEq)]
pub enum State {
    Running { per_second: f64 },
    Ended,
    Failed(Fault),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Fault {
    Missing,
    OtherBuild,
    Crashed,
    Silent,
}

impl fmt::Display for Fault {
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

pub struct Crew(Rc<RefCell<Work>>);

struct Work {
    study: Study,
    members: Vec<Member>,
    speedometer: Speedometer,
    /// `None` once the run is over.
    ticker: Option<Interval>,
    on_progress: Callback<Progress>,
}

struct Member {
    worker: Worker,
    /// It has named its build.
    greeted: bool,
    queue: VecDeque<Stretch>,
    silent_ticks: u32,
    _listeners: [EventListener; 2],
}

impl Drop for Member {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}

impl Crew {
    pub fn start(study: Study, on_progress: Callback<Progress>) -> Self {
        let cores = (window().navigator().hardware_concurrency() as i64).clamp(1, MOST_WORKERS);
        let wanted = study
            .findings()
            .question
            .tickets()
            .map_or(cores, |tickets| cores.min(1 + tickets / TICKETS_WORTH_A_WORKER));
        let work = Rc::new_cyclic(|work| {
            let members: Option<_> =
                (0..wanted as usize).map(|place| Member::hire(place, work)).collect();
            let work = work.clone();
            RefCell::new(Work {
                study,
                members: members.unwrap_or_default(),
                speedometer: Speedometer::default(),
                ticker: Some(Interval::new(TICK_MS, move || step(&work, &Work::tick))),
                on_progress,
            })
        });
        step(&Rc::downgrade(&work), &|work| {
            if work.members.is_empty() { Some(State::Failed(Fault::Missing)) } else { work.tick() }
        });
        Self(work)
    }

    /// Ends the run, and reports what has been counted.
    pub fn stop(&self) {
        step(&Rc::downgrade(&self.0), &|_| Some(State::Ended));
    }
}

/// Does one thing to a run that is still going, and reports the state that it gives, if any.
fn step(work: &Weak<RefCell<Work>>, act: &dyn Fn(&mut Work) -> Option<State>) {
    let Some(shared) = work.upgrade() else { return };
    let mut work = shared.borrow_mut();
    let Some(state) = work.ticker.is_some().then(|| act(&mut work)).flatten() else { return };
    if !matches!(state, State::Running { .. }) {
        work.members.clear();
        work.ticker = None;
    }
    let (on_progress, findings) = (work.on_progress.clone(), work.study.findings().clone().into());
    drop(work);
    on_progress.emit(Progress { findings, state });
}

impl Member {
    fn has_room(&self) -> bool {
        self.queue.len()
            < if self.queue.back().is_some_and(Stretch::is_short) { QUEUE_OF_SHORT } else { QUEUE }
    }

    fn hire(place: usize, work: &Weak<RefCell<Work>>) -> Option<Self> {
        // The release build moves the worker into a folder named by its hash.
        let worker =
            Worker::new(&page::element("meta[name=lab-worker]").get_attribute("content")?).ok()?;
        let on = |name, act: fn(&mut Work, usize, &Event) -> Option<State>| {
            let work = work.clone();
            EventListener::new(&worker, name, move |event| {
                step(&work, &|work| act(work, place, event))
            })
        };
        let listeners = [on("message", Work::hear), on("error", Work::lose)];
        Some(Self {
            worker,
            greeted: false,
            queue: VecDeque::new(),
            silent_ticks: 0,
            _listeners: listeners,
        })
    }
}

impl Work {
    fn tick(&mut self) -> Option<State> {
        for member in
            self.members.iter_mut().filter(|member| !member.greeted || !member.queue.is_empty())
        {
            member.silent_ticks += 1;
            if member.silent_ticks > PATIENCE_TICKS {
                return Some(State::Failed(Fault::Silent));
            }
        }
        let tickets = self.study.findings().tickets();
        Some(State::Running { per_second: self.speedometer.read(Date::now(), tickets) })
    }

    fn hear(&mut self, place: usize, event: &Event) -> Option<State> {
        let message = event.unchecked_ref::<MessageEvent>().data();
        let member = &mut self.members[place];
        member.silent_ticks = 0;
        if member.greeted {
            let words = message
                .dyn_into::<BigUint64Array>()
                .map(|words| words.to_vec())
                .unwrap_or_default();
            let answered = member
                .queue
                .pop_front()
                .and_then(|stretch| Some((stretch, Score::from_words(&words, &stretch)?)));
            let Some((stretch, score)) = answered else {
                return Some(State::Failed(Fault::Crashed));
            };
            self.study.accept(&stretch, score);
        } else if message == env!("HUNCH_BUILD") {
            member.greeted = true;
        } else {
            return Some(State::Failed(Fault::OtherBuild));
        }
        self.give_out_stretches();
        self.study.findings().is_complete().then_some(State::Ended)
    }

    fn lose(&mut self, place: usize, _: &Event) -> Option<State> {
        Some(State::Failed(if self.members[place].greeted {
            Fault::Crashed
        } else {
            Fault::Missing
        }))
    }

    fn give_out_stretches(&mut self) {
        for member in self.members.iter_mut().filter(|member| member.greeted) {
            while member.has_room()
                && let Some(stretch) = self.study.next_stretch()
            {
                // If the stretch is lost, the worker's silence ends the run.
                _ = member.worker.post_message(&BigUint64Array::from(&stretch.to_words()[..]));
                member.queue.push_back(stretch);
            }
        }
    }
}
