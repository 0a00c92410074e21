//! How fast one person may vote, grab and upload. Each instance counts for itself, which costs Redis nothing.

use std::{hash::Hash, num::NonZeroU32, time::Duration};

use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};

use crate::{
    domain::{ids::PersonId, problem::Code},
    store::Result,
};

pub struct Limits {
    pub votes: Limit<PersonId>,
    pub grabs: Limit<PersonId>,
    /// Each takes a core for a moment, even if it is then refused.
    pub pictures: Limit<PersonId>,
    /// Of webhooks. They wait in no queue, and a chat shuts out a bot that sends too much.
    pub test_messages: Limit<PersonId>,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            votes: Limit::new(60, Duration::from_millis(500)),
            grabs: Limit::new(60, Duration::from_millis(500)),
            pictures: Limit::new(30, Duration::from_secs(5)),
            test_messages: Limit::new(10, Duration::from_secs(10)),
        }
    }
}

impl Limits {
    pub(super) fn forget_idle_callers(&self) {
        for limit in [&self.votes, &self.grabs, &self.pictures, &self.test_messages] {
            limit.0.retain_recent();
        }
    }
}

pub struct Limit<Key: Clone + Eq + Hash>(DefaultKeyedRateLimiter<Key>);

impl<Key: Clone + Eq + Hash> Limit<Key> {
    fn new(burst: u32, then_every: Duration) -> Self {
        let quota = Quota::with_period(then_every).zip(NonZeroU32::new(burst));
        let (quota, burst) = quota.expect("a limit allows something");
        Self(RateLimiter::keyed(quota.allow_burst(burst)))
    }

    pub fn spend(&self, caller: &Key) -> Result<()> {
        self.0.check_key(caller).map_err(|_| Code::RateLimited.into())
    }
}
