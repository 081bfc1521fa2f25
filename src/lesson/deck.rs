//! A lesson's title and cards, and their limits.

use std::fmt;

use super::{
    Card, Layout, Task, ready_made,
    task::{TaskError, closed_up},
};
use crate::{
    i18n::{facts, joined, phrase, plural, tr},
    input::{Message, check_unambiguous, entries, label, tidied_list},
};

pub const MOST_CARDS: usize = 40;
const LONGEST_TITLE: usize = 80;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Deck {
    pub(super) title: String,
    pub(super) cards: Vec<Card>,
    /// The index of the ready-made lesson that it came from, once its title no longer says so.
    pub(super) origin: Option<usize>,
}

enum DeckError {
    TooManyCards,
    TitleTooLong,
}

impl Deck {
    /// A ready-made lesson's is in the page's language. Any other is as it was typed.
    pub fn title(&self) -> &str {
        ready_made::of(self).map_or(&self.title, |lesson| tr(lesson.title))
    }

    /// Its tasks as they would be typed.
    pub fn numbers(&self) -> String {
        joined(self.tasks().map(Task::text), " ")
    }

    /// For a list of lessons.
    pub fn name(&self) -> String {
        facts([self.title().into(), self.numbers()].into_iter().filter(|part| !part.is_empty()))
    }

    pub fn cards(&self) -> &[Card] {
        &self.cards
    }

    pub fn is_blank(&self) -> bool {
        self.title.is_empty() && self.cards.is_empty()
    }

    pub fn tasks(&self) -> impl Iterator<Item = Task> {
        self.cards.iter().map(|card| card.task)
    }

    /// Whether more than half of an earlier deck's tasks are still here, in any order.
    pub(crate) fn keeps_most_of(&self, earlier: &Self) -> bool {
        let mut unmatched: Vec<_> = self.tasks().collect();
        let is_kept = |task: &Task| {
            let index = unmatched.iter().position(|other| other == task);
            index.map(|index| unmatched.swap_remove(index)).is_some()
        };
        2 * earlier.tasks().filter(is_kept).count() > earlier.cards.len()
    }

    /// The same cards, under a title that none of `titles` is.
    pub fn copied(&self, titles: &[&str]) -> Self {
        let title = self.short_title();
        let numbered = |number: usize| match number {
            1 => phrase!("{title} (copy)", title = title.as_str()),
            _ => phrase!("{title} (copy {number})", title = title.as_str(), number),
        };
        let mut copies = (1..).map_while(|number| self.titled(&numbered(number)).ok());
        copies.find(|copy| !titles.contains(&copy.title())).unwrap_or_else(|| self.clone())
    }

    /// With room for the words that a translation adds to it.
    pub(super) fn short_title(&self) -> String {
        self.title().chars().take(LONGEST_TITLE - 24).collect()
    }

    pub fn untitled(&self) -> Self {
        Self { cards: self.cards.clone(), ..Self::default() }
    }

    /// It stays related to the ready-made lesson that `earlier` is, or came from.
    pub(super) fn descended_from(self, earlier: &Self) -> Self {
        Self {
            origin: ready_made::origin(earlier).filter(|_| ready_made::of(&self).is_none()),
            ..self
        }
    }

    pub(super) fn titled(&self, title: &str) -> Result<Self, Message> {
        let title = label(title, LONGEST_TITLE);
        let title = title.ok_or_else(|| Message::new(DeckError::TitleTooLong))?;
        Ok(Self { title, ..self.clone() }.descended_from(self))
    }

    /// The deck with these tasks. Existing cards keep their layout, and new ones get `layout`.
    pub(super) fn with_tasks(&self, tasks: &[Task], layout: Layout) -> Self {
        let card = |(&task, earlier): (&Task, Option<usize>)| Card {
            task,
            layout: earlier.map_or(layout, |place| self.cards[place].layout),
        };
        let earlier = earlier_places(&self.tasks().collect::<Vec<_>>(), tasks);
        Self { cards: tasks.iter().zip(earlier).map(card).collect(), ..self.clone() }
    }

    /// The same for a link's list.
    pub(super) fn linked(&self, list: &str) -> Result<Self, Message> {
        Ok(self.with_tasks(&read_tasks(list, Task::linked)?, Layout::default()))
    }

    /// The same for a list that a person typed or pasted.
    pub(super) fn typed(&self, numbers: &str, layout: Layout) -> Result<Self, Message> {
        let list = closed_up(&tidied_list(numbers).map_err(Message::new)?);
        check_unambiguous(&list).map_err(Message::new)?;
        Ok(self.with_tasks(&read_tasks(&list, Task::typed)?, layout))
    }

    /// The deck with the typed tasks that come before the first bad one.
    pub(super) fn typed_until_refused(&self, numbers: &str, layout: Layout) -> Self {
        let list = closed_up(&tidied_list(numbers).unwrap_or_default());
        let clear = list.split(' ').take_while(|word| check_unambiguous(word).is_ok());
        let entries = clear.flat_map(entries).take(MOST_CARDS);
        let cards = entries.map_while(|text| Card::typed(0, &text, layout).ok()).collect();
        Self { cards, ..self.clone() }
    }
}

fn read_tasks(
    list: &str,
    read: fn(usize, &str) -> Result<Task, TaskError>,
) -> Result<Vec<Task>, Message> {
    let task = |(place, text): (usize, &String)| match place {
        MOST_CARDS => Err(Message::new(DeckError::TooManyCards)),
        _ => read(place, text).map_err(Message::new),
    };
    entries(list).iter().enumerate().map(task).collect()
}

/// For each task of an edited list, the place that its card had before, unless it is a new card.
fn earlier_places(before: &[Task], after: &[Task]) -> Vec<Option<usize>> {
    // The ends that did not change come first, since they tell equal tasks apart.
    let is_same = |pair: &(&Task, &Task)| pair.0 == pair.1;
    let start = before.iter().zip(after).take_while(is_same).count();
    let end =
        before[start..].iter().rev().zip(after[start..].iter().rev()).take_while(is_same).count();
    let mut free: Vec<_> = (start..before.len() - end).collect();
    let mut take = |is_it: &dyn Fn(usize) -> bool| {
        free.iter().position(|&place| is_it(place)).map(|index| free.remove(index))
    };
    let moved =
        after[start..after.len() - end].iter().map(|&task| take(&|place| before[place] == task));
    let unchanged_end = (before.len() - end..before.len()).map(Some);
    let mut places: Vec<_> = (0..start).map(Some).chain(moved).chain(unchanged_end).collect();
    // A number that was typed in place of another is still that card.
    let mut next = 0;
    for place in &mut places {
        *place = place.or_else(|| take(&|free| free == next));
        next = place.map_or(next, |place| place + 1);
    }
    places
}

impl fmt::Display for DeckError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&match self {
            Self::TooManyCards => plural!(
                "A lesson can have at most {count} card, so card {number} does not fit.",
                "A lesson can have at most {count} cards, so card {number} does not fit.",
                MOST_CARDS,
                number = MOST_CARDS + 1,
            ),
            Self::TitleTooLong => plural!(
                "A title can have at most {count} character.",
                "A title can have at most {count} characters.",
                LONGEST_TITLE,
            ),
        })
    }
}
