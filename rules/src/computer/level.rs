//! How hard the computer tries.

use std::fmt;
use std::str::FromStr;

use super::evaluator::ByHand;
use super::model::Model;
use super::rated::{Rated, prefer};
use super::strategy::{Strategy, Trained};
use super::tree_search::TreeSearch;
use crate::errors::Illegal;
use crate::game::Seat;
use crate::game::dice::Seeded;
use crate::kit::names;

/// Room for most lists of legal actions, so that random play seldom has to grow one.
const USUAL_ACTIONS: usize = 128;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Level {
    /// Any legal order.
    Random,
    /// The order that looks best at once, with no thought for what follows. It overlooks some.
    Easy,
    Normal,
    Hard,
}

impl Level {
    pub const ALL: [Self; 4] = [Self::Random, Self::Easy, Self::Normal, Self::Hard];

    /// As typed in commands and stored.
    pub fn id(self) -> &'static str {
        match self {
            Self::Random => "random",
            Self::Easy => "easy",
            Self::Normal => "normal",
            Self::Hard => "hard",
        }
    }

    /// This level's action for `seat`, or `None` if the seat is not awaited. The same seed gives the same action.
    pub fn choose<G: Strategy>(self, game: &G, at: &G::Position, seat: Seat, seed: u64) -> Option<G::Action> {
        if !game.status(at).waiting().contains(seat) {
            return None;
        }
        let mut chance = imagined_dice(seed);
        if let Some(trained) = self.weakened_net(game) {
            return Some(game.model().rate(at, seat, &trained, chance)[0].choice);
        }
        match self {
            Self::Random => {
                let mut legal = Vec::with_capacity(USUAL_ACTIONS);
                game.legal(at, seat, &mut legal);
                legal.get(chance.below(legal.len())).copied()
            }
            Self::Easy => Some(game.amended(at, TreeSearch::new(game, ByHand, chance).glance(at, seat))),
            Self::Normal => Some(game.amended(at, normal_choice(game, at, seat, chance))),
            Self::Hard => Some(rate_with(game.trained(), game, at, seat, chance)[0].choice),
        }
    }

    /// The learned value as a lower level uses it, if it does in this game.
    fn weakened_net<G: Strategy>(self, game: &G) -> Option<Trained<'static>> {
        let hand_share = match self {
            Self::Easy => game.hand_shares()?.easy,
            Self::Normal => game.hand_shares()?.normal,
            Self::Random | Self::Hard => return None,
        };
        Some(Trained { evaluations: 0, hand_share, keeps_to_the_obvious: true, ..game.trained()? })
    }
}

/// An awaited seat's candidates as `hard` rates them against an equal, the best first.
pub fn rate<G: Strategy>(game: &G, at: &G::Position, seat: Seat, seed: u64) -> Vec<Rated<G::Action>> {
    rate_with(game.trained().map(Trained::between_equals), game, at, seat, imagined_dice(seed))
}

/// The same with any net and budget, or by tree search with none.
pub fn rate_with<G: Strategy>(
    trained: Option<Trained>,
    game: &G,
    at: &G::Position,
    seat: Seat,
    chance: Seeded,
) -> Vec<Rated<G::Action>> {
    let mut rated = match trained {
        Some(trained) => game.model().rate(at, seat, &trained, chance),
        None => rate_by_tree(game, at, seat, game.effort().iterations, chance),
    };
    let amended = game.amended(at, rated[0].choice);
    prefer(&mut rated, |other| other.choice == amended);
    rated
}

/// How `hard` rates candidates with no net.
pub(super) fn rate_by_tree<G: Strategy>(
    game: &G,
    at: &G::Position,
    seat: Seat,
    iterations: u32,
    chance: Seeded,
) -> Vec<Rated<G::Action>> {
    TreeSearch::new(game.tuned().as_ref().unwrap_or(game), ByHand, chance).rate(at, seat, iterations)
}

pub(super) fn normal_choice<G: Strategy>(game: &G, at: &G::Position, seat: Seat, chance: Seeded) -> G::Action {
    TreeSearch::new(game, ByHand, chance).rate(at, seat, game.normal_iterations())[0].choice
}

/// A caller may seed the real dice with the same number, and the search must not foresee them.
fn imagined_dice(seed: u64) -> Seeded {
    Seeded::new(!seed).fork()
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.id())
    }
}

impl FromStr for Level {
    type Err = Illegal;

    fn from_str(typed: &str) -> Result<Self, Illegal> {
        names::find("level", typed, Self::ALL.map(|level| (level.id(), level)))
    }
}
