//! The limits on one user's commands and taps, which only a script could reach.

use std::num::NonZeroUsize;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use lru::LruCache;

use super::lock;
use crate::record::UserId;
use crate::table::{Answer, refuse};

const MOST_AT_ONCE: u32 = 10;
const MOST_IN_A_WINDOW: u32 = 3000;
const WINDOW_MINUTES: u64 = 10;
const USERS_KEPT: NonZeroUsize = NonZeroUsize::new(10_000).unwrap();

struct Usage {
    window_opened: Instant,
    made: u32,
    in_hand: u32,
}

pub struct Throttle(Mutex<LruCache<UserId, Usage>>);

impl Default for Throttle {
    fn default() -> Self {
        Self(LruCache::new(USERS_KEPT).into())
    }
}

/// Counts a request as in hand until it is dropped.
pub struct Admission<'a>(&'a Throttle, UserId);

impl Throttle {
    pub fn admit(&self, user: UserId, now: Instant) -> Answer<Admission<'_>> {
        let mut users = lock(&self.0);
        let usage = users.get_or_insert_mut(user, || Usage { window_opened: now, made: 0, in_hand: 0 });
        if now - usage.window_opened >= Duration::from_mins(WINDOW_MINUTES) {
            (usage.window_opened, usage.made) = (now, 0);
        }
        if usage.in_hand >= MOST_AT_ONCE {
            return refuse(format!("I am still working on {MOST_AT_ONCE} commands of yours. Wait for their answers."));
        }
        if usage.made >= MOST_IN_A_WINDOW {
            return refuse(format!(
                "You have reached the limit of {MOST_IN_A_WINDOW} commands in {WINDOW_MINUTES} minutes. Wait a while."
            ));
        }
        (usage.made, usage.in_hand) = (usage.made + 1, usage.in_hand + 1);
        Ok(Admission(self, user))
    }
}

impl Drop for Admission<'_> {
    fn drop(&mut self) {
        if let Some(usage) = lock(&self.0.0).peek_mut(&self.1) {
            usage.in_hand = usage.in_hand.saturating_sub(1);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_flood_is_refused_until_its_window_ends_and_holds_up_nobody_else() {
        let (throttle, start) = (Throttle::default(), Instant::now());
        assert!((0..MOST_IN_A_WINDOW).all(|_| throttle.admit(UserId(1), start).is_ok()));
        let late = start + Duration::from_secs(599);
        assert!(throttle.admit(UserId(1), late).is_err_and(|refusal| refusal.to_string().contains("3000 commands")));
        assert!(throttle.admit(UserId(2), late).is_ok());
        assert!(throttle.admit(UserId(1), start + Duration::from_secs(600)).is_ok());
    }
}
