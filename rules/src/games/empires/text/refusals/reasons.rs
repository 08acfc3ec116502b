//! The words for each fault.

use crate::games::empires::board::ids::{CorpsId, FleetId, LeaderId, NationId, PortId, ProvinceId, SeaId};
use crate::games::empires::board::numbers::{
    COURTING_PRICE, DEPOT_PRICE, LARGEST_GIFT, MOST_PRIVATEERS, SAILING_RANGE, SMALLEST_FLEET, TURNS_BEFORE_IMPOSING,
};
use crate::games::empires::board::units::Unit;
use crate::games::empires::fault::Fault;
use crate::games::empires::game::{DisabledPrivateers, Empires};
use crate::games::empires::position::{Force, Mission, Position, Site};
use crate::games::empires::queries::sea::Access;
use crate::kit::names::some_of;
use crate::kit::text;

impl Empires {
    pub(crate) fn reason(&self, at: &Position, fault: Fault) -> String {
        let (chart, money) = (&self.chart, at.purses[self.players[at.to_act].nation].money);
        let (ship, power) = (|vessel| self.vessel_name(vessel), |side| self.side_name(side));
        let (sea, port) = (|id: SeaId| &chart.seas[id].name, |id: PortId| &chart.ports[id].name);
        let (off, place) = (|id: PortId| sea(chart.ports[id].sea), |id: ProvinceId| &chart.provinces[id].name);
        let (force, corps) = (|force| &self.formation(force).name, |id: CorpsId| &self.corps[id].name);
        let (nation, leader) = (|id: NationId| &self.nations[id].name, |id: LeaderId| &self.leaders[id].name);
        let missing = |it| format!("You have no {} on the map. Choose another.", force(it));
        match fault {
            Fault::NotYourTurn => "Orders are given in your own turn. Wait for it.".into(),
            Fault::OutsideTradeWar => "A Trade War has only ships and trade: no troops, leaders or politics.".into(),
            Fault::NoDiplomacy => {
                "This war lasts the whole game, and no minor state takes part. Diplomacy is for the campaigns.".into()
            }
            Fault::NoCarryingOn => "In this scenario every turn is taken. End yours without until:.".into(),
            Fault::NotAfloat(it) => format!("You have no {} afloat. Choose another, or build one.", ship(it)),
            Fault::HasSailed(it) => format!("{} has had its move. It can sail again next turn.", ship(it)),
            Fault::AlreadyThere(it) => format!("{} is there already. Choose another box or port.", ship(it)),
            Fault::OutOfRange { from, to } => format!(
                "{} is {} boxes away, and a move is {SAILING_RANGE}. Sail to {} on the way.",
                self.berth_name(to),
                chart.distance(from, self.sea_of(to)),
                sea(self.furthest_towards(from, self.sea_of(to)))
            ),
            Fault::ForeignPort(it) => format!("{} is not your port. You can lie off it, in {}.", port(it), off(it)),
            Fault::ColonialShipLeavesAmerica => {
                format!("A colony's ships never leave American waters. Keep to {}.", self.american_waters())
            }
            Fault::ConfinedToHomeWaters => format!(
                "Your fleets did not outnumber the enemy's in America as this turn began. Keep to {}, or \
                 send a privateer.",
                self.american_waters()
            ),
            Fault::PrivateerCarries => "A privateer carries no troops. Use a fleet.".into(),
            Fault::EmbarksAtSea => {
                "Troops embark only on a fleet that starts its move in their port. Sail there first.".into()
            }
            Fault::ColonialFleetCarriesOthers => {
                "A colony's fleet carries only that colony's troops. Use a fleet of your own.".into()
            }
            Fault::ColonialTroopsLeaveAmerica => {
                "A colony's troops never leave America. Land them in a province.".into()
            }
            Fault::NoTroopsWaiting(it) => {
                format!("No such troops are waiting in {}. March them there first, or sail without carry:.", port(it))
            }
            Fault::NoRoomAboard(it) => format!(
                "The fleet has room for {} factors. Split the corps, or build transports.",
                at.units(Force::Fleet(it)).lift()
            ),
            Fault::OnlyOneCorpsFits => "Only one corps there can go aboard. Name it with carry:.".into(),
            Fault::LandingInAnotherBox(it) => format!("To land troops at {}, end the move in {}.", port(it), off(it)),
            Fault::LandingAtStart(it) => format!("The troops are in {} already. Choose another port.", port(it)),
            Fault::ClosedLanding(it) => format!(
                "Troops cannot land at {}. Choose your home port, or a province that you or an enemy holds.",
                port(it)
            ),
            Fault::FloodedLanding => "Floods stop the troops this quarter. Sail without them, or wait a turn.".into(),
            Fault::InPort(it) => format!("{} is in port, where it is idle. Sail it to a sea box first.", ship(it)),
            Fault::Disabled(it) if self.disabled_privateers == DisabledPrivateers::Unarmed => format!(
                "{} is disabled, so it may only escort or blockade. A whole turn in one of your ports repairs it.",
                ship(it)
            ),
            Fault::Disabled(it) => {
                format!("{} is disabled. Sail it to one of your ports, and leave it there for a turn.", ship(it))
            }
            Fault::ShutOut(it, there) => format!(
                "{} {} to your privateers, even from port. Sail {} to another box.",
                self.who_shuts(at, there),
                sea(there),
                ship(it)
            ),
            Fault::FleetEscorts => "Only a privateer escorts. A fleet can raid, hunt or blockade.".into(),
            Fault::NoFrigates(it) => {
                format!("Only a fleet's frigates hunt, and {} has none. It can raid or blockade.", ship(it))
            }
            Fault::NoTarget(Mission::Raid(_)) => {
                "You can raid only the trade of a power that you are at war with.".into()
            }
            Fault::NoTarget(Mission::Escort(_)) => {
                "You can escort only your own trade. An enemy's is for raiding.".into()
            }
            Fault::NoTarget(Mission::Hunt) => {
                "You are at war with nobody, so there is nothing to hunt. Declare war first.".into()
            }
            Fault::NoTarget(Mission::Blockade(_)) => {
                "You can blockade only a port held by a power that you are at war with.".into()
            }
            Fault::TradeNotOpen(it, there) => format!(
                "{} is not open in {}. Sail to {}.",
                chart.trades[it].name,
                sea(there),
                some_of(&self.sea_names(chart.routes[chart.trades[it].route].seas))
            ),
            Fault::PortInAnotherBox(it) => format!("{} is blockaded from {}. Sail there first.", port(it), off(it)),
            Fault::SameMission(it) => {
                format!("{} has that mission already, and keeps it until you change it. Give another order.", ship(it))
            }
            Fault::NotBuiltInTradeWar => "In a Trade War you build a privateer or a frigate.".into(),
            Fault::NotYourPurse(it) => {
                format!("You do not keep the purse of {}. Spend your own, or your colony's.", nation(it))
            }
            Fault::BuildsNothing => "Build at least 1, or leave count: out.".into(),
            Fault::CannotAfford { nation, unit, count } => self.too_dear(at, nation, unit, count),
            Fault::TooManyPrivateers => {
                format!("A side has at most {MOST_PRIVATEERS} privateers, afloat or building. Build a frigate instead.")
            }
            Fault::NoRoomToBuild { nation, unit, fleet } => self.no_room(at, nation, unit, fleet),
            Fault::PrivateerNotAtHome => "A privateer arrives in the home port. Leave to: out.".into(),
            Fault::ShipNeedsFleet => "A new ship joins a fleet. Name one of yours with to:.".into(),
            Fault::TroopsNotAtHome(it) => {
                format!("{} raises its troops at home. Build them in {}.", nation(it), self.site_name(it, Site::Home))
            }
            Fault::TroopsNeedFreeProvince => {
                "Troops are raised in a province that you own and no enemy occupies. Name one with to:.".into()
            }
            Fault::NothingToTransfer(it) => missing(it),
            Fault::DifferentNations => "A colony's forces are its own. Transfer between two of the same nation.".into(),
            Fault::DifferentKinds => "Ships go from one fleet to another, and troops from one corps to another.".into(),
            Fault::Apart(from, to) => {
                format!("{} and {} are apart. Bring them to one place first.", force(from), force(to))
            }
            Fault::Embarked => "Troops have embarked. Make the transfer next turn, once they have landed.".into(),
            Fault::NotInThisPhase(it) => format!("{} is not to be had in this phase. Choose another.", force(it)),
            Fault::LacksUnits(it) => format!("{} has {}. Hand over some of those.", force(it), at.units(it)),
            Fault::JustReceived(it) => {
                format!("{} was handed such units this turn, and cannot pass them on until the next.", force(it))
            }
            Fault::Overfull(it) => format!(
                "{} holds {} in this phase. Hand over fewer, or choose another.",
                force(it),
                self.capacity_words(it, self.capacity(at, it).unwrap_or_default())
            ),
            Fault::FleetTooSmall => format!(
                "That would leave a fleet of 1 or 2 ships. Leave at least {SMALLEST_FLEET} in each, or hand \
                 over all."
            ),
            Fault::NoNamedLeaders => {
                "You have no named leaders. Each corps and fleet has its own, who needs no order.".into()
            }
            Fault::NotServing(it) => {
                format!("{} does not serve you in {}. Choose another leader.", leader(it), self.date(at.round).year)
            }
            Fault::SamePost(it) => format!("{} is there already. Choose another post.", leader(it)),
            Fault::NothingToLead(it) => missing(it),
            Fault::ForeignForce(it) => format!(
                "{} leads only the forces of {}. Choose one of those.",
                leader(it),
                nation(self.leaders[it].nation)
            ),
            Fault::NotAnAdmiral(it) => format!("{} is no admiral. Give him a corps.", leader(it)),
            Fault::NotAGeneral(it) => format!("{} is no general. Give him a fleet.", leader(it)),
            Fault::LeadsOnly(it, own) => format!("On land {} leads only {}. Post him there.", leader(it), corps(own)),
            Fault::NotDominant => {
                let closed = self.province_names(self.closed_to_dominance(at.to_act));
                let way_out = match closed.is_empty() {
                    true => "Hold all the provinces that the rule lists first.".to_owned(),
                    false => format!("You cannot be one in this scenario, which leaves out {}.", text::all(&closed)),
                };
                format!("Only a dominant power promotes a leader. {way_out}")
            }
            Fault::AlreadyPromoted(it) => {
                format!("{} is promoted already. Choose another leader, or leave it so.", leader(it))
            }
            Fault::NotInTheField(it) => {
                format!("You have no {} in the field. Choose another, or build one.", corps(it))
            }
            Fault::Aboard(it) => {
                format!("{} is aboard a fleet, which is its march. It can march next turn.", corps(it))
            }
            Fault::SameMarch(it) => {
                format!("{} is there, or bound there, already. Choose another province.", corps(it))
            }
            Fault::MarchOverOcean => {
                "Troops cross the ocean by fleet. Sail one from their port, and carry them.".into()
            }
            Fault::BeyondMarch { corps: it, from, to } => format!(
                "{} is beyond the march of {}. Next to it lie {}.",
                place(to),
                corps(it),
                text::all(&self.province_names(chart.provinces[from].borders))
            ),
            Fault::ClosedProvince(it) => self.why_closed(at, it),
            Fault::FloodedMarch => "Floods stop that march this quarter. Wait a turn.".into(),
            Fault::SameStance(it) => {
                format!("{} has that stance already, and keeps it until you change it. Give another order.", corps(it))
            }
            Fault::NoGuards(it) => format!("{} has no guards to commit. It can stand or withdraw.", corps(it)),
            Fault::NoShift(it) => {
                format!("The guards of {} have no shift in this phase. It can stand or withdraw.", corps(it))
            }
            Fault::GuardsNeedLeader(it, chief) => {
                format!("Only {} can commit {}. Post him to it first.", leader(chief), corps(it))
            }
            Fault::ProvinceNotHeld(it) => {
                format!("You do not hold {}. A depot next to it would feed your corps there too.", place(it))
            }
            Fault::HasDepot(it) => format!("{} has a depot. Choose another province.", place(it)),
            Fault::NoDepotsLeft(it) => {
                format!("{} has all of its {} depots out. Remove one first.", nation(it), self.nations[it].most_depots)
            }
            Fault::CannotAffordDepot(it) => {
                format!("A depot costs {DEPOT_PRICE}$, and {} has nothing. Wait for the quarter's income.", nation(it))
            }
            Fault::NoDepotThere => format!("You have no depot there. {}", self.own_depots(at)),
            Fault::WarOnSelf => format!("{} is your own side. Name another power.", power(at.to_act)),
            Fault::AlreadyAtWar(it) => format!("You are at war with {} already. To end it, offer peace.", power(it)),
            Fault::PeaceBinds { enemy, until } => {
                format!("Your peace with {} still binds. You may declare war in round {until}.", power(enemy))
            }
            Fault::NotAtWar(it) => format!("You are not at war with {}. Name an enemy.", power(it)),
            Fault::OfferStands(it) => {
                format!("Your offer to {} stands. Add to it with cede:, or leave it so.", power(it))
            }
            Fault::CapitalCeded(it) => format!("{} is never ceded. Ask for another province.", place(it)),
            Fault::NotOccupied(it) => {
                format!("A peace cedes only what one of you owns and the other occupies. Leave {} out.", place(it))
            }
            Fault::AlreadyInOffer(it) => {
                format!("{} is in your offer already. Add another, or leave it so.", place(it))
            }
            Fault::NoOffer(it) => format!("{} has no offer open. You can make one.", power(it)),
            Fault::TooSoonToImpose { from } => format!(
                "Peace can be imposed after {TURNS_BEFORE_IMPOSING} turns of war, in round {from}. Until then, \
                 offer it."
            ),
            Fault::MinorAlreadyYours(it) => format!("{} is yours already. Court another.", chart.minors[it].name),
            Fault::AlreadyCourted(it) => {
                format!("You have courted {} this quarter. Try again next turn.", chart.minors[it].name)
            }
            Fault::CannotAffordCourting => {
                format!("Courting costs {COURTING_PRICE}$, and you have {money}$. Wait for the quarter's income.")
            }
            Fault::SamePolicy => {
                "That is your policy already, and it stands until you change it. Give another order.".into()
            }
            Fault::NotYourColony => {
                "Money goes only from a power to its own colony, never back. Spend each purse where it is.".into()
            }
            Fault::GiftSize => {
                format!("Half of a gift is lost, so send an even sum, from 2$ to {LARGEST_GIFT}$ at a time.")
            }
            Fault::CannotAffordGift => format!("You have {money}$. Send no more than that."),
        }
    }

