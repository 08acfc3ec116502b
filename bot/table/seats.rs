//! Changing who sits where once a game is open.

use privateer_rules::{Level, Seat};

use super::sitting::{GAME_OVER, ONLOOKER, Sitting};
use super::{Answer, Caller, Table, User, refuse};
use crate::record::{Cause, Computer, Ending, Entry, Game, Key, Proposal, Stage, TurnClock, UserId};

const MOST_PLAYERS_A_SEAT: usize = 5;

pub enum Substitute {
    User(User),
    Computer(Level),
}

impl Table {
    /// Asks a user to share a seat, or to take it if it is empty.
    pub async fn invite(&self, caller: &Caller, side: Option<&str>, user: &User) -> Answer<Game> {
        let mut sitting = self.sit(caller).await?;
        let seat = sitting.seat_to_change(side, None)?;
        if sitting.game.chair(seat).players.len() + sitting.game.guests(seat).len() >= MOST_PLAYERS_A_SEAT {
            return refuse(format!("A side has {MOST_PLAYERS_A_SEAT} players at most. Use /game replace instead."));
        }
        sitting.offer_seat(caller, seat, user, Vec::new()).await?;
        sitting.rise().await
    }

    /// Gives a seat to the computer at once, or asks a user to take it. `player` is the one of a team who goes.
    pub async fn replace(
        &self,
        caller: &Caller,
        side: Option<&str>,
        player: Option<UserId>,
        substitute: Substitute,
    ) -> Answer<Game> {
        let mut sitting = self.sit(caller).await?;
        let seat = sitting.seat_to_change(side, player)?;
        let mut leaving = sitting.game.chair(seat).players.clone();
        leaving.retain(|&key| player.is_none_or(|user| sitting.game.key_of(user) == Some(key)));
        match substitute {
            Substitute::User(user) => sitting.offer_seat(caller, seat, &user, leaving).await?,
            Substitute::Computer(_) if leaving.len() < sitting.game.chair(seat).players.len() => {
                return refuse("The computer takes a whole side or none. Leave out player: to give it the side.");
            }
            Substitute::Computer(_)
                if sitting.game.seats_where(|s, c| s != seat && c.computer.is_none()).is_empty() =>
            {
                return refuse("That would leave the computer playing itself. Use /game resign or /game end.");
            }
            Substitute::Computer(level) => sitting.seat_computer(seat, level).await?,
        }
        sitting.rise().await
    }

    pub async fn leave(&self, caller: &Caller) -> Answer<Game> {
        let mut sitting = self.sit(caller).await?;
        if sitting.game.ending().is_some() {
            return refuse(GAME_OVER);
        }
        let Some((key, _)) = sitting.seated() else { return refuse("You have no seat in this game to leave.") };
        sitting.depart(key).await?;
        sitting.rise().await
    }
}

impl Sitting<'_> {
    /// The seat that the caller means, if they may change it: their own, an empty or long silent one, or any for an
    /// organiser who is not playing.
    fn seat_to_change(&self, side: Option<&str>, player: Option<UserId>) -> Answer<Seat> {
        let game = &self.game;
        if game.ending().is_some() {
            return refuse(GAME_OVER);
        }
        let own = self.seated().map(|(_, seats)| seats);
        if own.is_none() && !self.is_organiser {
            return refuse(ONLOOKER);
        }
        let named = side.map(|typed| game.scenario.lineup().find_seats(typed)).transpose()?;
        let held = player.map(|user| game.seats_of_user(user));
        let Some(candidates) = named.or(held).or(own) else { return refuse("Say which seat with side:.") };
        let Some(seat) = candidates.iter().find(|&seat| held.is_none_or(|held| held.contains(seat))) else {
            return refuse("That player does not hold that seat. /status shows who sits where.");
        };
        let is_free = game.chair(seat).players.is_empty();
        if own.is_some_and(|own| !own.contains(seat)) && !is_free && !self.long_silent().contains(seat) {
            return refuse("You can re-seat only your own side. Ask an organiser who is not playing in this game.");
        }
        Ok(seat)
    }

    async fn offer_seat(&mut self, caller: &Caller, seat: Seat, user: &User, replacing: Vec<Key>) -> Answer<()> {
        let (by, guest) = (self.enrol(&caller.user).await?, self.enrol(user).await?);
        if self.game.chair(seat).players.contains(&guest) {
            return refuse(format!("{} already plays that side.", user.name));
        }
        self.propose(by, Proposal::Seat { seat, guest, replacing }, vec![guest])
    }

    pub(super) async fn take_seat(&mut self, asked_by: Key, seat: Seat, guest: Key, mut left: Vec<Key>) -> Answer<()> {
        let (was_awaited, chair) = (self.game.awaited().contains(seat), self.game.chair_mut(seat));
        let asked_from_outside = !chair.players.contains(&asked_by);
        left.retain(|key| chair.players.contains(key));
        chair.players.retain(|key| !left.contains(key));
        let takes_over = chair.players.is_empty();
        // A side cannot win itself time by passing its seat around.
        if takes_over && asked_from_outside {
            chair.time_outs = 0;
            if was_awaited {
                self.game.standing.clock = TurnClock { started: self.now.moment, ..TurnClock::default() };
            }
        }
        self.seat_player(seat, guest);
        self.announce_turn |= takes_over && self.game.awaited().contains(seat);
        self.reseated(Entry::Reseated { seat, left, joined: Some(guest), computer: None }).await
    }

    pub(super) async fn seat_computer(&mut self, seat: Seat, level: Level) -> Answer<()> {
        let (chair, computer) = (self.game.chair_mut(seat), Some(Computer(level)));
        let left = std::mem::take(&mut chair.players);
        chair.computer = computer;
        self.reseated(Entry::Reseated { seat, left, joined: None, computer }).await
    }

    async fn reseated(&mut self, entry: Entry) -> Answer<()> {
        if let Entry::Reseated { left, .. } = &entry {
            self.game.standing.offers.retain(|offer| !left.contains(&offer.by));
        }
        if self.game.standing.stage == Stage::Playing {
            self.announce(entry).await?;
        }
        self.seats_changed().await
    }

    /// Takes someone out of a live game. The last player of a side resigns by leaving.
    pub(super) async fn depart(&mut self, key: Key) -> Answer<()> {
        let invites_them = |proposal: &Proposal| matches!(*proposal, Proposal::Seat { guest, .. } if guest == key);
        self.game.standing.offers.retain(|offer| offer.by != key && !invites_them(&offer.proposal));
        let in_lobby = self.game.standing.stage == Stage::Lobby;
        for seat in self.game.seats_where(|_, c| c.players.contains(&key) && (in_lobby || c.players.len() > 1)).iter() {
            self.game.chair_mut(seat).players.retain(|&player| player != key);
            self.reseated(Entry::Reseated { seat, left: vec![key], joined: None, computer: None }).await?;
        }
        if in_lobby && self.game.players().is_empty() {
            return self.close(Ending::unfinished(Cause::Abandoned)).await;
        }
        self.give_up(self.game.seats_of(key), Cause::Resignation).await
    }
}
