//! What a typed order means.

use super::verbs::{ACCEPT, ALL, IMPOSE, NEWS, NO_POLICY, OFFER, PLACE, REMOVE, RESERVE};
use crate::errors::{Illegal, Misread};
use crate::game::{Order, Side};
use crate::games::empires::action::{Action, Load, Party, Passage, PeaceStep};
use crate::games::empires::board::ids::{CorpsId, LeaderId, NationId, PortId, ProvinceId, TradeId};
use crate::games::empires::board::nations::Player;
use crate::games::empires::board::politics::Policy;
use crate::games::empires::board::units::Unit;
use crate::games::empires::fault::Fault;
use crate::games::empires::game::Empires;
use crate::games::empires::position::{Berth, Force, Ground, Mission, Position, Site, Stance, Vessel};
use crate::kit::names;

impl Empires {
    pub(crate) fn action_for(&self, at: &Position, side: Side, order: &Order) -> Read<Action> {
        Reading { game: self, at, side, order }.action()
    }
}

struct Reading<'a> {
    game: &'a Empires,
    at: &'a Position,
    side: Side,
    order: &'a Order,
}

type Read<T> = Result<T, Misread>;

impl<'a> Reading<'a> {
    fn action(&self) -> Read<Action> {
        let assign = |vessel, mission| Action::Assign { vessel, mission };
        Ok(match self.order.verb() {
            "sail" => self.sail()?,
            "raid" => assign(self.vessel()?, Mission::Raid(self.trade(false)?)),
            "escort" => assign(self.vessel()?, Mission::Escort(self.trade(true)?)),
            "hunt" => assign(self.vessel()?, Mission::Hunt),
            "blockade" => assign(self.vessel()?, Mission::Blockade(self.port("target")?)),
            "build" => self.build()?,
            "end" if self.order.get("until").is_some() => {
                self.find("until", "thing to wait for", [(NEWS, Action::CarryOn)])?
            }
            "end" => Action::End,
            _ if !self.game.has_land() => return Err(self.refuse(Fault::OutsideTradeWar)),
            "march" => Action::March { corps: self.corps()?, to: Ground::Province(self.province("to")?) },
            "stance" => {
                let stances = Stance::ALL.map(|stance| (stance.name(), stance));
                Action::Stance { corps: self.corps()?, stance: self.find("stance", "stance", stances)? }
            }
            "transfer" => self.transfer()?,
            "lead" => {
                let posts = self.forces().map(|(name, force)| (name, Some(force))).chain([(RESERVE, None)]);
                Action::Lead { leader: self.leader()?, with: self.find("to", "corps or fleet", posts)? }
            }
            "promote" => Action::Promote { leader: self.leader()? },
            "depot" => self.depot()?,
            "war" => Action::War { enemy: self.power("target")? },
            "peace" => self.peace()?,
            "court" => {
                let minors = self.game.chart.minors.iter().map(|(id, minor)| (minor.name.as_str(), id));
                Action::Court { minor: self.find("target", "minor state", minors)? }
            }
            "manipulate" => {
                let policies = Policy::ALL.into_iter().map(|policy| (policy.name(), Some(policy)));
                Action::Manipulate { policy: self.find("policy", "policy", policies.chain([(NO_POLICY, None)]))? }
            }
            "give" => {
                Action::Give { colony: self.nation("to")?, money: self.count()?.ok_or(Misread::Missing("count"))? }
            }
            verb => return Err(Illegal::wording(format!("There is no /{verb} in this game.")).into()),
        })
    }

