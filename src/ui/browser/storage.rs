//! What a tab remembers across a reload, and forgets when it is closed. A browser may refuse to keep it.

use leptos::prelude::window;
use web_sys::Storage;

fn storage() -> Option<Storage> {
    window().session_storage().ok()?
}

pub fn get(key: &str) -> Option<String> {
    storage()?.get_item(key).ok()?
}

/// `None` removes it.
pub fn set(key: &str, value: Option<&str>) {
    let _ = storage().map(|storage| match value {
        Some(value) => storage.set_item(key, value),
        None => storage.remove_item(key),
    });
}

pub fn clear() {
    let _ = storage().map(|storage| storage.clear());
}
