//! A position, and what can be read from it.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use super::parts::{AreaState, Berth, Phase, Retreat, Stack, Vessel};
use crate::games::privateers_war::board::{
    Area, AreaId, Force, NO_WAY, Party, Place, PrivateersWar, Reinforcement, SAILING_CREW, Sloop, VesselId,
};
use crate::kit::ids::Roster;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Position {
    pub round: u16,
    /// Whose turn it is.
    pub active: Force,
    pub phase: Phase,
    /// The activations left this turn.
    pub activations: u8,
    /// The Loyalists rolled 6 this turn and no group has entered on it.
    pub may_reinforce: bool,
    pub militia_entered: bool,
    pub highlanders_entered: bool,
    pub spiked: bool,
    #[serde(rename = "sites")]
    pub areas: Roster<AreaId, AreaState>,
    pub vessels: [Vessel; 3],
    /// All that has left play, other than aboard a vessel that sailed off.
    pub gone: Party,
}

impl Position {
    pub(crate) fn opening(game: &PrivateersWar) -> Self {
        let vessel = |sloop: &Sloop| Vessel {
            berth: sloop.area.map_or(Berth::Unplaced, Berth::At),
            hold: Stack::of(sloop.aboard),
            ..Vessel::default()
        };
        let area = |(id, area): (AreaId, &Area)| AreaState {
            stack: Stack::of(game.starting_figures[id]),
            unplundered: area.loot,
        };
        let all_are_placed = game.sloops.values().all(|sloop| sloop.area.is_some());
        Self {
            round: 1,
            active: Force::Privateers,
            phase: if all_are_placed { Phase::Activating } else { Phase::Placing },
            activations: 0,
            may_reinforce: false,
            militia_entered: false,
            highlanders_entered: false,
            spiked: false,
            areas: game.board.areas().map(area).collect(),
            vessels: VesselId::ALL.map(|id| game.sloops.get(id).map(vessel).unwrap_or_default()),
            gone: Party::NONE,
        }
    }

    /// Who must decide now.
    pub fn decider(&self) -> Force {
        if matches!(self.phase, Phase::Retreating(_)) { self.active.enemy() } else { self.active }
    }

    pub fn privateers_lost(&self) -> u8 {
        self.gone.privateers
    }

    pub fn unplundered(&self, area: AreaId) -> u8 {
        self.areas[area].unplundered
    }

    pub fn has_entered(&self, unit: Reinforcement) -> bool {
        match unit {
            Reinforcement::Militia => self.militia_entered,
            Reinforcement::Highlanders => self.highlanders_entered,
        }
    }

    /// The vessels on the board, each with its area.
    pub fn afloat(&self) -> impl Iterator<Item = (VesselId, AreaId)> + '_ {
        VesselId::ALL.into_iter().filter_map(|vessel| Some((vessel, self[vessel].area()?)))
    }

    /// The vessels of both sides in a sea area.
    pub fn all_vessels_in(&self, sea: AreaId) -> impl Iterator<Item = VesselId> + '_ {
        VesselId::ALL.into_iter().filter(move |&vessel| self[vessel].berth == Berth::At(sea))
    }

    /// One side's vessels in a sea area.
    pub fn vessels_in(&self, sea: AreaId, force: Force) -> impl Iterator<Item = VesselId> + '_ {
        self.all_vessels_in(sea).filter(move |vessel| vessel.owner() == force)
    }

    /// The area that a place is in; `None` for a vessel off the board.
    pub fn area_of(&self, place: Place) -> Option<AreaId> {
        match place {
            Place::Area(area) => Some(area),
            Place::Vessel(vessel) => self[vessel].area(),
        }
    }

    /// The sloops that are yet to be placed, the next first.
    pub fn unplaced_sloops(&self) -> impl Iterator<Item = VesselId> + '_ {
        VesselId::SLOOPS.into_iter().filter(|&sloop| self[sloop].berth == Berth::Unplaced)
    }

    /// The markers and prisoners that privateers hold in a land area.
    pub fn carried_loot(&self, area: AreaId) -> u8 {
        if self[area].all.privateers > 0 { self[area].all.loot() } else { 0 }
    }

    /// The figures that have yet to retreat.
    pub fn retreating(&self) -> Party {
        match self.phase {
            Phase::Retreating(Retreat::Figures { party, .. }) => party,
            _ => Party::NONE,
        }
    }

    /// The loot that the side to act may carry away from a place (rule 22).
    pub fn portable_loot(&self, from: Place) -> u8 {
        match (self.active, from) {
            (Force::Privateers, Place::Area(area)) => self[area].ready().loot(),
            _ => 0,
        }
    }

    /// Lets every figure, vessel and loot act again.
    pub(crate) fn ready_all(&mut self) {
        for area in self.areas.values_mut() {
            area.stack.spent = Party::NONE;
        }
        for vessel in &mut self.vessels {
            (vessel.hold.spent, vessel.sailed, vessel.crossed_beach) = (Party::NONE, false, false);
        }
    }

    /// Moves a party, which has then acted, to a place or out of play.
    pub(crate) fn transfer(&mut self, from: Place, to: Option<Place>, party: Party) {
        self[from].remove(party);
        match to {
            Some(place) => self[place].add_spent(party),
            None => self.gone += party,
        }
    }
}

