//! The set-up, and the steps of a turn that the rules run: all but step 3.

use std::cmp::Reverse;
use std::ops::ControlFlow::{Break, Continue};

use super::cards::{draw, full_deck, pick, roll_on};
use super::deeds::retire_if_destroyed;
use super::position::Flow;
use super::rising::pillage;
use super::{
    Activation, Army, Cause, Ending, Event, EventEffect, GeneralId, Invasion, LandOnFire, Muster, Phase, Position,
    Shore, Site, Tally, TownId, Weather,
};
use crate::game::Log;
use crate::game::dice::Dice;

pub(super) const GOOD_WEATHER_ON: u8 = 3;
const STARTING_ASSETS: u8 = 2;
const BANDS_AT_A_LANDING: u8 = 3;
const BANDS_IN_A_RISING: u8 = 2;
const RECRUITS_ON: u8 = 4;
const HOLDS_OUT_ON: u8 = 4;

impl LandOnFire {
    pub(super) fn set_up(&self, dice: &mut impl Dice, log: &mut impl Log<Event>) -> Position {
        let capital = self.map.capital();
        let mut at = Position {
            round: 1,
            phase: Phase::Opening,
            sites: self.map.towns().ids().map(|_| Site::default()).collect(),
            armies: self.generals.values().map(|he| Army::at_rest(capital, he.regiments, Tally::default())).collect(),
            invasion: None,
            invaders_defeated: 0,
            losses_at_sea: 0,
            event_card: None,
            event_deck: full_deck(&self.event_cards),
            asset_deck: full_deck(&self.assets),
            asset_discards: Tally::default(),
        };
        let mut musters = Vec::new();
        for wave in &self.opening {
            let mut risen = Vec::new();
            while risen.len() < wave.towns.into() {
                let town = roll_on(self.map.rebellion_table(), dice);
                if town != capital && !risen.contains(&town) {
                    risen.push(town);
                    let faction = self.roll_ideology(town, dice);
                    at[town].bands[faction] += wave.bands;
                    log.keep(&mut musters, Muster { town, faction, bands: wave.bands });
                }
            }
        }
        log.record(|| Event::Mustered { musters });
        for general in self.generals.ids() {
            draw_assets(&mut at, general, STARTING_ASSETS, dice, log);
        }
        at
    }

    /// Step 1.
    pub(super) fn begin_turn(&self, at: &mut Position, dice: &mut impl Dice, log: &mut impl Log<Event>) -> Flow {
        at.phase = Phase::Activating;
        log.record(|| Event::TurnBegan { round: at.round });
        self.try_landing(at, dice, log)?;
        self.draw_event(at, dice, log);
        Continue(())
    }

    fn try_landing(&self, at: &mut Position, dice: &mut impl Dice, log: &mut impl Log<Event>) -> Flow {
        let (None, Some((invader, strength))) = (at.invasion, self.next_invader(at)) else { return Continue(()) };
        // The card in force is still last turn's.
        let weather = match self.event_in_force(at) {
            EventEffect::Storms => Weather { roll: None, good: false },
            EventEffect::OpenSeas => Weather { roll: None, good: true },
            _ => {
                let roll = dice.roll(6);
                Weather { roll: Some(roll), good: roll >= GOOD_WEATHER_ON }
            }
        };
        log.record(|| Event::WeatherChecked { invader, weather });
        if !weather.good {
            return Continue(());
        }
        let town = roll_on(self.map.landings(), dice);
        at.invasion = Some(Invasion { invader, town, strength });
        at.losses_at_sea = 0;
        log.record(|| Event::Landed { invader, town, strength });
        let welcome = Muster { town, faction: self.invaders[invader].faction, bands: BANDS_AT_A_LANDING };
        self.raise(at, welcome, Cause::Landing, dice, log)
    }

