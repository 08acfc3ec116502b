//! A position as the net sees it: each general, each troubled town, the invader and the regions.

use super::evaluation::{Evaluation, chance};
use super::plans::Planner;
use crate::computer::learning::{Features, RowWriter, sigmoid};
use crate::games::land_on_fire::board::{
    AssetEffect, AssetId, BANDS_IN_A_RISING, EventEffect, FULL_TOWN, GOVERNMENT, GeneralId, LandOnFire, Outbreaks,
    Shore, Tally, TownId,
};
use crate::games::land_on_fire::position::{Army, Invasion, Phase, Position};

const GENERALS: usize = 0;
const TOWNS: usize = 1;
const INVADER: usize = 2;
const REGIONS: usize = 3;

/// The features tell apart distances up to this.
const FAR: u8 = 7;
/// The lead, in regiments, at which the chances are about even, and how far from it they are all but settled.
const EVEN_LEAD: f32 = -10.0;
const GREAT_LEAD: f32 = 40.0;
const MOST_LOG_ODDS: f32 = 6.0;
/// What an action point is worth to a general whose plans are not looked into.
const UNPLANNED_POINT: f32 = 0.12;

/// What some cards are, by effect.
#[derive(Clone, Copy, Default)]
struct Hand([u8; 7]);

impl Hand {
    const BATTLE_DICE: usize = 0;

    fn of(game: &LandOnFire, piles: impl IntoIterator<Item = Tally<AssetId>>) -> Self {
        let mut hand = Self::default();
        for (asset, copies) in piles.into_iter().flat_map(Tally::iter) {
            let kind = match game.assets[asset].effect {
                AssetEffect::BattleDice(_) => Self::BATTLE_DICE,
                AssetEffect::Garrison => 1,
                AssetEffect::ActionPoints(_) => 2,
                AssetEffect::SuppressionBonus(_) => 3,
                AssetEffect::Recruits(_) => 4,
                AssetEffect::RemoveAnywhere(_) | AssetEffect::RemoveNearby(_) => 5,
                AssetEffect::WeakenInvader(_) => 6,
            };
            hand.0[kind] += copies;
        }
        hand
    }

    fn write(self, row: &mut RowWriter) {
        self.0.into_iter().for_each(|cards| _ = row.count(cards, 4));
    }
}

struct Describer<'a> {
    game: &'a LandOnFire,
    at: &'a Position,
    evaluation: Evaluation<'a>,
    /// The general whose orders are being weighed.
    acting: GeneralId,
    /// 0 before the action points are rolled, 1 while generals act, and 2 when the dispatch is due.
    stage: u8,
    /// The roads that the invader has still to march, or 0 if none is ashore.
    march_left: u8,
}

impl LandOnFire {
    pub(crate) fn is_like_training(&self) -> bool {
        let is_usual = |regiments: u8| (3..=7).contains(&regiments);
        (20..=36).contains(&self.map.towns().ids().len())
            && (self.generals.ids().len(), self.invaders.ids().len()) == (4, 3)
            && self.generals.values().all(|general| is_usual(general.regiments))
            && self.invaders.values().all(|invader| invader.strength <= 16)
            && (1..=3).contains(&self.base_risings)
    }

    pub(super) fn write_features(&self, at: &Position, acting: GeneralId, into: &mut Features) {
        let stage = if at.phase == Phase::Acting { 1 + u8::from(at.awaited().next().is_none()) } else { 0 };
        let march_left = at.invasion.map_or(0, |it| self.map.distance(it.town, self.map.capital()));
        Describer { game: self, at, evaluation: Evaluation::of(self, at), acting, stage, march_left }.write(into);
    }
}

