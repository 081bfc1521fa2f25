//! The values that a link gives for the lab's form.

use super::{Length, Question, RunConfig};
use crate::{
    i18n::{in_english, joined},
    input::Message,
    json::Object,
    link::{Address, Params, Query},
    lottery::{Lottery, Numbers, Price},
    random::Seed,
};

pub const PATH: &str = "lab";
const QUESTION_MODE: &str = "question";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Setup {
    /// With none, it is Super Lotto at `price`.
    pub design: Option<Lottery>,
    pub price: Option<Price>,
    pub length: Option<Length>,
    pub people: Option<i64>,
    pub ticket: Option<Numbers>,
    /// The run answers the opening question, which sets all else.
    pub question: Option<Question>,
}

impl Setup {
    pub fn lottery(&self) -> Lottery {
        self.design.unwrap_or_else(|| Lottery::super_lotto(self.price.unwrap_or_default()))
    }

    /// The run that this describes, if it has a length. With no ticket given, it plays the seed's quick pick.
    pub fn config(&self, seed: &Seed) -> Option<RunConfig> {
        let (lottery, length) = (self.lottery(), self.length?);
        let ticket = self.ticket.unwrap_or_else(|| lottery.quick_pick(seed));
        Some(RunConfig {
            seed: seed.clone(),
            lottery,
            ticket,
            length,
            people: self.people.unwrap_or(1),
        })
    }

    /// The ticket, unless it is the quick pick that this seed gives anyway.
    pub fn chosen_ticket(&self, seed: Option<&Seed>) -> Option<Numbers> {
        self.ticket.filter(|&it| seed.is_none_or(|seed| it != self.lottery().quick_pick(seed)))
    }

    /// Whether a parameter names a prize that this lottery does not take.
    pub(super) fn lacks_prize(&self, name: &str) -> bool {
        let takes_it =
            |design: Lottery| design.shape().outcomes().any(|it| it.prize_field() == name);
        name.starts_with("prize") && !self.design.is_some_and(takes_it)
    }

    pub fn new(lottery: Lottery, length: Length, people: i64, ticket: Option<Numbers>) -> Self {
        let is_classic = lottery.is_super_lotto();
        Self {
            design: (!is_classic).then_some(lottery),
            price: is_classic.then(|| Price::of(lottery.price())),
            length: Some(length),
            people: (people > 1).then_some(people),
            ticket,
            question: None,
        }
    }
}

impl From<Question> for Setup {
    fn from(question: Question) -> Self {
        let (length, people) = (Some(Length::LIFETIME), Some(Question::PEOPLE));
        Self { length, people, question: Some(question), ..Self::default() }
    }
}

impl From<&RunConfig> for Setup {
    fn from(config: &RunConfig) -> Self {
        Self::new(config.lottery, config.length, config.people, Some(config.ticket))
    }
}

fn read_design(query: &Query) -> Result<Option<Lottery>, Message> {
    let text = |name| query.read(name, |text| Ok(String::from(text)));
    if text("pick")?.is_none() {
        return Ok(None);
    }
    let given: Vec<_> = Lottery::field_names()
        .map(|name| Ok((name, text(name)?)))
        .collect::<Result<_, Message>>()?;
    let design = Lottery::read(&|name| given.iter().find(|field| field.0 == name)?.1.clone());
    // Passing the error through the query adds the parameter's name, if the link has it.
    design.map(Some).map_err(|(name, cause)| {
        query.read::<()>(name, |_| Err(cause.clone())).err().unwrap_or(cause)
    })
}

impl Setup {
    pub fn read(query: &Query) -> Result<Self, Message> {
        let is_question = |mode: &str| Ok(mode.trim().eq_ignore_ascii_case(QUESTION_MODE));
        if query.read("mode", is_question)? == Some(true) {
            let question = query.read("guess", Question::with_guess)?;
            return Ok(question.unwrap_or(Question { guess: None }).into());
        }
        let design = read_design(query)?;
        // A link must mean the same whatever language the page is in.
        let length = in_english(|| query.read("tickets", Length::parse))?;
        let price = if design.is_none() { query.read("price", Price::parse)? } else { None };
        let people = query
            .read("people", |text| RunConfig::read_people(text, length))?
            .filter(|&people| people > 1);
        let setup = Self { design, price, length, people, ..Self::default() };
        Ok(Self {
            ticket: query.read("numbers", |text| setup.lottery().read_ticket(text))?,
            ..setup
        })
    }

    /// From the parameters that a record holds.
    pub(crate) fn stored(params: &Object) -> Option<Self> {
        Self::read(&Query::from_json(params)?).ok()
    }

    pub fn address(&self, seed: Option<&Seed>) -> Address {
        Address::new(PATH, seed, self.params())
    }

    pub(crate) fn params(&self) -> Params {
        let mut params = Params::default();
        if let Some(question) = self.question {
            params.put("mode", &QUESTION_MODE);
            params.maybe("guess", question.guess);
            return params;
        }
        params.maybe("tickets", self.length.map(Length::word));
        params.maybe("people", self.people);
        params.maybe("price", self.price.map(Price::dollars));
        for (name, value) in self.design.iter().flat_map(Lottery::fields) {
            params.put(name, &value);
        }
        params.maybe("numbers", self.ticket.map(|ticket| joined(ticket.all(), "-")));
        params
    }
}
