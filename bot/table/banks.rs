//! Starting a clock at a hand-over, and the time banks that some games' clocks draw on.

use privateer_rules::{Side, Turn};

use super::transaction::GameTransaction;
use crate::record::{Bank, Game, Pace, TableTime, TurnClock};

impl GameTransaction<'_> {
    /// Charges the clock that was running, and starts one for those who must act now.
    pub(super) fn start_clock(&mut self, turn: Turn, is_reaction: bool) {
        let (now, pace) = (self.now.table_time, self.game.table_state.terms.pace);
        let earlier_used = self.game.seconds_used(now);
        let Pace::Bank { .. } = pace else {
            self.game.table_state.clock = TurnClock { earlier_used, ..TurnClock::starting(now + -self.seconds_used) };
            return;
        };
        // Nobody pays for thinking about a position that another side has taken back.
        let is_own_undo =
            |side| self.undone_by.map(|by| self.game.seats_of(by).iter().any(|it| self.game.side_of(it) == side));
        if self.game.table_state.clock.bank_of.is_some_and(|side| is_own_undo(side) != Some(false)) {
            self.game.charge_bank(now);
        }
        let allowed = match is_reaction {
            true => pace.reaction_time(),
            false => Some(self.game.top_up_bank(turn)).max(pace.fair_notice()),
        };
        let bank_of = (!is_reaction).then_some(turn.side);
        self.game.table_state.clock = TurnClock { allowed, bank_of, ..TurnClock::starting(now) };
    }
}

impl Game {
    /// The seconds in a side's bank, if the game has banks.
    pub fn bank_left(&self, side: Side, now: TableTime) -> Option<i64> {
        let (size, _) = self.table_state.terms.pace.bank()?;
        let left = self.table_state.banks.iter().find(|bank| bank.side == side).map_or(size, |bank| bank.left);
        let used = if self.table_state.clock.bank_of == Some(side) { self.seconds_used(now) } else { 0 };
        Some((left - used).max(0))
    }

    /// Takes the time that the present clock has used out of its bank, once.
    pub(super) fn charge_bank(&mut self, now: TableTime) {
        let charged = self.table_state.clock.bank_of.and_then(|side| Some((side, self.bank_left(side, now)?)));
        for bank in &mut self.table_state.banks {
            bank.left = charged.filter(|&(side, _)| side == bank.side).map_or(bank.left, |(_, left)| left);
        }
        self.table_state.clock.bank_of = None;
    }

    /// Adds the increment of each round that a side has not had one for, and gives what its bank then holds.
    fn top_up_bank(&mut self, Turn { round, side }: Turn) -> i64 {
        let (size, increment) = self.table_state.terms.pace.bank().unwrap_or_default();
        let banks = &mut self.table_state.banks;
        let before = banks.extract_if(.., |bank| bank.side == side).next().unwrap_or(Bank { side, left: size, round });
        let left = size.min(before.left + increment * i64::from(round.saturating_sub(before.round)));
        banks.push(Bank { side, left, round: round.max(before.round) });
        left
    }
}
