//! When and where a reinforcement may enter (rule 25).

use crate::games::privateers_war::board::{AreaId, Force, PrivateersWar, Reinforcement};
use crate::games::privateers_war::fault::{Fault, require};
use crate::games::privateers_war::position::Position;

#[inline]
pub fn check_may_enter(at: &Position, unit: Reinforcement) -> Result<(), Fault> {
    require(at.active == Force::Loyalists, Fault::PrivateersReinforce)?;
    require(!at.has_entered(unit), Fault::AlreadyEntered)?;
    require(at.may_reinforce, Fault::NoSixToEnterOn)
}

impl PrivateersWar {
    #[inline]
    pub(crate) fn check_entrance(&self, at: &Position, unit: Reinforcement, to: AreaId) -> Result<(), Fault> {
        let area = &self.board[to];
        let is_on_its_edge = unit.edge(area.is_sea()).is_some_and(|edge| area.edges.contains(&edge));
        require(is_on_its_edge, Fault::WrongEntrance(unit, to))?;
        let is_clear = at[to].all.privateers == 0 && at.vessels_in(to, Force::Privateers).next().is_none();
        require(is_clear, Fault::EntranceHeld(to))
    }
}
