//! The words for a [`PanelRefusal`].

use std::fmt;

use crate::error::PanelRefusal;

impl fmt::Display for PanelRefusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::HintsOff => f.write_str("Hints are off in this game. /odds still works."),
            Self::NotAnAttack => {
                f.write_str("That order is no attack, so it has no odds. Choose one that shoots or starts a fight.")
            }
        }
    }
}
