//! Carrying out a checked action, and all that follows an order or a turn.

use super::{
    Action, AreaId, Berth, Ending, Event, Force, Goal, Party, Phase, Place, Position, PrivateersWar, Reinforcement,
    Retreat, Spot, VesselId,
};
use crate::game::Log;
use crate::game::dice::Dice;

const ONE_PRIVATEER: Party = Party { privateers: 1, ..Party::NONE };

impl PrivateersWar {
    pub(super) fn carry_out(&self, at: &mut Position, action: Action, dice: &mut impl Dice, log: &mut impl Log<Event>) {
        at.activations -= cost(at, action);
        let force = at.active;
        match action {
            Action::Place { to } => return place(at, to, log),
            Action::End => return self.end_turn(at, log),
            Action::Activate => activate(at, dice, log),
            Action::Sail { vessel, to } => self.sail(at, vessel, to, dice, log),
            Action::March { from, to, squad, loot } => {
                let party = squad.party(force) + at[from].ready().pick_loot(loot);
                self.march(at, from, to, party, dice, log);
            }
            Action::MoveCivilians { from, to, count } => {
                self.march(at, Place::Area(from), to, Party { civilians: count, ..Party::NONE }, dice, log);
            }
            Action::Shoot { from, target, squad } => self.shoot(at, from, target, squad.party(force), dice, log),
            Action::Plunder { from } => plunder(at, from, log),
            Action::Spike => self.spike(at, log),
            Action::Reinforce { unit, to } => self.reinforce(at, unit, to, log),
            Action::Retreat { to, squad } => self.answer_retreat(at, to, squad.party(force.enemy()), log),
            Action::RetreatVessel { to } => self.answer_retreat(at, to, Party::NONE, log),
        }
        // Rule 20: all else waits for the retreats.
        if at.phase == Phase::Ordering {
            self.after_order(at, log);
        }
    }

    fn sail(&self, at: &mut Position, vessel: VesselId, to: Goal, dice: &mut impl Dice, log: &mut impl Log<Event>) {
        let from = Spot::of(at, Place::Vessel(vessel)).area;
        at[vessel].sailed = true;
        at[vessel].hold.spent = at[vessel].hold.all.fighters(at.active);
        let to = match to {
            Goal::Vessel(enemy) => return self.board_vessel(at, vessel, enemy, dice, log),
            Goal::Area(sea) => Some(sea),
            Goal::Off => None,
        };
        at[vessel].berth = to.map_or(Berth::Safe, Berth::At);
        log.record(|| Event::Sailed { vessel, from, to });
    }

    fn march(
        &self,
        at: &mut Position,
        from: Place,
        to: Goal,
        party: Party,
        dice: &mut impl Dice,
        log: &mut impl Log<Event>,
    ) {
        let (force, to) = (at.active, to.place());
        if let Some(vessel) = vessel_at_beach(from, to) {
            at[vessel].beached = true;
        }
        let defended = to.filter(|&place| at[place].all.strength(force.enemy()) > 0);
        let spot = |place| Spot::of(at, place);
        log.record(|| Event::Moved { force, from: spot(from), to: to.map(spot), party, attack: defended.is_some() });
        transfer(at, from, to, party);
        if let Some(Place::Area(field)) = defended {
            self.assault(at, from, field, dice, log);
        }
    }

    fn spike(&self, at: &mut Position, log: &mut impl Log<Event>) {
        let Some(blockhouse) = self.board.blockhouse() else { return };
        at[blockhouse].spent += ONE_PRIVATEER;
        at.spiked = true;
        log.record(|| Event::Spiked { at: blockhouse });
    }

    fn reinforce(&self, at: &mut Position, unit: Reinforcement, to: AreaId, log: &mut impl Log<Event>) {
        at.may_reinforce = false;
        match unit {
            Reinforcement::Militia => at.militia_entered = true,
            Reinforcement::Highlanders => at.highlanders_entered = true,
        }
        let place = if self.board[to].is_sea() {
            at[VesselId::BOAT].berth = Berth::At(to);
            at[VesselId::BOAT].sailed = true;
            Place::Vessel(VesselId::BOAT)
        } else {
            Place::Area(to)
        };
        at[place].add_spent(unit.party());
        log.record(|| Event::Reinforced { unit, to: Spot::of(at, place) });
    }

    /// Rules 24, 26 and 4, in that order.
    fn after_order(&self, at: &mut Position, log: &mut impl Log<Event>) {
        release_unguarded_loot(at, log);
        if VesselId::SLOOPS.iter().all(|&sloop| at[sloop].area().is_none()) {
            end_game(at, Ending::SloopsGone, log);
        } else if at.privateers_lost() >= self.breaking_losses() {
            end_game(at, Ending::CrewsBroken, log);
        } else if !self.has_order(at) {
            self.end_turn(at, log);
        }
    }

