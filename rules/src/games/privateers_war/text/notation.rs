//! The game's orders, read and written.

use crate::errors::{Illegal, Misread};
use crate::game::{Order, Param, Verb};
use crate::games::privateers_war::action::{Action, Destination, Squad, TurnStep};
use crate::games::privateers_war::board::{AreaId, Force, Party, Place, PrivateersWar, Reinforcement};
use crate::games::privateers_war::check::check_step;
use crate::games::privateers_war::fault::Fault;
use crate::games::privateers_war::position::Position;
use crate::kit::names;

const HIGHLANDERS: Param = Param::number("highlanders", "How many of them are Highlanders?");

pub const VERBS: &[Verb] = &[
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

impl PrivateersWar {
    pub(crate) fn write_order(&self, at: &Position, action: Action) -> Order {
        let area = |area: AreaId| &self.board[area].name;
        let travel =
            |from, to| Order::new("move").with("from", self.place_name(from)).with("to", self.destination_name(to));
        match action {
            Action::Place { to } => Order::new("place").with("to", area(to)),
            Action::Activate => Order::new("activate"),
            Action::Sail { vessel, to } => travel(Place::Vessel(vessel), to),
            Action::March { from, to, squad, loot } => {
                let order = with_squad(travel(from, to), at[from].ready(), squad);
                order.with_some("loot", (at.portable_loot(from) > 0).then_some(loot))
            }
            Action::MoveCivilians { from, to, count } => travel(Place::Area(from), to).with("civilians", count),
            Action::Shoot { from, target, squad } => {
                let order = Order::new("shoot").with("from", self.place_name(from));
                with_squad(order.with("target", self.place_name(target)), at[from].ready(), squad)
            }
            Action::Plunder { from } => Order::new("plunder").with("from", area(from)),
            Action::Spike => Order::new("spike"),
            Action::Reinforce { unit, to } => Order::new("reinforce").with("unit", unit_id(unit)).with("to", area(to)),
            Action::Retreat { to, squad } => {
                with_squad(Order::new("retreat").with("to", self.destination_name(to)), at.retreating(), squad)
            }
            Action::RetreatVessel { to } => Order::new("retreat").with("to", self.destination_name(to)),
            Action::End => Order::new("end"),
        }
    }

    pub(crate) fn read_order(&self, at: &Position, order: &Order) -> Result<Action, Misread> {
        // An order at the wrong time is refused for that, rather than for an option that it lacks.
        let step = match order.verb() {
            "place" => TurnStep::Placing,
            "activate" => TurnStep::Activating,
            "retreat" => TurnStep::Retreating,
            _ => TurnStep::Ordering,
        };
        check_step(at, step).map_err(|fault| self.refusal(at, fault))?;
        Ok(match order.verb() {
            "place" => Action::Place { to: self.board.find_area(order.require("to")?)? },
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
                let units = Reinforcement::ALL.map(|unit| (unit_id(unit), unit));
                let unit = names::find("unit", order.require("unit")?, units)?;
                Action::Reinforce { unit, to: self.board.find_area(order.require("to")?)? }
            }
            "retreat" => {
                let to = self.find_destination(order.require("to")?)?;
                if at.retreating().is_empty() && order.options().count() == 1 {
                    Action::RetreatVessel { to }
                } else {
                    Action::Retreat { to, squad: read_squad(order, at.retreating(), at.decider())? }
                }
            }
            "end" => Action::End,
            other => return Err(Illegal::wording(format!("/{other} is not an order of this game.")).into()),
        })
    }

    /// The town of a plunder. Where none can be plundered, one that privateers hold gives the clearest refusal.
    fn read_town(&self, at: &Position, order: &Order) -> Result<AreaId, Misread> {
        let areas = self.board.areas().map(|(area, _)| area);
        let mut held = areas.filter(|&area| at.unplundered(area) > 0 && at[area].all.privateers > 0);
        match (order.get("from"), held.next(), held.next()) {
            (Some(typed), ..) => Ok(self.board.find_area(typed)?),
            (None, Some(only), None) => Ok(only),
            (None, None, _) => Err(Illegal::by_rule(21, "Plundering takes a privateer in a town with loot.").into()),
            (None, ..) => Err(Misread::Missing("from")),
        }
    }

    fn read_move(&self, at: &Position, order: &Order) -> Result<Action, Misread> {
        let to = order.get("to").map(|typed| self.find_destination(typed)).transpose()?;
        let (count, loot, civilians) = (order.number("count")?, order.number("loot")?, order.number("civilians")?);
        let for_fighters = [count, loot, order.number("highlanders")?].iter().flatten().any(|&number| number > 0);
        let from = self.find_place(order.require("from")?)?;
        let to = to.ok_or(Misread::Missing("to"))?;
        let ready = at[from].ready();
        let only_civilians = at.active == Force::Loyalists && ready.soldiers() == 0 && ready.civilians > 0;
        let lands = matches!(to, Destination::Area(area) if !self.board[area].is_sea());
        match (from, civilians.filter(|&civilians| civilians > 0)) {
            (Place::Vessel(_), Some(_)) => Err(self.refusal(at, Fault::CiviliansAfloat).into()),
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
                Ok(Action::March { from, to, squad, loot: loot.unwrap_or(squad.most_loot(at.portable_loot(from))) })
            }
        }
    }
}

/// A reinforcement as it is typed.
fn unit_id(unit: Reinforcement) -> &'static str {
    match unit {
        Reinforcement::Militia => "militia",
        Reinforcement::Highlanders => "highlanders",
    }
}

/// To sail into the area of a lone enemy vessel is to board her (rule 18).
fn boarding_or(at: &Position, to: Destination) -> Destination {
    let Destination::Area(sea) = to else { return to };
    let mut enemies = at.vessels_in(sea, at.active.enemy());
    match (enemies.next(), enemies.next()) {
        (Some(only), None) => Destination::Vessel(only),
        _ => to,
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
