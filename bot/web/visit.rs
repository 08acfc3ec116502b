//! One request from a page, and what its link lets it do.

use std::collections::BTreeMap;

use crate::app::App;
use crate::caller::{Caller, User};
use crate::error::{Error, RequestRefusal, Result, TableRefusal, refuse};
use crate::load::load_game;
use crate::record::{Game, GameId, InteractionId, Seed, Venue};
use crate::store::Pass;

pub struct Visit<'a> {
    pub app: &'a App,
    pub pass: Pass,
    /// What was entered in the screen's form, by the name of each field.
    pub answers: BTreeMap<String, String>,
    /// The digest of the picture that the page has, which need not be sent again.
    pub picture: Option<String>,
    pub seed: Option<Seed>,
}

impl<'a> Visit<'a> {
    pub fn plain(app: &'a App, pass: Pass) -> Self {
        Self { app, pass, answers: BTreeMap::new(), picture: None, seed: None }
    }

    /// Whether it comes from `privateer play --web`, and not from a link that Discord gave.
    pub fn is_local(&self) -> bool {
        self.pass.game.is_none()
    }

    pub fn only_watches(&self) -> bool {
        !self.is_local() && self.pass.seats.is_empty()
    }

    pub fn answer(&self, field: &str) -> &str {
        self.answers.get(field).map_or("", String::as_str)
    }

    /// A game that the link opens.
    pub async fn game(&self, id: GameId) -> Result<Game> {
        let Pass { user, game: own, seats } = self.pass;
        let game = match load_game(&mut self.app.services.store.read().await?, id).await {
            Err(Error::Table(TableRefusal::GameDeleted)) => return refuse(RequestRefusal::BadLink),
            game => game?,
        };
        let is_open = match own {
            Some(own) => own == id && game.seats_of_user(user) == seats,
            None => game.participant_of(user).is_some(),
        };
        if is_open { Ok(game) } else { refuse(RequestRefusal::BadLink) }
    }

    pub fn caller_at(&self, venue: Venue) -> Caller {
        // The dice depend on this, so where there is an opponent nobody may choose it or know it beforehand.
        let interaction = InteractionId(if self.is_local() { 0 } else { rand::random_range(1..i64::MAX) });
        let user = User { id: self.pass.user, name: "You".to_owned() };
        Caller {
            user,
            venue,
            game: None,
            interaction,
            roles: Vec::new(),
            manages_channel: false,
            manages_server: false,
        }
    }

    pub fn caller_in(&self, game: &Game) -> Caller {
        Caller { game: Some(game.id), ..self.caller_at(game.venue) }
    }
}
