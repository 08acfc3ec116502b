//! The numbers in the evaluation. They were tuned by self-play on the built-in boards: see `docs/computer.md`.

use crate::games::privateers_war::board::NO_WAY;

/// How much of a loot's chance is left after each move that privateers must make to reach it.
pub static REACH: Falloff = Falloff::new(0.82);
/// The same for civilians, who run.
pub static CHASE: Falloff = Falloff::new(0.54);
/// The same for each move between a loot and a sloop.
pub static CARRY: Falloff = Falloff::new(0.89);
/// How much of its weight a group of soldiers keeps for each move that it is away.
pub static SUPPORT: Falloff = Falloff::new(0.55);
/// How much of the danger from the boat is left for each move that it is away.
pub static PURSUIT: Falloff = Falloff::new(0.69);

/// The most that the chance of a loot in hand can be.
pub const IN_HAND: f32 = 0.92;
/// The most that the chance of a loot in a town can be, as a share of that.
pub const IN_TOWN: f32 = 0.3;
/// The same for a civilian at large.
pub const AT_LARGE: f32 = 0.8;
/// The same for a loot that nobody carries.
pub const DROPPED: f32 = 0.76;
/// The share of a loot in hand that overwhelming soldiers put at risk.
pub const AMBUSH: f32 = 0.26;
/// The share of every chance that is gone when the crews are about to break.
pub const NEAR_LOSS_LIMIT: f32 = 0.43;
/// The spare turns that it takes to be half sure of finishing in time.
pub const SLACK: f32 = 0.59;
/// The turns left at which the Privateers start to settle for what they have. Set by hand.
pub const HURRY: f32 = 6.0;

/// A Loyalist's weight in a fight, where a privateer's is 1.
pub const LOYALIST: f32 = 0.14;
pub const HIGHLANDER: f32 = 0.82;
/// What a group of soldiers weighs beyond its figures, as it takes an activation to drive off.
pub const SOLDIER_GROUP: f32 = 0.58;
/// What a group of privateers weighs less than its figures, as it takes an activation to move.
pub const PRIVATEER_GROUP: f32 = 0.09;
/// A privateer's weight while he is still aboard.
pub const AFLOAT: f32 = 0.7;
/// What the blockhouse multiplies its garrison's weight by.
pub const COVER: f32 = 1.1;
/// What a group adds by being near enough to prevent plunder.
pub const WATCH: f32 = 0.32;
/// The share of its weight that it adds besides.
pub const WATCH_SHARE: f32 = 0.25;
/// The share of their weight that other groups of privateers lend to the one that leads.
pub const HELP: f32 = 0.86;
/// The weight that even an empty area opposes, which keeps a lone privateer from counting as an army.
pub const EMPTY_AREA: f32 = 0.49;

/// The chance that a boat yet to enter comes to grips with a sloop.
pub const BOAT_TO_COME: f32 = 0.044;
/// The same for a boat on the board, before its distance is allowed for.
pub const BOAT_AT_HAND: f32 = 0.93;
/// The chance that boarders beat a crew of any size, as only two can fight each of them.
pub const BOARDING: f32 = 0.15;
/// The share of the prospects that a sloop with too few aboard to sail costs.
pub const STRANDED: f32 = 0.07;

/// The least that one loot's chance counts for towards a win.
pub const WIN_FLOOR: f32 = 0.17;
/// The same towards a draw.
pub const DRAW_FLOOR: f32 = 0.77;
/// The chance of the last loot needed below which hope fades.
pub const FAINT_HOPE: f32 = 0.031;
/// How much the chances of loot beyond what is needed add.
pub const RESERVE: f32 = 0.2;
/// What coming nearer to loot adds while its chances are still slim. Set by rolled: with less, a search that sees the
/// risks of a landing puts it off.
pub const PROGRESS: f32 = 0.45;
/// The chance that overwhelming strength makes up for poor chances of loot.
pub const FORCES: f32 = 0.55;
/// A soldier's part in the balance of strength, where each loss that the crews can still bear is 1.
pub const SOLDIER_WORTH: f32 = 1.83;
/// The part of each privateer who is free to fight.
pub const PRIVATEER_WORTH: f32 = 0.46;

/// The powers of a factor, by distance.
pub struct Falloff([f32; 256]);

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

    pub fn at(&self, moves: u8) -> f32 {
        self.0[usize::from(moves)]
    }
}
