//! The scenarios of recently loaded games, so that each load need not parse one again.

use std::num::NonZeroUsize;
use std::sync::{Arc, Mutex};

use lru::LruCache;
use privateer_rules::{Scenario, Title};

use super::error::{StoreError, StoreResult};
use crate::lock::lock;

const SCENARIOS_KEPT: NonZeroUsize = NonZeroUsize::new(64).unwrap();

#[derive(Clone)]
pub(super) struct ScenarioCache(Arc<Mutex<LruCache<String, Scenario>>>);

impl ScenarioCache {
    pub fn new() -> Self {
        Self(Arc::new(Mutex::new(LruCache::new(SCENARIOS_KEPT))))
    }

    pub fn load(&self, title: &str, text: String) -> StoreResult<Scenario> {
        if let Some(scenario) = lock(&self.0).get(&text) {
            return Ok(scenario.clone());
        }
        let scenario = Title::find(title).map_err(StoreError::damaged)?.load(&text).map_err(StoreError::damaged)?;
        lock(&self.0).put(text, scenario.clone());
        Ok(scenario)
    }
}
