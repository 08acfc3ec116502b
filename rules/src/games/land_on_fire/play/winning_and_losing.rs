//! Winning and losing (rules 1 and 2).

use std::ops::ControlFlow::{Break, Continue};

use crate::game::{Log, Side};
use crate::games::land_on_fire::board::{CAPITAL_FALLS, ENEMY, GOVERNMENT, GeneralId, LandOnFire, Tally};
use crate::games::land_on_fire::event::Event;
use crate::games::land_on_fire::position::{Army, Ending, Position};

/// Play goes on, or the game ends on the spot.
pub(super) type Flow = std::ops::ControlFlow<Ending>;

impl Ending {
    pub(crate) fn winner(self) -> Side {
        if self == Self::InvasionsDefeated { GOVERNMENT } else { ENEMY }
    }
}

impl LandOnFire {
    pub(super) fn check_capital(&self, at: &Position) -> Flow {
        if at[self.map.capital()].bands.total() >= CAPITAL_FALLS { Break(Ending::CapitalRisen) } else { Continue(()) }
    }

    /// The two defeats that wait for step 9.
    pub(super) fn check_country(&self, at: &Position) -> Flow {
        if at.pillaged_towns() >= self.pillage_limit {
            return Break(Ending::CountryPillaged);
        }
        let risen = self.map.regions().ids().find(|&region| self.unrest(at, region).bands_short == 0);
        risen.map_or(Continue(()), |region| Break(Ending::RegionRisen(region)))
    }
}

/// Takes a general with no regiments out of the game, and discards his assets.
pub(super) fn retire_if_destroyed(at: &mut Position, general: GeneralId, log: &mut impl Log<Event>) -> Flow {
    let army = at[general];
    if !army.in_play() {
        army.assets.iter().for_each(|(asset, copies)| at.asset_discards[asset] += copies);
        at[general] = Army::between_turns(army.town, 0, Tally::default());
        log.record(|| Event::GeneralLost { general, town: army.town });
    }
    if at.in_play().next().is_none() { Break(Ending::GeneralsLost) } else { Continue(()) }
}
