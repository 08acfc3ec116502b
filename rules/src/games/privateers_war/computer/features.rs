//! A raid as the net sees it: a row for each area that holds anything and for each vessel, in terms of distances.

use super::evaluation::evaluate;
use crate::computer::learning::{Features, RowWriter};
use crate::games::privateers_war::board::{
    AreaId, Edge, Force, NO_WAY, Party, PrivateersWar, Routes, SAILING_CREW, VesselId,
};
use crate::games::privateers_war::position::{Berth, Phase, Position};

const PRIVATEERS: usize = 0;
const SOLDIERS: usize = 1;
const UNGUARDED: usize = 2;
const VESSELS: usize = 3;

// The net was trained on scenarios of about the source's size, and knows nothing of others.
const FEWEST_AREAS: usize = 14;
const MOST_AREAS: usize = 40;
const MOST_PRIVATEERS: u8 = 26;
const MOST_SOLDIERS: u32 = 14;
const MOST_LOOT: u32 = 16;

/// The features tell apart distances up to this.
const FAR: usize = 6;
/// The rounds left at which the net's sense of time changes.
const ROUNDS_LEFT: [u16; 14] = [1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 15, 19, 24, 28];

/// A land area that holds anything.
#[derive(Clone, Copy)]
struct Site {
    area: AreaId,
    all: Party,
    ready: Party,
    unplundered: u8,
}

/// What lies at one distance from a place.
#[derive(Clone, Copy, Default)]
struct Ring {
    privateers: u8,
    ready_privateers: u8,
    largest_band: u8,
    bands: u8,
    soldiers: u8,
    ready_soldiers: u8,
    highlanders: u8,
    posts: u8,
    unplundered: u8,
    civilians: u8,
    carried: u8,
}

impl Ring {
    fn add(&mut self, site: &Site) {
        self.privateers += site.all.privateers;
        self.ready_privateers += site.ready.privateers;
        self.largest_band = self.largest_band.max(site.all.privateers);
        self.bands += u8::from(site.all.privateers > 0);
        self.soldiers += site.all.soldiers();
        self.ready_soldiers += site.ready.soldiers();
        self.highlanders += site.all.highlanders;
        self.posts += u8::from(site.all.soldiers() > 0);
        self.unplundered += site.unplundered;
        self.civilians += site.all.civilians;
        self.carried += site.all.loot();
    }
}

#[derive(Clone, Copy)]
struct Scene<'a> {
    game: &'a PrivateersWar,
    at: &'a Position,
    routes: &'a Routes,
    sites: &'a [Site],
    /// Whose turn it is, and whether their die is rolled.
    stage: u8,
    rounds_left: u16,
}

impl PrivateersWar {
    pub(crate) fn is_like_training(&self) -> bool {
        let total =
            |count: fn(&Party) -> u8| self.starting_figures.values().map(|it| u32::from(count(it))).sum::<u32>();
        let loot: u32 = self.board.areas().map(|(_, area)| u32::from(area.loot)).sum();
        (FEWEST_AREAS..=MOST_AREAS).contains(&self.board.areas().count())
            && self.starting_privateers <= MOST_PRIVATEERS
            && total(|party| party.soldiers()) <= MOST_SOLDIERS
            && loot + total(|party| party.civilians) <= MOST_LOOT
    }

    pub(crate) fn write_features(&self, at: &Position, into: &mut Features) {
        let side = Force::Privateers.side();
        into.begin(side, evaluate(self, at, side));
        let empty = Site { area: AreaId(0), all: Party::NONE, ready: Party::NONE, unplundered: 0 };
        let (mut sites, mut count) = ([empty; MOST_AREAS], 0);
        let occupied = at.areas.iter().filter(|(_, state)| !state.stack.all.is_empty() || state.unplundered > 0);
        for (site, (area, state)) in sites.iter_mut().zip(occupied) {
            *site = Site { area, all: state.stack.all, ready: state.stack.ready(), unplundered: state.unplundered };
            count += 1;
        }
        let scene = Scene {
            game: self,
            at,
            routes: self.distances.routes(self.battery_is_live(at)),
            sites: &sites[..count],
            stage: 2 * at.active as u8 + u8::from(at.phase == Phase::Ordering),
            rounds_left: self.rounds - at.round,
        };
        for site in scene.sites {
            let pool = match site.all {
                Party { privateers: 1.., .. } => PRIVATEERS,
                party if party.soldiers() > 0 => SOLDIERS,
                _ => UNGUARDED,
            };
            into.row(pool, |row| scene.write_site(site, row));
        }
        for (vessel, sea) in at.afloat() {
            into.row(VESSELS, |row| scene.write_vessel(vessel, sea, row));
        }
        into.whole(|row| scene.write_whole(row));
    }
}

