//! The words of the order panel: the groups, their orders, what those bring, and the warnings.

use super::names::{fighters_noun, party_words, reinforcement_words, result_words};
use crate::games::privateers_war::action::{Action, Destination, Squad};
use crate::games::privateers_war::board::{AreaId, Force, Party, Place, PrivateersWar, SAILING_CREW, VesselId};
use crate::games::privateers_war::computer::Forecast;
use crate::games::privateers_war::fault::Fault;
use crate::games::privateers_war::offers::{Fact, Group, Threat, Warning};
use crate::games::privateers_war::play::WINNING_SCORE;
use crate::games::privateers_war::position::{Phase, Position, Retreat};
use crate::kit::text::{all, count, either, percent, shorten};

const LONGEST_NAME: usize = 80;
const LONGEST_LABEL: usize = 90;
const LONGEST_DETAIL: usize = 100;

/// Groups.
impl PrivateersWar {
    pub(crate) fn group_name(&self, at: &Position, group: Group) -> String {
        let name = match group {
            Group::Retreating(place) if !at.retreating().is_empty() => self.party_at(at.retreating(), place),
            Group::Fighters(place @ Place::Area(_)) => self.party_at(at[place].ready().fighters(at.active), place),
            Group::Fighters(vessel) | Group::Retreating(vessel) => {
                let sea = at.area_of(vessel).map(|sea| format!(" in {}", self.board[sea].name));
                format!("{}{}", self.place_name(vessel), sea.unwrap_or_default())
            }
            Group::Civilians(area) => {
                self.party_at(Party { civilians: at[area].ready().civilians, ..Party::NONE }, Place::Area(area))
            }
            Group::UnplacedSloops => {
                all(&at.unplaced_sloops().map(|sloop| self.vessel_name(sloop)).collect::<Vec<_>>())
            }
            Group::Reinforcements => "Reinforcements".to_owned(),
            Group::ActivationDie => format!("The {}", at.active.name()),
        };
        shorten(&name, LONGEST_NAME).into()
    }

    pub(crate) fn group_note(&self, at: &Position, group: Group) -> String {
        let mut notes = Vec::new();
        match group {
            Group::UnplacedSloops => notes.push("They arrive from the east, and land across the yellow beaches".into()),
            Group::ActivationDie => notes.push("A die says how many groups may act".into()),
            Group::Reinforcements => notes.push("Your 6 lets one group enter, this turn only".into()),
            Group::Retreating(_) => notes.push(match at.phase {
                Phase::Retreating(Retreat::Figures { barred: Some(_), .. }) => "Beaten, and must fall back".into(),
                _ => "Must fall back one area".into(),
            }),
            Group::Fighters(vessel @ Place::Vessel(_)) => notes.push(format!("{} aboard", party_words(at[vessel].all))),
            Group::Fighters(place) if at[place].all.loot() > 0 => {
                notes.push(format!("Holding {}", party_words(at[place].all.pick_loot(u8::MAX))));
            }
            Group::Fighters(_) => {}
            Group::Civilians(area) => notes.push(self.threat_words(at, self.threat_to_civilians(at, area))),
        }
        if let Group::Fighters(place) = group {
            notes.push(self.threat_words(at, self.threat_to(at, at.active, place)));
        }
        as_many_as_fit(notes)
    }

    /// "3 privateers at Quay", or "3 privateers aboard Hero".
    pub(crate) fn party_at(&self, party: Party, place: Place) -> String {
        format!("{} {}", party_words(party), self.whereabouts(place))
    }
}

/// Orders.
impl PrivateersWar {
    /// `actions` is one action, several placings or several plunders.
    pub(crate) fn order_label(&self, at: &Position, actions: &[Action]) -> String {
        let name = |to| self.destination_name(to);
        let label = match actions[0] {
            Action::Place { .. } => {
                let seas = actions.iter().filter_map(|action| action.destination());
                let placings = at.unplaced_sloops().zip(seas);
                all(&placings
                    .map(|(sloop, sea)| format!("{} to {}", self.vessel_name(sloop), name(sea)))
                    .collect::<Vec<_>>())
            }
            Action::Activate => "Roll the die".to_owned(),
            Action::Sail { to: Destination::Off, .. } | Action::RetreatVessel { to: Destination::Off } => {
                "Sail away for good".to_owned()
            }
            Action::Sail { to: Destination::Vessel(VesselId::BOAT), .. } => "Board the enemy's boat".to_owned(),
            Action::Sail { to: to @ Destination::Vessel(_), .. } => format!("Board {}", name(to)),
            Action::Sail { to, .. } => format!("Sail to {}", name(to)),
            Action::March { from, to, squad, loot } => {
                let load = at[from].ready().pick_loot(loot);
                let load = if loot == 0 { String::new() } else { format!(", carrying {}", party_words(load)) };
                format!(
                    "{} with {}{load}",
                    self.march_words(at, from, to),
                    squad_words(at[from].ready(), at.active, squad)
                )
            }
            Action::MoveCivilians { to: Destination::Off, count: going, .. } => {
                format!("Send {} off the board to safety", count(going, "civilian"))
            }
            Action::MoveCivilians { to, count: going, .. } => {
                format!("Send {} to {}", count(going, "civilian"), name(to))
            }
            Action::Shoot { from, target, squad } => {
                format!("Shoot at {} with {}", self.place_name(target), squad_words(at[from].ready(), at.active, squad))
            }
            Action::Plunder { .. } => format!("Plunder {} loot", actions.len()),
            Action::Spike => "Spike the gun".to_owned(),
            Action::Reinforce { unit, to } => {
                let how = if self.board[to].is_sea() { "by boat " } else { "" };
                format!("Bring {} {how}to {}", reinforcement_words(unit), self.board[to].name)
            }
            Action::Retreat { to, squad } => {
                let way = match to {
                    Destination::Area(_) => format!("Fall back to {}", name(to)),
                    Destination::Vessel(_) => format!("Fall back aboard {}", name(to)),
                    Destination::Off => "Flee the board".to_owned(),
                };
                match squad.party(at.decider()) == at.retreating() {
                    true => way,
                    false => format!("{way} with {}", squad_words(at.retreating(), at.decider(), squad)),
                }
            }
            Action::RetreatVessel { to } => format!("Fall back to {}", name(to)),
            Action::End => "End turn".to_owned(),
        };
        shorten(&label, LONGEST_LABEL).into()
    }

