//! What has been drawn already, kept within a bound.

use std::any::{Any, TypeId};
use std::hash::{BuildHasher, Hash, RandomState};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use lru::LruCache;
use privateer_rules::Scenario;

use super::sketch::Sketch;
use super::stencil::Stencil;
use super::weigh::Weigh;

const MOST_BASE_BYTES: usize = 48 << 20;
const MOST_SPRITE_BYTES: usize = 16 << 20;

/// A small picture that depends on nothing but its own value, so that it need be drawn only once.
pub trait Sprite: Hash + 'static {
    /// Draws it around the origin, which is the point that is later stamped.
    fn draw(&self) -> Sketch;
}

/// Bases and sprites are kept apart, so that a run of uploaded boards cannot push out the counters.
pub struct Cache {
    bases: Shelf,
    sprites: Shelf,
}

impl Default for Cache {
    fn default() -> Self {
        Self { bases: Shelf::new(MOST_BASE_BYTES), sprites: Shelf::new(MOST_SPRITE_BYTES) }
    }
}

impl Cache {
    /// The part of a scenario's map that never changes. Games on the same file share one.
    pub fn base<T: Weigh>(&self, scenario: &Scenario, draw: impl FnOnce() -> T) -> Arc<T> {
        self.bases.get(scenario.text(), draw)
    }

    /// One of several bases of the same type, which `part` tells apart.
    pub fn base_part<T: Weigh>(&self, scenario: &Scenario, part: impl Hash, draw: impl FnOnce() -> T) -> Arc<T> {
        self.bases.get((scenario.text(), part), draw)
    }

    pub fn sprite<S: Sprite>(&self, sprite: &S) -> Arc<Stencil> {
        self.sprites.get((TypeId::of::<S>(), sprite), || Stencil::of(&sprite.draw()))
    }
}

/// Values of any type, of which the least lately used go first.
struct Shelf {
    most_bytes: usize,
    /// Only a key's hash is kept. It is randomly keyed, so no upload can be made to collide with another.
    hasher: RandomState,
    contents: Mutex<Contents>,
}

struct Contents {
    values: LruCache<u64, Arc<dyn Weigh>>,
    bytes: usize,
}

impl Shelf {
    fn new(most_bytes: usize) -> Self {
        let contents = Mutex::new(Contents { values: LruCache::unbounded(), bytes: 0 });
        Self { most_bytes, hasher: RandomState::new(), contents }
    }

    fn lock(&self) -> MutexGuard<'_, Contents> {
        self.contents.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn get<T: Weigh>(&self, key: impl Hash, make: impl FnOnce() -> T) -> Arc<T> {
        let key = self.hasher.hash_one((TypeId::of::<T>(), key));
        let kept = self.lock().values.get(&key).map(|value| value.clone() as Arc<dyn Any + Send + Sync>);
        if let Some(Ok(value)) = kept.map(Arc::downcast) {
            return value;
        }
        // Made outside the lock: two threads may draw the same thing, but neither holds up the rest.
        let value = Arc::new(make());
        let mut contents = self.lock();
        contents.bytes += value.bytes();
        contents.bytes -= contents.values.put(key, value.clone()).map_or(0, |twin| twin.bytes());
        while contents.bytes > self.most_bytes
            && let Some((_, oldest)) = contents.values.pop_lru()
        {
            contents.bytes -= oldest.bytes();
        }
        value
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    struct Weight(usize);

    impl Weigh for Weight {
        fn bytes(&self) -> usize {
            self.0
        }
    }

    #[test]
    fn a_full_shelf_frees_what_was_least_lately_used() {
        let shelf = Shelf::new(100);
        let favourite = shelf.get("favourite", || Weight(30));
        let others: Vec<_> = (0..50)
            .map(|key| {
                assert!(Arc::ptr_eq(&favourite, &shelf.get("favourite", || Weight(30))));
                Arc::downgrade(&shelf.get(key, || Weight(30)))
            })
            .collect();
        let alive: Vec<_> = (0..50).filter(|&key| others[key].strong_count() > 0).collect();
        assert_eq!(alive, [48, 49]);
    }

    #[test]
    fn a_value_over_the_bound_is_returned_but_not_kept() {
        let shelf = Shelf::new(100);
        assert_eq!(Arc::strong_count(&shelf.get("huge", || Weight(101))), 1);
    }
}
