//! The game's orders, read and written.

use super::names::{item_name, load_name, spoils_name};
use crate::errors::{Illegal, Misread};
use crate::game::Order;
use crate::games::pirates::action::{Action, Course, Finish, Load, Pick, Spoils, Trade};
use crate::games::pirates::board::cargo::{Item, Role};
use crate::games::pirates::board::chart::IslandId;
use crate::games::pirates::board::hex::{Facing, Hex, NotAHex, Pose};
use crate::games::pirates::board::roster::{Nation, ShipId};
use crate::games::pirates::game::Pirates;
use crate::games::pirates::offers::intentions::loading_intentions;
use crate::games::pirates::position::Position;
use crate::kit::names;

impl Pirates {
    pub(crate) fn write_order(&self, at: &Position, action: Action) -> Order {
        let by = |verb, ship: ShipId| Order::new(verb).with("from", ship);
        match action {
            Action::Fleet(Pick::Ready(nation)) => Order::new("fleet").with("ready", nation.name()),
            Action::Fleet(Pick::Ship(ship)) => Order::new("fleet").with("ship", ship),
            Action::Fleet(Pick::Crew(ship, role)) => Order::new("fleet").with("ship", ship).with("crew", role.name()),
            Action::Fleet(Pick::Drop(ship)) => Order::new("fleet").with("drop", ship),
            Action::Move { ship, course: Course { to, then } } => {
                let order = by("move", ship).with("to", to.hex).with("facing", to.facing.name());
                match then {
                    None => order,
                    Some(Finish::Dock) => order.with("then", "dock"),
                    Some(Finish::Contact(target)) => order.with("then", "contact").with("target", target),
                    Some(Finish::Tow(target)) => order.with("then", "tow").with("target", target),
                }
            }
            Action::WeighAnchor { ship, facing } => by("anchor", ship).with("facing", facing.name()),
            Action::Shoot { ship, target } => by("shoot", ship).with("target", target),
            Action::Board { ship, target } => by("board", ship).with("target", target),
            Action::Explore { ship, trade } => by("explore", ship)
                .with_some("target", trade.partner)
                .with_some("take", trade.take.map(|load| load_name(load, at.active)))
                .with_some("leave", trade.leave.map(|item| item_name(item, at.active))),
            Action::Repair { ship } => by("repair", ship),
            Action::Scuttle { ship } => by("scuttle", ship),
            Action::CastOff { ship } => by("castoff", ship),
            Action::Take(spoils) => Order::new("take").with("spoils", spoils_name(at, spoils)),
            Action::Pass => Order::new("pass"),
            Action::End => Order::new("end"),
        }
    }

    pub(crate) fn read_order(&self, at: &Position, order: &Order) -> Result<Action, Misread> {
        let ship = |option| -> Result<ShipId, Misread> { Ok(find_ship(at, order.require(option)?)?) };
        Ok(match order.verb() {
            "fleet" => Action::Fleet(read_pick(order)?),
            "move" => self.read_move(at, order)?,
            "anchor" => Action::WeighAnchor { ship: ship("from")?, facing: find_facing(order.require("facing")?)? },
            "shoot" => Action::Shoot { ship: ship("from")?, target: ship("target")? },
            "board" => Action::Board { ship: ship("from")?, target: ship("target")? },
            "explore" => Action::Explore { trade: read_trade(at, order)?, ship: ship("from")? },
            "repair" => Action::Repair { ship: ship("from")? },
            "scuttle" => Action::Scuttle { ship: ship("from")? },
            "castoff" => Action::CastOff { ship: ship("from")? },
            "take" => {
                let crew = Item::all().filter_map(Item::crew).map(Spoils::Crew);
                let all = [Spoils::BestCoin].into_iter().chain(crew);
                Action::Take(find_among("prize", order.require("spoils")?, all, |spoils| spoils_name(at, spoils))?)
            }
            "pass" => Action::Pass,
            "end" => Action::End,
            other => return Err(Illegal::wording(format!("/{other} is not an order of this game.")).into()),
        })
    }

