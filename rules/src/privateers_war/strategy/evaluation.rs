//! How a raid stands: each loot is given a chance of ending up aboard, and the likeliest make up the score.

use super::candidates::SAILING_CREW;
use super::chart::{NO_WAY, Routes};
use crate::privateers_war::{AreaId, Berth, Force, Position, PrivateersWar, VesselId, WINNING_SCORE};

/// The lowest score that draws (rule 27).
const DRAWING_SCORE: i16 = 1;
/// What a lost sloop takes off the score (rule 27).
const SLOOP_PENALTY: i16 = 2;
/// The most loot that a win can be short of.
const MOST_NEEDED: usize = (WINNING_SCORE + 2 * SLOOP_PENALTY) as usize;
/// The groups of one side that are taken into account: more than the usual forces can make.
const MOST_BANDS: usize = 24;

/// How much a loot's chance falls with each move that privateers must make to reach it.
const REACH: Falloff = Falloff::new(0.86);
/// The same for civilians, who run.
const CHASE: Falloff = Falloff::new(0.6);
/// The same for each move between a loot and a sloop.
const HAUL: Falloff = Falloff::new(0.945);
/// How much less a group counts in a fight for each move that it is away.
const SUPPORT: Falloff = Falloff::new(0.55);

/// The Privateers' prospects, from 0 to 1.
pub fn prospects(game: &PrivateersWar, at: &Position) -> f32 {
    let raid = Raid::survey(game, at);
    let (haul, score) = (raid.likeliest_loot(), at.score());
    let standing = haul.worth(score);
    let mut prospects = standing;
    for sloop in VesselId::SLOOPS {
        let without_her = score - i16::from(at[sloop].hold.all.loot()) - SLOOP_PENALTY;
        prospects -= raid.peril(sloop) * (standing - haul.worth(without_her));
    }
    // With nothing more to be had, all that is left is to get away. It must stay worth less than the result itself.
    let settled = match score {
        WINNING_SCORE.. => 1.0,
        DRAWING_SCORE.. => 1.0 - haul.hope(WINNING_SCORE - score),
        _ => 0.0,
    };
    (0.01 + prospects + 0.06 * raid.balance_of_forces() + 0.04 * settled * raid.getaway()).clamp(0.001, 0.999)
}

/// The powers of a factor, by distance.
struct Falloff([f32; 256]);

impl Falloff {
    const fn new(factor: f32) -> Self {
        let (mut powers, mut moves) = ([0.0; 256], 1);
        powers[0] = 1.0;
        while moves < NO_WAY as usize {
            // The floor keeps products clear of subnormal numbers, which are slow.
            powers[moves] = (powers[moves - 1] * factor).max(1e-6);
            moves += 1;
        }
        Self(powers)
    }

    fn at(&self, moves: u8) -> f32 {
        self.0[usize::from(moves)]
    }
}

/// One side's groups: where each is, and what it counts for in a fight.
struct Bands {
    list: [(AreaId, f32); MOST_BANDS],
    len: usize,
}

impl Bands {
    const NONE: Self = Self { list: [(AreaId(0), 0.0); MOST_BANDS], len: 0 };

    fn add(&mut self, area: AreaId, weight: f32) {
        if let Some(free) = self.list.get_mut(self.len) {
            *free = (area, weight);
            self.len += 1;
        }
    }

    fn iter(&self) -> impl Iterator<Item = (AreaId, f32)> {
        self.list[..self.len].iter().copied()
    }
}

/// The chances of the likeliest loot that is not yet aboard, the best first.
#[derive(Default)]
struct Haul([f32; MOST_NEEDED]);

impl Haul {
    fn add(&mut self, count: u8, chance: f32) {
        for _ in 0..count {
            let mut carried = chance;
            for held in &mut self.0 {
                let better = if *held > carried { *held } else { carried };
                carried = if *held < carried { *held } else { carried };
                *held = better;
            }
        }
    }

    /// 1 while `short` more loot is within reach, falling to 0 as the last of it slips away.
    fn hope(&self, short: i16) -> f32 {
        let last = self.0[short as usize - 1];
        (1.25 * last / (last + 0.04)).min(1.0)
    }

