//! The words of each refusal, with the rule that it rests on.

use super::names::{cargo_words, pose_words};
use crate::errors::Illegal;
use crate::games::pirates::action::{Action, Course};
use crate::games::pirates::board::hex::Hex;
use crate::games::pirates::check::fleets::FLEET_POINTS;
use crate::games::pirates::fault::Fault;
use crate::games::pirates::game::Pirates;
use crate::games::pirates::position::{Phase, Position};
use crate::kit::text::{count, either};

impl Pirates {
    /// The refusal of an action. One for a move that falls short offers the nearest move that does not.
    #[cold]
    pub(crate) fn refuse(&self, at: &Position, action: Action, fault: Fault) -> Illegal {
        use Fault::{OutOfReach, TooFarForContact, TooFarToDock, TooFarToTow};
        let mut illegal = self.explain(fault);
        if let Action::Move { ship, course: wanted } = action
            && matches!(fault, OutOfReach { .. } | TooFarToDock(_) | TooFarForContact(_) | TooFarToTow(_))
        {
            let alike = |course: &Course| course.then.is_none() || course.then == wanted.then;
            let miss = |&Course { to, then }: &Course| {
                (then != wanted.then, to.hex.distance(wanted.to.hex), to.facing.sides_to(wanted.to.facing))
            };
            if let Some(course) = self.courses(at, &at[ship]).into_iter().filter(alike).min_by_key(miss) {
                illegal.reason += &format!(" The nearest is {}", self.write_order(at, Action::Move { ship, course }));
            }
        }
        illegal
    }

