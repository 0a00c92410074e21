//! What one running instance keeps: caches, queues, limits and jobs. What must last is in the store, so any
//! number of instances may run at once.

pub mod accounts;
mod backups;
mod batch;
mod boards;
pub mod events;
mod jobs;
mod limits;
pub mod live;
mod member_names;
mod members;
mod metrics;
mod network;
pub mod outgoing;
pub mod pictures;
mod reads;
mod search;
mod shared_reads;
pub mod webhooks;

use std::sync::{
    Arc, OnceLock,
    atomic::{AtomicU32, Ordering},
};

pub use backups::DailyBackups;
pub use boards::{BoardHandle, Boards};
pub use search::Patience;
use tokio::sync::Semaphore;

use self::{
    accounts::{passwords::Passwords, provider::OpenId, sessions::Sessions, sign_in_limits::SignInLimits},
    jobs::Jobs,
    limits::Limits,
    live::stream_limits::StreamLimits,
    metrics::Metrics,
    pictures::Pictures,
    reads::SiteReads,
    webhooks::Courier,
};
use crate::{
    domain::{ids::PersonId, names::Name, problem::Code},
    store::{Result, Store},
};

/// A large hall behind one router, with room to spare.
pub const PEOPLE_PER_ADDRESS: u32 = 5000;
/// Each of those who wait may hold a file of 20 MiB.
const HEAVY_WORK_WAITING: usize = 16;

#[derive(Clone)]
pub struct Options {
    /// The address at which visitors reach the site, if the operator has named one.
    pub public_url: Option<url::Url>,
    /// On a throw-away site, the owner of its party, and what a visitor is called who becomes its host.
    pub demo: Option<(PersonId, Name)>,
    pub trusted_proxies: Vec<ipnet::IpNet>,
    pub people_per_address: u32,
    /// Those that webhooks may go to, though they are not public.
    pub webhook_networks: Vec<ipnet::IpNet>,
}

impl Options {
    pub fn public_origin(&self) -> Option<String> {
        self.public_url.as_ref().map(|url| url.origin().ascii_serialization())
    }
}

impl Default for Options {
    fn default() -> Self {
        Self {
            public_url: None,
            demo: None,
            trusted_proxies: Vec::new(),
            people_per_address: PEOPLE_PER_ADDRESS,
            webhook_networks: Vec::new(),
        }
    }
}

pub struct Site {
    pub options: Options,
    pub store: Store,
    pub boards: Boards,
    pub reads: SiteReads,
    pub pictures: Pictures,
    pub sessions: Arc<Sessions>,
    pub limits: Limits,
    pub sign_in_limits: SignInLimits,
    pub stream_limits: StreamLimits,
    pub metrics: Metrics,
    pub jobs: Jobs,
    pub open_id: OpenId,
    pub courier: Courier,
    /// How full Redis was when it was last asked.
    memory_percent: AtomicU32,
    is_for_events: OnceLock<bool>,
    passwords: Passwords,
    karma: members::KarmaSums,
    /// Reading a file or writing a workbook takes a core and much memory, so one is done at a time.
    heavy_work: Arc<Semaphore>,
    heavy_work_queue: Semaphore,
}

impl Site {
    pub fn start(store: Store, options: Options) -> Arc<Self> {
        let site = Arc::new(Self {
            sign_in_limits: SignInLimits::start(&store, options.people_per_address),
            stream_limits: StreamLimits::start(&store, options.people_per_address),
            metrics: Metrics::new(&store),
            open_id: OpenId::default(),
            courier: Courier::new(&options.webhook_networks),
            options,
            boards: Boards::new(store.clone()),
            reads: SiteReads::new(&store),
            pictures: Pictures::new(store.clone()),
            sessions: Sessions::start(store.clone()),
            limits: Limits::default(),
            jobs: Jobs::default(),
            memory_percent: AtomicU32::default(),
            is_for_events: OnceLock::new(),
            passwords: Passwords::start(),
            karma: members::KarmaSums::default(),
            heavy_work: Arc::new(Semaphore::new(1)),
            heavy_work_queue: Semaphore::new(HEAVY_WORK_WAITING),
            store,
        });
        jobs::start(&site);
        site
    }

    /// That is settled for good when the site gets its owner.
    pub async fn is_for_events(&self) -> Result<bool> {
        if let Some(known) = self.is_for_events.get() {
            return Ok(*known);
        }
        Ok(self.store.inventory().await?.is_for_events.is_some_and(|read| *self.is_for_events.get_or_init(|| read)))
    }

    /// How full Redis is, once that is worth a warning.
    pub fn worrying_memory_percent(&self) -> Option<u32> {
        Some(self.memory_percent.load(Ordering::Relaxed)).filter(|percent| *percent >= jobs::WORRYING_PERCENT)
    }

    pub async fn in_the_background<T: Send + 'static>(&self, work: impl FnOnce() -> T + Send + 'static) -> Result<T> {
        let _place = self.heavy_work_queue.try_acquire().map_err(|_| Code::Unavailable)?;
        // The work keeps the turn, since it goes on when its visitor leaves.
        let turn = self.heavy_work.clone().acquire_owned().await;
        let work_in_turn = move || {
            let _turn = turn;
            work()
        };
        Ok(tokio::task::spawn_blocking(work_in_turn).await.map_err(|_| Code::Unavailable)?)
    }
}
