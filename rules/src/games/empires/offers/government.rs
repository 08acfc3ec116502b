//! The policies, wars, peaces and minor states that a player would weigh.

use super::plans::{Need, Plans};
use crate::game::Side;
use crate::games::empires::action::{Action, PeaceStep};
use crate::games::empires::board::politics::Policy;
use crate::games::empires::game::{Contest, Empires};
use crate::games::empires::position::Position;

/// Those that buy political points, the strongest first.
const POLICIES: [Policy; 3] = [Policy::Reform, Policy::Furlough, Policy::Patronage];
const MOST_MINORS: usize = 4;
/// Each province is an order of its own, and one tap gives only so many.
const MOST_DEMANDS: usize = 20;

impl Empires {
    pub(super) fn government_plans(&self, at: &Position) -> Plans {
        let (side, mut plans) = (at.to_act, Plans::default());
        let others = self.players.ids().filter(|&other| other != side);
        let peace = |step| others.clone().filter_map(move |enemy| self.if_legal(at, Action::Peace { enemy, step }));
        plans.offer_each(peace(PeaceStep::Accept));
        if !plans.offered.is_empty() {
            plans.raise_need(Need::Urgent);
        }
        self.offer_policies(at, &mut plans);
        if self.contest != Contest::Campaign {
            return plans;
        }

        let mut minors: Vec<_> = self.chart.minors.ids().collect();
        minors.sort_by_key(|&minor| self.courting_target(at, side, minor));
        let courtships = minors.into_iter().map(|minor| Action::Court { minor });
        plans.offer_each(courtships.clone().filter(|&it| self.allows(at, it)).take(MOST_MINORS));
        plans.offer_each(peace(PeaceStep::Impose));
        self.enemies(at, side).for_each(|enemy| self.offer_peace_terms(at, enemy, &mut plans));
        plans.offer_each(others.clone().filter_map(|enemy| self.if_legal(at, Action::War { enemy })));
        plans.raise_need(Need::Optional);
        plans.expected.extend(others.map(|enemy| match at.at_war(side, enemy) {
            true => Action::Peace { enemy, step: PeaceStep::Impose },
            false => Action::War { enemy },
        }));
        plans
    }

    /// Offers a change while the side has no policy, cannot pay for its own, or could pay for a stronger one.
    fn offer_policies(&self, at: &Position, plans: &mut Plans) {
        let (side, standing) = (at.to_act, at.powers[at.to_act].policy);
        let affordable: Vec<_> = POLICIES.into_iter().filter(|&it| self.can_afford(at, side, it)).map(Some).collect();
        if affordable.first().copied().flatten() == standing {
            return;
        }
        let changes = affordable.into_iter().chain([None]).map(|policy| Action::Manipulate { policy });
        plans.offer_each(changes.filter(|&it| self.allows(at, it)));
        let is_paid = standing.is_some_and(|it| self.can_afford(at, side, it));
        plans.raise_need(if is_paid { Need::Optional } else { Need::Standing(2) });
    }

    /// A peace that keeps what the side occupies, and one that gives everything back.
    fn offer_peace_terms(&self, at: &Position, enemy: Side, plans: &mut Plans) {
        let offer = |province| Action::Peace { enemy, step: PeaceStep::Offer(province) };
        if self.allows(at, offer(None)) {
            plans.offer(self.cedable(at, at.to_act, enemy).iter().take(MOST_DEMANDS).map(Some).map(offer));
            plans.offer([offer(None)]);
        }
    }
}
