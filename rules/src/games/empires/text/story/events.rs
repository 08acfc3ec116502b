//! Events as lines of the story.

use crate::game::Side;
use crate::games::empires::board::numbers::{PENALISED_TRADE_LOSS, PRICE_OF_WAR, TRUCE_TURNS};
use crate::games::empires::event::{Army, Broadside, Cause, Event, Fortune, Hit, Movement};
use crate::games::empires::game::Empires;
use crate::games::empires::position::{Berth, Ending, Force, Vessel};
use crate::kit::faces::bracketed;
use crate::kit::text;

/// "4+1".
fn modified(die: u8, bonus: u8) -> String {
    if bonus == 0 { die.to_string() } else { format!("{die}+{bonus}") }
}

impl Empires {
    pub(crate) fn tell(&self, event: &Event) -> Option<String> {
        self.tell_of_sea(event).or_else(|| self.tell_of_land(event)).or_else(|| self.tell_of_state(event))
    }

    fn tell_of_sea(&self, event: &Event) -> Option<String> {
        let (chart, ship) = (&self.chart, |id| self.vessel_title(Vessel::Privateer(id)));
        let fleet_title = |id| self.vessel_title(Vessel::Fleet(id));
        Some(match *event {
            Event::Launched { privateer, port } => {
                format!("{}, a new privateer, is ready in {}.", ship(privateer), chart.ports[port].name)
            }
            Event::Recalled { fleet } => {
                format!("The enemy has more ships in America, so {} is recalled.", fleet_title(fleet))
            }
            Event::Sailed { vessel, from, to } => {
                let to_port = if let Berth::Port(_) = to { "port at " } else { "" };
                format!(
                    "{} sails from {} to {to_port}{}.",
                    self.vessel_title(vessel),
                    self.berth_name(from),
                    self.berth_name(to)
                )
            }
            Event::RanBlockade { vessel, port, die, passed } => {
                let result = if passed { "slips through" } else { "is stopped by" };
                format!("{} {result} the blockade of {} [{die}].", self.vessel_title(vessel), chart.ports[port].name)
            }
            Event::BravedStrait { privateer, sea, die, disabled } => {
                let result = if disabled { "is disabled entering" } else { "safely enters" };
                format!("{} {result} {} [{die}].", ship(privateer), chart.seas[sea].name)
            }
            Event::Embarked { fleet, corps, land } => {
                let aboard: Vec<_> = corps.iter().map(|id| &self.corps[id].name).collect();
                format!("{} carries {}, to land at {}.", fleet_title(fleet), text::all(&aboard), chart.ports[land].name)
            }
            Event::Assigned { vessel, mission } => {
                format!("{} is now {}.", self.vessel_title(vessel), self.mission_words(mission))
            }
            Event::SeaBattle { sea, fleets, loser } => {
                let part = |it: Broadside| {
                    format!("{} [{}] loses {}", fleet_title(it.fleet), modified(it.die, it.bonus), it.lost)
                };
                let verdict = loser.map_or("Neither gives way.".to_owned(), |id| {
                    format!(
                        "{} is beaten{}.",
                        fleet_title(id),
                        if self.has_land() { ", and 1 PP goes to the winner" } else { "" }
                    )
                });
                format!("Battle in {}: {}; {}. {verdict}", chart.seas[sea].name, part(fleets[0]), part(fleets[1]))
            }
            Event::Driven { vessel, to: Berth::Port(port), .. } => {
                format!("{} runs for {}.", self.vessel_title(vessel), chart.ports[port].name)
            }
            Event::Driven { vessel, from, .. } => {
                format!("{} puts to sea, as {} has changed hands.", self.vessel_title(vessel), self.berth_name(from))
            }
            Event::FleetHunted { fleet, sea, ref dice, sunk } => {
                let sunk: Vec<_> = sunk.iter().map(ship).collect();
                let result =
                    if sunk.is_empty() { "catches nothing".to_owned() } else { format!("sinks {}", text::all(&sunk)) };
                format!("{} hunts in {} {} and {result}.", fleet_title(fleet), chart.seas[sea].name, bracketed(dice))
            }
            Event::Raided { vessel, trade, ref dice, destroyed, prize, .. } => {
                let (raider, prize) = (self.vessel_title(vessel), if prize { " A prize brings it 1$." } else { "" });
                format!(
                    "{raider} raids {} {} and destroys {destroyed}$.{prize}",
                    chart.trades[trade].name,
                    bracketed(dice)
                )
            }
            Event::Escorted { raider, trade, ref dice, foiled, .. } => {
                let result = if foiled { "drives off" } else { "fails to stop" };
                format!("The escort of {} {} {result} {}.", chart.trades[trade].name, bracketed(dice), ship(raider))
            }
            Event::Blockaded { vessel, port, victim, destroyed } => {
                let (port, victim) = (&chart.ports[port].name, self.side_name(victim));
                format!("{} blockades {port}, which costs {victim} {destroyed}$ of trade.", self.vessel_title(vessel))
            }
            Event::Fired { privateer, target, die, hunting, hit, .. } => {
                let result = match hit {
                    Some(Hit::Disabled) => "and disables her",
                    Some(Hit::Sunk) => "and sinks her",
                    None => "to no effect",
                };
                format!("{} fires on {} [{}] {result}.", ship(privateer), ship(target), modified(die, hunting.into()))
            }
            Event::Leaked { privateer, die, sank, .. } => {
                format!("{}, disabled, {} [{die}].", ship(privateer), if sank { "sinks" } else { "stays afloat" })
            }
            Event::Repaired { privateer, port } => {
                format!("{} is repaired in {}.", ship(privateer), chart.ports[port].name)
            }
            _ => return None,
        })
    }

