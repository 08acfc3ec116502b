use std::fmt::Write;

use kurbo::{Point, Rect, Shape};
use privateer_rules::dice::Seeded;
use privateer_rules::pirates::{Facing, Hex, Pirates, ShipId, TITLE};
use privateer_rules::{Event, Level, Seat, State, referee};

use super::colours::{BLUE, GUNFIRE, RED};
use super::layout::{FLEETS, FRAME, Grid, turn};
use crate::games;
use crate::paint::bitmap::Bitmap;
use crate::paint::cache::Cache;
use crate::paint::palette::{Colour, INK, WHITE};
use crate::scene::{Mapped, Scene};

const OPEN_WATER: &str = TITLE.scenarios[0].text;

/// Red is to act. Each ship is her name, side, hex and facing, and any more keys.
fn position(map: &str, ships: &[[&str; 5]], orders: &str) -> (State, Vec<Event>) {
    let mut text = map.to_owned();
    for [name, side, at, facing, more] in ships {
        writeln!(text, "[[ships]]\nname = {name:?}\nside = {side:?}\nat = {at:?}\nfacing = {facing:?}\n{more}")
            .unwrap();
    }
    let game = referee(&TITLE.load(&text).unwrap(), &format!("/start [6 1]\n{orders}")).unwrap();
    (game.state, game.events)
}

fn grid(state: &State) -> Grid {
    Grid::fitting(state.of::<Pirates>().unwrap().0.chart())
}

fn colour_at(bitmap: &Bitmap, at: Point) -> Colour {
    bitmap.palette.colour(bitmap.pixels[at.y as usize * bitmap.width + at.x as usize])
}

fn differs_within(one: &Bitmap, other: &Bitmap, rect: Rect) -> bool {
    let row = |y: usize| y * one.width + rect.x0 as usize..y * one.width + rect.x1 as usize;
    (rect.y0 as usize..rect.y1 as usize).any(|y| one.pixels[row(y)] != other.pixels[row(y)])
}

#[test]
fn hexes_that_the_rules_call_neighbours_are_drawn_side_by_side_in_that_direction() {
    let scenario = TITLE.default_scenario();
    let chart = scenario.of::<Pirates>().unwrap().chart();
    let grid = Grid::fitting(chart);
    for hex in chart.hexes() {
        assert!(FRAME.inset(-38.0).contains(grid.centre(hex)), "{hex}");
        for facing in Facing::ALL {
            let beyond = grid.place(hex) * turn(facing) * Point::new(0.0, -45.0 * 3_f64.sqrt());
            assert!(beyond.distance(grid.centre(hex.step(facing))) < 0.01, "{hex} {facing:?}");
        }
    }
}

#[test]
fn a_prow_in_her_sides_colour_points_the_way_that_a_ship_faces() {
    let cache = Cache::default();
    for facing in Facing::ALL {
        let ships = [["Wren", "red", "E4", facing.name(), ""], ["Otter", "blue", "N4", facing.name(), ""]];
        let (state, _) = position(OPEN_WATER, &ships, "");
        let bitmap = games::map(&cache, &state, &[]).bitmap();
        for (hex, colour) in [("E4", RED), ("N4", BLUE)] {
            let out =
                |way| colour_at(&bitmap, grid(&state).place(hex.parse().unwrap()) * turn(way) * Point::new(0.0, -40.0));
            let prows: Vec<_> = Facing::ALL.into_iter().filter(|&way| out(way) == colour).collect();
            assert_eq!(prows, [facing], "{hex}");
        }
    }
}

#[test]
fn no_two_ships_of_a_nation_share_the_initial_on_their_hulls() {
    let mut marks: Vec<_> = ShipId::all().map(|ship| (ship.nation().name(), ship.name().chars().next())).collect();
    marks.sort_unstable();
    assert!(marks.windows(2).all(|pair| pair[0] != pair[1]));
}

#[test]
fn masts_and_gold_show_on_the_chart_and_on_the_cards() {
    let cache = Cache::default();
    let map = |more| {
        let (state, _) =
            position(OPEN_WATER, &[["Curlew", "red", "E4", "N", more], ["Otter", "blue", "N4", "N", ""]], "");
        games::map(&cache, &state, &[]).bitmap()
    };
    let plain = map("");
    for change in ["masts = 2", "coins = [3]"] {
        let changed = map(change);
        assert!(differs_within(&plain, &changed, FRAME) && differs_within(&plain, &changed, FLEETS), "{change}");
    }
}

