//! The story of a raid.

use super::names::{party_words, reinforcement_words, result_words};
use crate::game::Weight;
use crate::games::privateers_war::board::{Force, Party, PrivateersWar};
use crate::games::privateers_war::event::{Duel, DuelDice, DuelResult, Event, Location, LossCause};
use crate::games::privateers_war::position::Ending;
use crate::kit::faces::bracketed;
use crate::kit::text::count;

impl PrivateersWar {
    pub(crate) fn tell(&self, event: &Event) -> Option<String> {
        let area = |area| &self.board[area].name;
        let ship = |vessel| self.vessel_name(vessel);
        Some(match *event {
            Event::Placed { vessel, to } => format!("{} dropped anchor in {}.", ship(vessel), area(to)),
            Event::Activated { force, roll } => {
                format!("The {} rolled [{roll}]: {}.", force.name(), count(roll, "activation"))
            }
            Event::Sailed { vessel, from, to } => match to {
                Some(to) => format!("{} sailed from {} to {}.", ship(vessel), area(from), area(to)),
                None => format!("{} sailed away from {}.", ship(vessel), area(from)),
            },
            Event::Moved { from, to, party, attack, .. } => self.tell_move(from, to, party, attack),
            Event::Shot { from, target, shooters, ref dice, hits, .. } => {
                let result = if hits == 0 { "no hits".to_owned() } else { count(hits, "hit") };
                let (who, target) = (party_words(shooters), self.location_name(target));
                format!("{who} {} fired on {target}: {}, {result}.", self.whereabouts(from.place()), bracketed(dice))
            }
            Event::Melee { force, at, ref duels, fallen, won } => self.tell_melee(force, at, duels, fallen, won),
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
                format!(
                    "{} {} had nowhere to retreat and surrendered.",
                    party_words(party),
                    self.whereabouts(at.place())
                )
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

    fn tell_melee(&self, attackers: Force, at: Location, duels: &[Duel], fallen: Party, won: bool) -> String {
        let (winners, deed) = if won { (attackers, "took") } else { (attackers.enemy(), "held") };
        let pairs: Vec<_> = duels.iter().map(|&duel| tell_duel(duel, self.is_fortified(at.place()))).collect();
        let (field, fallen, pairs) = (self.location_name(at), party_words(fallen), pairs.join(", "));
        format!("The {} {deed} {field}, and {fallen} fell. The attackers' {pairs}.", winners.name())
    }

    fn tell_move(&self, from: Location, to: Option<Location>, party: Party, attack: bool) -> String {
        let ((who, load), start) = (bearers_and_load(party), self.location_name(from));
        let left = if party.civilians > 0 { "escaped off" } else { "left" };
        let Some(to) = to else { return format!("{who} {left} the board from {start}{load}.") };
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

pub fn weight(event: &Event) -> Weight {
    match *event {
        Event::Moved { party, to, .. } if party.loot() > 0 && to.is_none_or(|to| to.vessel.is_some()) => {
            Weight::Outcome
        }
        Event::Shot { hits: 1.., .. }
        | Event::Sailed { to: None, .. }
        | Event::VesselRetreated { to: None, .. }
        | Event::Melee { .. }
        | Event::Surrendered { .. }
        | Event::VesselLost { .. }
        | Event::Plundered { .. }
        | Event::Spiked { .. }
        | Event::Captured { .. }
        | Event::Freed { .. }
        | Event::Recovered { .. }
        | Event::Reinforced { .. }
        | Event::Ended { .. } => Weight::Outcome,
        Event::Moved { from, to, party, attack, .. }
            if attack || party.loot() > 0 || from.vessel.is_some() || to.is_none() =>
        {
            Weight::Notable
        }
        Event::Shot { .. } | Event::Retreated { .. } | Event::VesselRetreated { .. } => Weight::Notable,
        Event::Placed { .. }
        | Event::Activated { .. }
        | Event::Sailed { .. }
        | Event::Moved { .. }
        | Event::TurnEnded { .. } => Weight::Routine,
    }
}

/// "3 privateers" and " with 1 loot", or no load.
fn bearers_and_load(party: Party) -> (String, String) {
    let load = party.pick_loot(party.loot());
    (party_words(party - load), if load.is_empty() { String::new() } else { format!(" with {}", party_words(load)) })
}

/// A pair's dice and who won it, told from the attackers' side.
fn tell_duel(Duel { attacker, defender }: Duel, is_fortified: bool) -> String {
    let rolled = |rolled: DuelDice| {
        let dice = rolled.dice().map(|(die, highlander)| format!("{die}{}", if highlander { "+1" } else { "" }));
        format!("[{}]", dice.collect::<Vec<_>>().join(" "))
    };
    let (attack, defence) = (attacker.best().0, defender.best().0);
    let verb = match (DuelResult::of(attack, defence), DuelResult::of(defence, attack)) {
        (DuelResult::Falls, _) => "fell to",
        (DuelResult::Retreats, _) => "lost to",
        (_, DuelResult::Falls) => "cut down",
        (_, DuelResult::Retreats) if is_fortified => "could not dislodge",
        (_, DuelResult::Retreats) => "beat",
        (DuelResult::Stands, DuelResult::Stands) => "tied with",
    };
    format!("{} {verb} {}", rolled(attacker), rolled(defender))
}

fn tell_ending(ending: Ending, score: i16) -> String {
    let cause = match ending {
        Ending::SloopsGone => "No sloop is left on the coast.",
        Ending::TooManyLost => "With over half their men lost, the Privateers gave up the raid.",
        Ending::LastRound => "The last round is over.",
    };
    format!("{cause} The score is {score}: {}.", result_words(score))
}
