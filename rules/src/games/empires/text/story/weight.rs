//! How much each event matters to someone who is catching up.

use crate::game::Weight;
use crate::games::empires::event::{Cause, Event, Movement};
use crate::games::empires::game::Empires;

impl Empires {
    /// Raids come by the handful every turn and the briefing sums them, so they rank below a lost ship or province.
    pub(crate) fn weight_of(&self, event: &Event) -> Weight {
        match *event {
            Event::Occupied { .. }
            | Event::Ceded { .. }
            | Event::LandBattle { .. }
            | Event::SeaBattle { .. }
            | Event::Fired { hit: Some(_), .. }
            | Event::Leaked { sank: true, .. }
            | Event::BravedStrait { disabled: true, .. }
            | Event::Lost { cause: Cause::Surrender, .. }
            | Event::WarDeclared { .. }
            | Event::PeaceOffered { .. }
            | Event::PeaceMade { .. }
            | Event::Courted { won: true, .. }
            | Event::Ended { .. } => Weight::Outcome,
            Event::FleetHunted { sunk, .. } if !sunk.is_empty() => Weight::Outcome,

            Event::MarchOrdered { from, to, .. } if from != to => Weight::Notable,
            Event::Raided { destroyed: 1.., .. }
            | Event::Blockaded { destroyed: 1.., .. }
            | Event::Escorted { foiled: true, .. }
            | Event::RanBlockade { passed: false, .. }
            | Event::Moved { how: Movement::Retreat | Movement::Voyage | Movement::Repatriation, .. }
            | Event::Embarked { .. }
            | Event::Halted { .. }
            | Event::Driven { .. }
            | Event::Recalled { .. }
            | Event::Withdrawal { .. }
            | Event::Wounded { .. }
            | Event::Lost { .. }
            | Event::Humbled { .. }
            | Event::Fortune { .. }
            | Event::Omen { .. }
            | Event::LeaderCame { .. }
            | Event::LeaderLeft { .. }
            | Event::CarriesOn { .. } => Weight::Notable,

            _ => Weight::Routine,
        }
    }
}
