//! The chances of an attack.

/// What an attack may bring about. Labels are plain text, short enough for a phone.
#[derive(Clone, Debug, PartialEq)]
pub struct Odds {
    /// Probabilities from 0 to 1, the headline first.
    pub chances: Vec<(String, f64)>,
    /// Expected numbers.
    pub averages: Vec<(String, f64)>,
}