impl PrivateersWar {
    /// Whether the battery is manned and unspiked (rule 7).
    pub fn battery_is_live(&self, at: &Position) -> bool {
        !at.spiked && self.board.blockhouse().is_some_and(|blockhouse| at[blockhouse].all.soldiers() > 0)
    }

    /// Whether the battery keeps a vessel out of a sea area (rule 7).
    pub(crate) fn battery_bars(&self, at: &Position, vessel: VesselId, sea: AreaId) -> bool {
        vessel.is_sloop() && self.board[sea].under_battery && self.battery_is_live(at)
    }

    /// The places across a border from `area` that hold one side's fighters or are its vessels, land first.
    pub(crate) fn forces_next_to<'a>(
        &'a self,
        at: &'a Position,
        area: AreaId,
        force: Force,
    ) -> impl Iterator<Item = Place> + 'a {
        let Area { land, sea, .. } = &self.board[area];
        let ashore = land.iter().filter(move |&&next| at[next].all.strength(force) > 0).map(|&next| Place::Area(next));
        ashore.chain(sea.iter().flat_map(move |&next| at.vessels_in(next, force)).map(Place::Vessel))
    }

    /// The moves to `land` from the nearest privateer who is ashore, or whom a sloop can spare.
    pub(crate) fn nearest_privateer(&self, at: &Position, land: AreaId) -> u8 {
        let routes = self.distances.routes(self.battery_is_live(at));
        let ashore = self.board.areas().map(|(area, _)| area).filter(|&area| at[area].all.privateers > 0);
        let afloat = at.afloat().filter(|&(vessel, _)| at[vessel].hold.all.privateers > SAILING_CREW);
        ashore.chain(afloat.map(|(_, sea)| sea)).map(|area| routes.between(area, land)).min().unwrap_or(NO_WAY)
    }

    /// Whether a privateer in a town could plunder it: it has loot, and no soldier is in it or next to it (rule 21).
    pub fn is_open_to_plunder(&self, at: &Position, town: AreaId) -> bool {
        at.unplundered(town) > 0 && at[town].all.soldiers() == 0 && self.soldiers_next_to(at, town).is_none()
    }

    /// An area next to `area` with soldiers, ashore or afloat, who prevent plundering and spiking (rule 21).
    pub fn soldiers_next_to(&self, at: &Position, area: AreaId) -> Option<AreaId> {
        let (area, boat) = (&self.board[area], &at[VesselId::BOAT]);
        let ashore = area.land.iter().copied().find(|&next| at[next].all.soldiers() > 0);
        ashore.or_else(|| boat.area().filter(|sea| boat.hold.all.soldiers() > 0 && area.sea.contains(sea)))
    }
}

impl Index<AreaId> for Position {
    type Output = Stack;

    fn index(&self, area: AreaId) -> &Stack {
        &self.areas[area].stack
    }
}

impl IndexMut<AreaId> for Position {
    fn index_mut(&mut self, area: AreaId) -> &mut Stack {
        &mut self.areas[area].stack
    }
}

impl Index<VesselId> for Position {
    type Output = Vessel;

    fn index(&self, vessel: VesselId) -> &Vessel {
        &self.vessels[usize::from(vessel.0)]
    }
}

impl IndexMut<VesselId> for Position {
    fn index_mut(&mut self, vessel: VesselId) -> &mut Vessel {
        &mut self.vessels[usize::from(vessel.0)]
    }
}

impl Index<Place> for Position {
    type Output = Stack;

    fn index(&self, place: Place) -> &Stack {
        match place {
            Place::Area(area) => &self[area],
            Place::Vessel(vessel) => &self[vessel].hold,
        }
    }
}

impl IndexMut<Place> for Position {
    fn index_mut(&mut self, place: Place) -> &mut Stack {
        match place {
            Place::Area(area) => &mut self[area],
            Place::Vessel(vessel) => &mut self[vessel].hold,
        }
    }
}
