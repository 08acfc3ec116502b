use kurbo::{Line, Rect};
use privateer_rules::dice::Seeded;
use privateer_rules::land_on_fire::{
    Action, AssetId, Cause, Command, Event, FULL_TOWN, FactionId, GeneralId, InvaderId, Invasion, LandOnFire, Link,
    Overflow, Phase, Position, Rising, TITLE, TownId, TownState,
};
use privateer_rules::{ActorId, Game, Level, Scenario, Silent, State};

use super::board::base::Board;
use super::board::shore::given_coast;
use super::generals::Name;
use super::header;
use super::layout::geometry::{crossing, gap};
use super::layout::page::{FRAME, page};
use super::layout::towns::fit_to_frame;
use super::marks;
use super::pieces::{armies, towns};
use super::recent::Recent;
use crate::Renderer;
use crate::paint::cache::Cache;
use crate::paint::text::Font;
use crate::scene::{Mapped, Scene};

const ISLAND: &str = include_str!("../../../../rules/scenarios/land-on-fire/saffron-island.toml");

fn ireland() -> LandOnFire {
    LandOnFire::from_toml(TITLE.scenarios[0].text).unwrap()
}

/// The island, with as many more towns as a file may have, all in one place.
fn heap() -> String {
    let town = |n| {
        format!(
            r#"{{ name = "Hamlet {n}", region = "Lowlands", lat = -20.3, long = 57.5, chance = 1, roads = ["Mill"] }},"#
        )
    };
    ISLAND.replace("\ntowns = [", &format!("\ntowns = [{}", (0..58).map(town).collect::<String>()))
}

fn town(game: &LandOnFire, name: &str) -> TownId {
    game.map().towns().iter().find(|(_, town)| town.name == name).unwrap().0
}

fn quiet(game: &LandOnFire) -> Position {
    let at = game.start(&mut Seeded::new(0), &mut Silent);
    Position { phase: Phase::Acting, towns: at.towns.ids().map(|_| TownState::default()).collect(), ..at }
}

/// Each turn of a game between `easy` players, with its events.
fn turns(scenario: &Scenario, seed: u64) -> Vec<(State, Vec<privateer_rules::Event>)> {
    let mut dice = Seeded::new(seed);
    let (mut state, mut events) = scenario.start(&mut dice);
    let mut turns = Vec::new();
    while let Some(seat) = state.status().waiting().first() {
        let order = state.choose(seat, Level::Easy, dice.seed()).unwrap();
        let step = state.apply(seat, &order, &mut dice).unwrap();
        events.extend(step.events);
        if step.after.turn() != state.turn() || step.after.status().outcome().is_some() {
            turns.push((step.after.clone(), std::mem::take(&mut events)));
        }
        state = step.after;
    }
    turns
}

fn overlap(one: Rect, other: Rect) -> bool {
    one.intersect(other).area() > 0.0
}

#[test]
fn towns_keep_apart_and_inside_the_frame_shrinking_if_they_must() {
    for (text, is_shrunk) in [(TITLE.scenarios[0].text, false), (ISLAND, false), (&heap(), true)] {
        let game = LandOnFire::from_toml(text).unwrap();
        let layout = Board::draw(&game).layout;
        assert_eq!(layout.percent < 100, is_shrunk);
        let plots: Vec<_> = game.map().towns().ids().map(|town| layout.plot(town)).collect();
        for (index, &plot) in plots.iter().enumerate() {
            assert!(FRAME.contains_rect(plot), "{plot:?}");
            assert!(plots[..index].iter().all(|&other| !overlap(plot, other)), "{plot:?}");
        }
    }
}

#[test]
fn no_road_in_ireland_runs_under_a_third_town() {
    let game = ireland();
    let (map, layout) = (game.map(), Board::draw(&game).layout);
    for (id, town) in map.towns().iter() {
        let own = |road: &&Line| [road.p0, road.p1].contains(&layout.middle(id));
        assert_eq!(layout.roads.iter().filter(own).count(), town.roads.len());
        for road in layout.roads.iter().filter(|road| !own(road)) {
            assert_eq!(crossing(*road, layout.plot(id)), None, "{}", town.name);
        }
    }
}

