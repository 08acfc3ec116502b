//! What an order costs, brings and risks.

use super::groups::Group;
use super::threats::Threat;
use crate::game::Silent;
use crate::game::dice::Seeded;
use crate::games::privateers_war::action::{Action, Destination};
use crate::games::privateers_war::board::{AreaId, Force, NO_WAY, Party, Place, PrivateersWar, VesselId};
use crate::games::privateers_war::computer::Forecast;
use crate::games::privateers_war::position::{Phase, Position};

pub enum Fact {
    Odds(Forecast),
    /// The activations, where they are not the usual one.
    Costs(u8),
    EndsGame {
        score: i16,
    },
    RaisesScore {
        to: i16,
    },
    /// The loot that has been plundered must still be carried aboard.
    MustBeCarried,
    SpikesGun,
    StayAboard(u8),
    /// The figures who leave the board, with what they carry.
    Leave(Party),
    TakesPrisoners(u8),
    FindsLoot {
        loot: u8,
        is_guarded: bool,
    },
    /// A part of a group has as many as can fight, so the rest would add nothing.
    IsEnough,
    AbandonsLoot(u8),
    RecoversLoot(u8),
    GuardsTown(AreaId),
    ExposesTown(AreaId),
    UnmansBattery,
    Joins(Party),
    /// The beaches of the sea area that a vessel comes to.
    Beaches(AreaId),
    /// `None` is safety.
    Threat(Option<Threat>),
    NextAttack {
        target: Place,
        chance: f64,
    },
    MovesFromPrivateers(u8),
    Unspent(u8),
}

impl PrivateersWar {
    /// The facts of some actions of one kind, the weightiest first.
    pub(crate) fn facts(&self, at: &Position, actions: &[Action]) -> Vec<Fact> {
        let (action, cost) = (actions[0], actions.iter().map(|action| action.cost(at)).sum());
        let cost = (cost > 1).then_some(Fact::Costs(cost));
        if let Some(forecast) = self.forecast(at, action) {
            let facts = [Fact::Odds(forecast)].into_iter().chain(cost).chain(crew_left(at, action));
            return facts.chain(self.facts_of_melee(at, action)).collect();
        }
        let Some(after) = self.outcome(at, actions) else { return Vec::new() };
        if matches!(after.phase, Phase::Over(_)) {
            return vec![Fact::EndsGame { score: after.score() }];
        }
        let mut facts = Vec::from_iter((after.score() > at.score()).then(|| Fact::RaisesScore { to: after.score() }));
        facts.extend(cost.into_iter().chain(crew_left(at, action)));
        match action {
            Action::Place { .. } => facts.extend(actions.iter().filter_map(|action| match *action {
                Action::Place { to } => Some(Fact::Beaches(to)),
                _ => None,
            })),
            Action::Plunder { .. } => facts.push(Fact::MustBeCarried),
            Action::Spike => facts.push(Fact::SpikesGun),
            Action::End => facts.push(Fact::Unspent(at.activations)),
            _ => facts.extend(self.facts_of_move(at, action, &after)),
        }
        facts
    }

    fn facts_of_melee(&self, at: &Position, action: Action) -> Vec<Fact> {
        let Action::March { from, to: Destination::Area(field), squad, .. } = action else { return Vec::new() };
        let (defenders, loot) = (at[field].all.strength(at.active.enemy()), at.unplundered(field));
        let is_enough = squad.count / 2 >= defenders && squad.count < at[from].ready().strength(at.active);
        let prize = (at.active == Force::Privateers && loot > 0)
            .then(|| Fact::FindsLoot { loot, is_guarded: self.soldiers_next_to(at, field).is_some() });
        prize.into_iter().chain(is_enough.then_some(Fact::IsEnough)).collect()
    }

    /// The position after some legal actions, unless dice would decide it.
    pub(crate) fn outcome(&self, at: &Position, actions: &[Action]) -> Option<Position> {
        let mut after = at.clone();
        for &action in actions {
            if action == Action::Activate || self.forecast(&after, action).is_some() {
                return None;
            }
            self.carry_out(&mut after, action, &mut Seeded::new(0), &mut Silent);
        }
        Some(after)
    }

    /// Where the group of a legal action stands afterwards, if it is still on the board.
    fn place_after(&self, at: &Position, action: Action) -> Option<Place> {
        match (action, action.destination()) {
            (_, Some(Destination::Off)) => None,
            (Action::Reinforce { to, .. }, _) if self.board[to].is_sea() => Some(Place::Vessel(VesselId::BOAT)),
            (Action::Sail { .. } | Action::RetreatVessel { .. }, _) | (_, None) => self.group_of(at, action)?.place(),
            (_, Some(to)) => to.place(),
        }
    }