    fn end_turn(&self, at: &mut Position, log: &mut impl Log<Event>) {
        for (index, site) in at.sites.iter_mut().enumerate() {
            let stack = &mut site.stack;
            stack.spent = Party::NONE;
            if stack.all.privateers > 0 && stack.all.civilians > 0 {
                let count = std::mem::take(&mut stack.all.civilians);
                stack.all.prisoners += count;
                log.record(|| Event::Captured { at: AreaId(index as u8), count });
            }
        }
        for vessel in &mut at.vessels {
            (vessel.hold.spent, vessel.sailed, vessel.beached) = (Party::NONE, false, false);
        }
        log.record(|| Event::TurnEnded { force: at.active, unused: at.activations });
        (at.activations, at.may_reinforce) = (0, false);
        if at.active == Force::Loyalists {
            if at.round == self.rounds {
                return end_game(at, Ending::LastRound, log);
            }
            at.round += 1;
        }
        (at.active, at.phase) = (at.active.enemy(), Phase::Activating);
    }

    fn answer_retreat(&self, at: &mut Position, to: Goal, going: Party, log: &mut impl Log<Event>) {
        let Phase::Retreating(retreat) = std::mem::replace(&mut at.phase, Phase::Ordering) else { return };
        match retreat {
            Retreat::Figures { from, party, barred } if party != going => {
                super::retreat::withdraw(at, from, to.place(), going, party - going, log);
                at.phase = Phase::Retreating(Retreat::Figures { from, party: party - going, barred });
            }
            _ => super::retreat::complete(at, retreat, to, log),
        }
    }
}

/// The activations that an action takes (rules 2, 6 and 25).
pub(super) fn cost(at: &Position, action: Action) -> u8 {
    match action {
        Action::March { from, to, .. } => vessel_at_beach(from, to.place()).map_or(1, |vessel| at[vessel].beach_cost()),
        Action::Sail { .. }
        | Action::MoveCivilians { .. }
        | Action::Shoot { .. }
        | Action::Plunder { .. }
        | Action::Spike
        | Action::Reinforce { .. } => 1,
        Action::Place { .. }
        | Action::Activate
        | Action::Retreat { .. }
        | Action::RetreatVessel { .. }
        | Action::End => 0,
    }
}

/// The vessel of a landing or an embarking.
fn vessel_at_beach(from: Place, to: Option<Place>) -> Option<VesselId> {
    match (from, to) {
        (Place::Vessel(vessel), _) | (_, Some(Place::Vessel(vessel))) => Some(vessel),
        _ => None,
    }
}

/// Moves a party, which has then acted, to a place or out of play.
pub(super) fn transfer(at: &mut Position, from: Place, to: Option<Place>, party: Party) {
    at[from].remove(party);
    match to {
        Some(place) => at[place].add_spent(party),
        None => at.gone += party,
    }
}

fn place(at: &mut Position, to: AreaId, log: &mut impl Log<Event>) {
    let Some(vessel) = at.next_to_place() else { return };
    at[vessel].berth = Berth::At(to);
    log.record(|| Event::Placed { vessel, to });
    if at.next_to_place().is_none() {
        at.phase = Phase::Activating;
    }
}

fn activate(at: &mut Position, dice: &mut impl Dice, log: &mut impl Log<Event>) {
    let roll = dice.roll(6);
    (at.activations, at.phase) = (roll, Phase::Ordering);
    at.may_reinforce = roll == 6 && at.active == Force::Loyalists;
    log.record(|| Event::Activated { force: at.active, roll });
}

fn plunder(at: &mut Position, town: AreaId, log: &mut impl Log<Event>) {
    let site = &mut at.sites[usize::from(town.0)];
    site.unplundered -= 1;
    site.stack.all.markers += 1;
    site.stack.spent += ONE_PRIVATEER;
    log.record(|| Event::Plundered { at: town });
}

/// Rule 24.
fn release_unguarded_loot(at: &mut Position, log: &mut impl Log<Event>) {
    for (index, site) in at.sites.iter_mut().enumerate() {
        let (area, stack) = (AreaId(index as u8), &mut site.stack);
        let Party { privateers, prisoners, markers, .. } = stack.all;
        if prisoners > 0 && privateers == 0 {
            stack.remove(Party { prisoners, ..Party::NONE });
            stack.all.civilians += prisoners;
            log.record(|| Event::Freed { at: area, count: prisoners });
        }
        if markers > 0 && stack.all.soldiers() > 0 {
            stack.remove(Party { markers, ..Party::NONE });
            at.gone.markers += markers;
            log.record(|| Event::Recovered { at: area, count: markers });
        }
    }
}

fn end_game(at: &mut Position, ending: Ending, log: &mut impl Log<Event>) {
    at.phase = Phase::Over(ending);
    log.record(|| Event::Ended { ending, score: at.score() });
}
