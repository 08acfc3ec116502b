//! What a search found out about one choice.

/// An action or order, as the computer rates it for the side that would choose it.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Rated<T> {
    pub choice: T,
    /// From 0 to 1. Where the game has a learned value, it is the expected score, with a draw as a half.
    pub value: f32,
    /// The standard error of the value that comes from sampling dice. It leaves out the evaluation's own error.
    pub error: f32,
}

impl<T> Rated<T> {
    pub(crate) fn map<U>(self, convert: impl FnOnce(T) -> U) -> Rated<U> {
        Rated { choice: convert(self.choice), value: self.value, error: self.error }
    }
}

/// Makes the first that is wanted the choice, if any is.
pub(super) fn prefer<T>(rated: &mut [Rated<T>], is_wanted: impl Fn(&Rated<T>) -> bool) {
    let place = rated.iter().position(is_wanted).unwrap_or(0);
    rated[..=place].rotate_right(1);
}
