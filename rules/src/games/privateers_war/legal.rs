//! Listing the legal actions. `check` judges one action by the same rules; the contract test holds the two together.

use std::ops::ControlFlow;

use super::{
    Action, AreaId, Edge, Force, Goal, Party, Phase, Place, Position, PrivateersWar, Reinforcement, Retreat, Squad,
    Vessel, VesselId,
};

type Flow = ControlFlow<()>;
const GO_ON: Flow = ControlFlow::Continue(());

/// Each way to choose fighters from `pool`, the largest first.
fn each_squad(pool: Party, force: Force, mut visit: impl FnMut(Squad) -> Flow) -> Flow {
    let most_highlanders = pool.fighters(force).highlanders;
    for count in (1..pool.strength(force) + 1).rev() {
        for highlanders in Squad::first_of(pool, force, count).highlanders..most_highlanders.min(count) + 1 {
            visit(Squad { count, highlanders })?;
        }
    }
    GO_ON
}

fn can_cross_beach(at: &Position, vessel: &Vessel) -> bool {
    !vessel.sailed && at.activations >= vessel.beach_cost()
}

impl PrivateersWar {
    pub(super) fn list_actions(&self, at: &Position, into: &mut Vec<Action>) {
        let mut push = |action| {
            into.push(action);
            GO_ON
        };
        let _ = match at.phase {
            Phase::Placing => self.anchorages(at).try_for_each(|to| push(Action::Place { to })),
            Phase::Activating => push(Action::Activate),
            Phase::Ordering => {
                let _ = self.each_order(at, &mut push);
                push(Action::End)
            }
            Phase::Retreating(retreat) => self.refuges(at, retreat).try_for_each(|to| match retreat {
                Retreat::Vessel(_) => push(Action::RetreatVessel { to }),
                Retreat::Figures { party, .. } => {
                    each_squad(party, at.decider(), |squad| push(Action::Retreat { to, squad }))
                }
            }),
            Phase::Over(_) => GO_ON,
        };
    }

    /// Whether anything but ending the turn is legal (rule 4).
    pub(super) fn has_order(&self, at: &Position) -> bool {
        self.each_order(at, &mut |_| ControlFlow::Break(())).is_break()
    }

    /// Where a sloop may be placed (rules 1 and 7).
    pub(super) fn anchorages<'a>(&'a self, at: &'a Position) -> impl Iterator<Item = AreaId> + 'a {
        let east = self.board.areas().filter(|(_, area)| area.is_sea() && area.edges.contains(&Edge::East));
        east.map(|(sea, _)| sea)
            .filter(|&sea| at.afloat().all(|(_, taken)| taken != sea) && !self.battery_bars(at, VesselId(0), sea))
    }

    fn each_order(&self, at: &Position, visit: &mut impl FnMut(Action) -> Flow) -> Flow {
        if at.activations == 0 {
            return GO_ON;
        }
        for (index, site) in at.sites.iter().enumerate() {
            if site.stack.all == site.stack.spent {
                continue;
            }
            let (area, ready) = (AreaId(index as u8), site.stack.ready());
            if ready.strength(at.active) > 0 {
                self.each_march(at, area, ready, visit)?;
                self.each_shot(at, Place::Area(area), area, visit)?;
                self.each_deed(at, area, visit)?;
            }
            if at.active == Force::Loyalists && ready.civilians > 0 {
                self.each_flight(at, area, ready.civilians, visit)?;
            }
        }
        for (vessel, sea) in at.afloat().filter(|(vessel, _)| vessel.owner() == at.active) {
            self.each_landing(at, vessel, sea, visit)?;
            self.each_sail(at, vessel, sea, visit)?;
            self.each_shot(at, Place::Vessel(vessel), sea, visit)?;
        }
        self.each_entry(at, visit)
    }

    fn each_march(&self, at: &Position, from: AreaId, ready: Party, visit: &mut impl FnMut(Action) -> Flow) -> Flow {
        let area = &self.board[from];
        let portable = if at.active == Force::Privateers { ready.loot() } else { 0 };
        let mut march_to = |to| {
            each_squad(ready, at.active, |squad| {
                let mut loads = (0..portable.min(squad.count) + 1).rev();
                loads.try_for_each(|loot| visit(Action::March { from: Place::Area(from), to, squad, loot }))
            })
        };
        for &sea in &area.beaches {
            for vessel in at.vessels_in(sea, at.active).filter(|&vessel| can_cross_beach(at, &at[vessel])) {
                march_to(Goal::Vessel(vessel))?;
            }
        }
        area.land.iter().try_for_each(|&next| march_to(Goal::Area(next)))?;
        if area.is_on_edge() { march_to(Goal::Off) } else { GO_ON }
    }