    /// A rough chance of gaining `short` more loot. The chances of one raid rise and fall together, so each counts
    /// for less than in a plain product: `floor` is the least that it can count for.
    fn chance_of(&self, short: i16, floor: f32) -> f32 {
        if short <= 0 {
            return 1.0;
        }
        let (needed, spare) = self.0.split_at(short as usize);
        let chance = needed.iter().map(|chance| floor + (1.0 - floor) * chance).product::<f32>() * self.hope(short);
        let in_reserve: f32 = spare.iter().take(3).sum();
        chance * (1.0 + 0.12 * in_reserve * (1.0 - chance))
    }

    fn worth(&self, score: i16) -> f32 {
        0.38 * self.chance_of(DRAWING_SCORE - score, 0.7) + 0.5 * self.chance_of(WINNING_SCORE - score, 0.45)
    }
}

struct Raid<'a> {
    game: &'a PrivateersWar,
    at: &'a Position,
    routes: &'a Routes,
    raiders: Bands,
    soldiers: Bands,
    /// The Privateers' turns still to come.
    turns_left: f32,
}

impl<'a> Raid<'a> {
    fn survey(game: &'a PrivateersWar, at: &'a Position) -> Self {
        let (mut raiders, mut soldiers) = (Bands::NONE, Bands::NONE);
        for (index, site) in at.sites.iter().enumerate() {
            let (area, party) = (AreaId(index as u8), site.stack.all);
            if party.privateers > 0 {
                // Each group takes an activation to move, so one large group is worth more than two small ones.
                raiders.add(area, f32::from(party.privateers) - 0.5);
            } else if party.soldiers() > 0 {
                let cover = if game.board.blockhouse() == Some(area) { 1.5 } else { 1.0 };
                soldiers.add(area, cover * (0.3 + f32::from(party.loyalists) + 1.3 * f32::from(party.highlanders)));
            }
        }
        for (vessel, sea) in at.afloat() {
            let crew = at[vessel].hold.all.privateers;
            if crew > SAILING_CREW {
                raiders.add(sea, f32::from(crew - SAILING_CREW) - 0.5);
            }
        }
        let routes = game.chart.routes(game.battery_is_live(at));
        let turns_left = f32::from(game.rounds - at.round) + f32::from(at.active == Force::Privateers) * 0.5;
        Self { game, at, routes, raiders, soldiers, turns_left }
    }

    fn likeliest_loot(&self) -> Haul {
        let losses = f32::from(self.at.privateers_lost()) / f32::from(self.game.breaking_losses());
        let nerve = 1.0 - 0.5 * losses * losses * losses;
        let mut haul = Haul::default();
        for (index, site) in self.at.sites.iter().enumerate() {
            let (area, party) = (AreaId(index as u8), site.stack.all);
            let loose = party.loot() + party.civilians;
            if loose == 0 && site.unplundered == 0 {
                continue;
            }
            let (threat, watch) = self.opposition(area);
            let homeward = 0.95 * nerve * HAUL.at(self.moves_to_a_sloop(area));
            if party.privateers > 0 {
                let guard = f32::from(party.privateers);
                let held = homeward * (1.0 - 0.4 * threat / (threat + guard)) * self.time_for(0, area);
                let carried = loose.min(party.privateers);
                haul.add(carried, held);
                haul.add(loose - carried, 0.6 * held);
            } else if party.civilians > 0 {
                haul.add(loose, 0.6 * homeward * self.chance_to_seize(area, threat, &CHASE));
            } else if loose > 0 {
                haul.add(loose, 0.8 * homeward * self.chance_to_seize(area, threat, &REACH));
            }
            if site.unplundered > 0 {
                haul.add(site.unplundered, 0.72 * homeward * self.chance_to_seize(area, threat + watch, &REACH));
            }
        }
        haul
    }