    fn draw_event(&self, at: &mut Position, dice: &mut impl Dice, log: &mut impl Log<Event>) {
        if at.event_deck.is_empty() {
            at.event_deck = full_deck(&self.event_cards);
        }
        let card = draw(&mut at.event_deck, dice).expect("a scenario has event cards");
        at.event_card = Some(card);
        log.record(|| Event::EventDrawn { card });
        match self.event_cards[card].effect {
            EventEffect::GoHome(faction) => {
                let mut towns = Vec::new();
                for town in at.sites.ids() {
                    if at[town].bands[faction] > 0 {
                        at[town].bands[faction] -= 1;
                        log.keep(&mut towns, town);
                    }
                }
                log.record(|| Event::WentHome { faction, towns });
            }
            EventEffect::Reprisals => {
                let rebel_towns = at.sites.ids().filter(|&town| !at[town].bands.is_empty());
                let exposed = rebel_towns.filter(|&town| at[town].pillage_markers == 0 && !at.is_guarded(town));
                if let Some(town) = exposed.min_by_key(|&town| Reverse(at[town].bands.total())) {
                    pillage(at, town);
                    log.record(|| Event::Pillaged { town, invader: None });
                }
            }
            // The others are read from the card when their step comes.
            _ => {}
        }
    }

    /// Step 2.
    pub(super) fn roll_action_points(&self, at: &mut Position, dice: &mut impl Dice, log: &mut impl Log<Event>) {
        let mut activations = Vec::new();
        for general in self.generals.ids() {
            if at[general].in_play() {
                let dice = [dice.roll(6), dice.roll(6)];
                let action_points = (dice[0] + dice[1]).saturating_sub(self.regiments_lost(at, general)).max(1);
                at[general].action_points = action_points;
                log.keep(&mut activations, Activation { general, dice, action_points });
            }
        }
        at.phase = Phase::Acting;
        log.record(|| Event::Activated { activations });
    }

    /// Attrition, steps 4 to 9, and the next turn's step 1.
    pub(super) fn finish_turn(&self, at: &mut Position, dice: &mut impl Dice, log: &mut impl Log<Event>) -> Flow {
        log.record(|| Event::DispatchOpened { round: at.round });
        self.suffer_attrition(at, log)?;
        for general in self.generals.ids() {
            if at[general].in_play() {
                self.resupply(at, general, dice, log);
            }
        }
        for _ in 0..self.risings_due(at) {
            let town = roll_on(self.map.rebellion_table(), dice);
            let rebels = Muster { town, faction: self.roll_ideology(town, dice), bands: BANDS_IN_A_RISING };
            self.raise(at, rebels, Cause::Rebellion, dice, log)?;
        }
        if let Some(invasion) = at.invasion {
            let invasion = self.advance(at, invasion, dice, log)?;
            self.rouse_and_pillage(at, invasion, dice, log)?;
        }
        self.roll_for_supply(at, dice, log);
        self.check_country(at)?;
        at.round = at.round.saturating_add(1);
        self.begin_turn(at, dice, log)
    }

    fn suffer_attrition(&self, at: &mut Position, log: &mut impl Log<Event>) -> Flow {
        for general in self.generals.ids() {
            if let Some(hardship) = self.hardship(at, general).filter(|_| at[general].in_play()) {
                at[general].regiments -= 1;
                let Army { town, regiments: regiments_left, .. } = at[general];
                log.record(|| Event::Attrition { general, town, hardship, regiments_left });
                retire_if_destroyed(at, general, log)?;
            }
        }
        Continue(())
    }

    /// Step 4, after which nothing of the general's turn remains.
    fn resupply(&self, at: &mut Position, general: GeneralId, dice: &mut impl Dice, log: &mut impl Log<Event>) {
        let town = at[general].town;
        let loyal_port = self.is_loyal_port(at, town);
        if town == self.map.capital() || loyal_port && self.map[town].shore == Shore::MajorPort {
            draw_assets(at, general, 1 + self.generals[general].abilities.extra_draws, dice, log);
        }
        if loyal_port && self.regiments_lost(at, general) > 0 {
            let roll = dice.roll(6);
            let regained = roll >= RECRUITS_ON;
            at[general].regiments += u8::from(regained);
            log.record(|| Event::RecruitingRolled { general, roll, regained });
        }
        if at[general].recalling_garrison {
            let has_room = !at[general].hand_is_full();
            match at[town].garrison.take_if(|_| has_room) {
                Some(card) => {
                    at[general].assets[card] += 1;
                    log.record(|| Event::Recalled { general, town });
                }
                None => log.record(|| Event::RecallFailed { general, town }),
            }
        }
        at[general] = Army::at_rest(town, at[general].regiments, at[general].assets);
    }

