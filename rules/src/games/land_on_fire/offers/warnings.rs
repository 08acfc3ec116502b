//! When ending a general's turn is grave enough to ask about.

use crate::games::land_on_fire::action::{Action, Command};
use crate::games::land_on_fire::board::{GeneralId, LandOnFire, TownId};
use crate::games::land_on_fire::position::{Danger, Position};

const MANY_POINTS: u8 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Warning {
    /// He could still do something about a defeat that is close.
    LeftOpen(Danger),
    /// He has points left, and staying costs a regiment.
    Attrition,
    MuchUnspent,
}

impl LandOnFire {
    pub(crate) fn warning_of(&self, at: &Position, general: GeneralId, actions: &[Action]) -> Option<Warning> {
        let points = at[general].action_points;
        if actions.last() != Some(&Action::End) || points == 0 {
            return None;
        }
        let trips = self.trips(at, general);
        let reach = || trips.iter().map(|trip| (trip.to, trip.points_left)).chain([(at[general].town, points)]);
        let could_meet = |&danger: &Danger| reach().any(|(town, left)| self.helps(at, general, danger, town, left));
        let left_open = self.dangers(at).into_iter().find(could_meet).map(Warning::LeftOpen);
        // A journey that ends the turn goes to a safe town, and its offer says what it leaves unspent.
        if actions.len() > 1 {
            return left_open;
        }
        let attrition = self.attrition(at, general).map(|_| Warning::Attrition);
        left_open.or(attrition).or((points >= MANY_POINTS).then_some(Warning::MuchUnspent))
    }

    /// Whether a general could lessen a danger by spending `points` in a town.
    fn helps(&self, at: &Position, general: GeneralId, danger: Danger, town: TownId, points: u8) -> bool {
        let could_suppress = points > 0 && !at[town].bands.is_empty();
        match danger {
            Danger::Invader(invasion) => points > 0 && town == invasion.town,
            Danger::Capital => could_suppress && town == self.map.capital(),
            Danger::Region(region) => could_suppress && self.map[town].region == region,
            Danger::Pillage => {
                at[town].pillage_markers == 1
                    && !at.has_enemy(town)
                    && points >= self.cost(at, general, Command::Pacify)
            }
        }
    }
}
