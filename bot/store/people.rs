//! Users: their parts in games, their settings, and their erasure.

use super::db::Db;
use super::error::StoreResult;
use super::json::{from_json, to_json};
use crate::record::{FORMAT, GameId, GuildId, ParticipantId, Person, Settings, UserId};

pub(super) fn settings_or_default(stored: Option<(u32, String)>) -> StoreResult<Settings> {
    stored.map_or_else(|| Ok(Settings::default()), |(format, json)| from_json(format, &json))
}

impl Db {
    pub(super) async fn people(&mut self, game: GameId) -> StoreResult<Vec<Person>> {
        let query = sqlx::query!(
            r#"SELECT key AS "participant: ParticipantId", user AS "user: UserId", name,
                      format AS "format?: u32", settings AS "settings?"
               FROM participants LEFT JOIN users ON id = user WHERE game = ? ORDER BY key"#,
            game
        );
        let mut people = Vec::new();
        for row in query.fetch_all(&mut *self.tx).await? {
            let settings = settings_or_default(row.format.zip(row.settings))?;
            people.push(Person { participant: row.participant, user: row.user, name: row.name, settings });
        }
        Ok(people)
    }

    pub async fn insert_person(&mut self, game: GameId, person: &Person) -> StoreResult<()> {
        let query = sqlx::query!(
            "INSERT INTO participants (game, key, user, name) VALUES (?, ?, ?, ?)",
            game,
            person.participant,
            person.user,
            person.name
        );
        query.execute(&mut *self.tx).await?;
        Ok(())
    }

    /// Whether any of a server's games has a user under another name.
    pub async fn has_other_name(&mut self, guild: Option<GuildId>, user: UserId, name: &str) -> StoreResult<bool> {
        let query = sqlx::query_scalar!(
            r#"SELECT EXISTS (SELECT 1 FROM participants CROSS JOIN games ON id = game
                              WHERE user = ? AND name != ? AND guild IS ? AND front = ?) AS "differs!: bool""#,
            user,
            name,
            guild,
            self.front
        );
        Ok(query.fetch_one(&mut *self.tx).await?)
    }

    /// A user's name in the newest of a server's games that they had a part in.
    pub async fn name_of(&mut self, guild: Option<GuildId>, user: UserId) -> StoreResult<Option<String>> {
        let query = sqlx::query_scalar!(
            "SELECT name FROM participants CROSS JOIN games ON id = game
             WHERE user = ? AND guild IS ? ORDER BY game DESC LIMIT 1",
            user,
            guild
        );
        Ok(query.fetch_optional(&mut *self.tx).await?)
    }

    /// Renames a user in all of a server's games.
    pub async fn rename(&mut self, guild: Option<GuildId>, user: UserId, name: &str) -> StoreResult<()> {
        let query = sqlx::query!(
            "UPDATE participants SET name = ?
             WHERE user = ? AND EXISTS (SELECT 1 FROM games WHERE id = game AND guild IS ? AND front = ?)",
            name,
            user,
            guild,
            self.front
        );
        query.execute(&mut *self.tx).await?;
        Ok(())
    }

    pub async fn has_finished_a_game(&mut self, user: UserId, title: &str) -> StoreResult<bool> {
        let query = sqlx::query_scalar!(
            r#"SELECT EXISTS (SELECT 1 FROM participants CROSS JOIN games ON id = game
                              WHERE user = ? AND title = ? AND score IS NOT NULL) AS "has!: bool""#,
            user,
            title
        );
        Ok(query.fetch_one(&mut *self.tx).await?)
    }

    pub async fn settings(&mut self, user: UserId) -> StoreResult<Settings> {
        let query = sqlx::query!(r#"SELECT format AS "format: u32", settings FROM users WHERE id = ?"#, user);
        settings_or_default(query.fetch_optional(&mut *self.tx).await?.map(|row| (row.format, row.settings)))
    }

    pub async fn save_settings(&mut self, user: UserId, settings: &Settings) -> StoreResult<()> {
        let query = sqlx::query!("INSERT OR REPLACE INTO users VALUES (?, ?, ?)", user, FORMAT, to_json(settings)?);
        query.execute(&mut *self.tx).await?;
        Ok(())
    }

    /// Deletes every row that names the user. Their writings, turn times, plans and notes go with their participant rows.
    pub async fn erase_user(&mut self, user: UserId) -> StoreResult<()> {
        sqlx::query!("DELETE FROM participants WHERE user = ?", user).execute(&mut *self.tx).await?;
        sqlx::query!("DELETE FROM ratings WHERE user = ?", user).execute(&mut *self.tx).await?;
        sqlx::query!("DELETE FROM library WHERE added_by = ?", user).execute(&mut *self.tx).await?;
        sqlx::query!("DELETE FROM sandboxes WHERE user = ?", user).execute(&mut *self.tx).await?;
        let redraw = sqlx::query!(
            "UPDATE events SET version = version + 1, due_at = 0 WHERE id IN (SELECT event FROM event_members WHERE user = ?)",
            user
        );
        redraw.execute(&mut *self.tx).await?;
        sqlx::query!("DELETE FROM event_members WHERE user = ?", user).execute(&mut *self.tx).await?;
        sqlx::query!("DELETE FROM links WHERE user = ?", user).execute(&mut *self.tx).await?;
        sqlx::query!("DELETE FROM lobby_pings WHERE user = ?", user).execute(&mut *self.tx).await?;
        sqlx::query!("DELETE FROM users WHERE id = ?", user).execute(&mut *self.tx).await?;
        Ok(())
    }
}
