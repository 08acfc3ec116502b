//! Tournaments and lessons, with their members.

use privateer_rules::Scenario;

use super::db::Db;
use super::error::StoreResult;
use super::json::{from_json, to_json};
use super::people::settings_or_default;
use crate::record::{
    ChannelId, Event, EventId, EventState, FORMAT, GameId, GuildId, MessageId, ParticipantId, Person, UserId, Writing,
};

impl Db {
    pub async fn insert_event(
        &mut self,
        guild: GuildId,
        channel: ChannelId,
        scenario: &Scenario,
        state: &EventState,
    ) -> StoreResult<EventId> {
        let query = sqlx::query!(
            "INSERT INTO events (guild, channel, is_lesson, live, title, scenario, format, state, version, shown)
             VALUES (?, ?, ?, 1, ?, ?, ?, ?, 0, 0)",
            guild,
            channel,
            state.is_lesson(),
            scenario.title().id,
            scenario.text(),
            FORMAT,
            to_json(state)?
        );
        Ok(EventId(query.execute(&mut *self.tx).await?.last_insert_rowid()))
    }

    pub async fn event(&mut self, id: EventId) -> StoreResult<Option<Event>> {
        let query = sqlx::query!(
            r#"SELECT guild AS "guild: GuildId", channel AS "channel: ChannelId", title, scenario, format AS "format: u32",
                      state, version AS "version: u32", shown AS "shown: u32", message AS "message: MessageId"
               FROM events WHERE id = ?"#,
            id
        );
        let Some(row) = query.fetch_optional(&mut *self.tx).await? else { return Ok(None) };
        let query = sqlx::query!(
            r#"SELECT key AS "key: ParticipantId", user AS "user: UserId", name,
                      format AS "format?: u32", settings AS "settings?"
               FROM event_members LEFT JOIN users ON id = user WHERE event = ? ORDER BY key"#,
            id
        );
        let mut members = Vec::new();
        for row in query.fetch_all(&mut *self.tx).await? {
            let settings = settings_or_default(row.format.zip(row.settings))?;
            members.push(Person { participant: row.key, user: row.user, name: row.name, settings });
        }
        let (scenario, state) = (self.scenarios.load(&row.title, row.scenario)?, from_json(row.format, &row.state)?);
        let (guild, channel, version, shown, message) = (row.guild, row.channel, row.version, row.shown, row.message);
        Ok(Some(Event { id, guild, channel, scenario, state, members, version, shown, message }))
    }

    /// A channel's live tournament or lesson, or else its newest.
    pub async fn event_in(&mut self, channel: ChannelId, is_lesson: bool) -> StoreResult<Option<EventId>> {
        let query = sqlx::query_scalar!(
            r#"SELECT id AS "id!: EventId" FROM events WHERE channel = ? AND is_lesson = ? ORDER BY live DESC, id DESC LIMIT 1"#,
            channel,
            is_lesson
        );
        Ok(query.fetch_optional(&mut *self.tx).await?)
    }

    pub async fn count_live_events(&mut self, guild: GuildId) -> StoreResult<u32> {
        let query = sqlx::query_scalar!(r#"SELECT count(*) AS "n!: u32" FROM events WHERE guild = ? AND live"#, guild);
        Ok(query.fetch_one(&mut *self.tx).await?)
    }

    /// Saves an event's state, and has it looked at.
    pub async fn save_event(&mut self, event: &Event) -> StoreResult<()> {
        let query = sqlx::query!(
            "UPDATE events SET format = ?, state = ?, live = ? WHERE id = ?",
            FORMAT,
            to_json(&event.state)?,
            event.state.is_live(),
            event.id
        );
        query.execute(&mut *self.tx).await?;
        self.wake_event(event.id).await
    }

    /// Notes that something which an event's message shows has changed.
    pub async fn wake_event(&mut self, id: EventId) -> StoreResult<()> {
        sqlx::query!("UPDATE events SET version = version + 1, due_at = 0 WHERE id = ?", id)
            .execute(&mut *self.tx)
            .await?;
        Ok(())
    }

    /// Leaves an event alone until a Unix time, or with `None` until it changes, unless it has changed since `version`.
    pub async fn rest_event(&mut self, id: EventId, version: u32, until: Option<i64>) -> StoreResult<()> {
        let query = sqlx::query!("UPDATE events SET due_at = ? WHERE id = ? AND version = ?", until, id, version);
        query.execute(&mut *self.tx).await?;
        Ok(())
    }

    pub async fn note_event_shown(&mut self, id: EventId, version: u32, message: Option<MessageId>) -> StoreResult<()> {
        let query = sqlx::query!("UPDATE events SET shown = ?, message = ? WHERE id = ?", version, message, id);
        query.execute(&mut *self.tx).await?;
        Ok(())
    }

    pub async fn events_due(&mut self, now: i64) -> StoreResult<Vec<EventId>> {
        let query = sqlx::query_scalar!(
            r#"SELECT id AS "id!: EventId" FROM events WHERE due_at <= ?
                 AND NOT EXISTS (SELECT 1 FROM guilds WHERE id = guild AND removed_at IS NOT NULL)"#,
            now
        );
        Ok(query.fetch_all(&mut *self.tx).await?)
    }

    pub async fn is_live(&mut self, game: GameId) -> StoreResult<bool> {
        let query = sqlx::query_scalar!(r#"SELECT live AS "live: bool" FROM games WHERE id = ?"#, game);
        Ok(query.fetch_optional(&mut *self.tx).await?.unwrap_or(false))
    }

    /// Ties a key to a user, in place of any key that they had in the event.
    pub async fn save_member(&mut self, event: EventId, person: &Person) -> StoreResult<()> {
        let query = sqlx::query!(
            "INSERT OR REPLACE INTO event_members (event, key, user, name) VALUES (?, ?, ?, ?)",
            event,
            person.participant,
            person.user,
            person.name
        );
        query.execute(&mut *self.tx).await?;
        Ok(())
    }

    /// What every member of a lesson has written.
    pub async fn lesson_writings(&mut self, event: EventId) -> StoreResult<Vec<Writing>> {
        let query = sqlx::query_as!(
            Writing,
            r#"SELECT key AS "participant: ParticipantId", name, prediction, reason, summary, article
               FROM event_members WHERE event = ? ORDER BY key"#,
            event
        );
        Ok(query.fetch_all(&mut *self.tx).await?)
    }

    pub async fn save_lesson_writing(&mut self, event: EventId, writing: &Writing) -> StoreResult<()> {
        let query = sqlx::query!(
            "UPDATE event_members SET prediction = ?, reason = ?, summary = ?, article = ? WHERE event = ? AND key = ?",
            writing.prediction,
            writing.reason,
            writing.summary,
            writing.article,
            event,
            writing.participant
        );
        query.execute(&mut *self.tx).await?;
        self.wake_event(event).await
    }
}
