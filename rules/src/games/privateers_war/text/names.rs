//! What sides, places and pieces are called, and finding the one that a player has typed.

use crate::errors::Illegal;
use crate::games::privateers_war::action::Destination;
use crate::games::privateers_war::board::{
    AreaId, Board, Edge, Force, Party, Place, PrivateersWar, Reinforcement, VesselId,
};
use crate::games::privateers_war::play::winner;
use crate::games::privateers_war::position::Ending;
use crate::kit::names;
use crate::kit::text::{all, count};

pub const BOAT_NAME: &str = "Boat";
/// The destination that is off the board, as it is typed.
pub const OFF: &str = "off";
pub const REACTIONS: &str = "retreats";

impl Force {
    pub fn name(self) -> &'static str {
        match self {
            Self::Privateers => "Privateers",
            Self::Loyalists => "Loyalists",
        }
    }
}

impl Edge {
    pub fn name(self) -> &'static str {
        match self {
            Self::North => "north",
            Self::East => "east",
            Self::South => "south",
            Self::West => "west",
        }
    }
}

impl Ending {
    pub fn how(self) -> &'static str {
        match self {
            Self::SloopsGone => "no sloop left on the board",
            Self::TooManyLost => "over half the privateers lost",
            Self::LastRound => "the last round ended",
        }
    }
}

pub fn fighters_noun(force: Force) -> &'static str {
    match force {
        Force::Privateers => "privateer",
        Force::Loyalists => "soldier",
    }
}

/// "3 privateers, 1 prisoner and 2 loot".
pub fn party_words(party: Party) -> String {
    let figures = [
        (party.privateers, "privateer"),
        (party.loyalists, "Loyalist"),
        (party.highlanders, "Highlander"),
        (party.civilians, "civilian"),
        (party.prisoners, "prisoner"),
    ];
    let mut words: Vec<_> = figures.into_iter().filter(|&(n, _)| n > 0).map(|(n, noun)| count(n, noun)).collect();
    words.extend((party.markers > 0).then(|| format!("{} loot", party.markers)));
    if words.is_empty() { "nobody".to_owned() } else { all(&words) }
}

/// Who wins if the game ends on this score, as "the Privateers win".
pub fn result_words(score: i16) -> String {
    winner(score).map_or("it is a draw".to_owned(), |force| format!("the {} win", force.name()))
}

pub fn reinforcement_words(unit: Reinforcement) -> &'static str {
    match unit {
        Reinforcement::Militia => "4 militia",
        Reinforcement::Highlanders => "4 Highlanders",
    }
}

impl Board {
    pub(crate) fn find_area(&self, typed: &str) -> Result<AreaId, Illegal> {
        names::find("area", typed, self.areas().map(|(id, area)| (area.name.as_str(), id)))
    }
}

impl PrivateersWar {
    pub fn vessel_name(&self, vessel: VesselId) -> &str {
        self.sloops.get(vessel).map_or(BOAT_NAME, |sloop| &sloop.name)
    }

    pub fn place_name(&self, place: Place) -> &str {
        match place {
            Place::Area(area) => &self.board[area].name,
            Place::Vessel(vessel) => self.vessel_name(vessel),
        }
    }

    /// "at Quay", or "aboard Hero".
    pub(crate) fn whereabouts(&self, place: Place) -> String {
        format!("{} {}", if matches!(place, Place::Vessel(_)) { "aboard" } else { "at" }, self.place_name(place))
    }

    pub(crate) fn destination_name(&self, destination: Destination) -> &str {
        destination.place().map_or(OFF, |place| self.place_name(place))
    }

    fn places(&self) -> impl Iterator<Item = (&str, Place)> {
        self.all_places().map(|place| (self.place_name(place), place))
    }

    pub(crate) fn find_place(&self, typed: &str) -> Result<Place, Illegal> {
        names::find("area or vessel", typed, self.places())
    }

    pub(crate) fn find_destination(&self, typed: &str) -> Result<Destination, Illegal> {
        let destinations = self.places().map(|(name, place)| (name, place.into())).chain([(OFF, Destination::Off)]);
        names::find("area or vessel", typed, destinations)
    }
}
