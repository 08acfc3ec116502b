//! The top of the map: who must act, and how near each way of losing is.

use kurbo::{Point, Rect};
use privateer_rules::Game;
use privateer_rules::land_on_fire::{CAPITAL_FALLS, FULL_TOWN, GOVERNMENT, LandOnFire, Position};
use privateer_rules::text::{capitalise, count};

use super::colours::CRIMSON;
use super::layout::page::DANGERS;
use crate::paint::canvas::Canvas;
use crate::paint::header::Header;
use crate::paint::palette::{BRASS, INK, WHITE};
use crate::paint::text::{Font, Label};
use crate::scene::Scene;

/// A longer gauge is one bar, as its steps would be too fine to see.
const MOST_STEPS: u16 = 16;

pub fn header(&Scene { game, at, .. }: &Scene<LandOnFire>) -> Header {
    let (lineup, status) = (game.lineup(), game.status(at));
    let mut facts = vec![
        ("Round".to_owned(), at.round.to_string()),
        ("Invaders beaten".to_owned(), format!("{}/{}", at.invaders_defeated, game.invaders().ids().len())),
    ];
    if let Some(outcome) = status.outcome() {
        let colour = if outcome.winner == Some(GOVERNMENT) { CRIMSON } else { INK.towards(BRASS, 20) };
        let verdict = if outcome.winner == Some(GOVERNMENT) { "win" } else { "lose" };
        return Header {
            colour,
            headline: format!("{} {verdict}", game.parties().government),
            detail: capitalise(outcome.how),
            facts,
        };
    }
    facts.push(("Risings due".to_owned(), game.risings_due(at).to_string()));
    let awaited: Vec<_> = status.waiting().iter().map(|seat| &lineup.seat(seat).name).collect();
    let who = if let [only] = awaited[..] { only } else { &game.parties().government };
    let event = at.event_card.map(|card| format!("Event: {}", game.event_cards()[card].name));
    Header {
        colour: CRIMSON,
        headline: format!("{who} to act"),
        detail: event.unwrap_or_else(|| game.name().to_owned()),
        facts,
    }
}

/// One way of losing, which comes about when `filled` reaches `steps`.
#[derive(Debug, PartialEq, Eq)]
pub struct Gauge {
    pub caption: String,
    pub filled: u16,
    pub steps: u16,
}

pub fn gauges(game: &LandOnFire, at: &Position) -> [Gauge; 4] {
    let (map, invaders) = (game.map(), &game.parties().invaders);
    let (capital, roads_from) = (map.capital(), |town| u16::from(map.distance(town, map.capital())));
    let longest_march = map.landings().iter().map(|&port| roads_from(port)).max().unwrap_or(1);
    let roads_left = at.invasion.map(|invasion| roads_from(invasion.town));
    let approach = Gauge {
        caption: match roads_left {
            None => format!("No {invaders} ashore"),
            Some(0) => format!("{invaders} in {}", map[capital].name),
            Some(roads) => format!("{invaders} {} off", count(roads, "road")),
        },
        filled: roads_left.map_or(0, |roads| longest_march.saturating_sub(roads)),
        steps: longest_march,
    };
    let tally =
        |what: &str, filled: u16, steps: u16| Gauge { caption: format!("{what} {filled}/{steps}"), filled, steps };
    let regions = map.regions().iter().map(|(id, region)| (&region.name, game.unrest(at, id)));
    let (region, unrest) = regions.min_by_key(|(_, unrest)| unrest.bands_short).expect("a map has a region");
    let room = u16::from(unrest.towns) * u16::from(FULL_TOWN);
    [
        approach,
        tally(&format!("{} bands", map[capital].name), at[capital].bands.total().into(), CAPITAL_FALLS.into()),
        tally("Pillaged", at.pillaged_towns().into(), game.pillage_limit().into()),
        tally(&format!("{region} bands"), room - unrest.bands_short, room),
    ]
}

pub fn draw_dangers(canvas: &mut Canvas, &Scene { cache, game, at, .. }: &Scene<LandOnFire>) {
    let gauges = gauges(game, at);
    let width = DANGERS.width() / gauges.len() as f64;
    for (place, Gauge { caption, filled, steps }) in (0..).zip(gauges) {
        let left = DANGERS.x0 + width * f64::from(place);
        let bar = Rect::new(left + 22.0, DANGERS.y1 - 38.0, left + width - 22.0, DANGERS.y1 - 10.0);
        let along = |step: u16| (bar.x0 + bar.width() * f64::from(step.min(steps)) / f64::from(steps)).round();
        canvas.fill(bar.inflate(2.0, 2.0), INK);
        canvas.fill(bar, WHITE);
        canvas.fill(Rect { x1: along(filled), ..bar }, CRIMSON);
        for step in (1..steps).filter(|_| steps <= MOST_STEPS) {
            canvas.fill(Rect { x0: along(step) - 1.0, x1: along(step) + 1.0, ..bar }, INK);
        }
        let colour = if 4 * filled >= 3 * steps { CRIMSON } else { INK };
        let label = Label::new(caption, Font::Upright, 40, bar.width(), colour);
        canvas.stamp(cache.sprite(&label), Point::new(bar.center().x, DANGERS.y0 + 33.0));
    }
}
