//! What an event needs beyond single calls to the store.

pub(super) mod recounts;
pub mod settlement;