#[test]
fn every_army_finds_room_at_any_town_of_a_country_in_full_revolt() {
    let game = ireland();
    let (board, mut at, recent) = (Board::draw(&game), quiet(&game), Recent(&[]));
    for town in at.towns.ids() {
        at[town].bands[FactionId(0)] = FULL_TOWN;
        at[town].pillage_markers = 1;
    }
    let arranged = towns::arrange(&game, &at, &board.layout, &recent);
    for (town, place) in game.map().towns().iter() {
        at.invasion = Some(Invasion { invader: InvaderId(0), town, strength: 12 });
        game.generals().ids().for_each(|general| at[general].town = town);
        let placed = armies::place(&game, &at, &board, &arranged, &[]);
        let mut taken: Vec<_> = arranged.values().flat_map(|town| town.rects.clone()).collect();
        assert_eq!(placed.len(), 5);
        assert!(placed.iter().any(|army| gap(army.rect, board.layout.plot(town)) < 40.0), "{}", place.name);
        for army in placed {
            assert!(FRAME.contains_rect(army.rect), "{}", place.name);
            assert!(taken.iter().all(|&rect| !overlap(rect, army.rect)), "{}", place.name);
            taken.push(army.rect);
        }
    }
}

#[test]
fn the_gauges_tell_how_near_each_defeat_is() {
    let game = ireland();
    let mut at = quiet(&game);
    let read = |at: &Position| header::gauges(&game, at).map(|gauge| (gauge.caption, gauge.filled, gauge.steps));
    assert_eq!(read(&at)[0], ("No French ashore".into(), 0, 5));

    at.invasion = Some(Invasion { invader: InvaderId(0), town: town(&game, "Birr"), strength: 3 });
    for (name, bands) in [("Dublin", 2), ("Sligo", 4), ("Galway", 3)] {
        at[town(&game, name)].bands[FactionId(1)] = bands;
    }
    at[town(&game, "Cork")].pillage_markers = 2;
    let expected = [
        ("French 2 roads off", 3, 5),
        ("Dublin bands 2/5", 2, 5),
        ("Pillaged 1/12", 1, 12),
        ("Connaught bands 7/20", 7, 20),
    ];
    assert_eq!(read(&at), expected.map(|(caption, filled, steps)| (caption.to_owned(), filled, steps)));
}

#[test]
fn the_line_of_march_takes_every_shortest_way_and_points_to_the_capital() {
    let game = ireland();
    let (board, mut at, recent) = (Board::draw(&game), quiet(&game), Recent(&[]));
    at.invasion = Some(Invasion { invader: InvaderId(0), town: town(&game, "Roscommon"), strength: 3 });
    let arranged = towns::arrange(&game, &at, &board.layout, &recent);
    let marks = marks::plot(&game, &at, &board, &arranged, &recent);
    let dublin = board.layout.middle(game.map().capital());
    // By Longford and Navan, or by Birr and Kildare.
    assert_eq!(marks.len(), 6);
    for mark in marks {
        assert!(mark.line.p1.distance(dublin) < mark.line.p0.distance(dublin));
    }
}

#[test]
fn generals_who_go_the_same_way_share_an_arrow() {
    let game = ireland();
    let (board, at) = (Board::draw(&game), quiet(&game));
    let (dublin, navan) = (game.map().capital(), town(&game, "Navan"));
    let march = |general, from, to| Event::Marched { general, from, route: vec![to], goal: to };
    let out = game.generals().ids().map(|general| march(general, dublin, navan));
    let events: Vec<_> = out.chain([march(GeneralId(1), navan, dublin)]).collect();
    let events: Vec<_> = events.iter().collect();
    let recent = Recent(&events);
    let marks = marks::plot(&game, &at, &board, &towns::arrange(&game, &at, &board.layout, &recent), &recent);
    assert_eq!(marks.iter().map(|mark| mark.line.p1.y < mark.line.p0.y).collect::<Vec<_>>(), [true, false]);
}

