//! The story of a raid.

use super::names::{party_words, reinforcement_words};
use crate::games::privateers_war::board::{Force, Party, PrivateersWar};
use crate::games::privateers_war::event::{Duel, DuelDice, Event, Location, LossCause};
use crate::games::privateers_war::play::winner;
use crate::games::privateers_war::position::Ending;
use crate::kit::faces::bracketed;
use crate::kit::text::count;

impl PrivateersWar {
    pub(crate) fn tell(&self, event: &Event) -> Option<String> {
        let area = |area| &self.board[area].name;
        let ship = |vessel| self.vessel_name(vessel);
        Some(match *event {
            Event::Placed { vessel, to } => format!("{} dropped anchor in {}.", ship(vessel), area(to)),
            Event::Activated { force, roll } => format!("The {} rolled [{roll}] to activate.", force.name()),
            Event::Sailed { vessel, from, to } => match to {
                Some(to) => format!("{} sailed from {} to {}.", ship(vessel), area(from), area(to)),
                None => format!("{} sailed away from {}.", ship(vessel), area(from)),
            },
            Event::Moved { from, to, party, attack, .. } => self.tell_move(from, to, party, attack),
            Event::Shot { from, target, shooters, ref dice, hits, .. } => {
                let result = if hits == 0 { "no hits".to_owned() } else { count(hits, "hit") };
                let (who, target) = (party_words(shooters), self.location_name(target));
                format!("{who} {} fired on {target}: {}, {result}.", self.whereabouts(from), bracketed(dice))
            }
            Event::Melee { force, ref duels, fallen, won, .. } => tell_melee(force, duels, fallen, won),
            Event::Retreated { from, to, party, .. } => {
                let ((who, load), from) = (bearers_and_load(party), self.location_name(from));
                match to {
                    Some(to) => format!("{who} fell back from {from} to {}{load}.", self.location_name(to)),
                    None => format!("{who} fled the field from {from}{load}."),
                }
            }
            Event::VesselRetreated { vessel, from, to } => match to {
                Some(to) => format!("{} was driven from {} to {}.", ship(vessel), area(from), area(to)),
                None => format!("{} was driven from {} and sailed away.", ship(vessel), area(from)),
            },
            Event::Surrendered { at, party } => {
                format!("{} {} had nowhere to retreat and surrendered.", party_words(party), self.whereabouts(at))
            }
            Event::VesselLost { vessel, how, aboard, .. } => {
                let with = if aboard.is_empty() { String::new() } else { format!(" with {}", party_words(aboard)) };
                match (how, vessel.is_sloop()) {
                    (LossCause::Surrendered, _) => {
                        format!("{} had nowhere to run and surrendered{with}.", ship(vessel))
                    }
                    (LossCause::Boarded, true) => {
                        format!("{} was taken{with}. The boat left with her prize.", ship(vessel))
                    }
                    (LossCause::Boarded, false) => "The boat was taken and sunk.".to_owned(),
                }
            }
            Event::Plundered { at } => format!("A privateer plundered {}: 1 loot.", area(at)),
            Event::Spiked { .. } => "A privateer spiked the gun. The battery is silent for good.".to_owned(),
            Event::Captured { at, count: taken } => {
                format!("The privateers at {} took {} prisoner.", area(at), count(taken, "civilian"))
            }
            Event::Freed { at, count: freed } => format!("{} went free at {}.", count(freed, "prisoner"), area(at)),
            Event::Recovered { at, count } => format!("The soldiers recovered {count} loot at {}.", area(at)),
            Event::Reinforced { unit, to } => {
                let how = if to.vessel.is_some() { "rowed into" } else { "marched into" };
                format!("Reinforcements! {} {how} {}.", reinforcement_words(unit), area(to.area))
            }
            Event::TurnEnded { unused: 0, .. } => return None,
            Event::TurnEnded { force, unused } => {
                format!("The {} left {} unused.", force.name(), count(unused, "activation"))
            }
            Event::Ended { ending, score } => tell_ending(ending, score),
        })
    }

    fn location_name(&self, location: Location) -> &str {
        self.place_name(location.place())
    }

    fn whereabouts(&self, location: Location) -> String {
        format!("{} {}", if location.vessel.is_some() { "aboard" } else { "at" }, self.location_name(location))
    }

    fn tell_move(&self, from: Location, to: Option<Location>, party: Party, attack: bool) -> String {
        let ((who, load), start) = (bearers_and_load(party), self.location_name(from));
        let Some(to) = to else { return format!("{who} left the board from {start}{load}.") };
        let end = self.location_name(to);
        match (from.vessel, to.vessel) {
            (Some(_), Some(_)) => {
                format!("{start} closed on {end} in {}, and {who} boarded.", self.board[to.area].name)
            }
            (Some(_), None) if attack => format!("{who} stormed ashore at {end} from {start}."),
            (Some(_), None) => format!("{who} landed at {end} from {start}."),
            (None, Some(_)) => format!("{who} went aboard {end} from {start}{load}."),
            (None, None) if attack => format!("{who} attacked {end} from {start}{load}."),
            (None, None) if party.civilians > 0 => format!("{who} hurried from {start} to {end}."),
            (None, None) => format!("{who} marched from {start} to {end}{load}."),
        }
    }
}

/// "3 privateers" and " with 1 loot", or no load.
fn bearers_and_load(party: Party) -> (String, String) {
    let load = party.pick_loot(party.loot());
    (party_words(party - load), if load.is_empty() { String::new() } else { format!(" with {}", party_words(load)) })
}

fn tell_melee(force: Force, duels: &[Duel], fallen: Party, won: bool) -> String {
    let rolled = |rolled: DuelDice| {
        let dice = rolled.dice().map(|(die, highlander)| format!("{die}{}", if highlander { "+1" } else { "" }));
        format!("[{}]", dice.collect::<Vec<_>>().join(" "))
    };
    let pairs: Vec<_> =
        duels.iter().map(|duel| format!("{} v {}", rolled(duel.attacker), rolled(duel.defender))).collect();
    let verdict = if won { format!("The {} carried the day", force.name()) } else { "The attack failed".to_owned() };
    format!("Melee: {}. {verdict}; {} fell.", pairs.join(", "), party_words(fallen))
}

fn tell_ending(ending: Ending, score: i16) -> String {
    let cause = match ending {
        Ending::SloopsGone => "No sloop is left on the coast.",
        Ending::TooManyLost => "With over half their men lost, the Privateers gave up the raid.",
        Ending::LastRound => "The last round is over.",
    };
    let verdict = winner(score).map_or("it is a draw".to_owned(), |force| format!("the {} win", force.name()));
    format!("{cause} The score is {score}: {verdict}.")
}
