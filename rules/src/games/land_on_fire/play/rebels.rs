//! Rebels, pillage and garrisons (rules 25 to 31).

use super::tables::roll_on;
use super::winning_and_losing::Flow;
use crate::game::Log;
use crate::game::dice::Dice;
use crate::games::land_on_fire::board::{FULL_TOWN, FactionId, LandOnFire, TownId};
use crate::games::land_on_fire::event::{BandGroup, Cause, Event, Rising};
use crate::games::land_on_fire::position::Position;

const HOLDS_OUT_ON: u8 = 4;

impl LandOnFire {
    /// Raises bands one at a time, and stops if the capital falls.
    pub(super) fn raise(
        &self,
        at: &mut Position,
        BandGroup { town, faction, bands }: BandGroup,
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

    /// The first half of step 9.
    pub(super) fn roll_for_supply(&self, at: &mut Position, dice: &mut impl Dice, log: &mut impl Log<Event>) {
        for town in at.towns.ids() {
            if at[town].garrison.is_some() && self.is_cut_off(at, town) {
                let roll = dice.roll(6);
                let surrendered = roll < HOLDS_OUT_ON;
                if surrendered {
                    surrender(at, town);
                }
                log.record(|| Event::SupplyRolled { town, roll, surrendered });
            }
        }
    }
}

/// Adds a marker, unless a general or a garrison is there.
pub(super) fn pillage(at: &mut Position, town: TownId) -> bool {
    let unguarded = !at.is_guarded(town);
    at[town].pillage_markers = at[town].pillage_markers.saturating_add(unguarded.into());
    unguarded
}

/// Takes away a garrison, and discards its card.
pub(super) fn surrender(at: &mut Position, town: TownId) {
    if let Some(card) = at[town].garrison.take() {
        at.asset_discards[card] += 1;
    }
}
