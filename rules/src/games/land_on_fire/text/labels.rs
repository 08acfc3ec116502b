//! The choices of a menu, each with what a player needs to know to pick it.

use super::names::asset_words;
use crate::games::land_on_fire::action::{Action, Command};
use crate::games::land_on_fire::board::{GeneralId, LandOnFire, TownId};
use crate::games::land_on_fire::position::Position;
use crate::kit::text::count;

impl LandOnFire {
    pub(crate) fn label_words(&self, at: &Position, action: Action, option: &str) -> Option<String> {
        let Action::Command(general, command) = action else { return None };
        let (he, army) = (&self.generals[general].name, &at[general]);
        Some(match (option, command) {
            ("from", Command::Engage) => format!("{he} · {}", self.battle_words(at, general, at.invasion?)),
            ("from", _) => format!("{he} · {} · {} AP", self.town_name(army.town), army.action_points),
            ("to", Command::March { to } | Command::Sail { to }) => self.journey_label(at, general, to),
            ("by", Command::March { to }) => format!("By road · {}", self.march_words(at, general, to)),
            ("by", Command::Sail { .. }) => format!("By sea · {} AP", self.cost(at, general, command)),
            ("target", Command::Suppress { faction }) => {
                let (needed, bands) = (self.suppression_needs(at, general, faction), at[army.town].bands[faction]);
                format!("{} ×{bands} · {needed}+ ({} in 6)", self.factions[faction].name, 7 - needed)
            }
            ("card", Command::Play { asset, .. } | Command::Give { asset, .. }) => {
                format!("{} · {}", self.assets[asset].name, asset_words(self.assets[asset].effect))
            }
            ("to", Command::Play { town: Some(town), .. }) => self.with_contents(at, town, self.town_name(town).into()),
            ("target", Command::Play { town: Some(town), faction: Some(faction), .. }) => {
                let (faction, bands) = (&self.factions[faction], at[town].bands[faction]);
                format!("{} ×{bands} · break on {}+", faction.name, faction.breaks_on)
            }
            ("to", Command::Give { to, .. }) => {
                format!("{} · holds {}", self.generals[to].name, count(at[to].assets.total(), "asset"))
            }
            _ => return None,
        })
    }

    fn journey_label(&self, at: &Position, general: GeneralId, to: TownId) -> String {
        let (march, sail) = (Command::March { to }, Command::Sail { to });
        let may = |command| self.check_command(at, general, command).is_ok();
        let halt = may(march).then(|| self.halt_words(at, general, to)).flatten();
        let (mut ways, by) = (Vec::new(), if may(sail) { " by road" } else { "" });
        ways.extend((may(march) && halt.is_none()).then(|| format!("{} AP{by}", self.cost(at, general, march))));
        ways.extend(may(sail).then(|| format!("{} AP by sea", self.cost(at, general, sail))));
        let town = self.town_name(to);
        let label = if ways.is_empty() { town.to_owned() } else { format!("{town} · {}", ways.join(" or ")) };
        self.with_contents(at, to, label) + &halt.map(|halt| format!(" · {halt}")).unwrap_or_default()
    }

    fn march_words(&self, at: &Position, general: GeneralId, to: TownId) -> String {
        self.halt_words(at, general, to)
            .unwrap_or_else(|| format!("{} AP", self.cost(at, general, Command::March { to })))
    }

    fn halt_words(&self, at: &Position, general: GeneralId, to: TownId) -> Option<String> {
        let halt = self.route(at, general, to).last().filter(|&halt| halt != to)?;
        Some(format!("march halts at {}", self.town_name(halt)))
    }

    fn with_contents(&self, at: &Position, town: TownId, label: String) -> String {
        let (site, mut notes) = (&at[town], Vec::new());
        notes.extend(at.invasion_in(town).map(|invasion| self.invaders[invasion.invader].name.clone()));
        notes.extend((!site.bands.is_empty()).then(|| count(site.bands.total(), "band")));
        notes.extend((site.pillage_markers > 0).then(|| "pillaged".to_owned()));
        notes.extend(site.garrison.map(|_| "garrison".to_owned()));
        if notes.is_empty() { label } else { format!("{label} · {}", notes.join(", ")) }
    }
}
