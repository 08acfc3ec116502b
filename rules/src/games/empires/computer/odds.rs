//! The exact odds of the battle that a march or a voyage would bring on.

use crate::game::Odds;
use crate::games::empires::action::Action;
use crate::games::empires::board::ids::{CorpsId, FleetId, ProvinceId, SeaId, Set};
use crate::games::empires::game::Empires;
use crate::games::empires::position::{Berth, Ground, Position, Vessel};

impl Empires {
    pub(crate) fn odds_of(&self, at: &Position, action: Action) -> Option<Odds> {
        match action {
            Action::March { corps, to: Ground::Province(to) } => {
                self.assault_odds(at, [corps].into_iter().collect(), to)
            }
            Action::Sail { vessel: Vessel::Fleet(fleet), to: Berth::Sea(sea), passage } => {
                self.engagement_odds(at, fleet, sea).or_else(|| {
                    let (passage, nation) = (passage?, self.fleets[fleet].nation);
                    let Ground::Province(to) = self.ground_at(passage.land, nation)? else { return None };
                    self.assault_odds(at, self.boarding(at, fleet, passage.party, passage.land), to)
                })
            }
            _ => None,
        }
    }

    /// For these corps and those already bound there, against the defenders as they now stand.
    fn assault_odds(&self, at: &Position, joining: Set<CorpsId>, province: ProvinceId) -> Option<Odds> {
        self.garrison(at, province).filter(|&side| side != at.to_act)?;
        let is_bound =
            |&id: &CorpsId| at.corps[id].and_then(|it| it.march).is_some_and(|it| it.to == Ground::Province(province));
        let attackers = self.players[at.to_act].corps.iter().filter(is_bound).chain(joining.iter()).collect();
        let odds = self.land_odds(at, [attackers, at.corps_in(province)]);
        Some(Odds {
            chances: vec![
                ("You win, if they stand as now".to_owned(), odds.wins[0]),
                ("You are beaten".to_owned(), odds.wins[1]),
            ],
            averages: vec![
                ("Factors you lose".to_owned(), odds.factors_lost[0]),
                ("Factors they lose".to_owned(), odds.factors_lost[1]),
            ],
        })
    }

    /// Against the first enemy fleet that it would meet.
    fn engagement_odds(&self, at: &Position, fleet: FleetId, sea: SeaId) -> Option<Odds> {
        let mut there = at.fleets.present().filter(|(_, it)| it.station.berth == Berth::Sea(sea));
        let (enemy, _) = there.find(|&(id, _)| at.at_war(at.to_act, self.fleets[id].side))?;
        let odds = self.sea_odds(at, [fleet, enemy]);
        Some(Odds {
            chances: vec![
                ("You beat their fleet".to_owned(), odds.beaten[1]),
                ("You are beaten".to_owned(), odds.beaten[0]),
            ],
            averages: vec![
                ("Ships you lose".to_owned(), odds.ships_lost[0]),
                ("Ships they lose".to_owned(), odds.ships_lost[1]),
            ],
        })
    }
}
