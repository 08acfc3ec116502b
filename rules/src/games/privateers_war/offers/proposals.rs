//! The few orders that a group is offered, out of all the ways to count its figures and loot.

use super::groups::Group;
use crate::games::privateers_war::action::{Action, Destination, Squad};
use crate::games::privateers_war::board::{AreaId, Force, NO_WAY, Place, PrivateersWar, SAILING_CREW, VesselId};
use crate::games::privateers_war::play::{DRAWING_SCORE, WINNING_SCORE};
use crate::games::privateers_war::position::Position;

/// A longer list is hard to read on a phone.
const SHORT_LIST: usize = 8;

/// Even where an area has very many neighbours, the rest of the orders go behind "More".
const LONGEST_LIST: usize = 14;

/// With more sea areas to start in, the pairs of them are too many to list.
const MOST_STARTS_TO_PAIR: usize = 4;

/// A crew of this many matches the Highlanders who may come to board her.
const STRONG_CREW: u8 = 4;

/// What an order is for. The panel lists orders, and opens groups, in this sequence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Purpose {
    /// An order that the turn cannot go on without.
    Required,
    Plunder,
    Reinforce,
    Score,
    CarryLoot,
    Land,
    Attack,
    /// Civilians whom a privateer could reach on his next move.
    Escape,
    Shoot,
    Spike,
    March,
    /// An attack that is more likely to fail than to win.
    Gamble,
    Sail,
    Evacuate,
    Withdraw,
    /// An order for a part of the group.
    Detach,
}

impl PrivateersWar {
    /// The orders to propose out of a group's `legal` actions, the likeliest first.
    pub(crate) fn shortlist(&self, at: &Position, group: Group, legal: &[Action]) -> Vec<(Purpose, Vec<Action>)> {
        let mut singles: Vec<_> =
            legal.iter().filter_map(|&action| Some((self.purpose(at, action)?, action))).collect();
        singles.sort_by_cached_key(|&(purpose, action)| (purpose, self.rank_among_alike(at, action)));
        if group == Group::UnplacedSloops && self.may_place_both(at, singles.len()) {
            let pairs = singles.iter().enumerate().flat_map(|(index, &(purpose, first))| {
                singles[index + 1..].iter().map(move |&(_, second)| (purpose, vec![first, second]))
            });
            return pairs.collect();
        }
        let mut orders: Vec<_> = singles.into_iter().map(|(purpose, action)| (purpose, vec![action])).collect();
        if let Some(&plunder @ Action::Plunder { from }) = orders.first().map(|(_, actions)| &actions[0]) {
            let times = at.unplundered(from).min(at[from].ready().privateers).min(at.activations);
            orders.splice(..0, (times > 1).then(|| (Purpose::Plunder, vec![plunder; times.into()])));
        }
        // Every way that the whole group could go stays on offer. Detachments come last, and fill what room is left.
        let whole = orders.iter().filter(|&&(purpose, _)| purpose != Purpose::Detach).count();
        orders.truncate(whole.clamp(SHORT_LIST, LONGEST_LIST));
        orders
    }

    /// Two sloops that are alike need only a pair of areas, whichever goes where.
    fn may_place_both(&self, at: &Position, starts: usize) -> bool {
        let [first, second] = VesselId::SLOOPS;
        at[first] == at[second] && starts <= MOST_STARTS_TO_PAIR
    }

    /// `None` leaves the action behind "More".
    fn purpose(&self, at: &Position, action: Action) -> Option<Purpose> {
        match action {
            Action::Place { .. } | Action::Activate | Action::RetreatVessel { .. } => Some(Purpose::Required),
            Action::Retreat { to, squad } => {
                let is_everyone = squad.count == at.retreating().strength(at.decider());
                (is_everyone && to != Destination::Off).then_some(Purpose::Required)
            }
            Action::Plunder { .. } => Some(Purpose::Plunder),
            Action::Spike => Some(Purpose::Spike),
            Action::Reinforce { .. } => Some(Purpose::Reinforce),
            Action::Sail { vessel, to: Destination::Off } => match at.score() {
                WINNING_SCORE.. if vessel.is_sloop() => Some(Purpose::Score),
                DRAWING_SCORE.. if vessel.is_sloop() => Some(Purpose::Withdraw),
                _ => None,
            },
            Action::Sail { .. } => Some(self.attack_purpose(at, action).unwrap_or(Purpose::Sail)),
            Action::MoveCivilians { from, to, count } if count == at[from].ready().civilians => {
                let danger = self.nearest_privateer(at, from);
                let is_nearer = matches!(to, Destination::Area(next) if self.nearest_privateer(at, next) < danger);
                (!is_nearer).then_some(if danger <= 1 { Purpose::Escape } else { Purpose::Evacuate })
            }
            Action::Shoot { from, target, .. } if action == Action::shoot_all(at, from, target) => Some(Purpose::Shoot),
            Action::Shoot { from, squad, .. } => leaves_plunderers(at, from, squad).then_some(Purpose::Detach),
            Action::March { from, to, squad, loot } => {
                let to = to.place().filter(|_| squad == Squad::first_of(at[from].ready(), at.active, squad.count))?;
                match from {
                    Place::Vessel(vessel) => self.landing_purpose(at, action, vessel, squad),
                    Place::Area(_) if action == Action::march_all(at, from, to) => {
                        Some(self.attack_purpose(at, action).unwrap_or_else(|| self.march_purpose(from, to, loot)))
                    }
                    Place::Area(_) => self.is_useful_detachment(at, from, to, squad, loot).then_some(Purpose::Detach),
                }
            }
            Action::MoveCivilians { .. } | Action::End => None,
        }
    }