    pub(crate) fn menu_shortcuts(&self, at: &Position, so_far: &Order) -> Vec<(String, Action)> {
        let ship = so_far.get("from").and_then(|typed| at.ship(find_ship(at, typed).ok()?));
        let intentions = match (so_far.verb(), ship, so_far.options().count()) {
            ("move", Some(ship), 1) => self.sailing_intentions(at, ship, &self.courses(at, ship)),
            ("anchor", Some(ship), 1) => self.weighing_intentions(at, ship),
            ("explore", Some(ship), 1) => loading_intentions(at, ship, self.rulings),
            _ => Vec::new(),
        };
        intentions.into_iter().map(|(purpose, action)| (self.purpose_label(purpose), action)).collect()
    }

    fn read_move(&self, at: &Position, order: &Order) -> Result<Action, Misread> {
        if let Some(island) = order.get("to").map(|typed| self.find_island(at, typed)).transpose()?.flatten() {
            return self.read_docking(at, order, island);
        }
        let hex = order.get("to").map(find_hex).transpose()?;
        let facing = order.get("facing").map(find_facing).transpose()?;
        let ship = find_ship(at, order.require("from")?)?;
        let then = read_finish(at, order)?;
        let hex = hex.ok_or(Misread::Missing("to"))?;
        let facing = match (facing, at.ship(ship)) {
            (Some(facing), _) => facing,
            (None, Some(ship)) if self.has_course_to(at, ship.id, hex, then) => return Err(Misread::Missing("facing")),
            // No facing would do, so the likeliest stands in, and the rules say what is really wrong.
            (None, ship) => {
                let landward = Facing::ALL.into_iter().find(|&facing| self.chart.island_at(hex.step(facing)).is_some());
                let onward = ship.map_or(Facing::N, |ship| ship.pose.hex.bearing(hex));
                match then {
                    Some(Finish::Dock) => landward.unwrap_or(onward),
                    Some(Finish::Contact(target)) => at.ship(target).map_or(onward, |it| hex.bearing(it.pose.hex)),
                    Some(Finish::Tow(_)) | None => onward,
                }
            }
        };
        Ok(Action::Move { ship, course: Course { to: Pose { hex, facing }, then } })
    }

    /// The island that `to:` names, or `None` if it is meant for a hex.
    fn find_island(&self, at: &Position, typed: &str) -> Result<Option<IslandId>, Illegal> {
        if typed.parse::<Hex>().is_ok() {
            return Ok(None);
        }
        let islands = self.chart.islands().map(|(id, island)| (island.name.as_str(), id));
        match names::find("hex or island", typed, islands.chain([("home", IslandId::home_of(at.active))])) {
            Err(_) if typed.contains(char::is_numeric) => Ok(None),
            found => found.map(Some),
        }
    }

    /// Docks in the berth that the menu would. With none in reach the nearest stands in, and the rules say why not.
    fn read_docking(&self, at: &Position, order: &Order, island: IslandId) -> Result<Action, Misread> {
        let (id, name) = (find_ship(at, order.require("from")?)?, &self.chart[island].name);
        if order.get("facing").is_some() || read_finish(at, order)?.is_some_and(|finish| finish != Finish::Dock) {
            let reason = format!("to:{name} docks there, and needs nothing more. To choose how she ends, give a hex.");
            return Err(Illegal::wording(reason).into());
        }
        let ship = at.ship(id);
        let in_reach = ship.and_then(|ship| self.docking(at, ship, island, &self.courses(at, ship)));
        let nearest = self
            .chart
            .berths(island)
            .min_by_key(|berth| (at.ship_at(berth.hex).is_some(), ship.map(|ship| ship.pose.hex.distance(berth.hex))));
        let to = in_reach.map(|(_, course)| course.to).or(nearest).expect("every island has a berth");
        Ok(Action::Move { ship: id, course: Course { to, then: Some(Finish::Dock) } })
    }

    fn has_course_to(&self, at: &Position, ship: ShipId, hex: Hex, then: Option<Finish>) -> bool {
        at.own(ship).and_then(|ship| at.check_may_sail(ship)).is_ok()
            && self.courses(at, &at[ship]).iter().any(|course| course.to.hex == hex && course.then == then)
    }
}

impl ShipId {
    /// The ship that a player means by `typed`.
    pub fn find(typed: &str) -> Result<Self, Illegal> {
        names::find("ship", typed, Self::all().map(|ship| (ship.name(), ship)))
    }
}

