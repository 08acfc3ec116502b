//! The words and the rule number of each fault.

use super::names::fighters_noun;
use crate::errors::Illegal;
use crate::games::privateers_war::action::Destination;
use crate::games::privateers_war::board::{AreaId, Force, Place, PrivateersWar, Reinforcement, SAILING_CREW};
use crate::games::privateers_war::fault::{Fault, Pool, SquadFault};
use crate::games::privateers_war::position::{Position, Retreat};
use crate::kit::text::{count, either};

impl PrivateersWar {
    #[cold]
    pub(crate) fn refusal(&self, at: &Position, fault: Fault) -> Illegal {
        let area = |area: AreaId| &self.board[area].name;
        let ship = |vessel| self.vessel_name(vessel);
        let one_of = |areas: &[AreaId]| self.one_of(areas.iter().copied().map(Destination::Area));
        let starts = || self.one_of(self.free_starts(at).map(Destination::Area));
        let fighter = fighters_noun(at.active);
        let (rule, reason) = match fault {
            Fault::GameOver => (26, "The game is over.".into()),
            Fault::SloopsNotPlaced => (1, "The sloops must be placed first.".into()),
            Fault::DieNotRolled => (2, "A turn starts with the activation die.".into()),
            Fault::RetreatNotFinished => (20, "The retreat must be finished first.".into()),
            Fault::AlreadyPlaced => (1, "The sloops are already placed.".into()),
            Fault::AlreadyRolled => (2, "The activation die is rolled once a turn.".into()),
            Fault::NoRetreatDue => (19, "Nobody has to retreat now.".into()),
            Fault::OtherSideDecides => (4, format!("It is for the {} to act.", at.decider().name())),
            Fault::NotAStartingArea => {
                (1, format!("A sloop starts in an empty sea area on the east edge: {}.", starts()))
            }
            Fault::StartUnderBattery(sea) => (7, format!("The battery covers {}. Choose {}.", area(sea), starts())),
            Fault::SourceIsSea(sea) => (5, format!("{} is sea. Name the vessel itself, or a land area.", area(sea))),
            Fault::NoFighters(place) => (3, format!("You have no {fighter}s at {}.", self.place_name(place))),
            Fault::FightersHaveActed(place) => {
                (3, format!("Your {fighter}s at {} have already acted this turn.", self.place_name(place)))
            }
            Fault::BadSquad(Pool::ReadyAt(place), fault) => {
                (3, squad_reason(fault, at.active, &format!("ready at {}", self.place_name(place))))
            }
            Fault::BadSquad(Pool::Retreating, fault) => (19, squad_reason(fault, at.decider(), "still to retreat")),
            Fault::LandNotAdjacent { from } => {
                (2, format!("From {} a group moves to {}.", area(from), one_of(&self.board[from].land)))
            }
            Fault::NotOnEdge(from) => {
                (8, format!("{} is not on an edge, so nobody can leave the board from it.", area(from)))
            }

            Fault::NotYourVessel(vessel) => (5, format!("{} belongs to the {}.", ship(vessel), vessel.owner().name())),
            Fault::NotOnBoard(vessel) => (8, format!("{} is not on the board.", ship(vessel))),
            Fault::AlreadySailed(vessel) => (3, format!("{} has already sailed this turn.", ship(vessel))),
            Fault::SailingAfterBeach(vessel) => {
                (6, format!("{} has landed or embarked figures this turn, so she cannot sail.", ship(vessel)))
            }
            Fault::CrewTooSmall(vessel) => {
                (5, format!("{} needs {SAILING_CREW} or more aboard to sail.", ship(vessel)))
            }
            Fault::CrewHasActed(vessel) => {
                (5, format!("{} cannot sail: some aboard have already acted.", ship(vessel)))
            }
            Fault::SeaNotAdjacent { vessel, from } => {
                (5, format!("{} sails one sea area, to {}.", ship(vessel), one_of(&self.board[from].sea)))
            }
            Fault::UnderBattery(sea) => {
                (7, format!("The battery covers {}. Clear the blockhouse of soldiers, or spike its gun.", area(sea)))
            }
            Fault::MarchIntoSea(sea) => {
                (6, format!("{} is sea. To embark across a beach, name the vessel.", area(sea)))
            }
            Fault::LeavingVesselAtSea => (6, "Figures leave a vessel only across a beach.".into()),
            Fault::NoBeach { vessel, sea, shore } => {
                let (shore, beaches, sea, name) =
                    (area(shore), one_of(&self.board[sea].beaches), area(sea), ship(vessel));
                (6, format!("No beach joins {shore} to {sea}, where {name} lies. Its beaches lead to {beaches}."))
            }
            Fault::BeachAfterSailing(vessel) => {
                (6, format!("{} has sailed this turn. She can land or embark figures next turn.", ship(vessel)))
            }
            Fault::TooFewActivationsForBeach => {
                (6, "A vessel's first landing or embarking in a turn costs 2 activations, and you have 1.".into())
            }

            Fault::TargetIsOwnVessel(vessel) => (9, format!("{} is your own.", ship(vessel))),
            Fault::TargetIsSea(sea) => (9, format!("{} is sea. To shoot at a vessel, name the vessel.", area(sea))),
            Fault::TargetIsBlockhouse => (9, "The blockhouse cannot be shot at, only stormed.".into()),
            Fault::NoEnemyAtTarget(target) => (9, format!("There are no enemy fighters at {}.", area(target))),
            Fault::TargetNotAdjacent { from, target } => {
                (9, format!("A shot crosses one border, and {} does not border {}.", area(from), area(target)))
            }

            Fault::BoardingOwnVessel { vessel, sea } => {
                (5, format!("{} is your own. To join her, sail to {}.", ship(vessel), area(sea)))
            }
            Fault::VesselToBoardNotNamed(sea) => {
                let enemies = at.vessels_in(sea, at.active.enemy()).map(Destination::Vessel);
                (18, format!("Name the vessel to board: {}.", self.one_of(enemies)))
            }
            Fault::BoardingFromLand => (18, "Figures on land cannot board an enemy vessel.".into()),

            Fault::NoRetreatThere(retreat) => {
                let rule = match retreat {
                    Retreat::Vessel(_) => 11,
                    Retreat::Figures { from: Place::Vessel(_), .. } => 18,
                    Retreat::Figures { .. } => 19,
                };
                (rule, format!("This retreat can go to {}.", self.one_of(self.retreat_destinations(at, retreat))))
            }
            Fault::VesselRetreatsWhole => (11, "A vessel retreats whole. Give only to:.".into()),
            Fault::FiguresMustRetreat => (19, "It is figures that must retreat.".into()),

            Fault::LoyalistsPlunder => (21, "Only privateers plunder.".into()),
            Fault::LoyalistsSpike => (21, "Only privateers spike the gun.".into()),
            Fault::NothingToPlunder(town) => (21, format!("{} has no loot left to take.", area(town))),
            Fault::AlreadySpiked => (21, "The gun is already spiked.".into()),
            Fault::NoBlockhouse => (21, "This board has no blockhouse.".into()),
            Fault::SoldiersNextTo { area: here, soldiers } => {
                (21, format!("The soldiers at {} are next to {}. Drive them off first.", area(soldiers), area(here)))
            }
            Fault::LoyalistsCarryLoot => (22, "Only privateers carry loot.".into()),
            Fault::LootLeavesVessel => (22, "Loot aboard stays aboard.".into()),
            Fault::MoreLootThanBearers { bearers } => {
                (22, format!("A privateer carries one loot, so loot: is {bearers} at most."))
            }
            Fault::TooLittleLoot(from) => {
                let (name, portable) = (self.place_name(from), at.portable_loot(from));
                (22, format!("{name} has {portable} loot that has not been moved this turn."))
            }
            Fault::PrivateersMoveCivilians => (23, "Only the Loyalists move civilians.".into()),
            Fault::NoCivilians(from) => (23, format!("There are no civilians at {}.", area(from))),
            Fault::CiviliansHaveMoved(from) => {
                (3, format!("The civilians at {} have already moved this turn.", area(from)))
            }
            Fault::BadCivilianCount(from) => {
                (23, format!("civilians: must be from 1 to {} at {}.", at[from].ready().civilians, area(from)))
            }
            Fault::CiviliansAfloat => (23, "Civilians move on land only.".into()),
            Fault::CiviliansNotAdjacent { from } => {
                (23, format!("From {} civilians move by land to {}.", area(from), one_of(&self.board[from].land)))
            }
            Fault::CiviliansMeetPrivateers => (23, "Civilians never move into an area with privateers.".into()),

            Fault::PrivateersReinforce => (25, "Only the Loyalists have reinforcements.".into()),
            Fault::AlreadyEntered => (25, "That group has already entered.".into()),
            Fault::NoSixToEnterOn => {
                (25, "One group may enter in a turn, and only when the activation die is 6.".into())
            }
            Fault::WrongEntrance(unit, to) => (25, format!("{}, which {} is not.", entrance_words(unit), area(to))),
            Fault::EntranceHeld(to) => {
                (25, format!("The Privateers hold {}. Choose an area with no privateer or sloop.", area(to)))
            }
        };
        Illegal::by_rule(rule, reason)
    }

