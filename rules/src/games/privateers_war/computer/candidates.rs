//! The few legal actions that are worth a thought. Most of the rest differ from them only by a figure or two.

use crate::game::Seat;
use crate::games::privateers_war::action::{Action, Destination, Squad};
use crate::games::privateers_war::board::{AreaId, Force, Place, PrivateersWar, SAILING_CREW};
use crate::games::privateers_war::play::WINNING_SCORE;
use crate::games::privateers_war::position::{Phase, Position, Retreat};

/// Civilians this many moves from a privateer have reason to run.
const FLIGHT_DISTANCE: u8 = 3;

impl PrivateersWar {
    pub(crate) fn list_candidates(&self, at: &Position, seat: Seat, into: &mut Vec<Action>) {
        self.list_actions(at, seat, into);
        let is_too_late = self.too_late(at);
        into.retain(|&action| self.is_sensible(at, action) && !is_too_late(action));
        if matches!(at.phase, Phase::Retreating(_)) {
            into.sort_by_key(|action| action.destination().map(|to| to.rank_as_refuge(at)));
        }
    }

    fn is_sensible(&self, at: &Position, action: Action) -> bool {
        match action {
            Action::March { from: Place::Vessel(vessel), squad, .. } => {
                let left = at[vessel].hold.all.strength(at.active) - squad.count;
                match at.active {
                    Force::Privateers if left == 0 => squad.count <= SAILING_CREW,
                    Force::Privateers => [SAILING_CREW, 2 * SAILING_CREW].contains(&left),
                    Force::Loyalists => left == 0,
                }
            }
            // Walking off is only of use where it ends a raid that is already won (rules 26 and 27).
            Action::March { to: Destination::Off, squad, loot: 0, .. } if at.active == Force::Privateers => {
                at.score() >= WINNING_SCORE && at.privateers_lost() + squad.count == self.loss_limit()
            }
            Action::March { to: Destination::Off, .. } => false,
            Action::March { from, to, squad, loot } => is_sensible_march(at, from, to, squad, loot),
            Action::Shoot { from, squad, .. } => is_plain(at, from, squad) && is_main_body(at, from, squad.count),
            Action::MoveCivilians { from, to, count } => {
                count == at[from].ready().civilians && self.is_flight(at, from, to)
            }
            Action::Retreat { squad, .. } => {
                matches!(at.phase, Phase::Retreating(Retreat::Figures { party, .. })
                    if party.strength(at.decider()) == squad.count)
            }
            _ => true,
        }
    }

    /// Whether civilians are in danger, and the move takes them no nearer to it.
    fn is_flight(&self, at: &Position, from: AreaId, to: Destination) -> bool {
        let danger = self.nearest_privateer(at, from);
        danger <= FLIGHT_DISTANCE && !matches!(to, Destination::Area(next) if self.nearest_privateer(at, next) < danger)
    }
}

fn is_sensible_march(at: &Position, from: Place, to: Destination, squad: Squad, loot: u8) -> bool {
    let ready = at[from].ready();
    let portable = at.portable_loot(from);
    let is_attack = to.place().is_some_and(|place| at[place].all.strength(at.active.enemy()) > 0);
    let is_whole = squad.count == ready.strength(at.active);
    // A detachment that attacks leaves the loot with those who stay.
    let load = if is_attack && !is_whole { 0 } else { squad.most_loot(portable) };
    let is_just_the_bearers = !is_attack && squad.count == portable.max(1);
    loot == load && is_plain(at, from, squad) && (is_just_the_bearers || is_main_body(at, from, squad.count))
}

/// Whether the squad takes plain soldiers before Highlanders.
fn is_plain(at: &Position, from: Place, squad: Squad) -> bool {
    squad == Squad::first_of(at[from].ready(), at.active, squad.count)
}

/// Whether `count` is all who are ready, half of a large group, or all but those who stay to plunder.
fn is_main_body(at: &Position, from: Place, count: u8) -> bool {
    let ready = at[from].ready().strength(at.active);
    let plunderers = match (from, at.active) {
        (Place::Area(town), Force::Privateers) => at.unplundered(town),
        _ => 0,
    };
    count == ready || (ready >= 4 && count == ready / 2) || count + plunderers == ready
}
