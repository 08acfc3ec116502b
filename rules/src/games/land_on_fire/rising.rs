//! Bands rising, spreading and pillaging (rules 25 to 29).

use std::ops::ControlFlow::{Break, Continue};

use super::cards::roll_on;
use super::position::Flow;
use super::{
    CAPITAL_FALLS, Cause, Ending, Event, FULL_TOWN, FactionId, LandOnFire, Muster, Position, Rising, Shore, TownId,
};
use crate::game::Log;
use crate::game::dice::Dice;

impl LandOnFire {
    pub(super) fn roll_ideology(&self, town: TownId, dice: &mut impl Dice) -> FactionId {
        let town = &self.map[town];
        let rolled = roll_on(&self.map.regions()[town.region].ideology, dice);
        self.factions[rolled].in_major_port.filter(|_| town.shore == Shore::MajorPort).unwrap_or(rolled)
    }

    /// Raises bands one at a time, and stops if the capital falls.
    pub(super) fn raise(
        &self,
        at: &mut Position,
        Muster { town, faction, bands }: Muster,
        cause: Cause,
        dice: &mut impl Dice,
        log: &mut impl Log<Event>,
    ) -> Flow {
        let prevented = at[town].garrison.is_some();
        let mut rising = Rising {
            cause,
            town,
            faction,
            prevented,
            placed: 0,
            overflowed: 0,
            pillaged: false,
            spread_to: Vec::new(),
        };
        let due = if prevented { 0 } else { bands };
        let flow = (0..due).try_for_each(|_| self.raise_one(at, &mut rising, dice, log));
        log.record(|| Event::Rose(rising));
        flow
    }

    fn raise_one(&self, at: &mut Position, rising: &mut Rising, dice: &mut impl Dice, log: &impl Log<Event>) -> Flow {
        let (town, faction) = (rising.town, rising.faction);
        let neighbours = self.map[town].roads.as_slice();
        let spreads_to = if self.place(at, town, faction) {
            rising.placed += 1;
            self.check_capital(at)?;
            if at[town].pillage_markers > 0 { &[roll_on(neighbours, dice)][..] } else { &[] }
        } else {
            rising.overflowed += 1;
            rising.pillaged = pillage(at, town);
            neighbours
        };
        for &next in spreads_to {
            if self.place(at, next, faction) {
                log.keep(&mut rising.spread_to, next);
            }
        }
        self.check_capital(at)
    }

    /// Adds a band if the town has room and no garrison.
    fn place(&self, at: &mut Position, town: TownId, faction: FactionId) -> bool {
        let site = &mut at[town];
        let fits = site.garrison.is_none() && (site.bands.total() < FULL_TOWN || town == self.map.capital());
        site.bands[faction] += u8::from(fits);
        fits
    }

    fn check_capital(&self, at: &Position) -> Flow {
        if at[self.map.capital()].bands.total() >= CAPITAL_FALLS { Break(Ending::CapitalRisen) } else { Continue(()) }
    }
}

/// Adds a marker, unless a general or a garrison is there.
pub(super) fn pillage(at: &mut Position, town: TownId) -> bool {
    let unguarded = !at.is_guarded(town);
    at[town].pillage_markers = at[town].pillage_markers.saturating_add(unguarded.into());
    unguarded
}
