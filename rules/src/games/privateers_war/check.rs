//! Judging one action, and saying which rule forbids it.

use super::describe::fighters_noun;
use super::{
    Action, AreaId, Edge, Force, Goal, Party, Phase, Place, Position, PrivateersWar, Reinforcement, Retreat, Squad,
    VesselId,
};
use crate::errors::Illegal;
use crate::game::Seat;
use crate::kit::text::{count, either};

type Verdict = Result<(), Illegal>;

/// Refuses by a numbered rule unless the condition holds. The reason is only written when it is needed.
macro_rules! require {
    ($holds:expr, $rule:expr, $($reason:tt)+) => {
        if !$holds {
            return Err(Illegal::by_rule($rule, format!($($reason)+)));
        }
    };
}

/// The part of a turn that an order belongs to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Moment {
    Placing,
    Activating,
    Ordering,
    Retreating,
}

pub(super) fn check_moment(at: &Position, moment: Moment) -> Verdict {
    match at.phase {
        Phase::Over(_) => return Err(Illegal::by_rule(26, "The game is over.")),
        Phase::Placing => require!(moment == Moment::Placing, 1, "The sloops must be placed first, with /place."),
        Phase::Retreating(_) => {
            require!(moment == Moment::Retreating, 20, "The retreat must be finished first, with /retreat.");
        }
        Phase::Activating => require!(moment == Moment::Activating, 2, "A turn starts with /activate."),
        Phase::Ordering => {
            require!(moment != Moment::Placing, 1, "The sloops are already placed.");
            require!(moment != Moment::Activating, 2, "The activation die is rolled once a turn.");
            require!(moment != Moment::Retreating, 19, "Nobody has to retreat now.");
        }
    }
    Ok(())
}

impl PrivateersWar {
    pub(super) fn check(&self, at: &Position, seat: Seat, action: Action) -> Verdict {
        let moment = match action {
            Action::Place { .. } => Moment::Placing,
            Action::Activate => Moment::Activating,
            Action::Retreat { .. } | Action::RetreatVessel { .. } => Moment::Retreating,
            _ => Moment::Ordering,
        };
        check_moment(at, moment)?;
        require!(seat == at.decider().seat(), 4, "It is for the {} to act.", at.decider().name());
        match action {
            Action::Activate | Action::End => Ok(()),
            Action::Place { to } => self.check_placing(at, to),
            Action::Sail { vessel, to } => self.check_sailing(at, vessel, to),
            Action::March { from, to, squad, loot } => self.check_march(at, from, to, squad, loot),
            Action::MoveCivilians { from, to, count } => self.check_civilians(at, from, to, count),
            Action::Shoot { from, target, squad } => self.check_shot(at, from, target, squad),
            Action::Plunder { from } => self.check_plunder(at, from),
            Action::Spike => self.check_spiking(at),
            Action::Reinforce { unit, to } => self.check_entry(at, unit, to),
            Action::Retreat { to, squad } => self.check_retreat(at, to, Some(squad)),
            Action::RetreatVessel { to } => self.check_retreat(at, to, None),
        }
    }

    /// "A, B or C", or "nowhere".
    fn choices(&self, goals: impl IntoIterator<Item = Goal>) -> String {
        let names: Vec<_> = goals.into_iter().map(|goal| self.goal_name(goal)).collect();
        if names.is_empty() { "nowhere".to_owned() } else { either(&names) }
    }

    fn area_choices(&self, areas: &[AreaId]) -> String {
        self.choices(areas.iter().copied().map(Goal::Area))
    }

    fn check_placing(&self, at: &Position, to: AreaId) -> Verdict {
        let (area, open) = (&self.board[to], || self.choices(self.anchorages(at).map(Goal::Area)));
        let east = area.is_sea() && area.edges.contains(&Edge::East);
        let empty = at.afloat().all(|(_, sea)| sea != to);
        require!(east && empty, 1, "A sloop starts in an empty sea area on the east edge: {}.", open());
        require!(!self.battery_bars(at, VesselId(0), to), 7, "The battery covers {}. Choose {}.", area.name, open());
        Ok(())
    }