    fn tell_of_land(&self, event: &Event) -> Option<String> {
        let (title, place) = (|id| self.force_title(Force::Corps(id)), |id| &self.chart.provinces[id].name);
        Some(match *event {
            Event::MarchOrdered { corps, from, to } if from == to => format!("{} will stay where it is.", title(corps)),
            Event::MarchOrdered { corps, to, .. } => {
                format!("{} will march to {} when the quarter ends.", title(corps), self.ground_name(to))
            }
            Event::StanceTaken { corps, stance } => format!("{} will {}.", title(corps), stance.in_words()),
            Event::Moved { corps, from, to, how } => {
                let [from, to] = [from, to].map(|ground| self.place_name(self.corps[corps].nation, ground));
                let goes = match how {
                    Movement::March => "marches",
                    Movement::Voyage => "is shipped",
                    Movement::Retreat => "retreats",
                    Movement::Repatriation => "is sent back",
                };
                format!("{} {goes} from {from} to {to}.", title(corps))
            }
            Event::Halted { corps } => format!("{} cannot get through, and stays where it started.", title(corps)),
            Event::Withdrawal { side, province, die, rating, escaped } => {
                let result = if escaped { "slips away from" } else { "fails to get away from" };
                format!("{} {result} {} [{die}, needing {rating} or less].", self.side_name(side), place(province))
            }
            Event::LandBattle { province, ref armies, winner } => {
                let verdict = match winner {
                    Some(side) => format!("{} wins, and takes 1 PP from the loser.", self.side_name(side)),
                    None => "Nobody wins, and the attackers fall back.".to_owned(),
                };
                let [attacker, defender] = armies.each_ref().map(|army| self.army_words(army));
                format!("Battle in {}.\nAttacking: {attacker}.\nDefending: {defender}.\n{verdict}", place(province))
            }
            Event::Wounded { side, leader, dice } => {
                let name = leader.map_or("general", |id| &self.leaders[id].name);
                format!(
                    "{}'s {name} is wounded {}, and has no ratings for 2 turns.",
                    self.side_name(side),
                    bracketed(&dice)
                )
            }
            Event::Foraged { corps, die, starved } => {
                format!(
                    "{} has no depot near, and {} [{die}].",
                    title(corps),
                    if starved { "goes hungry" } else { "finds food" }
                )
            }
            Event::Occupied { province, by: Some(side) } => {
                format!("{} occupies {}.", self.side_name(side), place(province))
            }
            Event::Occupied { province, by: None } => format!("{} is back in its owner's hands.", place(province)),
            Event::DepotPlaced { nation, province } => {
                format!("{} places a depot in {}.", self.nations[nation].name, place(province))
            }
            Event::DepotRemoved { nation, province } => {
                format!("{}'s depot in {} is gone.", self.nations[nation].name, place(province))
            }
            Event::Omen { omen, province } => omen.in_words(place(province)),
            Event::Ceded { province, to } => format!("{} is ceded to {}.", place(province), self.nations[to].name),
            _ => return None,
        })
    }

    fn army_words(&self, army: &Army) -> String {
        let rolls: Vec<_> = army.rolls.iter().map(|&(die, bonus)| modified(die, bonus)).collect();
        format!(
            "{}{} with {}{} [{}] loses {}{}",
            self.side_name(army.side),
            army.commander.map(|id| format!(" under {}", self.leaders[id].name)).unwrap_or_default(),
            text::count(army.factors, "factor"),
            if army.committed { ", guards committed," } else { "" },
            rolls.join(" "),
            army.lost,
            if army.broke { " and breaks" } else { "" },
        )
    }

