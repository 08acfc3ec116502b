//! What the map shows, and that it all fits.

use std::collections::BTreeSet;

use kurbo::{Point, Rect, Shape};
use privateer_rules::dice::Seeded;
use privateer_rules::privateers_war::{
    AreaId, Berth, Destination, Party, Position, PrivateersWar, Stack, TITLE, VesselId,
};
use privateer_rules::{Scenario, referee};

use super::board::Chart;
use super::board::borders::{self};
use super::choices;
use super::layout::FRAME;
use super::marks::arrows::{self};
use super::marks::ribbons::ribbons;
use super::pieces::{self, Counter, Gun, Kind, Readiness, Token};
use crate::paint::cache::Cache;
use crate::scene::Scene;

#[path = "../../../tests/boards/mod.rs"]
mod boards;

fn built_in() -> impl Iterator<Item = Scenario> {
    TITLE.scenarios.iter().map(|built_in| TITLE.load(built_in.text).unwrap())
}

fn opening(scenario: &Scenario) -> (&PrivateersWar, Position) {
    let state = scenario.start(&mut Seeded::new(0)).0;
    (scenario.of().unwrap(), state.of::<PrivateersWar>().unwrap().1.clone())
}

/// Puts more in an area than play ever could: every kind, acted and not, or all three vessels.
fn crowd(game: &PrivateersWar, at: &mut Position, area: AreaId) {
    let party = |count| Party {
        privateers: count,
        loyalists: count,
        highlanders: count,
        civilians: count,
        prisoners: count,
        markers: count,
    };
    if game.board()[area].is_sea() {
        for vessel in VesselId::ALL {
            let all = party(12).fighters(vessel.owner()) + Party { markers: 3, ..Party::NONE };
            at[vessel].berth = Berth::At(area);
            at[vessel].hold = Stack { all, spent: party(1).fighters(vessel.owner()) };
        }
    } else {
        at[area] = Stack { all: party(12), spent: party(1) };
    }
}

fn rim(rect: Rect) -> impl Iterator<Item = Point> {
    let along = (0..=4).map(|quarter| f64::from(quarter) / 4.0);
    along.flat_map(move |share| {
        let (x, y) = (rect.x0 + rect.width() * share, rect.y0 + rect.height() * share);
        [(x, rect.y0), (x, rect.y1), (rect.x0, y), (rect.x1, y)].map(Point::from)
    })
}

#[test]
fn crowded_counters_stay_inside_their_area_and_off_its_name_and_each_other() {
    for scenario in built_in().chain(boards::odd()) {
        let (game, mut at) = opening(&scenario);
        let chart = Chart::draw(game.board());
        for (area, info) in game.board().areas() {
            crowd(game, &mut at, area);
            let (outline, name) = (borders::outline(&chart.borders, area), chart.space(area).name);
            let placed = pieces::place(&chart, area, pieces::tokens(game, &at, &[], area));
            let mut rects: Vec<_> = placed.map(|one| one.rect.inflate(-0.01, -0.01)).collect();
            assert!(rects.len() >= 3 && name.area() > 0.0, "{} lacks its name or counters", info.name);
            rects.push(name);
            for (index, &rect) in rects.iter().enumerate() {
                assert!(rim(rect).all(|point| outline.contains(point)), "{rect} leaves {}", info.name);
                assert!(!rects[..index].iter().any(|other| other.overlaps(rect)), "{rect} is covered in {}", info.name);
            }
        }
    }
}

#[test]
fn drawn_borders_are_those_of_the_rules_and_areas_fill_the_frame() {
    for scenario in built_in().chain(boards::odd()).chain(boards::slivers()) {
        let board = opening(&scenario).0.board();
        let borders = borders::trace(board, FRAME);
        let drawn: BTreeSet<_> =
            borders.iter().filter_map(|border| border.areas()).flat_map(|(a, b)| [(a, b), (b, a)]).collect();
        let ruled = board.areas().flat_map(|(id, area)| area.land.iter().chain(&area.sea).map(move |&next| (id, next)));
        assert_eq!(drawn, ruled.collect(), "{scenario:?}");
        let covered: f64 = board.areas().map(|(area, _)| borders::outline(&borders, area).area().abs()).sum();
        assert!((covered - FRAME.area()).abs() < 1.0, "{scenario:?} covers {covered}");
    }
}

const SKIRMISH: &str = "
game = 'privateers-war'
name = 'Skirmish'
map = '''
AABBSS
AABBSS
CCCCSS
CCCCSS
'''
sloops = [{ name = 'Hero', crew = 2, at = 'Sound' }]
[areas]
A = { name = 'Acre', privateers = 5 }
B = { name = 'Bastion', terrain = 'blockhouse', loyalists = 1 }
C = { name = 'Croft', loyalists = 3 }
S = { name = 'Sound', terrain = 'sea' }
";

