//! A fault as a player reads it: the cause, the way out and the rule.

mod reasons;
mod rule_numbers;

use crate::errors::Illegal;
use crate::games::empires::fault::Fault;
use crate::games::empires::game::Empires;
use crate::games::empires::position::Position;

impl Empires {
    #[cold]
    pub(crate) fn refusal(&self, at: &Position, fault: Fault) -> Illegal {
        Illegal::by_rule(fault.rule(), self.reason(at, fault))
    }
}
