//! Users: their parts in games, their settings, and their erasure.

use super::db::Db;
use super::error::StoreResult;
use super::json::{from_json, to_json};
use crate::record::{FORMAT, GameId, ParticipantId, Person, Settings, UserId};

fn settings_or_default(stored: Option<(u32, String)>) -> StoreResult<Settings> {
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

    pub async fn settings(&mut self, user: UserId) -> StoreResult<Settings> {
        let query = sqlx::query!(r#"SELECT format AS "format: u32", settings FROM users WHERE id = ?"#, user);
        settings_or_default(query.fetch_optional(&mut *self.tx).await?.map(|row| (row.format, row.settings)))
    }

    pub async fn save_settings(&mut self, user: UserId, settings: &Settings) -> StoreResult<()> {
        let query = sqlx::query!("INSERT OR REPLACE INTO users VALUES (?, ?, ?)", user, FORMAT, to_json(settings)?);
        query.execute(&mut *self.tx).await?;
        Ok(())
    }

    /// Deletes every row that names the user. Their writings and turn times go with their participant rows.
    pub async fn erase_user(&mut self, user: UserId) -> StoreResult<()> {
        sqlx::query!("DELETE FROM participants WHERE user = ?", user).execute(&mut *self.tx).await?;
        sqlx::query!("DELETE FROM ratings WHERE user = ?", user).execute(&mut *self.tx).await?;
        sqlx::query!("DELETE FROM library WHERE added_by = ?", user).execute(&mut *self.tx).await?;
        sqlx::query!("DELETE FROM users WHERE id = ?", user).execute(&mut *self.tx).await?;
        Ok(())
    }
}
