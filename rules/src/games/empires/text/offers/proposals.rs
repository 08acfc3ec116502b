//! Any order, or any whole order of several, as a pick.

use super::fitting::{LONGEST_LABEL, Wording, sentences};
use crate::game::{Odds, Proposal};
use crate::games::empires::action::Action;
use crate::games::empires::board::numbers::TURNS_CARRIED_ON;
use crate::games::empires::game::Empires;
use crate::games::empires::position::Position;
use crate::kit::text::{self, percent, shorten};

impl Empires {
    pub(crate) fn proposal_in_words(&self, at: &Position, actions: &[Action]) -> Proposal<Action> {
        let (Wording { label, facts }, odds) = (self.wording(at, actions), self.battle_odds(at, actions));
        let facts = odds.as_ref().map(odds_words).into_iter().chain(facts);
        Proposal::new(actions.iter().copied(), shorten(&label, LONGEST_LABEL), sentences(facts)).with_odds(odds)
    }

    /// Those of a fleet's move, or of the last corps to join an attack.
    fn battle_odds(&self, at: &Position, actions: &[Action]) -> Option<Odds> {
        match *actions {
            [ref earlier @ .., last @ Action::March { .. }] => self.odds_of(&self.preview(at, earlier), last),
            _ => self.odds_of(at, *actions.first()?),
        }
    }

    /// Actions that go together are told by the first of them, which the rest follow or repeat.
    pub(super) fn wording(&self, at: &Position, actions: &[Action]) -> Wording {
        match actions[0] {
            Action::Sail { vessel, to, passage: Some(passage) } => self.landing_wording(at, vessel, to, passage),
            Action::Sail { vessel, .. } | Action::Assign { vessel, .. } => self.cruise_wording(at, vessel, actions),
            Action::Build { nation, unit, site, count } => {
                self.build_wording(at, nation, unit, site, count * actions.len() as u8)
            }
            Action::March { to, .. } => self.march_wording(at, to, actions),
            Action::Stance { corps, stance } => self.stance_wording(at, corps, stance),
            Action::Transfer { from, load, .. } if actions.len() > 1 => {
                let march = self.wording(&self.preview(at, &actions[..1]), &actions[1..]);
                Wording { label: format!("{}, leaving {} behind", march.label, load.out_of(at.units(from))), ..march }
            }
            Action::Transfer { from, to, load } => self.transfer_wording(at, from, to, load),
            Action::Lead { .. } => self.posting_wording(at, actions),
            Action::Promote { leader } => self.promotion_wording(leader),
            Action::PlaceDepot { province, nation } => self.new_depot_wording(at, province, nation),
            Action::RemoveDepot { province } => self.depot_removal_wording(at, province),
            Action::War { enemy } => self.war_wording(at, enemy),
            Action::Peace { enemy, step } => self.peace_wording(at, enemy, step, actions),
            Action::Court { minor } => self.courting_wording(at, minor),
            Action::Manipulate { policy } => self.policy_wording(at, policy),
            Action::Give { colony, money } => self.gift_wording(at, colony, money),
            Action::End => self.end_wording(at),
            Action::CarryOn => Wording::new(
                "Carry on until something happens",
                [Some(format!("Your orders stand, through turn {} at most", self.away_through(at, TURNS_CARRIED_ON)))],
            ),
        }
    }

    fn end_wording(&self, at: &Position) -> Wording {
        let own = at.vessels().filter(|&(vessel, _)| self.side_of(vessel) == at.to_act);
        let battles = own.clone().filter_map(|(vessel, _)| self.coming_battle_fact(at, vessel));
        let missions = own.filter(|&(vessel, _)| self.mission(at, vessel).is_some()).count();
        let marches =
            self.players[at.to_act].corps.iter().filter(|&id| at.corps[id].is_some_and(|it| it.march.is_some()));
        let [missions, marches] = [missions, marches.count()].map(|count| Some(count as i64).filter(|&it| it > 0));
        let facts = [
            missions.map(|ships| format!("Carries out {}", text::count(ships, "mission"))),
            marches.map(|corps| format!("{corps} corps will march when the quarter ends")),
        ];
        Wording::new("End turn", battles.map(Some).chain(facts))
    }
}

/// The rules give the chance to win and then the chance to be beaten.
fn odds_words(odds: &Odds) -> String {
    let (wins, loses) = (odds.chances[0].1, odds.chances[1].1);
    let draws = if wins + loses < 0.99 { ", else a draw" } else { "" };
    format!("Win {}, lose {}{draws}", percent(wins), percent(loses))
}
