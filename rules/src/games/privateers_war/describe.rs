//! A position in words.

use super::turn::cost;
use super::{
    Action, AreaId, Berth, Force, Goal, Party, Phase, Place, Position, PrivateersWar, Reinforcement, Retreat, Stack,
    VesselId, WINNING_SCORE,
};
use crate::game::{Piece, Section};
use crate::kit::text::{all, count};

pub(super) fn fighters_noun(force: Force) -> &'static str {
    match force {
        Force::Privateers => "privateer",
        Force::Loyalists => "soldier",
    }
}

/// "3 privateers, 1 prisoner and 2 loot".
pub(super) fn party_words(party: Party) -> String {
    let figures = [
        (party.privateers, "privateer"),
        (party.loyalists, "Loyalist"),
        (party.highlanders, "Highlander"),
        (party.civilians, "civilian"),
        (party.prisoners, "prisoner"),
    ];
    let mut words: Vec<_> = figures.into_iter().filter(|&(n, _)| n > 0).map(|(n, noun)| count(n, noun)).collect();
    words.extend((party.markers > 0).then(|| format!("{} loot", party.markers)));
    if words.is_empty() { "nobody".to_owned() } else { all(&words) }
}

fn stack_words(stack: &Stack) -> String {
    let acted = Party { prisoners: 0, markers: 0, ..stack.spent };
    let mut notes = Vec::new();
    notes.extend((!acted.is_empty()).then(|| format!("{} acted", party_words(acted))));
    notes.extend((stack.spent.loot() > 0).then(|| format!("{} loot already moved", stack.spent.loot())));
    if notes.is_empty() { party_words(stack.all) } else { format!("{} ({})", party_words(stack.all), notes.join("; ")) }
}

impl PrivateersWar {
    pub(super) fn prompt_words(&self, at: &Position) -> String {
        match at.phase {
            Phase::Placing => {
                let sloop = at.next_to_place().map_or("the sloop", |sloop| self.vessel_name(sloop));
                format!("Place {sloop} in a sea area on the east edge.")
            }
            Phase::Activating => "Roll the activation die: it says how many groups may act this turn.".to_owned(),
            Phase::Ordering => {
                let left = count(at.activations, "activation");
                let fresh = at.may_reinforce && Reinforcement::ALL.iter().any(|unit| !unit.has_entered(at));
                match at.active {
                    Force::Privateers => format!("{left} left. Each lets a group move, shoot or plunder."),
                    Force::Loyalists if fresh => {
                        format!("{left} left, and the 6 lets one group of reinforcements enter.")
                    }
                    Force::Loyalists => format!("{left} left. Each lets a group move or shoot."),
                }
            }
            Phase::Retreating(Retreat::Vessel(vessel)) => {
                format!("{} is hit and must retreat. Choose where.", self.vessel_name(vessel))
            }
            Phase::Retreating(Retreat::Figures { from, party, .. }) => {
                format!("{} must retreat from {}. Choose where.", party_words(party), self.place_name(from))
            }
            Phase::Over(_) => "The game is over.".to_owned(),
        }
    }

    pub(super) fn score_words(&self, at: &Position) -> String {
        let (score, lost, limit) = (at.score(), at.privateers_lost(), self.breaking_losses());
        format!("Score {score} ({WINNING_SCORE} wins) · Privateers lost {lost} ({limit} ends the raid)")
    }

    /// What is in an area, vessels included.
    fn contents(&self, at: &Position, area: AreaId) -> Vec<String> {
        let vessels = at.afloat().filter(|&(_, sea)| sea == area).map(|(vessel, _)| {
            let deed = match (at[vessel].sailed, at[vessel].beached) {
                (true, _) => ", has sailed",
                (_, true) => ", cannot sail this turn",
                _ => "",
            };
            format!("{} with {}{deed}", self.vessel_name(vessel), stack_words(&at[vessel].hold))
        });
        let mut contents: Vec<_> = vessels.collect();
        contents.extend((!at[area].all.is_empty()).then(|| stack_words(&at[area])));
        contents.extend((at.unplundered(area) > 0).then(|| format!("{} loot to plunder", at.unplundered(area))));
        contents
    }

