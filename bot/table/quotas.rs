//! The limits on opening games. They are far above real use, and stop one member or one server from filling the bot.

use crate::caller::Caller;
use crate::error::{Result, TableRefusal, refuse};
use crate::record::{DAY, GuildId};
use crate::store::Db;

const MAX_LIVE_GAMES_PER_SERVER: u32 = 500;
/// These two count the games that a member opened, in all servers together. Joining another's game is free.
const MAX_LIVE_GAMES_PER_MEMBER: u32 = 50;
const MAX_GAMES_A_DAY_PER_MEMBER: u32 = 100;

pub(super) async fn check_server_quota(db: &mut Db, guild: GuildId) -> Result<()> {
    if db.count_live_games(guild).await? >= MAX_LIVE_GAMES_PER_SERVER {
        return refuse(TableRefusal::TooManyGames { max: MAX_LIVE_GAMES_PER_SERVER });
    }
    Ok(())
}

pub(super) async fn check_member_quota(db: &mut Db, caller: &Caller, now: i64) -> Result<()> {
    let opened = db.games_opened_by(caller.user.id, now - DAY).await?;
    if opened.live >= MAX_LIVE_GAMES_PER_MEMBER {
        return refuse(TableRefusal::TooManyOwnGames { max: MAX_LIVE_GAMES_PER_MEMBER });
    }
    if opened.lately >= MAX_GAMES_A_DAY_PER_MEMBER {
        return refuse(TableRefusal::TooManyGamesToday { max: MAX_GAMES_A_DAY_PER_MEMBER });
    }
    Ok(())
}
