//! Step 3: carrying out an action that has been checked.

use std::ops::ControlFlow::{Break, Continue};

use super::position::Flow;
use super::{
    Action, Army, AssetEffect, AssetId, Attack, Cause, Deed, Ending, Event, FactionId, GeneralId, Invasion, LandOnFire,
    Muster, Phase, Position, Tally, TownId, Volley,
};
use crate::game::Log;
use crate::game::dice::Dice;

impl LandOnFire {
    pub(super) fn carry_out(
        &self,
        at: &mut Position,
        own: GeneralId,
        action: Action,
        dice: &mut impl Dice,
        log: &mut impl Log<Event>,
    ) -> Flow {
        match action {
            Action::Activate => {
                if at.phase == Phase::Opening {
                    self.begin_turn(at, dice, log)?;
                }
                self.roll_action_points(at, dice, log);
            }
            Action::Command(general, deed) => self.perform(at, general, deed, dice, log)?,
            Action::End => {
                at[own].ended_turn = true;
                at[own].action_points = 0;
                log.record(|| Event::TurnEnded { general: own });
            }
        }
        if at.awaited().next().is_none() { self.finish_turn(at, dice, log) } else { Continue(()) }
    }

    pub(super) fn perform(
        &self,
        at: &mut Position,
        general: GeneralId,
        deed: Deed,
        dice: &mut impl Dice,
        log: &mut impl Log<Event>,
    ) -> Flow {
        let here = at[general].town;
        // A march pays road by road, as it may be halted.
        if !matches!(deed, Deed::March { .. }) {
            at[general].action_points -= self.cost(at, general, deed);
        }
        match deed {
            Deed::March { to } => self.march(at, general, to, log),
            Deed::Sail { to } => {
                enter(&mut at[general], to);
                log.record(|| Event::Sailed { general, from: here, to });
            }
            Deed::Suppress { faction } => self.suppress(at, general, faction, dice, log)?,
            Deed::Engage => {
                let invasion = at.invasion.expect("an engagement is checked to have an invader");
                self.fight(at, general, invasion, dice, log)?;
            }
            Deed::Pacify => {
                at[here].pillage_markers -= 1;
                log.record(|| Event::Pacified { general, town: here, markers_left: at[here].pillage_markers });
            }
            Deed::Play { asset, town, faction } => self.play(at, general, asset, town, faction, log),
            Deed::Give { to, asset } => {
                at[general].assets[asset] -= 1;
                at[to].assets[asset] += 1;
                log.record(|| Event::Gave { general, to, asset });
            }
            Deed::Recall => {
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
            self.raise(at, Muster { town, faction, bands: 1 }, Cause::Provocation, dice, log)?;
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
        let (his, theirs) = self.battle(at, general, invasion);
        let by_general = fire(his, invasion.strength, dice, log);
        let by_invader = fire(theirs, at[general].regiments, dice, log);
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

    fn play(
        &self,
        at: &mut Position,
        general: GeneralId,
        asset: AssetId,
        town: Option<TownId>,
        faction: Option<FactionId>,
        log: &mut impl Log<Event>,
    ) {
        let add = |total: &mut u8, amount| *total = total.saturating_add(amount);
        let aimed_at = || town.expect("a card that needs a town is checked to have one");
        let (effect, mut removed, mut regained) = (self.assets[asset].effect, Tally::default(), 0);
        match effect {
            AssetEffect::Garrison => at[aimed_at()].garrison = Some(asset),
            AssetEffect::ActionPoints(points) => add(&mut at[general].action_points, points),
            AssetEffect::BattleDice(dice) => add(&mut at[general].extra_battle_dice, dice),
            AssetEffect::SuppressionBonus(bonus) => add(&mut at[general].suppression_bonus, bonus),
            AssetEffect::WeakenInvader(losses) => add(&mut at.losses_at_sea, losses),
            AssetEffect::Recruits(most) => {
                regained = most.min(self.regiments_lost(at, general));
                at[general].regiments += regained;
            }
            AssetEffect::RemoveAnywhere(most) | AssetEffect::RemoveNearby(most) => {
                let (bands, first) = (&mut at[aimed_at()].bands, faction.expect("checked with the town"));
                removed = self.removed_by_card(*bands, first, most);
                removed.iter().for_each(|(faction, count)| bands[faction] -= count);
            }
        }
        at[general].assets[asset] -= 1;
        if effect != AssetEffect::Garrison {
            at.asset_discards[asset] += 1;
        }
        log.record(|| Event::Played { general, asset, town, removed, regained });
    }
}

fn enter(army: &mut Army, town: TownId) {
    *army = Army { town, owes_battle: true, owes_suppression: true, ..*army };
}

fn fire(attack: Attack, target: u8, dice: &mut impl Dice, log: &impl Log<Event>) -> Volley {
    let (mut faces, mut hits) = (Vec::new(), 0);
    for _ in 0..attack.dice {
        let face = dice.roll(6);
        hits += u8::from(face >= attack.hits_on);
        log.keep(&mut faces, face);
    }
    Volley { dice: faces, hits, target_left: target.saturating_sub(hits) }
}

/// Takes a general with no regiments out of the game, and discards his assets.
pub(super) fn retire_if_destroyed(at: &mut Position, general: GeneralId, log: &mut impl Log<Event>) -> Flow {
    let army = at[general];
    if !army.in_play() {
        army.assets.iter().for_each(|(asset, copies)| at.asset_discards[asset] += copies);
        at[general] = Army::at_rest(army.town, 0, Tally::default());
        log.record(|| Event::GeneralLost { general, town: army.town });
    }
    if at.in_play().next().is_none() { Break(Ending::GeneralsLost) } else { Continue(()) }
}
