//! What some orders lead to, as far as that can be known before a die is rolled.

use crate::game::Silent;
use crate::games::pirates::action::Action;
use crate::games::pirates::board::hex::Hex;
use crate::games::pirates::board::roster::ShipId;
use crate::games::pirates::check::Checked;
use crate::games::pirates::game::Pirates;
use crate::games::pirates::odds::AttackChances;
use crate::games::pirates::position::Position;

pub(crate) struct Forecast {
    /// The position once the ships have sailed or weighed anchor, with nothing else done.
    pub after: Position,
    /// The ships that sail or weigh anchor.
    pub movers: Vec<ShipId>,
    /// Those of the first attack.
    pub chances: Option<AttackChances>,
}

impl Pirates {
    pub(crate) fn forecast(&self, at: &Position, actions: &[Action]) -> Forecast {
        let (mut after, mut movers, mut chances) = (at.clone(), Vec::new(), None);
        for &action in actions {
            chances = chances.or_else(|| self.attack_chances(&after, action));
            match self.check(&after, at.decider().seat(), action) {
                Ok(Checked::Move { ship, course, path }) => {
                    self.sail(&mut after, ship, course, path.hexes(), &mut Silent);
                    movers.push(ship);
                }
                Ok(Checked::WeighAnchor { ship, facing }) => {
                    self.weigh_anchor(&mut after, ship, facing, &mut Silent);
                    movers.push(ship);
                }
                _ => {}
            }
        }
        Forecast { after, movers, chances }
    }

    /// The hexes that a legal move passes through, from the first to the last. Any other action has none.
    pub fn path_of(&self, at: &Position, action: Action) -> Vec<Hex> {
        match self.check(at, at.decider().seat(), action) {
            Ok(Checked::Move { path, .. }) => path.hexes().to_vec(),
            _ => Vec::new(),
        }
    }
}
