//! What things are worth to the computer, in regiments.

/// A general who is still in the game, besides his regiments.
pub const GENERAL: f32 = 3.0;
/// What a plan must earn for each action point.
pub const ACTION_POINT: f32 = 0.03;

// These weigh an invader.
/// His army, whatever its strength.
pub const INVADER: f32 = 2.0;
pub const STRENGTH: f32 = 0.6;
/// Each point of strength, for each hit that the army would score in a round.
pub const FIREPOWER: f32 = 0.1;
/// How much more the last invader counts, as his defeat ends the game.
pub const LAST_INVADER: f32 = 0.5;
/// How much more one counts who is sure to enter the capital this turn.
pub const ALARM: f32 = 6.0;
/// The share of that which is left for each further road that he must march.
pub const ALARM_CARRIES: f32 = 0.4;
/// Each road between a general and the invader, for each unit of alarm.
pub const ROAD_FROM_INVADER: f32 = 0.2;
/// Each band that fights beside him.
pub const BAND_WITH_INVADER: f32 = 0.3;

// These weigh the state of the country.
pub const BAND: f32 = 0.1;
/// Each band, in a town that is as likely to rise as most.
pub const BAND_IN_RESTLESS_TOWN: f32 = 0.05;
/// Each band that the next rising there would spill.
pub const OVERFLOW: f32 = 0.15;
/// How much more such a band counts for each full neighbour, where outbreaks chain.
pub const CHAIN: f32 = 0.5;
/// The square of the bands in the capital.
pub const CAPITAL_BANDS: f32 = 0.4;
/// A major port that is not loyal.
pub const CLOSED_PORT: f32 = 0.3;
/// Each band in a region that is all but lost.
pub const REGION_BAND: f32 = 1.0;
pub const PILLAGED_TOWN: f32 = 0.5;
/// How much more the pillaged town costs that would lose the game.
pub const LAST_PILLAGED_TOWN: f32 = 4.0;
/// A garrison in a town that is as likely to rise as most.
pub const GARRISON: f32 = 0.3;
pub const GARRISON_IN_MAJOR_PORT: f32 = 0.3;
/// A garrison that will cost the invader a turn.
pub const GARRISON_ON_HIS_ROAD: f32 = 0.5;

// These weigh the town where a general ends his turn.
pub const DRAW: f32 = 0.5;
/// The roll to regain a regiment.
pub const RECRUITING: f32 = 0.5;
pub const ROAD_FROM_CAPITAL: f32 = 0.03;

// These weigh the assets in hand.
/// Each battle die, if it is sure to hit.
pub const BATTLE_DIE: f32 = 0.7;
pub const RECRUIT: f32 = 0.3;
pub const SPARE_ACTION_POINT: f32 = 0.1;
pub const OTHER_ASSET: f32 = 0.05;
