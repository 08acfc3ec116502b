//! Retreats, surrenders and lost vessels (rules 19 and 20, with the retreats of rules 11 and 18).

use crate::game::Log;
use crate::games::privateers_war::action::Destination;
use crate::games::privateers_war::board::{Force, Party, Place, PrivateersWar, VesselId};
use crate::games::privateers_war::event::{Event, Location, LossCause};
use crate::games::privateers_war::position::{Berth, Phase, Position, Retreat, Stack};

impl PrivateersWar {
    /// Asks the owner where to go, unless there is one answer or none.
    pub(crate) fn demand_retreat(&self, at: &mut Position, retreat: Retreat, log: &mut impl Log<Event>) {
        let first_two = {
            let mut retreat_destinations = self.retreat_destinations(at, retreat);
            (retreat_destinations.next(), retreat_destinations.next())
        };
        match first_two {
            (Some(_), Some(_)) => at.phase = Phase::Retreating(retreat),
            (Some(only), None) => complete(at, retreat, only, log),
            (None, _) => surrender(at, retreat, log),
        }
    }
}

/// Sends the figures in `going`, or the vessel that must retreat, where their owner has said.
pub fn answer_retreat(at: &mut Position, to: Destination, going: Party, log: &mut impl Log<Event>) {
    let Phase::Retreating(retreat) = std::mem::replace(&mut at.phase, Phase::Ordering) else { return };
    match retreat {
        Retreat::Figures { from, party, barred } if party != going => {
            withdraw(at, from, to.place(), going, party - going, log);
            at.phase = Phase::Retreating(Retreat::Figures { from, party: party - going, barred });
        }
        _ => complete(at, retreat, to, log),
    }
}

/// Sends all that must retreat to one destination.
fn complete(at: &mut Position, retreat: Retreat, to: Destination, log: &mut impl Log<Event>) {
    match retreat {
        Retreat::Vessel(vessel) => {
            let from = Location::of(at, Place::Vessel(vessel)).area;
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
        Retreat::Vessel(vessel) => lose(at, vessel, LossCause::Surrendered, log),
        Retreat::Figures { from, party, .. } => {
            log.record(|| Event::Surrendered { at: Location::of(at, from), party });
            at.transfer(from, None, party);
            if let Place::Vessel(boarded) = from {
                lose_if_empty(at, boarded, log);
            }
        }
    }
}

/// Moves retreating figures, with the loot that those who stay cannot carry (rule 22). `following` go after them.
pub fn withdraw(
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
    let location = |place| Location::of(at, place);
    log.record(|| Event::Retreated { force, from: location(from), to: to.map(location), party });
    at.transfer(from, to, party);
}

/// A boarded vessel with nobody left to defend her is lost. The boat leaves with a sloop that she takes.
pub fn lose_if_empty(at: &mut Position, boarded: VesselId, log: &mut impl Log<Event>) {
    if at[boarded].hold.all.strength(boarded.owner()) > 0 {
        return;
    }
    lose(at, boarded, LossCause::Boarded, log);
    if boarded.is_sloop() {
        at[VesselId::BOAT].berth = Berth::Safe;
    }
}

fn lose(at: &mut Position, vessel: VesselId, how: LossCause, log: &mut impl Log<Event>) {
    let (sea, aboard) = (Location::of(at, Place::Vessel(vessel)).area, at[vessel].hold.all);
    at.gone += aboard;
    (at[vessel].hold, at[vessel].berth) = (Stack::default(), Berth::Lost);
    log.record(|| Event::VesselLost { vessel, at: sea, how, aboard });
}
