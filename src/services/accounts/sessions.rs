//! Knows whose a token is without asking Redis each time, yet forgets within a second when a session
//! is ended on any instance.

use std::{
    sync::{Arc, Weak},
    time::{Duration, Instant},
};

use parking_lot::RwLock;
use quick_cache::sync::Cache;

use crate::{
    domain::accounts::Person,
    services::batch::{Batcher, Pace},
    store::{Result, Session, Store, TokenHash},
};

const CAPACITY: usize = 200_000;
const POLL: Duration = Duration::from_millis(200);
/// Without news of revocations for this long, the cache is not believed.
const TRUSTED_FOR: Duration = Duration::from_millis(900);

pub struct Sessions {
    store: Store,
    lookups: Batcher<TokenHash, Session>,
    cache: Cache<TokenHash, Cached>,
    watch: RwLock<Watch>,
}

#[derive(Clone)]
struct Cached {
    person: Arc<Person>,
    expires: Instant,
}

#[derive(Clone, Copy)]
struct Watch {
    trusted_until: Instant,
    /// Tells a lookup that something was revoked while it was in flight.
    revocations: u64,
}

impl Sessions {
    pub(in crate::services) fn start(store: Store) -> Arc<Self> {
        let sessions = Arc::new(Self {
            lookups: Batcher::start(&store, Pace::Gathering, async |store, tokens| store.find_sessions(&tokens).await),
            store,
            cache: Cache::new(CAPACITY),
            watch: RwLock::new(Watch { trusted_until: Instant::now(), revocations: 0 }),
        });
        tokio::spawn(Self::watch_revocations(Arc::downgrade(&sessions)));
        sessions
    }

    /// Refuses with `sign_in_required` unless the token opens a session.
    pub async fn person(&self, token: TokenHash) -> Result<Arc<Person>> {
        let now = Instant::now();
        let watch = *self.watch.read();
        if let Some(cached) = self.cache.get(&token).filter(|cached| now < cached.expires.min(watch.trusted_until)) {
            return Ok(cached.person);
        }
        let session = self.lookups.submit(token).await?;
        let person = Arc::new(session.person);
        let watch_now = self.watch.read();
        if watch_now.revocations == watch.revocations {
            let expires = now + Duration::from_secs(session.seconds_left);
            self.cache.insert(token, Cached { person: person.clone(), expires });
        }
        Ok(person)
    }

    pub async fn end(&self, token: TokenHash) -> Result<()> {
        self.store.end_session(token).await?;
        self.forget(Some(&[token]));
        Ok(())
    }

    /// `None` forgets all.
    fn forget(&self, tokens: Option<&[TokenHash]>) {
        let mut watch = self.watch.write();
        watch.revocations += 1;
        match tokens {
            Some(tokens) => tokens.iter().for_each(|token| drop(self.cache.remove(token))),
            None => self.cache.clear(),
        }
    }

    async fn watch_revocations(sessions: Weak<Self>) {
        let mut latest = None;
        while let Some(sessions) = sessions.upgrade() {
            let asked = Instant::now();
            if let Ok(revoked) = sessions.store.revoked_since(latest).await {
                if latest != Some(revoked.latest) {
                    sessions.forget(revoked.token_hashes.as_deref());
                }
                latest = Some(revoked.latest);
                sessions.watch.write().trusted_until = asked + TRUSTED_FOR;
            }
            tokio::time::sleep(POLL).await;
        }
    }
}
