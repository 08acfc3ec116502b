//! What has happened, in words.

use super::names::{cargo_words, crew_name, hexes, ship_names};
use crate::game::Weight;
use crate::games::pirates::board::cargo::Cargo;
use crate::games::pirates::board::hex::{Facing, Hex};
use crate::games::pirates::board::roster::ShipId;
use crate::games::pirates::event::{Event, Fight, GunRoll, ShipSnapshot, Strength};
use crate::games::pirates::game::Pirates;
use crate::games::pirates::position::{Ending, Store};
use crate::kit::text::{all, count};

impl Pirates {
    pub(crate) fn tell(&self, event: &Event) -> Option<String> {
        let place = |island| &self.chart[island].name;
        Some(match *event {
            Event::RolledForFirst { ref rolls, first } => {
                let rolls: Vec<_> = rolls.iter().map(|[red, blue]| format!("Red [{red}], Blue [{blue}]")).collect();
                let second = first.enemy().name();
                let amends = self.head_start.map(|coin| format!(" {second} starts with {} gold at home.", coin.gold()));
                let (rolls, amends) = (rolls.join("; "), amends.unwrap_or_default());
                format!("{rolls}: {} has the wind, and sails first in every round.{amends}", first.name())
            }
            Event::ShipPicked { flag, ship } => format!("{} fitted out {ship}.", flag.name()),
            Event::CrewHired { ship, role } => format!("{ship} signed on her {}.", role.name()),
            Event::ShipDropped { flag, ship } => format!("{} paid off {ship}.", flag.name()),
            Event::FleetChosen { flag, nation, ref ships, points } => {
                format!(
                    "{} sails under {} colours with {}: {points} points.",
                    flag.name(),
                    nation.name(),
                    ship_names(ships)
                )
            }
            Event::WeighedAnchor { ship, island, facing } => {
                format!("{} weighed anchor at {}, heading {}.", ship.id, place(island), facing.word())
            }
            Event::Sailed { ship, ref path, facing, turned, .. } => tell_move(ship, path, facing, turned)?,
            Event::Towed { ship, to } => format!("{} followed in tow to {}.", ship.id, to.hex),
            Event::Docked { ship, island } => format!("{} docked at {}.", ship.id, place(island)),
            Event::NoBerth { ship } => format!("No berth was free for {ship}, who stayed at sea."),
            Event::MadeContact { ship, target } => format!("{} came alongside {}.", ship.id, target.id),
            Event::TookInTow { ship, derelict } if ship.flag == derelict.flag => {
                format!("{} took {} in tow.", ship.id, derelict.id)
            }
            Event::TookInTow { ship, derelict } => {
                format!("{} took {} in tow. She is {}'s now!", ship.id, derelict.id, ship.flag.name())
            }
            Event::CastOff { ship, derelict } => format!("{ship} cast off {derelict}."),
            Event::TowParted { ship, derelict } => format!("{ship}'s tow parted, and {derelict} drifted free."),
            Event::PrizeCrewRemoved { ship, crew } => {
                let roles: Vec<_> = crew.crew().map(|crew| crew.role.name()).collect();
                format!("{ship}'s {} went ashore in irons.", all(&roles))
            }
            Event::Fired { ship, target, returning, ref dice } => tell_shot(ship.id, target.id, returning, dice),
            Event::FirstShotOffered { ship, target } => {
                format!("{ship} ran out her guns, but {target}'s Captain was ready.")
            }
            Event::HeldFire { ship } => format!("{ship} held her fire."),
            Event::NoGunLeft { ship } => format!("{ship} had no gun left to bear."),
            Event::LostMasts { ship, left: 0, .. } => format!("{}'s last mast fell. She is a derelict.", ship.id),
            Event::LostMasts { ship, lost, left } => {
                format!("{} lost {}, and has {left} standing.", ship.id, count(lost, "mast"))
            }
            Event::Sank { ship, scuttled, salvage } => tell_sinking(ship, scuttled, salvage),
            Event::Boarded { ship, target, fight, winner } => tell_boarding(ship.id, target.id, fight, winner),
            Event::CoinSeized { winner, loser, coin } => format!("{winner} seized {} gold from {loser}.", coin.gold()),
            Event::CrewRemoved { winner, loser, crew } => {
                format!("{winner}'s men cut down {}'s {}.", loser.id, crew_name(crew, loser.flag))
            }
            Event::SpoilsDeclined { winner } => format!("{winner} took no spoils."),
            Event::Discovered { ship, island, coins } => {
                format!("{} explored {} and dug up {}.", ship.id, place(island), cargo_words(coins, ship.flag))
            }
            Event::Traded { ship, with, took, left } => self.tell_trade(ship, with, took, left),
            Event::Unloaded { ship, gold, total } => {
                format!("{} landed {gold} gold. {} has {total} at home.", ship.id, ship.flag.name())
            }
            Event::Repaired { ship, masts } => format!("{} raised a mast, and has {masts} standing.", ship.id),
            Event::TriedScuttling { ship, roll, sinking } => {
                let result = if sinking { "She is going down" } else { "She stayed afloat" };
                format!("{} tried to scuttle {}: [{roll}]. {result}.", ship.flag.name(), ship.id)
            }
            Event::FreeMoveOffered { ship } => format!("In the smoke of her guns, {ship} had a chance to slip away."),
            Event::FreeMoveDeclined { ship } => format!("{ship} stayed where she was."),
            Event::TurnEnded { ref idle, .. } if idle.is_empty() => return None,
            Event::TurnEnded { ref idle, .. } => format!("{} lay idle.", ship_names(idle)),
            Event::Ended { ending, gold } => tell_ending(ending, gold),
        })
    }