    /// The area of a place that the side to act gives orders to.
    fn check_source(&self, at: &Position, from: Place) -> Result<AreaId, Illegal> {
        let name = self.place_name(from);
        match from {
            Place::Area(area) => {
                require!(!self.board[area].is_sea(), 5, "{name} is sea. Name the vessel itself, or a land area.");
            }
            Place::Vessel(vessel) => {
                require!(vessel.owner() == at.active, 5, "{name} belongs to the {}.", vessel.owner().name());
            }
        }
        self.check_on_board(at, from)
    }

    fn check_on_board(&self, at: &Position, place: Place) -> Result<AreaId, Illegal> {
        at.area_of(place).ok_or_else(|| Illegal::by_rule(8, format!("{} is not on the board.", self.place_name(place))))
    }

    fn check_exit(&self, from: AreaId) -> Verdict {
        let area = &self.board[from];
        require!(area.is_on_edge(), 8, "{} is not on an edge, so nobody can leave the board from it.", area.name);
        Ok(())
    }

    fn check_sailing(&self, at: &Position, vessel: VesselId, to: Goal) -> Verdict {
        let from = self.check_source(at, Place::Vessel(vessel))?;
        let (name, state) = (self.vessel_name(vessel), &at[vessel]);
        require!(!state.sailed, 3, "{name} has already sailed this turn.");
        require!(!state.beached, 6, "{name} has landed or embarked figures this turn, so she cannot sail.");
        require!(state.hold.all.strength(at.active) >= 2, 5, "{name} needs 2 or more aboard to sail.");
        require!(state.hold.spent.strength(at.active) == 0, 5, "{name} cannot sail: some aboard have already acted.");
        let Some(place) = to.place() else { return self.check_exit(from) };
        let (sea, goal) = (self.check_on_board(at, place)?, self.place_name(place));
        if let Place::Vessel(other) = place {
            require!(
                other.owner() != at.active,
                5,
                "{goal} is your own. To join her, sail to {}.",
                self.board[sea].name
            );
        }
        let next = &self.board[from].sea;
        require!(next.contains(&sea), 5, "{name} sails one sea area, to {}.", self.area_choices(next));
        require!(
            !self.battery_bars(at, vessel, sea),
            7,
            "The battery covers {}. Clear the blockhouse of soldiers, or spike its gun.",
            self.board[sea].name
        );
        let enemies = || at.vessels_in(sea, at.active.enemy()).map(Goal::Vessel);
        let named = matches!(place, Place::Vessel(_));
        require!(named || enemies().next().is_none(), 18, "Name the vessel to board: {}.", self.choices(enemies()));
        Ok(())
    }

    /// That `squad` can be made from the fighters in `from` who have not acted.
    fn check_ready(&self, at: &Position, from: Place, squad: Squad) -> Verdict {
        let (name, noun) = (self.place_name(from), fighters_noun(at.active));
        require!(at[from].all.strength(at.active) > 0, 3, "You have no {noun}s at {name}.");
        require!(at[from].ready().strength(at.active) > 0, 3, "Your {noun}s at {name} have already acted this turn.");
        check_squad(at[from].ready(), at.active, squad, 3, || format!("ready at {name}"))
    }

