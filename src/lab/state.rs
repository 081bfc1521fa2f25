//! A run, before and after the workers have played it.

use std::rc::Rc;

use super::{Results, RunConfig, Setup, words};
use crate::{json, json::Value, random::Seed};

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

    pub(super) fn start(setup: &Setup, seed: &Seed) -> Self {
        Self {
            setup: *setup,
            stage: setup.config(seed).map(Rc::new).map_or(Stage::Form, Stage::Wanted),
        }
    }

    /// The lab once the workers have counted these results.
    pub(super) fn ended(&self, results: Rc<Results>) -> Self {
        let setup = match self.setup.question {
            Some(_) if results.is_complete() => self.setup,
            _ => (&results.reproducing_config()).into(),
        };
        Self { setup, stage: Stage::Ended(results) }
    }

    pub(super) fn announcement(&self) -> String {
        match &self.stage {
            Stage::Form => String::new(),
            Stage::Wanted(config) => words::started(config),
            Stage::Ended(results) => match self.setup.question {
                Some(question) => words::question_summary(question, results),
                None => words::summary(results),
            },
        }
    }

    pub(super) fn save(&self) -> Value {
        self.results().map_or(Value::Null, |results| json::to_value(results.saved()))
    }

    pub(super) fn restore(setup: &Setup, saved: &Value, seed: &Seed) -> Option<Self> {
        if saved.is_null() {
            return Some(Self::start(setup, seed));
        }
        let results = Results::restore(setup.config(seed)?, saved)?;
        Some(Self { setup: *setup, stage: Stage::Ended(results.into()) })
    }
}
