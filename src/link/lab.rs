use super::query::{Query, Writer};
use crate::{
    chance::Seed,
    figures::joined,
    games::lotto::Ticket,
    lab::{Length, Plan, Price},
    typed::BadValue,
};

/// What a link fills in of the lab's form.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct LabLink {
    pub seed: Option<Seed>,
    pub length: Option<Length>,
    pub price: Option<Price>,
    pub ticket: Option<Ticket>,
}

impl LabLink {
    pub(super) fn read(query: &Query) -> Result<Self, BadValue> {
        Ok(Self {
            seed: query.seed()?,
            length: query.read("tickets", Length::parse)?,
            price: query.read("price", Price::parse)?,
            ticket: query.read("numbers", |text| {
                Ticket::parse(text).map_err(|cause| BadValue::new(&cause))
            })?,
        })
    }

    pub(super) fn write(&self) -> Writer {
        let mut link = Writer::new("lab");
        if let Some(seed) = &self.seed {
            link.put("seed", &seed.as_str());
        }
        if let Some(length) = self.length {
            match length.tickets() {
                Some(tickets) => link.put("tickets", &tickets),
                None => link.put("tickets", &Length::JACKPOT_WORD),
            }
        }
        if let Some(price) = self.price {
            link.put("price", &price.dollars());
        }
        if let Some(ticket) = self.ticket {
            link.put("numbers", &joined(ticket.balls().iter(), "-"));
        }
        link
    }

    /// The run that this link asks for, if it names a length.
    pub fn plan(&self, fresh: &Seed) -> Option<Plan> {
        let seed = self.seed.as_ref().unwrap_or(fresh).clone();
        Some(Plan::new(seed, self.length?, self.price.unwrap_or_default(), self.ticket))
    }
}

impl From<Plan> for LabLink {
    fn from(Plan { seed, length, price, ticket }: Plan) -> Self {
        Self { seed: Some(seed), length: Some(length), price: Some(price), ticket: Some(ticket) }
    }
}
