//! Opening an event, signing up for it, starting it, and leaving it.

use std::cmp::Reverse;

use privateer_rules::Scenario;

use super::handle::{Club, Which, add_member, load_event, organiser};
use super::rounds;
use crate::caller::Caller;
use crate::error::{ClubRefusal, Result, refuse};
use crate::record::{Event, EventStage, EventState, Fixture, Format, LatePolicy, Pace, ParticipantId, Terms};
use crate::store::Rating;

pub const MAX_ENTRANTS: usize = 64;
/// With more, a round robin has more rounds than anyone would finish.
const MAX_IN_ROUND_ROBIN: usize = 20;
const MAX_LIVE_EVENTS_PER_SERVER: u32 = 20;

pub struct NewTournament {
    pub scenario: Scenario,
    /// Only a duel has a choice of format.
    pub format: Option<Format>,
    pub rounds: Option<u8>,
    pub pace: Pace,
    pub hints: bool,
    /// See [`EventState::allowance`].
    pub allowance: i64,
}

impl Club {
    pub async fn open_tournament(&self, caller: &Caller, new: NewTournament) -> Result<Event> {
        let lineup = new.scenario.lineup();
        let format = match (new.format, lineup.seats.len()) {
            (None, _) if lineup.cooperative => Format::BestResult,
            (None, 3..) => Format::Tables,
            (format, 2) if !lineup.cooperative => format.unwrap_or(Format::Swiss),
            _ => return refuse(ClubRefusal::FormatNeedsDuel),
        };
        if new.rounds.is_some() && !matches!(format, Format::Swiss | Format::Tables) {
            return refuse(ClubRefusal::RoundsAreFixed);
        }
        if new.pace == Pace::None {
            return refuse(ClubRefusal::NeedsPace);
        }
        let terms = Terms { pace: new.pace, late: LatePolicy::Forfeit, hints: new.hints };
        let state =
            EventState { rounds: new.rounds.unwrap_or(0), allowance: new.allowance, ..EventState::new(format, terms) };
        self.open(caller, &new.scenario, state).await
    }

    pub(super) async fn open(&self, caller: &Caller, scenario: &Scenario, state: EventState) -> Result<Event> {
        let (Some(guild), None) = (caller.venue.guild, caller.venue.parent) else {
            return refuse(ClubRefusal::NeedsChannel);
        };
        self.table.check_venue(caller.venue).await?;
        let mut db = self.services.store.write().await?;
        if !caller.is_organiser(&db.config(Some(guild)).await?) {
            return refuse(ClubRefusal::NotAnOrganiser);
        }
        if let Some(id) = db.event_in(caller.venue.channel, state.is_lesson()).await?
            && load_event(&mut db, id).await?.state.is_live()
        {
            return refuse(ClubRefusal::ChannelHasOne { is_lesson: state.is_lesson() });
        }
        if db.count_live_events(guild).await? >= MAX_LIVE_EVENTS_PER_SERVER {
            return refuse(ClubRefusal::TooManyEvents { max: MAX_LIVE_EVENTS_PER_SERVER });
        }
        let id = db.insert_event(guild, caller.venue.channel, scenario, &state).await?;
        let mut event = load_event(&mut db, id).await?;
        event.state.host = add_member(&mut db, &mut event, &caller.user).await?;
        self.commit(db, event).await
    }

    /// Joining twice is harmless. A pupil who comes late plays the computer.
    pub async fn join(&self, caller: &Caller, which: Which) -> Result<Event> {
        let (mut db, mut event) = self.begin(caller, which).await?;
        if event.entrant_of(caller.user.id).is_some() {
            return Ok(event);
        }
        let is_late_pupil = event.state.is_lesson() && event.state.stage == EventStage::Playing;
        if event.state.stage != EventStage::SignUp && !is_late_pupil {
            return refuse(ClubRefusal::SignUpClosed);
        }
        let max = if event.state.format == Format::RoundRobin { MAX_IN_ROUND_ROBIN } else { MAX_ENTRANTS };
        if event.state.entrants.len() >= max {
            return refuse(ClubRefusal::Full { max });
        }
        let entrant = add_member(&mut db, &mut event, &caller.user).await?;
        event.state.entrants.push(entrant);
        event.state.fixtures.extend(is_late_pupil.then(|| Fixture::new(1, vec![Some(entrant), None])));
        self.commit(db, event).await
    }

    /// Once the event has begun, this resigns the caller's games in it.
    pub async fn leave(&self, caller: &Caller, which: Which) -> Result<Event> {
        let (db, mut event) = self.begin(caller, which).await?;
        let Some(entrant) = event.entrant_of(caller.user.id) else { return refuse(ClubRefusal::NotEntered) };
        withdraw(&mut event.state, entrant)?;
        self.commit(db, event).await
    }

    /// Closes the sign-up, seeds the entrants by rating, and pairs the first round.
    pub async fn start(&self, caller: &Caller, which: Which) -> Result<Event> {
        let (mut db, mut event) = self.begin(caller, which).await?;
        organiser(&mut db, caller, &mut event).await?;
        if event.state.stage != EventStage::SignUp {
            return refuse(ClubRefusal::AlreadyBegun);
        }
        let mut seeds = Vec::new();
        for person in event.state.entrants.iter().filter_map(|&entrant| event.member(entrant)) {
            let rating = db.rating(Some(event.guild), event.scenario.title().id, person.user).await?;
            let points = rating.filter(|_| !event.state.is_lesson()).map_or(Rating::FIRST_POINTS, |it| it.points());
            seeds.push((Reverse(points), person.participant));
        }
        let least = if event.state.is_lesson() { 1 } else { 2 };
        if seeds.len() < least {
            return refuse(ClubRefusal::TooFew { least });
        }
        seeds.sort_by_key(|&(points, _)| points);
        event.state.entrants = seeds.into_iter().map(|(_, entrant)| entrant).collect();
        rounds::begin(&mut event.state, event.scenario.lineup());
        self.commit(db, event).await
    }

    /// Games that are under way go on, and count for nothing.
    pub async fn cancel(&self, caller: &Caller, which: Which) -> Result<Event> {
        let (mut db, mut event) = self.begin(caller, which).await?;
        organiser(&mut db, caller, &mut event).await?;
        if !event.state.is_live() {
            return refuse(ClubRefusal::EventOver);
        }
        event.state.stage = EventStage::Cancelled;
        self.commit(db, event).await
    }
}

pub(super) fn withdraw(state: &mut EventState, entrant: ParticipantId) -> Result<()> {
    match state.stage {
        EventStage::SignUp => state.entrants.retain(|&other| other != entrant),
        EventStage::Playing if state.withdrawn.contains(&entrant) => return refuse(ClubRefusal::NotEntered),
        EventStage::Playing => state.withdrawn.push(entrant),
        EventStage::Over | EventStage::Cancelled => return refuse(ClubRefusal::EventOver),
    }
    Ok(())
}

impl EventState {
    pub fn new(format: Format, terms: Terms) -> Self {
        let (entrants, withdrawn, fixtures, byes, bracket, rulings) = Default::default();
        let (stage, host) = (EventStage::SignUp, ParticipantId(0));
        let (allowance, last_member, round, rounds, is_held, nudged_at) = Default::default();
        Self {
            format,
            stage,
            terms,
            allowance,
            host,
            last_member,
            entrants,
            withdrawn,
            round,
            rounds,
            fixtures,
            byes,
            bracket,
            rulings,
            is_held,
            nudged_at,
        }
    }
}