    fn check_march(&self, at: &Position, from: Place, to: Goal, squad: Squad, loot: u8) -> Verdict {
        let start = self.check_source(at, from)?;
        let (area, name) = (&self.board[start], self.place_name(from));
        match (from, to) {
            (Place::Vessel(vessel), Goal::Area(shore)) => self.check_beach(at, vessel, shore)?,
            (Place::Vessel(_), _) => return Err(Illegal::by_rule(6, "Figures leave a vessel only across a beach.")),
            (Place::Area(_), Goal::Vessel(vessel)) => {
                require!(vessel.owner() == at.active, 18, "Figures on land cannot board an enemy vessel.");
                self.check_beach(at, vessel, start)?;
            }
            (Place::Area(_), Goal::Area(next)) => {
                let goal = &self.board[next];
                require!(!goal.is_sea(), 6, "{} is sea. To embark across a beach, name the vessel.", goal.name);
                require!(
                    area.land.contains(&next),
                    2,
                    "From {name} a group moves to {}.",
                    self.area_choices(&area.land)
                );
            }
            (Place::Area(_), Goal::Off) => self.check_exit(start)?,
        }
        self.check_ready(at, from, squad)?;
        if loot > 0 {
            require!(at.active == Force::Privateers, 22, "Only privateers carry loot.");
            require!(matches!(from, Place::Area(_)), 22, "Loot aboard stays aboard.");
            require!(loot <= squad.count, 22, "A privateer carries one loot, so loot: is {} at most.", squad.count);
            let portable = at[from].ready().loot();
            require!(loot <= portable, 22, "{name} has {portable} loot that has not been moved this turn.");
        }
        Ok(())
    }

    fn check_beach(&self, at: &Position, vessel: VesselId, shore: AreaId) -> Verdict {
        let sea = &self.board[self.check_on_board(at, Place::Vessel(vessel))?];
        let name = self.vessel_name(vessel);
        require!(
            sea.beaches.contains(&shore),
            6,
            "No beach joins {} to {}, where {name} lies. Its beaches lead to {}.",
            self.board[shore].name,
            sea.name,
            self.area_choices(&sea.beaches)
        );
        require!(!at[vessel].sailed, 6, "{name} has sailed this turn. She can land or embark figures next turn.");
        require!(
            at.activations >= at[vessel].beach_cost(),
            6,
            "A vessel's first landing or embarking in a turn costs 2 activations, and you have 1."
        );
        Ok(())
    }

    fn check_civilians(&self, at: &Position, from: AreaId, to: Goal, count: u8) -> Verdict {
        let (area, ready) = (&self.board[from], at[from].ready().civilians);
        require!(at.active == Force::Loyalists, 23, "Only the Loyalists move civilians.");
        require!(at[from].all.civilians > 0, 23, "There are no civilians at {}.", area.name);
        require!(ready > 0, 3, "The civilians at {} have already moved this turn.", area.name);
        require!((1..=ready).contains(&count), 23, "civilians: must be from 1 to {ready} at {}.", area.name);
        match to {
            Goal::Off => self.check_exit(from),
            Goal::Vessel(_) => Err(Illegal::by_rule(23, "Civilians move on land only.")),
            Goal::Area(next) => {
                let (name, land) = (&area.name, &area.land);
                require!(
                    land.contains(&next),
                    23,
                    "From {name} civilians move by land to {}.",
                    self.area_choices(land)
                );
                require!(at[next].all.privateers == 0, 23, "Civilians never move into an area with privateers.");
                Ok(())
            }
        }
    }

    fn check_shot(&self, at: &Position, from: Place, target: Place, squad: Squad) -> Verdict {
        let start = self.check_source(at, from)?;
        self.check_ready(at, from, squad)?;
        let (aim, name, enemy) = (self.check_on_board(at, target)?, self.place_name(target), at.active.enemy());
        match target {
            Place::Vessel(vessel) => require!(vessel.owner() == enemy, 9, "{name} is your own."),
            Place::Area(area) => {
                require!(!self.board[area].is_sea(), 9, "{name} is sea. To shoot at a vessel, name the vessel.");
                require!(self.board.blockhouse() != Some(area), 9, "The blockhouse cannot be shot at, only stormed.");
                require!(at[area].all.strength(enemy) > 0, 9, "There are no enemy fighters at {name}.");
            }
        }
        let (near, far) = (&self.board[start], &self.board[aim].name);
        require!(near.touches(aim), 9, "A shot crosses one border, and {} does not border {far}.", near.name);
        Ok(())
    }

    fn check_plunder(&self, at: &Position, from: AreaId) -> Verdict {
        require!(at.active == Force::Privateers, 21, "Only privateers plunder.");
        require!(at.unplundered(from) > 0, 21, "{} has no loot left to take.", self.board[from].name);
        self.check_unwatched(at, from)
    }

