//! The rows for provinces, as they will stand once the marches that are ordered have been made.

use super::{Describer, PROVINCES, SQUARE, rival};
use crate::computer::learning::Features;
use crate::game::Side;
use crate::games::empires::board::ids::{CorpsId, ProvinceId, Set};
use crate::games::empires::computer::weights::VICTORY_POINT;
use crate::games::empires::position::{Ground, Site};
use crate::kit::ids::Id;

/// The total morale that counts as one step of a scale: about three factors of infantry.
const STEP_OF_MORALE: f32 = 100.0;

/// A province in play.
pub(super) struct Front {
    id: ProvinceId,
    holder: Side,
    /// The corps of each side that are bound for it or stay in it, and their weight.
    bound: [Set<CorpsId>; 2],
    weight: [f32; 2],
    /// The weight of those of them that may yet be sent elsewhere.
    undecided: f32,
    /// Whether a battle is due, and then the chance that the attack wins less the chance that it loses.
    is_defended: bool,
    margin: Option<f32>,
}

impl Describer<'_> {
    pub(super) fn fronts(&self) -> Vec<Front> {
        let Self { game, at, .. } = *self;
        let held = game.chart.provinces.ids().filter(|_| game.has_land());
        let empty = |id| {
            let (holder, bound) = (game.holder(at, id)?, Default::default());
            Some(Front { id, holder, bound, weight: [0.0; 2], undecided: 0.0, is_defended: false, margin: None })
        };
        let mut fronts: Vec<_> = held.filter_map(empty).collect();
        for (id, corps) in at.corps.present() {
            let Some(front) = fronts.iter_mut().find(|it| Ground::Province(it.id) == corps.destination()) else {
                continue;
            };
            let side = game.corps[id].side;
            let weight = game.total_morale(at, [id].into_iter().collect()) as f32 / STEP_OF_MORALE;
            front.bound[side.index()].insert(id);
            front.weight[side.index()] += weight;
            if side == at.to_act && corps.march.is_none() && self.agenda.awaits_march(id) {
                front.undecided += weight;
            }
        }
        for front in fronts.iter_mut().filter(|it| !it.bound[rival(it.holder).index()].is_empty()) {
            // The side that marches first catches its enemy where he stands.
            let holder_is_first = game.march_order.first() == Some(&front.holder);
            let defenders = if holder_is_first { front.bound[front.holder.index()] } else { at.corps_in(front.id) };
            front.is_defended = !defenders.is_empty();
            let attacker = rival(front.holder);
            front.margin = Some(self.planner(attacker).attack_margin(front.bound[attacker.index()], defenders));
        }
        fronts
    }

    /// Roughly what the marches into and out of a province gain for the side to act, in dollars of lead.
    pub(super) fn gain_at(&self, front: &Front) -> f32 {
        let is_given_up = self.at.provinces[front.id].occupier.is_some() && front.weight[front.holder.index()] == 0.0;
        let falls = if is_given_up { 1.0 } else { front.margin.map_or(0.0, |margin| (1.0 + margin) / 2.0) };
        let battle = front.margin.filter(|_| front.is_defended).map_or(0.0, |margin| 2.0 * SQUARE * margin);
        let loss = falls * VICTORY_POINT * f32::from(self.tenure()) + battle;
        if front.holder == self.at.to_act { -loss } else { loss }
    }

    pub(super) fn write_province(&self, front: &Front, all: &[Front], into: &mut Features) {
        let Self { game, at, .. } = *self;
        let (province, holder, foe) =
            (&game.chart.provinces[front.id], front.holder.index(), rival(front.holder).index());
        let (mut near, mut undecided_near, mut foes_near, mut open_near) = ([0.0; 2], 0.0, 0, 0_u8);
        for next in all.iter().filter(|other| province.borders.contains(other.id)) {
            near = [near[0] + next.weight[0], near[1] + next.weight[1]];
            undecided_near += next.undecided;
            foes_near += next.bound[foe].len() as u8;
            open_near += u8::from(next.holder != front.holder && next.weight[foe] == 0.0);
        }
        let hostile = all.iter().filter(|other| other.holder != front.holder);
        let to_the_front = hostile.map(|other| province.distances[other.id]).min().unwrap_or(0);
        let (garrison, threat) = (front.weight[holder], near[foe]);
        let odds = if threat > 0.0 { 6.0 + 2.0 * ((threat + 0.3) / (garrison + 0.3)).log2().max(-2.5) } else { 0.0 };
        let raising = at.builds.iter().filter(|build| build.site == Site::Province(front.id)).map(|build| build.count);
        self.sided_row(PROVINCES, front.holder, into, |row| {
            row.cross((at.provinces[front.id].occupier.is_some(), 1), (garrison.ceil() as u8, 3))
                .cross((garrison.ceil() as u8, 4), (threat.ceil() as u8, 5))
                .cross((to_the_front, 4), (garrison > 0.0, 1))
                .cross((self.left.div_ceil(3), 3), (self.acts_last, 1))
                .scale(f32::from(province.money + province.manpower) / 2.0, 6)
                .scale(garrison, 12)
                .scale(front.undecided, 8)
                .scale(front.weight[foe], 10)
                .scale(front.margin.filter(|_| front.is_defended).map_or(0.0, |margin| 5.0 + 4.0 * margin), 9)
                .flag(front.margin.is_some() && !front.is_defended)
                .scale(threat, 12)
                .scale(near[holder], 10)
                .scale(undecided_near, 8)
                .scale(odds, 12)
                .scale(f32::from(raising.sum::<u16>()) / 2.0, 4)
                .count(front.bound[holder].len() as u8, 3)
                .count(foes_near, 3)
                .count(if garrison > 0.0 { open_near } else { 0 }, 3)
                .flag(province.port.is_some())
                .flag(game.power(front.holder).home_waters);
        });
    }
}
