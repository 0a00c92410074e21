//! Tries again when no answer has come. A whole hall may be doing so, on a server that is only just back.

use std::time::Duration;

use futures::channel::oneshot;
use leptos::prelude::*;

use super::live::Live;
use crate::api::Reply;

const FIRST_WAIT: Duration = Duration::from_secs(2);
const LONGEST_WAIT: Duration = Duration::from_secs(8);
/// So soon that a write which arrives only then is still what its sender wants.
const RESENT_AFTER: [Duration; 2] = [Duration::from_millis(500), Duration::from_secs(2)];

fn roughly(wait: Duration) -> Duration {
    wait.mul_f64(0.5 + js_sys::Math::random())
}

/// Makes a write that is safe to repeat. Otherwise its sender would be told to try again, on a page whose stream may
/// already have turned that button into its opposite.
pub async fn until_answered<T, Write: Future<Output = Reply<T>>>(write: impl Fn() -> Write) -> Reply<T> {
    for wait in RESENT_AFTER {
        match write().await {
            Err(refusal) if refusal.is_silence() => {}
            reply => return reply,
        }
        let (wake, woken) = oneshot::channel::<()>();
        set_timeout(move || drop(wake), roughly(wait));
        let _ = woken.await;
    }
    write().await
}

/// Reads a page again after a read has failed.
#[derive(Clone, Copy)]
pub struct Retry {
    /// However many reads have failed, one retry is due.
    is_due: RwSignal<bool>,
    next_wait: StoredValue<Duration>,
}

impl Retry {
    /// It notifies `outdated`, but not while the stream is down.
    pub fn new(live: Live, outdated: Trigger) -> Self {
        let retry = Self { is_due: RwSignal::new(false), next_wait: StoredValue::new(FIRST_WAIT) };
        let can_go = Memo::new(move |_| retry.is_due.get() && !live.is_down.get());
        Effect::new(move || {
            if !can_go.get() {
                return;
            }
            let wait = retry.next_wait.get_value();
            retry.next_wait.set_value(LONGEST_WAIT.min(2 * wait));
            let go = move || {
                retry.is_due.set(false);
                outdated.notify();
            };
            let timer = set_timeout_with_handle(go, roughly(wait));
            on_cleanup(move || timer.iter().for_each(TimeoutHandle::clear));
        });
        retry
    }

    pub fn after_failure(self) {
        self.is_due.set(true);
    }

    pub fn after_answer(self) {
        self.next_wait.set_value(FIRST_WAIT);
    }
}
