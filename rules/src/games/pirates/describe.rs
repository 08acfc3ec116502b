//! A position in words.

use super::narration::roll_call;
use super::words::{cannon_words, cargo_words, offset_words, pose_words};
use super::{
    Action, FLEET_POINTS, Flag, IslandId, Item, Nation, Phase, Pick, Pirates, Position, Role, Ship, ShipId, Terrain,
};
use crate::game::{Piece, Section};
use crate::kit::text::{all, count, either};

/// Beyond this, an enemy is too far off for her bearing to be worth a mention.
const LOOKOUT_RANGE: u8 = 10;

impl Pirates {
    pub(super) fn prompt_words(&self, at: &Position) -> String {
        match at.phase {
            Phase::Mustering if at.nation(at.active).is_none() => {
                format!("Choose your fleet: a ready one in one tap, or your own for {FLEET_POINTS} points.")
            }
            Phase::Mustering => {
                let left = count(FLEET_POINTS - at.points(at.active), "point");
                format!("{left} left. Add ships and crew, or end your turn when the fleet is ready.")
            }
            Phase::Ordering => self.orders_prompt(at),
            Phase::ReturnFire { attacker, target, fires_first } => {
                let ship = &at[target];
                let guns = count(self.guns_bearing(at, ship, ship.pose, &at[attacker]), "gun");
                let cost = if at.reply_spends_shot(ship) { " That uses up her shot for this round." } else { "" };
                if fires_first {
                    format!("{attacker} is about to fire. {target}'s Captain lets her fire first with {guns}, or pass.")
                } else {
                    format!("{target} may return fire on {attacker} with {guns}, or pass.{cost}")
                }
            }
            Phase::Spoils { winner, loser } => {
                let hold = cargo_words(at[loser].hold, at[loser].owner);
                format!("{winner} has beaten {loser}, who carries {hold}. Take your spoils, or pass.")
            }
            Phase::FreeMove { ship } => format!("{ship} has fired, so she may make one free move. Sail her, or pass."),
            Phase::Over(_) => "The game is over.".to_owned(),
        }
    }

    fn orders_prompt(&self, at: &Position) -> String {
        let mut sentences = Vec::new();
        if let Some(ship) = at.current.map(|current| &at[current]) {
            let options = self.options_left(at, ship);
            if !options.is_empty() {
                sentences.push(format!("{} can still {}, until you order another ship.", ship.id, either(&options)));
            }
        }
        let has_orders = |ship: &&Ship| !ship.this_round.acted && !self.options_left(at, ship).is_empty();
        let others = at.fleet(at.active).filter(|ship| at.current != Some(ship.id));
        let (docked, at_sea): (Vec<&Ship>, Vec<&Ship>) =
            others.filter(has_orders).partition(|ship| ship.docked_at.is_some());
        for (heading, ships) in [("At sea", at_sea), ("Docked", docked)] {
            let ships: Vec<_> = ships.iter().map(|ship| ship.id).collect();
            sentences
                .extend((!ships.is_empty()).then(|| format!("{heading}, awaiting orders: {}.", roll_call(&ships))));
        }
        if at.round == 1 && at.current.is_none() {
            sentences
                .push("Each ship takes one action. A docked ship must weigh anchor before she can sail.".to_owned());
        }
        if sentences.is_empty() {
            "No ship has an action left. End your turn when you are ready.".to_owned()
        } else {
            sentences.join(" ")
        }
    }

    /// What a ship could do before her turn is over.
    fn options_left(&self, at: &Position, ship: &Ship) -> Vec<String> {
        let (mut targets, mut options) = (Vec::new(), Vec::new());
        self.each_order_but_moves(at, ship, |action| {
            let option = match action {
                Action::Shoot { target, .. } => return targets.push(target.name()),
                Action::Board { target, .. } => format!("board {target}"),
                Action::WeighAnchor { .. } => "weigh anchor".to_owned(),
                Action::Repair { .. } => "repair".to_owned(),
                Action::Explore { trade, .. } if trade.take.is_none() && trade.leave.is_none() => "explore".to_owned(),
                Action::Explore { .. } if !ship.is_home() => "load or leave cargo".to_owned(),
                _ => return,
            };
            if !options.contains(&option) {
                options.push(option);
            }
        });
        if !targets.is_empty() {
            options.insert(0, format!("fire on {}", either(&targets)));
        }
        options.extend(at.check_may_sail(ship).is_ok().then(|| "sail".to_owned()));
        options
    }

