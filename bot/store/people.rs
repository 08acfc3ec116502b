//! All that is stored about a user.

use anyhow::Result;

use super::{Db, from_stored};
use crate::record::{FORMAT, GameId, Key, Person, Settings, UserId, Writing};

fn settings_or_default(stored: Option<(u32, String)>) -> Result<Settings> {
    stored.map_or_else(|| Ok(Settings::default()), |(format, json)| from_stored(format, &json))
}

impl Db {
    pub(super) async fn people(&mut self, game: GameId) -> Result<Vec<Person>> {
        let sql = "SELECT key, user, name, format, settings FROM participants LEFT JOIN users ON id = user
                   WHERE game = ? ORDER BY key";
        let rows = sqlx::query_as(sql).bind(game).fetch_all(&mut *self.tx).await?;
        let person = |(key, user, name, format, json): (_, _, _, Option<u32>, _)| {
            Ok(Person { key, user, name, settings: settings_or_default(format.zip(json))? })
        };
        rows.into_iter().map(person).collect()
    }

    pub async fn insert_person(&mut self, game: GameId, person: &Person) -> Result<()> {
        let query = sqlx::query("INSERT INTO participants (game, key, user, name) VALUES (?, ?, ?, ?)");
        query.bind(game).bind(person.key).bind(person.user).bind(&person.name).execute(&mut *self.tx).await?;
        Ok(())
    }

    pub async fn settings(&mut self, user: UserId) -> Result<Settings> {
        let sql = "SELECT format, settings FROM users WHERE id = ?";
        settings_or_default(sqlx::query_as(sql).bind(user).fetch_optional(&mut *self.tx).await?)
    }

    pub async fn save_settings(&mut self, user: UserId, settings: &Settings) -> Result<()> {
        let query = sqlx::query("INSERT OR REPLACE INTO users VALUES (?, ?, ?)").bind(user).bind(FORMAT);
        query.bind(serde_json::to_string(settings)?).execute(&mut *self.tx).await?;
        Ok(())
    }

    pub async fn writings(&mut self, game: GameId) -> Result<Vec<Writing>> {
        let sql = "SELECT writings.*, name FROM writings
                   JOIN participants ON participants.game = writings.game AND key = participant
                   WHERE writings.game = ? ORDER BY participant";
        Ok(sqlx::query_as(sql).bind(game).fetch_all(&mut *self.tx).await?)
    }

    pub async fn save_prediction(&mut self, game: GameId, key: Key, result: &str, reason: Option<&str>) -> Result<()> {
        let sql = "INSERT INTO writings (game, participant, prediction, reason) VALUES (?1, ?2, ?3, ?4)
                   ON CONFLICT DO UPDATE SET prediction = ?3, reason = ?4";
        sqlx::query(sql).bind(game).bind(key).bind(result).bind(reason).execute(&mut *self.tx).await?;
        Ok(())
    }

    pub async fn save_report(
        &mut self,
        game: GameId,
        key: Key,
        summary: Option<&str>,
        article: Option<&str>,
    ) -> Result<()> {
        let sql = "INSERT INTO writings (game, participant, summary, article) VALUES (?1, ?2, ?3, ?4)
                   ON CONFLICT DO UPDATE SET summary = ?3, article = ?4";
        sqlx::query(sql).bind(game).bind(key).bind(summary).bind(article).execute(&mut *self.tx).await?;
        Ok(())
    }

    /// Deletes every row that names the user. Their writings and turn times go with their participant rows.
    pub async fn erase_user(&mut self, user: UserId) -> Result<()> {
        for sql in [
            "DELETE FROM participants WHERE user = ?",
            "DELETE FROM ratings WHERE user = ?",
            "DELETE FROM library WHERE added_by = ?",
            "DELETE FROM users WHERE id = ?",
        ] {
            sqlx::query(sql).bind(user).execute(&mut *self.tx).await?;
        }
        Ok(())
    }
}