    /// The rule that a fault breaks, and the way out.
    pub(crate) fn explain(&self, fault: Fault) -> Illegal {
        use Fault as F;
        let (rule, reason) = match fault {
            F::WrongPhase(phase) => awaited(phase),
            F::NotYourTurn(flag) => (5, format!("It is for {} to act. Wait for the hand-over.", flag.name())),
            F::FleetsChosen => (2, "The fleets are already chosen.".to_owned()),
            F::NothingAsked => (5, "Nothing is on offer to take or pass.".to_owned()),
            F::FleetBegun => {
                (2, "A ready fleet is a whole fleet. Drop your ships first, with /fleet drop:.".to_owned())
            }
            F::FleetEmpty => (2, "A fleet needs a ship. Pick one, or a ready fleet.".to_owned()),
            F::NationTaken(nation) => (2, format!("The enemy is {}. Choose another nation.", nation.name())),
            F::MixedNations(ship, nation) => {
                (2, format!("{ship} is {}. Pick a {} ship, like your others.", ship.nation().name(), nation.name()))
            }
            F::AlreadyPicked(ship) => (2, format!("{ship} is in your fleet already. Add crew: to hire for her.")),
            F::NotPicked(ship) => (2, format!("{ship} is not in your fleet. Add her with /fleet ship:{ship}.")),
            F::OverBudget { cost, left } => {
                let cost = count(cost, "point");
                (2, format!("That costs {cost}, and you have {left} of {FLEET_POINTS} left. Drop a ship, or /end."))
            }
            F::CrewCostsTooMuch(ship) => (
                3,
                format!(
                    "{ship}'s crew may cost {} points at most, as she does. Hire for another.",
                    ship.design().points
                ),
            ),
            F::HiredTwice(ship, role) => (3, format!("{ship} has her {} already. Hire someone else.", role.name())),
            F::NotAfloat(ship) => (5, format!("{ship} is not on the map. Name a ship that is.")),
            F::NotYours(ship) => (5, format!("{ship} is the enemy's. Name a ship of your own.")),
            F::NotAnEnemy(ship) => (12, format!("{ship} is your own ship. Name an enemy.")),
            F::Finished(ship) => {
                (6, format!("{ship} is finished for this turn. Order another ship, or end your turn."))
            }
            F::Acted(ship) => {
                (5, format!("{ship} has taken her action this turn. Order another ship, or end your turn."))
            }
            F::InTow(ship) => (29, format!("{ship} is in tow and takes no action. Her tower can cast her off.")),
            F::NoOars(ship) => (26, format!("{ship} is a derelict with no oars. Tow her home, or scuttle her.")),
            F::BoardedSoStays(ship) => (19, format!("{ship} has boarded, so she cannot move until next turn.")),
            F::AtAnchor(ship) => (11, format!("{ship} is docked. Weigh anchor first.")),
            F::NotAtAnchor(ship) => (11, format!("{ship} is already at sea. Sail her instead.")),
            F::NotSeaward(ship, facing) => {
                (11, format!("There is no sea {} of {ship}. Face her toward a sea hex.", facing.word()))
            }
            F::NotSea(hex) => (8, self.not_sea(hex)),
            F::Occupied(hex, ship) => (8, format!("{ship} is in {hex}. End in an empty hex.")),
            F::OutOfReach { ship, to, movement } => {
                let to = pose_words(to);
                (9, format!("{ship} must spend exactly {movement} movement, and no such move ends at {to}."))
            }
            F::NoIslandAhead(pose) => {
                (10, format!("No island is ahead of {}. End next to one, facing it.", pose_words(pose)))
            }
            F::EnemyHome(island) => {
                (10, format!("{} is the enemy's home. Dock at your own or a wild island.", self.chart[island].name))
            }
            F::TooFarToDock(ship) => {
                (10, format!("{ship} cannot get there with the 1 hex to spare that docking takes."))
            }
            F::SafeAtHome(ship) => (17, format!("{ship} is safe while docked at home. Wait until she weighs anchor.")),
            F::OwnTarget(ship) => (18, format!("{ship} cannot be her own target. Name another ship.")),
            F::NotAlongside(target, pose) => {
                (18, format!("Contact is made from a side hex of {target}: {}.", self.sea_names(&pose.sides())))
            }
            F::NotFacing(target, facing) => {
                (18, format!("Contact is made bow first. End the move facing {}, toward {target}.", facing.name()))
            }
            F::TooFarForContact(ship) => {
                (18, format!("{ship} cannot get there with the 1 hex to spare that contact takes."))
            }
            F::CannotTow(ship) => (28, format!("To take a tow, {ship} needs a mast and no other tow.")),
            F::NotTowable(ship) => (28, format!("Only a derelict not yet in tow can be towed, which {ship} is not.")),
            F::NotAtTowingPlace(derelict, pose) if self.chart.is_sea(pose.bow()) => {
                let (bow, sides) = (pose.bow(), self.sea_names(&pose.sides()));
                (28, format!("{derelict} is towed from {bow}, or only if another ship is there from {sides}."))
            }
            F::NotAtTowingPlace(derelict, pose) => {
                (28, format!("{derelict} is towed from a side hex: {}.", self.sea_names(&pose.sides())))
            }
            F::TooFarToTow(ship) => (28, format!("{ship} cannot reach that hex and facing in one move.")),
            F::NoTow(ship) => (29, format!("{ship} has no tow to cast off.")),
            F::FiresFromDock(ship) => (12, format!("{ship} cannot fire while docked. Weigh anchor first.")),
            F::NoGuns(ship) => (26, format!("{ship} is a derelict and cannot fire. Repair a mast first.")),
            F::ShotSpent(ship) => (12, format!("{ship} has used her shot. She can fire again next round.")),
            F::OutOfArc(ship, target) => {
                (13, format!("{target} is off {ship}'s bow or stern, where no gun bears. Turn a side to her."))
            }
            F::OutOfRange(ship, target, range) => {
                (13, format!("{target} is {range} hexes off, beyond {ship}'s guns. Close to 2 for S guns or 3 for L."))
            }
            F::LineBlocked(ship, target) => {
                (13, format!("Land or a ship lies between {ship} and {target}. Fire from a clear line."))
            }
            F::NotInContact(ship, target) => {
                (18, format!("{ship} is not in contact with {target}. Move alongside her with then:contact."))
            }
            F::DerelictBoarder(ship) => (19, format!("{ship} is a derelict and cannot board. Repair a mast first.")),
            F::BoardsTwice(ship) => (19, format!("{ship} has boarded this turn. She can again in the next.")),
            F::BoardingInDock(ship) => {
                (17, format!("{ship} is docked, so she neither boards nor is boarded. Both ships must be at sea."))
            }
            F::NoSuchSpoils(loser, hold, flag) => {
                let hold = cargo_words(hold, flag);
                (21, format!("{loser} carries {hold}. Take gold if you have room, name one of her crew, or /pass."))
            }
            F::NothingToExplore(ship) => {
                (22, format!("{ship} is not docked. Dock at an island, or give target: a ship in contact with her."))
            }
            F::DerelictGalley(ship) => (26, format!("{ship} is a derelict galley and cannot explore. Row her home.")),
            F::HostilePartner(ship) => (23, format!("{ship} is an enemy with a mast standing. Board her instead.")),
            F::Unexplored(island) => {
                (22, format!("{} is unexplored. First /explore with no take: or leave:.", self.chart[island].name))
            }
            F::NoTrade => (22, "Say what to take: or leave:, as in take:gold. The two must differ.".to_owned()),
            F::GoldStaysHome => (25, "Gold at home stays there. Only crew go aboard or ashore.".to_owned()),
            F::NotThere(store, flag) => {
                (22, format!("That is not there to take. There is {}.", cargo_words(store, flag)))
            }
            F::NotAboard(ship, hold, flag) => {
                (22, format!("That is not aboard to leave. {ship} carries {}.", cargo_words(hold, flag)))
            }
            F::HoldFull(ship) => (24, format!("{ship} has no cargo space for that. Something must come out first.")),
            F::Undamaged(ship) => (27, format!("{ship} has all her masts.")),
            F::NoMeansToRepair(ship) => (27, format!("To repair, {ship} must dock at home or have a Shipwright.")),
            F::NotDerelict(ship) => (31, format!("{ship} has a mast standing. Only a derelict can be scuttled.")),
            F::ScuttleTried(ship) => (31, format!("{ship} is sinking or has had her roll. Wait for your next turn.")),
        };
        Illegal::by_rule(rule, reason)
    }

