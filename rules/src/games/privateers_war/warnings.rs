//! What makes a valid board not worth playing.

use super::{AreaId, PrivateersWar, WINNING_SCORE};
use crate::kit::text::all;

impl PrivateersWar {
    /// The areas that a privateer could come to and a sloop fetch him from, were there no battery and no enemy.
    fn within_reach(&self) -> Vec<bool> {
        let (start, mut reached) = (&self.opening, vec![false; self.board.areas.len()]);
        let mut frontier: Vec<AreaId> = start.afloat().map(|(_, sea)| sea).collect();
        if frontier.len() < self.sloop_names.len() {
            frontier.extend(self.anchorages(start));
        }
        while let Some(id) = frontier.pop() {
            if !std::mem::replace(&mut reached[usize::from(id.0)], true) {
                let area = &self.board[id];
                frontier.extend(if area.is_sea() { &area.sea } else { &area.land }.iter().chain(&area.beaches));
            }
        }
        reached
    }

    pub(super) fn doubts(&self) -> Vec<String> {
        let aboard: i16 = self.opening.vessels.iter().map(|vessel| i16::from(vessel.hold.all.markers)).sum();
        let (mut loot, mut cut_off) = (aboard, Vec::new());
        for (((_, area), site), reached) in self.board.areas().zip(&self.opening.sites).zip(self.within_reach()) {
            match i16::from(site.unplundered) + i16::from(site.stack.all.civilians) {
                here if reached => loot += here,
                1.. => cut_off.push(area.name.as_str()),
                _ => {}
            }
        }
        let cannot_win = |why: String| vec![format!("The Privateers cannot win: {why}")];
        let is_ashore = self.opening.sites.iter().any(|site| site.stack.all.privateers > 0);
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
