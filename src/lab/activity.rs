//! Connects the lab to the page. A link that names a number of tickets is a run, and is stored.

use std::{convert::Infallible, rc::Rc};

use super::{Results, RunConfig, Setup, words};
use crate::{
    activity::{Activity, Context},
    json::{
        Value, {self},
    },
    random::Seed,
};

/// The workers have counted these results.
#[derive(Clone, Debug)]
pub struct Action(pub Rc<Results>);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lab {
    pub setup: Setup,
    pub stage: Stage,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Stage {
    Form,
    /// The workers have yet to play this.
    Wanted(Rc<RunConfig>),
    Ended(Rc<Results>),
}

impl Lab {
    /// What the workers have yet to play.
    pub fn wanted(&self) -> Option<RunConfig> {
        let Stage::Wanted(config) = &self.stage else { return None };
        Some(RunConfig::clone(config))
    }

    pub fn results(&self) -> Option<&Rc<Results>> {
        let Stage::Ended(results) = &self.stage else { return None };
        Some(results)
    }
}

impl Activity for Lab {
    type Setup = Setup;
    type Action = Action;
    type Error = Infallible;
    type View = Self;

    fn start(setup: &Setup, seed: &Seed) -> Self {
        Self {
            setup: *setup,
            stage: setup.config(seed).map(Rc::new).map_or(Stage::Form, Stage::Wanted),
        }
    }

    fn setup(&self) -> Setup {
        self.setup
    }

    fn reduce(&self, Action(results): &Action, _: Context) -> Result<Self, Infallible> {
        let setup = match self.setup.question {
            Some(_) if results.is_complete() => self.setup,
            _ => (&results.reproducing_config()).into(),
        };
        Ok(Self { setup, stage: Stage::Ended(results.clone()) })
    }

    fn view(&self, _: Context) -> Self {
        self.clone()
    }

    fn announcement(&self, _: Context) -> String {
        match &self.stage {
            Stage::Form => String::new(),
            Stage::Wanted(config) => words::started(config),
            Stage::Ended(results) => match self.setup.question {
                Some(question) => words::question_summary(question, results),
                None => words::summary(results),
            },
        }
    }

    fn save(&self) -> Value {
        self.results().map_or(Value::Null, |results| json::to_value(results.saved()))
    }

    fn restore(setup: &Setup, saved: &Value, seed: &Seed) -> Option<Self> {
        if saved.is_null() {
            return Some(Self::start(setup, seed));
        }
        let results = Results::restore(setup.config(seed)?, saved)?;
        Some(Self { setup: *setup, stage: Stage::Ended(results.into()) })
    }
}
