//! How much memory a kept picture holds.

use std::any::Any;
use std::sync::Arc;

/// Something that can say about how much memory it holds.
pub trait Weigh: Any + Send + Sync {
    fn bytes(&self) -> usize;
}

impl<T: Weigh> Weigh for Arc<T> {
    fn bytes(&self) -> usize {
        T::bytes(self)
    }
}