    pub(super) fn sections(&self, at: &Position) -> Vec<Section> {
        let section = |title: &str, lines| Section { title: title.to_owned(), lines };
        let fleets = Flag::ALL.map(|flag| {
            let nation = at.nation(flag).map(|nation| format!(" ({})", nation.name())).unwrap_or_default();
            let lines = at.fleet(flag).map(|ship| self.ship_line(at, ship)).collect();
            section(&format!("{} fleet{nation}", flag.name()), lines)
        });
        let islands = self.chart.islands().map(|(island, _)| self.island_line(at, island)).collect();
        let mut sections = Vec::from(fleets);
        if at.phase == Phase::Mustering {
            let open = |&nation: &Nation| at.check_pick(Pick::Ready(nation)).is_ok();
            sections.push(section("Ready fleets", Nation::ALL.into_iter().filter(open).map(ready_line).collect()));
        }
        sections.extend([section("Islands", islands), section("The sea", self.sea_lines(at))]);
        sections.retain(|section| !section.lines.is_empty());
        sections
    }

    fn ship_line(&self, at: &Position, ship: &Ship) -> String {
        let design = ship.id.design();
        let keyword = design.keyword.map(|keyword| format!(" ({})", keyword.name())).unwrap_or_default();
        let docked =
            ship.docked_at.map(|island| format!(", docked at {}", self.chart[island].name)).unwrap_or_default();
        let masts = match ship.masts {
            0 => "Derelict".to_owned(),
            masts => format!("Masts {masts}/{}, guns {}", design.masts(), cannon_words(ship.cannons())),
        };
        let (pose, hold) = (pose_words(ship.pose), cargo_words(ship.hold, ship.owner));
        let mut line = format!("{}{keyword}: {pose}{docked}. {masts}, move {}.", ship.id, ship.movement());
        line += &format!(" Carries {hold}, with room for {}.", ship.room());
        let contacts: Vec<_> = ship.contacts.iter().collect();
        let nearest = at.fleet(ship.owner.enemy()).min_by_key(|enemy| ship.pose.hex.distance(enemy.pose.hex));
        let nearest = nearest.filter(|enemy| ship.pose.hex.distance(enemy.pose.hex) <= LOOKOUT_RANGE);
        let bears = |enemy: &&Ship| ship.docked_at.is_none() && self.guns_bearing(at, ship, ship.pose, enemy) > 0;
        let targets: Vec<_> = at.fleet(ship.owner.enemy()).filter(bears).map(|enemy| enemy.id).collect();
        let notes = [
            ship.prize.then(|| "A prize".to_owned()),
            ship.scuttled_by.map(|_| "Sinking".to_owned()),
            ship.towing.map(|derelict| format!("Towing {derelict}")),
            at.tower_of(ship.id).map(|tower| format!("In tow of {tower}")),
            (!contacts.is_empty()).then(|| format!("In contact with {}", roll_call(&contacts))),
            nearest.map(|enemy| format!("{} is {}", enemy.id, offset_words(ship.pose.hex, enemy.pose.hex))),
            (!targets.is_empty()).then(|| format!("Guns bear on {}", roll_call(&targets))),
            (ship.this_round.acted || ship.this_round.finished).then(|| "Has acted".to_owned()),
            (!ship.may_fire()).then(|| "Has fired".to_owned()),
        ];
        notes.into_iter().flatten().fold(line, |line, note| format!("{line} {note}."))
    }

    fn island_line(&self, at: &Position, island: IslandId) -> String {
        let (name, hex, store) = (&self.chart[island].name, self.chart[island].hex, at[island].store);
        let home = island.owner().map(|flag| format!(", {}'s home", flag.name())).unwrap_or_default();
        let contents = if at[island].unexplored { "unexplored".to_owned() } else { cargo_words(store, at.decider()) };
        let berths: Vec<_> =
            self.chart.berths(island).map(|berth| format!("{} {}", berth.hex, berth.facing.name())).collect();
        format!("{name} at {hex}{home}: {contents}. Dock from {}.", either(&berths))
    }

