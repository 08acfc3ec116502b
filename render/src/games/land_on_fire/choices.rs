//! Where a general's options lie on the map.

use kurbo::{Point, Rect, Shape};
use privateer_rules::land_on_fire::{Action, Command, GeneralId, LandOnFire, TownId};

use super::colours::{CRIMSON, DEEP};
use super::country::Country;
use super::layout::page::FRAME;
use crate::paint::choices::{Choice, Choices, Reach};
use crate::scene::Scene;

/// How far from port a voyage is drawn.
const OFFING: f64 = 150.0;

pub fn choices(scene: &Scene<LandOnFire>, general: GeneralId, options: &[&[Action]]) -> Choices {
    let country = Country::arrange(scene);
    let towns = country.towns.values().flat_map(|town| town.rects.iter().copied());
    Choices {
        piece: country.general(general),
        options: options.iter().map(|actions| choice(scene, &country, general, actions)).collect(),
        reach: invaders_reach(scene, &country),
        also_show: vec![country.board.layout.plot(scene.at[general].town)],
        keep_clear: towns.chain(country.armies.iter().map(|army| army.rect)).collect(),
        ..Choices::on(country.draw(scene), FRAME, DEEP)
    }
}

/// An order's badge stands at the town where it takes effect. One that only changes hands or dice has no place.
fn choice(scene: &Scene<LandOnFire>, country: &Country, general: GeneralId, actions: &[Action]) -> Option<Choice> {
    let Scene { game, at, .. } = *scene;
    let (here, middle) = (at[general].town, |town: TownId| country.board.layout.middle(town));
    let along = |path: Vec<Point>| path.last().copied().map(|place| Choice { path, ..Choice::at(place) });
    let mut choice = None;
    for action in actions {
        let &Action::Command(_, command) = action else { continue };
        choice = match command {
            Command::March { to } => along([here].into_iter().chain(game.route(at, general, to)).map(middle).collect()),
            // Only the landfall is drawn, as a straight line between two ports would cross the country.
            Command::Sail { to } => along(vec![middle(to) + country.board.seaward[to] * OFFING, middle(to)]),
            Command::Play { town: Some(town), .. } => Some(Choice::at(middle(town))),
            Command::Play { .. } | Command::Give { .. } => choice,
            _ => choice.or_else(|| Some(Choice::at(middle(here)))),
        };
    }
    choice
}

fn invaders_reach(&Scene { game, at, .. }: &Scene<LandOnFire>, country: &Country) -> Option<Reach> {
    let (invasion, layout) = (at.invasion?, &country.board.layout);
    let margin = 20.0 * layout.scale();
    let around = |plot: Rect| plot.inflate(margin, margin).to_rounded_rect(margin).to_path(0.1);
    let next = game.map().steps_toward(invasion.town, game.map().capital());
    Some(Reach {
        areas: next.map(|town| around(layout.plot(town))).collect(),
        colour: CRIMSON,
        meaning: format!("{} may march here after this turn", game.invaders()[invasion.invader].name),
    })
}
