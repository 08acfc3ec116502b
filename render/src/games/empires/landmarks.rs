//! What can be tapped on a chart: each of its cards.

use kurbo::{Rect, Vec2};
use privateer_rules::empires::{Empires, Ground, Recipient};

use super::charts::Chart;
use super::choices::options::{Described, Place};
use super::layout::provinces_in_play;
use crate::paint::landmark::Landmark;
use crate::scene::Scene;

fn listed(options: &[&Described], is_here: impl Fn(&Place) -> bool) -> Vec<usize> {
    options.iter().filter(|option| is_here(&option.place)).map(|option| option.number - 1).collect()
}

/// `top` is where the chart begins in its picture.
fn cards(chart: &Chart, top: usize) -> impl Iterator<Item = Rect> {
    chart.cards.rects.iter().map(move |&rect| rect + Vec2::new(0.0, top as f64))
}

pub fn at_sea(
    &Scene { game, at, .. }: &Scene<Empires>,
    chart: &Chart,
    top: usize,
    options: &[&Described],
) -> Vec<Landmark> {
    let seas = game.chart().seas.iter().zip(cards(chart, top));
    seas.map(|((id, sea), card)| {
        let vessels = at.vessels().filter(|(_, station)| game.sea_of(station.berth) == id);
        let options = listed(options, |place| matches!(*place, Place::Sea { to, .. } if to == id));
        Landmark { options, ..Landmark::new(&sea.name, card) }
            .with_actors(vessels.map(|(it, _)| Recipient::Vessel(it).id()))
    })
    .collect()
}

pub fn on_land(
    &Scene { game, .. }: &Scene<Empires>,
    chart: &Chart,
    top: usize,
    options: &[&Described],
) -> Vec<Landmark> {
    let provinces = provinces_in_play(game).into_iter().zip(cards(chart, top));
    provinces
        .map(|(id, card)| {
            let options = listed(options, |place| matches!(*place, Place::Province { to, .. } if to == id));
            Landmark { options, ..Landmark::new(&game.chart().provinces[id].name, card) }
                .with_actors([Recipient::Army(Ground::Province(id)).id()])
        })
        .collect()
}
