//! The editor's state: what can be undone, and which boxes hold a text that was refused.

use std::rc::Rc;

use super::{Edit, EditorBox, Layout, Setup};
use crate::{input::Message, random::Seed};

const UNDO_STEPS: usize = 200;

#[derive(Clone)]
pub(super) struct Editor {
    /// For new cards.
    layout: Layout,
    /// The lesson and that layout before each step, oldest first.
    history: Vec<Rc<(Setup, Layout)>>,
    /// The box being typed in, and its text. All of that typing is the last step.
    typing: Option<(EditorBox, Rc<str>)>,
    refused: Vec<RefusedText>,
}

/// It stays until its box is mended, and until then the lesson cannot be used.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RefusedText {
    pub of: EditorBox,
    pub text: String,
    pub cause: Message,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct EditorView {
    pub setup: Setup,
    pub seed: Seed,
    pub layout: Layout,
    pub can_undo: bool,
    pub refused: Vec<RefusedText>,
}

impl EditorView {
    /// What `part` gives for every card, or `None` if the cards differ in it.
    pub fn shared<T: PartialEq>(&self, part: fn(Layout) -> T) -> Option<T> {
        let mut parts = self.setup.deck.cards().iter().map(|card| part(card.layout));
        let first = parts.next().unwrap_or_else(|| part(self.layout));
        parts.all(|other| other == first).then_some(first)
    }

    pub fn refused_in(&self, of: EditorBox) -> Option<&RefusedText> {
        self.refused.iter().find(|refused| refused.of == of)
    }
}

impl Editor {
    pub(super) fn new(setup: &Setup) -> Self {
        let layout = setup.deck.cards().last().map(|card| card.layout).unwrap_or_default();
        Self { layout, history: Vec::new(), typing: None, refused: Vec::new() }
    }

    /// Makes an edit, and returns the lesson after it.
    pub(super) fn edit(&mut self, edit: &Edit, setup: &Setup) -> Result<Setup, Message> {
        if let Some((typed_in, text)) = edit.typed() {
            return Ok(self.type_in(typed_in, text, edit, setup));
        }
        self.typing = None;
        match (edit, self.refused.iter().find(|refused| refused.of == EditorBox::Numbers)) {
            (Edit::Undo, _) => return Ok(self.undo(setup)),
            // These would write the numbers again, over the text that is still to be mended.
            (Edit::Change(..) | Edit::Swap(..) | Edit::Remove(_), Some(refused)) => {
                return Err(refused.cause.clone());
            }
            (Edit::Fill { .. }, _) => self.refused.retain(|each| each.of != EditorBox::Numbers),
            _ => {}
        }
        let edited = edit.applied(setup, self.layout)?;
        let layout = edit.restyled(self.layout)?;
        if edited != *setup || layout != self.layout {
            self.remember(setup);
        }
        self.layout = layout;
        Ok(edited)
    }

    /// Each key applies the box's whole text to the lesson as it was before the typing began. So a
    /// refused `7 9 250` goes back to that lesson, and does not leave the `7 9 25` typed on the way.
    fn type_in(&mut self, typed_in: EditorBox, text: &str, edit: &Edit, setup: &Setup) -> Setup {
        let goes_on = |(of, last): &(_, Rc<str>)| *of == typed_in && !is_typed_over(last, text);
        if !self.typing.as_ref().is_some_and(goes_on) {
            self.remember(setup);
        }
        // The size comes with an arrangement, each choice of which is a step of its own.
        self.typing = (typed_in != EditorBox::Size).then(|| (typed_in, text.into()));
        self.refused.retain(|refused| refused.of != typed_in);
        self.layout = edit.restyled(self.layout).unwrap_or(self.layout);
        let before = self.history.last().map_or(setup, |step| &step.0);
        edit.applied(before, self.layout).unwrap_or_else(|cause| {
            self.refused.push(RefusedText { of: typed_in, text: text.into(), cause });
            // A new lesson has no cards to go back to, so it keeps those before the bad one.
            match typed_in == EditorBox::Numbers && before.deck.cards().is_empty() {
                true => {
                    Setup { deck: before.deck.typed_until_refused(text, self.layout), ..*before }
                }
                false => before.clone(),
            }
        })
    }

    fn remember(&mut self, setup: &Setup) {
        if self.history.len() == UNDO_STEPS {
            self.history.remove(0);
        }
        self.history.push(Rc::new((setup.clone(), self.layout)));
    }

    fn undo(&mut self, setup: &Setup) -> Setup {
        self.refused.clear();
        let Some(step) = self.history.pop() else { return setup.clone() };
        self.layout = step.1;
        step.0.clone()
    }

    /// The lesson before the latest step, which may be a whole run of typing.
    pub(super) fn before(&self) -> Option<&Setup> {
        Some(&self.history.last()?.0)
    }

    /// Why the lesson cannot be used yet.
    pub(super) fn refusal(&self) -> Option<&Message> {
        self.refused.last().map(|refused| &refused.cause)
    }

    pub(super) fn view(&self, setup: Setup, seed: Seed) -> EditorView {
        let (layout, can_undo) = (self.layout, !self.history.is_empty());
        EditorView { setup, seed, layout, can_undo, refused: self.refused.clone() }
    }
}

/// Whether one change took several characters out, as typing over a selection does.
fn is_typed_over(before: &str, after: &str) -> bool {
    let is_same = |pair: &(char, char)| pair.0 == pair.1;
    let start = before.chars().zip(after.chars()).take_while(is_same).count();
    let end = before.chars().rev().zip(after.chars().rev()).take_while(is_same).count();
    before.chars().count() > after.chars().count().min(start + end) + 1
}
