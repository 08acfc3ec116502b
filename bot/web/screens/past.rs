//! Any turn of a game, chosen with a slider.

use super::position;
use crate::error::Result;
use crate::record::Game;
use crate::text::{Narrator, Plain};
use crate::web::ask::{Ask, GameAsk, SandboxAsk};
use crate::web::screen::{Control, Screen, Slider};
use crate::web::visit::Visit;

pub async fn turn(visit: &Visit<'_>, game: &Game) -> Result<Screen> {
    let (archive, narrator) = (&visit.app.archive, Narrator { game, style: &Plain });
    let turns = archive.turns(game).await?;
    let max = turns.len().saturating_sub(1);
    let value = visit.answer(Slider::FIELD).parse().map_or(max, |wanted: usize| wanted.min(max));
    let (first, last) = turns.get(value).map_or((1, game.revision), |turn| (turn.first, turn.last));
    let steps = archive.story_steps(game, first, last).await?;
    let screen = position::screen(visit, archive.frame(game, &steps).await?, None).await?;
    let try_it =
        (!visit.only_watches()).then(|| Control::in_game(game, "Try moves from here", SandboxAsk::StartAt(Some(last))));
    let here = Ask::Game(game.id, GameAsk::Past);
    Ok(Screen {
        banner: (last < game.revision).then_some("An earlier turn"),
        slider: Some(Slider { value, max, ask: here.clone() }),
        heading: steps.first().map(|step| narrator.turn(step.turn)).unwrap_or_default(),
        text: narrator.steps(&steps)?,
        tools: [Control::in_game(game, "Back to the game", GameAsk::BOARD).main()].into_iter().chain(try_it).collect(),
        here,
        ..screen
    })
}