    /// The area that a move leads to, if the enemy could strike the group there on their next turn.
    pub fn exposed_area(&self, at: &Position, action: Action) -> Option<AreaId> {
        action.destination()?;
        let (after, place) = (self.outcome(at, &[action])?, self.place_after(at, action)?);
        self.threat_after(at, action, &after).and(after.area_of(place))
    }

    fn threat_after(&self, at: &Position, action: Action, after: &Position) -> Option<Threat> {
        match (action, self.place_after(at, action)?) {
            (Action::MoveCivilians { .. }, Place::Area(area)) => self.threat_to_civilians(after, area),
            (_, place) => self.threat_to(after, at.decider(), place),
        }
    }

    fn facts_of_move(&self, at: &Position, action: Action, after: &Position) -> Vec<Fact> {
        let (force, group) = (at.decider(), self.group_of(at, action));
        let mut facts = self.facts_left_behind(at, group, after);
        let Some(place) = self.place_after(at, action) else {
            let party = match group {
                Some(Group::Fighters(vessel @ Place::Vessel(_)) | Group::Retreating(vessel @ Place::Vessel(_))) => {
                    at[vessel].all
                }
                _ => after.gone - at.gone,
            };
            facts.insert(0, Fact::Leave(party));
            return facts;
        };
        let threat = Fact::Threat(self.threat_after(at, action, after));
        match (place, action.destination()) {
            (Place::Vessel(_), Some(Destination::Area(sea))) => facts.extend([Fact::Beaches(sea), threat]),
            (Place::Vessel(_), _) => facts.push(threat),
            (Place::Area(area), _) if matches!(action, Action::MoveCivilians { .. }) => {
                let moves = self.nearest_privateer(after, area);
                facts.push(if (2..NO_WAY).contains(&moves) { Fact::MovesFromPrivateers(moves) } else { threat });
            }
            (Place::Area(area), _) => {
                facts.extend(self.gains(at, area, after));
                facts.push(threat);
                let next_attack = self.best_attack_from(after, force, place);
                facts.extend(next_attack.map(|(target, chance)| Fact::NextAttack { target, chance }));
                let friends = at[area].all.fighters(force);
                facts.extend((!friends.is_empty()).then_some(Fact::Joins(friends)));
            }
        }
        facts
    }

    /// What a group gives up by going.
    fn facts_left_behind(&self, at: &Position, group: Option<Group>, after: &Position) -> Vec<Fact> {
        let Some(Group::Fighters(Place::Area(from))) = group else { return Vec::new() };
        let (before, left) = (at[from].all, after[from].all);
        let abandoned = (left.loot() + left.civilians).saturating_sub(before.civilians);
        let mut facts = Vec::new();
        facts.extend((left.privateers == 0 && abandoned > 0).then_some(Fact::AbandonsLoot(abandoned)));
        facts.extend((self.battery_is_live(at) && !self.battery_is_live(after)).then_some(Fact::UnmansBattery));
        facts.extend(self.town_opened(at, after).map(Fact::ExposesTown));
        facts
    }

    /// What fighters gain by coming to an area.
    fn gains(&self, at: &Position, area: AreaId, after: &Position) -> Vec<Fact> {
        let (found, loot) = (at[area].all, at.unplundered(area));
        let facts = match at.decider() {
            Force::Privateers => [
                (found.civilians > 0 && found.privateers == 0).then_some(Fact::TakesPrisoners(found.civilians)),
                (loot > 0).then(|| Fact::FindsLoot { loot, is_guarded: !self.is_open_to_plunder(after, area) }),
            ],
            Force::Loyalists => [
                (found.markers > 0).then_some(Fact::RecoversLoot(found.markers)),
                self.town_opened(after, at).map(Fact::GuardsTown),
            ],
        };
        facts.into_iter().flatten().collect()
    }

    /// A town that is open to plunder in `later` and not in `earlier`, the nearest to a privateer if there are several.
    fn town_opened(&self, earlier: &Position, later: &Position) -> Option<AreaId> {
        let is_opened =
            |&town: &AreaId| self.is_open_to_plunder(later, town) && !self.is_open_to_plunder(earlier, town);
        self.board.areas.ids().filter(is_opened).min_by_key(|&town| self.nearest_privateer(later, town))
    }
}

/// The crew that a sloop keeps when she lands the rest.
fn crew_left(at: &Position, action: Action) -> Option<Fact> {
    let (_, left) = action.sloop_landing(at)?;
    Some(Fact::StayAboard(left))
}
