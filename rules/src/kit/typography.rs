//! Undoing what phones, word processors and habit do to a TOML file. Every line keeps its number.

use std::borrow::Cow;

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
