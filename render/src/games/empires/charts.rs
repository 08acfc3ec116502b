//! The sea chart and the land chart, each put together from its board, cards and marks.

use kurbo::Rect;
use privateer_rules::empires::{Empires, Id, Recipient};

use super::board::land::LandBoard;
use super::board::sea::SeaBoard;
use super::cards::{Arrangement, Bearings, Detail};
use super::colours::{DEEP, ROAD};
use super::layout::{self, Setting};
use super::marks::{self, Step, Way};
use super::pieces::{armies, ships};
use super::rows::Row;
use crate::paint::cache::Cache;
use crate::paint::canvas::Canvas;
use crate::paint::palette::{Colour, INK};
use crate::scene::Scene;

/// What a choice adds to a chart. Cards are given by their places in the chart's list.
#[derive(Default)]
pub struct Overlay {
    pub chosen: Option<Recipient>,
    pub options: Vec<(usize, Row)>,
    pub paths: Vec<Step>,
}

impl Overlay {
    fn rows_of(&self, card: usize) -> Vec<Row> {
        self.options.iter().filter(|&&(other, _)| other == card).map(|(_, row)| row.clone()).collect()
    }
}

pub struct Chart {
    pub canvas: Canvas,
    pub cards: Arrangement,
}

fn most_detail(setting: Setting) -> Detail {
    if setting == Setting::View { Detail::Everything } else { Detail::Names }
}

impl Chart {
    /// Its cards are in the order of the scenario's seas.
    pub fn of_sea(scene @ &Scene { cache, game, .. }: &Scene<Empires>, setting: Setting, overlay: &Overlay) -> Self {
        let (board, seas) = (SeaBoard::of(scene, layout::sea_height(game, setting)), &game.chart().seas);
        let frame = board.ground.bounds();
        let cards = Arrangement::new(cache, frame, most_detail(setting), Bearings::Loose, |detail| {
            let places = seas.ids().zip(board.anchors.iter().copied());
            places.map(|it| ships::card(scene, it, detail, overlay.chosen, overlay.rows_of(it.0.index()))).collect()
        });
        let mut lanes = Vec::new();
        for (from, sea) in seas.iter() {
            for to in sea.touches.iter().filter(|&to| from < to) {
                let ends = (from.index(), to.index());
                lanes.push(match (sea.at.lon - seas[to].at.lon).abs() > 180.0 {
                    true => Way::round_the_back(ends, &cards.rects, frame),
                    false => Way::between(ends, &cards.rects),
                });
            }
        }
        let steps = [marks::recent_voyages(scene), overlay.paths.clone()].concat();
        Self { canvas: Canvas::on(&board.ground), cards }.drawn(cache, &lanes, DEEP, &steps)
    }

    /// Its cards are in the order of [`layout::provinces_in_play`].
    pub fn of_land(scene: &Scene<Empires>, setting: Setting, overlay: &Overlay) -> Self {
        let &Scene { cache, game, at, .. } = scene;
        let board = LandBoard::of(scene, layout::land_height(game, setting));
        let (canvas, provinces) = (board.tinted(game, at), &board.provinces);
        let cards = Arrangement::new(cache, canvas.bounds(), most_detail(setting), Bearings::Strict, |detail| {
            let places = provinces.iter().copied().zip(board.anchors.iter().copied()).enumerate();
            places.map(|(index, it)| armies::card(scene, it, detail, overlay.chosen, overlay.rows_of(index))).collect()
        });
        let pairs = (0..provinces.len()).flat_map(|to| (0..to).map(move |from| (from, to)));
        let bordering =
            pairs.filter(|&(from, to)| game.chart().provinces[provinces[from]].borders.contains(provinces[to]));
        let roads: Vec<_> = bordering.map(|ends| Way::between(ends, &cards.rects)).collect();
        let steps = [marks::marches(scene, provinces), overlay.paths.clone()].concat();
        Self { canvas, cards }.drawn(cache, &roads, ROAD, &steps)
    }

    fn drawn(mut self, cache: &Cache, ways: &[Way], colour: Colour, steps: &[Step]) -> Self {
        let (canvas, rects) = (&mut self.canvas, &self.cards.rects);
        ways.iter().for_each(|way| way.draw(canvas, cache, rects, colour));
        canvas.fill(Rect { y1: 3.0, ..canvas.bounds() }, INK);
        self.cards.draw(canvas, cache);
        marks::draw_arrows(canvas, cache, steps, ways, rects);
        self
    }
}
