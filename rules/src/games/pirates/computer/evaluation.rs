//! How a position stands for one side, counted in gold.
//!
//! It is always judged as if that side had just had its turn, so that the verdict does not jump when the turn ends.

use super::voyages::expected_gold;
use super::weights::{
    CLEAR_LEAD, CREW_POINT, FIRST_PICK, HULL, HUNT, HUNT_FADE, LEAST_STAKES, MAST, MENDABLE, THREAT, THREAT_FADE,
    WHOLE_GAME, WRECKED,
};
use crate::game::Side;
use crate::games::pirates::action::Action;
use crate::games::pirates::board::cargo::Role;
use crate::games::pirates::board::flag::Flag;
use crate::games::pirates::board::roster::Range;
use crate::games::pirates::game::Pirates;
use crate::games::pirates::play::boarding::DECISIVE_MARGIN;
use crate::games::pirates::position::ship::Ship;
use crate::games::pirates::position::{Phase, Position};

pub(crate) struct Evaluation<'a> {
    game: &'a Pirates,
    at: &'a Position,
    side: Flag,
    /// Scales the worth of ships, which falls as the gold comes home.
    stakes: f32,
    /// For each of the position's ships.
    worths: Vec<f32>,
}

impl<'a> Evaluation<'a> {
    pub fn new(game: &'a Pirates, at: &'a Position, side: Flag) -> Self {
        let home = f32::from(at.gold(Flag::Red) + at.gold(Flag::Blue)) / f32::from(game.total_gold);
        let mut evaluation = Self { game, at, side, stakes: 1.0 - (1.0 - LEAST_STAKES) * home, worths: Vec::new() };
        let voyages = at.ships.iter().zip(expected_gold(game, at, side));
        evaluation.worths = voyages.map(|(ship, voyage)| evaluation.worth_with(ship, voyage)).collect();
        evaluation
    }

    fn lead(&self) -> f32 {
        let (at, own, enemy) = (self.at, self.side, self.side.enemy());
        let assets = |flag| f32::from(at.gold(flag)) + at.fleet(flag).map(|ship| self.worth(ship)).sum::<f32>();
        let prospects = HUNT * self.possible_harm(own, HUNT_FADE) - THREAT * self.possible_harm(enemy, THREAT_FADE);
        assets(own) - assets(enemy) + prospects + self.attacks_in_hand()
    }

    /// From 0 for a lost game to 1 for a won one.
    pub fn winning_chance(&self) -> f32 {
        let lead = self.lead();
        0.5 + 0.5 * lead / lead.hypot(CLEAR_LEAD)
    }

    /// What a legal shot or boarding is expected to gain, less what it may cost. Anything else gains nothing.
    pub fn gain(&self, action: Action) -> f32 {
        let at = self.at;
        match action {
            Action::Shoot { ship, target } => {
                let (ship, target) = (&at[ship], &at[target]);
                let ways = self.game.exchanges(at, ship, target).into_iter();
                ways.map(|(way, chance)| chance as f32 * (self.harm(target, way.dealt) - self.harm(ship, way.taken)))
                    .sum()
            }
            Action::Board { ship, target } => {
                let (ship, target) = (&at[ship], &at[target]);
                let swing = |margin: i8| self.victory(ship, target, margin) - self.victory(target, ship, -margin);
                ship.boarding_margins(target).into_iter().map(|(margin, chance)| chance as f32 * swing(margin)).sum()
            }
            _ => 0.0,
        }
    }

    pub fn worth(&self, ship: &Ship) -> f32 {
        self.at.ships.iter().zip(&self.worths).find(|(other, _)| other.id == ship.id).map_or(0.0, |(_, &worth)| worth)
    }

    fn worth_with(&self, ship: &Ship, voyage: f32) -> f32 {
        if !ship.is_derelict() {
            let crew: u8 = Role::ALL.into_iter().filter(|&role| ship.has(role)).map(Role::points).sum();
            return voyage + self.stakes * (HULL + MAST * f32::from(ship.masts) + CREW_POINT * f32::from(crew));
        }
        // Scuttling saves some of her gold. In tow, it counts towards her tower's voyage.
        let gold = if self.at.tower_of(ship.id).is_some() { 0.0 } else { FIRST_PICK * f32::from(ship.hold.gold()) };
        voyage.max(gold) + self.stakes * HULL * if ship.has_means_to_repair() { MENDABLE } else { WRECKED }
    }

