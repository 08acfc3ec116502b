//! How a raid stands: each loot is given a chance of ending up aboard, and the likeliest make up the score.

use super::weights::*;
use crate::game::Side;
use crate::games::privateers_war::board::{
    AreaId, Force, NO_WAY, PrivateersWar, Reinforcement, Routes, SAILING_CREW, VesselId,
};
use crate::games::privateers_war::play::{DRAWING_SCORE, SLOOP_PENALTY, WINNING_SCORE};
use crate::games::privateers_war::position::{Berth, Position};

/// The most loot that a win can be short of.
const MOST_NEEDED: usize = (WINNING_SCORE + 2 * SLOOP_PENALTY) as usize;

/// The groups of one side that are taken into account: more than the usual forces can make.
const MOST_GROUPS: usize = 24;

/// What being sure of a draw is worth, and a win on top of that. With the lesser terms each stays under the worth of
/// the result itself, so that the Privateers leave when there is no more to gain.
const DRAW_WORTH: f32 = 0.4;

const WIN_WORTH: f32 = 0.5;

/// What being about to leave is worth, once there is no more to gain.
const GETAWAY_WORTH: f32 = 0.04;

/// What having all the fighters is worth even then, so that neither side throws figures away.
const SURVIVAL_WORTH: f32 = 0.04;

pub fn evaluate(game: &PrivateersWar, at: &Position, side: Side) -> f32 {
    let prospects = prospects(game, at);
    if side == Force::Privateers.side() { prospects } else { 1.0 - prospects }
}

/// The Privateers' prospects, from 0 to 1.
fn prospects(game: &PrivateersWar, at: &Position) -> f32 {
    let raid = Raid::survey(game, at);
    let (chances, score) = (raid.likeliest_loot(), at.score());
    let standing = chances.worth(score);
    let mut prospects = standing;
    for sloop in VesselId::SLOOPS {
        let without_her = score - i16::from(at[sloop].hold.all.loot()) - SLOOP_PENALTY;
        prospects *= 1.0 - raid.capture_risk(sloop) * (1.0 - chances.worth(without_her) / standing.max(f32::EPSILON));
        if at[sloop].area().is_some() && !raid.can_sail(sloop) {
            prospects *= 1.0 - STRANDED;
        }
    }
    let settled = match score {
        WINNING_SCORE.. => 1.0,
        DRAWING_SCORE.. => 1.0 - chances.hope(WINNING_SCORE - score),
        _ => 0.0,
    };
    let getaway = if settled > 0.0 { settled * raid.getaway() } else { 0.0 };
    (prospects + SURVIVAL_WORTH * chances.strength_share + GETAWAY_WORTH * getaway).max(f32::EPSILON)
}

/// One side's groups: where each is, and what it counts for in a fight.
struct Groups {
    list: [(AreaId, f32); MOST_GROUPS],
    len: usize,
}

impl Groups {
    const NONE: Self = Self { list: [(AreaId(0), 0.0); MOST_GROUPS], len: 0 };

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

/// What more the raid may bring.
struct LootChances {
    /// The chances of the likeliest loot that is not yet aboard, the best first.
    chances: [f32; MOST_NEEDED],
    /// The Privateers' share of the fighting strength on the board.
    strength_share: f32,
    /// Falls from 1 to 0 over the last rounds, when only loot in hand counts.
    spare_time: f32,
}

impl LootChances {
    fn add(&mut self, count: u8, chance: f32) {
        for _ in 0..count {
            let mut carried = chance;
            for held in &mut self.chances {
                let better = if *held > carried { *held } else { carried };
                carried = if *held < carried { *held } else { carried };
                *held = better;
            }
        }
    }

    /// 1 while `short` more loot is within reach, falling to 0 as the last of it slips away.
    fn hope(&self, short: i16) -> f32 {
        let last = self.chances[short as usize - 1];
        (last / FAINT_HOPE).sqrt().min(1.0)
    }

    /// A rough chance of gaining `short` more loot. The chances of one raid rise and fall together, so each counts
    /// for less than in a plain product: `floor` is the least that it can count for.
    fn chance_of(&self, short: i16, floor: f32) -> f32 {
        if short <= 0 {
            return 1.0;
        }
        let (needed, spare) = self.chances.split_at(short as usize);
        let planned: f32 = needed.iter().map(|chance| floor + (1.0 - floor) * chance).product();
        let in_reserve: f32 = spare.iter().take(3).sum();
        let progress = needed.iter().map(|chance| chance.sqrt()).sum::<f32>() / f32::from(short);
        let in_time = self.spare_time * (PROGRESS * progress + FORCES * self.strength_share);
        let otherwise = (RESERVE * in_reserve * planned + in_time).min(0.9);
        self.hope(short) * (planned + (1.0 - planned) * otherwise)
    }

