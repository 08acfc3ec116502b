//! Which of the places on offer the enemy could strike. Each gets a hatched ring round its card.

use kurbo::{BezPath, Rect, Shape};
use privateer_rules::Side;
use privateer_rules::empires::{Empires, Force, Id, SeaId, Unit, Vessel};

use crate::games::empires::colours::ALARM;
use crate::games::empires::layout;
use crate::paint::choices::Reach;
use crate::scene::Scene;

const RING: f64 = 17.0;

fn rings(cards: impl Iterator<Item = Rect>, meaning: &str) -> Reach {
    let ring = |card: Rect| {
        let mut ring: BezPath = card.inset(RING).to_rounded_rect(RING + 10.0).to_path(0.1);
        ring.extend(card.to_rounded_rect(10.0).to_path(0.1).reverse_subpaths());
        ring
    };
    Reach { areas: cards.map(ring).collect(), colour: ALARM, meaning: meaning.to_owned() }
}

/// Only fleets are counted, since privateers could be almost anywhere. It takes a frigate to harm a privateer.
pub fn at_sea(&Scene { game, at, .. }: &Scene<Empires>, vessel: Vessel, offered: &[usize], cards: &[Rect]) -> Reach {
    let is_a_danger = |fleet| matches!(vessel, Vessel::Fleet(_)) || at.units(Force::Fleet(fleet))[Unit::Frigate] > 0;
    let is_exposed =
        |&&card: &&usize| game.fleets_in_reach(at, game.side_of(vessel), SeaId::new(card)).iter().any(is_a_danger);
    rings(offered.iter().filter(is_exposed).map(|&card| cards[card]), "An enemy fleet could reach you here")
}

pub fn on_land(&Scene { game, at, .. }: &Scene<Empires>, side: Side, offered: &[usize], cards: &[Rect]) -> Reach {
    let provinces = layout::provinces_in_play(game);
    let exposed = offered.iter().filter(|&&card| !game.enemies_near(at, side, provinces[card]).is_empty());
    rings(exposed.map(|&card| cards[card]), "Enemy troops could march here")
}
