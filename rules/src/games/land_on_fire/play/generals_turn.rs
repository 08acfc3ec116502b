//! Steps 1 to 3: the generals' turn (rules 5 to 8).

use std::ops::ControlFlow::{Break, Continue};

use super::tables::roll_on;
use super::winning_and_losing::Flow;
use crate::game::Log;
use crate::game::dice::Dice;
use crate::games::land_on_fire::action::Action;
use crate::games::land_on_fire::board::{EventEffect, GeneralId, LandOnFire};
use crate::games::land_on_fire::event::{Activation, BandGroup, Cause, Event, Weather};
use crate::games::land_on_fire::position::{Invasion, Phase, Position};

pub(crate) const GOOD_WEATHER_ON: u8 = 3;
const BANDS_AT_A_LANDING: u8 = 3;

impl LandOnFire {
    /// Carries out an action that has been checked, and all that the rules run after it.
    pub(crate) fn carry_out(
        &self,
        at: &mut Position,
        own: GeneralId,
        action: Action,
        dice: &mut impl Dice,
        log: &mut impl Log<Event>,
    ) {
        self.carry_out_alone(at, own, action, dice, log);
        self.dispatch_if_due(at, dice, log);
    }

    /// Stops short of the dispatch, so that the computer can judge an order apart from the luck of it.
    pub(crate) fn carry_out_alone(
        &self,
        at: &mut Position,
        own: GeneralId,
        action: Action,
        dice: &mut impl Dice,
        log: &mut impl Log<Event>,
    ) {
        end_on(self.act(at, own, action, dice, log), at, log);
    }

    pub(crate) fn dispatch_if_due(&self, at: &mut Position, dice: &mut impl Dice, log: &mut impl Log<Event>) {
        if at.phase == Phase::Acting && at.awaited().next().is_none() {
            end_on(self.finish_turn(at, dice, log), at, log);
        }
    }

    fn act(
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
            Action::Command(general, command) => self.perform(at, general, command, dice, log)?,
            Action::End => {
                at[own].ended_turn = true;
                at[own].action_points = 0;
                log.record(|| Event::TurnEnded { general: own });
            }
        }
        Continue(())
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
        let rebels = BandGroup { town, faction: self.invaders[invader].faction, bands: BANDS_AT_A_LANDING };
        self.raise(at, rebels, Cause::Landing, dice, log)
    }

    /// Step 2.
    pub(super) fn roll_action_points(&self, at: &mut Position, dice: &mut impl Dice, log: &mut impl Log<Event>) {
        let mut activations = Vec::new();
        for general in self.generals.ids() {
            if at[general].in_play() {
                let dice = [dice.roll(6), dice.roll(6)];
                let rolled = (dice[0] + dice[1]).saturating_sub(self.regiments_lost(at, general));
                let action_points = rolled.max(self.least_action_points);
                at[general].action_points = action_points;
                log.keep(&mut activations, Activation { general, dice, action_points });
            }
        }
        at.phase = Phase::Acting;
        log.record(|| Event::Activated { activations });
    }
}

fn end_on(flow: Flow, at: &mut Position, log: &mut impl Log<Event>) {
    if let Break(ending) = flow {
        at.phase = Phase::Over(ending);
        log.record(|| Event::Ended { ending });
    }
}
