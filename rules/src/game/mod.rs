//! What a game implements, and the types that all games speak in.

pub mod dice;
mod lineup;
mod log;
mod narration;
mod notation;
mod odds;
mod offering;
mod order;
mod planning;
mod reacting;
mod rulebook;
mod rules;
mod status;
mod verb;

pub use lineup::{Lineup, Seat, SeatInfo, Seats, Side, SideInfo};
pub use log::{Log, Silent};
pub use narration::{Line, Listing, Narration, Piece, Section, Weight};
pub use notation::Notation;
pub use odds::Odds;
pub use offering::{Actor, ActorId, Attack, Barred, Offering, Proposal};
pub use order::Order;
pub use planning::{Enemy, Journey, Leg, Planning, Route};
pub use reacting::{Reacting, Reaction, ReactionRule};
pub use rulebook::{Chapter, Rulebook};
pub use rules::Game;
pub use status::{Outcome, Status, Turn};
pub use verb::{Param, ParamKind, Verb};
