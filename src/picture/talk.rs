//! What a presenter does with a picture while a pupil explains it: holds it up, regroups it, and
//! colours the groups that the pupil saw.

use super::{Pattern, Picture};
use crate::i18n::{Blank, joined, phrase, tr};

/// How many pupils' colourings can be shown side by side.
pub const MOST_WAYS: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TalkAction {
    /// Keep the picture showing, or stop doing so.
    Hold(bool),
    /// With no pattern, the marks go back to where they were.
    Regroup(Option<Pattern>),
    /// A tap on a mark: the index of its colouring, and of the mark.
    Colour(usize, usize),
    /// For the keyboard: colour the mark at the pointer, or pass it, and point at the next.
    ColourNext,
    Skip,
    NextGroup,
    AnotherWay,
    ClearColours,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct NumberTalk {
    pub is_held: bool,
    pub regrouping: Option<Pattern>,
    /// None until a mark is coloured.
    pub ways: Vec<Colouring>,
    /// The mark of the last way that the keyboard would colour.
    pub pointer: Option<usize>,
}

/// How one pupil saw the picture. The last group is the one being coloured.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Colouring(Vec<Vec<usize>>);

impl NumberTalk {
    /// For a picture of `count` marks.
    pub(crate) fn after(&self, action: TalkAction, count: usize) -> Self {
        let mut next = self.clone();
        let last = next.ways.len().saturating_sub(1);
        match action {
            TalkAction::Hold(is_held) => next.is_held = is_held,
            TalkAction::Regroup(pattern) => next.regrouping = pattern,
            TalkAction::Colour(way, mark) if way <= last && mark < count => {
                next.way(way).toggle(mark)
            }
            TalkAction::ColourNext | TalkAction::Skip => {
                let mark = self.pointer.unwrap_or(0);
                if action == TalkAction::ColourNext {
                    next.way(last).toggle(mark);
                }
                let mut onward = (1..=count).map(|step| (mark + step) % count);
                next.pointer = onward
                    .find(|&mark| next.ways.last().is_none_or(|way| way.group_of(mark).is_none()));
            }
            TalkAction::NextGroup
                if next.way(last).0.last().is_some_and(|group| !group.is_empty()) =>
            {
                next.way(last).0.push(Vec::new());
            }
            TalkAction::AnotherWay
                if !next.way(last).terms().is_empty() && last + 1 < MOST_WAYS =>
            {
                next.ways.push(Colouring::default());
                next.pointer = None;
            }
            TalkAction::ClearColours => (next.ways, next.pointer) = (Vec::new(), None),
            _ => {}
        }
        next
    }

    /// Whether someone has begun to colour.
    pub fn is_colouring(&self) -> bool {
        !self.ways.is_empty() || self.pointer.is_some()
    }

    fn way(&mut self, place: usize) -> &mut Colouring {
        self.ways.resize(self.ways.len().max(1), Colouring::default());
        &mut self.ways[place]
    }

    /// The same marks in their new groups, on the board that they were on.
    pub(crate) fn regrouped(&self, picture: Picture) -> Picture {
        let Some(pattern) = self.regrouping.filter(|_| !picture.is_covered()) else {
            return picture;
        };
        let regrouped = Picture::arranged(pattern, picture.marks.len() as i32);
        Picture {
            second_part: picture.second_part,
            ..regrouped.fitted(picture.width, picture.height)
        }
    }

    /// What the live region says of the latest change.
    pub(crate) fn announcement(&self) -> Option<String> {
        let sum = self.ways.last().map(|way| way.sum(None)).filter(|sum| !sum.is_empty());
        sum.or(self.regrouping.map(|pattern| match pattern {
            Pattern::Rows(width) => phrase!("In rows of {width}.", width),
            Pattern::Groups(size) => phrase!("In groups of {size}.", size),
            _ => tr("In tens.").into(),
        }))
    }
}

impl Colouring {
    pub fn group_of(&self, mark: usize) -> Option<usize> {
        self.0.iter().position(|group| group.contains(&mark))
    }

    /// A mark joins the last group, unless it is in that already.
    fn toggle(&mut self, mark: usize) {
        self.0.resize(self.0.len().max(1), Vec::new());
        let was_in_last = self.group_of(mark) == Some(self.0.len() - 1);
        self.0.iter_mut().for_each(|group| group.retain(|&other| other != mark));
        if let Some(group) = self.0.last_mut().filter(|_| !was_in_last) {
            group.push(mark);
        }
    }

    fn terms(&self) -> Vec<usize> {
        self.0.iter().map(Vec::len).filter(|&marks| marks > 0).collect()
    }

    /// `5 + 3 + 1`. With the total, any marks that are left make a last term, so that it is true.
    pub fn sum(&self, total: Option<usize>) -> String {
        let mut terms = self.terms();
        let Some(total) = total.filter(|_| !terms.is_empty()) else {
            return joined(terms.iter().map(Blank::text), " + ");
        };
        terms.extend(Some(total - terms.iter().sum::<usize>()).filter(|&left| left > 0));
        format!("{} = {}", joined(terms.iter().map(Blank::text), " + "), total.text())
    }
}
