//! Who makes a request, and from where.

use crate::record::{Config, GameId, InteractionId, RoleId, UserId, Venue};

#[derive(Clone, Debug)]
pub struct Caller {
    pub user: User,
    pub venue: Venue,
    /// The game that a control names. With `None`, the channel's game is meant.
    pub game: Option<GameId>,
    pub interaction: InteractionId,
    pub roles: Vec<RoleId>,
    pub manages_channel: bool,
    pub manages_server: bool,
}

#[derive(Clone, Debug)]
pub struct User {
    pub id: UserId,
    pub name: String,
}

impl Caller {
    /// Whether the caller may end, pause and re-seat other people's games.
    pub fn is_organiser(&self, config: &Config) -> bool {
        self.manages_server || config.organiser.map_or(self.manages_channel, |role| self.roles.contains(&role))
    }
}
