//! What the posts have in common.

use crate::app::App;
use crate::discord::control::Action;
use crate::discord::message::{Button, Message, button};
use crate::record::{Game, Now, ParticipantId};

/// This many characters are enough for what matters in a busy turn, and few enough to leave the map on a phone's screen.
pub(super) const TURN_STORY_ROOM: usize = 1000;

pub(super) const WAKE_THREAD: &str =
    "If this thread falls asleep and refuses commands, post anything in it to wake it.";

/// Composes one game's posts.
#[derive(Clone, Copy)]
pub struct PostWriter<'a> {
    pub app: &'a App,
    pub game: &'a Game,
    pub now: Now,
}

impl PostWriter<'_> {
    pub(super) fn pinging(self, message: Message, participants: &[ParticipantId]) -> Message {
        message.pinging(participants.iter().filter_map(|&participant| self.game.person(participant)), self.now.unix)
    }

    pub(super) fn standing_orders_button(self) -> Option<Button> {
        let has_reactions = !self.game.scenario.title().reaction_kinds().is_empty();
        has_reactions.then(|| button(self.game, "Standing orders", Action::Standing))
    }
}
