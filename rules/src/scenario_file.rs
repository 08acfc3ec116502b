//! Reading a scenario's TOML, so that every mistake is named with its line.

use std::borrow::Cow;
use std::fmt;

use serde::de::DeserializeOwned;
use toml::Spanned;
use unicode_normalization::UnicodeNormalization;

use crate::names::{fold, nearest};
use crate::text::{capitalise, quote, shorten};
use crate::typography::{recase_key, recase_value};

const LONGEST_NAME: usize = 32;
/// Each costs one more reading of the file. No game has this many keys and listed values.
const MOST_SPELLINGS_MENDED: usize = 150;

/// A mistake in a scenario file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ScenarioError {
    /// Counted from 1; `None` where no one line is at fault.
    pub line: Option<usize>,
    pub reason: String,
}

impl fmt::Display for ScenarioError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            Some(line) => write!(f, "line {line}: {}", self.reason),
            None => f.write_str(&self.reason),
        }
    }
}

impl std::error::Error for ScenarioError {}

#[derive(Clone, Copy)]
pub(crate) struct ScenarioFile<'a>(pub &'a str);

impl ScenarioFile<'_> {
    /// Reads the file, forgiving the letter case of its keys and of values chosen from a list.
    pub fn parse<T: DeserializeOwned>(self) -> Result<T, ScenarioError> {
        let (mut text, mut mends) = (Cow::Borrowed(self.0), 0..MOST_SPELLINGS_MENDED);
        loop {
            let error = match toml::from_str(&text) {
                Ok(setup) => return Ok(setup),
                Err(error) => error,
            };
            match mends.next().and_then(|_| recase(&text, &error)) {
                Some(mended) => text = mended.into(),
                None => {
                    let line = error.span().map(|span| self.line_of(span.start));
                    let source = line.and_then(|line| self.0.lines().nth(line - 1)).unwrap_or_default();
                    return Err(ScenarioError { line, reason: explain(error.message(), source) });
                }
            }
        }
    }

    pub fn line_of(self, offset: usize) -> usize {
        1 + self.0.bytes().take(offset).filter(|&byte| byte == b'\n').count()
    }

    pub fn error_at<T>(self, value: &Spanned<T>, reason: impl Into<String>) -> ScenarioError {
        ScenarioError { line: Some(self.line_of(value.span().start)), reason: reason.into() }
    }

    /// The rows of a painted map, trimmed, each with its line in the file. Blank rows are left out.
    pub fn painted_rows(self, map: &Spanned<String>) -> impl Iterator<Item = (usize, &str)> {
        // Counted back from the closing quotes, since TOML drops a line break after the opening ones.
        let (opening, closing) = (self.line_of(map.span().start), self.line_of(map.span().end));
        let first = closing.saturating_sub(map.get_ref().matches('\n').count()).max(opening);
        let lines = (first..).map(move |line| line.min(closing));
        lines.zip(map.get_ref().lines().map(str::trim)).filter(|(_, row)| !row.is_empty())
    }

    /// A name to show to players, with its spacing and accents tidied.
    pub fn name(self, name: &Spanned<String>) -> Result<String, ScenarioError> {
        let tidy = name.get_ref().split_whitespace().collect::<Vec<_>>().join(" ").nfc().collect::<String>();
        let fault = if fold(&tidy).is_empty() {
            "A name needs at least one letter or digit.".to_owned()
        } else if tidy.chars().count() > LONGEST_NAME {
            format!("{} is too long. A name has {LONGEST_NAME} characters at most.", quote(&tidy))
        } else if tidy.contains(char::is_control) {
            format!("{} holds a control character. Take it out.", quote(&tidy))
        } else {
            return Ok(tidy);
        };
        Err(self.error_at(name, fault))
    }

    /// A name that players type in orders: free of their punctuation, and unlike all in `taken`, which it joins.
    pub fn order_name(self, name: &Spanned<String>, taken: &mut Vec<String>) -> Result<String, ScenarioError> {
        let tidy = self.name(name)?;
        let fault = if tidy.contains([':', '#', '[', ']']) {
            format!("{} could not be typed in an order. Leave : # [ and ] out of names.", quote(&tidy))
        } else if taken.contains(&fold(&tidy)) {
            format!("The name {} is taken. Choose another.", quote(&tidy))
        } else {
            taken.push(fold(&tidy));
            return Ok(tidy);
        };
        Err(self.error_at(name, fault))
    }
}

/// The words that the parser's message sets in backticks.
fn quoted_in(message: &str) -> Vec<&str> {
    message.split('`').skip(1).step_by(2).collect()
}

/// The text with an error mended, if that is one of letter case alone. Every byte stays where it was.
fn recase(text: &str, error: &toml::de::Error) -> Option<String> {
    let quoted = quoted_in(error.message().strip_prefix("unknown ")?);
    let (typed, known) = quoted.split_first()?;
    let known = known.iter().find(|known| known.eq_ignore_ascii_case(typed))?;
    recase_key(text, error.span()?, known).or_else(|| recase_value(text, error.span()?, known))
}

/// Puts the parser's message in a scenario writer's words.
fn explain(message: &str, source_line: &str) -> String {
    match quoted_in(message).split_first() {
        Some((typed, known)) if message.starts_with("unknown ") => {
            let what = if message.starts_with("unknown field") { "key" } else { "value" };
            match nearest(typed, known.iter().copied()) {
                Some(near) => format!("Unknown {what} {}. Did you mean {near}?", quote(typed)),
                None => format!("Unknown {what} {}. Use one of: {}.", quote(typed), known.join(", ")),
            }
        }
        Some((key, _)) if message.starts_with("missing field") => format!("The key {key} is missing. Add {key} = …"),
        _ if message.ends_with("expected u8") => "This needs a whole number from 0 to 255, without quotes.".to_owned(),
        _ if source_line.contains(['“', '”']) => "This line has curly quotes. Use straight ones: \"".to_owned(),
        _ => format!("{}.", capitalise(&shorten(&message.replace('\n', "; "), 200))),
    }
}
