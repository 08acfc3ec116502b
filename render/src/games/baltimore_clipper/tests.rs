//! What the map shows, read from its pixels.

use kurbo::{Rect, Shape};
use privateer_rules::baltimore_clipper::{BaltimoreClipper, Board, Square, TITLE};
use privateer_rules::referee;

use super::colours::{BLUE, FLAME, GILT, HIGHLIGHT, OAK, RED};
use super::layout::{FRAME, Grid, SIDEBAR};
use crate::games;
use crate::paint::bitmap::Bitmap;
use crate::paint::cache::Cache;
use crate::paint::canvas::Canvas;
use crate::paint::ground::Ground;
use crate::paint::palette::{Colour, INK, WHITE};
use crate::scene::{Mapped, Scene};

/// The Clipper is to roll, with the Navy three squares to her north and the Merchant in the far corner.
const SET_OUT: &str = "/place to:B1\n/place to:B4\n/place to:E4 [1]\n";

struct Picture {
    bitmap: Bitmap,
    grid: Grid,
}

impl Picture {
    fn on(board: Board, hits: u8, orders: &str) -> Self {
        let Board { columns, rows } = board;
        let ship = format!("{{ hits = {hits}, move = [1, 2, 3, 4, 5, 6], fire = [1, 2, 3, 4, 5, 6] }}");
        let text = format!(
            "game = 'baltimore-clipper'\nname = 'Trial'\ncolumns = {columns}\nrows = {rows}\nrounds = 9\n\
             clipper = {ship}\nnavy = {ship}"
        );
        let game = referee(&TITLE.load(&text).unwrap(), orders).unwrap();
        Self { bitmap: games::map(&Cache::default(), &game.state, &game.events).bitmap(), grid: Grid::new(board) }
    }

    fn after(orders: &str) -> Self {
        Self::on(Board { columns: 5, rows: 4 }, 6, &format!("{SET_OUT}{orders}"))
    }

    fn count(&self, rect: Rect, colour: Colour) -> usize {
        let rows = self.bitmap.pixels.chunks(self.bitmap.width).take(rect.y1 as usize).skip(rect.y0 as usize);
        let pixels = rows.flat_map(|row| &row[rect.x0 as usize..rect.x1 as usize]);
        pixels.filter(|&&pixel| self.bitmap.palette.colour(pixel) == colour).count()
    }

    /// The squares, by name, of which at least `percent` has this colour.
    fn squares(&self, colour: Colour, percent: f64) -> Vec<String> {
        let all = (0..5).flat_map(|column| (0..4).map(move |row| Square { column, row }));
        let share = |cell: Rect| 100.0 * self.count(cell, colour) as f64 / cell.area();
        all.filter(|&square| share(self.grid.cell(square)) >= percent).map(String::from).collect()
    }
}

#[test]
fn each_ship_is_on_her_square_and_the_one_to_roll_is_lit() {
    let picture = Picture::after("");
    assert_eq!([BLUE, RED, OAK].map(|colour| picture.squares(colour, 5.0)), [["B1"], ["B4"], ["E4"]]);
    assert_eq!(picture.squares(HIGHLIGHT, 5.0), ["B1"]);
}

#[test]
fn the_squares_on_offer_are_tagged_by_what_they_bring() {
    let picture = Picture::after("/activate [2]");
    assert_eq!(picture.squares(FLAME, 15.0), ["B3"]);
    assert_eq!(picture.squares(GILT, 15.0), ["D3"]);
    assert!(picture.squares(WHITE, 25.0).contains(&"D1".to_owned()));
    assert!(!Picture::after("").squares(WHITE, 25.0).contains(&"D1".to_owned()));
}

#[test]
fn the_merchant_is_warned_off_a_capture() {
    let picture = Picture::after("/activate [2]\n/move to:D1\n/activate from:Merchant [2]");
    assert_eq!(picture.squares(INK, 30.0), ["E2"]);
}

#[test]
fn a_move_leaves_a_track_and_a_shot_leaves_a_flash_and_fills_segments() {
    let fired = |roll| Picture::after(&format!("/activate [2]\n/move to:B3 [{roll}]"));
    let (light, heavy) = (fired(1), fired(5));
    assert_eq!(light.squares(BLUE, 1.0), ["B1", "B2", "B3"]);
    assert_eq!(light.squares(FLAME, 1.0), ["B4"]);
    assert!(heavy.count(SIDEBAR, RED) + 4000 < light.count(SIDEBAR, RED));
}

#[test]
fn smoke_clears_once_its_target_sails() {
    let fired = "/activate [2]\n/move to:B3 [1]\n/shoot [1]\n/activate from:Navy [1]\n/move to:A4";
    assert_eq!(Picture::after(fired).squares(FLAME, 0.5), ["B3"]);
}

#[test]
fn every_board_fits_the_frame() {
    for board in (2..=25).flat_map(|columns| (3..=25).map(move |rows| Board { columns, rows })) {
        let grid = Grid::new(board);
        let far = grid.cell(Square { column: board.columns - 1, row: board.rows - 1 });
        let whole = grid.cell(Square { column: 0, row: 0 }).union(far);
        assert!(FRAME.inflate(-50.0, -50.0).contains_rect(whole), "{board:?}");
        assert!((1..25).all(|apart| f64::from(grid.tag_size(apart)) <= grid.pitch() * f64::from(apart)), "{board:?}");
    }
}

#[test]
fn extreme_scenarios_make_full_size_maps_under_300_kb() {
    for (columns, rows, hits) in [(2, 3, 1), (25, 3, 7), (2, 25, 40), (25, 25, 99)] {
        let orders = format!("/place to:A1\n/place to:A{rows}\n/place to:B{rows} [1]\n/activate [1]");
        let Picture { bitmap, .. } = Picture::on(Board { columns, rows }, hits, &orders);
        assert_eq!((bitmap.width, bitmap.height), (1600, 1200));
        assert!(Canvas::on(&Ground::of(&bitmap)).png().len() < 300_000, "{columns} by {rows}");
    }
}

#[test]
fn the_choice_picture_numbers_each_line_at_its_end_and_shades_the_navys_reach() {
    let orders = "/place to:D1\n/place to:C9\n/place to:B9 [1]\n/activate [4]";
    let (state, cache) = (referee(&TITLE.default_scenario(), orders).unwrap().state, Cache::default());
    let (panel, scene) =
        (state.panel(state.status().waiting(), None).unwrap(), Scene::of(&cache, &state, &[]).unwrap());
    let picture =
        BaltimoreClipper::choices(&scene, panel.seat(), panel.actor(), &panel.numbered_actions::<BaltimoreClipper>());
    let centre = |name: &str| Grid::new(scene.game.board()).centre(name.to_owned().try_into().unwrap());
    let places: Vec<_> = picture.options.iter().flatten().map(|choice| choice.place).collect();
    assert_eq!(places, ["D6", "J1", "J6"].map(centre));
    let shaded = picture.reach.unwrap().areas;
    assert_eq!(["D6", "J6"].map(|name| shaded.iter().any(|area| area.contains(centre(name)))), [true, false]);
}
