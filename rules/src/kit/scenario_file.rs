//! Reading a scenario's TOML, so that every mistake is named with its line.

use std::fmt::Display;
use std::ops::RangeInclusive;

use serde::de::DeserializeOwned;
use toml::Spanned;
use toml::de::DeTable;
use unicode_normalization::UnicodeNormalization;

use super::names::fold;
use super::text::quote;
use super::toml_reader::{read_table, sentence};
use crate::errors::ScenarioError;

const LONGEST_NAME: usize = 32;

/// The text of a scenario file, which turns a place in it into a line number.
#[derive(Clone, Copy)]
pub(crate) struct ScenarioFile<'a>(pub &'a str);

impl ScenarioFile<'_> {
    /// Reads the file, forgiving the letter case of its keys and of values chosen from a list.
    pub fn parse<T: DeserializeOwned>(self) -> Result<T, ScenarioError> {
        let table = DeTable::parse(self.0).map_err(|error| self.syntax_error(&error))?;
        read_table(table).map_err(|mistake| ScenarioError {
            line: mistake.offset.map(|offset| self.line_of(offset)),
            reason: mistake.kind.to_string(),
        })
    }

    fn syntax_error(self, error: &toml::de::Error) -> ScenarioError {
        let line = error.span().map(|span| self.line_of(span.start));
        let source = line.and_then(|line| self.0.lines().nth(line - 1)).unwrap_or_default();
        let reason = match source.contains(['“', '”']) {
            true => "This line has curly quotes. Use straight ones: \"".to_owned(),
            false => sentence(error.message()),
        };
        ScenarioError { line, reason }
    }

    /// The number given to `key`, if it is one of those allowed.
    pub fn number<T>(self, key: &str, value: &Spanned<T>, allowed: RangeInclusive<T>) -> Result<T, ScenarioError>
    where
        T: Copy + PartialOrd + Display,
    {
        let (given, least, most) = (*value.get_ref(), allowed.start(), allowed.end());
        match allowed.contains(&given) {
            true => Ok(given),
            false => Err(self.error_at(value, format!("Make {key} a number from {least} to {most}, not {given}."))),
        }
    }

    /// The entries of a list of `what`, such as "towns", if there are as many as allowed.
    pub fn list<'l, T>(
        self,
        what: &str,
        list: &'l Spanned<Vec<T>>,
        allowed: RangeInclusive<usize>,
    ) -> Result<&'l [T], ScenarioError> {
        let (given, least, most) = (list.get_ref().len(), allowed.start(), allowed.end());
        match allowed.contains(&given) {
            true => Ok(list.get_ref()),
            false => Err(self.error_at(list, format!("List from {least} to {most} {what}, not {given}."))),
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
