use std::fmt;

use super::{Length, length::TICKETS};
use crate::{
    i18n::{msgid, phrase, tr},
    input::{Limit, Message},
    lottery::{Cents, Lottery, Numbers},
    random::Seed,
};

const PEOPLE: Limit = Limit::new(msgid!("The number of people"), 1, 1_000_000);

/// Everything that determines a run's results.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RunConfig {
    pub seed: Seed,
    pub lottery: Lottery,
    /// Everyone plays the same numbers.
    pub ticket: Numbers,
    /// For each person.
    pub length: Length,
    pub people: i64,
}

enum PeopleError {
    UntilJackpot,
    /// People, and tickets for each.
    Tickets(i64, i64),
}

impl RunConfig {
    /// Reads how many people are to play this long.
    pub fn read_people(text: &str, length: Option<Length>) -> Result<i64, Message> {
        match (PEOPLE.read(text)?, length.map(Length::tickets)) {
            (2.., Some(None)) => Err(Message::new(PeopleError::UntilJackpot)),
            (people, Some(Some(each))) if people * each > TICKETS.max => {
                Err(Message::new(PeopleError::Tickets(people, each)))
            }
            (people, _) => Ok(people),
        }
    }

    /// Everyone's tickets. `None` means until the jackpot.
    pub fn tickets(&self) -> Option<i64> {
        self.length.tickets().map(|each| each * self.people)
    }

    /// What each person in a town spends.
    pub fn stake(&self) -> Cents {
        self.lottery.price() * self.each()
    }

    /// The most tickets that one person plays.
    pub(super) fn each(&self) -> i64 {
        self.length.at_most()
    }
}

impl fmt::Display for PeopleError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::UntilJackpot => f.write_str(tr("Only one person can play until the jackpot. Give a town a number of tickets.")),
            Self::Tickets(people, each) => f.write_str(&phrase!(
                "People times tickets is {people} × {each} = {all}. Every one is really drawn, so the limit is {limit}.",
                people,
                each,
                all = people * each,
                limit = TICKETS.max,
            )),
        }
    }
}