#[test]
fn a_wake_and_a_broadside_are_drawn_where_they_happened_and_nowhere_else() {
    let ships = [["Curlew", "red", "E9", "N", ""], ["Walvis", "blue", "H3", "NE", ""], ["Wren", "red", "A1", "S", ""]];
    let (state, events) = position(OPEN_WATER, &ships, "/move from:Curlew to:E4 facing:N\n/shoot [6]");
    let cache = Cache::default();
    let (marked, bare) = (games::map(&cache, &state, &events).bitmap(), games::map(&cache, &state, &[]).bitmap());
    for (hex, is_marked) in [("E7", true), ("G4", true), ("D7", false), ("K4", false)] {
        let around = Rect::from_center_size(grid(&state).centre(hex.parse().unwrap()), (60.0, 60.0));
        assert_eq!(differs_within(&marked, &bare, around), is_marked, "{hex}");
    }
}

#[test]
fn a_preview_tints_exactly_the_hexes_where_a_move_can_end() {
    let (state, _) = position(OPEN_WATER, &[["Curlew", "red", "E3", "SE", ""], ["Otter", "blue", "L4", "N", ""]], "");
    let cache = Cache::default();
    let preview =
        |seat, order: &str| games::preview(&cache, &state, Seat(seat), &order.parse().unwrap()).map(|map| map.bitmap());
    let bitmap = preview(0, "/move from:Curlew").unwrap();
    let ends: Vec<Hex> = state.legal(Seat(0)).iter().filter_map(|order| order.get("to")?.parse().ok()).collect();
    let (game, at) = state.of::<Pirates>().unwrap();
    let is_plain = |&hex: &Hex| game.chart().islands().all(|(_, island)| island.hex.distance(hex) > 1);
    let tint = |hex: Hex| colour_at(&bitmap, grid(&state).place(hex) * Point::new(-17.0, 30.0));
    for hex in
        game.chart().hexes().filter(is_plain).filter(|&hex| at.ships.iter().all(|ship| ship.pose.hex.distance(hex) > 1))
    {
        assert_eq!([WHITE, GUNFIRE].contains(&tint(hex)), ends.contains(&hex), "{hex}");
    }
    assert_eq!(["H4", "F4"].map(|hex| tint(hex.parse().unwrap()) == GUNFIRE), [true, false]);
    assert!(preview(1, "/move from:Curlew").is_none(), "Blue is not awaited");
    assert!(preview(0, "/move").is_none() && preview(0, "/repair from:Curlew").is_none());
}

#[test]
fn a_preview_of_weighing_anchor_signposts_each_sea_hex_around_her() {
    let ships = [["Curlew", "red", "G8", "N", "docked = true"], ["Otter", "blue", "R1", "N", ""]];
    let (state, _) = position(OPEN_WATER, &ships, "");
    let bitmap =
        games::preview(&Cache::default(), &state, Seat(0), &"/anchor from:Curlew".parse().unwrap()).unwrap().bitmap();
    let berth: Hex = "G8".parse().unwrap();
    for facing in Facing::ALL {
        let tip = grid(&state).place(berth.step(facing)) * turn(facing) * Point::new(0.0, -27.0);
        assert_eq!(colour_at(&bitmap, tip) == WHITE, facing != Facing::N, "{facing:?}");
    }
}

#[test]
fn maps_and_previews_of_a_game_are_full_size_and_under_300_kb() {
    let cache = Cache::default();
    for built_in in TITLE.scenarios {
        let mut dice = Seeded::new(1);
        let (mut state, mut events) = TITLE.load(built_in.text).unwrap().start(&mut dice);
        for step in 0..60 {
            let Some(seat) = state.status().waiting().first() else { break };
            let order = state.choose(seat, Level::Easy, step).unwrap();
            if step % 8 == 0 {
                for canvas in games::preview(&cache, &state, seat, &order)
                    .into_iter()
                    .chain([games::map(&cache, &state, &events)])
                {
                    assert_eq!(canvas.width, 1600);
                    assert!(canvas.png().len() < 300_000, "{} at step {step}", built_in.id);
                }
            }
            let applied = state.apply(seat, &order, &mut dice).unwrap();
            events.extend(applied.events);
            state = applied.after;
        }
    }
}