    pub(super) fn summary_words(&self, at: &Position) -> String {
        let occupied =
            self.board.areas().map(|(id, area)| (area, self.contents(at, id))).filter(|(_, c)| !c.is_empty());
        occupied
            .map(|(area, contents)| format!("{}: {}.", area.name, contents.join("; ")))
            .collect::<Vec<_>>()
            .join(" ")
    }

    pub(super) fn sections(&self, at: &Position) -> Vec<Section> {
        let areas = |sea: bool| {
            let of_kind = self.board.areas().filter(|(_, area)| area.is_sea() == sea);
            of_kind.map(|(area, _)| self.area_line(at, area)).collect()
        };
        let section = |title: &str, lines| Section { title: title.to_owned(), lines };
        vec![section("The raid", self.raid_lines(at)), section("Ashore", areas(false)), section("At sea", areas(true))]
    }

    fn raid_lines(&self, at: &Position) -> Vec<String> {
        let mut lines = vec![format!("Round {} of {}.", at.round, self.rounds)];
        if self.board.blockhouse().is_some() {
            let battery = match (at.spiked, self.battery_is_live(at)) {
                (true, _) => "The battery is spiked.",
                (_, true) => "The battery is manned: sloops cannot enter the sea next to the blockhouse.",
                _ => "The battery is unmanned.",
            };
            lines.push(battery.to_owned());
        }
        let waiting: Vec<_> = Reinforcement::ALL.into_iter().filter(|unit| !unit.has_entered(at)).collect();
        let waiting: Vec<_> = waiting.into_iter().map(reinforcement_words).collect();
        lines.extend((!waiting.is_empty()).then(|| format!("Still to enter, on a Loyalist 6: {}.", all(&waiting))));
        lines.extend(VesselId::SLOOPS.into_iter().filter_map(|sloop| {
            let (name, aboard) = (self.vessel_name(sloop), party_words(at[sloop].hold.all));
            match at[sloop].berth {
                Berth::Unplaced => Some(format!("{name} is yet to be placed, with {aboard}.")),
                Berth::Safe => Some(format!("{name} is safely away, with {aboard}.")),
                Berth::Lost => Some(format!("{name} is lost.")),
                Berth::Absent | Berth::At(_) => None,
            }
        }));
        lines
    }

    fn area_line(&self, at: &Position, id: AreaId) -> String {
        let area = &self.board[id];
        let mut traits: Vec<_> = area.edges.iter().map(|edge| format!("{} edge", edge.name())).collect();
        traits.extend((self.board.blockhouse() == Some(id)).then(|| "the battery".to_owned()));
        traits.extend((area.under_battery && self.battery_is_live(at)).then(|| "under the battery".to_owned()));
        let traits = if traits.is_empty() { String::new() } else { format!(" ({})", traits.join(", ")) };
        let contents = self.contents(at, id);
        let contents = if contents.is_empty() { "empty".to_owned() } else { contents.join("; ") };
        let border = |next: &AreaId| {
            format!("{}{}", self.board[*next].name, if area.beaches.contains(next) { " (beach)" } else { "" })
        };
        let borders: Vec<_> = area.land.iter().chain(&area.sea).map(border).collect();
        format!("{}{traits}: {contents}. Borders {}.", area.name, all(&borders))
    }

    pub(super) fn piece_list(&self, at: &Position) -> Vec<Piece> {
        let mut pieces = Vec::new();
        let list = |pieces: &mut Vec<Piece>, place: Place| {
            let Party { privateers, loyalists, highlanders, civilians, prisoners, markers } = at[place].all;
            let kinds = ["privateer", "loyalist", "highlander", "civilian", "prisoner", "loot"];
            let counts = [privateers, loyalists, highlanders, civilians, prisoners, markers];
            for (kind, count) in kinds.into_iter().zip(counts).filter(|&(_, count)| count > 0) {
                pieces.push(Piece::new(self.place_name(place), kind, count));
            }
        };
        self.board.areas().for_each(|(area, _)| list(&mut pieces, Place::Area(area)));
        for (vessel, sea) in at.afloat() {
            let kind = if vessel.is_sloop() { "sloop" } else { "boat" };
            pieces.push(Piece::new(&self.board[sea].name, kind, 1).with_text("name", self.vessel_name(vessel)));
            list(&mut pieces, Place::Vessel(vessel));
        }
        pieces
    }

