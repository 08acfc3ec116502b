//! Which of the places on offer the enemy could strike. Each gets a hatched ring round its card.

use kurbo::{BezPath, Rect, Shape};
use privateer_rules::Side;
use privateer_rules::empires::{Empires, Id, SAILING_RANGE, SeaId, Vessel};

use crate::games::empires::colours::ALARM;
use crate::games::empires::layout;
use crate::games::empires::pieces::Recipient;
use crate::games::empires::pieces::armies::enemies_beside;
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

/// Only fleets are counted, since they are what shuts a sea, and privateers could be almost anywhere.
pub fn at_sea(
    scene: &Scene<Empires>,
    side: Side,
    recipient: Recipient,
    offered: &[usize],
    cards: &[Rect],
) -> Option<Reach> {
    let (&Scene { game, at, .. }, Recipient::Vessel(_)) = (scene, recipient) else { return None };
    let is_in_reach = |&&card: &&usize| {
        at.vessels().any(|(vessel, station)| {
            matches!(vessel, Vessel::Fleet(_))
                && at.at_war(side, game.side_of(vessel))
                && game.chart().distance(game.sea_of(station.berth), SeaId::new(card)) <= SAILING_RANGE
        })
    };
    Some(rings(offered.iter().filter(is_in_reach).map(|&card| cards[card]), "An enemy fleet could reach you here"))
}

pub fn on_land(
    &Scene { game, at, .. }: &Scene<Empires>,
    side: Side,
    offered: &[usize],
    cards: &[Rect],
) -> Option<Reach> {
    let provinces = layout::provinces_in_play(game);
    let exposed = offered.iter().filter(|&&card| enemies_beside(game, at, provinces[card], side) > 0);
    Some(rings(exposed.map(|&card| cards[card]), "Enemy troops could march here"))
}
