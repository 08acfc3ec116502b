//! The whole position in words, which is enough to play without the map.

use super::names::{cannon_words, cargo_words, offset_words, pose_words, ship_names};
use crate::game::{Line, Listing};
use crate::games::pirates::board::chart::{IslandId, Terrain};
use crate::games::pirates::board::flag::Flag;
use crate::games::pirates::game::Pirates;
use crate::games::pirates::position::ship::Ship;
use crate::games::pirates::position::{Phase, Position};
use crate::kit::text::either;

/// Beyond this, an enemy is too far off for her bearing to be worth a mention.
const FARTHEST_ENEMY_MENTIONED: u8 = 10;

impl Pirates {
    pub(crate) fn list_position(&self, at: &Position) -> Vec<Listing> {
        let fleets = Flag::ALL.map(|flag| {
            let nation = at.nation(flag).map(|nation| format!(" ({})", nation.name())).unwrap_or_default();
            let lines = at.fleet(flag).map(|ship| self.ship_line(at, ship));
            Listing::new(format!("{} fleet{nation}", flag.name()), lines)
        });
        let islands = self.chart.islands().map(|(island, _)| self.island_line(at, island));
        let mut listings = match at.phase {
            Phase::ChoosingFleets => vec![Listing::new("Ready fleets", self.ready_fleet_lines(at))],
            _ => vec![Listing::new("Gold", self.gold_lines(at))],
        };
        listings.extend(fleets);
        listings.extend([
            Listing::new("Islands", islands),
            Listing::new("The sea", self.sea_lines(at).into_iter().map(Line::plain)),
        ]);
        listings.retain(|listing| !listing.lines.is_empty());
        listings
    }

    fn gold_lines(&self, at: &Position) -> Vec<Line> {
        let [red, blue] = Flag::ALL.map(|flag| at.gold(flag));
        let home = Line::named("At home", format!("Red {red}, Blue {blue}. The first to {} wins.", self.gold_to_win));
        [home].into_iter().chain(self.gold_afloat_line(at)).collect()
    }

    fn ship_line(&self, at: &Position, ship: &Ship) -> Line {
        let design = ship.id.design();
        let keyword = design.keyword.map(|keyword| format!(" ({})", keyword.name())).unwrap_or_default();
        let docked =
            ship.docked_at.map(|island| format!(", docked at {}", self.chart[island].name)).unwrap_or_default();
        let masts = match ship.masts {
            0 => "Derelict".to_owned(),
            masts => format!("Masts {masts}/{}, guns {}", design.masts(), cannon_words(ship.cannons())),
        };
        let (pose, hold) = (pose_words(ship.pose), cargo_words(ship.hold, ship.owner));
        let mut line = format!("{pose}{docked}. {masts}, move {}.", ship.movement());
        line += &format!(" Carries {hold}, with room for {}.", ship.room(self.rulings));
        let contacts: Vec<_> = ship.contacts.iter().collect();
        let nearest = at.fleet(ship.owner.enemy()).min_by_key(|enemy| ship.pose.hex.distance(enemy.pose.hex));
        let nearest = nearest.filter(|enemy| ship.pose.hex.distance(enemy.pose.hex) <= FARTHEST_ENEMY_MENTIONED);
        let bears = |enemy: &&Ship| ship.docked_at.is_none() && self.guns_bearing(at, ship, ship.pose, enemy) > 0;
        let targets: Vec<_> = at.fleet(ship.owner.enemy()).filter(bears).map(|enemy| enemy.id).collect();
        let notes = [
            ship.prize.then(|| "A prize".to_owned()),
            ship.scuttled_by.map(|_| "Sinking".to_owned()),
            ship.towing.map(|derelict| format!("Towing {derelict}")),
            at.tower_of(ship.id).map(|tower| format!("In tow of {tower}")),
            (!contacts.is_empty()).then(|| format!("In contact with {}", ship_names(&contacts))),
            nearest.map(|enemy| format!("{} is {}", enemy.id, offset_words(ship.pose.hex, enemy.pose.hex))),
            (!targets.is_empty()).then(|| format!("Guns bear on {}", ship_names(&targets))),
            (!ship.has_action_left()).then(|| "Has acted".to_owned()),
            (!ship.may_fire()).then(|| "Has fired".to_owned()),
        ];
        let text = notes.into_iter().flatten().fold(line, |line, note| format!("{line} {note}."));
        Line::named(format!("{}{keyword}", ship.id), text)
    }

    fn island_line(&self, at: &Position, island: IslandId) -> Line {
        let (name, hex, store) = (&self.chart[island].name, self.chart[island].hex, at[island].store);
        let home = island.owner().map(|flag| format!(", {}'s home", flag.name())).unwrap_or_default();
        let contents = if at[island].unexplored { "unexplored".to_owned() } else { cargo_words(store, at.decider()) };
        let berths: Vec<_> =
            self.chart.berths(island).map(|berth| format!("{} {}", berth.hex, berth.facing.name())).collect();
        Line::named(format!("{name} at {hex}{home}"), format!("{contents}. Dock from {}.", either(&berths)))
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
}
