//! The game's orders, read and written.

use crate::any::resolve::resolve;
use crate::errors::{Illegal, Misread};
use crate::game::{Order, Param, Seat, Verb};
use crate::games::land_on_fire::action::{Action, Command};
use crate::games::land_on_fire::board::{AssetEffect, AssetId, FactionId, GeneralId, LandOnFire, TownId};
use crate::games::land_on_fire::check::check_acting;
use crate::games::land_on_fire::fault::Fault;
use crate::games::land_on_fire::position::Position;
use crate::kit::names;

const FROM: Param = Param::name("from", "Which general?");
const CARD: Param = Param::name("card", "Which asset?");
const TARGET: Param = Param::name("target", "Against which faction?");
const ROAD: &str = "road";
const SEA: &str = "sea";

pub(crate) const VERBS: &[Verb] = &[
    Verb {
        name: "activate",
        label: "Roll action points",
        about: "Start the turn by rolling action points for every general",
        params: &[],
    },
    Verb { name: "engage", label: "Engage", about: "Fight one round with the invader in your town", params: &[FROM] },
    Verb {
        name: "suppress",
        label: "Suppress",
        about: "Roll to break up one rebel band in your town",
        params: &[FROM, TARGET],
    },
    Verb {
        name: "move",
        label: "Move",
        about: "March by road, or sail between loyal ports",
        params: &[FROM, Param::name("to", "Where to?"), Param::name("by", "By road or by sea?")],
    },
    Verb { name: "pacify", label: "Pacify", about: "Remove a Pillaged marker from your town", params: &[FROM] },
    Verb {
        name: "play",
        label: "Play an asset",
        about: "Play one of a general's asset cards",
        params: &[FROM, CARD, Param::name("to", "In which town?"), TARGET],
    },
    Verb {
        name: "give",
        label: "Give an asset",
        about: "Hand an asset to a general in the same town",
        params: &[FROM, Param::name("to", "To whom?"), CARD],
    },
    Verb {
        name: "recall",
        label: "Recall garrison",
        about: "Take your town's garrison back into your hand as the turn ends",
        params: &[FROM],
    },
    Verb { name: "end", label: "End turn", about: "End your turn", params: &[] },
];

impl LandOnFire {
    pub(crate) fn write_order(&self, at: &Position, action: Action) -> Order {
        let (general, command) = match action {
            Action::Activate => return Order::new("activate"),
            Action::End => return Order::new("end"),
            Action::Command(general, command) => (general, command),
        };
        let order = |verb| Order::new(verb).with("from", &self.generals[general].name);
        let faction_name = |faction| &self.factions[faction].name;
        match command {
            Command::March { to } => {
                // Said outright where he could sail as well, so that a menu has both ways to offer.
                let may_sail = self.check_command(at, general, Command::Sail { to }).is_ok();
                order("move").with("to", self.town_name(to)).with_some("by", may_sail.then_some(ROAD))
            }
            Command::Sail { to } => order("move").with("to", self.town_name(to)).with("by", SEA),
            Command::Suppress { faction } => order("suppress").with("target", faction_name(faction)),
            Command::SuppressEasiest => order("suppress"),
            Command::Engage => order("engage"),
            Command::Pacify => order("pacify"),
            Command::Play { asset, town, faction } => order("play")
                .with("card", &self.assets[asset].name)
                .with_some("to", town.map(|town| self.town_name(town)))
                .with_some("target", faction.map(faction_name)),
            Command::Give { to, asset } => {
                order("give").with("to", &self.generals[to].name).with("card", &self.assets[asset].name)
            }
            Command::Recall => order("recall"),
        }
    }

    pub(crate) fn read_order(&self, at: &Position, seat: Seat, order: &Order) -> Result<Action, Misread> {
        match (order.verb(), order.get("from")) {
            ("activate", _) => Ok(Action::Activate),
            ("end", _) => Ok(Action::End),
            (_, None) => Ok(Action::Command(seat.into(), self.read_command(at, seat.into(), order)?)),
            (_, Some(typed)) => match self.find_general(typed)? {
                general if general.seat() == seat => {
                    Ok(Action::Command(general, self.read_command(at, general, order)?))
                }
                // What the order leaves out depends on what its own general may do, whichever seat gives it.
                general => Ok(resolve(self, at, general.seat(), order)?),
            },
        }
    }

    /// The general that an order's `from:` names.
    pub(crate) fn general_named(&self, order: &Order) -> Option<GeneralId> {
        self.find_general(order.get("from")?).ok()
    }

    fn find_general(&self, typed: &str) -> Result<GeneralId, Illegal> {
        names::find("general", typed, self.generals.iter().map(|(id, general)| (general.name.as_str(), id)))
    }

    fn find_town(&self, typed: &str) -> Result<TownId, Illegal> {
        names::find("town", typed, self.map.towns().iter().map(|(id, town)| (town.name.as_str(), id)))
    }

    fn find_faction(&self, typed: &str) -> Result<FactionId, Illegal> {
        names::find("faction", typed, self.factions.iter().map(|(id, faction)| (faction.name.as_str(), id)))
    }

    fn find_asset(&self, typed: &str) -> Result<AssetId, Illegal> {
        names::find("asset", typed, self.assets.iter().map(|(id, asset)| (asset.name.as_str(), id)))
    }

    fn read_command(&self, at: &Position, general: GeneralId, order: &Order) -> Result<Command, Misread> {
        let refuse = |fault| self.refusal(at, general, fault);
        check_acting(at, general).map_err(refuse)?;
        let target = order.get("target").map(|typed| self.find_faction(typed)).transpose()?;
        let held_card = || {
            if at[general].assets.is_empty() && order.get("card").is_none() {
                return Err(Misread::from(refuse(Fault::EmptyHand)));
            }
            let asset = self.find_asset(order.require("card")?)?;
            if at[general].assets[asset] > 0 { Ok(asset) } else { Err(Misread::from(refuse(Fault::NotHeld(asset)))) }
        };
        Ok(match order.verb() {
            "move" => {
                let to = self.find_town(order.require("to")?)?;
                let ways = [(ROAD, Command::March { to }), (SEA, Command::Sail { to })];
                names::find("way to travel", order.get("by").unwrap_or(ROAD), ways)?
            }
            "suppress" => {
                let faction = target.or_else(|| self.easiest_faction(at[at[general].town].bands));
                Command::Suppress { faction: faction.ok_or_else(|| refuse(Fault::NoBands))? }
            }
            "engage" => Command::Engage,
            "pacify" => Command::Pacify,
            "play" => {
                let (asset, town) = (held_card()?, order.get("to").map(|typed| self.find_town(typed)).transpose()?);
                let effect = self.assets[asset].effect;
                let removes = matches!(effect, AssetEffect::RemoveAnywhere(_) | AssetEffect::RemoveNearby(_));
                if town.is_none() && (removes || effect == AssetEffect::Garrison) {
                    return Err(Misread::Missing("to"));
                }
                let hardest_faction = town.filter(|_| removes).and_then(|town| self.hardest_faction(at[town].bands));
                Command::Play { asset, town, faction: target.or(hardest_faction) }
            }
            "give" => Command::Give { asset: held_card()?, to: self.find_general(order.require("to")?)? },
            "recall" => Command::Recall,
            other => return Err(Illegal::wording(format!("/{other} is not an order for one general.")).into()),
        })
    }
}