#[test]
fn a_shot_shows_as_an_arrow_with_acted_and_retreating_counters() {
    let scenario = TITLE.load(SKIRMISH).unwrap();
    let played = referee(&scenario, "/activate [4]\n/shoot from:Acre target:Croft count:2 [6 1]").unwrap();
    let (game, at) = played.state.of::<PrivateersWar>().unwrap();
    let tokens = |area| pieces::tokens(game, at, &[], AreaId(area));
    let counter = |kind, count, readiness| Token::Counter(Counter { kind, count, readiness });
    assert_eq!(
        tokens(0),
        [counter(Kind::Privateer, 3, Readiness::Ready), counter(Kind::Privateer, 2, Readiness::Acted)]
    );
    assert_eq!(tokens(1), [counter(Kind::Loyalist, 1, Readiness::Ready), Token::Gun(Gun::Live)]);
    assert_eq!(
        tokens(2),
        [counter(Kind::Loyalist, 2, Readiness::Ready), counter(Kind::Loyalist, 1, Readiness::Retreating)]
    );

    let chart = Chart::draw(game.board());
    let recent: Vec<_> = played.events.iter().filter_map(|event| event.of::<PrivateersWar>()).collect();
    let marks = arrows::plot(game.board(), &chart, &recent, &mut Vec::new());
    let [arrows::Mark { line, emblem: Some(arrows::Emblem::Hits(1)), .. }] = marks[..] else {
        panic!("one shot, with one hit")
    };
    assert!(borders::outline(&chart.borders, AreaId(0)).contains(line.p0));
    assert!(borders::outline(&chart.borders, AreaId(2)).contains(line.p1));
}

#[test]
fn an_entry_ribbon_goes_once_its_reinforcement_has_come() {
    let scenario = TITLE.load(SKIRMISH).unwrap();
    let (game, mut at) = opening(&scenario);
    assert_eq!(ribbons(game.board(), &at).len(), 3);
    at.highlanders_entered = true;
    let [(_, middle)] = ribbons(game.board(), &at)[..] else { panic!("only the militia are to come") };
    assert!(middle.y > FRAME.y1 && middle.x < FRAME.center().x, "it lies under the land of the south edge");
}

#[test]
fn loot_is_shown_as_guarded_open_to_plunder_or_carried() {
    let counter = |kind, count, readiness| Counter { kind, count, readiness };
    let tokens = |text: &str, orders| {
        let played = referee(&TITLE.load(text).unwrap(), orders).unwrap();
        let (game, at) = played.state.of::<PrivateersWar>().unwrap();
        pieces::tokens(game, at, &[], AreaId(0))
    };
    let guarded = SKIRMISH.replace("privateers = 5", "privateers = 1, loot = 2");
    assert_eq!(tokens(&guarded, "")[1], Token::Counter(counter(Kind::GuardedLoot, 2, Readiness::Ready)));
    let open = guarded.replace("loyalists", "civilians");
    let bearers = vec![counter(Kind::Privateer, 1, Readiness::Acted), counter(Kind::TakenLoot, 1, Readiness::Ready)];
    assert_eq!(
        tokens(&open, "/activate [4]\n/plunder"),
        [Token::Bearers(bearers), Token::Counter(counter(Kind::TownLoot, 1, Readiness::Ready))]
    );
}

#[test]
fn each_option_is_numbered_in_the_area_that_it_is_aimed_at_and_danger_is_shaded() {
    let scenario = TITLE.load(&SKIRMISH.replace("'Croft', loyalists = 3", "'Croft'")).unwrap();
    let (state, cache) = (referee(&scenario, "/activate [4]").unwrap().state, Cache::default());
    let panel = state.panel(state.status().waiting(), None).unwrap();
    let options = panel.numbered_actions::<PrivateersWar>();
    let picture = choices::mark(&Scene::of(&cache, &state, &[]).unwrap(), &options);
    let borders = borders::trace(opening(&scenario).0.board(), FRAME);
    assert!(options.len() >= 2 && picture.options.len() == options.len());
    for (actions, choice) in options.iter().zip(&picture.options) {
        let Some(Destination::Area(to)) = actions[0].destination() else { panic!("{actions:?} is no march") };
        assert!(borders::outline(&borders, to).contains(choice.as_ref().unwrap().place), "{actions:?}");
    }
    let [shaded] = &picture.reach.unwrap().areas[..] else { panic!("only Croft is a move into danger") };
    assert_eq!(shaded.bounding_box(), borders::outline(&borders, AreaId(2)).bounding_box());
}
