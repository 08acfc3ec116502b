//! How much memory a kept picture holds.

use std::any::Any;

/// Something that can say about how much memory it holds.
pub trait Weigh: Any + Send + Sync {
    fn bytes(&self) -> usize;
}
