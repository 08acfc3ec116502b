//! Plundering, spiking, and taking and freeing prisoners (rules 21 to 24).

use crate::game::Log;
use crate::games::privateers_war::board::{AreaId, Party, PrivateersWar};
use crate::games::privateers_war::event::Event;
use crate::games::privateers_war::position::{AreaState, Position, Stack};

const ONE_PRIVATEER: Party = Party { privateers: 1, ..Party::NONE };

pub fn plunder(at: &mut Position, town: AreaId, log: &mut impl Log<Event>) {
    let state = &mut at.areas[town];
    state.unplundered -= 1;
    state.stack.all.markers += 1;
    state.stack.spent += ONE_PRIVATEER;
    log.record(|| Event::Plundered { at: town });
}

impl PrivateersWar {
    pub(crate) fn spike(&self, at: &mut Position, log: &mut impl Log<Event>) {
        let Some(blockhouse) = self.board.blockhouse() else { return };
        at[blockhouse].spent += ONE_PRIVATEER;
        at.spiked = true;
        log.record(|| Event::Spiked { at: blockhouse });
    }
}

/// As a turn ends, civilians who are with a privateer become prisoners (rule 23).
pub fn capture_civilians(area: AreaId, stack: &mut Stack, log: &mut impl Log<Event>) {
    if stack.all.privateers > 0 && stack.all.civilians > 0 {
        let count = std::mem::take(&mut stack.all.civilians);
        stack.all.prisoners += count;
        log.record(|| Event::Captured { at: area, count });
    }
}

/// Frees the prisoners whom no privateer guards, and lets soldiers take back markers (rule 24).
pub fn release_unguarded_loot(at: &mut Position, log: &mut impl Log<Event>) {
    for (area, AreaState { stack, .. }) in at.areas.ids().zip(at.areas.values_mut()) {
        let Party { privateers, prisoners, markers, .. } = stack.all;
        if prisoners > 0 && privateers == 0 {
            stack.remove(Party { prisoners, ..Party::NONE });
            stack.all.civilians += prisoners;
            log.record(|| Event::Freed { at: area, count: prisoners });
        }
        if markers > 0 && stack.all.soldiers() > 0 {
            stack.remove(Party { markers, ..Party::NONE });
            at.gone.markers += markers;
            log.record(|| Event::Recovered { at: area, count: markers });
        }
    }
}
