//! Finding a game in a server: those that are open, those to watch, and who wants to hear of new ones.

use privateer_rules::Title;

use super::handle::Club;
use super::progress::readable_game;
use crate::caller::Caller;
use crate::error::{Result, TableRefusal, refuse};
use crate::record::{Game, GameId, GuildId, HOUR, Person, UserId};

/// Somebody who has asked for pings gets no more than one for a title in this time.
const PING_EVERY: i64 = 6 * HOUR;
const MAX_PINGED: u32 = 20;
/// The lobbies that are looked through for a match, so that a search takes bounded time.
const MAX_LOBBIES_SEARCHED: usize = 100;

impl Club {
    /// One page of a server's open games and then its live ones, with the number of pages.
    pub async fn games_page(&self, guild: GuildId, page: usize, games_a_page: usize) -> Result<(Vec<Game>, usize)> {
        let ids = self.services.store.read().await?.games_to_list(guild).await?;
        let pages: Vec<_> = ids.chunks(games_a_page).collect();
        Ok((self.games(pages.get(page).or(pages.last()).copied().unwrap_or_default()).await?, pages.len()))
    }

    /// The lobbies of a server that have a free seat, and not the user in another. The oldest is first.
    pub async fn open_lobbies(&self, guild: GuildId, user: UserId) -> Result<Vec<Game>> {
        let mut ids = self.services.store.read().await?.lobbies_in(guild).await?;
        ids.truncate(MAX_LOBBIES_SEARCHED);
        let mut lobbies = self.games(&ids).await?;
        lobbies.retain(|game| !game.free_seats().is_empty() && game.seats_of_user(user).is_empty());
        Ok(lobbies)
    }

    /// One of the games of the caller's server, wherever in it they are.
    pub async fn listed_game(&self, caller: &Caller, id: GameId) -> Result<Game> {
        match self.games(&[id]).await?.pop() {
            Some(game) if game.venue.guild.is_some() && game.venue.guild == caller.venue.guild => Ok(game),
            _ => refuse(TableRefusal::GameDeleted),
        }
    }

    pub async fn set_lobby_pings(
        &self,
        guild: GuildId,
        titles: &[&Title],
        user: UserId,
        is_wanted: bool,
    ) -> Result<()> {
        let mut db = self.services.store.write().await?;
        for title in titles {
            db.set_lobby_ping(guild, title.id, user, is_wanted).await?;
        }
        Ok(db.commit().await?)
    }

    /// Those who have asked to hear that somebody is looking for a game of this title, and have not heard lately.
    pub async fn take_lobby_pings(&self, guild: GuildId, title: &Title, seeker: UserId) -> Result<Vec<Person>> {
        let (mut db, now, mut people) = (self.services.store.write().await?, self.services.clock.now(), Vec::new());
        for user in db.take_lobby_pings(guild, title.id, seeker, now - PING_EVERY, now, MAX_PINGED).await? {
            people.push(Person {
                participant: Default::default(),
                user,
                name: String::new(),
                settings: db.settings(user).await?,
            });
        }
        db.commit().await?;
        Ok(people)
    }

    async fn games(&self, ids: &[GameId]) -> Result<Vec<Game>> {
        let (mut db, mut games) = (self.services.store.read().await?, Vec::new());
        for &id in ids {
            games.extend(readable_game(&mut db, id).await?);
        }
        Ok(games)
    }
}
