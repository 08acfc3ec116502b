//! The sizes of the bands that a picture is stacked from. They depend on the scenario alone, never on the position.

use kurbo::Rect;
use privateer_rules::empires::{Empires, ProvinceId};

use super::colours::PALETTE;
use crate::paint::canvas::Canvas;

/// Three times a phone's width, so that lettering of 33 pixels is read at 11.
pub const WIDTH: f64 = 1200.0;
pub const MARGIN: f64 = 14.0;

/// Where a chart is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    /// In the map that goes with a turn.
    Map,
    /// Under the options of a choice.
    Choice,
    /// In a view of its own.
    View,
}

pub fn blank(height: f64) -> Canvas {
    Canvas::blank(Rect::new(0.0, 0.0, WIDTH, height), &PALETTE)
}

/// The bands one above another.
pub fn stacked(bands: impl IntoIterator<Item = Canvas>) -> Canvas {
    blank(0.0).above(bands)
}

pub fn provinces_in_play(game: &Empires) -> Vec<ProvinceId> {
    let provinces = &game.chart().provinces;
    provinces.ids().filter(|&id| game.has_land() && game.nations()[provinces[id].first_owner].side.is_some()).collect()
}

pub fn sea_height(game: &Empires, setting: Setting) -> u16 {
    let (seas, sides) = (game.chart().seas.ids().len() as u16, game.players().ids().len() as u16);
    let needed = 200 + 22 * seas.max(8) + 90 * sides;
    match setting {
        Setting::Map if game.has_land() => needed,
        Setting::Map => needed + 70 * sides,
        Setting::Choice => needed + 360,
        Setting::View => needed * 2,
    }
}

pub fn land_height(game: &Empires, setting: Setting) -> u16 {
    let needed = 300 + 37 * (provinces_in_play(game).len() as u16).max(6);
    match setting {
        Setting::Map => needed,
        Setting::Choice => needed + 120,
        Setting::View => needed * 7 / 4,
    }
}
