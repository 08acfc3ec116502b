//! Passing over the turns of a power that carries on, or that has nothing to decide (rules 38 and 39).

use super::context::Play;
use crate::game::Log;
use crate::game::dice::Dice;
use crate::games::empires::action::Action;
use crate::games::empires::board::numbers::{TURNS_CARRIED_ON, TURNS_IDLE};
use crate::games::empires::event::Event;

impl<D: Dice, L: Log<Event>> Play<'_, D, L> {
    /// Carries out an action, and then the turns of any powers that are passed over.
    pub(crate) fn take(&mut self, action: Action) {
        self.note_absence(action);
        self.carry_out_with_news(action);
        while self.at.ending.is_none() {
            let (side, round) = (self.at.to_act, self.at.round);
            let away = &mut self.at.powers[side].away_through;
            away.take_if(|through| *through < round);
            if away.is_none() {
                return;
            }
            self.log.record(|| Event::PassedOver { side });
            self.carry_out_with_news(Action::End);
        }
    }

    /// Marks the side as away, if it ends its turn in a way that calls for that.
    fn note_absence(&mut self, action: Action) {
        let (game, side) = (self.game, self.at.to_act);
        let asked = action == Action::CarryOn;
        if !asked && action != Action::End {
            self.at.has_acted = game.pass_over;
            return;
        }
        if asked || game.has_nothing_to_decide(self.at) {
            let through = game.away_through(self.at, if asked { TURNS_CARRIED_ON } else { TURNS_IDLE });
            if through > self.at.round {
                self.at.powers[side].away_through = Some(through);
                self.log.record(|| Event::CarriesOn { side, through, asked });
            }
        }
        self.at.has_acted = false;
    }

    /// Carries out an action, and calls back each power that it touches. That needs the events, whatever the log keeps.
    fn carry_out_with_news(&mut self, action: Action) {
        if self.at.powers.values().all(|power| power.away_through.is_none()) {
            return self.carry_out(action);
        }
        let (game, before, mut events) = (self.game, self.at.clone(), Vec::new());
        Play { game, at: &mut *self.at, dice: &mut *self.dice, log: &mut events }.carry_out(action);
        for event in events {
            for side in game.players.ids().filter(|&side| game.is_news(&before, side, &event)) {
                self.at.powers[side].away_through = None;
            }
            self.log.record(|| event);
        }
    }
}
