//! The save in `localStorage`. Storage is asked directly, because gloo-storage throws when it is
//! blocked. Other sites may share the origin, so only these two keys are ever touched.

use std::cell::{Cell, RefCell};

use gloo::utils::window;
use hunch::save::Save;
use web_sys::Storage;

use crate::model::{Stored, Trouble};

const SAVE: &str = "hunch:save";
const DAMAGED: &str = "hunch:damaged";

#[derive(Default)]
pub struct Store {
    known: RefCell<Known>,
    /// The model's count of edits when it was last written.
    edits: Cell<u32>,
}

/// What storage held when this tab last read or wrote it.
#[derive(Default)]
struct Known {
    text: Option<String>,
    trouble: Option<Trouble>,
}

fn storage() -> Option<Storage> {
    window().local_storage().ok().flatten()
}

impl Store {
    /// What storage holds now, if that is news.
    pub fn changes(&self) -> Option<Stored> {
        let mut known = self.known.borrow_mut();
        let Some(text) = storage().and_then(|storage| storage.get_item(SAVE).ok()) else {
            let is_news = known.trouble.replace(Trouble::Blocked) != Some(Trouble::Blocked);
            return is_news.then_some(Stored { save: None, trouble: Some(Trouble::Blocked) });
        };
        if text == known.text {
            known.trouble.take_if(|trouble| *trouble == Trouble::Blocked);
            return None;
        }
        let (save, trouble) = match text.as_deref().map(Save::load) {
            None => (Some(Save::default()), None),
            Some(Err(_)) => (None, Some(Trouble::Newer)),
            Some(Ok(loaded)) if loaded.damaged.is_empty() => (Some(loaded.save), None),
            Some(Ok(loaded)) => (Some(loaded.save), Some(Trouble::Damaged(loaded.damaged))),
        };
        *known = Known { text, trouble: trouble.clone() };
        Some(Stored { save, trouble })
    }

    /// Writes the save if there have been edits since last time, and says how that went.
    pub fn keep(&self, save: &Save, edits: u32) -> Option<Result<(), Trouble>> {
        (self.edits.replace(edits) != edits).then(|| self.write(save))
    }

    /// Never overwrites a save that it could not read, unless a copy of it is safe.
    fn write(&self, save: &Save) -> Result<(), Trouble> {
        let mut known = self.known.borrow_mut();
        let storage = storage().ok_or(Trouble::Blocked)?;
        let set = |key, text: &str| storage.set_item(key, text).map_err(|_| Trouble::Full);
        match (&known.trouble, &known.text) {
            (Some(Trouble::Damaged(_)), Some(original)) => set(DAMAGED, original)?,
            (Some(trouble), _) => return Err(trouble.clone()),
            (None, _) => {}
        }
        let text = save.to_text();
        set(SAVE, &text)?;
        *known = Known { text: Some(text), trouble: None };
        Ok(())
    }

    /// The text of a save that was damaged or too new to read.
    pub fn unreadable(&self) -> Option<String> {
        let known = self.known.borrow();
        let current = known.text.clone().filter(|_| known.trouble.is_some());
        current.or_else(|| storage()?.get_item(DAMAGED).ok()?)
    }

    pub fn erase(&self) {
        for key in [SAVE, DAMAGED] {
            _ = storage().map(|storage| storage.remove_item(key));
        }
    }
}