    fn worth(&self, score: i16) -> f32 {
        DRAW_WORTH * self.chance_of(DRAWING_SCORE - score, DRAW_FLOOR * self.spare_time)
            + WIN_WORTH * self.chance_of(WINNING_SCORE - score, WIN_FLOOR)
    }
}

/// The forces of both sides in a position, as the evaluation counts them.
struct Raid<'a> {
    game: &'a PrivateersWar,
    at: &'a Position,
    routes: &'a Routes,
    raiders: Groups,
    soldiers: Groups,
    /// The soldiers on the board.
    headcount: u8,
    /// The Privateers' turns still to come.
    turns_left: f32,
}

impl<'a> Raid<'a> {
    fn survey(game: &'a PrivateersWar, at: &'a Position) -> Self {
        let (mut raiders, mut soldiers) = (Groups::NONE, Groups::NONE);
        let mut headcount = at[VesselId::BOAT].hold.all.soldiers();
        for (area, state) in at.areas.iter() {
            let party = state.stack.all;
            headcount += party.soldiers();
            if party.privateers > 0 {
                raiders.add(area, f32::from(party.privateers) - PRIVATEER_GROUP);
            } else if party.soldiers() > 0 {
                let cover = if game.board.blockhouse() == Some(area) { COVER } else { 1.0 };
                let figures = LOYALIST * f32::from(party.loyalists) + HIGHLANDER * f32::from(party.highlanders);
                soldiers.add(area, cover * (SOLDIER_GROUP + figures));
            }
        }
        for (vessel, sea) in at.afloat() {
            let crew = at[vessel].hold.all.privateers;
            if crew > SAILING_CREW {
                raiders.add(sea, AFLOAT * f32::from(crew - SAILING_CREW));
            }
        }
        let routes = game.distances.routes(game.battery_is_live(at));
        let turns_left = f32::from(game.rounds - at.round) + f32::from(at.active == Force::Privateers) * 0.5;
        Self { game, at, routes, raiders, soldiers, headcount, turns_left }
    }

    fn likeliest_loot(&self) -> LootChances {
        let losses = f32::from(self.at.privateers_lost()) / f32::from(self.game.loss_limit());
        let morale = 1.0 - NEAR_LOSS_LIMIT * losses * losses * losses;
        let spare_time = (self.turns_left / HURRY).min(1.0);
        let mut chances =
            LootChances { chances: [0.0; MOST_NEEDED], strength_share: self.strength_share(), spare_time };
        for (area, state) in self.at.areas.iter() {
            let party = state.stack.all;
            let loose = party.loot() + party.civilians;
            if loose == 0 && state.unplundered == 0 {
                continue;
            }
            let (threat, watch) = self.opposition(area);
            let [one, other] = VesselId::SLOOPS.map(|sloop| self.moves_to(sloop, area));
            let homeward = IN_HAND * morale * CARRY.at(one.min(other));
            if party.privateers > 0 {
                let guard = f32::from(party.privateers);
                let held = homeward * (1.0 - AMBUSH * threat / (threat + guard)) * self.time_for(0, area);
                let carried = loose.min(party.privateers);
                chances.add(carried, held);
                chances.add(loose - carried, DROPPED * held);
            } else if party.civilians > 0 {
                chances.add(loose, AT_LARGE * homeward * self.chance_to_seize(area, threat, &CHASE));
            } else if loose > 0 {
                chances.add(loose, DROPPED * homeward * self.chance_to_seize(area, threat, &REACH));
            }
            if state.unplundered > 0 {
                chances.add(state.unplundered, IN_TOWN * homeward * self.chance_to_seize(area, threat + watch, &REACH));
            }
        }
        chances
    }

    /// The weight of the soldiers who could fight for `area`, and what more they count for by preventing plunder.
    fn opposition(&self, area: AreaId) -> (f32, f32) {
        let (mut threat, mut watch) = (0.0, 0.0);
        for (post, weight) in self.soldiers.iter() {
            let moves = self.routes.between(post, area);
            threat += weight * SUPPORT.at(moves);
            watch += if moves <= 1 { WATCH + WATCH_SHARE * weight } else { 0.0 };
        }
        let boat = &self.at[VesselId::BOAT];
        if boat.area().is_some_and(|sea| self.game.board[area].sea.contains(&sea)) {
            watch += WATCH + WATCH_SHARE * f32::from(boat.hold.all.soldiers());
        }
        (threat, watch)
    }

