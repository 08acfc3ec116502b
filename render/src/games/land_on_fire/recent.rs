//! What the recent events did to each town.

use privateer_rules::land_on_fire::{Event, FactionId, Rising, TownId};

/// The events to draw, oldest first.
pub struct Recent<'a>(pub &'a [&'a Event]);

impl Recent<'_> {
    pub fn risings(&self) -> impl Iterator<Item = &Rising> {
        self.0.iter().filter_map(|event| match event {
            Event::Rose(rising) => Some(rising),
            _ => None,
        })
    }

    pub fn bands_risen(&self, town: TownId, faction: FactionId) -> usize {
        let in_town = |rising: &Rising| {
            let spread = rising.spread_to.iter().filter(|&&to| to == town).count();
            spread + if rising.town == town { rising.placed.into() } else { 0 }
        };
        self.risings().filter(|rising| rising.faction == faction).map(in_town).sum()
    }

    pub fn has_overflowed(&self, town: TownId) -> bool {
        self.risings().flat_map(Rising::overflows).any(|overflow| overflow.town == town)
    }
}
