//! For teachers. Its choices are in its address, so Back returns to them.

use std::ops::RangeInclusive;

use super::{SavedLesson, Setup, ready_made::LESSONS};
use crate::{
    frame::{Frame, Page},
    i18n::joined,
    link::{Address, Location, Params},
    random::Seed,
};

pub const PATH: &str = "teachers";
/// The choices of age, besides all.
pub const AGES: [RangeInclusive<u8>; 7] = [3..=4, 5..=5, 6..=6, 7..=7, 8..=8, 9..=12, 13..=18];

#[derive(Clone, PartialEq)]
pub struct Screen {
    pub has_lessons: bool,
    /// An index into [`AGES`].
    pub age: Option<usize>,
    /// For each ready-made lesson, what its cards were dealt from. With 0 it has its first day's.
    pub sets: Vec<u16>,
}

#[derive(Clone)]
pub enum Msg {
    Age(Option<usize>),
    /// Deal other cards for the lesson at this index.
    Another(usize),
}

/// The ready-made lesson at this index, with the cards of this set.
pub fn lesson(index: usize, set: u16) -> Setup {
    let first_day = LESSONS[index].setup();
    if set == 0 { first_day } else { LESSONS[index].another(&first_day, &Seed::fresh(set.into())) }
}

impl Screen {
    /// A value that it cannot read is left out, since only this page writes them.
    pub fn open(location: &Location, frame: &Frame) -> Self {
        let value = |name| location.query.peek(name).unwrap_or_default();
        let age = value("age")
            .parse()
            .ok()
            .and_then(|age| AGES.iter().position(|ages| ages.contains(&age)));
        let mut sets: Vec<_> =
            value("sets").split('-').map(|set| set.parse().unwrap_or(0)).collect();
        sets.resize(LESSONS.len(), 0);
        Self { has_lessons: SavedLesson::count(&frame.save) > 0, age, sets }
    }

    pub fn suits(&self, (youngest, oldest): (u8, u8)) -> bool {
        self.age
            .is_none_or(|index| youngest <= *AGES[index].end() && *AGES[index].start() <= oldest)
    }

    pub fn update(&mut self, msg: Msg, frame: &mut Frame) {
        match msg {
            Msg::Age(age) => self.age = age,
            Msg::Another(index) => {
                let shown = lesson(index, self.sets[index]);
                while lesson(index, self.sets[index]) == shown {
                    self.sets[index] = (frame.save.new_id() as u16).max(1);
                }
            }
        }
        let (mut params, last) = (Params::default(), self.sets.iter().rposition(|&set| set > 0));
        params.maybe("age", self.age.map(|index| AGES[index].start()));
        params.maybe("sets", last.map(|last| joined(&self.sets[..=last], "-")));
        frame.show_address(Address::new(PATH, None, params), false);
    }
}

impl Page for Screen {
    fn reload(&mut self, frame: &mut Frame) {
        self.has_lessons = SavedLesson::count(&frame.save) > 0;
    }
}
