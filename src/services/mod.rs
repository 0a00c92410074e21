//! What one running instance keeps. All of it is a cache or a queue, so any number may run at once.

mod accounts;
mod batch;
mod boards;
mod limits;
mod live;
mod passwords;
pub mod personal_data;
mod search;
mod sessions;
pub mod settlement;
mod upkeep;

use std::sync::Arc;

pub use boards::{BoardHandle, Boards};
pub use sessions::Sessions;

use self::{limits::Limits, passwords::Passwords};
use crate::{
    domain::problem::Code,
    store::{Result, Store},
};

#[derive(Clone, Default)]
pub struct Options {
    /// The address at which visitors reach the site, if a proxy stands in front of it.
    pub public_url: Option<url::Url>,
    /// The site says that it is a throw-away one.
    pub demo: bool,
}

pub struct Site {
    pub options: Options,
    pub store: Store,
    pub boards: Boards,
    pub sessions: Arc<Sessions>,
    pub limits: Limits,
    passwords: Passwords,
    /// Reading a file or writing a workbook takes a core and much memory, so one is done at a time.
    heavy_work: tokio::sync::Semaphore,
}

impl Site {
    pub fn start(store: Store, options: Options) -> Arc<Self> {
        let site = Arc::new(Self {
            options,
            boards: Boards::new(store.clone()),
            sessions: Sessions::start(store.clone()),
            limits: Limits::default(),
            passwords: Passwords::start(),
            heavy_work: tokio::sync::Semaphore::new(1),
            store,
        });
        upkeep::start(&site);
        site
    }

    pub async fn in_the_background<T: Send + 'static>(&self, work: impl FnOnce() -> T + Send + 'static) -> Result<T> {
        let _turn = self.heavy_work.acquire().await;
        Ok(tokio::task::spawn_blocking(work).await.map_err(|_| Code::Unavailable)?)
    }
}
