//! A fault in words: the rule that it breaks, and the way out.

use crate::errors::Illegal;
use crate::games::land_on_fire::action::Command;
use crate::games::land_on_fire::board::{AssetEffect, AssetId, FULL_HAND, GeneralId, LandOnFire, Tally, TownId};
use crate::games::land_on_fire::fault::Fault;
use crate::games::land_on_fire::position::Position;
use crate::kit::names::some_of;
use crate::kit::text::count;

impl LandOnFire {
    #[cold]
    pub(crate) fn refusal(&self, at: &Position, general: GeneralId, fault: Fault) -> Illegal {
        let (he, here) = (&self.generals[general].name, self.town_name(at[general].town));
        let (invaders, town) = (&self.parties.invaders, |town| self.town_name(town));
        let card = |asset| &self.assets[asset].name;
        let (rule, reason) = match fault {
            Fault::GameOver => (2, "The game is over.".to_owned()),
            Fault::NotActivated => (7, "A turn starts with the roll for action points.".to_owned()),
            Fault::AlreadyActivated => (7, "Action points are rolled once a turn.".to_owned()),
            Fault::GeneralLost => (13, format!("{he} has lost his army and is out of the game.")),
            Fault::TurnEnded => (8, format!("{he} has ended his turn. He acts again in the next.")),
            Fault::NoPointsLeft => (8, format!("{he} has spent his action points. He acts again next turn.")),
            Fault::AnothersGeneral => {
                (8, format!("{he} is another player's general. Put one of yours after from: instead."))
            }
            Fault::TooFewPoints(command) => self.too_few_points(at, general, command),
            Fault::AlreadyThere => (9, format!("{he} is already in {here}. Choose another town.")),
            Fault::MustEngage => {
                (10, format!("{he} entered {here} this turn, so he must engage the {invaders} once before he leaves."))
            }
            Fault::MustSuppress => {
                (10, format!("{he} entered {here} this turn, so he must try to suppress a band before he leaves."))
            }
            Fault::SeasClosed => (11, "This turn's event keeps the ships in port. March, or wait a turn.".to_owned()),
            Fault::NotLoyalPort(port) => {
                let why = if self.map[port].shore.is_port() { "has the enemy in it" } else { "is not a port" };
                let ports = self.towns_where(|town| self.is_loyal_port(at, town));
                (11, format!("{} {why}. Ships sail only between loyal ports{ports}.", town(port)))
            }
            Fault::NoBands => (12, format!("There are no bands in {here}. {he} must march to them first.")),
            Fault::NoSuchBand(place, faction) => {
                let present: Vec<_> = at[place].bands.kinds().map(|faction| &self.factions[faction].name).collect();
                let absent = &self.factions[faction].name;
                (12, format!("There are no {absent} in {}. Choose {}.", town(place), some_of(&present)))
            }
            Fault::NoInvader => match at.invasion {
                Some(invasion) => {
                    (13, format!("The {invaders} are in {}, and {he} is in {here}. March there.", town(invasion.town)))
                }
                None => (13, format!("No {invaders} are ashore to fight.")),
            },
            Fault::NotPillaged => {
                let pillaged = self.towns_where(|town| at[town].pillage_markers > 0);
                (14, format!("{here} is not pillaged. {he} must stand in a town that is{pillaged}."))
            }
            Fault::EnemyPresent => (14, format!("{here} cannot be pacified with the enemy in it. Clear it first.")),
            Fault::EmptyHand => (15, format!("{he} holds no assets.{}", self.holders(at, |hand| !hand.is_empty()))),
            Fault::NotHeld(asset) => {
                let (hand, others) = (self.hand_words(at[general].assets), self.holders(at, |hand| hand[asset] > 0));
                (15, format!("{he} holds no {}. He has {hand}.{others}", card(asset)))
            }
            Fault::WrongOptions(asset) => {
                let takes = match self.assets[asset].effect {
                    AssetEffect::Garrison => "needs to: and a town, and has no target",
                    AssetEffect::RemoveAnywhere(_) | AssetEffect::RemoveNearby(_) => {
                        "needs to: and a town, then target: and a faction"
                    }
                    _ => "has no town or target. Leave them out",
                };
                (33, format!("{} {takes}.", card(asset)))
            }
            Fault::GarrisonInCapital => {
                (30, format!("No garrison may stand in {}. Choose another town.", self.capital_name()))
            }
            Fault::AlreadyGarrisoned(place) => (30, format!("{} has a garrison. Choose another town.", town(place))),
            Fault::GarrisonOutOfReach(place) => {
                (30, format!("A garrison goes in a loyal port or a general's town, and {} is neither.", town(place)))
            }
            Fault::NoBandsThere(place) => (33, format!("There are no bands in {}. Choose a rebel town.", town(place))),
            Fault::NotNearby(asset, place) => (
                33,
                format!("{} reaches only {here} and its neighbours. March nearer to {}.", card(asset), town(place)),
            ),
            Fault::NoBattleToCome(asset) => {
                (15, format!("No {invaders} are ashore. Keep {} for a battle.", card(asset)))
            }
            Fault::NoLosses => (15, format!("{he} has lost no regiments. Keep the card until he has.")),
            Fault::RecruitsNeedPort(asset) => {
                let ports = self.towns_where(|town| self.is_loyal_port(at, town));
                (33, format!("{he} can play {} only in a loyal port{ports}.", card(asset)))
            }
            Fault::NoFleetToWeaken => (15, "No invader still at sea can be weakened. Play another card.".to_owned()),
            Fault::GiftToSelf => (16, format!("{he} cannot give to himself. Name another general.")),
            Fault::NotTogether(other) => {
                (16, format!("{} is not in {here}. Generals must meet to hand over assets.", self.generals[other].name))
            }
            Fault::HandFull(holder) => {
                let holder = &self.generals[holder].name;
                (20, format!("{holder} holds {FULL_HAND} assets, the limit. He must play or give one first."))
            }
            Fault::NoGarrison => (17, format!("{here} has no garrison. {he} must stand with the one he recalls.")),
            Fault::AlreadyRecalling => (17, format!("{he} has given that order. It is carried out as the turn ends.")),
        };
        Illegal::by_rule(rule, reason)
    }

