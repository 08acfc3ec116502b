//! Retreats, surrenders and lost vessels (rules 11 and 18 to 20).

use super::turn::transfer;
use super::{
    AreaId, Berth, Event, Force, Goal, Loss, Party, Phase, Place, Position, PrivateersWar, Retreat, Spot, Stack,
    VesselId,
};
use crate::game::Log;

impl PrivateersWar {
    /// Where the side whose turn it is not may make a retreat.
    pub(super) fn refuges<'a>(&'a self, at: &'a Position, retreat: Retreat) -> impl Iterator<Item = Goal> + 'a {
        let (owner, enemy) = (at.active.enemy(), at.active);
        let none: &[AreaId] = &[];
        let area_of = |place| &self.board[Spot::of(at, place).area];
        let (areas, beaches, may_leave) = match retreat {
            Retreat::Vessel(vessel) => {
                let sea = area_of(Place::Vessel(vessel));
                (&sea.sea[..], none, sea.is_on_edge())
            }
            Retreat::Figures { from: deck @ Place::Vessel(_), .. } => (&area_of(deck).beaches[..], none, false),
            Retreat::Figures { from, .. } => {
                let land = area_of(from);
                (&land.land[..], &land.beaches[..], land.is_on_edge())
            }
        };
        let is_open = move |&area: &AreaId| match retreat {
            Retreat::Vessel(vessel) => {
                at.vessels_in(area, enemy).next().is_none() && !self.battery_bars(at, vessel, area)
            }
            Retreat::Figures { barred, .. } => at[area].all.strength(enemy) == 0 && barred != Some(area),
        };
        let areas = areas.iter().copied().filter(is_open).map(Goal::Area);
        let vessels = beaches.iter().flat_map(move |&sea| at.vessels_in(sea, owner)).map(Goal::Vessel);
        areas.chain(vessels).chain(may_leave.then_some(Goal::Off))
    }

    /// Asks the owner where to go, unless there is one answer or none.
    pub(super) fn demand_retreat(&self, at: &mut Position, retreat: Retreat, log: &mut impl Log<Event>) {
        let first_two = {
            let mut refuges = self.refuges(at, retreat);
            (refuges.next(), refuges.next())
        };
        match first_two {
            (Some(_), Some(_)) => at.phase = Phase::Retreating(retreat),
            (Some(only), None) => complete(at, retreat, only, log),
            (None, _) => surrender(at, retreat, log),
        }
    }
}

/// Sends all that must retreat to one refuge.
pub(super) fn complete(at: &mut Position, retreat: Retreat, to: Goal, log: &mut impl Log<Event>) {
    match retreat {
        Retreat::Vessel(vessel) => {
            let from = Spot::of(at, Place::Vessel(vessel)).area;
            let to = to.place().and_then(|place| at.area_of(place));
            at[vessel].berth = to.map_or(Berth::Safe, Berth::At);
            log.record(|| Event::VesselRetreated { vessel, from, to });
        }
        Retreat::Figures { from, party, .. } => {
            withdraw(at, from, to.place(), party, Party::NONE, log);
            if let Place::Vessel(boarded) = from {
                lose_if_empty(at, boarded, log);
            }
        }
    }
}

fn surrender(at: &mut Position, retreat: Retreat, log: &mut impl Log<Event>) {
    match retreat {
        Retreat::Vessel(vessel) => lose(at, vessel, Loss::Surrendered, log),
        Retreat::Figures { from, party, .. } => {
            log.record(|| Event::Surrendered { at: Spot::of(at, from), party });
            transfer(at, from, None, party);
            if let Place::Vessel(boarded) = from {
                lose_if_empty(at, boarded, log);
            }
        }
    }
}

/// Moves retreating figures, with the loot that those who stay cannot carry (rule 22). `following` go after them.
pub(super) fn withdraw(
    at: &mut Position,
    from: Place,
    to: Option<Place>,
    going: Party,
    following: Party,
    log: &mut impl Log<Event>,
) {
    let present = at[from].all;
    let staying = present.privateers - going.privateers - following.privateers;
    let burden = if matches!(from, Place::Area(_)) { present.loot().saturating_sub(staying) } else { 0 };
    let party = going + present.pick_loot(burden.min(going.privateers));
    let force = if going.privateers > 0 { Force::Privateers } else { Force::Loyalists };
    let spot = |place| Spot::of(at, place);
    log.record(|| Event::Retreated { force, from: spot(from), to: to.map(spot), party });
    transfer(at, from, to, party);
}

/// A boarded vessel with nobody left to defend her is lost. The boat leaves with a sloop that she takes.
pub(super) fn lose_if_empty(at: &mut Position, boarded: VesselId, log: &mut impl Log<Event>) {
    if at[boarded].hold.all.strength(boarded.owner()) > 0 {
        return;
    }
    lose(at, boarded, Loss::Boarded, log);
    if boarded.is_sloop() {
        at[VesselId::BOAT].berth = Berth::Safe;
    }
}

fn lose(at: &mut Position, vessel: VesselId, how: Loss, log: &mut impl Log<Event>) {
    let (sea, aboard) = (Spot::of(at, Place::Vessel(vessel)).area, at[vessel].hold.all);
    at.gone += aboard;
    (at[vessel].hold, at[vessel].berth) = (Stack::default(), Berth::Lost);
    log.record(|| Event::VesselLost { vessel, at: sea, how, aboard });
}
