//! Making and checking the private links to the board in a browser.

use std::sync::{Arc, OnceLock};

use reqwest::Url;
use sha2::{Digest, Sha256};

use crate::error::{RequestRefusal, Result};
use crate::record::DAY;
use crate::services::Services;
use crate::store::Pass;

pub const LINK_DAYS: i64 = 7;
/// For one user in one game. It is enough for a phone, a desktop and a few lost tabs.
const LINKS_KEPT: u32 = 10;

#[derive(Clone)]
pub struct Links {
    services: Arc<Services>,
    board: Arc<OnceLock<Url>>,
}

impl Links {
    pub fn new(services: Arc<Services>) -> Self {
        Self { services, board: Arc::default() }
    }

    /// Says where the board is served. Until then there are no links.
    pub fn lead_to(&self, board: Url) {
        self.board.get_or_init(|| board);
    }

    pub fn are_on(&self) -> bool {
        self.board.get().is_some()
    }

    /// The secret goes in the fragment, which a browser puts in no request and no referrer.
    pub async fn make(&self, pass: Pass) -> Result<Url> {
        let mut link = self.board.get().ok_or(RequestRefusal::BoardIsOff)?.clone();
        let (secret, now) = (hex::encode(rand::random::<[u8; 32]>()), self.services.clock.now());
        let mut db = self.services.store.write().await?;
        db.add_link(&Sha256::digest(&secret), pass, now, now + LINK_DAYS * DAY, LINKS_KEPT).await?;
        db.commit().await?;
        link.set_fragment(Some(&secret));
        Ok(link)
    }

    pub async fn check(&self, secret: &str) -> Result<Pass> {
        let pass = self.services.store.read().await?.link(&Sha256::digest(secret), self.services.clock.now()).await?;
        Ok(pass.ok_or(RequestRefusal::BadLink)?)
    }
}
