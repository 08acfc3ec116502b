//! Reading a scenario's TOML, so that every mistake is named with its line.

use std::fmt;

use serde::de::DeserializeOwned;
use toml::Spanned;

use crate::names::{fold, nearest};
use crate::text::{capitalise, quote, shorten};

const LONGEST_NAME: usize = 32;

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
    pub fn parse<T: DeserializeOwned>(self) -> Result<T, ScenarioError> {
        if self.0.len() > crate::Scenario::MOST_BYTES {
            let reason = format!("A scenario may be {} kB at most.", crate::Scenario::MOST_BYTES / 1000);
            return Err(ScenarioError { line: None, reason });
        }
        toml::from_str(self.0).map_err(|error| {
            let line = error.span().map(|span| self.line_of(span.start));
            let source = line.and_then(|line| self.0.lines().nth(line - 1)).unwrap_or_default();
            ScenarioError { line, reason: explain(error.message(), source) }
        })
    }

    pub fn line_of(self, offset: usize) -> usize {
        1 + self.0.bytes().take(offset).filter(|&byte| byte == b'\n').count()
    }

    pub fn error_at<T>(self, value: &Spanned<T>, reason: impl Into<String>) -> ScenarioError {
        ScenarioError { line: Some(self.line_of(value.span().start)), reason: reason.into() }
    }

    /// A name to show to players, with its spacing tidied.
    pub fn name(self, name: &Spanned<String>) -> Result<String, ScenarioError> {
        let tidy = name.get_ref().split_whitespace().collect::<Vec<_>>().join(" ");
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

/// Puts the parser's message in a scenario writer's words.
fn explain(message: &str, source_line: &str) -> String {
    let quoted: Vec<&str> = message.split('`').skip(1).step_by(2).collect();
    match quoted.split_first() {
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