fn read_pick(order: &Order) -> Result<Pick, Misread> {
    let role = order.get("crew").map(find_role).transpose()?;
    Ok(match (order.get("ready"), order.get("drop"), order.get("ship"), role) {
        (Some(typed), None, None, None) => {
            Pick::Ready(names::find("ready fleet", typed, Nation::ALL.map(|nation| (nation.name(), nation)))?)
        }
        (None, Some(typed), None, None) => Pick::Drop(ShipId::find(typed)?),
        (None, None, Some(typed), None) => Pick::Ship(ShipId::find(typed)?),
        (None, None, _, Some(role)) => Pick::Crew(ShipId::find(order.require("ship")?)?, role),
        _ => {
            let forms =
                "Choose one thing at a time: ready:British, ship:Petrel, ship:Petrel crew:Captain or drop:Petrel.";
            return Err(Illegal::wording(forms).into());
        }
    })
}

fn read_finish(at: &Position, order: &Order) -> Result<Option<Finish>, Misread> {
    let target = order.get("target").map(|typed| find_ship(at, typed)).transpose()?;
    // Only a derelict can be towed, so with any other target the order must mean contact.
    let may_be_tow = target.and_then(|target| at.ship(target)).is_some_and(|target| target.is_derelict());
    if order.get("then").is_none() && !may_be_tow {
        return Ok(target.map(Finish::Contact));
    }
    type WithShip = Option<fn(ShipId) -> Finish>;
    let kinds: [(_, WithShip); 3] = [("dock", None), ("contact", Some(Finish::Contact)), ("tow", Some(Finish::Tow))];
    match (names::find("way to end a move", order.require("then")?, kinds)?, target) {
        (None, None) => Ok(Some(Finish::Dock)),
        (None, Some(_)) => Err(Illegal::wording("Docking takes no target:. Leave it out.").into()),
        (Some(finish), Some(target)) => Ok(Some(finish(target))),
        (Some(_), None) => Err(Misread::Missing("target")),
    }
}

fn read_trade(at: &Position, order: &Order) -> Result<Trade, Illegal> {
    let loads = || [Load::Gold].into_iter().chain(Item::all().map(Load::One));
    let load = |typed| find_among("coin or crew", typed, loads(), |load| load_name(load, at.active));
    let item = |typed| find_among("coin or crew", typed, Item::all(), |item| item_name(item, at.active));
    Ok(Trade {
        partner: order.get("target").map(|typed| find_ship(at, typed)).transpose()?,
        take: order.get("take").map(load).transpose()?,
        leave: order.get("leave").map(item).transpose()?,
    })
}

fn find_among<T: Copy>(
    what: &str,
    typed: &str,
    all: impl Iterator<Item = T>,
    name: impl Fn(T) -> String,
) -> Result<T, Illegal> {
    let named: Vec<_> = all.map(|value| (name(value), value)).collect();
    names::find(what, typed, named.iter().map(|(name, value)| (name.as_str(), *value)))
}

/// A ship by her name or her hex. One that is not afloat is found by her full name, for the rules to refuse.
fn find_ship(at: &Position, typed: &str) -> Result<ShipId, Illegal> {
    if let Ok(hex) = typed.parse::<Hex>() {
        let nobody = || Illegal::wording(format!("There is no ship in {hex}. Give a ship's name or her hex."));
        return at.ship_at(hex).map(|ship| ship.id).ok_or_else(nobody);
    }
    match ShipId::all().find(|ship| ship.name().eq_ignore_ascii_case(typed)) {
        Some(ship) => Ok(ship),
        None if at.ships.is_empty() => ShipId::find(typed),
        None => names::find("ship", typed, at.ships.iter().map(|ship| (ship.id.name(), ship.id))),
    }
}

fn find_hex(typed: &str) -> Result<Hex, Illegal> {
    typed.parse().map_err(|error: NotAHex| Illegal::wording(error.to_string()))
}

pub(crate) fn find_facing(typed: &str) -> Result<Facing, Illegal> {
    names::find("facing", typed, Facing::ALL.map(|facing| (facing.name(), facing))).or_else(|unknown| {
        names::find("facing", typed, Facing::ALL.map(|facing| (facing.word(), facing))).map_err(|_| unknown)
    })
}

pub(crate) fn find_role(typed: &str) -> Result<Role, Illegal> {
    names::find("crew", typed, Role::ALL.map(|role| (role.name(), role)))
}