impl Describer<'_> {
    fn write(&self, into: &mut Features) {
        let Self { game, at, .. } = *self;
        let plans: Vec<_> = at.in_play().map(|general| (general, self.plan_worth(general))).collect();
        let lead = self.evaluation.worth() + plans.iter().map(|&(_, worth)| worth).sum::<f32>() - EVEN_LEAD;
        into.begin(GOVERNMENT, sigmoid(MOST_LOG_ODDS * lead / (lead.abs() + GREAT_LEAD)));
        for (general, plan) in plans {
            into.row(GENERALS, |row| self.general(general, plan, row));
        }
        for town in at.towns.ids().filter(|&town| at[town] != Default::default()) {
            into.row(TOWNS, |row| self.town(town, row));
        }
        if let Some(invasion) = at.invasion {
            into.row(INVADER, |row| self.invader(invasion, row));
        }
        for unrest in game.map.regions().ids().map(|region| game.unrest(at, region)) {
            into.row(REGIONS, |row| {
                _ = row.count(unrest.bands_short, 24).cross((unrest.full_towns, 6), (unrest.towns, 9))
            });
        }
        into.whole(|row| self.whole(row));
    }

    /// Planning is most of the cost of a position, and only the acting general's plans tell his orders apart.
    fn plan_worth(&self, general: GeneralId) -> f32 {
        let (planner, points) = (Planner::new(&self.evaluation, general), self.at[general].action_points);
        match general == self.acting && points > 0 {
            true => planner.best_worth(),
            false => planner.staying_worth() + UNPLANNED_POINT * f32::from(points),
        }
    }

    /// The lowest face that breaks up one of a town's bands, and the mean of the faces that they all need.
    fn toughness(&self, town: TownId) -> (u8, f32) {
        let bands = self.at[town].bands;
        let (mut lowest, mut total) = (None, 0);
        for (id, faction) in self.game.factions.iter().filter(|&(id, _)| bands[id] > 0) {
            lowest = Some(faction.breaks_on.min(lowest.unwrap_or(u8::MAX)));
            total += faction.breaks_on * bands[id];
        }
        (lowest.unwrap_or(0), f32::from(total) / f32::from(bands.total().max(1)))
    }

    /// One more than the roads from a town to the invader, or 0 if none is ashore.
    fn reach(&self, town: TownId) -> u8 {
        self.at.invasion.map_or(0, |invasion| self.game.map.distance(town, invasion.town) + 1)
    }

    fn general(&self, general: GeneralId, plan: f32, row: &mut RowWriter) {
        let Self { game, at, .. } = *self;
        let (army, abilities, map) = (&at[general], game.generals[general].abilities, &game.map);
        let (here, hand, lost) = (army.town, Hand::of(game, [army.assets]), game.regiments_lost(at, general));
        row.cross((army.regiments, 7), (abilities.battle_bonus, 1))
            .cross((lost, 4), (game.is_loyal_port(at, here), 1))
            .cross((self.stage, 2), (self.reach(here), FAR))
            .cross((self.reach(here), FAR), (army.action_points, 8))
            .cross((map.distance(here, map.capital()), FAR), (self.march_left, 6))
            .cross((army.regiments, 6), (hand.0[Hand::BATTLE_DICE] + army.extra_battle_dice.div_ceil(3), 3))
            .cross((at[here].bands.total(), 4), (army.action_points.div_ceil(2), 3))
            .count(at.invasion.map_or(0, |it| it.strength.div_ceil(2)), 8)
            .flag(game.gives_assets(at, here))
            .flag(game.is_on_line_of_march(at, here))
            .flag(game.attrition(at, general).is_some())
            .cross((general == self.acting, 1), (army.action_points, 12))
            .cross((self.toughness(here).0.saturating_sub(2), 3), (army.action_points.div_ceil(2), 2))
            .flag(army.engaged)
            .flag(army.extra_battle_dice > 0)
            .flag(army.suppression_bonus > 0)
            .flag(abilities.extra_draws > 0)
            .flag(abilities.suppression_bonus > 0)
            .flag(abilities.pacify_discount > 0)
            .scale(plan + 2.0, 12);
        let to_landings: f32 = map.landings().iter().map(|&port| f32::from(map.distance(here, port))).sum();
        row.scale(if at.invasion.is_none() { to_landings / map.landings().len() as f32 } else { 0.0 }, FAR.into());
        hand.write(row);
        // Each card takes a point to play, so he may not have time for them all.
        let cards = hand.0[Hand::BATTLE_DICE];
        let in_time = (army.action_points + 1).saturating_sub(self.reach(here)).min(cards + 1);
        let dice = army.regiments + army.extra_battle_dice + 3 * cards;
        row.cross((cards, 4), (abilities.battle_bonus, 1))
            .cross((if at.invasion.is_some() { in_time } else { 0 }, 5), (abilities.battle_bonus, 1))
            .scale(f32::from(dice) * chance(game.hits_on(general)), 10);
    }

    fn town(&self, town: TownId, row: &mut RowWriter) {
        let Self { game, at, .. } = *self;
        let (map, state, bands) = (&game.map, &at[town], at[town].bands.total());
        let nearest_general = at.in_play().map(|general| map.distance(at[general].town, town)).min();
        let neighbours = |is: &dyn Fn(TownId) -> bool| map[town].roads.iter().filter(|&&next| is(next)).count() as u8;
        let to_capital = map.distance(town, map.capital());
        row.cross((bands, 4), ((self.evaluation.rising_rate(town) * 3.0) as u8, 5))
            .cross((bands, 4), (state.pillage_markers, 2))
            .cross((bands, 4), (to_capital, 3))
            .cross((bands, 4), (neighbours(&|next| game.is_full(at, next)), 2))
            .cross(
                (state.garrison.is_some(), 1),
                (if game.is_on_line_of_march(at, town) { self.reach(town) } else { 0 }, 4),
            )
            .count(nearest_general.unwrap_or(0) + 1, 5)
            .cross((if to_capital == 1 { bands } else { 0 }, 4), (at[map.capital()].bands.total(), 3))
            .cross((self.at.invaders_defeated, 2), (bands, 4))
            .scale((self.toughness(town).1 - 2.0).max(0.0), 4)
            .count(neighbours(&|_| true), 5)
            .flag(map[town].shore == Shore::MajorPort)
            .flag(map[town].shore.is_port())
            .count(if game.outbreaks == Outbreaks::Chained { bands } else { 0 }, 4);
    }

    fn invader(&self, invasion: Invasion, row: &mut RowWriter) {
        let Self { game, at, .. } = *self;
        let leader = &game.invaders[invasion.invader];
        let is_held_up = |town: TownId| at[town].garrison.is_some() && game.is_on_line_of_march(at, town);
        row.cross((self.march_left, 6), (invasion.strength.div_ceil(2), 8))
            .cross((self.march_left, 6), (self.stage, 2))
            .cross((self.march_left, 6), (leader.advances_on, 4))
            .cross((invasion.strength, 16), (leader.hits_on.saturating_sub(4), 1))
            .cross((self.march_left, 3), (at.has_lone_garrison(invasion.town), 1))
            .count(at[invasion.town].bands.total(), 4)
            .count(at.towns.ids().filter(|&town| is_held_up(town)).count() as u8, 3)
            .count(at.invaders_defeated, 2);
        // The dice that could still be thrown at him this turn, and those that are near enough for the next.
        let dice = |is_near: &dyn Fn(&Army, u8) -> bool| -> f32 {
            let near = at.in_play().filter(|&it| is_near(&at[it], self.reach(at[it].town)));
            near.map(|it| f32::from(at[it].regiments + 3 * Hand::of(game, [at[it].assets]).0[Hand::BATTLE_DICE])).sum()
        };
        row.scale(dice(&|army, reach| army.action_points >= reach) / 3.0, 10);
        row.scale(dice(&|_, reach| reach <= 2) / 3.0, 10).scale(dice(&|_, reach| reach <= 4) / 3.0, 10);
    }

    fn whole(&self, row: &mut RowWriter) {
        let Self { game, at, .. } = *self;
        let armies = || at.in_play().map(|general| &at[general]);
        let sum = |of: fn(&Army) -> u8| armies().map(|army| f32::from(of(army))).sum::<f32>();
        let progress = 2 * at.invaders_defeated + u8::from(at.invasion.is_some());
        let bands: f32 = at.towns.values().map(|town| f32::from(town.bands.total())).sum();
        let full = at.towns.ids().filter(|&town| game.is_full(at, town)).count() as u8;
        // The towns that one rising would overflow, by their chances of it.
        let is_brimming = |&town: &TownId| at[town].bands.total() + BANDS_IN_A_RISING > FULL_TOWN;
        let brimming = at.towns.ids().filter(is_brimming).filter(|&town| at[town].garrison.is_none());
        let exposed = brimming.filter(|&town| at[town].pillage_markers == 0 && !at.is_guarded(town));
        let exposed: f32 = exposed.map(|town| self.evaluation.rising_rate(town)).sum();
        let weather = match game.event_in_force(at) {
            EventEffect::Storms => 1,
            EventEffect::OpenSeas => 2,
            _ => 0,
        };
        row.cross((progress, 5), (self.stage, 2))
            .cross((progress, 5), (self.march_left, 6))
            .cross((progress, 5), (game.pillage_limit.saturating_sub(at.pillaged_towns()), 12))
            .cross((progress, 5), ((sum(|army| army.regiments) / 2.0) as u8, 11))
            .cross((at[game.map.capital()].bands.total(), 4), (self.stage, 2))
            .cross((weather, 2), (at.invasion.is_some(), 1))
            .cross((game.base_risings, 4), (game.outbreaks == Outbreaks::Chained, 1))
            .count(game.risings_due(at), 8)
            .count(armies().count() as u8, 4)
            .count(at.invasion.map_or(0, |it| it.strength), 16)
            .count(game.next_invader(at).map_or(0, |(_, strength)| strength), 16)
            .count(full, 12)
            .count(game.pillage_limit.saturating_sub(at.pillaged_towns()), 12)
            .scale(exposed, 16)
            .scale(sum(|army| army.regiments) / 2.0, 12)
            .scale(sum(|army| army.action_points) / 4.0, 10)
            .scale(bands / 5.0, 16);
        Hand::of(game, armies().map(|army| army.assets)).write(row);
        let pile = if at.asset_deck.is_empty() { at.asset_discards } else { at.asset_deck };
        let (to_draw, unheld) = (Hand::of(game, [pile]), Hand::of(game, [at.asset_deck, at.asset_discards]));
        let share = |hand: Hand, cards: u8| f32::from(hand.0[Hand::BATTLE_DICE]) / f32::from(cards.max(1));
        row.cross((to_draw.0[Hand::BATTLE_DICE], 4), (pile.total().div_ceil(4), 5))
            .scale(16.0 * share(to_draw, pile.total()), 8)
            .scale(16.0 * share(unheld, at.asset_deck.total() + at.asset_discards.total()), 8);
    }
}