    fn sea_lines(&self, at: &Position) -> Vec<String> {
        let corner = self.chart.corner();
        let mut lines = vec![
            format!("Round {} of {}. {} goes first in each.", at.round, self.rounds, at.first.name()),
            format!(
                "Hexes run from A1 in the north-west to {corner}, with no column I. B and every second column after it \
                 sit half a hex lower: C4 touches B3, B4, D3 and D4, and D4 touches C4, C5, E4 and E5."
            ),
        ];
        let rocks = self.chart.hexes().filter(|&hex| self.chart.terrain(hex) == Some(Terrain::Rock));
        let rocks: Vec<_> = rocks.map(|hex| hex.to_string()).collect();
        lines.extend((!rocks.is_empty()).then(|| format!("Rocks: {}.", rocks.join(" "))));
        lines.extend((!at.bag.is_empty()).then(|| format!("Still buried: {}.", cargo_words(at.bag, at.active))));
        lines
    }

    pub(super) fn summary_words(&self, at: &Position) -> String {
        let ship = |ship: &Ship| {
            let gold = if ship.hold.gold() > 0 { format!(", {} gold", ship.hold.gold()) } else { String::new() };
            format!("{} {} {}, {}{gold}", ship.id, ship.pose.hex, ship.pose.facing.name(), count(ship.masts, "mast"))
        };
        let fleets = Flag::ALL.map(|flag| {
            let ships: Vec<_> = at.fleet(flag).map(ship).collect();
            format!("{}: {}.", flag.name(), if ships.is_empty() { "no ships".to_owned() } else { ships.join("; ") })
        });
        let wild = self.chart.islands().filter(|(id, _)| id.owner().is_none()).map(|(id, island)| {
            let gold =
                if at[id].unexplored { "unexplored".to_owned() } else { format!("{} gold", at[id].store.gold()) };
            format!("{} {}, {gold}.", island.name, island.hex)
        });
        fleets.into_iter().chain(wild).collect::<Vec<_>>().join(" ")
    }

    pub(super) fn piece_list(&self, at: &Position) -> Vec<Piece> {
        let mut pieces = Vec::new();
        for ship in &at.ships {
            let hex = ship.pose.hex.to_string();
            let piece = Piece::new(&hex, "ship", 1)
                .with_text("name", ship.id.name())
                .with_text("side", ship.owner.id())
                .with_text("facing", ship.pose.facing.name())
                .with_number("masts", ship.masts);
            let docked = ship.docked_at.map(|island| ("docked", self.chart[island].name.as_str()));
            let notes = docked.into_iter().chain(ship.towing.map(|derelict| ("towing", derelict.name())));
            pieces.push(notes.fold(piece, |piece, (key, text)| piece.with_text(key, text)));
            pieces.extend(ship.hold.items().map(|item| item_piece(&hex, item).with_text("aboard", ship.id.name())));
        }
        for (id, island) in self.chart.islands() {
            let hex = island.hex.to_string();
            pieces.extend(at[id].store.items().map(|item| item_piece(&hex, item).with_text("island", &island.name)));
        }
        pieces
    }
}

fn item_piece(hex: &str, item: Item) -> Piece {
    match item {
        Item::Coin(coin) => Piece::new(hex, "coin", 1).with_number("gold", coin.gold()),
        Item::Crew(crew) => {
            Piece::new(hex, "crew", 1).with_text("name", crew.role.name()).with_text("side", crew.hired_by.id())
        }
    }
}

fn ready_line(nation: Nation) -> String {
    let ship = |(ship, crew): (ShipId, &[Role])| {
        let crew: Vec<_> = crew.iter().map(|role| role.name()).collect();
        format!("{ship} ({}) with {}", count(ship.design().masts(), "mast"), all(&crew))
    };
    format!("{}: {}.", nation.name(), nation.ready_fleet().map(ship).collect::<Vec<_>>().join("; "))
}
