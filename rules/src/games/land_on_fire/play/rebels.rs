//! Rebels, pillage and garrisons (rules 25 to 31).

use std::ops::ControlFlow::Continue;

use super::tables::{pick, roll_on};
use super::winning_and_losing::Flow;
use crate::game::Log;
use crate::game::dice::Dice;
use crate::games::land_on_fire::board::{FactionId, LandOnFire, MOST_TOWNS, Outbreaks, TownId};
use crate::games::land_on_fire::event::{BandGroup, Cause, Event, Link, Overflow, Rising};
use crate::games::land_on_fire::position::Position;
use crate::kit::ids::Id;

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
        let mut rising = Rising { prevented, ..Rising::new(cause, town, faction) };
        let due = if prevented { 0 } else { bands };
        let flow = (0..due).try_for_each(|_| match self.outbreaks {
            Outbreaks::Single => self.raise_unchained(at, &mut rising, dice, log),
            Outbreaks::Chained => self.raise_chained(at, &mut rising, dice, log),
        });
        log.record(|| Event::Rose(rising));
        flow
    }

    /// One band, and all that it sets off. Each town overflows once at most, so the chain ends.
    fn raise_chained(
        &self,
        at: &mut Position,
        rising: &mut Rising,
        dice: &mut impl Dice,
        log: &impl Log<Event>,
    ) -> Flow {
        let (origin, mut has_passed_on) = (rising.town, [false; MOST_TOWNS]);
        if self.place(at, origin, rising.faction) {
            rising.placed += 1;
            return self.pass_on(at, origin, &mut has_passed_on, rising, dice, log);
        }
        rising.overflowed += 1;
        rising.pillaged = pillage(at, origin);
        let (mut overflowing, mut done) = (vec![origin], 0);
        while let Some(&from) = overflowing.get(done) {
            done += 1;
            for &to in &self.map[from].roads {
                if self.place(at, to, rising.faction) {
                    log.keep(&mut rising.chain, Link { from, to });
                    log.keep(&mut rising.spread_to, to);
                    self.pass_on(at, to, &mut has_passed_on, rising, dice, log)?;
                } else if at[to].garrison.is_none() && !overflowing.contains(&to) {
                    overflowing.push(to);
                    log.keep(&mut rising.chain, Link { from, to });
                    log.keep(&mut rising.set_off, Overflow { town: to, pillaged: pillage(at, to) });
                }
            }
        }
        Continue(())
    }

    /// What follows a band's arrival in `from`: the capital may fall, and each pillaged town sends a band on (rule 27).
    fn pass_on(
        &self,
        at: &mut Position,
        mut from: TownId,
        has_passed_on: &mut [bool; MOST_TOWNS],
        rising: &mut Rising,
        dice: &mut impl Dice,
        log: &impl Log<Event>,
    ) -> Flow {
        self.check_capital(at)?;
        while at[from].pillage_markers > 0 && !std::mem::replace(&mut has_passed_on[from.index()], true) {
            let open = self.map[from].roads.iter().copied().filter(|&next| self.has_room(at, next));
            let Some(to) = pick(open, dice) else { break };
            at[to].bands[rising.faction] += 1;
            log.keep(&mut rising.chain, Link { from, to });
            log.keep(&mut rising.spread_to, to);
            self.check_capital(at)?;
            from = to;
        }
        Continue(())
    }

    /// One band, which spreads by one road at most.
    fn raise_unchained(
        &self,
        at: &mut Position,
        rising: &mut Rising,
        dice: &mut impl Dice,
        log: &impl Log<Event>,
    ) -> Flow {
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

    fn has_room(&self, at: &Position, town: TownId) -> bool {
        at[town].garrison.is_none() && !self.is_full(at, town)
    }

    /// Adds a band if the town has room for it.
    fn place(&self, at: &mut Position, town: TownId, faction: FactionId) -> bool {
        let fits = self.has_room(at, town);
        at[town].bands[faction] += u8::from(fits);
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
