//! The lab as the shell drives it. A link that names a length is a run, and its result is kept.

use std::{convert::Infallible, rc::Rc};

use super::{Plan, Report, Run, saved::Saved, words};
pub use super::{setup::Setup, speedometer::Speedometer};
use crate::{
    chance::Seed,
    language::msgid,
    shell::{
        activity::{Activity, Context},
        erased::AnySetup,
        link::Link,
        model::Msg,
    },
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lab {
    pub setup: Setup,
    pub stage: Stage,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Stage {
    Form,
    /// The workers have yet to play this.
    Wanted(Plan),
    Ended(Report),
}

impl Lab {
    /// The run that the workers have yet to play.
    pub fn wanted(&self) -> Option<Run> {
        let Stage::Wanted(plan) = &self.stage else { return None };
        Some(Run::new(plan.clone()).spaced(self.setup.every.unwrap_or(1)))
    }

    /// How to tell the shell that a run is over. Unless it is the whole of the run that this link
    /// wanted, the address moves to the link that gives just this result.
    pub fn ending(&self, report: Report) -> Msg {
        let plan = report.reproducing_plan();
        if report.tally.best.is_none() {
            Msg::Say(words::summary(&report))
        } else if self.stage == Stage::Wanted(plan.clone()) {
            Msg::play::<Self>(report)
        } else {
            let every = report.spacing().filter(|_| !report.is_complete());
            let setup = AnySetup::of::<Self>(Setup { every, ..(&plan).into() });
            let link = Link { setup, seed: Some(plan.seed) };
            Msg::Arrive(link, Rc::new(report))
        }
    }
}

impl Activity for Lab {
    const NAME: &str = "lab";
    const TITLE: &str = msgid!("Lotto lab");

    type Setup = Setup;
    /// What the workers counted.
    type Action = Report;
    type Refusal = Infallible;
    type View = Self;
    type Saved = Option<Saved>;
    type Records = ();

    fn start(setup: &Setup, seed: &Seed) -> Self {
        Self { setup: *setup, stage: setup.plan(seed).map_or(Stage::Form, Stage::Wanted) }
    }

    fn setup(&self) -> Setup {
        self.setup
    }

    fn reduce(&self, report: &Report, _: Context) -> Result<Self, Infallible> {
        let setup = Setup { every: self.setup.every, ..(&report.reproducing_plan()).into() };
        Ok(Self { setup, stage: Stage::Ended(report.clone()) })
    }

    fn view(&self, _: Context) -> Self {
        self.clone()
    }

    fn announcement(&self, _: Context) -> String {
        match &self.stage {
            Stage::Form => String::new(),
            Stage::Wanted(plan) => words::started(plan),
            Stage::Ended(report) => words::summary(report),
        }
    }

    fn saved(&self) -> Option<Saved> {
        match &self.stage {
            Stage::Ended(report) => report.saved(),
            _ => None,
        }
    }

    fn restore(setup: &Setup, saved: &Option<Saved>, seed: &Seed) -> Option<Self> {
        let Some(saved) = saved else { return Some(Self::start(setup, seed)) };
        let report = Report::restore(setup.plan(seed)?, saved.clone())?;
        Some(Self { setup: *setup, stage: Stage::Ended(report) })
    }
}
