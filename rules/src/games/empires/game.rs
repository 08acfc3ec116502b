//! A validated scenario: all that never changes in a game.

use std::sync::OnceLock;

use serde::Deserialize;

use super::board::chart::Chart;
use super::board::ids::{CorpsId, FleetId, LeaderId, NationId, PrivateerId};
use super::board::nations::{Capacity, Commission, Formation, Leader, Nation, Player};
use super::computer::Tuning;
use crate::game::{Lineup, Side};
use crate::games::empires::position::{Force, Position};
use crate::kit::ids::Roster;

/// Which of the rules are in play, and how the game is won (rules 1 to 3).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Contest {
    /// The sea alone, for money and glory.
    Trade,
    /// Land and politics too, in a war that never ends.
    War,
    /// War, peace and minor states too, in a race to a goal.
    Campaign,
}

/// What a disabled privateer may do besides sail (rule 17).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum DisabledPrivateers {
    #[default]
    Idle,
    /// She may escort and blockade, as in the supplement.
    Unarmed,
}

/// A quarter of a year.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Date {
    pub year: u16,
    /// From 1 to 4.
    pub quarter: u8,
}

#[derive(Clone, Debug)]
pub struct Empires {
    pub(crate) name: String,
    pub(crate) contest: Contest,
    pub(crate) lineup: Lineup,
    pub(crate) first_year: u16,
    pub(crate) turns: u16,
    pub(crate) disabled_privateers: DisabledPrivateers,
    /// Whether a power may carry on (rule 38).
    pub(crate) carry_on: bool,
    /// Whether a power with nothing to decide is passed over (rule 39).
    pub(crate) pass_over: bool,
    /// False only to replay steps of version 1 of the rules, which let Decatur command an army, let a privateer
    /// blockade a fleet and escort in a shut box, and did not repair one that a blockade kept in port.
    pub(crate) is_corrected: bool,
    /// The year in which each phase of the composition tables starts.
    pub(crate) phases: Vec<u16>,
    pub(crate) turn_order: Vec<Side>,
    pub(crate) march_order: Vec<Side>,
    pub(crate) chart: Chart,
    pub(crate) nations: Roster<NationId, Nation>,
    pub(crate) players: Roster<Side, Player>,
    pub(crate) commissions: Roster<PrivateerId, Commission>,
    pub(crate) fleets: Roster<FleetId, Formation>,
    pub(crate) corps: Roster<CorpsId, Formation>,
    pub(crate) leaders: Roster<LeaderId, Leader>,
    /// The position before the first quarter begins.
    pub(crate) opening: Position,
    /// The computer works this out when it first needs to know.
    pub(crate) first_side_is_underdog: OnceLock<bool>,
    /// Only the copy of a campaign with which `hard` thinks has one.
    pub(crate) tuning: Option<Tuning>,
}

impl Empires {
    pub fn contest(&self) -> Contest {
        self.contest
    }

    /// Whether provinces, troops and politics are in play.
    pub fn has_land(&self) -> bool {
        self.contest != Contest::Trade
    }

    /// The last round.
    pub fn turns(&self) -> u16 {
        self.turns
    }

    pub fn date(&self, round: u16) -> Date {
        let elapsed = round.saturating_sub(1);
        Date { year: self.first_year + elapsed / 4, quarter: (elapsed % 4) as u8 + 1 }
    }

    pub fn chart(&self) -> &Chart {
        &self.chart
    }

    /// Powers and colonies, with those that are absent.
    pub fn nations(&self) -> &Roster<NationId, Nation> {
        &self.nations
    }

    pub fn players(&self) -> &Roster<Side, Player> {
        &self.players
    }

    /// The name and side of each privateer.
    pub fn commissions(&self) -> &Roster<PrivateerId, Commission> {
        &self.commissions
    }

    pub fn fleets(&self) -> &Roster<FleetId, Formation> {
        &self.fleets
    }

    pub fn corps(&self) -> &Roster<CorpsId, Formation> {
        &self.corps
    }

    pub fn leaders(&self) -> &Roster<LeaderId, Leader> {
        &self.leaders
    }

    pub fn formation(&self, force: Force) -> &Formation {
        match force {
            Force::Fleet(id) => &self.fleets[id],
            Force::Corps(id) => &self.corps[id],
        }
    }

    /// What a corps or fleet holds in this phase; `None` if it is not yet to be had.
    pub fn capacity(&self, at: &Position, force: Force) -> Option<Capacity> {
        let year = self.date(at.round).year;
        let phase = self.phases.iter().rposition(|&start| start <= year).unwrap_or_default();
        self.formation(force).capacities[phase]
    }

    /// The nation of a side itself, as against its colonies.
    pub(crate) fn power(&self, side: Side) -> &Nation {
        &self.nations[self.players[side].nation]
    }

    pub(crate) fn enemies<'a>(&self, at: &'a Position, side: Side) -> impl Iterator<Item = Side> + Clone + use<'a> {
        self.players.ids().filter(move |&other| at.at_war(side, other))
    }
}