    /// Step 6. Gives the invasion as it then stands.
    fn advance(
        &self,
        at: &mut Position,
        invasion: Invasion,
        dice: &mut impl Dice,
        log: &mut impl Log<Event>,
    ) -> std::ops::ControlFlow<Ending, Invasion> {
        let (Invasion { invader, town: from, .. }, capital) = (invasion, self.map.capital());
        if at[from].garrison.is_some() && at.generals_in(from).next().is_none() {
            surrender(at, from);
            log.record(|| Event::GarrisonTaken { invader, town: from });
            return Continue(invasion);
        }
        let roll = dice.roll(6);
        let marches = roll >= self.invaders[invader].advances_on;
        let to = if marches { pick(self.map.steps_toward(from, capital), dice) } else { None };
        log.record(|| Event::AdvanceRolled { invader, roll, from, to });
        let invasion = *at.invasion.insert(Invasion { town: to.unwrap_or(from), ..invasion });
        if invasion.town == capital { Break(Ending::CapitalInvaded) } else { Continue(invasion) }
    }

    /// Steps 7 and 8.
    fn rouse_and_pillage(
        &self,
        at: &mut Position,
        Invasion { invader, town, .. }: Invasion,
        dice: &mut impl Dice,
        log: &mut impl Log<Event>,
    ) -> Flow {
        let (leader, roll) = (&self.invaders[invader], dice.roll(6));
        let raised = roll >= leader.charisma;
        log.record(|| Event::CharismaRolled { invader, roll, raised });
        if raised {
            self.raise(at, Muster { town, faction: leader.faction, bands: leader.raises }, Cause::Charisma, dice, log)?;
        }
        if pillage(at, town) {
            log.record(|| Event::Pillaged { town, invader: Some(invader) });
        }
        Continue(())
    }

    /// The first half of step 9.
    fn roll_for_supply(&self, at: &mut Position, dice: &mut impl Dice, log: &mut impl Log<Event>) {
        for town in at.sites.ids() {
            if at[town].garrison.is_some() && self.is_cut_off(at, town) {
                let roll = dice.roll(6);
                let surrendered = roll < HOLDS_OUT_ON;
                if surrendered {
                    surrender(at, town);
                }
                log.record(|| Event::SupplyRolled { town, roll, surrendered });
            }
        }
    }

    /// The two defeats that wait for step 9.
    fn check_country(&self, at: &Position) -> Flow {
        if at.pillaged_towns() >= self.pillage_limit {
            return Break(Ending::CountryPillaged);
        }
        let risen = self.map.regions().ids().find(|&region| self.unrest(at, region).bands_short == 0);
        risen.map_or(Continue(()), |region| Break(Ending::RegionRisen(region)))
    }
}

fn draw_assets(at: &mut Position, general: GeneralId, cards: u8, dice: &mut impl Dice, log: &mut impl Log<Event>) {
    let mut assets = Tally::default();
    for _ in 0..cards {
        if at[general].hand_is_full() {
            break;
        }
        if at.asset_deck.is_empty() {
            at.asset_deck = std::mem::take(&mut at.asset_discards);
        }
        let Some(asset) = draw(&mut at.asset_deck, dice) else { break };
        at[general].assets[asset] += 1;
        assets[asset] += 1;
    }
    if !assets.is_empty() {
        log.record(|| Event::Drew { general, assets });
    }
}

fn surrender(at: &mut Position, town: TownId) {
    if let Some(card) = at[town].garrison.take() {
        at.asset_discards[card] += 1;
    }
}
