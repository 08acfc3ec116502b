//! The few lines that open a turn message.

use super::names::ship_names;
use crate::game::{Line, Seat};
use crate::games::pirates::action::Pick;
use crate::games::pirates::board::flag::Flag;
use crate::games::pirates::game::Pirates;
use crate::games::pirates::position::{Phase, Position};
use crate::kit::text::{all, count};

/// From this many rounds before the end, the briefing counts them down.
const LAST_ROUNDS: u16 = 5;

impl Pirates {
    pub(crate) fn briefing_lines(&self, at: &Position, seat: Seat) -> Vec<Line> {
        let own = Flag::ALL[usize::from(seat.0)];
        match at.phase {
            Phase::ChoosingFleets => self.ready_fleet_lines(at),
            Phase::Ordering => {
                let lines = [self.gold_afloat_line(at), self.danger_line(at, own), self.rounds_line(at)];
                lines.into_iter().flatten().collect()
            }
            _ => Vec::new(),
        }
    }

    pub(super) fn ready_fleet_lines(&self, at: &Position) -> Vec<Line> {
        let describe = |pick| match pick {
            Pick::Ready(nation) => Some(Line::named(nation.name(), self.ready_fleet_words(nation))),
            _ => None,
        };
        at.picks(self.rulings).filter_map(describe).collect()
    }

    /// Each side's gold that is yet to be landed, and whether that would win.
    pub(super) fn gold_afloat_line(&self, at: &Position) -> Option<Line> {
        let carried = |flag: Flag| {
            let laden = || at.fleet(flag).filter(|ship| ship.hold.gold() > 0);
            let cargoes: Vec<_> = laden().map(|ship| format!("{} on {}", ship.hold.gold(), ship.id)).collect();
            let wins = at.gold(flag) + laden().map(|ship| ship.hold.gold()).sum::<u16>() >= self.gold_to_win;
            let note = if wins { ", enough to win" } else { "" };
            (!cargoes.is_empty()).then(|| format!("{} has {}{note}.", flag.name(), all(&cargoes)))
        };
        let sides: Vec<_> = Flag::ALL.into_iter().filter_map(carried).collect();
        (!sides.is_empty()).then(|| Line::named("Gold afloat", sides.join(" ")))
    }

    fn danger_line(&self, at: &Position, own: Flag) -> Option<Line> {
        let exposed = at.fleet(own).filter(|ship| !self.threats_to(at, ship).is_empty());
        let exposed: Vec<_> = exposed.map(|ship| ship.id).collect();
        (!exposed.is_empty()).then(|| Line::named("In reach of enemy guns", format!("{}.", ship_names(&exposed))))
    }

    fn rounds_line(&self, at: &Position) -> Option<Line> {
        let left = self.rounds - at.round + 1;
        (left <= LAST_ROUNDS)
            .then(|| Line::plain(format!("{} left, and then most gold at home wins.", count(left, "round"))))
    }
}
