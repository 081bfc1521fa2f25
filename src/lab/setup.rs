//! What a link fills in of the lab's form.

use std::fmt;

use super::{Length, Plan, Price, plan::TICKETS};
use crate::{
    chance::Seed,
    figures::joined,
    games::lotto::Ticket,
    shell::{activity, params::Params, query::Query},
    typed::BadValue,
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Setup {
    pub length: Option<Length>,
    pub price: Option<Price>,
    pub ticket: Option<Ticket>,
    /// Tickets between the curve's points. A stopped run had the spacing of a longer one.
    pub every: Option<i64>,
}

impl Setup {
    /// The run that this asks for, if it names a length.
    pub(crate) fn plan(&self, seed: &Seed) -> Option<Plan> {
        Some(Plan::new(seed.clone(), self.length?, self.price.unwrap_or_default(), self.ticket))
    }
}

impl From<&Plan> for Setup {
    fn from(plan: &Plan) -> Self {
        Self {
            length: Some(plan.length),
            price: Some(plan.price),
            ticket: Some(plan.ticket),
            every: None,
        }
    }
}

impl activity::Setup for Setup {
    fn read(query: &Query) -> Result<Self, BadValue> {
        Ok(Self {
            length: query.read("tickets", Length::parse)?,
            price: query.read("price", Price::parse)?,
            ticket: query.read("numbers", |text| Ticket::parse(text).map_err(BadValue::because))?,
            every: query.number("every", &TICKETS)?,
        })
    }

    fn write(&self, params: &mut Params) {
        params.maybe("tickets", self.length.map(Length::word));
        params.maybe("price", self.price.map(Price::dollars));
        params.maybe("numbers", self.ticket.map(|ticket| joined(ticket.balls().iter(), "-")));
        params.maybe("every", self.every);
    }

    fn is_game(&self) -> bool {
        self.length.is_some()
    }
}

/// A run has no rules to tell: its result says what was played.
impl fmt::Display for Setup {
    fn fmt(&self, _: &mut fmt::Formatter) -> fmt::Result {
        Ok(())
    }
}
