//! What the users of a run ask for. Many requests are refused, as they would be in life.

use privateer_rules::{Level, Seat};

use super::run::{Focus, Run};
use crate::caller::Caller;
use crate::error::{Error, Result};
use crate::record::{Offer, ParticipantId, UserId};
use crate::table::Substitute;
use crate::tests::fixture::{FIRST, ORGANISER, user};

#[derive(Clone, Debug)]
pub enum Request {
    Order(Seat),
    Undo,
    Hint,
    OfferDraw,
    End,
    Answer {
        offer: Offer,
        accept: bool,
    },
    Pause,
    Resume,
    Invite {
        guest: i64,
    },
    /// With no `successor`, the computer takes the seat.
    Replace {
        seat: Option<Seat>,
        player: Option<i64>,
        successor: Option<i64>,
    },
    Resign,
    Leave,
}

impl Run {
    pub async fn make_request(&mut self) {
        let (by, request) = self.choose_request();
        let may_end_game = matches!(request, Request::OfferDraw | Request::End | Request::Resign | Request::Leave);
        // A game must last, for time to run out in it.
        if may_end_game && self.focus == Focus::Time && self.percent() <= 80 {
            return;
        }
        // The first user plays, and also manages the server.
        let caller = Caller { manages_server: by == FIRST, ..self.fixture.caller(by) };
        match self.send(&caller, &request).await {
            Err(error @ (Error::Internal(_) | Error::Panicked | Error::Damaged)) => panic!("{request:?}: {error}"),
            Err(_) => return,
            Ok(()) => self.diary.push(format!("user {by}: {request:?}")),
        }
        self.endings.note_request(&self.game, UserId(by), &request);
        self.look().await;
        if let Some(participant) = self.game.participant_of(UserId(by)) {
            self.clocks.note_present(&self.game, participant);
            if matches!(request, Request::Undo) {
                self.clocks.note_undo(&self.game, participant);
            }
        }
    }

    fn any_of(&mut self, participants: &[ParticipantId]) -> i64 {
        let participant = self.pick(participants);
        self.game.person(participant).unwrap().user.0
    }

    fn choose_request(&mut self) -> (i64, Request) {
        let offer = self.game.open_offers().last().cloned();
        if let Some(offer) = offer.filter(|_| self.percent() <= 40) {
            let by = self.any_of(&self.game.deciders(&offer));
            return (by, Request::Answer { offer, accept: self.percent() <= 75 });
        }
        if self.percent() <= if self.focus == Focus::Time { 45 } else { 12 } {
            return match self.game.awaited().first() {
                Some(seat) => (self.any_of(&self.game.seat_state(seat).players.clone()), Request::Order(seat)),
                None => (self.any_of(&self.game.players()), Request::Resume),
            };
        }
        let by = match self.percent() {
            1..=75 => self.any_of(&self.game.players()),
            76..=93 => FIRST,
            94..=98 => self.any_user(),
            _ => ORGANISER,
        };
        let request = match self.percent() {
            1..=10 => Request::Undo,
            11..=13 => Request::Hint,
            14..=27 => Request::OfferDraw,
            28..=36 => Request::End,
            37..=50 => Request::Pause,
            51..=67 => Request::Invite { guest: self.any_user() },
            68..=91 => self.choose_replacement(),
            92..=97 => Request::Resign,
            _ => Request::Leave,
        };
        (by, request)
    }

    fn choose_replacement(&mut self) -> Request {
        let seat = self.pick(&self.game.scenario.lineup().all_seats().iter().collect::<Vec<_>>());
        let (player, successor) = (self.any_user(), self.any_user());
        Request::Replace {
            seat: (self.percent() <= 30).then_some(seat),
            player: (self.percent() <= 20).then_some(player),
            successor: (self.percent() <= 45).then_some(successor),
        }
    }

    async fn send(&self, caller: &Caller, request: &Request) -> Result<()> {
        let table = &self.fixture.app.table;
        match *request {
            Request::Order(seat) => {
                let state = self.game.running().unwrap();
                let order = state.choose(seat, Level::Random, self.game.revision.into()).unwrap();
                table.order(caller, &order, None).await.map(drop)
            }
            Request::Undo => table.undo(caller, None).await.map(drop),
            Request::Hint => table.take_hint(caller).await.map(drop),
            Request::OfferDraw => table.offer_draw(caller).await.map(drop),
            Request::End => table.end(caller).await.map(drop),
            Request::Answer { ref offer, accept } => table.answer(caller, offer.number, accept).await.map(drop),
            Request::Pause => table.pause(caller).await.map(drop),
            Request::Resume => table.resume(caller).await.map(drop),
            Request::Invite { guest } => table.invite(caller, None, &user(guest)).await.map(drop),
            Request::Replace { seat, player, successor } => {
                let side = seat.map(|seat| self.game.scenario.lineup().seat(seat).id.as_str());
                let substitute = successor.map_or(Substitute::Computer(Level::Random), |id| Substitute::User(user(id)));
                table.replace(caller, side, player.map(UserId), substitute).await.map(drop)
            }
            Request::Resign => table.resign(caller).await.map(drop),
            Request::Leave => table.leave(caller).await.map(drop),
        }
    }
}
