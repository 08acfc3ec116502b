//! A position in words: the prompt, the score, the listings and the pieces.

use super::names::{party_words, reinforcement_words};
use crate::game::{Line, Listing, Piece};
use crate::games::privateers_war::board::{AreaId, Force, Party, Place, PrivateersWar, Reinforcement, VesselId};
use crate::games::privateers_war::play::WINNING_SCORE;
use crate::games::privateers_war::position::{Berth, Phase, Position, Retreat, Stack};
use crate::kit::text::{all, count};

fn stack_words(stack: &Stack) -> String {
    let acted = Party { prisoners: 0, markers: 0, ..stack.spent };
    let mut notes = Vec::new();
    notes.extend((!acted.is_empty()).then(|| format!("{} acted", party_words(acted))));
    notes.extend((stack.spent.loot() > 0).then(|| format!("{} loot already moved", stack.spent.loot())));
    if notes.is_empty() { party_words(stack.all) } else { format!("{} ({})", party_words(stack.all), notes.join("; ")) }
}

impl PrivateersWar {
    pub(crate) fn prompt_words(&self, at: &Position) -> String {
        match at.phase {
            Phase::Placing => {
                let sloops: Vec<_> = at.unplaced_sloops().map(|sloop| self.vessel_name(sloop)).collect();
                format!("Choose where on the east edge to start {}.", all(&sloops))
            }
            Phase::Activating => "Start your turn. A die will say how many of your groups may act.".to_owned(),
            Phase::Ordering => {
                let left = count(at.activations, "activation");
                let fresh = at.may_reinforce && Reinforcement::ALL.into_iter().any(|unit| !at.has_entered(unit));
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

    pub(crate) fn score_words(&self, at: &Position) -> String {
        let (score, lost, limit) = (at.score(), at.privateers_lost(), self.loss_limit());
        format!("Score {score} ({WINNING_SCORE} wins) · Privateers lost {lost} ({limit} ends the raid)")
    }

    /// What is in an area, vessels included.
    fn contents(&self, at: &Position, area: AreaId) -> Vec<String> {
        let vessels = at.afloat().filter(|&(_, sea)| sea == area).map(|(vessel, _)| {
            let deed = match (at[vessel].sailed, at[vessel].crossed_beach) {
                (true, _) => ", has sailed",
                (_, true) => ", cannot sail this turn",
                _ => "",
            };
            format!("{} with {}{deed}", self.vessel_name(vessel), stack_words(&at[vessel].hold))
        });
        let mut contents: Vec<_> = vessels.collect();
        contents.extend((!at[area].all.is_empty()).then(|| stack_words(&at[area])));
        contents.extend((at.unplundered(area) > 0).then(|| {
            let state = if self.is_open_to_plunder(at, area) { "open to plunder" } else { "under guard" };
            format!("{} loot {state}", at.unplundered(area))
        }));
        contents
    }

    pub(crate) fn summary_words(&self, at: &Position) -> String {
        let occupied =
            self.board.areas().map(|(id, area)| (area, self.contents(at, id))).filter(|(_, c)| !c.is_empty());
        occupied
            .map(|(area, contents)| format!("{}: {}.", area.name, contents.join("; ")))
            .collect::<Vec<_>>()
            .join(" ")
    }

    pub(crate) fn status_listings(&self, at: &Position) -> Vec<Listing> {
        let areas = |sea: bool| {
            let mut areas: Vec<_> = self.board.areas.ids().filter(|&area| self.board[area].is_sea() == sea).collect();
            // The raiders come first, then whatever else is on the board, and the empty areas last.
            areas.sort_by_cached_key(|&area| (at[area].all.privateers == 0, self.contents(at, area).is_empty()));
            areas.into_iter().map(|area| self.area_line(at, area))
        };
        let raid = self.loot_lines(at).into_iter().chain(self.raid_lines(at).into_iter().map(Line::plain));
        vec![Listing::new("The raid", raid), Listing::new("Ashore", areas(false)), Listing::new("At sea", areas(true))]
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
        let waiting: Vec<_> = Reinforcement::ALL.into_iter().filter(|&unit| !at.has_entered(unit)).collect();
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

    fn area_line(&self, at: &Position, id: AreaId) -> Line {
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
        Line::named(format!("{}{traits}", area.name), format!("{contents}. Borders {}.", all(&borders)))
    }

    pub(crate) fn piece_list(&self, at: &Position) -> Vec<Piece> {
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
}
