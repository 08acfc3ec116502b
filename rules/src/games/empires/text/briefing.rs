//! The few lines that open a power's turn.

use crate::game::{Line, Side};
use crate::games::empires::board::game::Empires;
use crate::games::empires::event::Event;
use crate::games::empires::position::stored::Position;

impl Empires {
    pub(in crate::games::empires) fn briefing_lines(
        &self,
        _at: &Position,
        _side: Side,
        _recent: &[&Event],
    ) -> Vec<Line> {
        Vec::new()
    }
}
