//! Actions (rules 9 to 18).

use std::ops::ControlFlow::{Break, Continue};

use super::winning_and_losing::{Flow, retire_if_destroyed};
use crate::game::Log;
use crate::game::dice::Dice;
use crate::games::land_on_fire::action::Command;
use crate::games::land_on_fire::board::{FactionId, GeneralId, LandOnFire, TownId};
use crate::games::land_on_fire::event::{BandGroup, Cause, Event, Volley};
use crate::games::land_on_fire::position::{Army, DicePool, Ending, Invasion, Position};

impl LandOnFire {
    pub(crate) fn perform(
        &self,
        at: &mut Position,
        general: GeneralId,
        command: Command,
        dice: &mut impl Dice,
        log: &mut impl Log<Event>,
    ) -> Flow {
        let here = at[general].town;
        // A march pays road by road, as it may be halted.
        if !matches!(command, Command::March { .. }) {
            at[general].action_points -= self.cost(at, general, command);
        }
        match command {
            Command::March { to } => self.march(at, general, to, log),
            Command::Sail { to } => {
                enter(&mut at[general], to);
                log.record(|| Event::Sailed { general, from: here, to });
            }
            Command::Suppress { faction } => self.suppress(at, general, faction, dice, log)?,
            Command::SuppressEasiest => {
                let faction = self.easiest_faction(at[here].bands).expect("a suppression is checked to have bands");
                self.suppress(at, general, faction, dice, log)?;
            }
            Command::Engage => {
                let invasion = at.invasion.expect("an engagement is checked to have an invader");
                self.fight(at, general, invasion, dice, log)?;
            }
            Command::Pacify => {
                at[here].pillage_markers -= 1;
                log.record(|| Event::Pacified { general, town: here, markers_left: at[here].pillage_markers });
            }
            Command::Play { asset, town, faction } => self.play_asset(at, general, asset, town, faction, log),
            Command::Give { to, asset } => {
                at[general].assets[asset] -= 1;
                at[to].assets[asset] += 1;
                log.record(|| Event::Gave { general, to, asset });
            }
            Command::Recall => {
                at[general].recalling_garrison = true;
                log.record(|| Event::RecallOrdered { general });
            }
        }
        Continue(())
    }

    fn march(&self, at: &mut Position, general: GeneralId, goal: TownId, log: &mut impl Log<Event>) {
        let (mut army, mut route) = (at[general], Vec::new());
        for town in self.route(at, general, goal) {
            army.action_points -= 1;
            enter(&mut army, town);
            log.keep(&mut route, town);
        }
        log.record(|| Event::Marched { general, from: at[general].town, route, goal });
        at[general] = army;
    }

    fn suppress(
        &self,
        at: &mut Position,
        general: GeneralId,
        faction: FactionId,
        dice: &mut impl Dice,
        log: &mut impl Log<Event>,
    ) -> Flow {
        let (town, needed, roll) = (at[general].town, self.suppression_needs(at, general, faction), dice.roll(6));
        at[general].owes_suppression = false;
        at[town].bands[faction] -= u8::from(roll >= needed);
        let bands_left = at[town].bands.total();
        log.record(|| Event::SuppressionRolled { general, town, faction, roll, needed, bands_left });
        if roll == 1 && self.generals[general].abilities.provokes {
            self.raise(at, BandGroup { town, faction, bands: 1 }, Cause::Provocation, dice, log)?;
        }
        Continue(())
    }

    fn fight(
        &self,
        at: &mut Position,
        general: GeneralId,
        invasion: Invasion,
        dice: &mut impl Dice,
        log: &mut impl Log<Event>,
    ) -> Flow {
        let Invasion { invader, town, .. } = invasion;
        let (general_dice, invader_dice) = self.battle(at, general, invasion);
        let by_general = fire(general_dice, invasion.strength, dice, log);
        let by_invader = fire(invader_dice, at[general].regiments, dice, log);
        let (strength, regiments) = (by_general.target_left, by_invader.target_left);
        log.record(|| Event::Fought { general, invader, town, by_general, by_invader });

        at[general] = Army { regiments, engaged: true, owes_battle: false, extra_battle_dice: 0, ..at[general] };
        at.invasion = (strength > 0).then_some(Invasion { strength, ..invasion });
        if strength == 0 {
            at.invaders_defeated += 1;
            log.record(|| Event::InvaderDestroyed { invader, town });
        }
        let survival = retire_if_destroyed(at, general, log);
        // The last invader's defeat wins even if the last general falls with him (rule 1).
        if at.invasion.is_none() && self.next_invader(at).is_none() {
            Break(Ending::InvasionsDefeated)
        } else {
            survival
        }
    }

    pub(super) fn suffer_attrition(&self, at: &mut Position, log: &mut impl Log<Event>) -> Flow {
        for general in self.generals.ids() {
            if let Some(cause) = self.attrition(at, general).filter(|_| at[general].in_play()) {
                at[general].regiments -= 1;
                let Army { town, regiments: regiments_left, .. } = at[general];
                log.record(|| Event::Attrition { general, town, cause, regiments_left });
                retire_if_destroyed(at, general, log)?;
            }
        }
        Continue(())
    }
}

fn enter(army: &mut Army, town: TownId) {
    *army = Army { town, owes_battle: true, owes_suppression: true, ..*army };
}

fn fire(pool: DicePool, target: u8, dice: &mut impl Dice, log: &impl Log<Event>) -> Volley {
    let (mut faces, mut hits) = (Vec::new(), 0);
    for _ in 0..pool.dice {
        let face = dice.roll(6);
        hits += u8::from(face >= pool.hits_on);
        log.keep(&mut faces, face);
    }
    Volley { dice: faces, hits, target_left: target.saturating_sub(hits) }
}