    /// What some hits on a ship would cost her side.
    fn harm(&self, ship: &Ship, hits: u8) -> f32 {
        let cripples = hits > ship.masts || hits > 0 && hits == ship.masts && Ship { masts: 0, ..*ship }.is_stranded();
        if cripples && self.is_last_able_ship(ship) {
            self.harm_of_ending(ship, hits > ship.masts)
        } else if hits > ship.masts {
            self.worth(ship) + FIRST_PICK * f32::from(ship.hold.gold())
        } else if hits == ship.masts && hits > 0 {
            self.worth(ship) - self.worth_with(&Ship { masts: 0, ..*ship }, 0.0)
        } else {
            self.stakes * MAST * f32::from(hits)
        }
    }

    fn is_last_able_ship(&self, ship: &Ship) -> bool {
        self.at.fleet(ship.owner).all(|other| other.id == ship.id || other.is_stranded())
    }

    /// Crippling a fleet ends the game, which is no harm at all to a side with more gold at home.
    fn harm_of_ending(&self, ship: &Ship, sinks: bool) -> f32 {
        let dealt = ship.hold.coins().filter(|_| sinks).zip([1, -1].into_iter().cycle());
        let salvage: i32 = dealt.map(|(coin, sign)| sign * i32::from(coin.gold())).sum();
        let deficit = i32::from(self.at.gold(ship.owner.enemy())) - i32::from(self.at.gold(ship.owner)) + salvage;
        // With equal gold it is a draw, which suits whichever side has fewer masts.
        let masts = |flag| self.at.fleet(flag).map(|ship| ship.masts).sum::<u8>();
        if (deficit, masts(ship.owner)) > (0, masts(ship.owner.enemy())) { WHOLE_GAME } else { -WHOLE_GAME }
    }

    /// What a boarding gains one of its ships, if she wins by `margin`.
    fn victory(&self, winner: &Ship, loser: &Ship, margin: i8) -> f32 {
        if margin <= 0 {
            return 0.0;
        }
        let coin =
            loser.hold.coins().next().filter(|_| winner.room(self.game.rulings) > 0).map_or(0, |coin| coin.gold());
        let crew = loser.hold.crew().map(|crew| crew.role.points()).max().filter(|_| !loser.is_derelict());
        let spoils = f32::from(coin).max(self.stakes * CREW_POINT * f32::from(crew.unwrap_or(0)));
        spoils + self.harm(loser, u8::from(margin >= DECISIVE_MARGIN as i8).min(loser.masts))
    }

    /// The harm that a side's ships could do in a turn, each with a broadside on her best target.
    fn possible_harm(&self, flag: Flag, fade: f32) -> f32 {
        let best_target = |ship: &Ship| {
            let hits = ship.hit_chances(Range::Short.hexes());
            let threat = |target: &Ship| {
                let harm: f32 = hits.clone().map(|(hits, chance)| chance as f32 * self.harm(target, hits)).sum();
                harm * fade.powi(ship.hexes_out_of_reach(target.pose.hex).into())
            };
            self.at.fleet(flag.enemy()).filter(|target| !target.is_home()).map(threat).fold(0.0, f32::max)
        };
        self.at.fleet(flag).filter(|ship| !ship.is_derelict()).map(best_target).sum()
    }

    /// The shot and the boarding that the ship in the midst of her turn has yet to make.
    fn attacks_in_hand(&self) -> f32 {
        let at = self.at;
        let Some(ship) = at.current.filter(|_| at.phase == Phase::Ordering && at.active == self.side) else {
            return 0.0;
        };
        let (mut shot, mut boarding) = (0.0_f32, 0.0_f32);
        self.game.each_attack(at, &at[ship], |action| {
            let best = if matches!(action, Action::Shoot { .. }) { &mut shot } else { &mut boarding };
            *best = best.max(self.gain(action));
        });
        // The shot may leave nothing to board.
        shot.max(boarding) + shot.min(boarding) / 2.0
    }
}

impl Pirates {
    pub(crate) fn winning_chance(&self, at: &Position, side: Side) -> f32 {
        Evaluation::new(self, at, Flag::ALL[usize::from(side.0)]).winning_chance()
    }
}
