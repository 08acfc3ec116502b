//! Finding games to join or watch, and who wants to hear of them.

use super::db::Db;
use super::error::StoreResult;
use crate::record::{GameId, GuildId, UserId};

impl Db {
    /// A server's lobbies, the oldest first, and then its games under way, the newest first.
    pub async fn games_to_list(&mut self, guild: GuildId) -> StoreResult<Vec<GameId>> {
        let query = sqlx::query_scalar!(
            r#"SELECT id AS "id!: GameId" FROM games WHERE guild = ? AND live
               ORDER BY rounds IS NOT NULL, iif(rounds IS NULL, id, -id)"#,
            guild
        );
        Ok(query.fetch_all(&mut *self.tx).await?)
    }

    /// A server's lobbies, the oldest first.
    pub async fn lobbies_in(&mut self, guild: GuildId) -> StoreResult<Vec<GameId>> {
        let query = sqlx::query_scalar!(
            r#"SELECT id AS "id!: GameId" FROM games WHERE guild = ? AND live AND rounds IS NULL ORDER BY id"#,
            guild
        );
        Ok(query.fetch_all(&mut *self.tx).await?)
    }

    pub async fn set_lobby_ping(
        &mut self,
        guild: GuildId,
        title: &str,
        user: UserId,
        is_wanted: bool,
    ) -> StoreResult<()> {
        let query = match is_wanted {
            true => sqlx::query!("INSERT OR IGNORE INTO lobby_pings VALUES (?, ?, ?, 0)", guild, title, user),
            false => {
                sqlx::query!("DELETE FROM lobby_pings WHERE guild = ? AND title = ? AND user = ?", guild, title, user)
            }
        };
        query.execute(&mut *self.tx).await?;
        Ok(())
    }

    /// Those to ping for a title who have not been pinged for it since a time. They count as pinged now.
    pub async fn take_lobby_pings(
        &mut self,
        guild: GuildId,
        title: &str,
        except: UserId,
        since: i64,
        now: i64,
        limit: u32,
    ) -> StoreResult<Vec<UserId>> {
        let query = sqlx::query_scalar!(
            r#"UPDATE lobby_pings SET pinged_at = ? WHERE rowid IN (
                   SELECT rowid FROM lobby_pings WHERE guild = ? AND title = ? AND user != ? AND pinged_at < ?
                   ORDER BY pinged_at LIMIT ?)
               RETURNING user AS "user: UserId""#,
            now,
            guild,
            title,
            except,
            since,
            limit
        );
        Ok(query.fetch_all(&mut *self.tx).await?)
    }
}