    fn check_spiking(&self, at: &Position) -> Verdict {
        require!(at.active == Force::Privateers, 21, "Only privateers spike the gun.");
        require!(!at.spiked, 21, "The gun is already spiked.");
        let blockhouse =
            self.board.blockhouse().ok_or_else(|| Illegal::by_rule(21, "This board has no blockhouse."))?;
        self.check_unwatched(at, blockhouse)
    }

    /// That a privateer in `area` is free to plunder or spike.
    fn check_unwatched(&self, at: &Position, area: AreaId) -> Verdict {
        self.check_ready(at, Place::Area(area), Squad { count: 1, highlanders: 0 })?;
        self.watched_from(at, area).map_or(Ok(()), |next| {
            let (next, area) = (&self.board[next].name, &self.board[area].name);
            Err(Illegal::by_rule(21, format!("The soldiers at {next} are next to {area}. Drive them off first.")))
        })
    }

    fn check_entry(&self, at: &Position, unit: Reinforcement, to: AreaId) -> Verdict {
        require!(at.active == Force::Loyalists, 25, "Only the Loyalists have reinforcements.");
        require!(!unit.has_entered(at), 25, "That group has already entered.");
        require!(at.may_reinforce, 25, "One group may enter in a turn, and only when the activation die is 6.");
        let area = &self.board[to];
        let entrance = match unit {
            Reinforcement::Militia => "Militia enter a land area on the south edge",
            Reinforcement::Highlanders => "Highlanders enter by land on the north edge, or by sea on the east edge",
        };
        let on_its_edge = unit.edge(area.is_sea()).is_some_and(|edge| area.edges.contains(&edge));
        require!(on_its_edge, 25, "{entrance}, which {} is not.", area.name);
        let clear = at[to].all.privateers == 0 && at.vessels_in(to, Force::Privateers).next().is_none();
        require!(clear, 25, "The Privateers hold {}. Choose an area with no privateer or sloop.", area.name);
        Ok(())
    }

    fn check_retreat(&self, at: &Position, to: Goal, squad: Option<Squad>) -> Verdict {
        let Phase::Retreating(retreat) = at.phase else { return check_moment(at, Moment::Retreating) };
        let rule = match retreat {
            Retreat::Vessel(_) => 11,
            Retreat::Figures { from: Place::Vessel(_), .. } => 18,
            Retreat::Figures { .. } => 19,
        };
        let refuges = || self.refuges(at, retreat);
        require!(refuges().any(|refuge| refuge == to), rule, "This retreat can go to {}.", self.choices(refuges()));
        match (retreat, squad) {
            (Retreat::Vessel(_), None) => Ok(()),
            (Retreat::Vessel(_), Some(_)) => Err(Illegal::by_rule(11, "A vessel retreats whole. Give only to:.")),
            (Retreat::Figures { .. }, None) => Err(Illegal::by_rule(19, "It is figures that must retreat.")),
            (Retreat::Figures { party, .. }, Some(squad)) => {
                check_squad(party, at.decider(), squad, 19, || "still to retreat".to_owned())
            }
        }
    }
}

/// That `squad` can be made from `pool`, whose fighters are `which`.
fn check_squad(pool: Party, force: Force, squad: Squad, rule: u8, which: impl Fn() -> String) -> Verdict {
    let (pool, most) = (pool.fighters(force), pool.strength(force));
    require!(
        squad.highlanders <= pool.highlanders,
        rule,
        "highlanders: is too many. You have {} {}.",
        count(pool.highlanders, "Highlander"),
        which()
    );
    require!(
        (1..=most).contains(&squad.count),
        rule,
        "You have {} {}, so count: must be from 1 to {most}.",
        count(most, fighters_noun(force)),
        which()
    );
    let (fewest, at_most) = (Squad::first_of(pool, force, squad.count).highlanders, squad.count.min(pool.highlanders));
    require!(
        (fewest..=at_most).contains(&squad.highlanders),
        rule,
        "With count:{}, highlanders: must be from {fewest} to {at_most}.",
        squad.count
    );
    Ok(())
}
