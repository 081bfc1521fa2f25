//! `localStorage`, asked directly because gloo-storage throws when it is blocked.

use gloo::utils::window;
use hunch::shell::{
    shelf::Shelf,
    store::{Storage, Trouble},
};

use super::page;

/// Other sites may share the origin, so no key without this is ever touched.
const PREFIX: &str = "hunch:";

pub struct LocalStorage;

impl Storage for LocalStorage {
    fn read(&self) -> Result<Shelf, Trouble> {
        let cause = || if page::is_sandboxed() { Trouble::Sandboxed } else { Trouble::Blocked };
        contents().ok_or_else(cause)
    }

    fn write(&self, name: &str, text: Option<&str>) -> bool {
        let Ok(Some(storage)) = window().local_storage() else { return false };
        let key = format!("{PREFIX}{name}");
        match text {
            Some(text) => storage.set_item(&key, text).is_ok(),
            None => storage.remove_item(&key).is_ok(),
        }
    }
}

fn contents() -> Option<Shelf> {
    let storage = window().local_storage().ok()??;
    let mut shelf = Shelf::default();
    for place in 0..storage.length().ok()? {
        let key = storage.key(place).ok()?.unwrap_or_default();
        if let Some(name) = key.strip_prefix(PREFIX) {
            shelf.set(name, storage.get_item(&key).ok()?.as_deref());
        }
    }
    Some(shelf)
}
