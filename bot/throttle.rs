//! The limits on one user's commands and taps, which only a script could reach.

use std::num::NonZeroUsize;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use lru::LruCache;

use crate::error::{RequestRefusal, Result, refuse};
use crate::lock::lock;
use crate::record::UserId;

const MAX_AT_ONCE: u32 = 10;
const MAX_IN_A_WINDOW: u32 = 3000;
const WINDOW_MINUTES: u64 = 10;
const USERS_KEPT: NonZeroUsize = NonZeroUsize::new(10_000).unwrap();

struct Usage {
    window_opened: Instant,
    made: u32,
    in_progress: u32,
}

pub struct Throttle(Mutex<LruCache<UserId, Usage>>);

impl Default for Throttle {
    fn default() -> Self {
        Self(LruCache::new(USERS_KEPT).into())
    }
}

/// Counts a request as in progress until it is dropped.
pub struct Admission<'a>(&'a Throttle, UserId);

impl Throttle {
    pub fn admit(&self, user: UserId, now: Instant) -> Result<Admission<'_>> {
        let mut users = lock(&self.0);
        let usage = users.get_or_insert_mut(user, || Usage { window_opened: now, made: 0, in_progress: 0 });
        if now - usage.window_opened >= Duration::from_mins(WINDOW_MINUTES) {
            (usage.window_opened, usage.made) = (now, 0);
        }
        if usage.in_progress >= MAX_AT_ONCE {
            return refuse(RequestRefusal::TooManyAtOnce { max: MAX_AT_ONCE });
        }
        if usage.made >= MAX_IN_A_WINDOW {
            return refuse(RequestRefusal::TooManyInWindow { max: MAX_IN_A_WINDOW, minutes: WINDOW_MINUTES });
        }
        (usage.made, usage.in_progress) = (usage.made + 1, usage.in_progress + 1);
        Ok(Admission(self, user))
    }
}

impl Drop for Admission<'_> {
    fn drop(&mut self) {
        if let Some(usage) = lock(&self.0.0).peek_mut(&self.1) {
            usage.in_progress = usage.in_progress.saturating_sub(1);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_flood_is_refused_until_its_window_ends_and_holds_up_nobody_else() {
        let (throttle, start) = (Throttle::default(), Instant::now());
        assert!((0..MAX_IN_A_WINDOW).all(|_| throttle.admit(UserId(1), start).is_ok()));
        let late = start + Duration::from_secs(599);
        assert!(throttle.admit(UserId(1), late).is_err_and(|refusal| refusal.to_string().contains("3000 commands")));
        assert!(throttle.admit(UserId(2), late).is_ok());
        assert!(throttle.admit(UserId(1), start + Duration::from_secs(600)).is_ok());
    }
}
