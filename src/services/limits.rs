//! How fast one person may vote and grab. Each instance counts for itself, which costs Redis nothing.

use std::{hash::Hash, num::NonZeroU32, time::Duration};

use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};

use crate::{
    domain::{ids::PersonId, problem::Code},
    store::Result,
};

pub struct Limits {
    pub votes: Limit<PersonId>,
    pub grabs: Limit<PersonId>,
}

impl Default for Limits {
    fn default() -> Self {
        Self { votes: Limit::new(60, Duration::from_millis(500)), grabs: Limit::new(60, Duration::from_millis(500)) }
    }
}

impl Limits {
    pub(super) fn forget_idle_callers(&self) {
        self.votes.0.retain_recent();
        self.grabs.0.retain_recent();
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
