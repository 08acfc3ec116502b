//! What makes a valid board not worth playing.

use std::collections::HashSet;

use crate::games::privateers_war::board::{AreaId, PrivateersWar};
use crate::games::privateers_war::play::WINNING_SCORE;
use crate::games::privateers_war::position::Position;
use crate::kit::graph::steps_from;
use crate::kit::text::all;

impl PrivateersWar {
    /// The areas that a privateer could come to and a sloop fetch him from, were there no battery and no enemy.
    fn reachable_areas(&self) -> HashSet<AreaId> {
        let mut starts: Vec<AreaId> = self.sloops.values().filter_map(|sloop| sloop.area).collect();
        if starts.len() < self.sloops.ids().len() {
            starts.extend(self.free_starts(&Position::opening(self)));
        }
        let neighbours = |id: AreaId| {
            let area = &self.board[id];
            if area.is_sea() { &area.sea } else { &area.land }.iter().chain(&area.beaches).copied()
        };
        starts.into_iter().flat_map(|start| steps_from(start, neighbours)).map(|(area, _)| area).collect()
    }

    pub(crate) fn scenario_warnings(&self) -> Vec<String> {
        let aboard: i16 = self.sloops.values().map(|sloop| i16::from(sloop.aboard.markers)).sum();
        let (reachable, mut loot, mut cut_off) = (self.reachable_areas(), aboard, Vec::new());
        for (id, area) in self.board.areas() {
            match i16::from(area.loot) + i16::from(self.starting_figures[id].civilians) {
                here if reachable.contains(&id) => loot += here,
                1.. => cut_off.push(area.name.as_str()),
                _ => {}
            }
        }
        let cannot_win = |why: String| vec![format!("The Privateers cannot win: {why}")];
        let is_ashore = self.starting_figures.values().any(|party| party.privateers > 0);
        if aboard >= WINNING_SCORE {
            Vec::new()
        } else if self.starting_privateers == 0 {
            cannot_win("they have no figures. Give each sloop a crew.".to_owned())
        } else if loot < WINNING_SCORE && !cut_off.is_empty() {
            cannot_win(format!("no beach leads to {}. Add one under beaches.", all(&cut_off[..cut_off.len().min(5)])))
        } else if loot < WINNING_SCORE {
            cannot_win(format!("they need {WINNING_SCORE} loot, and the board has {loot}. Add loot or civilians."))
        } else if self.rounds < 2 && !is_ashore {
            cannot_win("they cannot land and embark in one round. Raise rounds.".to_owned())
        } else {
            Vec::new()
        }
    }
}
