//! The words on a menu's choices, kept short for a phone.

use super::names::{cannon_words, crew_name, offset_words, spoils_name};
use crate::games::pirates::action::{Action, Course, Finish, Load, Pick, Spoils, Trade};
use crate::games::pirates::board::cargo::Item;
use crate::games::pirates::board::chart::IslandId;
use crate::games::pirates::board::flag::Flag;
use crate::games::pirates::board::hex::Pose;
use crate::games::pirates::board::roster::ShipId;
use crate::games::pirates::game::Pirates;
use crate::games::pirates::offers::intentions::Purpose;
use crate::games::pirates::position::ship::Ship;
use crate::games::pirates::position::{Phase, Position};
use crate::kit::text::count;

fn broadside_words(target: ShipId, guns: u8) -> String {
    format!("Broadside on {target}, {}", count(guns, "gun"))
}

impl Pirates {
    pub(crate) fn purpose_label(&self, purpose: Purpose) -> String {
        let place = |island: IslandId| if island.owner().is_some() { "home" } else { &self.chart[island].name };
        match purpose {
            Purpose::Dock(island) => format!("Dock at {}", place(island)),
            Purpose::MakeFor(island) => format!("Make for {}", place(island)),
            Purpose::HeadFor(island) => format!("Head for {}", place(island)),
            Purpose::Broadside { target, guns } => broadside_words(target, guns),
            Purpose::Board(enemy) => format!("Close to board {enemy}"),
            Purpose::Tow(derelict) => format!("Take {derelict} in tow"),
            Purpose::Plunder(derelict) => format!("Go alongside {derelict} for her gold"),
            Purpose::Chase(enemy) => format!("Chase {enemy}"),
            Purpose::Load { gold, from: None } => format!("Load {gold} gold"),
            Purpose::Load { gold, from: Some(other) } => format!("Load {gold} gold from {other}"),
        }
    }

    pub(crate) fn choice_label(&self, at: &Position, action: Action, option: &str) -> Option<String> {
        Some(match (action, option) {
            (Action::Fleet(pick), _) => pick_label(pick, option),
            (Action::Take(spoils), _) => spoils_label(at, spoils)?,
            (_, "from") => ship_label(at.ship(action.ship()?)?),
            (Action::Move { ship, course }, _) => self.course_label(at, at.ship(ship)?, course, option)?,
            (Action::WeighAnchor { ship, facing }, _) => {
                let ship = at.ship(ship)?;
                self.facing_label(at, ship, Pose { facing, ..ship.pose })
            }
            (Action::Shoot { ship, target }, _) => {
                let ship = at.ship(ship)?;
                broadside_words(target, self.guns_bearing(at, ship, ship.pose, at.ship(target)?))
            }
            (Action::Board { ship, target }, _) => match at.ship(target)?.defence() {
                Some(masts) => format!("{target}: your die +{}, hers +{masts}", at.ship(ship)?.masts),
                None => format!("{target}: a sure win"),
            },
            (Action::Explore { trade, .. }, _) => trade_label(trade, at.active, option)?,
            _ => return None,
        })
    }

    fn course_label(&self, at: &Position, ship: &Ship, Course { to, then }: Course, option: &str) -> Option<String> {
        Some(match (option, then) {
            ("to", _) if to.hex == ship.pose.hex => format!("{}, where she is", to.hex),
            ("to", _) => {
                let island = to.hex.neighbours().into_iter().find_map(|hex| self.chart.island_at(hex));
                let neighbour = to.hex.neighbours().into_iter().filter_map(|hex| at.ship_at(hex));
                let neighbour = neighbour.map(|other| other.id).find(|&other| other != ship.id).map(ShipId::name);
                let landmark = island.map(|island| self.chart[island].name.as_str()).or(neighbour);
                let by = landmark.map(|name| format!(", by {name}")).unwrap_or_default();
                format!("{}, {}{by}", to.hex, offset_words(ship.pose.hex, to.hex))
            }
            ("facing", Some(Finish::Dock)) => format!("{}, toward the island", to.facing.name()),
            ("facing", _) => self.facing_label(at, ship, to),
            ("then", Some(Finish::Dock)) => format!("Dock at {}", self.chart[self.chart.island_at(to.bow())?].name),
            ("then", Some(Finish::Contact(_))) => "Make contact".to_owned(),
            ("then", Some(Finish::Tow(_))) => "Take in tow".to_owned(),
            _ => return None,
        })
    }

    /// The facing, with the best shot that it gives.
    fn facing_label(&self, at: &Position, ship: &Ship, pose: Pose) -> String {
        let enemies = at.fleet(ship.owner.enemy()).filter(|_| at.phase == Phase::Ordering && ship.may_fire());
        let shots = enemies.map(|enemy| (self.guns_bearing(at, ship, pose, enemy), enemy.id));
        match shots.max_by_key(|&(guns, _)| guns) {
            Some((guns @ 1.., enemy)) => format!("{}, {} on {enemy}", pose.facing.name(), count(guns, "gun")),
            _ => format!("{} ({})", pose.facing.name(), pose.facing.word()),
        }
    }
}

fn ship_label(ship: &Ship) -> String {
    let masts = if ship.is_derelict() { "derelict".to_owned() } else { count(ship.masts, "mast") };
    let gold = if ship.hold.gold() > 0 { format!(", {} gold", ship.hold.gold()) } else { String::new() };
    format!("{} at {}, {masts}{gold}", ship.id, ship.pose.hex)
}

fn pick_label(pick: Pick, option: &str) -> String {
    match pick {
        Pick::Ready(nation) => format!("Ready fleet: {}", nation.name()),
        Pick::Ship(ship) => {
            let design = ship.design();
            let (points, hexes, spaces) = (design.points, design.base_move.hexes(), design.cargo_spaces);
            let cannons = cannon_words(design.cannons.iter().copied());
            let keyword = design.keyword.map(|keyword| format!(", {}", keyword.name())).unwrap_or_default();
            // A phone cuts a long label short, so the least needed comes last.
            format!("{ship} {points}pt: move {hexes}, hold {spaces}, {cannons}{keyword}, {}", ship.nation().name())
        }
        Pick::Crew(_, role) if option == "crew" => {
            format!("{} {}pt: {}", role.name(), role.points(), role.ability())
        }
        Pick::Crew(ship, _) => format!("Hire crew for {ship}"),
        Pick::Drop(ship) => format!("Drop {ship}"),
    }
}

pub(super) fn spoils_label(at: &Position, spoils: Spoils) -> Option<String> {
    Some(match (spoils, at.phase) {
        (Spoils::BestCoin, Phase::Spoils { loser, .. }) => {
            format!("Her best coin: {} gold", at[loser].hold.coins().next()?.gold())
        }
        _ => format!("Remove her {}", spoils_name(at, spoils)),
    })
}

fn trade_label(trade: Trade, own: Flag, option: &str) -> Option<String> {
    let words = |item| match item {
        Item::Coin(coin) => format!("a coin of {}", coin.gold()),
        Item::Crew(crew) => format!("the {}", crew_name(crew, own)),
    };
    Some(match (option, trade.take) {
        ("target", _) => format!("To or from {}", trade.partner?),
        ("take", Some(Load::Gold)) if trade.leave.is_some() => "Swap cargo for gold".to_owned(),
        ("take", Some(Load::Gold)) => "Take gold, or swap cargo for it".to_owned(),
        ("take", Some(Load::One(item))) => format!("Take {}", words(item)),
        _ => format!("Leave {}", words(trade.leave?)),
    })
}
