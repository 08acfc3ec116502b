//! The club itself, and the ways to reach an event.

use std::sync::Arc;

use crate::caller::{Caller, User};
use crate::changes::Change;
use crate::error::{ClubRefusal, Result, refuse};
use crate::history::Archive;
use crate::pictures::Pictures;
use crate::record::{Event, EventId, ParticipantId, Person};
use crate::services::Services;
use crate::store::Db;
use crate::table::Table;

#[derive(Clone)]
pub struct Club {
    pub(super) services: Arc<Services>,
    pub(super) table: Table,
    pub(super) archive: Archive,
    pub(super) pictures: Pictures,
}

/// The event that a request is about.
#[derive(Clone, Copy, Debug)]
pub enum Which {
    /// The one that a control names.
    Id(EventId),
    /// The one in the caller's channel, or in the channel that holds their thread.
    Tournament,
    Lesson,
}

impl Club {
    pub fn new(services: Arc<Services>, table: Table, pictures: Pictures) -> Self {
        Self { archive: Archive::new(services.clone()), services, table, pictures }
    }

    pub async fn event(&self, caller: &Caller, which: Which) -> Result<Event> {
        find_event(&mut self.services.store.read().await?, caller, which).await
    }

    /// Begins a transaction on an event.
    pub(super) async fn begin(&self, caller: &Caller, which: Which) -> Result<(Db, Event)> {
        let mut db = self.services.store.write().await?;
        let event = find_event(&mut db, caller, which).await?;
        Ok((db, event))
    }

    pub(super) async fn commit(&self, mut db: Db, event: Event) -> Result<Event> {
        db.save_event(&event).await?;
        self.services.commit(db, Change::Event).await?;
        Ok(event)
    }
}

pub(super) async fn load_event(db: &mut Db, id: EventId) -> Result<Event> {
    Ok(db.event(id).await?.ok_or(ClubRefusal::EventDeleted)?)
}

async fn find_event(db: &mut Db, caller: &Caller, which: Which) -> Result<Event> {
    let channel = caller.venue.parent.unwrap_or(caller.venue.channel);
    let id = match which {
        Which::Id(id) => id,
        Which::Tournament => db.event_in(channel, false).await?.ok_or(ClubRefusal::NoTournament)?,
        Which::Lesson => db.event_in(channel, true).await?.ok_or(ClubRefusal::NoLesson)?,
    };
    let event = load_event(db, id).await?;
    if event.channel == channel { Ok(event) } else { refuse(ClubRefusal::EventDeleted) }
}

/// Whether the caller opened the event, or is one of the server's organisers.
pub(super) async fn organises(db: &mut Db, caller: &Caller, event: &Event) -> Result<bool> {
    Ok(event.member_of(caller.user.id) == Some(event.state.host)
        || caller.is_organiser(&db.config(Some(event.guild)).await?))
}

/// The caller's id in an event that they may organise.
pub(super) async fn organiser(db: &mut Db, caller: &Caller, event: &mut Event) -> Result<ParticipantId> {
    if !organises(db, caller, event).await? {
        return refuse(ClubRefusal::NotAnOrganiser);
    }
    add_member(db, event, &caller.user).await
}

/// A user's id in an event. They are given one if they have none.
pub(super) async fn add_member(db: &mut Db, event: &mut Event, user: &User) -> Result<ParticipantId> {
    if let Some(member) = event.member_of(user.id) {
        return Ok(member);
    }
    event.state.last_member += 1;
    let (participant, settings) = (ParticipantId(event.state.last_member), db.settings(user.id).await?);
    let person = Person { participant, user: user.id, name: user.name.clone(), settings };
    db.save_member(event.id, &person).await?;
    event.members.push(person);
    Ok(participant)
}
