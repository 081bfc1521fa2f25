//! `localStorage`, used directly because gloo-storage panics when it is blocked.

use gloo::utils::window;
use js_sys::Object;

use super::page;
use crate::storage::{Storage, StorageError};

/// Other sites may share the origin, so no key without this is ever touched.
const PREFIX: &str = "hunch:";

pub struct LocalStorage;

fn local_storage() -> Option<web_sys::Storage> {
    window().local_storage().ok()?
}

impl Storage for LocalStorage {
    fn keys(&self) -> Vec<String> {
        let keys = local_storage().map(|storage| Object::keys(&storage)).unwrap_or_default();
        keys.iter().filter_map(|key| Some(key.as_string()?.strip_prefix(PREFIX)?.into())).collect()
    }

    fn get(&self, key: &str) -> Result<Option<String>, StorageError> {
        let text =
            local_storage().and_then(|storage| storage.get_item(&[PREFIX, key].concat()).ok());
        text.ok_or_else(|| {
            if page::is_sandboxed() { StorageError::Sandboxed } else { StorageError::Blocked }
        })
    }

    fn set(&self, key: &str, text: Option<&str>) -> bool {
        let key = [PREFIX, key].concat();
        local_storage().is_some_and(|storage| match text {
            Some(text) => storage.set_item(&key, text).is_ok(),
            None => storage.remove_item(&key).is_ok(),
        })
    }
}

/// Asks the browser not to clear the save when the device runs short of space. Firefox would put
/// that question to the player, and the others decide for themselves.
pub async fn persist() {
    let navigator = window().navigator();
    if navigator.user_agent().is_ok_and(|agent| !agent.contains("Firefox/"))
        && let Ok(answer) = navigator.storage().persist()
    {
        _ = answer.await;
    }
}