    /// "A, B or C", or "nowhere".
    fn one_of(&self, destinations: impl IntoIterator<Item = Destination>) -> String {
        let names: Vec<_> = destinations.into_iter().map(|destination| self.destination_name(destination)).collect();
        if names.is_empty() { "nowhere".to_owned() } else { either(&names) }
    }
}

/// `which` says what pool the fighters are in, as "ready at Quay".
fn squad_reason(fault: SquadFault, force: Force, which: &str) -> String {
    match fault {
        SquadFault::TooManyHighlanders { available } => {
            format!("highlanders: is too many. You have {} {which}.", count(available, "Highlander"))
        }
        SquadFault::BadCount { available } => {
            let fighters = count(available, fighters_noun(force));
            format!("You have {fighters} {which}, so count: must be from 1 to {available}.")
        }
        SquadFault::BadMix { count, fewest_highlanders, most_highlanders } => {
            format!("With count:{count}, highlanders: must be from {fewest_highlanders} to {most_highlanders}.")
        }
    }
}

fn entrance_words(unit: Reinforcement) -> &'static str {
    match unit {
        Reinforcement::Militia => "Militia enter a land area on the south edge",
        Reinforcement::Highlanders => "Highlanders enter by land on the north edge, or by sea on the east edge",
    }
}
