//! Where a game's events go.

/// Where a game reports what happens. Events are built lazily, so that a search pays nothing for them.
pub trait Log<E> {
    fn record(&mut self, event: impl FnOnce() -> E);

    /// Gathers a detail of an event yet to be recorded, if this log keeps events at all.
    fn keep<T>(&self, details: &mut Vec<T>, detail: T);
}

impl<E> Log<E> for Vec<E> {
    fn record(&mut self, event: impl FnOnce() -> E) {
        self.push(event());
    }

    fn keep<T>(&self, details: &mut Vec<T>, detail: T) {
        details.push(detail);
    }
}

/// A log that keeps nothing.
pub struct Silent;

impl<E> Log<E> for Silent {
    fn record(&mut self, _: impl FnOnce() -> E) {}

    fn keep<T>(&self, _: &mut Vec<T>, _: T) {}
}
