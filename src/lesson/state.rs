//! A lesson's state and reducer, which pass each action to the editor or the presentation.

use derive_more::From;
use serde::{Deserialize, Serialize};

use super::{
    Edit, EditorView, Mode, Setup, Slide, Step, Version, editor::Editor, present::Presentation,
    sheet::versions,
};
use crate::{
    i18n::{plural, tr},
    input::Message,
    json,
    json::Value,
    random::Seed,
    sound::Sound,
    timer::Timer,
};

#[derive(Clone)]
pub struct Lesson {
    pub setup: Setup,
    state: State,
}

#[derive(Clone)]
enum State {
    /// In the editor, or on the sheet.
    Preparing(Editor),
    Presenting(Presentation),
}

#[derive(Clone, Debug, PartialEq, Eq, From)]
pub enum Action {
    Edit(Edit),
    Present(Step),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum View {
    Editor(EditorView),
    Sheet {
        setup: Setup,
        seed: Seed,
        versions: Vec<Version>,
    },
    Present {
        setup: Setup,
        seed: Seed,
        slide: Box<Slide>,
    },
    /// After the last card.
    Ending {
        setup: Setup,
        seed: Seed,
    },
}

#[derive(Serialize, Deserialize)]
struct Saved {
    place: usize,
}

impl Lesson {
    pub(super) fn start(setup: &Setup) -> Self {
        let state = match (setup.mode, Presentation::at(0, &setup.deck)) {
            (Mode::Present, Some(presentation)) => State::Presenting(presentation),
            _ => State::Preparing(Editor::new(setup)),
        };
        Self { setup: setup.clone(), state }
    }

    pub(super) fn reduce(&self, action: &Action) -> Result<Self, Message> {
        let mut next = self.clone();
        match (action, &mut next.state) {
            (Action::Edit(edit), State::Preparing(editor)) => {
                next.setup = editor.edit(edit, &self.setup)?
            }
            (&Action::Present(step), State::Presenting(shown)) => {
                *shown = shown.after(step, &self.setup.deck)
            }
            _ => {}
        }
        Ok(next)
    }

    pub(super) fn view(&self, seed: &Seed) -> View {
        let (setup, seed) = (self.setup.clone(), seed.clone());
        match &self.state {
            State::Preparing(_) if setup.mode == Mode::Sheet => {
                View::Sheet { versions: versions(&setup, &seed), setup, seed }
            }
            State::Preparing(editor) => View::Editor(editor.view(setup, seed)),
            State::Presenting(shown) => match shown.slide(&setup.deck, &seed) {
                Some(slide) => View::Present { setup, seed, slide: slide.into() },
                None => View::Ending { setup, seed },
            },
        }
    }

    /// With `ticks`, a flash's groups are not spoken.
    pub(super) fn announcement(&self, seed: &Seed, ticks: bool) -> String {
        match self.view(seed) {
            View::Present { slide, .. } => slide.announcement(ticks),
            View::Ending { .. } => tr("That was the last card.").into(),
            _ => match self.refusal() {
                Some(refusal) => refusal.to_string(),
                None => plural!("{count} card.", "{count} cards.", self.setup.deck.cards().len()),
            },
        }
    }

    pub(super) fn sound(&self, seed: &Seed) -> Sound {
        match (self.view(seed), self.timer()) {
            (View::Present { slide, .. }, Some(flash)) => {
                slide.picture.map(|picture| Sound::of_flash(&[&picture], flash)).unwrap_or_default()
            }
            _ => Sound::default(),
        }
    }

    /// Whether it holds a place that only a person may remove.
    pub(super) fn holds_work(&self) -> bool {
        match &self.state {
            State::Preparing(_) => false,
            State::Presenting(shown) => {
                (1..self.setup.deck.cards().len() - 1).contains(&shown.place_to_resume())
            }
        }
    }

    /// Of a flash in progress.
    pub(super) fn timer(&self) -> Option<Timer> {
        let State::Presenting(shown) = &self.state else { return None };
        Some(Timer::of_flash(shown.flash_ms(&self.setup.deck)?.into(), shown.flashes.into()))
    }

    pub(super) fn save(&self) -> Value {
        let State::Presenting(shown) = &self.state else { return Value::Null };
        json::to_value(Saved { place: shown.place_to_resume() })
    }

    /// Only a presentation is stored.
    pub(super) fn restore(setup: &Setup, saved: &Value) -> Option<Self> {
        let shown = Presentation::at(json::read::<Saved>(saved)?.place, &setup.deck)?;
        (setup.mode == Mode::Present)
            .then(|| Self { setup: setup.clone(), state: State::Presenting(shown) })
    }

    /// If this edit has put other cards in place of most of the lesson's: what it was before.
    pub(super) fn replaced_by(&self, action: &Action) -> Option<&Setup> {
        let State::Preparing(editor) = &self.state else { return None };
        let before =
            editor.before().filter(|before| !self.setup.deck.keeps_most_of(&before.deck))?;
        let is_typed_over = matches!(action, Action::Edit(Edit::Numbers(_) | Edit::Fill { .. }));
        (is_typed_over || self.setup.deck.is_blank()).then_some(before)
    }

    /// Why the lesson cannot be used yet: a box in its editor holds a text that was refused.
    pub(super) fn refusal(&self) -> Option<&Message> {
        let State::Preparing(editor) = &self.state else { return None };
        editor.refusal()
    }
}
