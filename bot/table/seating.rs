//! Putting players and the computer in seats. The game starts when its last seat is filled.

use privateer_rules::{Level, Seat};

use super::transaction::GameTransaction;
use crate::error::Result;
use crate::record::{Computer, Entry, Notice, ParticipantId, Post, Proposal, SeatState, Stage, TurnClock};
use crate::text::PlanNews;

impl GameTransaction<'_> {
    /// Adds a player to a seat. The first player of a seat takes it from the computer.
    pub(super) fn seat_player(&mut self, seat: Seat, participant: ParticipantId) {
        let delegates = self.game.person(participant).is_some_and(|person| person.settings.delegates);
        let seat_state = self.game.seat_state_mut(seat);
        if seat_state.players.is_empty() {
            (seat_state.computer, seat_state.conceded, seat_state.delegates) = (None, false, delegates);
            seat_state.standing_orders.clear();
        }
        if !seat_state.players.contains(&participant) {
            seat_state.players.push(participant);
        }
    }

    /// Seats a guest who has accepted an invitation, in place of the players in `left`.
    pub(super) async fn take_seat(
        &mut self,
        asked_by: ParticipantId,
        seat: Seat,
        guest: ParticipantId,
        mut left: Vec<ParticipantId>,
    ) -> Result<()> {
        let (was_awaited, seat_state) = (self.game.awaited().contains(seat), self.game.seat_state_mut(seat));
        let asked_from_outside = !seat_state.players.contains(&asked_by);
        left.retain(|participant| seat_state.players.contains(participant));
        seat_state.players.retain(|participant| !left.contains(participant));
        let takes_over = seat_state.players.is_empty();
        // A side cannot win itself time by passing its seat around.
        if takes_over && asked_from_outside {
            seat_state.time_outs = 0;
            if was_awaited {
                let TurnClock { allowed, bank_of, .. } = self.game.table_state.clock;
                self.game.table_state.clock =
                    TurnClock { allowed, bank_of, ..TurnClock::starting(self.now.table_time) };
            }
        }
        self.seat_player(seat, guest);
        self.announce_turn |= takes_over && self.game.awaited().contains(seat);
        self.record_seat_change(seat, left, Some(guest)).await
    }

    pub(super) async fn seat_computer(&mut self, seat: Seat, level: Level) -> Result<()> {
        let seat_state = self.game.seat_state_mut(seat);
        let left = std::mem::take(&mut seat_state.players);
        seat_state.computer = Some(Computer(level));
        self.record_seat_change(seat, left, None).await
    }

    /// Records a change of seat, and withdraws the offers of those who left.
    pub(super) async fn record_seat_change(
        &mut self,
        seat: Seat,
        left: Vec<ParticipantId>,
        joined: Option<ParticipantId>,
    ) -> Result<()> {
        self.withdraw_offers_of(&left);
        if self.game.table_state.stage == Stage::Playing {
            self.drop_plans(Some(seat), PlanNews::DroppedWithSeat).await?;
            let seat_state = self.game.seat_state_mut(seat);
            seat_state.former.retain(|participant| !left.contains(participant));
            seat_state.former.extend(&left);
            let computer = seat_state.computer;
            self.announce(Entry::Reseated { seat, left, joined, computer }).await?;
        }
        self.seats_changed().await
    }

    /// Brings the game's card up to date, and starts the game if its lobby is full.
    pub(super) async fn seats_changed(&mut self) -> Result<()> {
        self.post(Post::Card);
        if self.game.table_state.stage != Stage::Lobby
            || self.game.table_state.seat_states.iter().any(SeatState::is_empty)
        {
            return Ok(());
        }
        self.game.table_state.stage = Stage::Playing;
        for seat_state in &mut self.game.table_state.seat_states {
            seat_state.starters.clone_from(&seat_state.players);
        }
        // Whoever fills the last seat is present, and needs no ping.
        self.awaited_before.extend(self.actor);
        // The card stops offering seats, so those who are still invited are asked on their own.
        for offer in self.game.open_offers().cloned().collect::<Vec<_>>() {
            if let Proposal::Seat { guest, .. } = offer.proposal {
                self.post(Post::Notice(Notice::Offered { offer, to: vec![guest] }));
            }
        }
        self.post(Post::OpenLog);
        let mut dice = self.dice();
        let (state, events) = self.game.scenario.start(&mut dice);
        self.append(Entry::Start, dice.rolls, &events, state).await
    }
}
