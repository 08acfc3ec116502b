//! Setting up (rules 3 and 4).

use super::decks::{draw_assets, full_deck};
use super::tables::roll_on;
use crate::game::Log;
use crate::game::dice::Dice;
use crate::games::land_on_fire::board::{LandOnFire, Tally};
use crate::games::land_on_fire::event::{BandGroup, Event};
use crate::games::land_on_fire::position::{Army, Phase, Position, TownState};

const STARTING_ASSETS: u8 = 2;

impl LandOnFire {
    pub(crate) fn set_up(&self, dice: &mut impl Dice, log: &mut impl Log<Event>) -> Position {
        let capital = self.map.capital();
        let mut at = Position {
            round: 1,
            phase: Phase::Opening,
            towns: self.map.towns().ids().map(|_| TownState::default()).collect(),
            armies: self
                .generals
                .values()
                .map(|he| Army::between_turns(capital, he.regiments, Tally::default()))
                .collect(),
            invasion: None,
            invaders_defeated: 0,
            losses_at_sea: 0,
            event_card: None,
            event_deck: full_deck(&self.event_cards),
            asset_deck: full_deck(&self.assets),
            asset_discards: Tally::default(),
        };
        let mut groups = Vec::new();
        for wave in &self.opening {
            let mut risen = Vec::new();
            while risen.len() < wave.towns.into() {
                let town = roll_on(self.map.rebellion_table(), dice);
                if town != capital && !risen.contains(&town) {
                    risen.push(town);
                    let faction = self.roll_ideology(town, dice);
                    at[town].bands[faction] += wave.bands;
                    log.keep(&mut groups, BandGroup { town, faction, bands: wave.bands });
                }
            }
        }
        log.record(|| Event::OpeningBandsPlaced { groups });
        for general in self.generals.ids() {
            draw_assets(&mut at, general, STARTING_ASSETS, dice, log);
        }
        at
    }
}
