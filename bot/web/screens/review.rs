//! A finished game's review: its chart, and each decision that it names.

use anyhow::Context;
use privateer_rules::{Decision, Order, Pick};

use super::position::{self, Orders, frame_of};
use crate::error::{RequestRefusal, Result};
use crate::record::Game;
use crate::reviews::ReviewState;
use crate::text::ReviewText;
use crate::web::ask::{Ask, GameAsk, SandboxAsk};
use crate::web::screen::{Control, List, Map, Screen, base64};
use crate::web::visit::Visit;

pub async fn show(visit: &Visit<'_>, game: &Game, decision: Option<usize>) -> Result<Screen> {
    let screen = match visit.app.reviews.ask(&visit.caller_in(game)).await?.1 {
        ReviewState::Ready(review) => {
            let ending = game.ending().context("only a finished game has a review")?;
            let text = ReviewText { lineup: game.scenario.lineup(), review: &review, ending };
            match decision {
                Some(place) => one_decision(visit, game, text, place).await?,
                None => summary(visit, game, text).await?,
            }
        }
        unfinished => {
            let done = if let ReviewState::Working(done) = unfinished { done } else { 0.0 };
            Screen {
                heading: format!("Reviewing the game: {:.0}%", done * 100.0),
                is_unfinished: true,
                ..Screen::default()
            }
        }
    };
    let chart = decision.map(|_| Control::in_game(game, "The chart", GameAsk::Review { decision: None }));
    Ok(Screen {
        here: Ask::Game(game.id, GameAsk::Review { decision }),
        title: "The review".to_owned(),
        tools: [Control::in_game(game, "Back to the game", GameAsk::BOARD).main()].into_iter().chain(chart).collect(),
        ..screen
    })
}

async fn summary(visit: &Visit<'_>, game: &Game, text: ReviewText<'_>) -> Result<Screen> {
    let png = Some(base64(&visit.app.pictures.chances(&game.scenario, text.review).await?));
    let alt = "A chart of each side's chances, turn by turn.".to_owned();
    let turning_point = |(number, turn): (usize, usize)| {
        format!("{number}. {}: {}", text.turn(text.review.turns[turn].turn), text.turning_point(turn))
    };
    let sides = text.sides().into_iter().map(|(side, line)| format!("{side}, {line}"));
    let decision = |(place, (heading, decision)): (usize, (&str, &Decision))| {
        let detail = format!("{}. {}", text.decider(decision), decision.played.label);
        Control::in_game(game, heading, GameAsk::Review { decision: Some(place) }).with_detail(detail)
    };
    Ok(Screen {
        map: Some(Map { digest: format!("review {}", game.id), png, alt, outlines: None, places: Vec::new() }),
        heading: text.verdict(),
        text: sides.chain((1..).zip(text.review.turning_points()).map(turning_point)).chain([text.caveat()]).collect(),
        lists: Vec::from_iter(List::of("Decisions", text.decisions().into_iter().enumerate().map(decision))),
        ..Screen::default()
    })
}

async fn one_decision(visit: &Visit<'_>, game: &Game, text: ReviewText<'_>, place: usize) -> Result<Screen> {
    let (heading, decision) = *text.decisions().get(place).ok_or(RequestRefusal::UnknownControl)?;
    let (from, seat) = (decision.step - 1, decision.seat);
    let (before, orders) = (visit.app.archive.position(game, from).await?, [&decision.played, &decision.rival]);
    let orders = orders.iter().map(|it| it.order.parse()).collect::<Result<Vec<Order>, _>>()?;
    let (state, played) = (before.clone(), orders[0].clone());
    let pages = visit.app.services.workers.run_interactive(move || state.pages_showing(seat, &orders)).await?;
    let try_it = Ask::Game(game.id, SandboxAsk::TryAgainstComputer { from, seat }.into());
    let (give, show) = (|_: &_| try_it.clone(), |_| try_it.clone());
    let orders = pages.first().map(|panel| Orders { panel, give: &give, show: &show });
    let mut screen = position::screen(visit, frame_of(&before), orders).await?;
    for (control, pick) in screen.picks.iter_mut().zip(pages.iter().flat_map(|panel| &panel.picks)) {
        let is_played = matches!(pick, Pick::Give(offer) if offer.orders[0] == played);
        control.label = format!("{}: {}", text.orders(decision)[usize::from(!is_played)].0, control.label);
    }
    Ok(Screen {
        banner: Some("Before the decision"),
        heading: format!("{heading}: {}", text.decider(decision)),
        text: text.orders(decision).map(|(word, line)| format!("{word}: {line}")).into(),
        buttons: Vec::from_iter((!visit.only_watches()).then(|| Control::new("Try it", try_it.clone()).main())),
        ..screen
    })
}
