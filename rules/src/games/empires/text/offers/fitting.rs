//! Making words fit a menu.

use crate::kit::text::shorten;

pub(super) const LONGEST_NAME: usize = 80;
pub(super) const LONGEST_LABEL: usize = 90;
const LONGEST_DETAIL: usize = 100;

/// A pick's two lines. The facts are in order of weight, and those for which there is no room are left out.
pub(super) struct Wording {
    pub label: String,
    pub facts: Vec<String>,
}

impl Wording {
    pub fn new(label: impl Into<String>, facts: impl IntoIterator<Item = Option<String>>) -> Self {
        Self { label: label.into(), facts: facts.into_iter().flatten().collect() }
    }
}

/// The first fact, and as many of the rest as fit on a pick's second line.
pub(super) fn sentences(facts: impl IntoIterator<Item = String>) -> String {
    let mut facts = facts.into_iter().map(|fact| fact + ".");
    let mut line = shorten(&facts.next().unwrap_or_default(), LONGEST_DETAIL).into_owned();
    for fact in facts {
        if line.encode_utf16().count() + 1 + fact.encode_utf16().count() <= LONGEST_DETAIL {
            line = format!("{line} {fact}");
        }
    }
    line
}