    pub(super) fn choice_label(&self, at: &Position, action: Action, option: &str) -> Option<String> {
        let force = at.decider();
        let group = |from: Place| {
            let civilians = if force == Force::Loyalists { at[from].ready().civilians } else { 0 };
            let able = at[from].ready().fighters(force) + Party { civilians, ..Party::NONE };
            format!("{}: {}", self.place_name(from), party_words(able))
        };
        Some(match (option, action) {
            ("from", Action::March { from, .. } | Action::Shoot { from, .. }) => group(from),
            ("from", Action::Sail { vessel, .. }) => group(Place::Vessel(vessel)),
            ("from", Action::MoveCivilians { from, .. }) => group(Place::Area(from)),
            ("target", Action::Shoot { target, .. }) => {
                format!("{}: {}", self.place_name(target), party_words(at[target].all.fighters(force.enemy())))
            }
            ("to", _) => self.goal_label(at, action)?,
            ("count", Action::March { squad, .. } | Action::Shoot { squad, .. } | Action::Retreat { squad, .. }) => {
                count(squad.count, fighters_noun(force))
            }
            (
                "highlanders",
                Action::March { squad, .. } | Action::Shoot { squad, .. } | Action::Retreat { squad, .. },
            ) => party_words(squad.party(force)),
            ("loot", Action::March { loot: 0, .. }) => "Leave it all".to_owned(),
            ("loot", Action::March { from, loot, .. }) => party_words(at[from].ready().pick_loot(loot)),
            ("civilians", Action::MoveCivilians { count: civilians, .. }) => count(civilians, "civilian"),
            ("unit", Action::Reinforce { unit, .. }) => reinforcement_words(unit).to_owned(),
            _ => return None,
        })
    }

    fn goal_label(&self, at: &Position, action: Action) -> Option<String> {
        let enemies = |place: Place| at[place].all.fighters(at.decider().enemy());
        let name = |goal| self.goal_name(goal);
        let price = if cost(at, action) == 2 { " (costs 2)" } else { "" };
        Some(match action {
            Action::Sail { to: Goal::Off, .. } | Action::RetreatVessel { to: Goal::Off } => {
                "Sail away for good".to_owned()
            }
            Action::March { to: Goal::Off, .. } | Action::Retreat { to: Goal::Off, .. } => match at.decider() {
                Force::Privateers => "Off the board (they are lost)".to_owned(),
                Force::Loyalists => "Off the board for good".to_owned(),
            },
            Action::MoveCivilians { to: Goal::Off, .. } => "Off the board for good".to_owned(),
            Action::Sail { to: to @ Goal::Vessel(enemy), .. } => {
                format!("Board {}: {}", name(to), party_words(enemies(Place::Vessel(enemy))))
            }
            Action::Sail { to, .. } => format!("Sail to {}", name(to)),
            Action::March { to: to @ Goal::Vessel(_), .. } => format!("Embark on {}{price}", name(to)),
            Action::March { to: to @ Goal::Area(area), .. } if !enemies(Place::Area(area)).is_empty() => {
                format!("Attack {}: {}{price}", name(to), party_words(enemies(Place::Area(area))))
            }
            Action::March { from: Place::Vessel(_), to, .. } => format!("Land at {}{price}", name(to)),
            Action::Retreat { to: to @ Goal::Vessel(_), .. } => format!("Aboard {}", name(to)),
            Action::Reinforce { to, .. } if self.board[to].is_sea() => format!("{}, by boat", self.board[to].name),
            _ => return None,
        })
    }
}

pub(super) fn reinforcement_words(unit: Reinforcement) -> &'static str {
    match unit {
        Reinforcement::Militia => "4 militia",
        Reinforcement::Highlanders => "4 Highlanders",
    }
}
