//! Small helpers for reading people's files and writing English.

use std::borrow::Cow;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: This is not UTF-8 or UTF-16 text. Save the file as plain text in UTF-8.")]
pub struct NotText {
    pub line: usize,
}

/// A file's text with `\n` line ends, whether it was saved as UTF-8 or UTF-16, with a byte-order mark or without.
pub fn decode(bytes: &[u8]) -> Result<String, NotText> {
    let text = match bytes {
        [0xff, 0xfe, ..] | [1..=255, 0, ..] => utf16(bytes, u16::from_le_bytes)?,
        [0xfe, 0xff, ..] | [0, 1..=255, ..] => utf16(bytes, u16::from_be_bytes)?,
        _ => String::from_utf8(bytes.to_vec()).map_err(|error| {
            let readable = &bytes[..error.utf8_error().valid_up_to()];
            NotText { line: 1 + readable.iter().filter(|&&byte| byte == b'\n').count() }
        })?,
    };
    Ok(text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n"))
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String, NotText> {
    let mut text = String::new();
    for decoded in char::decode_utf16(bytes.as_chunks().0.iter().map(|&pair| unit(pair))) {
        text.push(decoded.map_err(|_| NotText { line: 1 + text.matches('\n').count() })?);
    }
    Ok(text)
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