    fn march_words(&self, at: &Position, from: Place, to: Destination) -> String {
        let is_attack = to.place().is_some_and(|place| at[place].all.strength(at.active.enemy()) > 0);
        let verb = match (from, to) {
            (_, Destination::Off) => return "Leave the board".to_owned(),
            (_, Destination::Vessel(_)) => "Go aboard",
            (Place::Vessel(_), _) if is_attack => "Land and attack",
            (Place::Vessel(_), _) => "Land at",
            (Place::Area(_), _) if is_attack => "Attack",
            (Place::Area(_), _) => "March to",
        };
        format!("{verb} {}", self.destination_name(to))
    }

    pub(crate) fn barred_label(&self, action: Action, fault: Fault) -> String {
        match (action, fault) {
            (Action::Plunder { .. }, _) => "Plunder".to_owned(),
            (Action::Spike, _) => "Spike the gun".to_owned(),
            (Action::Shoot { target, .. }, _) => format!("Shoot at {}", self.place_name(target)),
            (Action::March { from: Place::Vessel(_), .. }, _) => "Land".to_owned(),
            (Action::March { to, .. }, _) => format!("Go aboard {}", self.destination_name(to)),
            (_, Fault::UnderBattery(sea)) => format!("Sail to {}", self.board[sea].name),
            _ => "Sail".to_owned(),
        }
    }

    pub(crate) fn attack_label(&self, at: &Position, from: Place, target: Place, is_shot: bool) -> String {
        let attackers = self.party_at(at[from].ready().fighters(at.active), from);
        let defenders = self.party_at(at[target].all.fighters(at.active.enemy()), target);
        format!("{attackers} {} {defenders}", if is_shot { "shooting at" } else { "attacking" })
    }
}

/// What orders bring.
impl PrivateersWar {
    pub(crate) fn facts_words(&self, at: &Position, facts: &[Fact]) -> String {
        as_many_as_fit(facts.iter().map(|fact| self.fact_words(at, fact)))
    }

    fn fact_words(&self, at: &Position, fact: &Fact) -> String {
        let area = |area: AreaId| self.board[area].name.as_str();
        match *fact {
            Fact::Odds(ref forecast) => self.forecast_words(at, forecast),
            Fact::Costs(activations) => format!("Costs {activations} activations"),
            Fact::EndsGame { score } => format!("Ends the game with a score of {score}: {}", result_words(score)),
            Fact::RaisesScore { to } => format!("Score rises to {to} ({WINNING_SCORE} wins)"),
            Fact::MustBeCarried => "Loot scores once it is carried aboard".to_owned(),
            Fact::SpikesGun => "Sloops may pass the blockhouse for the rest of the game".to_owned(),
            Fact::StayAboard(crew) if crew < SAILING_CREW => "Leaves too few to sail her".to_owned(),
            Fact::StayAboard(crew) => format!("{crew} stay aboard"),
            Fact::Leave(party) if party.civilians > 0 => "Safe from capture for the rest of the game".to_owned(),
            Fact::Leave(party) => format!("{} will not return", party_words(party)),
            Fact::TakesPrisoners(civilians) => format!("Seizes {}", count(civilians, "civilian")),
            Fact::FindsLoot { loot, is_guarded: false } => format!("{loot} loot to plunder"),
            Fact::FindsLoot { loot, is_guarded: true } => format!("{loot} loot, locked by soldiers next door"),
            Fact::IsEnough => "Only 2 can fight each defender".to_owned(),
            Fact::AbandonsLoot(loot) => format!("Abandons {loot} loot"),
            Fact::RecoversLoot(loot) => format!("Recovers {loot} loot"),
            Fact::GuardsTown(town) => format!("Stops plunder at {}", area(town)),
            Fact::ExposesTown(town) => format!("Opens {} to plunder", area(town)),
            Fact::UnmansBattery => "Leaves the gun unmanned".to_owned(),
            Fact::Joins(friends) => format!("Joins {}", party_words(friends)),
            Fact::Beaches(sea) => {
                let shores: Vec<_> = self.board[sea].beaches.iter().map(|&shore| area(shore)).collect();
                match (at.phase, shores.is_empty()) {
                    (Phase::Placing, true) => format!("{} has no beach", area(sea)),
                    (Phase::Placing, false) => format!("{} has a beach at {}", area(sea), all(&shores)),
                    (_, true) => "No beach there".to_owned(),
                    (_, false) => format!("Can use the beach at {} next turn", either(&shores)),
                }
            }
            Fact::Threat(threat) => self.threat_words(at, threat),
            Fact::NextAttack { target, chance } => {
                format!("{} to take {} next turn", percent(chance), self.place_name(target))
            }
            Fact::MovesFromPrivateers(moves) => format!("{moves} moves from the nearest privateer"),
            Fact::Unspent(activations) => format!("Leaves {} unused", count(activations, "activation")),
        }
    }

