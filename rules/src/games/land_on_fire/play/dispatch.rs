//! Steps 4 to 9: the dispatch (rules 19 to 24).

use std::ops::ControlFlow;
use std::ops::ControlFlow::{Break, Continue};

use super::decks::draw_assets;
use super::rebels::{pillage, surrender};
use super::tables::{pick, roll_on};
use super::winning_and_losing::Flow;
use crate::game::Log;
use crate::game::dice::Dice;
use crate::games::land_on_fire::board::{BANDS_IN_A_RISING, GeneralId, LandOnFire};
use crate::games::land_on_fire::event::{BandGroup, Cause, Event};
use crate::games::land_on_fire::position::{Army, Ending, Invasion, Position};

const RECRUITS_ON: u8 = 4;

impl LandOnFire {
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
            let rebels = BandGroup { town, faction: self.roll_ideology(town, dice), bands: BANDS_IN_A_RISING };
            self.raise(at, rebels, Cause::Rebellion, dice, log)?;
        }
        if let Some(invasion) = at.invasion {
            let invasion = self.advance(at, invasion, dice, log)?;
            self.raise_rebels_and_pillage(at, invasion, dice, log)?;
        }
        self.roll_for_supply(at, dice, log);
        self.check_country(at)?;
        at.round = at.round.saturating_add(1);
        self.begin_turn(at, dice, log)
    }

    /// Step 4, after which nothing of the general's turn remains.
    fn resupply(&self, at: &mut Position, general: GeneralId, dice: &mut impl Dice, log: &mut impl Log<Event>) {
        let town = at[general].town;
        if self.gives_assets(at, town) {
            draw_assets(at, general, 1 + self.generals[general].abilities.extra_draws, dice, log);
        }
        if self.is_loyal_port(at, town) && self.regiments_lost(at, general) > 0 {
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
        at[general] = Army::between_turns(town, at[general].regiments, at[general].assets);
    }

    /// Step 6. Gives the invasion as it then stands.
    fn advance(
        &self,
        at: &mut Position,
        invasion: Invasion,
        dice: &mut impl Dice,
        log: &mut impl Log<Event>,
    ) -> ControlFlow<Ending, Invasion> {
        let (Invasion { invader, town: from, .. }, capital) = (invasion, self.map.capital());
        if at.has_lone_garrison(from) {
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
    fn raise_rebels_and_pillage(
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
            self.raise(
                at,
                BandGroup { town, faction: leader.faction, bands: leader.raises },
                Cause::Charisma,
                dice,
                log,
            )?;
        }
        if pillage(at, town) {
            log.record(|| Event::Pillaged { town, invader: Some(invader) });
        }
        Continue(())
    }
}
