//! Matching what people type to the names that exist.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::text::{either, quote};
use crate::errors::Illegal;

/// The most names that a message lists.
const MOST_LISTED: usize = 12;

/// A name without its case, accents, spacing and quotes: two names that fold alike are the same name.
pub fn fold(name: &str) -> String {
    let ignored = |c: char| c.is_whitespace() || is_combining_mark(c) || "-_.'\"‘’“”\u{200b}\u{feff}".contains(c);
    name.nfkd().filter(|&c| !ignored(c)).flat_map(char::to_lowercase).collect()
}

/// The candidate that `typed` names in full, or is the only one to begin. `what` is the kind of thing, as "side".
pub fn find<'a, T>(what: &str, typed: &str, candidates: impl IntoIterator<Item = (&'a str, T)>) -> Result<T, Illegal> {
    let wanted = fold(typed);
    let (mut all, mut begun) = (Vec::new(), Vec::new());
    for (name, value) in candidates {
        let folded = fold(name);
        if folded == wanted {
            return Ok(value);
        }
        if !wanted.is_empty() && folded.starts_with(&wanted) {
            begun.push((name, value));
        }
        all.push(name);
    }
    if begun.len() == 1 {
        return Ok(begun.remove(0).1);
    }
    let typed_in_quotes = quote(typed);
    Err(Illegal::wording(if !begun.is_empty() {
        let names: Vec<_> = begun.iter().map(|&(name, _)| name).collect();
        format!("{typed_in_quotes} could be {}. Type more of the name.", some_of(&names))
    } else if let Some(near) = nearest(typed, all.iter().copied()) {
        format!("There is no {what} called {typed_in_quotes}. Did you mean {near}?")
    } else {
        format!("There is no {what} called {typed_in_quotes}. Choose {}.", some_of(&all))
    }))
}

/// The candidate that `typed` is most likely a slip for.
pub fn nearest<'a>(typed: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let wanted: String = fold(typed).chars().take(64).collect();
    let likeness = |name: &str| {
        let name = fold(name);
        let inside = wanted.chars().count() >= 3 && name.contains(&wanted);
        strsim::normalized_damerau_levenshtein(&wanted, &name).max(if inside { 0.7 } else { 0.0 })
    };
    let scored = candidates.into_iter().map(|name| (likeness(name), name)).filter(|&(score, _)| score >= 0.6);
    scored.reduce(|best, next| if next.0 > best.0 { next } else { best }).map(|(_, name)| name)
}

/// "A, B or C", cut short where there are many.
pub(crate) fn some_of(names: &[impl AsRef<str>]) -> String {
    let mut listed: Vec<_> = names.iter().take(MOST_LISTED).map(|name| name.as_ref().to_owned()).collect();
    if names.len() > MOST_LISTED {
        listed.push(format!("one of {} more", names.len() - MOST_LISTED));
    }
    either(&listed)
}
