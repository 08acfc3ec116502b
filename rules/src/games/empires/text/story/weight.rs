//! How much each event matters to someone who is catching up.

use crate::game::Weight;
use crate::games::empires::board::game::Empires;
use crate::games::empires::event::Event;

impl Empires {
    pub(in crate::games::empires) fn weight_of(&self, _event: &Event) -> Weight {
        Weight::Notable
    }
}