    fn each_flight(&self, at: &Position, from: AreaId, ready: u8, visit: &mut impl FnMut(Action) -> Flow) -> Flow {
        let area = &self.board[from];
        let clear = area.land.iter().filter(|&&next| at[next].all.privateers == 0).map(|&next| Goal::Area(next));
        clear
            .chain(area.is_on_edge().then_some(Goal::Off))
            .try_for_each(|to| (1..=ready).rev().try_for_each(|count| visit(Action::MoveCivilians { from, to, count })))
    }

    fn each_shot(&self, at: &Position, from: Place, area: AreaId, visit: &mut impl FnMut(Action) -> Flow) -> Flow {
        let (area, enemy) = (&self.board[area], at.active.enemy());
        let mut shoot =
            |target| each_squad(at[from].ready(), at.active, |squad| visit(Action::Shoot { from, target, squad }));
        for &next in &area.land {
            if at[next].all.strength(enemy) > 0 && self.board.blockhouse() != Some(next) {
                shoot(Place::Area(next))?;
            }
        }
        for &sea in &area.sea {
            at.vessels_in(sea, enemy).try_for_each(|vessel| shoot(Place::Vessel(vessel)))?;
        }
        GO_ON
    }

    /// Plundering and spiking.
    fn each_deed(&self, at: &Position, area: AreaId, visit: &mut impl FnMut(Action) -> Flow) -> Flow {
        let plunder = at.unplundered(area) > 0;
        let spike = !at.spiked && self.board.blockhouse() == Some(area);
        if at.active == Force::Privateers && (plunder || spike) && self.watched_from(at, area).is_none() {
            if plunder {
                visit(Action::Plunder { from: area })?;
            }
            if spike {
                visit(Action::Spike)?;
            }
        }
        GO_ON
    }

    fn each_landing(
        &self,
        at: &Position,
        vessel: VesselId,
        sea: AreaId,
        visit: &mut impl FnMut(Action) -> Flow,
    ) -> Flow {
        if !can_cross_beach(at, &at[vessel]) {
            return GO_ON;
        }
        self.board[sea].beaches.iter().try_for_each(|&shore| {
            each_squad(at[vessel].hold.ready(), at.active, |squad| {
                visit(Action::March { from: Place::Vessel(vessel), to: Goal::Area(shore), squad, loot: 0 })
            })
        })
    }

    fn each_sail(&self, at: &Position, vessel: VesselId, sea: AreaId, visit: &mut impl FnMut(Action) -> Flow) -> Flow {
        let Vessel { hold, sailed, beached, .. } = at[vessel];
        if sailed || beached || hold.all.strength(at.active) < 2 || hold.spent.strength(at.active) > 0 {
            return GO_ON;
        }
        let mut sail = |to| visit(Action::Sail { vessel, to });
        for &next in self.board[sea].sea.iter().filter(|&&next| !self.battery_bars(at, vessel, next)) {
            let mut enemies = at.vessels_in(next, at.active.enemy()).peekable();
            if enemies.peek().is_none() {
                sail(Goal::Area(next))?;
            }
            enemies.try_for_each(|enemy| sail(Goal::Vessel(enemy)))?;
        }
        if self.board[sea].is_on_edge() { sail(Goal::Off) } else { GO_ON }
    }

    fn each_entry(&self, at: &Position, visit: &mut impl FnMut(Action) -> Flow) -> Flow {
        for unit in Reinforcement::ALL.into_iter().filter(|unit| at.may_reinforce && !unit.has_entered(at)) {
            for (to, area) in self.board.areas() {
                let on_its_edge = unit.edge(area.is_sea()).is_some_and(|edge| area.edges.contains(&edge));
                if on_its_edge && at[to].all.privateers == 0 && at.vessels_in(to, Force::Privateers).next().is_none() {
                    visit(Action::Reinforce { unit, to })?;
                }
            }
        }
        GO_ON
    }
}