    fn find<T>(&self, option: &'static str, what: &str, among: impl IntoIterator<Item = (&'a str, T)>) -> Read<T> {
        Ok(names::find(what, self.order.require(option)?, among)?)
    }

    /// As [`Self::find`], but trying the likely ones first, so that a short name can mean one of those.
    fn prefer<T>(
        &self,
        option: &'static str,
        what: &str,
        among: impl Iterator<Item = (&'a str, T)> + Clone,
        is_likely: impl Fn(&T) -> bool,
    ) -> Read<T> {
        let typed = names::fold(self.order.require(option)?);
        if let Some((_, exact)) = among.clone().find(|(name, _)| names::fold(name) == typed) {
            return Ok(exact);
        }
        self.find(option, what, among.clone().filter(|(_, it)| is_likely(it)))
            .or_else(|_| self.find(option, what, among))
    }

    fn refuse(&self, fault: Fault) -> Misread {
        self.game.refusal(self.at, fault).into()
    }

    fn player(&self) -> &'a Player {
        &self.game.players[self.side]
    }

    fn count(&self) -> Read<Option<u8>> {
        Ok(self.order.number("count")?)
    }

    fn vessel(&self) -> Read<Vessel> {
        let (game, player) = (self.game, self.player());
        let own = player.privateers.iter().map(Vessel::Privateer).chain(player.fleets.iter().map(Vessel::Fleet));
        let named = own.map(|vessel| (game.vessel_name(vessel), vessel));
        self.prefer("from", "privateer or fleet of yours", named, |&vessel| self.at.station(vessel).is_some())
    }

    fn all_corps(&self) -> impl Iterator<Item = (&'a str, CorpsId)> + Clone + use<'a> {
        let game = self.game;
        self.player().corps.iter().map(move |id| (game.corps[id].name.as_str(), id))
    }

    fn corps(&self) -> Read<CorpsId> {
        self.prefer("from", "corps of yours", self.all_corps(), |&id| self.at.corps[id].is_some())
    }

    fn forces(&self) -> impl Iterator<Item = (&'a str, Force)> + Clone + use<'a> {
        let (game, player) = (self.game, self.player());
        let own = player.corps.iter().map(Force::Corps).chain(player.fleets.iter().map(Force::Fleet));
        own.map(move |force| (game.formation(force).name.as_str(), force))
    }

    fn trade(&self, own: bool) -> Read<TradeId> {
        let trades = &self.game.chart.trades;
        let named = trades.iter().map(|(id, trade)| (trade.name.as_str(), id));
        self.prefer("target", "trade", named, |&id| (trades[id].side == self.side) == own)
    }

    fn port(&self, option: &'static str) -> Read<PortId> {
        self.find(option, "port", self.game.chart.ports.iter().map(|(id, port)| (port.name.as_str(), id)))
    }

    fn province(&self, option: &'static str) -> Read<ProvinceId> {
        self.find(option, "province", self.game.chart.provinces.iter().map(|(id, it)| (it.name.as_str(), id)))
    }

    fn nation(&self, option: &'static str) -> Read<NationId> {
        self.find(option, "nation", self.game.nations.iter().map(|(id, nation)| (nation.name.as_str(), id)))
    }

    fn power(&self, option: &'static str) -> Read<Side> {
        self.find(option, "power", self.game.players.ids().map(|side| (self.game.side_name(side), side)))
    }

    fn leader(&self) -> Read<LeaderId> {
        let leaders = &self.game.leaders;
        if !leaders.values().any(|leader| self.player().purses.contains(&leader.nation)) {
            return Err(self.refuse(Fault::NoNamedLeaders));
        }
        self.find("leader", "leader", leaders.iter().map(|(id, leader)| (leader.name.as_str(), id)))
    }

    fn sail(&self) -> Read<Action> {
        let (game, vessel) = (self.game, self.vessel()?);
        let berths = game.chart.seas.ids().map(Berth::Sea).chain(game.chart.ports.ids().map(Berth::Port));
        let to = self.find("to", "sea box or port", berths.map(|berth| (game.berth_name(berth), berth)))?;
        if self.order.get("carry").or(self.order.get("land")).is_none() {
            return Ok(Action::Sail { vessel, to, passage: None });
        }
        if !game.has_land() {
            return Err(self.refuse(Fault::OutsideTradeWar));
        }
        let parties = self.all_corps().map(|(name, id)| (name, Party::One(id))).chain([(ALL, Party::All)]);
        let party = self.find("carry", "corps of yours", parties)?;
        let land = match (to, self.order.get("land")) {
            (Berth::Port(port), None) => port,
            _ => self.port("land")?,
        };
        // "All" of one corps is that corps.
        let party = match vessel {
            Vessel::Fleet(fleet) if party == Party::All => {
                let aboard = game.boarding(self.at, fleet, party, land);
                aboard.iter().next().filter(|_| aboard.len() == 1).map_or(party, Party::One)
            }
            _ => party,
        };
        Ok(Action::Sail { vessel, to, passage: Some(Passage { party, land }) })
    }

    fn build(&self) -> Read<Action> {
        let (game, player) = (self.game, self.player());
        let unit = self.find("unit", "unit", Unit::ALL.map(|unit| (unit.name(), unit)))?;
        let homes = player.purses.iter().map(|&nation| (nation, Site::Home));
        let sites: Vec<_> = if unit == Unit::Privateer {
            homes.collect()
        } else if unit.is_troop() {
            let payer = |owner| if player.purses.contains(&owner) { owner } else { player.nation };
            let provinces = self.at.provinces.iter().map(|(id, holding)| (payer(holding.owner), Site::Province(id)));
            homes.filter(|&(nation, _)| game.nations[nation].homeland.is_some()).chain(provinces).collect()
        } else {
            player.fleets.iter().map(|id| (game.fleets[id].nation, Site::Fleet(id))).collect()
        };
        // With one place to choose from, or none that would do, the rules give a better answer than "say which".
        let is_plain = unit == Unit::Privateer || !game.has_land();
        let (nation, site) = match (self.order.get("to"), sites.first()) {
            (None, Some(&first)) if is_plain || (unit.is_troop() && first.1 == Site::Home) => first,
            _ => self.find("to", "place to build that", sites.iter().map(|&it| (game.site_name(it.0, it.1), it)))?,
        };
        Ok(Action::Build { nation, unit, site, count: self.count()?.unwrap_or(1) })
    }

    fn transfer(&self) -> Read<Action> {
        let from = self.find("from", "corps or fleet of yours", self.forces())?;
        let to = self.find("to", "corps or fleet of yours", self.forces())?;
        let units = Unit::ALL.into_iter().map(|unit| (unit.name(), Some(unit))).chain([(ALL, None)]);
        let load = match (self.order.get("unit"), self.count()?) {
            (None, None) => Load::All,
            (_, count) => match (self.find("unit", "unit", units)?, count) {
                (Some(unit), Some(count)) => Load::Part(unit, count),
                (Some(unit), None) => Load::Part(unit, self.at.units(from)[unit].try_into().unwrap_or(u8::MAX)),
                (None, None) => Load::All,
                (None, Some(_)) => return Err(Illegal::wording("unit:all takes no count. Leave count: out.").into()),
            },
        };
        Ok(Action::Transfer { from, to, load })
    }

    fn depot(&self) -> Read<Action> {
        let province = self.province("in")?;
        let is_removal = match self.order.get("do") {
            Some(_) => self.find("do", "thing to do", [(PLACE, false), (REMOVE, true)])?,
            None => false,
        };
        if is_removal {
            return Ok(Action::RemoveDepot { province });
        }
        let nation = self.order.get("payer").map_or(Ok(self.player().nation), |_| self.nation("payer"))?;
        Ok(Action::PlaceDepot { province, nation })
    }

    fn peace(&self) -> Read<Action> {
        let ceded = self.order.get("cede").map(|_| self.province("cede")).transpose()?;
        let steps = [(OFFER, PeaceStep::Offer(ceded)), (ACCEPT, PeaceStep::Accept), (IMPOSE, PeaceStep::Impose)];
        let (enemy, step) = (self.power("with")?, self.find("do", "thing to do", steps)?);
        if ceded.is_some() && step != PeaceStep::Offer(ceded) {
            return Err(Illegal::wording("Only an offer names provinces. Leave cede: out.").into());
        }
        Ok(Action::Peace { enemy, step })
    }
}
