//! Keeping an event going: taking its games' results, and opening the games that are due.

use privateer_rules::{Level, Seat};

use super::entries::withdraw;
use super::handle::{Club, load_event};
use super::rounds;
use crate::caller::User;
use crate::changes::Change;
use crate::error::{Error, Result, TableRefusal};
use crate::load::load_game;
use crate::record::{
    Arrangement, Cause, ChannelId, Computer, Event, EventId, EventStage, Fixture, FixtureResult, Game, GameId, MINUTE,
    MessageId, ParticipantId, UserId, Venue, Verdict, Writing,
};
use crate::store::Db;
use crate::table::ArrangedGame;

const RETRY_AFTER: i64 = MINUTE;

/// What an event needs of its front.
pub enum Work {
    /// Make a thread for the fixture at this place, and report it to [`Club::open_game`].
    MakeThread(Event, usize),
    /// Post or edit the event's message, and report it to [`Club::shown`].
    Show(Board),
    /// A step was taken here, and there may be more.
    Again,
    Nothing,
}

/// All that an event's message shows.
pub struct Board {
    pub event: Event,
    /// The players whose time is running low, each with their game's thread.
    pub overdue: Vec<(ParticipantId, ChannelId)>,
    /// In a lesson, what everyone has written.
    pub writings: Vec<Writing>,
}

impl Club {
    pub async fn events_due(&self) -> Result<Vec<EventId>> {
        Ok(self.services.store.read().await?.events_due(self.services.clock.now()).await?)
    }

    /// With `may_open` false, no game is opened, so that the message can say why.
    pub async fn next_work(&self, id: EventId, may_open: bool) -> Result<Work> {
        let mut db = self.services.store.write().await?;
        let mut event = load_event(&mut db, id).await?;
        let before = event.state.clone();
        take_results(&mut db, &mut event).await?;
        rounds::advance(&mut event.state, event.scenario.lineup());
        if event.state != before {
            return self.commit(db, event).await.map(|_| Work::Again);
        }
        if let Some((game, user)) = game_of_a_leaver(&mut db, &event).await? {
            let mut tx = self.table.begin_within(db, game).await?;
            tx.withdraw(user).await?;
            return tx.commit().await.map(|_| Work::Again);
        }
        let is_unopened = |fixture: &Fixture| fixture.game.is_none() && fixture.result.is_none();
        let unopened =
            event.state.fixtures.iter().position(is_unopened).filter(|_| event.state.stage == EventStage::Playing);
        if let Some(place) = unopened.filter(|_| may_open) {
            return Ok(Work::MakeThread(event, place));
        }
        if event.shown != event.version {
            drop(db);
            return Ok(Work::Show(self.board(event).await?));
        }
        db.rest_event(id, event.version, unopened.map(|_| self.services.clock.now() + RETRY_AFTER)).await?;
        db.commit().await?;
        Ok(Work::Nothing)
    }

    pub async fn board(&self, event: Event) -> Result<Board> {
        let (mut db, mut overdue) = (self.services.store.read().await?, Vec::new());
        for fixture in event.state.fixtures.iter().filter(|it| it.result.is_none() && !event.state.is_lesson()) {
            let Some((id, thread)) = fixture.game.zip(fixture.thread) else { continue };
            let Some(game) = readable_game(&mut db, id).await?.filter(Game::is_overdue) else { continue };
            overdue.extend(game.awaited().first().and_then(|seat| Some((fixture.seats[usize::from(seat.0)]?, thread))));
        }
        let writings = if event.state.is_lesson() { db.lesson_writings(event.id).await? } else { Vec::new() };
        Ok(Board { event, overdue, writings })
    }

    /// Opens a fixture's game in a thread. The event's record of the game is in the same transaction, so that none
    /// can be opened twice.
    pub async fn open_game(&self, id: EventId, place: usize, thread: ChannelId) -> Result<()> {
        let mut db = self.services.store.write().await?;
        let mut event = load_event(&mut db, id).await?;
        let fixture = &event.state.fixtures[place];
        let user = |holder: &Option<ParticipantId>| {
            event.member((*holder)?).map(|it| User { id: it.user, name: it.name.clone() })
        };
        let has_left = |player| event.state.withdrawn.contains(player) || event.member(*player).is_none();
        if fixture.game.is_some() || fixture.result.is_some() || fixture.players().iter().any(has_left) {
            return Ok(());
        }
        let is_lesson = event.state.is_lesson();
        let writings = if is_lesson { db.lesson_writings(id).await? } else { Vec::new() };
        let undecided = writings.iter().filter(|writing| writing.prediction.is_none());
        let new = ArrangedGame {
            venue: Venue { guild: Some(event.guild), channel: thread, parent: Some(event.channel) },
            scenario: event.scenario.clone(),
            terms: event.state.terms,
            arrangement: Arrangement::new(id, is_lesson, event.state.allowance),
            seats: fixture.seats.iter().map(user).collect(),
            computer: Computer(if is_lesson { Level::Easy } else { Level::Normal }),
            must_predict: undecided.filter_map(|writing| Some(event.member(writing.participant)?.user)).collect(),
        };
        let mut tx = self.table.arrange(db, new).await?;
        let fixture = &mut event.state.fixtures[place];
        (fixture.thread, fixture.game, event.state.is_held) = (Some(thread), Some(tx.game.id), false);
        tx.db.save_event(&event).await?;
        tx.commit().await.map(drop)
    }