    fn attack_purpose(&self, at: &Position, action: Action) -> Option<Purpose> {
        Some(if self.forecast(at, action)?.chance() >= 0.5 { Purpose::Attack } else { Purpose::Gamble })
    }

    /// A sloop lands all but a crew to sail her or to defend her. The boat lands everyone.
    fn landing_purpose(&self, at: &Position, action: Action, vessel: VesselId, squad: Squad) -> Option<Purpose> {
        let left = at[vessel].hold.all.strength(at.active) - squad.count;
        match (vessel.is_sloop(), left) {
            (true, SAILING_CREW) | (false, 0) if at.score() >= WINNING_SCORE => Some(Purpose::Withdraw),
            (true, SAILING_CREW) | (false, 0) => Some(self.attack_purpose(at, action).unwrap_or(Purpose::Land)),
            (true, STRONG_CREW) => Some(Purpose::Detach),
            _ => None,
        }
    }

    fn march_purpose(&self, from: Place, to: Place, loot: u8) -> Purpose {
        match to {
            Place::Vessel(_) if loot > 0 => Purpose::Score,
            Place::Vessel(_) => Purpose::Withdraw,
            Place::Area(_) if loot > 0 && self.is_towards_water(from, to) => Purpose::CarryLoot,
            Place::Area(_) => Purpose::March,
        }
    }

    fn is_towards_water(&self, from: Place, to: Place) -> bool {
        let to_water = |place| if let Place::Area(land) = place { self.distances.to_water(land) } else { 0 };
        to_water(to) < to_water(from)
    }

    /// Whether a part of a group has an errand: to attack and spare the rest, to take the loot home, to seize what lies
    /// undefended, to advance and leave a sentry, or to guard a town.
    fn is_useful_detachment(&self, at: &Position, from: Place, to: Place, squad: Squad, loot: u8) -> bool {
        let portable = at.portable_loot(from);
        if at[to].all.strength(at.active.enemy()) > 0 {
            // No more than two fight each defender, so that many have the same odds as the whole group (rule 12).
            let is_just_enough = u16::from(squad.count) == 2 * u16::from(at[to].all.strength(at.active.enemy()));
            return loot == 0 && (is_just_enough || leaves_plunderers(at, from, squad));
        }
        if portable > 0 {
            return squad.count == portable && loot == portable && self.is_towards_water(from, to);
        }
        let Place::Area(area) = to else { return false };
        match (at.active, from) {
            (Force::Privateers, _) => squad.count == 1 && has_loot_to_seize(at, area),
            (Force::Loyalists, Place::Area(post)) => {
                let is_post = at.unplundered(post) > 0 || self.is_fortified(from);
                let leaves_sentry = is_post && squad.count + 1 == at[post].all.soldiers();
                let mut watched = self.board[area].land.iter().chain([&area]);
                leaves_sentry && self.nearest_privateer(at, area) <= self.nearest_privateer(at, post)
                    || squad.count == 1 && watched.any(|&town| self.is_open_to_plunder(at, town))
            }
            (Force::Loyalists, Place::Vessel(_)) => false,
        }
    }

    /// Least for the likeliest of the orders that have one purpose: the best odds, or the nearest to what is sought.
    fn rank_among_alike(&self, at: &Position, action: Action) -> u16 {
        if let Some(forecast) = self.forecast(at, action) {
            return ((1.0 - forecast.chance()) * 1000.0) as u16;
        }
        let routes = self.distances.routes(self.battery_is_live(at));
        let rank = match (action, action.destination()) {
            (Action::MoveCivilians { .. }, Some(Destination::Area(area))) => NO_WAY - self.nearest_privateer(at, area),
            (Action::MoveCivilians { .. }, _) => 0,
            (Action::Retreat { .. } | Action::RetreatVessel { .. }, Some(to)) => to.rank_as_refuge(at),
            (_, Some(Destination::Area(area))) if at.active == Force::Loyalists => self.nearest_privateer(at, area),
            (Action::Place { to }, _) => self.board[to].beaches.is_empty().into(),
            (Action::Sail { .. }, Some(Destination::Area(sea))) if at.score() >= WINNING_SCORE => routes.to_leave(sea),
            (_, Some(Destination::Area(area))) => {
                let prizes = self.board.areas.ids().filter(|&prize| has_loot_to_seize(at, prize));
                prizes.map(|prize| routes.between(area, prize)).min().unwrap_or(NO_WAY)
            }
            _ => 0,
        };
        rank.into()
    }
}

fn has_loot_to_seize(at: &Position, area: AreaId) -> bool {
    let here = at[area].all;
    here.privateers == 0 && at.unplundered(area) + here.civilians + here.markers > 0
}

/// Whether the squad is most of a group, and leaves one privateer for each loot that is still in their town.
fn leaves_plunderers(at: &Position, from: Place, squad: Squad) -> bool {
    let Place::Area(town) = from else { return false };
    let plunderers = at.unplundered(town);
    squad.count >= plunderers && at[town].ready().privateers.checked_sub(squad.count) == Some(plunderers)
}