#[test]
fn the_largest_map_with_the_most_ships_and_longest_names_is_under_300_kb() {
    let rows =
        (0..25).map(|row| if row == 12 { format!(".R{0}g{0}B.\n", ".".repeat(10)) } else { ".".repeat(25) + "\n" });
    let map = format!(
        "game = 'pirates'\nname = '{}'\ntreasure = [1, 2, 3, 4]\nmap = '''\n{}'''\n[islands]\n\
         R = {{ name = '{}', home = 'red' }}\nB = {{ name = 'East', home = 'blue' }}\ng = {{ name = 'Cay' }}\n",
        "W".repeat(32),
        rows.collect::<String>(),
        "M".repeat(32),
    );
    let hexes: Vec<_> = (1..=12).map(|row| format!("F{row}")).collect();
    let sides = ["red"; 6].into_iter().chain(["blue"; 6]);
    let ships: Vec<_> =
        ShipId::all().zip(sides).zip(&hexes).map(|((id, side), hex)| [id.name(), side, hex, "NE", ""]).collect();
    let (state, _) = position(&map, &ships, "");
    assert!(games::map(&Cache::default(), &state, &[]).png().len() < 300_000);
}

#[test]
fn a_docked_ship_and_her_badges_leave_the_islands_name_in_sight() {
    let cache = Cache::default();
    let map = |[at, facing, more]: [&str; 3]| {
        let (state, _) =
            position(OPEN_WATER, &[["Curlew", "red", at, facing, more], ["Otter", "blue", "R1", "N", ""]], "");
        (games::map(&cache, &state, &[]).bitmap(), grid(&state))
    };
    let (bare, grid) = map(["A1", "N", ""]);
    let island = grid.square("G7".parse().unwrap());
    let pixels =
        (island.y0 as u16..island.y1 as u16).flat_map(|y| (island.x0 as u16..island.x1 as u16).map(move |x| (x, y)));
    let pixels = pixels.map(|(x, y)| Point::new(x.into(), y.into()));
    let letters: Vec<_> =
        pixels.filter(|&at| at.distance(island.center()) < 38.0 && colour_at(&bare, at) == INK).collect();
    assert!(letters.len() > 500);
    for [at, facing] in [["G8", "N"], ["F7", "NE"], ["F6", "SE"], ["G6", "S"], ["H6", "SW"], ["H7", "NW"]] {
        let (docked, _) = map([at, facing, "docked = true\ncoins = [4]"]);
        let hidden = letters.iter().filter(|&&at| colour_at(&docked, at) != INK).count();
        assert!(hidden < letters.len() / 100, "{at} hides {hidden}");
    }
}

#[test]
fn a_ships_options_are_placed_where_they_end_and_aim_at_their_targets() {
    let (state, _) = position(OPEN_WATER, &[["Curlew", "red", "E4", "SE", ""], ["Otter", "blue", "K4", "N", ""]], "");
    let (cache, panel) = (Cache::default(), state.panel(Seat(0).into(), None).unwrap());
    let scene = Scene::of(&cache, &state, &[]).unwrap();
    let choices = Pirates::choices(&scene, Seat(0), panel.actor(), &panel.numbered_actions::<Pirates>());
    let centre = |hex: &str| grid(&state).centre(hex.parse().unwrap());
    assert!(panel.picks.len() > 4 && choices.options.len() == panel.picks.len());
    for (offer, choice) in panel.offers().zip(choices.options.iter().flatten()) {
        assert_eq!(choice.place, centre(offer.orders[0].get("to").unwrap()), "{}", offer.label);
        assert_eq!([choice.path[0], *choice.path.last().unwrap()], [centre("E4"), choice.place]);
        assert_eq!(choice.target, offer.odds.as_ref().map(|_| centre("K4")), "{}", offer.label);
    }
    let is_shaded = |hex| choices.reach.as_ref().unwrap().areas.iter().any(|area| area.contains(centre(hex)));
    assert!(is_shaded("H3") && !is_shaded("A13"));
}

#[test]
fn every_page_of_the_shipyard_has_a_picture_that_holds_all_its_numbers() {
    let cache = Cache::default();
    for orders in ["", "/fleet ship:Wren"] {
        let (state, _) = position(OPEN_WATER, &[], orders);
        let first = state.panel(Seat(0).into(), None).unwrap();
        for panel in first.links().map(|view| state.panel(Seat(0).into(), Some(view)).unwrap()).chain([first.clone()]) {
            let scene = Scene::of(&cache, &state, &[]).unwrap();
            let choices = Pirates::choices(&scene, Seat(0), panel.actor(), &panel.numbered_actions::<Pirates>());
            let shown = choices.options.iter().flatten().filter(|choice| choices.frame.contains(choice.place));
            assert_eq!(shown.count(), panel.picks.len());
            assert!(choices.draw(&cache).png().len() < 300_000);
        }
    }
}
