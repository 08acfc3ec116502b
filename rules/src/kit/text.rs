//! Small helpers for reading people's files and writing English.

use std::borrow::Cow;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: This is not UTF-8 or UTF-16 text. Save the file as plain text in UTF-8.")]
pub struct NotText {
    pub line: usize,
}

/// A file's text with `\n` line ends. It is read as UTF-8, unless a byte-order mark says UTF-16.
pub fn decode(bytes: &[u8]) -> Result<String, NotText> {
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    // No text file holds a NUL, and another encoding read as UTF-8 is often full of them.
    match text.find(|letter| letter == '\0' || is_malformed && letter == char::REPLACEMENT_CHARACTER) {
        Some(offset) => Err(NotText { line: 1 + text[..offset].matches('\n').count() }),
        None => Ok(text.replace("\r\n", "\n").replace('\r', "\n")),
    }
}

/// "1 sloop", "2 sloops".
pub fn count(number: impl Into<i64>, noun: &str) -> String {
    let number = number.into();
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// "A, B and C".
pub fn all(items: &[impl AsRef<str>]) -> String {
    list(items, "and")
}

/// "A, B or C".
pub fn either(items: &[impl AsRef<str>]) -> String {
    list(items, "or")
}

fn list(items: &[impl AsRef<str>], conjunction: &str) -> String {
    let items: Vec<&str> = items.iter().map(AsRef::as_ref).collect();
    match items.split_last() {
        None => String::new(),
        Some((only, [])) => (*only).to_owned(),
        Some((last, rest)) => format!("{} {conjunction} {last}", rest.join(", ")),
    }
}

/// `text` cut to at most `most` UTF-16 units, the strictest measure in use, with an ellipsis where it was cut.
pub fn shorten(text: &str, most: usize) -> Cow<'_, str> {
    if text.encode_utf16().count() <= most {
        return text.into();
    }
    let mut units = 1;
    let fits = |c: &char| {
        units += c.len_utf16();
        units <= most
    };
    text.chars().take_while(fits).chain(['…']).collect::<String>().into()
}

/// What someone typed, in quotes and on one short line, to repeat in a message.
pub fn quote(typed: &str) -> String {
    format!("“{}”", shorten(typed.trim(), 40).replace(char::is_control, " "))
}

/// `text` with its first letter in upper case.
pub fn capitalise(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// A probability as a whole percentage, which reads 0% or 100% only when that is exact.
pub fn percent(chance: f64) -> String {
    const ROUNDING_ERROR: f64 = 1e-12;
    match (chance * 100.0).round() {
        ..1.0 if chance > ROUNDING_ERROR => "under 1%".to_owned(),
        100.0.. if chance < 1.0 - ROUNDING_ERROR => "over 99%".to_owned(),
        whole => format!("{}%", whole.abs()),
    }
}