    /// The weight of the soldiers who could fight for `area`, and what more they count for by preventing plunder.
    fn opposition(&self, area: AreaId) -> (f32, f32) {
        let (mut threat, mut watch) = (0.0, 0.0);
        for (post, weight) in self.soldiers.iter() {
            let moves = self.routes.between(post, area);
            threat += weight * SUPPORT.at(moves);
            watch += if moves <= 1 { 0.6 + 0.3 * weight } else { 0.0 };
        }
        let boat = &self.at[VesselId::BOAT];
        if boat.area().is_some_and(|sea| self.game.board[area].sea.contains(&sea)) {
            watch += 0.5 * f32::from(boat.hold.all.soldiers());
        }
        (threat, watch)
    }

    /// The chance that the best-placed group gets to `area` in time and prevails there, helped by the others.
    fn chance_to_seize(&self, area: AreaId, opposition: f32, falloff: &Falloff) -> f32 {
        let near = |(from, weight)| weight * REACH.at(self.routes.between(from, area));
        let all_near: f32 = self.raiders.iter().map(near).sum();
        let chance = |(from, weight)| {
            let moves = self.routes.between(from, area);
            let force = weight + 0.5 * (all_near - near((from, weight)));
            falloff.at(moves) * force / (force + opposition + 0.5) * self.time_for(moves.saturating_add(1), area)
        };
        self.raiders.iter().map(chance).fold(0.0, f32::max)
    }

    /// 1 with turns to spare for spending `turns` and then bringing loot from `area` to the water; 0 with too few.
    fn time_for(&self, turns: u8, area: AreaId) -> f32 {
        let spare = self.turns_left - f32::from(turns) - f32::from(self.game.chart.to_water(area));
        ((spare + 1.5) / 3.0).clamp(0.0, 1.0)
    }

    fn moves_to_a_sloop(&self, area: AreaId) -> u8 {
        let moves = |sloop: VesselId| {
            let sea = self.at[sloop].area()?;
            if self.at[sloop].hold.all.privateers >= SAILING_CREW {
                return Some(self.routes.between(sea, area));
            }
            let on_foot = self.game.board[sea].beaches.iter().map(|&beach| self.routes.between(beach, area)).min()?;
            Some(on_foot.saturating_add(1))
        };
        VesselId::SLOOPS.into_iter().filter_map(moves).min().unwrap_or(NO_WAY)
    }

    /// The chance that the Highlanders' boat takes a sloop.
    fn peril(&self, sloop: VesselId) -> f32 {
        let Some(sea) = self.at[sloop].area() else { return 0.0 };
        let boat = &self.at[VesselId::BOAT];
        let (boarders, meeting) = match boat.area() {
            Some(lair) if boat.hold.all.soldiers() >= SAILING_CREW => {
                let moves = self.game.chart.routes(false).between(lair, sea);
                (f32::from(boat.hold.all.soldiers()), 0.15 * REACH.at(moves) + 0.8 * SUPPORT.at(moves))
            }
            None if !self.at.highlanders_entered => (4.0, 0.12),
            _ => return 0.0,
        };
        let crew = f32::from(self.at[sloop].hold.all.privateers);
        meeting * boarders * boarders / (boarders * boarders + 0.6 * crew * crew)
    }

    /// The Privateers' share of the fighters on the board.
    fn balance_of_forces(&self) -> f32 {
        let ashore = self.at.sites.iter().map(|site| site.stack.all.soldiers()).sum::<u8>();
        let soldiers = f32::from(ashore + self.at[VesselId::BOAT].hold.all.soldiers());
        let privateers = f32::from(self.game.starting_privateers - self.at.privateers_lost());
        privateers / (privateers + 1.5 * soldiers + 1.0)
    }

    /// How near the sloops are to having left, from 0 to 1.
    fn getaway(&self) -> f32 {
        let nearness = |sloop: VesselId| match self.at[sloop].berth {
            Berth::At(sea) if self.at[sloop].hold.all.privateers >= SAILING_CREW => REACH.at(self.routes.to_leave(sea)),
            Berth::At(_) | Berth::Unplaced => 0.0,
            Berth::Absent | Berth::Safe | Berth::Lost => 1.0,
        };
        VesselId::SLOOPS.into_iter().map(nearness).sum::<f32>() / 2.0
    }
}
