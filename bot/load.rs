//! Loading the game that a request is about.

use crate::caller::Caller;
use crate::error::{Error, Result, TableRefusal, refuse};
use crate::record::{Game, GameId};
use crate::store::{Db, StoreError};

pub async fn load_game(db: &mut Db, id: GameId) -> Result<Game> {
    match db.load(id).await {
        Ok(Some(game)) => Ok(game),
        Ok(None) => refuse(TableRefusal::GameDeleted),
        Err(error @ StoreError::Database(_)) => Err(error.into()),
        Err(error @ StoreError::Damaged(_)) => {
            tracing::error!(game = %id, %error, "a game cannot be loaded");
            Err(Error::Damaged)
        }
    }
}

/// Loads the game that the caller's control names, or else the game of their channel.
pub async fn find_game(db: &mut Db, caller: &Caller) -> Result<Game> {
    let here = caller.venue.channel;
    let id = match caller.game {
        Some(id) => Some(id),
        None => db.current_game(here).await?,
    };
    let Some(id) = id else { return refuse(TableRefusal::NoGame) };
    let game = load_game(db, id).await?;
    if game.venue.channel != here && game.post_ids.log_channel != Some(here) {
        return refuse(TableRefusal::OtherChannel);
    }
    Ok(game)
}
