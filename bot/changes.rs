//! News of commits, for whoever waits on a game or looks for work.

use tokio::sync::broadcast;

use crate::record::GameId;

/// A listener that falls further behind than this is told [`Change::Unknown`].
const BACKLOG: usize = 1024;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    /// This game or its posts changed.
    Game(GameId),
    /// A tournament or a lesson changed.
    Event,
    /// Any game or post may have changed.
    Unknown,
}

pub struct ChangeSender(broadcast::Sender<Change>);

/// The changes that were committed since this was made.
pub struct Changes(broadcast::Receiver<Change>);

impl ChangeSender {
    pub fn new() -> Self {
        Self(broadcast::Sender::new(BACKLOG))
    }

    pub fn send(&self, change: Change) {
        // Sending fails only when nobody is listening.
        let _ = self.0.send(change);
    }

    pub fn subscribe(&self) -> Changes {
        Changes(self.0.subscribe())
    }
}

impl Changes {
    pub async fn next(&mut self) -> Change {
        self.0.recv().await.unwrap_or(Change::Unknown)
    }

    /// Waits until this game may have changed.
    pub async fn next_of(&mut self, game: GameId) {
        while ![Change::Game(game), Change::Unknown].contains(&self.next().await) {}
    }

    /// Forgets the changes so far.
    pub fn clear(&mut self) {
        self.0 = self.0.resubscribe();
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::*;

    #[test]
    fn a_listener_is_woken_by_its_own_game_or_by_falling_behind() {
        let sender = ChangeSender::new();
        let mut changes = sender.subscribe();
        let mut wakes_after = |game, times| {
            (0..times).for_each(|_| sender.send(Change::Game(GameId(game))));
            changes.next_of(GameId(1)).now_or_never().is_some()
        };
        assert!(!wakes_after(2, 3));
        assert!(wakes_after(1, 1));
        assert!(wakes_after(2, BACKLOG + 1));
    }
}
