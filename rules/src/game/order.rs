//! The one grammar of orders: `/move from:Cove Bay to:Herring Cove count:7`.

use std::fmt;
use std::str::FromStr;

use crate::errors::{Illegal, Misread};
use crate::kit::text::quote;

/// An order as written, in any game: a verb and named options.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Order {
    verb: String,
    options: Vec<(String, String)>,
}

impl Order {
    pub fn new(verb: impl Into<String>) -> Self {
        Self { verb: verb.into(), options: Vec::new() }
    }

    #[must_use]
    pub fn with(mut self, option: &str, value: impl ToString) -> Self {
        self.options.push((option.to_owned(), value.to_string()));
        self
    }

    /// Adds the option only if it has a value.
    #[must_use]
    pub fn with_some(self, option: &str, value: Option<impl ToString>) -> Self {
        match value {
            Some(value) => self.with(option, value),
            None => self,
        }
    }

    pub fn verb(&self) -> &str {
        &self.verb
    }

    pub fn options(&self) -> impl Iterator<Item = (&str, &str)> {
        self.options.iter().map(|(option, value)| (option.as_str(), value.as_str()))
    }

    pub fn get(&self, option: &str) -> Option<&str> {
        self.options().find(|&(name, _)| name == option).map(|(_, value)| value)
    }

    /// An option with no default. If it is missing, the caller of [`crate::Notation::read`] tries its legal values.
    pub fn require(&self, option: &'static str) -> Result<&str, Misread> {
        self.get(option).ok_or(Misread::Missing(option))
    }

    pub fn number(&self, option: &str) -> Result<Option<u8>, Illegal> {
        let parse = |value: &str| {
            value.trim().parse().map_err(|_| {
                Illegal::wording(format!("{option}: takes a whole number from 0 to 255, not {}.", quote(value)))
            })
        };
        self.get(option).map(parse).transpose()
    }
}

impl fmt::Display for Order {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "/{}", self.verb)?;
        self.options().try_for_each(|(option, value)| write!(f, " {option}:{value}"))
    }
}

impl FromStr for Order {
    type Err = Illegal;

    fn from_str(text: &str) -> Result<Self, Illegal> {
        let text = text.trim_start();
        let text = text.strip_prefix('/').unwrap_or(text);
        // Between two colons stand a value and then, as the last word, the next option's name.
        let mut parts: Vec<Vec<&str>> = text.split(':').map(|part| part.split_whitespace().collect()).collect();
        let mut names = Vec::new();
        let colons = parts.len() - 1;
        for part in &mut parts[..colons] {
            let name =
                part.pop().ok_or_else(|| Illegal::wording("A colon needs a name before it, as in from:Quay."))?;
            names.push(name.to_lowercase());
        }
        let verb = match parts[0].as_slice() {
            [] => return Err(Illegal::wording("An order starts with its verb, as in /move from:Quay to:Market.")),
            [verb] => verb.to_lowercase(),
            [_, stray @ ..] => {
                let stray = quote(&stray.join(" "));
                return Err(Illegal::wording(format!("{stray} needs an option's name before it, as in from:Quay.")));
            }
        };
        Ok(Self { verb, options: names.into_iter().zip(parts[1..].iter().map(|words| words.join(" "))).collect() })
    }
}
