//! Texts are rendered as they are read, once for all who read them together.

use super::{Result, engine::connection::unavailable};

/// Highlighting code would hold up the votes, so that is done on a thread of its own.
pub async fn rendering<T: Send + 'static>(has_code: bool, render: impl FnOnce() -> T + Send + 'static) -> Result<T> {
    if has_code { tokio::task::spawn_blocking(render).await.map_err(unavailable) } else { Ok(render()) }
}
