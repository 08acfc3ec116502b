//! What the players most need to know as a turn opens.

use crate::game::Line;
use crate::games::land_on_fire::board::{LandOnFire, TownId};
use crate::games::land_on_fire::position::{Danger, Phase, Position};
use crate::kit::text::{all, count, either, percent};

impl LandOnFire {
    pub(crate) fn briefing_lines(&self, at: &Position) -> Vec<Line> {
        if matches!(at.phase, Phase::Over(_)) {
            return Vec::new();
        }
        let dangers: Vec<_> = self.dangers(at).into_iter().map(|danger| self.danger_words(at, danger) + ".").collect();
        let mut lines = Vec::from_iter((!dangers.is_empty()).then(|| Line::named("Danger", dangers.join(" "))));
        lines.extend(self.invader_briefing(at));
        lines.push(self.rebel_briefing(at));
        lines
    }

    /// A sentence with no full stop. It gives no count, so that it stays the same while the danger lasts.
    pub(super) fn danger_words(&self, at: &Position, danger: Danger) -> String {
        let capital = self.capital_name();
        match danger {
            Danger::Invader(invasion) => format!("{} is one road from {capital}", self.invaders[invasion.invader].name),
            Danger::Capital => format!("One rising in {capital} would lose the game"),
            Danger::Region(region) => {
                let nearly = if self.unrest(at, region).bands_short > 0 { "nearly " } else { "" };
                format!(
                    "{} is {nearly}full of bands, and a full region loses the game",
                    self.map.regions()[region].name
                )
            }
            Danger::Pillage if at.pillaged_towns() >= self.pillage_limit => {
                "So many towns are pillaged that the game is lost when this turn ends".to_owned()
            }
            Danger::Pillage => "A little more pillage would lose the game".to_owned(),
        }
    }

    fn invader_briefing(&self, at: &Position) -> Option<Line> {
        let Some(invasion) = at.invasion else {
            let (next, strength) = self.next_invader(at)?;
            return Some(Line::named(&self.invaders[next].name, format!("next to land, with strength {strength}.")));
        };
        let next: Vec<_> =
            self.map.steps_toward(invasion.town, self.map.capital()).map(|town| self.town_name(town)).collect();
        let advance = match self.chance_of_advance(at, invasion) {
            0.0 => format!("held there this turn, and bound for {}", either(&next)),
            chance => format!("{} to advance to {}", percent(chance), either(&next)),
        };
        let text = format!("strength {} in {}, {advance}.", invasion.strength, self.town_name(invasion.town));
        Some(Line::named(&self.invaders[invasion.invader].name, text))
    }

    fn rebel_briefing(&self, at: &Position) -> Line {
        const MOST_NAMED: usize = 5;
        let would_spill = |&town: &TownId| at[town].garrison.is_none() && self.is_full(at, town);
        let full: Vec<_> = at.towns.ids().filter(would_spill).map(|town| self.town_name(town)).collect();
        let spills = match full.len() {
            0 => String::new(),
            1..=MOST_NAMED => format!(" {} would overflow.", all(&full)),
            many => format!(" {many} towns would overflow."),
        };
        Line::named("Rebels", format!("{} after this turn.{spills}", count(self.risings_due(at), "rising")))
    }
}