    fn too_few_points(&self, at: &Position, general: GeneralId, command: Command) -> (u8, String) {
        let (he, points, cost) =
            (&self.generals[general].name, at[general].action_points, self.cost(at, general, command));
        match command {
            Command::March { to } => {
                let may_sail = self.check_command(at, general, Command::Sail { to }).is_ok();
                let cure = if may_sail { "Add by:sea to sail there" } else { "Choose a nearer town" };
                (
                    9,
                    format!(
                        "{} is {} away, and {he} has {points} AP. {cure}.",
                        self.town_name(to),
                        count(cost, "road")
                    ),
                )
            }
            Command::Sail { .. } => {
                (11, format!("Sailing takes {cost} AP, and {he} has {points}. March, or wait a turn."))
            }
            Command::Pacify => {
                (14, format!("Pacifying takes {cost} AP, and {he} has {points}. Stay, and do it next turn."))
            }
            _ => (8, format!("That takes {cost} AP, and {he} has {points}. He gets more next turn.")),
        }
    }

    /// A sentence, starting with a space, that names the generals whose hands fit; or nothing.
    fn holders(&self, at: &Position, fits: impl Fn(Tally<AssetId>) -> bool) -> String {
        let names: Vec<_> = at.in_play().filter(|&id| fits(at[id].assets)).map(|id| &self.generals[id].name).collect();
        if names.is_empty() { String::new() } else { format!(" Try from: {}.", some_of(&names)) }
    }

    /// ": A, B or C", or nothing if no town fits.
    fn towns_where(&self, fits: impl Fn(TownId) -> bool) -> String {
        let names: Vec<_> =
            self.map.towns().ids().filter(|&town| fits(town)).map(|town| self.town_name(town)).collect();
        if names.is_empty() { String::new() } else { format!(": {}", some_of(&names)) }
    }
}