#[test]
fn every_recent_rising_marks_its_bands() {
    let rose = |town, spread_to| {
        Event::Rose(Rising { placed: 2, spread_to, ..Rising::new(Cause::Rebellion, town, FactionId(0)) })
    };
    let events =
        [rose(TownId(0), vec![]), Event::DispatchOpened { round: 2 }, rose(TownId(1), vec![TownId(2), TownId(2)])];
    let events: Vec<_> = events.iter().collect();
    assert_eq!([0, 1, 2, 3].map(|town| Recent(&events).bands_risen(TownId(town), FactionId(0))), [2, 2, 2, 0]);
    assert_eq!(Recent(&events).bands_risen(TownId(1), FactionId(1)), 0);
}

#[test]
fn each_thing_that_a_player_must_see_changes_the_picture() {
    let (state, cache) = (TITLE.default_scenario().start(&mut Seeded::new(0)).0, Cache::default());
    let (game, moore) = (ireland(), GeneralId(3));
    let (birr, mut at) = (town(&game, "Birr"), quiet(&game));
    at[moore].action_points = 6;
    let changes: [&dyn Fn(&mut Position); 10] = [
        &|_| (),
        &|at| at[birr].bands[FactionId(0)] = 1,
        &|at| at[birr].bands[FactionId(1)] = 1,
        &|at| at[birr].garrison = Some(AssetId(0)),
        &|at| at[birr].pillage_markers = 1,
        &|at| at[birr].pillage_markers = 2,
        &|at| at[moore].town = birr,
        &|at| at[moore].regiments = 1,
        &|at| at[moore].action_points = 2,
        &|at| at[moore].assets[AssetId(7)] += 1,
    ];
    let pictures = changes.map(|change| {
        let mut at = at.clone();
        change(&mut at);
        <LandOnFire as Mapped>::map(&Scene { game: &game, at: &at, ..Scene::of(&cache, &state, &[]).unwrap() })
            .bitmap()
            .pixels
    });
    for (index, picture) in pictures.iter().enumerate() {
        assert!(!pictures[..index].contains(picture), "change {index}");
    }
}

#[test]
fn every_map_of_a_game_is_full_size_and_under_300_kb() {
    let renderer = Renderer::default();
    for text in [TITLE.scenarios[0].text, TITLE.scenarios[2].text, ISLAND, &heap()] {
        let scenario = TITLE.load(text).unwrap();
        let page = page(scenario.of().unwrap());
        assert_eq!(Renderer::missing_glyphs(&scenario), []);
        for (state, events) in turns(&scenario, 2) {
            let png = renderer.map(&state, &events);
            let size = png::Decoder::new(std::io::Cursor::new(&png)).read_info().unwrap().info().size();
            assert_eq!(size, (page.width() as u32, page.height() as u32));
            assert!(png.len() < 300_000, "{scenario:?} takes {} bytes", png.len());
        }
    }
}

#[test]
fn a_cached_map_equals_a_fresh_one() {
    let (used, turns) = (Renderer::default(), turns(&TITLE.default_scenario(), 1));
    let maps: Vec<_> = turns.iter().take(3).map(|(state, events)| used.map(state, events)).collect();
    let (state, events) = &turns[2];
    assert!(maps[2] == Renderer::default().map(state, events));
    assert!(maps[2] != used.map(state, &[]), "events leave marks");
}