    /// The chance that the best-placed group gets to `area` in time and prevails there, helped by the others.
    fn chance_to_seize(&self, area: AreaId, opposition: f32, falloff: &Falloff) -> f32 {
        let near = |(from, weight)| weight * REACH.at(self.routes.between(from, area));
        let all_near: f32 = self.raiders.iter().map(near).sum();
        let chance = |(from, weight)| {
            // A landing takes two activations, so it counts as two moves.
            let moves = self.routes.between(from, area).saturating_add(self.game.board[from].is_sea().into());
            let force = weight + HELP * (all_near - near((from, weight)));
            falloff.at(moves) * force / (force + opposition + EMPTY_AREA) * self.time_for(moves.saturating_add(1), area)
        };
        self.raiders.iter().map(chance).fold(0.0, f32::max)
    }

    /// Near 1 with turns to spare for spending `turns` and then bringing loot from `area` to the water; 0 with too few.
    fn time_for(&self, turns: u8, area: AreaId) -> f32 {
        let spare = self.turns_left - f32::from(turns) - f32::from(self.game.distances.to_water(area));
        let slack = (spare + 1.5).max(0.0);
        slack / (slack + SLACK)
    }

    fn can_sail(&self, sloop: VesselId) -> bool {
        self.at[sloop].hold.all.privateers >= SAILING_CREW
    }

    /// The moves that it takes for a group on `land` to go aboard `sloop`, which comes to meet them if she can.
    fn moves_to(&self, sloop: VesselId, land: AreaId) -> u8 {
        match self.at[sloop].area() {
            None => NO_WAY,
            Some(sea) if self.can_sail(sloop) => self.routes.between(sea, land),
            Some(sea) => {
                let on_foot = self.game.board[sea].beaches.iter().map(|&beach| self.routes.between(beach, land));
                on_foot.min().unwrap_or(NO_WAY).saturating_add(1)
            }
        }
    }

    /// The chance that the Highlanders' boat takes a sloop.
    fn capture_risk(&self, sloop: VesselId) -> f32 {
        let Some(sea) = self.at[sloop].area() else { return 0.0 };
        let boat = &self.at[VesselId::BOAT];
        let (boarders, meeting) = match boat.area() {
            Some(boat_area) if boat.hold.all.soldiers() >= SAILING_CREW => {
                let moves = self.game.distances.routes(false).between(boat_area, sea);
                (f32::from(boat.hold.all.soldiers()), BOAT_AT_HAND * PURSUIT.at(moves))
            }
            None if !self.at.highlanders_entered => {
                (f32::from(Reinforcement::Highlanders.party().soldiers()), BOAT_TO_COME)
            }
            _ => return 0.0,
        };
        let crew = f32::from(self.at[sloop].hold.all.privateers);
        meeting * (BOARDING + (1.0 - BOARDING) * boarders * boarders / (boarders * boarders + crew * crew))
    }

    fn strength_share(&self) -> f32 {
        let soldiers = f32::from(self.headcount);
        let lives = f32::from(self.game.loss_limit().saturating_sub(self.at.privateers_lost()));
        let privateers = lives + PRIVATEER_WORTH * self.raiders.iter().map(|(_, weight)| weight).sum::<f32>();
        privateers / (privateers + SOLDIER_WORTH * soldiers + 1.0)
    }

    /// How near the sloops are to having left, from 0 to 1. One that cannot sail needs a crew to come back first.
    fn getaway(&self) -> f32 {
        let nearness = |sloop: VesselId| match self.at[sloop].berth {
            Berth::At(sea) if self.can_sail(sloop) => 0.4 + 0.6 * REACH.at(self.routes.to_leave(sea)),
            Berth::At(_) | Berth::Unplaced => {
                let ashore = self.raiders.iter().filter(|&(area, _)| !self.game.board[area].is_sea());
                0.4 * REACH.at(ashore.map(|(land, _)| self.moves_to(sloop, land)).min().unwrap_or(NO_WAY))
            }
            Berth::Absent | Berth::Safe | Berth::Lost => 1.0,
        };
        VesselId::SLOOPS.into_iter().map(nearness).sum::<f32>() / 2.0
    }
}
