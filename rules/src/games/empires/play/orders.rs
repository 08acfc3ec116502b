//! Carrying out each action.

use super::context::Play;
use crate::game::Log;
use crate::game::dice::Dice;
use crate::games::empires::action::Action;
use crate::games::empires::board::numbers::DEPOT_PRICE;
use crate::games::empires::event::Event;
use crate::games::empires::position::{Corps, March};

impl<D: Dice, L: Log<Event>> Play<'_, D, L> {
    pub(super) fn carry_out(&mut self, action: Action) {
        let side = self.at.to_act;
        match action {
            Action::Sail { vessel, to, passage } => self.sail(vessel, to, passage),
            Action::Assign { vessel, mission } => {
                self.at.station_mut(vessel).into_iter().for_each(|station| station.mission = Some(mission));
                self.log.record(|| Event::Assigned { vessel, mission });
            }
            Action::Build { nation, unit, site, count } => self.order_build(nation, unit, site, count),
            Action::March { corps, to } => {
                if let Some(Corps { ground, march, .. }) = &mut self.at.corps[corps] {
                    *march = (to != *ground).then_some(March { to, aboard: None });
                    self.log.record(|| Event::MarchOrdered { corps, from: *ground, to });
                }
            }
            Action::Stance { corps, stance } => {
                self.at.corps[corps].iter_mut().for_each(|it| it.stance = stance);
                self.log.record(|| Event::StanceTaken { corps, stance });
            }
            Action::Transfer { from, to, load } => self.transfer(from, to, load),
            Action::Lead { leader, with } => {
                self.at.leaders[leader].with = with;
                self.log.record(|| Event::Posted { leader, with });
            }
            Action::Promote { leader } => {
                self.at.powers[side].promoted = Some(leader);
                self.log.record(|| Event::Promoted { leader });
            }
            Action::PlaceDepot { province, nation } => {
                self.at.purses[nation].money -= DEPOT_PRICE;
                self.at.provinces[province].depot = Some(nation);
                self.log.record(|| Event::DepotPlaced { nation, province });
            }
            Action::RemoveDepot { province } => self.remove_depot(province),
            Action::War { enemy } => self.declare_war(enemy),
            Action::Peace { enemy, step } => self.negotiate(enemy, step),
            Action::Court { minor } => self.court(minor),
            Action::Manipulate { policy } => {
                self.at.powers[side].policy = policy;
                self.log.record(|| Event::PolicySet { side, policy });
            }
            Action::Give { colony, money } => {
                let (sent, arrived) = (money.into(), u16::from(money) / 2);
                self.at.purses[self.game.players[side].nation].money -= sent;
                self.at.purses[colony].earn(arrived);
                self.log.record(|| Event::Given { colony, sent, arrived });
            }
            Action::End | Action::CarryOn => self.end_turn(),
        }
    }
}
