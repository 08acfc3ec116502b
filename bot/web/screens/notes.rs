//! A player's private notes on a game.

use super::board;
use crate::caller::Caller;
use crate::error::Result;
use crate::panel::Place;
use crate::planning::MAX_NOTES_CHARS;
use crate::record::Game;
use crate::web::ask::{Ask, GameAsk, PlayerAsk};
use crate::web::screen::{Control, Field, Form, Screen};
use crate::web::visit::Visit;

const FIELD: &str = "notes";

pub async fn form(visit: &Visit<'_>, caller: &Caller) -> Result<Screen> {
    let (game, notes) = visit.app.planning.notes(caller).await?;
    let (label, value) = ("Only you can read them", notes.unwrap_or_default());
    let field = Field { name: FIELD, label, value, options: Vec::new(), max_length: MAX_NOTES_CHARS };
    Ok(Screen {
        here: Ask::Game(game.id, PlayerAsk::Notes.into()),
        title: "Your notes on this game".to_owned(),
        form: Some(Form { fields: vec![field], submit: Control::in_game(&game, "Save", PlayerAsk::SaveNotes).main() }),
        tools: vec![Control::in_game(&game, "Back to the game", GameAsk::BOARD)],
        ..Screen::default()
    })
}

pub async fn save(visit: &Visit<'_>, caller: &Caller, game: &Game) -> Result<Screen> {
    visit.app.planning.save_notes(caller, visit.answer(FIELD)).await?;
    board::show(visit, game, Place::After(None), None).await
}
