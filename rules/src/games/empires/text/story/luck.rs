//! Whose dice an event holds.

use crate::game::Side;
use crate::game::dice::Roll;
use crate::games::empires::event::Event;
use crate::games::empires::game::Empires;
use crate::games::empires::position::Vessel;

impl Empires {
    pub(crate) fn lucky_dice(&self, event: &Event) -> Vec<(Side, Roll)> {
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
}
