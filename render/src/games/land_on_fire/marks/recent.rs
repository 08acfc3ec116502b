//! Which of the recent events are drawn.

use privateer_rules::land_on_fire::{Event, FactionId, TownId};

/// The events that are fresh enough to draw.
pub struct Recent<'a> {
    /// Since action points were last rolled.
    pub generals: &'a [&'a Event],
    /// Since the last dispatch opened.
    pub enemy: &'a [&'a Event],
}

impl<'a> Recent<'a> {
    pub fn of(recent: &'a [&'a Event]) -> Self {
        let since = |opens: fn(&&Event) -> bool| &recent[recent.iter().rposition(opens).unwrap_or(0)..];
        Self {
            generals: since(|event| matches!(event, Event::Activated { .. })),
            enemy: since(|event| matches!(event, Event::DispatchOpened { .. })),
        }
    }

    pub fn bands_risen(&self, town: TownId, faction: FactionId) -> usize {
        let in_town = |event: &&Event| match event {
            Event::Rose(rising) if rising.faction == faction => {
                let spread = rising.spread_to.iter().filter(|&&to| to == town).count();
                spread + if rising.town == town { rising.placed.into() } else { 0 }
            }
            _ => 0,
        };
        self.enemy.iter().map(in_town).sum()
    }
}
