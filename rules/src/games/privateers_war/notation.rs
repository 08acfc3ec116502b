//! The game's orders, read and written.

use super::check::{Moment, check_moment};
use super::scenario::OFF;
use super::{
    Action, AreaId, Berth, Force, Goal, Party, Phase, Place, Position, PrivateersWar, Reinforcement, Retreat, Squad,
    VesselId,
};
use crate::errors::{Illegal, Misread};
use crate::game::{Notation, Order, Param, Seat, Verb};
use crate::kit::names;

const HIGHLANDERS: Param = Param::number("highlanders", "How many of them are Highlanders?");

pub(super) const VERBS: &[Verb] = &[
    Verb {
        name: "place",
        label: "Place a sloop",
        about: "Place the next sloop in a sea area on the east edge",
        params: &[Param::name("to", "Where does she start?")],
    },
    Verb { name: "activate", label: "Roll to activate", about: "Start your turn by rolling the die", params: &[] },
    Verb {
        name: "plunder",
        label: "Plunder",
        about: "Take one loot from a town with no soldiers next to it",
        params: &[Param::name("from", "Which town?")],
    },
    Verb {
        name: "reinforce",
        label: "Reinforce",
        about: "On a roll of 6, bring on the militia or the Highlanders",
        params: &[Param::name("unit", "Which group enters?"), Param::name("to", "Where do they enter?")],
    },
    Verb {
        name: "move",
        label: "Move",
        about: "March, attack, sail, land, embark or board",
        params: &[
            Param::name("from", "Who moves?"),
            Param::name("to", "Where to?"),
            Param::number("count", "How many go?"),
            HIGHLANDERS,
            Param::number("loot", "How much loot do they carry?"),
            Param::number("civilians", "How many civilians go?"),
        ],
    },
    Verb {
        name: "shoot",
        label: "Shoot",
        about: "Fire at enemies across a border: each 5 or 6 forces a retreat",
        params: &[
            Param::name("from", "Who shoots?"),
            Param::name("target", "At what?"),
            Param::number("count", "How many shoot?"),
            HIGHLANDERS,
        ],
    },
    Verb { name: "spike", label: "Spike the gun", about: "Silence the blockhouse's battery for good", params: &[] },
    Verb {
        name: "retreat",
        label: "Retreat",
        about: "Say where figures or a vessel that must retreat go",
        params: &[Param::name("to", "Where to?"), Param::number("count", "How many go there?"), HIGHLANDERS],
    },
    Verb { name: "end", label: "End turn", about: "End your turn", params: &[] },
];

impl Notation for PrivateersWar {
    fn write(&self, at: &Position, action: Action) -> Order {
        let area = |area: AreaId| &self.board[area].name;
        let travel = |from, to| Order::new("move").with("from", self.place_name(from)).with("to", self.goal_name(to));
        match action {
            Action::Place { to } => Order::new("place").with("to", area(to)),
            Action::Activate => Order::new("activate"),
            Action::Sail { vessel, to } => travel(Place::Vessel(vessel), to),
            Action::March { from, to, squad, loot } => {
                let order = with_squad(travel(from, to), at[from].ready(), squad);
                order.with_some("loot", (portable_loot(at, from) > 0).then_some(loot))
            }
            Action::MoveCivilians { from, to, count } => travel(Place::Area(from), to).with("civilians", count),
            Action::Shoot { from, target, squad } => {
                let order = Order::new("shoot").with("from", self.place_name(from));
                with_squad(order.with("target", self.place_name(target)), at[from].ready(), squad)
            }
            Action::Plunder { from } => Order::new("plunder").with("from", area(from)),
            Action::Spike => Order::new("spike"),
            Action::Reinforce { unit, to } => Order::new("reinforce").with("unit", unit.id()).with("to", area(to)),
            Action::Retreat { to, squad } => {
                with_squad(Order::new("retreat").with("to", self.goal_name(to)), retreating(at), squad)
            }
            Action::RetreatVessel { to } => Order::new("retreat").with("to", self.goal_name(to)),
            Action::End => Order::new("end"),
        }
    }

    fn read(&self, at: &Position, _: Seat, order: &Order) -> Result<Action, Misread> {
        let moment = match order.verb() {
            "place" => Moment::Placing,
            "activate" => Moment::Activating,
            "retreat" => Moment::Retreating,
            _ => Moment::Ordering,
        };
        check_moment(at, moment)?;
        Ok(match order.verb() {
            "place" => Action::Place { to: self.find_area(order.require("to")?)? },
            "activate" => Action::Activate,
            "move" => self.read_move(at, order)?,
            "shoot" => {
                let target = order.get("target").map(|typed| self.find_place(typed)).transpose()?;
                let from = self.find_place(order.require("from")?)?;
                let squad = read_squad(order, at[from].ready(), at.active)?;
                Action::Shoot { from, target: target.ok_or(Misread::Missing("target"))?, squad }
            }
            "plunder" => Action::Plunder { from: self.read_town(at, order)? },
            "spike" => Action::Spike,
            "reinforce" => {
                let units = Reinforcement::ALL.map(|unit| (unit.id(), unit));
                let unit = names::find("unit", order.require("unit")?, units)?;
                Action::Reinforce { unit, to: self.find_area(order.require("to")?)? }
            }
            "retreat" => {
                let to = self.find_goal(order.require("to")?)?;
                if retreating(at).is_empty() && order.options().count() == 1 {
                    Action::RetreatVessel { to }
                } else {
                    Action::Retreat { to, squad: read_squad(order, retreating(at), at.decider())? }
                }
            }
            "end" => Action::End,
            other => return Err(Illegal::wording(format!("/{other} is not an order of this game.")).into()),
        })
    }
}

