//! Arrows for voyages and marches, in the gaps between the places that they join.

use std::collections::BTreeMap;

use kurbo::{ParamCurve, Point, QuadBez, Rect, Vec2};
use privateer_rules::empires::{Empires, Event, Ground, Movement, SeaId};

use super::america::America;
use super::cards::Spot;
use super::colours::Livery;
use super::ocean::Ocean;
use crate::paint::arrow::{Arrow, Style};
use crate::scene::Scene;

const SHORTEST: f64 = 44.0;
const LONGEST: f64 = 96.0;
const ABREAST: f64 = 24.0;

/// Who went along each way. A way is two places, the earlier first, and `true` is from the first to the second.
type Traffic<K> = BTreeMap<(K, K), Vec<(bool, Livery, Style)>>;

fn record<K: Ord + Copy>(traffic: &mut Traffic<K>, from: K, to: K, livery: Livery, style: Style) {
    let (way, entry) = (traffic.entry((from.min(to), from.max(to))).or_default(), (from < to, livery, style));
    if from != to && !way.contains(&entry) {
        way.push(entry);
    }
}

/// An arrow on each lane of a shortest way that a ship has just sailed.
pub fn voyages(&Scene { game, ref recent, .. }: &Scene<Empires>, ocean: &Ocean, spots: &[Spot]) -> Vec<(Arrow, Point)> {
    let (chart, mut traffic) = (game.chart(), Traffic::<SeaId>::new());
    for event in recent {
        let (vessel, from, to, style) = match **event {
            Event::Sailed { vessel, from, to } => (vessel, from, to, Style::Solid),
            Event::Driven { vessel, from, to } => (vessel, from, to, Style::Hollow),
            _ => continue,
        };
        let (mut here, end) = (game.sea_of(from), game.sea_of(to));
        let remoteness = |&sea: &SeaId| (chart.distance(sea, end), chart.seas[sea].perilous);
        while let Some(next) = chart.seas[here].touches.iter().min_by_key(remoteness).filter(|_| here != end) {
            record(&mut traffic, here, next, Livery::of(game, game.side_of(vessel)), style);
            here = next;
        }
    }
    let lane = |from, to| ocean.lanes.iter().find(|lane| (lane.0, lane.1) == (from, to)).map(|lane| lane.2);
    plot(&traffic, spots, lane)
}

/// An arrow for each march just made, and a dotted one for each that is ordered.
pub fn marches(scene: &Scene<Empires>, america: &America, frame: Rect, spots: &[Spot]) -> Vec<(Arrow, Point)> {
    let &Scene { game, at, ref recent, .. } = scene;
    let made = recent.iter().filter_map(|event| match **event {
        Event::Moved { corps, from, to, how } => Some((
            corps,
            from,
            to,
            if matches!(how, Movement::March | Movement::Voyage) { Style::Solid } else { Style::Hollow },
        )),
        _ => None,
    });
    let ordered = at.corps.present().filter_map(|(id, corps)| Some((id, corps.ground, corps.march?.to, Style::Dotted)));
    let province = |ground| if let Ground::Province(id) = ground { Some(id) } else { None };
    let mut traffic = Traffic::new();
    for (corps, from, to, style) in made.chain(ordered) {
        let (livery, from, to) = (Livery::of(game, game.corps()[corps].side), province(from), province(to));
        match from.zip(to) {
            // Drawn halfway, a long journey's arrow would lie in some province that had no part in it.
            Some((one, other)) if !game.chart().provinces[one].borders.contains(other) => {
                record(&mut traffic, from, None, livery, style);
                record(&mut traffic, None, to, livery, style);
            }
            _ => record(&mut traffic, from, to, livery, style),
        }
    }
    plot(&traffic, spots, |from, to| {
        let [from, to] = [from, to].map(|province| america.place(province?));
        if let Some((from, to)) = from.zip(to) {
            return Some(america.road(from, to));
        }
        let either = from.or(to)?;
        let rect = spots[either].rect;
        let afar = Point::new((rect.x1 + 80.0).min(frame.x1 - 10.0), (rect.y1 + 50.0).min(frame.y1 - 10.0));
        let [start, end] = [from, to].map(|place| place.map_or(afar, |id| america.anchors[id]));
        Some(QuadBez::new(start, start.midpoint(end), end))
    })
}

fn plot<K: Copy>(traffic: &Traffic<K>, spots: &[Spot], way: impl Fn(K, K) -> Option<QuadBez>) -> Vec<(Arrow, Point)> {
    let mut arrows = Vec::new();
    for (&(first, second), users) in traffic {
        for (index, &(forward, livery, style)) in users.iter().enumerate() {
            let Some(way) = (if forward { way(first, second) } else { way(second, first) }) else { continue };
            let (middle, span) = opening(way, spots);
            let aside = (index as f64 - (users.len() - 1) as f64 / 2.0) * if forward { ABREAST } else { -ABREAST };
            arrows.push((Arrow::new(style, livery.dark(), span), middle + span.normalize().turn_90() * aside));
        }
    }
    arrows
}

/// The middle and span of an arrow in the longest stretch of a way that no card covers.
fn opening(way: QuadBez, spots: &[Spot]) -> (Point, Vec2) {
    let points: Vec<_> = (0..=60).map(|step| way.eval(f64::from(step) / 60.0)).collect();
    let is_clear = |at: &Point| !spots.iter().any(|spot| spot.rect.contains(*at));
    let stretch = points.split(|at| !is_clear(at)).max_by_key(|stretch| stretch.len()).filter(|it| it.len() > 1);
    let stretch = stretch.unwrap_or(&points[29..32]);
    let span = stretch[stretch.len() - 1] - stretch[0];
    let middle = stretch[(stretch.len() - 1) / 2].midpoint(stretch[stretch.len() / 2]);
    (middle, Vec2::from_angle(span.atan2()) * span.length().clamp(SHORTEST, LONGEST))
}
