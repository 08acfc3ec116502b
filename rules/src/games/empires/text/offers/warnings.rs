//! Why a player is asked to confirm.

use crate::games::empires::game::Empires;
use crate::games::empires::offers::warnings::Concern;
use crate::games::empires::position::{Position, Vessel};
use crate::kit::text;

/// A longer warning would not be read.
const MOST_CONCERNS: usize = 3;

impl Empires {
    pub(crate) fn warning_words(&self, at: &Position, concerns: &[Concern]) -> Option<String> {
        let sentences: Vec<_> = concerns.iter().take(MOST_CONCERNS).map(|&it| self.concern_words(at, it)).collect();
        (!sentences.is_empty()).then(|| sentences.join(" "))
    }

    fn concern_words(&self, at: &Position, concern: Concern) -> String {
        match concern {
            Concern::UnaffordablePolicy(policy) => {
                let (left, square) =
                    (self.budget(at, self.players[at.to_act].nation).left, at.powers[at.to_act].square);
                format!(
                    "You cannot pay for {} ({}), so it will do nothing this quarter. After upkeep you should have {}$ \
                     and {} MP, on square {square}.",
                    policy.name(),
                    policy.bargain(),
                    left.money,
                    left.manpower
                )
            }
            Concern::GivenUp(province) => {
                format!("No corps stays in {}, so it goes back to its owner.", self.chart.provinces[province].name)
            }
            Concern::LeftOpen(province, enemies) => format!(
                "No corps stays in {}, and the enemy has {} one march from it.",
                self.chart.provinces[province].name,
                at.troops(enemies)
            ),
            Concern::Unspent(nation) => format!(
                "{} has built nothing, with {}$ and {} manpower in hand. Unspent manpower is lost.",
                self.nations[nation].name, at.purses[nation].money, at.purses[nation].manpower
            ),
            Concern::UnusedPrivateers(ships) => {
                let names: Vec<_> = ships.iter().map(|id| self.vessel_name(Vessel::Privateer(id))).collect();
                format!("{} have not sailed, and have nothing to do.", text::all(&names))
            }
        }
    }
}