impl Scene<'_> {
    /// What lies at each distance from an area. The last ring has all that is further.
    fn rings(&self, from: AreaId) -> [Ring; FAR + 1] {
        let mut rings = [Ring::default(); FAR + 1];
        for site in self.sites {
            rings[usize::from(self.routes.between(from, site.area)).min(FAR)].add(site);
        }
        rings
    }

    fn write_stage(&self, row: &mut RowWriter) {
        row.cross((self.stage, 3), (self.at.activations, 4));
    }

    /// How far it is to the nearest of each kind of thing, apart from what is in the area itself.
    fn write_nearest(rings: &[Ring; FAR + 1], row: &mut RowWriter) {
        let nearest = |count: fn(&Ring) -> u8| (1..=FAR).find(|&ring| count(&rings[ring]) > 0).unwrap_or(0) as u8;
        row.count(nearest(|ring| ring.privateers), FAR).count(nearest(|ring| ring.soldiers), FAR);
        row.count(nearest(|ring| ring.unplundered), FAR).count(nearest(|ring| ring.civilians), FAR);
        row.count(nearest(|ring| ring.carried), FAR);
    }

    fn write_site(&self, site: &Site, row: &mut RowWriter) {
        let (Self { game, at, .. }, Site { area, all, ready, unplundered }) = (*self, *site);
        let (place, rings) = (&game.board[area], self.rings(area));
        let [_, near, middle, far, ..] = rings;
        let force = if all.privateers > 0 { Force::Privateers } else { Force::Loyalists };
        let strength = all.strength(force);
        self.write_stage(row);
        row.count(strength, 12).count(strength - ready.strength(force), 8).count(all.highlanders, 4);
        row.flag(strength > 0 && ready.strength(force) == 0);
        row.count(all.loot(), 5).count(all.loot() - ready.loot(), 3).count(all.loot().saturating_sub(strength), 2);
        row.count(unplundered, 3).count(all.civilians, 3).flag(all.civilians > ready.civilians);
        row.flag(unplundered > 0 && game.is_open_to_plunder(at, area));

        let blockhouse = game.board.blockhouse();
        row.count(blockhouse.map_or(0, |it| self.routes.between(it, area).saturating_add(1)), FAR);
        row.flag(blockhouse == Some(area) && at.spiked).count(place.land.len() as i32, 7).flag(place.is_on_edge());
        let to_water = game.distances.to_water(area);
        row.count(to_water, 5);
        for (edge, has_entered) in [(Edge::South, at.militia_entered), (Edge::North, at.highlanders_entered)] {
            row.count(if has_entered { 0 } else { game.distances.to_edge(area, edge).saturating_add(1) }, 5);
        }
        let refuges = place.land.iter().filter(|&&next| at[next].all.strength(force.enemy()) == 0).count();
        row.count(4 - refuges as i32, 4);

        let enemies = if force == Force::Privateers { near.soldiers } else { near.largest_band };
        row.cross((strength.min(4) + strength / 7, 5), (enemies.min(4) + enemies / 7, 5));
        row.count(near.privateers, 12).count(near.ready_privateers, 8).count(near.bands, 3);
        row.count(near.soldiers, 8).count(near.ready_soldiers, 4).count(near.highlanders, 4).count(near.posts, 4);
        row.count(middle.privateers, 10).count(middle.soldiers, 8).count(middle.posts, 3).count(middle.highlanders, 4);
        row.count(far.privateers.div_ceil(2), 5).count(far.soldiers.div_ceil(2), 4);
        row.count(near.unplundered, 4).count(middle.unplundered, 4).count(near.carried, 4).count(middle.carried, 4);
        row.count(near.civilians, 3).count(middle.civilians, 3);
        Self::write_nearest(&rings, row);

        let (mut to_sloop, mut landing_now, mut landing_next, mut has_boat_beside) = (NO_WAY, 0, 0, false);
        let (mut guns, mut ready_guns) = (0, 0);
        for (vessel, sea) in at.afloat() {
            let (moves, crew) = (self.routes.between(sea, area), at[vessel].hold.all.privateers);
            if place.sea.contains(&sea) {
                has_boat_beside |= !vessel.is_sloop();
                guns += crew;
                ready_guns += at[vessel].hold.ready().privateers;
            }
            if vessel.is_sloop() && (crew >= SAILING_CREW || moves == 1) {
                to_sloop = to_sloop.min(moves);
                landing_now += if moves == 1 { crew } else { 0 };
                landing_next += if moves == 2 { crew - SAILING_CREW } else { 0 };
            }
        }
        row.count(to_sloop, 7).count(landing_now.div_ceil(2), 7).count(landing_next.div_ceil(2), 6);
        row.flag(has_boat_beside).cross((all.loot(), 4), (to_sloop.min(5) - 1, 4));
        row.count(8 - i32::from(self.rounds_left) + i32::from(to_water), 10);
        row.count(guns.div_ceil(2), 6).count(ready_guns.div_ceil(2), 6).count(place.sea.len() as i32, 3);
        row.count(middle.largest_band, 8).count(middle.bands, 3).count(middle.ready_privateers.div_ceil(2), 4);
    }

    fn write_vessel(&self, vessel: VesselId, sea: AreaId, row: &mut RowWriter) {
        let (Self { game, at, .. }, force) = (*self, vessel.owner());
        let (state, place, rings) = (&at[vessel], &game.board[sea], self.rings(sea));
        let (crew, loot) = (state.hold.all.strength(force), state.hold.all.loot());
        self.write_stage(row);
        row.cross((!vessel.is_sloop(), 1), (crew, 12)).count(state.hold.spent.strength(force), 4).count(loot, 6);
        row.flag(state.sailed).flag(state.crossed_beach).flag(place.under_battery);
        row.count(place.beaches.len() as i32, 2).count(place.sea.len() as i32, 5);
        row.cross((self.routes.to_leave(sea), 4), (at.score(), 4));
        let to_entry = game.distances.to_edge(sea, Edge::East).saturating_add(1);
        row.count(if at.highlanders_entered { 0 } else { to_entry }, 4);

        let by_sea = |other: AreaId| game.distances.routes(false).between(sea, other);
        let others = at.afloat().filter(|&(other, _)| other != vessel);
        let enemy = others.filter(|(other, _)| other.owner() != force).min_by_key(|&(_, there)| by_sea(there));
        let (gap, boarders) =
            enemy.map_or((0, 0), |(it, there)| (by_sea(there), at[it].hold.all.strength(force.enemy())));
        row.cross((gap, 4), (crew.div_ceil(2), 4)).count(boarders, 8).cross((gap, 3), (loot, 4));
        row.flag(at.vessels_in(sea, force).count() > 1);

        let ashore = |force| place.land.iter().map(|&land| at[land].all.strength(force)).sum::<u8>();
        row.count(ashore(Force::Loyalists), 6).count(ashore(Force::Privateers).div_ceil(2), 4);
        for ring in &rings[1..=3] {
            row.count(ring.privateers.div_ceil(2), 6).count(ring.soldiers, 6).count(ring.carried, 5);
            row.count(ring.unplundered, 4).count(ring.civilians, 3);
        }
        Self::write_nearest(&rings, row);
    }

    fn write_whole(&self, row: &mut RowWriter) {
        let (Self { game, at, .. }, mut all) = (*self, Ring::default());
        self.sites.iter().for_each(|site| all.add(site));
        let in_hand: u8 = self.sites.iter().map(|site| at.carried_loot(site.area)).sum();
        let (score, lives) = (at.score(), game.loss_limit().saturating_sub(at.privateers_lost()));
        let possible = score + i16::from(all.carried + all.unplundered + all.civilians);
        row.cross((self.stage, 3), (at.activations, 6)).flag(at.may_reinforce);
        row.cross((at.militia_entered, 1), (at.highlanders_entered, 1)).flag(at.spiked).flag(game.battery_is_live(at));
        row.cross((score + 4, 10), (in_hand, 6)).count(possible + 1, 13).count(score + i16::from(in_hand) + 5, 12);
        row.count(all.unplundered, 8).count(all.civilians, 6).count(all.carried - in_hand, 3);
        row.count(lives, 14).cross((score + 1, 5), (lives.div_ceil(2), 5));
        row.count(all.soldiers + at[VesselId::BOAT].hold.all.soldiers(), 18).count(all.highlanders, 4);
        row.count(all.privateers, 20).count(all.bands, 6).count(all.posts, 8);
        let time = ROUNDS_LEFT.partition_point(|&rounds| rounds <= self.rounds_left) as u8;
        row.cross((time, ROUNDS_LEFT.len() as u8), (at.active as u8, 1));
        row.cross((time.div_ceil(2), 7), (score + i16::from(in_hand), 4));
        for berth in [Berth::Unplaced, Berth::Safe, Berth::Lost, Berth::Absent] {
            row.count(VesselId::SLOOPS.iter().filter(|&&sloop| at[sloop].berth == berth).count() as i32, 2);
        }
    }
}
