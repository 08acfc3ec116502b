//! Fetching the landing party before the raid ends. Men count for nothing in the score, so no search would wait for them.

use crate::games::privateers_war::action::{Action, Destination};
use crate::games::privateers_war::board::{AreaId, Force, Place, PrivateersWar, SAILING_CREW, VesselId};
use crate::games::privateers_war::play::WINNING_SCORE;
use crate::games::privateers_war::position::{Phase, Position};

impl PrivateersWar {
    /// What to do before an order that would leave men behind, if they can be saved at no risk to the result.
    pub(crate) fn rescue_before(&self, at: &Position, chosen: Action) -> Option<Action> {
        let is_ordering = at.active == Force::Privateers && at.phase == Phase::Ordering;
        // Short of a win, one sloop may leave only to bank her loot while the raid goes on.
        let is_over = at.score() >= WINNING_SCORE || at.afloat().count() == 1;
        if !is_ordering || chosen.destination() != Some(Destination::Off) || !is_over || !self.can_get_away(at) {
            return None;
        }
        let is_too_late = self.too_late(at);
        let is_legal =
            |&action: &Action| self.check(at, Force::Privateers.seat(), action).is_ok() && !is_too_late(action);
        let steps = |(sloop, sea)| self.steps_aboard(at, sloop, sea);
        let men = |step: &Action| if let Action::March { squad, .. } = step { squad.count } else { 0 };
        let (waiting, _) = at
            .afloat()
            .filter(|&sloop| steps(sloop).next().is_some())
            .max_by_key(|&sloop| steps(sloop).map(|step| men(&step)).sum::<u8>())?;
        // A roll of 1 would not get both sloops away from the boat, so one waits only if the other can leave now.
        match at.afloat().find(|&(other, _)| other != waiting) {
            Some((other, _)) => Some(Action::Sail { vessel: other, to: Destination::Off }).filter(is_legal),
            None => at.afloat().flat_map(steps).find(is_legal).or((at.round < self.rounds).then_some(Action::End)),
        }
    }

    /// Whether every sloop is manned and on the edge, with no boat on the board.
    ///
    /// A lone sloop then risks nothing. She can retreat off the board from a shot, and the boat cannot board her in the
    /// turn that it enters.
    pub(super) fn can_get_away(&self, at: &Position) -> bool {
        at.afloat().all(|(vessel, sea)| {
            vessel.is_sloop() && self.board[sea].is_on_edge() && at[vessel].hold.all.privateers >= SAILING_CREW
        })
    }

    pub(super) fn is_step_aboard(&self, at: &Position, action: Action) -> bool {
        at.active == Force::Privateers
            && at.afloat().any(|(sloop, sea)| self.steps_aboard(at, sloop, sea).any(|step| step == action))
    }

    /// The next step of each group that is on a sloop's beach or one clear march from it. Not all need be legal now.
    fn steps_aboard<'a>(&'a self, at: &'a Position, sloop: VesselId, sea: AreaId) -> impl Iterator<Item = Action> + 'a {
        let beaches = self.board[sea].beaches.iter().copied().filter(|&beach| at[beach].all.soldiers() == 0);
        let boardings = beaches.clone().map(move |beach| (beach, Place::Vessel(sloop)));
        let approaches = beaches
            .flat_map(|beach| self.board[beach].land.iter().map(move |&inland| (inland, Place::Area(beach))))
            .filter(move |(inland, _)| !self.board[sea].beaches.contains(inland));
        let manned = boardings.chain(approaches).filter(|&(from, _)| at[from].all.privateers > 0);
        manned.map(|(from, to)| Action::march_all(at, Place::Area(from), to))
    }
}