    fn tell_trade(&self, ship: ShipSnapshot, with: Store, took: Cargo, left: Cargo) -> String {
        let (other, at) = match with {
            Store::Island(island) => (self.chart[island].name.as_str(), "at"),
            Store::Ship(other) => (other.name(), "aboard"),
        };
        let [taken, given] = [took, left].map(|cargo| cargo_words(cargo, ship.flag));
        match (took.is_empty(), left.is_empty()) {
            (true, _) => format!("{} left {given} {at} {other}.", ship.id),
            (false, true) => format!("{} took on {taken} from {other}.", ship.id),
            (false, false) => format!("{} left {given} {at} {other}, and took on {taken}.", ship.id),
        }
    }
}

impl Event {
    pub(crate) fn weight(&self) -> Weight {
        match self {
            Self::LostMasts { .. }
            | Self::Sank { .. }
            | Self::CoinSeized { .. }
            | Self::CrewRemoved { .. }
            | Self::Discovered { .. }
            | Self::Unloaded { .. }
            | Self::TriedScuttling { sinking: true, .. }
            | Self::Ended { .. } => Weight::Outcome,
            Self::TookInTow { ship, derelict } if ship.flag != derelict.flag => Weight::Outcome,
            Self::Traded { took, .. } if took.gold() > 0 => Weight::Outcome,
            Self::Fired { dice, .. } if dice.iter().any(|gun| gun.hits()) => Weight::Outcome,
            Self::Boarded { winner: Some(_), .. } => Weight::Outcome,
            Self::WeighedAnchor { .. }
            | Self::Sailed { .. }
            | Self::Towed { .. }
            | Self::MadeContact { .. }
            | Self::HeldFire { .. }
            | Self::FirstShotOffered { .. }
            | Self::SpoilsDeclined { .. }
            | Self::FreeMoveOffered { .. }
            | Self::FreeMoveDeclined { .. }
            | Self::TurnEnded { .. } => Weight::Routine,
            _ => Weight::Notable,
        }
    }
}

fn tell_move(ship: ShipId, path: &[Hex], facing: Facing, turned: bool) -> Option<String> {
    let heading = facing.word();
    match path {
        [from, .., to] => {
            Some(format!("{ship} sailed {} from {from} to {to}, heading {heading}.", hexes(path.len() as u8 - 1)))
        }
        [hex] if turned => Some(format!("{ship} came round to the {heading} at {hex}.")),
        _ => None,
    }
}

fn tell_shot(ship: ShipId, target: ShipId, returning: bool, dice: &[GunRoll]) -> String {
    let tell_die = |gun: &GunRoll| {
        let face = gun.reroll.map_or_else(|| gun.roll.to_string(), |again| format!("{}→{again}", gun.roll));
        format!("[{face}] {} {}+", if gun.hits() { "makes" } else { "misses" }, gun.rank + 1)
    };
    let rolls: Vec<_> = dice.iter().map(tell_die).collect();
    let result = match dice.iter().filter(|gun| gun.hits()).count() {
        0 => "no hits".to_owned(),
        hits => count(hits as u8, "hit"),
    };
    let fired = if returning { "fired back" } else { "fired a broadside" };
    format!("{ship} {fired} at {target}, with {result}: {}.", rolls.join(", "))
}

fn tell_sinking(ship: ShipSnapshot, scuttled: bool, [red, blue]: [u16; 2]) -> String {
    let how = if scuttled { "settled and sank" } else { "was sent to the bottom" };
    let salvage = if red + blue > 0 { format!(" Red salvaged {red} gold and Blue {blue}.") } else { String::new() };
    format!("{} {how} at {}.{salvage}", ship.id, ship.hex)
}

fn tell_boarding(ship: ShipId, target: ShipId, fight: Fight, winner: Option<ShipId>) -> String {
    let sum = |strength: Strength| format!("[{}]+{}", strength.roll, strength.masts);
    match fight {
        Fight::Unopposed => format!("{ship} boarded the derelict {target} unopposed."),
        Fight::Overwhelmed => format!("{ship} boarded {target}, whose weary crew were overwhelmed."),
        Fight::Rolled { attacker, defender } => {
            let result = match winner {
                None => "Neither crew gave way".to_owned(),
                Some(winner) if winner == ship => format!("{ship} carried the deck"),
                Some(_) => format!("{target} threw the boarders back"),
            };
            format!("{ship} boarded {target}: {} against {}. {result}.", sum(attacker), sum(defender))
        }
    }
}

fn tell_ending(ending: Ending, [red, blue]: [u16; 2]) -> String {
    let cause = match ending {
        Ending::GoldWon => "A fortune is safe ashore.",
        Ending::AllGoldHome => "All the gold is home.",
        Ending::FleetCrippled => "A fleet has no ship left that can move or repair.",
        Ending::LastRound => "The last round is over.",
    };
    match red.cmp(&blue) {
        std::cmp::Ordering::Greater => format!("{cause} Red wins, with {red} gold to {blue}."),
        std::cmp::Ordering::Less => format!("{cause} Blue wins, with {blue} gold to {red}."),
        std::cmp::Ordering::Equal => format!("{cause} With {red} gold each, it is a draw."),
    }
}
