//! The lab as the shell drives it. A link that names a length is a study, and its findings are kept.

use std::{convert::Infallible, rc::Rc};

use super::{Results, RunConfig, Setup, saved::Saved, words};
use crate::{
    i18n::msgid,
    random::Seed,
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
    Wanted(Rc<RunConfig>),
    Ended(Rc<Results>),
}

impl Lab {
    /// What the workers have yet to play.
    pub fn wanted(&self) -> Option<RunConfig> {
        let Stage::Wanted(config) = &self.stage else { return None };
        Some(RunConfig::clone(config))
    }

    /// How to tell the shell that a study is over. Unless it is the whole of the one that this link
    /// wanted, the address moves to the link that finds just this.
    pub fn ending(&self, results: &Results) -> Msg {
        let config = results.reproducing_config();
        if results.tickets() == 0 {
            Msg::Say(words::summary(results))
        } else if self.wanted().as_ref() == Some(&config) {
            Msg::play::<Self>(results.clone())
        } else {
            let setup = AnySetup::of::<Self>((&config).into());
            Msg::Arrive(Link { setup, seed: Some(config.seed) }, Rc::new(results.clone()))
        }
    }
}

impl Activity for Lab {
    const NAME: &str = "lab";
    const TITLE: &str = msgid!("Lotto lab");

    type Setup = Setup;
    /// What the workers counted.
    type Action = Results;
    type Refusal = Infallible;
    type View = Self;
    type Saved = Option<Saved>;
    type Records = ();

    fn start(setup: &Setup, seed: &Seed) -> Self {
        Self {
            setup: *setup,
            stage: setup.config(seed).map(Rc::new).map_or(Stage::Form, Stage::Wanted),
        }
    }

    fn setup(&self) -> Setup {
        self.setup
    }

    fn reduce(&self, results: &Results, _: Context) -> Result<Self, Infallible> {
        let setup = (&results.reproducing_config()).into();
        Ok(Self { setup, stage: Stage::Ended(results.clone().into()) })
    }

    fn view(&self, _: Context) -> Self {
        self.clone()
    }

    fn announcement(&self, _: Context) -> String {
        match &self.stage {
            Stage::Form => String::new(),
            Stage::Wanted(config) => words::started(config),
            Stage::Ended(results) => words::summary(results),
        }
    }

    fn saved(&self) -> Option<Saved> {
        match &self.stage {
            Stage::Ended(results) => Some(results.saved()),
            _ => None,
        }
    }

    fn restore(setup: &Setup, saved: &Option<Saved>, seed: &Seed) -> Option<Self> {
        let Some(saved) = saved else { return Some(Self::start(setup, seed)) };
        let results = Results::restore(setup.config(seed)?, saved)?;
        Some(Self { setup: *setup, stage: Stage::Ended(results.into()) })
    }
}