    /// Keeps a fixture's thread for the next try, if it has one, and notes that its game could not be opened.
    pub async fn note_held(&self, id: EventId, place: usize, thread: Option<ChannelId>) -> Result<()> {
        let mut db = self.services.store.write().await?;
        let mut event = load_event(&mut db, id).await?;
        if !event.state.is_held || event.state.fixtures[place].thread != thread {
            (event.state.is_held, event.state.fixtures[place].thread) = (true, thread);
            self.commit(db, event).await?;
        }
        Ok(())
    }

    /// With no `message`, the event's is gone, and a new one is posted.
    pub async fn shown(&self, event: &Event, message: Option<MessageId>) -> Result<()> {
        let mut db = self.services.store.write().await?;
        db.note_event_shown(event.id, if message.is_some() { event.version } else { event.shown }, message).await?;
        Ok(db.commit().await?)
    }

    /// Leaves an event alone for a while, because its message could not be sent.
    pub async fn postpone(&self, event: &Event) -> Result<()> {
        let mut db = self.services.store.write().await?;
        db.rest_event(event.id, event.version, Some(self.services.clock.now() + RETRY_AFTER)).await?;
        Ok(db.commit().await?)
    }

    /// Calls off an event whose channel has been deleted.
    pub async fn channel_gone(&self, id: EventId) -> Result<()> {
        let mut db = self.services.store.write().await?;
        let mut event = load_event(&mut db, id).await?;
        if event.state.is_live() {
            event.state.stage = EventStage::Cancelled;
        }
        db.save_event(&event).await?;
        db.note_event_shown(id, event.version + 1, None).await?;
        self.services.commit(db, Change::Event).await
    }
}

/// It is `None` for a game that is damaged or deleted.
pub(super) async fn readable_game(db: &mut Db, id: GameId) -> Result<Option<Game>> {
    match load_game(db, id).await {
        Err(Error::Damaged | Error::Table(TableRefusal::GameDeleted)) => Ok(None),
        game => game.map(Some),
    }
}

async fn take_results(db: &mut Db, event: &mut Event) -> Result<()> {
    let mut leavers: Vec<_> = event.state.active().filter(|&entrant| event.member(entrant).is_none()).collect();
    for fixture in event.state.fixtures.iter_mut().filter(|fixture| fixture.result.is_none()) {
        let Some(id) = fixture.game else { continue };
        if db.is_live(id).await? {
            continue;
        }
        let game = readable_game(db, id).await?;
        fixture.result = Some(result_of(game.as_ref()));
        // Somebody who forfeits with no order given is not playing, and must not hold up every later round too.
        let Some(game) = game.filter(|game| game.ending().is_some_and(|it| it.cause == Cause::Forfeit)) else {
            continue;
        };
        let never_came = |seat: Seat| game.seat_state(seat).time_outs > 0 && game.seat_state(seat).last_acted == 0;
        leavers.extend(
            (0..).map(Seat).zip(&fixture.seats).filter(|&(seat, _)| never_came(seat)).filter_map(|(_, it)| *it),
        );
    }
    for leaver in leavers {
        // It fails only for somebody who has left already, or once the event is over.
        withdraw(&mut event.state, leaver).ok();
    }
    Ok(())
}

fn result_of(game: Option<&Game>) -> FixtureResult {
    let Some((game, ending)) = game.and_then(|game| Some((game, game.ending()?))) else {
        return FixtureResult { verdict: Verdict::Void, rounds: None, how: "its record is damaged".to_owned() };
    };
    let verdict = ending.winner.map_or(if ending.has_result() { Verdict::Draw } else { Verdict::Void }, Verdict::Win);
    let rounds =
        game.state.as_ref().map(|state| state.turn().round).filter(|_| matches!(ending.cause, Cause::Rules(_)));
    FixtureResult { verdict, rounds, how: ending.cause.how().to_owned() }
}

/// A live game in which somebody who has withdrawn still has a seat.
async fn game_of_a_leaver(db: &mut Db, event: &Event) -> Result<Option<(GameId, UserId)>> {
    for person in event.state.withdrawn.iter().filter_map(|&leaver| event.member(leaver)) {
        for id in event.state.fixtures_of(person.participant).filter(|it| it.result.is_none()).filter_map(|it| it.game)
        {
            let is_seated = |game: &Game| game.ending().is_none() && !game.seats_of_user(person.user).is_empty();
            if readable_game(db, id).await?.is_some_and(|game| is_seated(&game)) {
                return Ok(Some((id, person.user)));
            }
        }
    }
    Ok(None)
}
