//! Playing a finished game again, with the sides swapped.

use privateer_rules::Seat;

use super::handle::Table;
use super::substitutes::MAX_PLAYERS_PER_SEAT;
use super::transaction::GameTransaction;
use crate::caller::{Caller, User};
use crate::error::{Result, TableRefusal, refuse};
use crate::load::{find_game, load_game};
use crate::record::{Game, Person, Seed};
use crate::store::Db;

impl Table {
    /// Opens the game again, and invites all who played it. If another of them has just done so, this accepts.
    pub async fn rematch(&self, caller: &Caller) -> Result<Game> {
        let mut db = self.services.store.write().await?;
        let old = find_game(&mut db, caller).await?;
        if let Some(id) = db.live_game(old.venue.channel).await? {
            let live = load_game(&mut db, id).await?;
            if live.table_state.rematch_of.is_some_and(|original| original == old.id || live.id == old.id) {
                return self.accept_rematch(db, live, caller).await;
            }
        }
        if old.ending().is_none() {
            return refuse(TableRefusal::NotOver);
        }
        if old.participant_of(caller.user.id).is_none_or(|participant| old.seats_played_by(participant).is_empty()) {
            return refuse(TableRefusal::NotAPlayer);
        }
        let (caller, scenario) = (Caller { venue: old.venue, ..caller.clone() }, old.scenario.clone());
        let (mut tx, host) = self.open_lobby(db, &caller, scenario, old.table_state.terms, Seed::random()).await?;
        (tx.game.table_state.source, tx.game.table_state.rematch_of) = (old.table_state.source, Some(old.id));
        let seats = old.scenario.lineup().all_seats();
        for (was, seat) in seats.iter().zip(seats.iter().cycle().skip(1)) {
            let mut people = people_of(&old, was);
            if people.is_empty() {
                tx.game.seat_state_mut(seat).computer = old.seat_state(was).computer;
            }
            people.sort_by_key(|person| person.user != caller.user.id);
            for person in people.into_iter().take(MAX_PLAYERS_PER_SEAT) {
                tx.seat_or_invite(host, seat, &User { id: person.user, name: person.name.clone() }).await?;
            }
        }
        tx.seats_changed().await?;
        tx.commit().await
    }

    async fn accept_rematch(&self, db: Db, rematch: Game, caller: &Caller) -> Result<Game> {
        let mut tx = GameTransaction::new(&self.services, db, rematch).await?.called_by(caller).await?;
        let Some(participant) = tx.actor else { return refuse(TableRefusal::NotAPlayer) };
        let accepted = tx.accept_invitations(participant, tx.game.scenario.lineup().all_seats()).await?;
        match tx.seated() {
            None => refuse(TableRefusal::NotInvited),
            Some(_) if !accepted && tx.game.state.is_some() => refuse(TableRefusal::NotOver),
            Some(_) => tx.commit().await,
        }
    }
}

/// Those who played a seat. Someone who sat on two sides belongs to the one that they began on.
fn people_of(game: &Game, seat: Seat) -> Vec<&Person> {
    let belongs = |participant: &_| {
        let began = game.seats_where(|_, seat_state| seat_state.starters.contains(participant));
        began.is_empty() || began.iter().any(|first| game.side_of(first) == game.side_of(seat))
    };
    let everyone = game.seat_state(seat).everyone().into_iter();
    everyone.filter(belongs).filter_map(|participant| game.person(participant)).collect()
}