    fn forecast_words(&self, at: &Position, forecast: &Forecast) -> String {
        let (chance, enemy) = (percent(forecast.chance()), at.active.enemy());
        match forecast {
            Forecast::Melee(melee) => {
                let (defenders, loss) =
                    (party_words(at[melee.field].all.fighters(enemy)), 1.0 - melee.no_attacker_falls);
                format!("{chance} to beat {defenders} · {} to lose a man or more", percent(loss))
            }
            Forecast::Shot(shot) => {
                let effect = if shot.is_cornered { "capture" } else { "drive back" };
                match (shot.target, shot.targets) {
                    (Place::Vessel(_), _) => format!("{chance} to {effect} the vessel"),
                    (_, 1) => format!("{chance} to {effect} 1 {}", fighters_noun(enemy)),
                    (_, targets) if shot.all_are_hit == 0.0 => format!("{chance} to {effect} at least 1 of {targets}"),
                    (_, targets) => {
                        format!("{chance} to {effect} at least 1 of {targets} · {} for all", percent(shot.all_are_hit))
                    }
                }
            }
        }
    }

    fn threat_words(&self, at: &Position, threat: Option<Threat>) -> String {
        match threat {
            None => "Out of enemy reach".to_owned(),
            Some(Threat::Melee { from, fighters, chance }) => {
                let enemies = count(fighters, fighters_noun(at.decider().enemy()));
                format!("Risk: {enemies} from {}, {} to drive you out", self.place_name(from), percent(chance))
            }
            Some(Threat::Capture { from }) => format!("Risk: capture from {}", self.place_name(from)),
            Some(Threat::Shot { from }) => format!("Risk: shots from {}", self.place_name(from)),
        }
    }

    pub(crate) fn warning_words(&self, warning: &Warning) -> String {
        match *warning {
            Warning::EndsGame { score } => {
                format!("This ends the game with a score of {score}: {}.", result_words(score))
            }
            Warning::VesselLeaves { vessel, ashore: 0 } => format!("{} can never come back.", self.vessel_name(vessel)),
            Warning::VesselLeaves { vessel, ashore } => {
                format!(
                    "{} can never come back, and you have {} ashore.",
                    self.vessel_name(vessel),
                    count(ashore, "privateer")
                )
            }
            Warning::FightersLeave(party) => format!("You will lose {} for good.", party_words(party)),
            Warning::Strands(sloop) => {
                format!(
                    "{} needs {SAILING_CREW} aboard to sail, and will be stranded until they return.",
                    self.vessel_name(sloop)
                )
            }
            Warning::ReinforcementUnused => {
                "Your reinforcements can enter now, and then not until another 6.".to_owned()
            }
            Warning::PlunderUnused(town) => format!("You can still plunder {}.", self.board[town].name),
            Warning::ActivationsUnused { activations, groups } => {
                format!(
                    "You have {activations} activations left, and {groups} groups that can act. Activations are not saved."
                )
            }
        }
    }
}

/// "6" for all of the pool, or else "2 of 6". The Highlanders are counted where there is a choice of them.
fn squad_words(pool: Party, force: Force, squad: Squad) -> String {
    let (going, ready) = (squad.count, pool.strength(force));
    if going == ready {
        going.to_string()
    } else if pool.loyalists > 0 && pool.highlanders > 0 {
        party_words(squad.party(force))
    } else {
        format!("{going} of {ready}")
    }
}

/// The phrases on one line, without those for which there is no room.
fn as_many_as_fit(phrases: impl IntoIterator<Item = String>) -> String {
    let fitting = phrases.into_iter().reduce(|line, phrase| {
        let longer = format!("{line} · {phrase}");
        if longer.encode_utf16().count() <= LONGEST_DETAIL { longer } else { line }
    });
    shorten(&fitting.unwrap_or_default(), LONGEST_DETAIL).into()
}
