//! The lab as the shell drives it. A link that names a length is a study, and its findings are kept.

use std::{convert::Infallible, rc::Rc};

use super::study::{Findings, Question, Saved, words};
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

pub use super::{setup::Setup, speedometer::Speedometer};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lab {
    pub setup: Setup,
    pub stage: Stage,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Stage {
    Form,
    /// The workers have yet to play this.
    Wanted(Rc<Question>),
    Ended(Rc<Findings>),
}

impl Lab {
    /// What the workers have yet to play.
    pub fn wanted(&self) -> Option<Question> {
        let Stage::Wanted(question) = &self.stage else { return None };
        Some(Question::clone(question))
    }

    /// How to tell the shell that a study is over. Unless it is the whole of the one that this link
    /// wanted, the address moves to the link that finds just this.
    pub fn ending(&self, findings: &Findings) -> Msg {
        let question = findings.reproducing_question();
        if findings.tickets() == 0 {
            Msg::Say(words::summary(findings))
        } else if self.wanted().as_ref() == Some(&question) {
            Msg::play::<Self>(findings.clone())
        } else {
            let setup = AnySetup::of::<Self>((&question).into());
            Msg::Arrive(Link { setup, seed: Some(question.seed) }, Rc::new(findings.clone()))
        }
    }
}

impl Activity for Lab {
    const NAME: &str = "lab";
    const TITLE: &str = msgid!("Lotto lab");

    type Setup = Setup;
    /// What the workers counted.
    type Action = Findings;
    type Refusal = Infallible;
    type View = Self;
    type Saved = Option<Saved>;
    type Records = ();

    fn start(setup: &Setup, seed: &Seed) -> Self {
        Self {
            setup: *setup,
            stage: setup.question(seed).map(Rc::new).map_or(Stage::Form, Stage::Wanted),
        }
    }

    fn setup(&self) -> Setup {
        self.setup
    }

    fn reduce(&self, findings: &Findings, _: Context) -> Result<Self, Infallible> {
        let setup = (&findings.reproducing_question()).into();
        Ok(Self { setup, stage: Stage::Ended(findings.clone().into()) })
    }

    fn view(&self, _: Context) -> Self {
        self.clone()
    }

    fn announcement(&self, _: Context) -> String {
        match &self.stage {
            Stage::Form => String::new(),
            Stage::Wanted(question) => words::started(question),
            Stage::Ended(findings) => words::summary(findings),
        }
    }

    fn saved(&self) -> Option<Saved> {
        match &self.stage {
            Stage::Ended(findings) => Some(findings.saved()),
            _ => None,
        }
    }

    fn restore(setup: &Setup, saved: &Option<Saved>, seed: &Seed) -> Option<Self> {
        let Some(saved) = saved else { return Some(Self::start(setup, seed)) };
        let findings = Findings::restore(setup.question(seed)?, saved)?;
        Some(Self { setup: *setup, stage: Stage::Ended(findings.into()) })
    }
}
