//! The game in words.

mod describe;
mod labels;
mod ledger;
mod names;
mod pieces;
mod prompt;
mod story;

use super::{Action, Empires, Event, Position, Vessel};
use crate::game::dice::Roll;
use crate::game::{Narration, Piece, Seat, Section, Side};

impl Narration for Empires {
    fn narrate(&self, event: &Event) -> Option<String> {
        self.tell(event)
    }

    fn luck(&self, event: &Event) -> Vec<(Side, Roll)> {
        let of =
            |side: Side, faces: &[u8]| faces.iter().map(|&face| (side, Roll { sides: 6, face })).collect::<Vec<_>>();
        match event {
            &Event::RanBlockade { vessel, die, .. } => of(self.side_of(vessel), &[die]),
            &(Event::BravedStrait { privateer, die, .. }
            | Event::Fired { privateer, die, .. }
            | Event::Leaked { privateer, die, .. }) => of(self.side_of(Vessel::Privateer(privateer)), &[die]),
            Event::Courted { side, dice, .. } => of(*side, dice),
            Event::SeaBattle { fleets, .. } => {
                fleets.iter().flat_map(|it| of(self.fleets[it.fleet].side, &[it.die])).collect()
            }
            Event::FleetHunted { fleet, dice, .. } => of(self.fleets[*fleet].side, dice),
            Event::Raided { vessel, dice, .. } => of(self.side_of(*vessel), dice),
            Event::Escorted { trade, dice, .. } => of(self.chart.trades[*trade].side, dice),
            Event::LandBattle { armies, .. } => {
                armies.iter().flat_map(|army| army.rolls.iter().flat_map(|&(die, _)| of(army.side, &[die]))).collect()
            }
            &Event::Foraged { corps, die, .. } => of(self.corps[corps].side, &[die]),
            _ => Vec::new(),
        }
    }

    fn prompt(&self, at: &Position, seat: Seat) -> String {
        self.briefing(at, Side(seat.0))
    }

    fn score_line(&self, at: &Position) -> String {
        let score = |side| match self.players[side].goal {
            Some(goal) => format!("{} {}/{goal}", self.side_name(side), self.score(at, side)),
            None => format!("{} {}", self.side_name(side), self.score(at, side)),
        };
        let scores: Vec<_> = self.players.ids().map(score).collect();
        let measure = if self.has_land() { "Victory points" } else { "Money and glory" };
        format!("{measure}: {}", scores.join(", "))
    }

    fn describe(&self, at: &Position) -> Vec<Section> {
        self.sections(at)
    }

    fn summarise(&self, at: &Position) -> String {
        self.outline(at)
    }

    fn pieces(&self, at: &Position) -> Vec<Piece> {
        self.list_pieces(at)
    }

    fn label(&self, at: &Position, action: Action, option: &str) -> Option<String> {
        self.option_label(at, action, option)
    }
}
