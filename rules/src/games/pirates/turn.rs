//! The order of play: which action belongs when, and what follows it.

use super::fault::{Fault, Verdict, require};
use super::muster::finish_mustering;
use super::sailing::weigh_anchor;
use super::{Action, Deeds, Ending, Event, Flag, FollowUp, Keyword, Phase, Pirates, Position, Ship, ShipId};
use crate::game::Log;
use crate::game::dice::Dice;

impl Position {
    pub(super) fn afloat(&self, id: ShipId) -> Verdict<&Ship> {
        self.ship(id).ok_or(Fault::NotAfloat(id))
    }

    pub(super) fn own(&self, id: ShipId) -> Verdict<&Ship> {
        let ship = self.afloat(id)?;
        require(ship.owner == self.active, Fault::NotYours(id)).map(|()| ship)
    }

    pub(super) fn check_action_left(&self, ship: &Ship) -> Verdict {
        require(self.tower_of(ship.id).is_none(), Fault::InTow(ship.id))?;
        require(!ship.this_round.acted, Fault::Acted(ship.id))?;
        require(!ship.this_round.finished, Fault::Finished(ship.id))
    }

    pub(super) fn may_follow_up(&self, ship: &Ship, follow_up: FollowUp) -> bool {
        self.current == Some(ship.id) && self.follow_up == Some(follow_up)
    }

    /// Makes a ship the current one, which finishes the one before (rule 6).
    pub(super) fn turn_to(&mut self, id: ShipId) {
        if let Some(before) = self.current.replace(id).filter(|&before| before != id) {
            self[before].this_round.finished = true;
            self.follow_up = None;
        }
    }

    pub(super) fn spend_action(&mut self, id: ShipId) {
        self.turn_to(id);
        self[id].this_round.acted = true;
        self.follow_up = None;
    }

    pub(super) fn roll_for_first(&mut self, dice: &mut impl Dice, log: &mut impl Log<Event>) {
        let mut rolls = Vec::new();
        self.first = loop {
            let [red, blue] = [dice.roll(6), dice.roll(6)];
            log.keep(&mut rolls, [red, blue]);
            if red != blue {
                self.opening_roll = [red, blue];
                break if red > blue { Flag::Red } else { Flag::Blue };
            }
        };
        log.record(|| Event::RolledForFirst { rolls, first: self.first });
        if self.phase == Phase::Ordering {
            self.active = self.first;
        }
    }

    fn begin_turn(&mut self, flag: Flag, log: &mut impl Log<Event>) {
        (self.active, self.phase) = (flag, Phase::Ordering);
        while let Some(doomed) = self.ships.iter().find(|ship| ship.scuttled_by == Some(flag)) {
            self.sink(doomed.id, flag, true, log);
        }
    }

    fn end_game(&mut self, ending: Ending, log: &mut impl Log<Event>) {
        self.phase = Phase::Over(ending);
        log.record(|| Event::Ended { ending, gold: Flag::ALL.map(|flag| self.gold(flag)) });
    }

    fn is_owed_free_move(&self, ship: &Ship) -> bool {
        let Deeds { fired, returned_fire, offered_free_move, .. } = ship.this_round;
        let able = ship.docked_at.is_none() && ship.movement() > 0 && self.tower_of(ship.id).is_none();
        ship.is(Keyword::ShootAndMove) && (fired || returned_fire) && !offered_free_move && able
    }
}

impl Pirates {
    /// Judges an action and carries it out. Nothing changes, and no die is rolled, until it has passed every check.
    pub(super) fn perform(
        &self,
        at: &mut Position,
        action: Action,
        dice: &mut impl Dice,
        log: &mut impl Log<Event>,
    ) -> Verdict {
        match (at.phase, action) {
            (Phase::Ordering, _) => self.give_order(at, action, dice, log)?,
            (Phase::Mustering, Action::Fleet(pick)) => {
                at.check_pick(pick)?;
                self.pick(at, pick, log);
            }
            (Phase::Mustering, Action::End) => {
                require(at.nation(at.active).is_some(), Fault::FleetEmpty)?;
                finish_mustering(at, log);
            }
            (Phase::ReturnFire { attacker, target: defender, .. }, Action::Shoot { ship, target })
                if (ship, target) == (defender, attacker) =>
            {
                self.reply(at, true, dice, log);
            }
            (Phase::ReturnFire { .. }, Action::Pass) => self.reply(at, false, dice, log),
            (Phase::Spoils { winner, loser }, Action::Take(spoils)) => at.take_spoils(winner, loser, spoils, log)?,
            (Phase::Spoils { winner, .. }, Action::Pass) => {
                at.phase = Phase::Ordering;
                log.record(|| Event::SpoilsDeclined { winner });
            }
            (Phase::FreeMove { ship: owed }, Action::Move { ship, course }) if ship == owed => {
                self.sail(at, ship, course, log)?;
                self.wind_up_round(at, dice, log);
            }
            (Phase::FreeMove { ship }, Action::Pass) => {
                log.record(|| Event::FreeMoveDeclined { ship });
                self.wind_up_round(at, dice, log);
            }
            (phase, _) => return Err(Fault::Untimely(phase)),
        }
        self.advance(at, dice, log);
        Ok(())
    }