impl PrivateersWar {
    pub(super) fn goal_name(&self, goal: Goal) -> &str {
        goal.place().map_or(OFF, |place| self.place_name(place))
    }

    fn places(&self) -> impl Iterator<Item = (&str, Place)> {
        let vessels = VesselId::ALL
            .into_iter()
            .filter(|&vessel| vessel == VesselId::BOAT || self.opening[vessel].berth != Berth::Absent);
        let places = self.board.areas().map(|(area, _)| Place::Area(area)).chain(vessels.map(Place::Vessel));
        places.map(|place| (self.place_name(place), place))
    }

    fn find_area(&self, typed: &str) -> Result<AreaId, Illegal> {
        names::find("area", typed, self.board.areas().map(|(id, area)| (area.name.as_str(), id)))
    }

    fn find_place(&self, typed: &str) -> Result<Place, Illegal> {
        names::find("area or vessel", typed, self.places())
    }

    fn find_goal(&self, typed: &str) -> Result<Goal, Illegal> {
        let goals = self.places().map(|(name, place)| (name, place.into())).chain([(OFF, Goal::Off)]);
        names::find("area or vessel", typed, goals)
    }

    /// The town of a plunder. Where none can be plundered, one that privateers hold gives the clearest refusal.
    fn read_town(&self, at: &Position, order: &Order) -> Result<AreaId, Misread> {
        let areas = self.board.areas().map(|(area, _)| area);
        let mut held = areas.filter(|&area| at.unplundered(area) > 0 && at[area].all.privateers > 0);
        match (order.get("from"), held.next(), held.next()) {
            (Some(typed), ..) => Ok(self.find_area(typed)?),
            (None, Some(only), None) => Ok(only),
            (None, None, _) => Err(Illegal::by_rule(21, "Plundering takes a privateer in a town with loot.").into()),
            (None, ..) => Err(Misread::Missing("from")),
        }
    }

    fn read_move(&self, at: &Position, order: &Order) -> Result<Action, Misread> {
        let to = order.get("to").map(|typed| self.find_goal(typed)).transpose()?;
        let (count, loot, civilians) = (order.number("count")?, order.number("loot")?, order.number("civilians")?);
        let for_fighters = [count, loot, order.number("highlanders")?].iter().flatten().any(|&number| number > 0);
        let from = self.find_place(order.require("from")?)?;
        let to = to.ok_or(Misread::Missing("to"))?;
        let ready = at[from].ready();
        let only_civilians = at.active == Force::Loyalists && ready.soldiers() == 0 && ready.civilians > 0;
        let lands = matches!(to, Goal::Area(area) if !self.board[area].is_sea());
        match (from, civilians.filter(|&civilians| civilians > 0)) {
            (Place::Vessel(_), Some(_)) => Err(Illegal::by_rule(23, "Civilians move on land only.").into()),
            (_, Some(_)) if for_fighters => {
                Err(Illegal::by_rule(23, "Civilians move as a group of their own. Give civilians: alone.").into())
            }
            (Place::Area(from), Some(count)) => Ok(Action::MoveCivilians { from, to, count }),
            (Place::Area(from), None) if only_civilians && !for_fighters && count.is_none() => {
                Ok(Action::MoveCivilians { from, to, count: civilians.unwrap_or(ready.civilians) })
            }
            (Place::Vessel(_), None) if !lands && (for_fighters || count.is_some()) => {
                Err(Illegal::by_rule(5, "A vessel sails with all aboard. Give only from: and to:.").into())
            }
            (Place::Vessel(vessel), None) if !lands => Ok(Action::Sail { vessel, to: boarding_or(at, to) }),
            _ => {
                let squad = read_squad(order, ready, at.active)?;
                Ok(Action::March { from, to, squad, loot: loot.unwrap_or(portable_loot(at, from).min(squad.count)) })
            }
        }
    }
}

/// To sail into the area of a lone enemy vessel is to board her (rule 18).
fn boarding_or(at: &Position, to: Goal) -> Goal {
    let Goal::Area(sea) = to else { return to };
    let mut enemies = at.vessels_in(sea, at.active.enemy());
    match (enemies.next(), enemies.next()) {
        (Some(only), None) => Goal::Vessel(only),
        _ => to,
    }
}

fn portable_loot(at: &Position, from: Place) -> u8 {
    match (at.active, from) {
        (Force::Privateers, Place::Area(area)) => at[area].ready().loot(),
        _ => 0,
    }
}

/// The figures that have yet to retreat.
fn retreating(at: &Position) -> Party {
    match at.phase {
        Phase::Retreating(Retreat::Figures { party, .. }) => party,
        _ => Party::NONE,
    }
}

fn with_squad(order: Order, pool: Party, squad: Squad) -> Order {
    let mixed = pool.loyalists > 0 && pool.highlanders > 0;
    order.with("count", squad.count).with_some("highlanders", mixed.then_some(squad.highlanders))
}

/// By default all in `pool` who can go do, and plain soldiers go first.
fn read_squad(order: &Order, pool: Party, force: Force) -> Result<Squad, Illegal> {
    let plain = pool.strength(force) - pool.fighters(force).highlanders;
    Ok(match (order.number("count")?, order.number("highlanders")?) {
        (count, None) => Squad::first_of(pool, force, count.unwrap_or(pool.strength(force))),
        (count, Some(highlanders)) => Squad { count: count.unwrap_or(plain.saturating_add(highlanders)), highlanders },
    })
}