#[test]
fn a_chain_is_drawn_road_by_road_with_a_burst_at_each_town_that_overflowed() {
    let game = ireland();
    let (board, at) = (Board::draw(&game), quiet(&game));
    let [antrim, derry, donegal] = ["Antrim", "Derry", "Donegal"].map(|name| town(&game, name));
    let rising = Event::Rose(Rising {
        overflowed: 1,
        spread_to: vec![donegal],
        chain: vec![Link { from: antrim, to: derry }, Link { from: derry, to: donegal }],
        set_off: vec![Overflow { town: derry, pillaged: true }],
        ..Rising::new(Cause::Rebellion, antrim, FactionId(0))
    });
    let recent = Recent(&[&rising]);
    let arranged = towns::arrange(&game, &at, &board.layout, &recent);
    assert_eq!([antrim, derry, donegal].map(|town| arranged[town].burst.is_some()), [true, true, false]);
    let marks = marks::plot(&game, &at, &board, &arranged, &recent);
    assert_eq!(marks.iter().map(|mark| mark.line.p1.x < mark.line.p0.x).collect::<Vec<_>>(), [true, true]);
}

#[test]
fn a_players_name_is_cut_to_fit_and_loses_what_the_fonts_lack() {
    let drawn = |name: &str| Name::new(name, "Player 2".to_owned()).legible(Font::Upright, 38.0, 240.0);
    for (name, expected) in [("Zoë", "Zoë"), ("🔥 Ann\n🔥", "Ann"), ("山田太郎", "Player 2"), ("🔥!", "Player 2")]
    {
        assert_eq!(drawn(name), expected);
    }
    let long = drawn(&"Wm".repeat(10_000));
    assert!(long.starts_with("WmW") && long.ends_with('…') && Font::Upright.set(&long, 38.0).width <= 240.0, "{long}");
}

#[test]
fn the_map_says_who_plays_each_general() {
    let (renderer, state) = (Renderer::default(), TITLE.default_scenario().start(&mut Seeded::new(0)).0);
    let map = |players: [&str; 4]| renderer.map_with_players(&state, &[], &players.map(str::to_owned));
    assert!(map(["Ann", "Bo", "", "山田"]) != map(["Bo", "Ann", "", "山田"]));
}

#[test]
fn a_choice_follows_the_roads_and_shades_where_the_invader_may_go() {
    let (state, cache) = (TITLE.default_scenario().start(&mut Seeded::new(0)).0, Cache::default());
    let (game, moore) = (ireland(), GeneralId(3));
    let (mut at, layout) = (quiet(&game), Board::draw(&game).layout);
    at.invasion = Some(Invasion { invader: InvaderId(0), town: town(&game, "Roscommon"), strength: 3 });
    let commands = [Command::March { to: town(&game, "Birr") }, Command::play(AssetId(1)), Command::Pacify];
    let options = commands.map(|command| [Action::Command(moore, command)]);
    let scene = Scene { game: &game, at: &at, ..Scene::of(&cache, &state, &[]).unwrap() };
    let choices = LandOnFire::choices(&scene, moore.seat(), ActorId(0), &options.each_ref().map(|it| &it[..]));

    let [dublin, kildare, birr] = ["Dublin", "Kildare", "Birr"].map(|name| layout.middle(town(&game, name)));
    let drawn: Vec<_> = choices.options.into_iter().map(|choice| choice.map(|it| (it.place, it.path))).collect();
    assert_eq!(drawn, [Some((birr, vec![dublin, kildare, birr])), None, Some((dublin, vec![]))]);
    assert_eq!(choices.reach.unwrap().areas.len(), 2);
    assert!(choices.piece.is_some());
}

#[test]
fn a_coast_that_is_a_tangle_gives_way_to_an_invented_shore() {
    let corners = "[-20.1, 57.3], [-20.5, 58], [-20.1, 58], [-20.5, 57.3],";
    let is_used = |laps: usize| {
        let game = LandOnFire::from_toml(&format!("{ISLAND}coast = [[{}]]", corners.repeat(laps))).unwrap();
        given_coast(game.map(), &fit_to_frame(game.map())).is_some()
    };
    assert_eq!([1, 1000].map(is_used), [true, false]);
    assert!(given_coast(ireland().map(), &fit_to_frame(ireland().map())).is_some());
}