    fn tell_of_state(&self, event: &Event) -> Option<String> {
        let (name, leader_name) = (|side| self.side_name(side), |id| &self.leaders[id].name);
        Some(match *event {
            Event::QuarterBegan { round } => format!("{} begins: turn {round} of {}.", self.date(round), self.turns),
            Event::Fortune { fortune, side } => self.fortune_words(fortune, side),
            Event::Volunteers { nation } => format!("Volunteers bring {} 2 MP.", self.nations[nation].name),
            Event::Arrived { force, units } => format!("{} receives {units}.", self.force_title(force)),
            Event::LeaderCame { leader } => format!("{} enters service, and waits for a post.", leader_name(leader)),
            Event::LeaderLeft { leader } => format!("{} leaves the service.", leader_name(leader)),
            Event::Ordered { build } => {
                let (nation, site) = (&self.nations[build.nation].name, self.site_name(build.nation, build.site));
                format!("{nation} orders {} for {site}, due in turn {}.", build.unit.counted(build.count), build.due)
            }
            Event::Transferred { from, to, units } => {
                format!("{} hands {units} to {}.", self.force_title(from), self.formation(to).name)
            }
            Event::Posted { leader, with: Some(force) } => {
                format!("{} joins {}.", leader_name(leader), self.force_title(force))
            }
            Event::Posted { leader, with: None } => format!("{} goes into reserve.", leader_name(leader)),
            Event::Promoted { leader } => format!("{} is promoted: +1 to each of his ratings.", leader_name(leader)),
            Event::Lost { force, units, cause } => {
                let why = match cause {
                    Cause::Storm => "to the storm",
                    Cause::Fever => "to fever",
                    Cause::Hunger => "to hunger",
                    Cause::Unpaid => "for want of pay",
                    Cause::Surrender => "by surrender, having nowhere to go",
                };
                format!("{} loses {units} {why}.", self.force_title(force))
            }
            Event::WarDeclared { side, enemy } => {
                format!("{} declares war on {}, at a cost of {PRICE_OF_WAR} PP.", name(side), name(enemy))
            }
            Event::PeaceOffered { side, enemy, ceding } => {
                format!("{} offers {} a peace in which {}.", name(side), name(enemy), self.terms_words(ceding))
            }
            Event::PeaceMade { side, enemy, imposed } => {
                let makes = if imposed { "imposes peace on" } else { "accepts peace with" };
                format!("{} {makes} {}. It binds for {TRUCE_TURNS} turns.", name(side), name(enemy))
            }
            Event::Courted { side, minor, dice: [first, second], needed, won } => {
                let (minor, result) = (&self.chart.minors[minor].name, if won { "and wins it" } else { "in vain" });
                format!("{} courts {minor} [{first} {second}, needing {needed}] {result}.", name(side))
            }
            Event::PolicySet { side, policy: Some(policy) } => {
                format!("{} adopts {}: {} each quarter.", name(side), policy.name(), policy.bargain())
            }
            Event::PolicySet { side, policy: None } => format!("{} drops its policy.", name(side)),
            Event::Given { colony, sent, arrived } => {
                format!("{sent}$ is sent to {}, and {arrived}$ arrives.", self.nations[colony].name)
            }
            Event::Humbled { side, raider } => {
                format!(
                    "{} has lost {PENALISED_TRADE_LOSS}$ or more of trade, and with it 1 PP to {}.",
                    name(side),
                    name(raider)
                )
            }
            Event::CarriesOn { side, through, asked } => format!(
                "{} {} until something happens to it, or turn {through} is over.",
                name(side),
                if asked { "carries on" } else { "gave no order, so it is passed over" }
            ),
            Event::PassedOver { side } => format!("{} is passed over, and its orders stand.", name(side)),
            Event::Ledger(ref ledger) => self.ledger_words(ledger),
            Event::Ended { ending: Ending { winner: None, .. } } => "The game ends level: it is a draw.".to_owned(),
            Event::Ended { ending: Ending { winner: Some(side), by_goal } } => {
                format!("{} {} wins.", if by_goal { "The goal is reached, and" } else { "Time is up, and" }, name(side))
            }
            _ => return None,
        })
    }

    fn fortune_words(&self, fortune: Fortune, side: Side) -> String {
        let name = self.side_name(side);
        match fortune {
            Fortune::Storm => format!("A storm strikes any fleet that {name} has at sea."),
            Fortune::Fire => format!("A fire costs {name} 5$."),
            Fortune::Scandal => format!("A scandal costs {name} 1 PP."),
            Fortune::Jubilee => format!("A jubilee brings {name} 1 PP."),
            Fortune::Boom => format!("A boom brings {name} 5$."),
        }
    }
}
