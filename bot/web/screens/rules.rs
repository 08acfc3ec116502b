//! The rulebook of a game's title.

use pulldown_cmark::{Options, Parser, html};

use crate::record::Game;
use crate::web::ask::{Ask, GameAsk};
use crate::web::screen::{Control, Screen};
use crate::web::visit::Visit;

pub fn rulebook(visit: &Visit<'_>, game: &Game) -> Screen {
    let (title, mut page) = (game.scenario.title(), String::new());
    html::push_html(&mut page, Parser::new_ext(title.rulebook.0, Options::ENABLE_TABLES));
    let guide = Ask::Guide { title: title.id.to_owned(), step: None, choice: None };
    let guide = (!visit.only_watches()).then(|| Control::new("The guided game", guide));
    Screen {
        here: Ask::Game(game.id, GameAsk::Rules),
        title: title.name.to_owned(),
        subtitle: "The rules".to_owned(),
        rulebook_html: Some(page),
        tools: [Control::in_game(game, "Back to the game", GameAsk::BOARD).main()].into_iter().chain(guide).collect(),
        ..Screen::default()
    }
}
