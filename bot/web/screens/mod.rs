//! The screen that answers each ask.

mod board;
mod guide;
mod home;
mod notes;
mod past;
mod plan;
mod position;
mod review;
mod rules;
mod sandbox;

use privateer_rules::Title;

use super::ask::{Ask, GameAsk, PlayerAsk};
use super::screen::Screen;
use super::visit::Visit;
use crate::error::{RequestRefusal, Result, refuse};
use crate::panel::Place;
use crate::record::Game;

pub async fn answer(visit: &Visit<'_>, ask: Ask) -> Result<Screen> {
    match (ask, visit.pass.game) {
        (Ask::Start, Some(game)) => in_game(visit, visit.game(game).await?, GameAsk::BOARD).await,
        (Ask::Game(game, ask), _) => in_game(visit, visit.game(game).await?, ask).await,
        (Ask::Start, None) => home::games(visit).await,
        (Ask::SetUp { title, scenario }, None) => home::set_up(Title::find(&title)?, scenario.as_deref()),
        (Ask::Begin { title, scenario }, None) => home::begin(visit, Title::find(&title)?.built_in(&scenario)?).await,
        (Ask::Guide { title, step, choice }, _) if !visit.only_watches() => {
            guide::step(visit, Title::find(&title)?, step, choice).await
        }
        _ => refuse(RequestRefusal::NotWithThisLink),
    }
}

async fn in_game(visit: &Visit<'_>, game: Game, ask: GameAsk) -> Result<Screen> {
    let ask = match ask {
        GameAsk::Board { view, since } => {
            return board::show(visit, &game, view.map_or(Place::After(None), |view| Place::At(view.0)), since).await;
        }
        GameAsk::Past => return past::turn(visit, &game).await,
        GameAsk::Rules => return Ok(rules::rulebook(visit, &game)),
        GameAsk::Review { decision } => return review::show(visit, &game, decision).await,
        GameAsk::Player(_) if visit.only_watches() => return refuse(RequestRefusal::NotWithThisLink),
        GameAsk::Player(ask) => ask,
    };
    let (app, caller) = (visit.app, &visit.caller_in(&game));
    match ask {
        PlayerAsk::Open => board::after(visit, app.panel.open(caller).await?, None).await,
        PlayerAsk::Give { revision, view, key } => {
            board::give(visit, caller, revision, view.map(|it| it.0), key.0).await
        }
        PlayerAsk::Undo { seen } => board::undo(visit, caller, seen).await,
        PlayerAsk::Hint => board::hint(visit, caller).await,
        PlayerAsk::Resign => board::show(visit, &app.table.resign(caller).await?, Place::After(None), None).await,
        PlayerAsk::Export => board::export(visit, caller, &game).await,
        PlayerAsk::Notes => notes::form(visit, caller).await,
        PlayerAsk::SaveNotes => notes::save(visit, caller, &game).await,
        PlayerAsk::Plan(ask) => plan::edit(visit, caller, ask).await,
        PlayerAsk::Sandbox(ask) => sandbox::edit(visit, caller, ask).await,
    }
}
