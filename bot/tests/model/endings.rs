//! A game reaches the result that those present would call right, and never waits for nobody.

use std::collections::{BTreeMap, BTreeSet};

use privateer_rules::{Seats, Side};

use super::requests::Request;
use crate::record::{Cause, Ending, Game, LatePolicy, MAX_TIME_OUTS, Proposal, Stage, UserId};
use crate::tests::fixture::{Fixture, ORGANISER};

const NEWCOMER_RATING: i64 = 1500;

#[derive(Default)]
pub struct EndingAccount {
    /// Every side that each user has sat on.
    sides_of: BTreeMap<UserId, BTreeSet<u8>>,
    gave_up: BTreeSet<u8>,
    took_hint: BTreeSet<u8>,
    would_draw: BTreeSet<UserId>,
    would_call_off: BTreeSet<UserId>,
    /// Those who began the game, and have done nothing that could cost them their seat.
    keep_their_seats: BTreeSet<UserId>,
}

fn users_in(game: &Game, seats: Seats) -> Vec<UserId> {
    game.players_in(seats).into_iter().map(|player| game.person(player).unwrap().user).collect()
}

fn users_on(game: &Game, side: Side) -> Vec<UserId> {
    users_in(game, game.seats_where(|seat, _| game.side_of(seat) == side))
}

impl EndingAccount {
    pub fn new(game: &Game) -> Self {
        let mut account = Self::default();
        account.keep_their_seats.extend(users_in(game, game.scenario.lineup().all_seats()));
        account.note_seats(game);
        account
    }

    fn note_seats(&mut self, game: &Game) {
        for side in game.sides() {
            for user in users_on(game, side) {
                self.sides_of.entry(user).or_default().insert(side.0);
            }
        }
    }

    /// Notes that the players of these seats concede. A side gives up when none of its players is left.
    fn note_concession(&mut self, game: &Game, seats: Seats) {
        users_in(game, seats).iter().for_each(|user| _ = self.keep_their_seats.remove(user));
        let staying = game.seats_where(|seat, held| !seats.contains(seat) && !held.players.is_empty());
        let sides = seats.iter().map(|seat| game.side_of(seat));
        self.gave_up
            .extend(sides.filter(|&side| staying.iter().all(|seat| game.side_of(seat) != side)).map(|side| side.0));
    }

    pub fn note_time_out(&mut self, before: &Game, seats: Seats) {
        let is_strict = before.table_state.terms.late == LatePolicy::Forfeit;
        let forfeits = seats.iter().filter(|&seat| is_strict || before.seat_state(seat).time_outs + 1 >= MAX_TIME_OUTS);
        self.note_concession(before, forfeits.collect());
    }

    /// Notes a request that was not refused. `before` is the game as it stood when it was made.
    pub fn note_request(&mut self, before: &Game, by: UserId, request: &Request) {
        let held = before.seats_of_user(by);
        match request {
            Request::Hint => self.took_hint.extend(before.awaited_of(by).first().map(|seat| before.side_of(seat).0)),
            Request::OfferDraw => _ = self.would_draw.insert(by),
            Request::End => _ = self.would_call_off.insert(by),
            Request::Answer { offer, accept: true } => match offer.proposal {
                Proposal::Draw => _ = self.would_draw.insert(by),
                Proposal::Abandon => _ = self.would_call_off.insert(by),
                Proposal::Replace { .. } => _ = self.keep_their_seats.remove(&by),
                // A side that someone takes over is back in the game.
                Proposal::Seat { seat, .. } => _ = self.gave_up.remove(&before.side_of(seat).0),
                Proposal::Undo { .. } => {}
            },
            Request::Replace { .. } if by == UserId(ORGANISER) => self.keep_their_seats.clear(),
            Request::Replace { .. } => _ = self.keep_their_seats.remove(&by),
            Request::Resign => self.note_concession(before, held),
            Request::Leave => {
                self.keep_their_seats.remove(&by);
                let alone = held.iter().filter(|&seat| before.seat_state(seat).players.len() == 1);
                self.note_concession(before, alone.collect());
            }
            _ => {}
        }
    }

    pub async fn follow(&mut self, fixture: &Fixture, game: &Game) {
        self.note_seats(game);
        for &user in &self.keep_their_seats {
            assert!(!game.seats_of_user(user).is_empty(), "user {user} lost their seat unasked");
        }
        match game.ending() {
            None => assert!(self.sides_left(game).len() > 1, "the last side left has not won"),
            Some(ending) => {
                self.check_result(game, ending);
                self.check_ratings(fixture).await;
            }
        }
    }

    fn sides_left(&self, game: &Game) -> Vec<Side> {
        game.sides().filter(|side| !self.gave_up.contains(&side.0)).collect()
    }

    fn check_result(&self, game: &Game, ending: &Ending) {
        let every_side_is_in = |willing: &BTreeSet<UserId>| {
            let present = game.sides().map(|side| users_on(game, side)).filter(|users| !users.is_empty());
            present.into_iter().all(|users| users.iter().any(|user| willing.contains(user)))
        };
        match (&ending.cause, &self.sides_left(game)[..]) {
            (Cause::Rules(_), _) => {
                assert_eq!(ending.winner, game.state.as_ref().unwrap().status().outcome().unwrap().winner);
            }
            (Cause::AgreedDraw, _) => assert!(every_side_is_in(&self.would_draw), "a side did not agree to the draw"),
            (Cause::Abandoned, _) => assert!(
                self.would_call_off.contains(&UserId(ORGANISER)) || every_side_is_in(&self.would_call_off),
                "a side did not agree to call the game off"
            ),
            (_, &[last]) => assert_eq!(ending.winner, Some(last), "the last side left has not won"),
            // One user held every side that was left, and chose which to give up.
            (Cause::Resignation, []) => {}
            _ => {
                assert!(!ending.has_result(), "the computer chose a result");
                let sides_with_players = game.sides().filter(|&side| !users_on(game, side).is_empty());
                assert!(sides_with_players.into_iter().all(|side| self.gave_up.contains(&side.0)), "it ended early");
            }
        }
    }

    async fn check_ratings(&self, fixture: &Fixture) {
        let someone_sat_twice = self.sides_of.values().any(|sides| sides.len() > 1);
        for (user, sides) in &self.sides_of {
            let Some((_, Some(rating))) = fixture.record(user.0).await else { continue };
            assert!(!someone_sat_twice, "the game was rated though someone sat on two sides");
            let may_gain = sides.is_disjoint(&self.took_hint) && sides.is_disjoint(&self.gave_up);
            assert!(may_gain || rating <= NEWCOMER_RATING, "user {user} gained rating by a hint or by giving up");
        }
    }

    pub fn check_waits_for_somebody(&self, game: &Game) {
        if game.table_state.stage != Stage::Playing {
            return;
        }
        let has_players = |seat| !game.seat_state(seat).players.is_empty();
        assert!(!game.players().is_empty(), "the computer plays alone");
        match game.table_state.pause {
            Some(pause) => assert!(pause.charged_to.is_none_or(has_players), "nobody is left to end the pause"),
            None => {
                assert!(!game.awaited().is_empty() && game.awaited().iter().all(has_players), "nobody has the move")
            }
        }
        for offer in game.open_offers() {
            assert!(!game.deciders(offer).is_empty(), "nobody is left to answer {offer:?}");
        }
    }
}