    fn not_sea(&self, hex: Hex) -> String {
        let corner = self.chart.corner();
        match (self.chart.island_at(hex), self.chart.terrain(hex)) {
            (Some(island), _) => {
                format!("{hex} is {}. To dock, end next to it and add then:dock.", self.chart[island].name)
            }
            (None, Some(_)) => format!("{hex} is rock. End in a sea hex."),
            (None, None) => format!("{hex} is off the map, which runs from A1 to {corner}."),
        }
    }

    fn sea_names(&self, hexes: &[Hex]) -> String {
        let names: Vec<_> = hexes.iter().filter(|&&hex| self.chart.is_sea(hex)).map(Hex::to_string).collect();
        if names.is_empty() { "none is sea".to_owned() } else { either(&names) }
    }
}

/// What a phase is waiting for.
fn awaited(phase: Phase) -> (u8, String) {
    match phase {
        Phase::ChoosingFleets => (2, "The fleets come first. Choose yours.".to_owned()),
        Phase::Ordering => (5, "It is time to give the ships their orders.".to_owned()),
        Phase::ReturnFire { attacker, target, .. } => {
            (15, format!("{target} must first return fire on {attacker}, or pass."))
        }
        Phase::Spoils { winner, .. } => (21, format!("{winner} must first take her spoils, or pass.")),
        Phase::FreeMove { ship } => (35, format!("{ship} must first make her free move, or pass.")),
        Phase::Over(_) => (36, "The game is over.".to_owned()),
    }
}
