//! The computer's judgement.
//!
//! The tree search places the ships, guided by a forecast of the coming quarter at sea. Everything else pays off only many
//! turns later, beyond any search, so it follows rules of thumb, each of which yields one order at a time.
//! Where it has a net, `hard` uses that for all but diplomacy, leaders and supply: see `model.rs`. In a campaign with
//! none, it has better rules of thumb: see `tuned/`. The chances that no net gives come from `projection/`.

mod agenda;
mod army;
mod beam;
mod candidates;
mod diplomacy;
mod evaluation;
mod features;
mod forecast;
mod landings;
mod leaders;
mod model;
mod navy;
mod odds;
mod planner;
mod projection;
mod spending;
mod strength;
mod tuned;
pub(super) mod weights;

pub use model::QuestionByQuestion;
pub use projection::Projection;
pub(super) use tuned::Tuning;

use std::sync::LazyLock;

use crate::computer::learning::{ByNet, Evaluator, Model, Net, Trained};
use crate::game::dice::Seeded;
use crate::game::{Game, Seat, Side, Silent};
use crate::games::empires::game::{Contest, Empires};

/// Raise it with any change to the features, and train the nets again.
pub const FEATURE_VERSION: u32 = 1;

/// A net that trains mostly at sea forgets how to fight on land, so there is one for each kind of contest.
static AT_SEA: LazyLock<Net> =
    LazyLock::new(|| Net::built_in(include_bytes!("../../../../weights/empires-at-sea.net"), FEATURE_VERSION));
static WITH_LAND: LazyLock<Net> =
    LazyLock::new(|| Net::built_in(include_bytes!("../../../../weights/empires-with-land.net"), FEATURE_VERSION));
static CAMPAIGNS: LazyLock<Net> =
    LazyLock::new(|| Net::built_in(include_bytes!("../../../../weights/empires-campaigns.net"), FEATURE_VERSION));
/// It has sparred only as the first side of a duel at sea. It gains against rules of thumb and loses against good play,
/// so only a side that begins with chances below [`POOR_CHANCES`] goes by it.
static UNDERDOG: LazyLock<Net> =
    LazyLock::new(|| Net::built_in(include_bytes!("../../../../weights/empires-underdog.net"), FEATURE_VERSION));
const POOR_CHANCES: f32 = 0.35;

impl Empires {
    pub(super) fn trained_net(&self) -> Trained<'static> {
        let is_duel = self.players.ids().len() == 2;
        let trained = match self.contest {
            Contest::Trade if is_duel => {
                let is_underdog = self.first_side_is_underdog.get_or_init(|| self.first_sides_chances() < POOR_CHANCES);
                let first = if *is_underdog { &UNDERDOG } else { &AT_SEA };
                Trained { sparred: [first, &AT_SEA], ..Trained::new(&AT_SEA, 4_000, 1) }
            }
            // A rollout plays out only the rest of the turn, so one for each contender in each round will do.
            Contest::Trade => Trained::new(&AT_SEA, 3, 1),
            // A turn has so many orders, each planned afresh, that there is no time to plan it whole.
            Contest::War => Trained::new(&WITH_LAND, 0, 1),
            Contest::Campaign => Trained::new(&CAMPAIGNS, 0, 1),
        };
        // A side that would lose between equals does far better if it plays for its enemy's mistakes.
        Trained { expects_mistakes: true, ..trained }
    }

    /// They are those between equals, as a duel at sea begins.
    fn first_sides_chances(&self) -> f32 {
        let (model, at) = (QuestionByQuestion(self), self.start(&mut Seeded::new(0), &mut Silent));
        ByNet::new(&AT_SEA).value(model, &model.enter(&at, Seat(at.to_act.0)), Side(0))
    }
}