    fn american_waters(&self) -> String {
        some_of(&self.chart.seas.values().filter(|sea| sea.american).map(|sea| &sea.name).collect::<Vec<_>>())
    }

    fn who_shuts(&self, at: &Position, sea: SeaId) -> String {
        match self.access(at, sea) {
            Access::Only(side) => format!("A fleet of {} shuts", self.side_name(side)),
            _ => "The fleets of two powers shut".to_owned(),
        }
    }

    fn too_dear(&self, at: &Position, nation: NationId, unit: Unit, count: u8) -> String {
        let (price, purse) = (unit.price().times(count), at.purses[nation]);
        format!(
            "{} would cost {}$ and {} MP, and {} has {}$ and {} MP. Build less, or wait for the quarter's income.",
            unit.counted(count.into()),
            price.money,
            price.manpower,
            self.nations[nation].name,
            purse.money,
            purse.manpower
        )
    }

    fn no_room(&self, at: &Position, nation: NationId, unit: Unit, fleet: Option<FleetId>) -> String {
        let has = match fleet {
            Some(fleet) => format!("{} has", self.fleets[fleet].name),
            None => format!("the corps of {} have", self.nations[nation].name),
        };
        let room = unit.counted(self.room_for(at, nation, unit, fleet));
        format!("In this phase {has} room for {room}, with what is building. Build less, or something else.")
    }

    fn why_closed(&self, at: &Position, province: ProvinceId) -> String {
        let place = &self.chart.provinces[province].name;
        match self.holder(at, province) {
            Some(holder) => format!("{} holds {place}. Declare war first, or go round.", self.side_name(holder)),
            None => format!("{place} is closed, as its owner is not in this game. Go round."),
        }
    }

    fn own_depots(&self, at: &Position) -> String {
        let own = self.province_names(at.provinces.ids().filter(|&id| self.has_depot(at, at.to_act, id)).collect());
        if own.is_empty() { "Place one first.".to_owned() } else { format!("Choose {}.", some_of(&own)) }
    }
}