    fn give_order(
        &self,
        at: &mut Position,
        action: Action,
        dice: &mut impl Dice,
        log: &mut impl Log<Event>,
    ) -> Verdict {
        match action {
            Action::Fleet(_) => return Err(Fault::FleetsChosen),
            Action::Take(_) | Action::Pass => return Err(Fault::NothingAsked),
            Action::Move { ship, course } => self.sail(at, ship, course, log)?,
            Action::Explore { ship, trade } => at.explore(ship, trade, dice, log)?,
            Action::WeighAnchor { ship, facing } => {
                self.check_weighing(at, at.own(ship)?, facing)?;
                weigh_anchor(at, ship, facing, log);
            }
            Action::Shoot { ship, target } => {
                self.check_shot(at, at.own(ship)?, at.afloat(target)?)?;
                self.open_fire(at, ship, target, dice, log);
            }
            Action::Board { ship, target } => {
                at.own(ship)?.check_boarding(at.afloat(target)?)?;
                at.board(ship, target, dice, log);
            }
            Action::Repair { ship } => {
                at.check_repair(at.own(ship)?)?;
                at.repair(ship, log);
            }
            Action::Scuttle { ship } => {
                at.own(ship)?.check_scuttling()?;
                at[ship].scuttle(dice, log);
            }
            Action::CastOff { ship } => {
                let derelict = at.own(ship)?.towing.ok_or(Fault::NoTow(ship))?;
                at[ship].towing = None;
                log.record(|| Event::CastOff { ship, derelict });
            }
            Action::End => self.end_turn(at, dice, log),
        }
        Ok(())
    }

    /// Goes on until someone has a real decision to make, or the game is over.
    pub(super) fn advance(&self, at: &mut Position, dice: &mut impl Dice, log: &mut impl Log<Event>) {
        while !matches!(at.phase, Phase::Mustering | Phase::Over(_)) {
            match self.ending(at) {
                Some(ending) => at.end_game(ending, log),
                None if at.phase == Phase::Ordering && !self.has_orders_left(at) => self.end_turn(at, dice, log),
                None => return,
            }
        }
    }

    fn ending(&self, at: &Position) -> Option<Ending> {
        let [red, blue] = Flag::ALL.map(|flag| at.gold(flag));
        let crippled = |flag| at.fleet(flag).all(Ship::is_stranded);
        if red.max(blue) >= self.gold_to_win {
            Some(Ending::GoldWon)
        } else if red + blue == self.total_gold {
            Some(Ending::AllGoldHome)
        } else {
            Flag::ALL.into_iter().any(crippled).then_some(Ending::FleetCrippled)
        }
    }

    fn end_turn(&self, at: &mut Position, dice: &mut impl Dice, log: &mut impl Log<Event>) {
        let flag = at.active;
        log.record(|| {
            let idle = |ship: &&Ship| at.current != Some(ship.id) && ship.movement() > 0;
            let unordered = at.fleet(flag).filter(idle).filter(|ship| at.check_action_left(ship).is_ok());
            Event::TurnEnded { flag, idle: unordered.map(|ship| ship.id).collect() }
        });
        if flag == at.first {
            (at.current, at.follow_up) = (None, None);
            at.begin_turn(flag.enemy(), log);
        } else {
            self.wind_up_round(at, dice, log);
        }
    }

    /// Offers the next free move (rule 35), or with none left starts the next round.
    fn wind_up_round(&self, at: &mut Position, dice: &mut impl Dice, log: &mut impl Log<Event>) {
        (at.current, at.follow_up) = (None, None);
        if let Some(ending) = self.ending(at) {
            return at.end_game(ending, log);
        }
        let owed = || at.ships.iter().filter(|ship| at.is_owed_free_move(ship));
        let waiting = owed().count() as u8;
        let place = if waiting > 1 { dice.roll(waiting) - 1 } else { 0 };
        let next = owed().nth(place.into()).map(|ship| ship.id);
        if let Some(ship) = next {
            at[ship].this_round.offered_free_move = true;
            (at.active, at.phase) = (at[ship].owner, Phase::FreeMove { ship });
            log.record(|| Event::FreeMoveOffered { ship });
        } else if at.round == self.rounds {
            at.end_game(Ending::LastRound, log);
        } else {
            at.round += 1;
            at.ships.iter_mut().for_each(|ship| ship.this_round = Deeds::default());
            at.begin_turn(at.first, log);
        }
    }
}
