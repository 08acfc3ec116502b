//! Each user's fair share of the work that takes seconds, such as an export.

use std::collections::HashSet;
use std::sync::Mutex;

use tokio::sync::{Semaphore, SemaphorePermit};

use crate::error::{RequestRefusal, Result, refuse};
use crate::lock::lock;
use crate::record::UserId;

/// Those who are being served or are waiting. With more, the last would wait longer than Discord keeps a reply open.
const MAX_USERS: usize = 60;

/// Lets each user have one job at a time, and serves a few users at once, in the order that they came.
pub struct Shares {
    users: Mutex<HashSet<UserId>>,
    running: Semaphore,
}

/// A user's place, which is theirs until it is dropped.
pub struct Share<'a> {
    shares: &'a Shares,
    user: UserId,
    permit: Option<SemaphorePermit<'a>>,
}

impl Shares {
    pub fn new(at_once: usize) -> Self {
        Self { users: Mutex::default(), running: Semaphore::new(at_once) }
    }

    /// Waits for the user's turn, or refuses if they have a job already.
    pub async fn take(&self, user: UserId) -> Result<Share<'_>> {
        let mut share = self.queue(user)?;
        share.permit = Some(self.running.acquire().await.map_err(anyhow::Error::from)?);
        Ok(share)
    }

    fn queue(&self, user: UserId) -> Result<Share<'_>> {
        let mut users = lock(&self.users);
        if users.contains(&user) {
            return refuse(RequestRefusal::StillWorking);
        }
        if users.len() >= MAX_USERS {
            return refuse(RequestRefusal::TooBusy);
        }
        users.insert(user);
        Ok(Share { shares: self, user, permit: None })
    }
}

impl Drop for Share<'_> {
    fn drop(&mut self) {
        lock(&self.shares.users).remove(&self.user);
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::*;

    #[test]
    fn a_user_has_one_job_at_a_time_and_others_wait_their_turn() {
        let shares = Shares::new(1);
        let first = shares.take(UserId(1)).now_or_never().unwrap().unwrap();
        let again = shares.take(UserId(1)).now_or_never().unwrap();
        assert!(again.is_err_and(|refusal| refusal.to_string().contains("still working")));
        let mut second = Box::pin(shares.take(UserId(2)));
        assert!((&mut second).now_or_never().is_none());
        drop(first);
        drop(second.now_or_never().unwrap().unwrap());
        assert!(shares.take(UserId(1)).now_or_never().unwrap().is_ok());
    }
}
