//! A whole game between computer players.

use super::level::Level;
use super::strategy::Strategy;
use crate::game::dice::Seeded;
use crate::game::{Outcome, Seat, Side, Silent, Status};

/// How a game between computer players went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Playout {
    pub outcome: Outcome,
    /// The round in which it ended.
    pub rounds: u16,
    /// The turns begun, by all sides.
    pub turns: u32,
    pub actions: u64,
}

impl Playout {
    /// Plays a game from its start, with a player for each side that has seats, in order.
    ///
    /// # Panics
    /// If there are fewer players than such sides.
    pub fn of<G: Strategy>(game: &G, players: &[Level], seed: u64) -> Self {
        Self::watched(game, players, seed, |_, _| {})
    }

    /// [`Playout::of`], which shows `watch` each position with the seat that decides it.
    pub(crate) fn watched<G: Strategy>(
        game: &G,
        players: &[Level],
        seed: u64,
        mut watch: impl FnMut(&G::Position, Seat),
    ) -> Self {
        let seats = &game.lineup().seats;
        let is_seated = |&side: &u8| seats.iter().any(|seat| seat.side == Side(side));
        let levels: Vec<Level> = seats.iter().map(|seat| players[(0..seat.side.0).filter(is_seated).count()]).collect();

        let mut dice = Seeded::new(seed);
        let mut seeds = dice.fork();
        let mut at = game.start(&mut dice, &mut Silent);
        let (mut turn, mut turns, mut actions) = (game.turn(&at), 1, 0);
        loop {
            let seat = match game.status(&at) {
                Status::Over(outcome) => return Self { outcome, rounds: game.turn(&at).round, turns, actions },
                Status::Waiting(seats) => seats.first().expect("an unfinished game awaits a seat"),
            };
            turns += u32::from(std::mem::replace(&mut turn, game.turn(&at)) != turn);
            watch(&at, seat);
            let action = levels[usize::from(seat.0)].choose(game, &at, seat, seeds.seed());
            let action = action.expect("an awaited seat has an action");
            game.apply(&mut at, seat, action, &mut dice, &mut Silent).expect("the computer's action is legal");
            actions += 1;
        }
    }
}
