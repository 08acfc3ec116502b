//! The rows for provinces, as they will stand once the marches that are ordered have been made.

use super::{Describer, PROVINCES, SQUARE};
use crate::computer::learning::Features;
use crate::game::Side;
use crate::games::empires::board::ids::{CorpsId, ProvinceId, Set};
use crate::games::empires::board::numbers::MOST_SIDES;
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
    bound: [Set<CorpsId>; MOST_SIDES],
    weight: [f32; MOST_SIDES],
    /// The weight of those of them that may yet be sent elsewhere.
    undecided: f32,
    /// The strongest enemy that is bound for it.
    attacker: Option<Side>,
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
            let weight = [0.0; MOST_SIDES];
            Some(Front { id, holder, bound, weight, undecided: 0.0, attacker: None, is_defended: false, margin: None })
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
        for front in &mut fronts {
            let invaders = game.enemies(at, front.holder).filter(|enemy| !front.bound[enemy.index()].is_empty());
            front.attacker =
                invaders.max_by(|one, other| front.weight[one.index()].total_cmp(&front.weight[other.index()]));
            let Some(attacker) = front.attacker else { continue };
            // The side that marches first catches its enemy where he stands.
            let first = game.march_order.iter().find(|&&side| side == attacker || side == front.holder);
            let holder_is_first = first == Some(&front.holder);
            let defenders = if holder_is_first { front.bound[front.holder.index()] } else { at.corps_in(front.id) };
            front.is_defended = !defenders.is_empty();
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
        match front.attacker {
            _ if front.holder == self.at.to_act => -loss,
            Some(attacker) if attacker == self.at.to_act => loss,
            None if self.at.at_war(self.at.to_act, front.holder) => loss,
            _ => 0.0,
        }
    }

    pub(super) fn write_province(&self, front: &Front, all: &[Front], into: &mut Features) {
        let Self { game, at, .. } = *self;
        let (province, holder) = (&game.chart.provinces[front.id], front.holder.index());
        let foes = game.enemies(at, front.holder);
        let of_foes = |it: &Front| foes.clone().map(|foe| it.weight[foe.index()]).sum::<f32>();
        let (mut friends, mut threat, mut neutrals, mut undecided_near) = (0.0, 0.0, 0.0, 0.0);
        let (mut foes_near, mut open_near) = (0, 0_u8);
        for next in all.iter().filter(|other| province.borders.contains(other.id)) {
            let (is_hostile, garrison) = (at.at_war(front.holder, next.holder), next.weight[next.holder.index()]);
            friends += next.weight[holder];
            threat += of_foes(next);
            neutrals += if is_hostile || next.holder == front.holder { 0.0 } else { garrison };
            undecided_near += next.undecided;
            foes_near += foes.clone().map(|foe| next.bound[foe.index()].len() as u8).sum::<u8>();
            open_near += u8::from(is_hostile && garrison == 0.0);
        }
        // In peace, any border may be the next front.
        let is_at_peace = !self.planner(front.holder).is_at_war();
        let is_across =
            |other: &&Front| other.holder != front.holder && (is_at_peace || at.at_war(front.holder, other.holder));
        let to_the_front = all.iter().filter(is_across).map(|other| province.distances[other.id]).min().unwrap_or(0);
        let garrison = front.weight[holder];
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
                .scale(of_foes(front), 10)
                .scale(front.margin.filter(|_| front.is_defended).map_or(0.0, |margin| 5.0 + 4.0 * margin), 9)
                .flag(front.margin.is_some() && !front.is_defended)
                .scale(threat, 12)
                .scale(friends, 10)
                .scale(undecided_near, 8)
                .scale(odds, 12)
                .scale(f32::from(raising.sum::<u16>()) / 2.0, 4)
                .count(front.bound[holder].len() as u8, 3)
                .count(foes_near, 3)
                .count(if garrison > 0.0 { open_near } else { 0 }, 3)
                .flag(province.port.is_some())
                .flag(game.power(front.holder).home_waters)
                .scale(neutrals, 12);
        });
    }
}
