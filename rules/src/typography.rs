//! Undoing what phones, word processors and habit do to a TOML file. Every line keeps its number.

use std::borrow::Cow;
use std::ops::Range;

const DOUBLE_QUOTES: [char; 5] = ['"', '“', '”', '„', '‟'];
const SINGLE_QUOTES: [char; 2] = ['‘', '’'];

/// Straightens the quotes around values, and mends odd spaces, `True` and a chat's code fence. Valid TOML is left as it is.
pub(crate) fn straighten(text: &str) -> Cow<'_, str> {
    if toml::de::DeTable::parse(text).is_ok() {
        return text.into();
    }
    let mut straight = text.trim_start_matches('\u{feff}').lines().map(straighten_line).collect::<Vec<_>>().join("\n");
    for word in ["True", "TRUE", "False", "FALSE"] {
        straight = straight.replace(&format!("= {word}"), &format!("= {}", word.to_lowercase()));
    }
    straight.into()
}

fn straighten_line(line: &str) -> String {
    if line.trim_start().starts_with("```") {
        return String::new();
    }
    let letters: Vec<char> = line.chars().map(|c| if c.is_whitespace() { ' ' } else { c }).collect();
    let straightened = |(index, &letter): (usize, &char)| {
        let is_double = DOUBLE_QUOTES.contains(&letter);
        if !is_double && !SINGLE_QUOTES.contains(&letter) {
            return letter;
        }
        // One in the middle of a name has words on both sides.
        let before = letters[..index].iter().rfind(|&&c| c != ' ');
        let after = letters[index + 1..].iter().find(|&&c| c != ' ');
        let bounds_value = before.is_none_or(|&c| "=[,{".contains(c)) || after.is_none_or(|&c| "=],}#".contains(c));
        let three =
            |start| letters.get(start..start + 3).is_some_and(|run| run.iter().all(|c| DOUBLE_QUOTES.contains(c)));
        if bounds_value || (index.saturating_sub(2)..=index).any(three) { '"' } else { letter }
    };
    letters.iter().enumerate().map(straightened).collect()
}

/// Rewrites the key at `span` as `known`, which differs only in letter case, wherever it is a key.
pub(crate) fn recase_key(text: &str, span: Range<usize>, known: &str) -> Option<String> {
    let (typed, mut mended) = (text.get(span).filter(|typed| typed.eq_ignore_ascii_case(known))?, text.to_owned());
    for (start, _) in text.match_indices(typed) {
        let (before, after) = (&text[..start], text[start + typed.len()..].trim_start_matches([' ', '\t']));
        if !before.ends_with(is_key_letter) && after.starts_with(['=', ']', '.']) {
            mended.replace_range(start..start + typed.len(), known);
        }
    }
    Some(mended)
}

/// The same for the quoted value at `span`, wherever it is given to the same key.
pub(crate) fn recase_value(text: &str, span: Range<usize>, known: &str) -> Option<String> {
    let typed = text.get(span.start + 1..span.end.checked_sub(1)?).filter(|typed| typed.eq_ignore_ascii_case(known))?;
    let before_key = text[..span.start].trim_end().trim_end_matches('=').trim_end().trim_end_matches(is_key_letter);
    let setting = &text[before_key.len()..span.end];
    let key = &text[before_key.len()..=span.start];
    Some(text.replace(setting, &format!("{key}{known}{}", &setting[key.len() + typed.len()..])))
}

fn is_key_letter(letter: char) -> bool {
    letter.is_ascii_alphanumeric() || "_-".contains(letter)
}
