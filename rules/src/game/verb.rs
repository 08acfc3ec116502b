//! The kinds of order that a game declares, and their options.

use super::order::Order;
use crate::errors::Illegal;
use crate::kit::names;

/// A kind of order that a game declares. Slash commands and buttons are built from these.
#[derive(Debug, PartialEq, Eq)]
pub struct Verb {
    pub name: &'static str,
    /// The text of its button.
    pub label: &'static str,
    /// What it does, in at most 100 characters.
    pub about: &'static str,
    pub params: &'static [Param],
}

/// An option of a verb.
#[derive(Debug, PartialEq, Eq)]
pub struct Param {
    pub name: &'static str,
    pub kind: ParamKind,
    /// How a menu asks for it, in at most 100 characters.
    pub question: &'static str,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ParamKind {
    Name,
    Number,
}

impl Param {
    pub const fn name(name: &'static str, question: &'static str) -> Self {
        Self { name, kind: ParamKind::Name, question }
    }

    pub const fn number(name: &'static str, question: &'static str) -> Self {
        Self { name, kind: ParamKind::Number, question }
    }
}

impl Verb {
    /// The option that a player means by `typed`.
    pub fn param(&self, typed: &str) -> Result<&'static Param, Illegal> {
        if self.params.is_empty() {
            return Err(Illegal::wording(format!("In this game /{} takes no options.", self.name)));
        }
        let what = format!("option of /{} in this game", self.name);
        names::find(&what, typed, self.params.iter().map(|param| (param.name, param)))
    }

    /// The order with this verb's own spelling of each option's name.
    pub(crate) fn respell(&self, order: &Order) -> Result<Order, Illegal> {
        order.options().try_fold(Order::new(self.name), |respelt, (typed, value)| {
            let name = self.param(typed)?.name;
            if respelt.get(name).is_some() {
                Err(Illegal::wording(format!("{name}: is given twice. Give it once.")))
            } else if value.trim().is_empty() {
                Err(Illegal::wording(format!("{name}: has no value. Give it one, or leave it out.")))
            } else {
                Ok(respelt.with(name, value))
            }
        })
    }
}
