//! The button that leads a player back to their game from whatever else they are shown.

use privateer_rules::Verb;

use super::control::{Action, Control, EventAction};
use super::message::Button;
use crate::panel::automatic_verb;
use crate::record::{EventId, Game, UserId};

/// The button that opens the panel. It is named for the order that it gives first, if it gives one.
pub fn play_button(game: &Game, first: Option<&Verb>) -> Button {
    Button::main(first.map_or("Give orders", |verb| verb.label), Control::Game(game.id, Action::Play))
}

/// The button for a user whose move it is.
pub fn way_on(game: &Game, user: UserId) -> Option<Button> {
    if let Some(lesson) = game.lesson().filter(|_| game.must_predict(user)) {
        return Some(lesson_button(lesson));
    }
    let (state, seats) = game.turn_of(user).ok()?;
    Some(play_button(game, automatic_verb(state, seats)))
}

pub fn lesson_button(lesson: EventId) -> Button {
    Button::main("My next step", Control::Event(lesson, EventAction::NextStep))
}
