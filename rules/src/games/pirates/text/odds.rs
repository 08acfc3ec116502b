//! The chances of an attack: in full, and in brief for a menu.

use crate::game::{Attack, Odds};
use crate::games::pirates::odds::{AttackChances, BoardingChances, ShotChances};
use crate::kit::text::percent;

impl AttackChances {
    pub(crate) fn odds(self) -> Odds {
        match self {
            Self::Shot(shot) => shot_odds(shot),
            Self::Boarding(boarding) => boarding_odds(boarding),
        }
    }

    pub(crate) fn attack(self) -> Attack {
        let (ship, verb, target) = match self {
            Self::Shot(shot) => (shot.ship, "fires on", shot.target),
            Self::Boarding(boarding) => (boarding.ship, "boards", boarding.target),
        };
        let label = format!("{} {verb} {} from {}", ship.id, target.id, ship.pose.hex);
        Attack { by: ship.owner.side(), against: target.owner.side(), label, odds: self.odds() }
    }

    /// It leads with the first chance of [`AttackChances::odds`].
    pub(super) fn brief(self) -> String {
        match self {
            Self::Shot(shot) if shot.target.is_derelict() => format!("{} to sink her.", percent(shot.sinks)),
            Self::Shot(shot) => {
                // Each figure includes the next, as a ship that sinks has lost her masts too.
                let figures = [
                    (shot.hits, "to hit"),
                    (if shot.dismasts > 0.0 { shot.dismasts + shot.sinks } else { 0.0 }, "to dismast"),
                    (shot.sinks, "to sink"),
                ];
                let possible = figures.into_iter().filter(|&(chance, _)| chance > 0.0);
                let figures: Vec<_> = possible.map(|(chance, what)| format!("{} {what}", percent(chance))).collect();
                let reply = match shot.masts_lost {
                    Some(_) if shot.target.fires_before(&shot.ship) => format!(" {} may fire first.", shot.target.id),
                    Some(_) => format!(" {} may fire back.", shot.target.id),
                    None => String::new(),
                };
                format!("{}.{reply}", figures.join(", "))
            }
            Self::Boarding(boarding) if boarding.loses == 0.0 => format!("{} to win.", percent(boarding.wins)),
            Self::Boarding(boarding) => {
                let [wins, fells, loses] = [boarding.wins, boarding.fells_mast, boarding.loses].map(percent);
                format!("{wins} to win spoils ({fells} a mast too), {loses} to lose.")
            }
        }
    }
}

fn shot_odds(shot: ShotChances) -> Odds {
    let (ship, target) = (shot.ship.id, shot.target.id);
    let sinking = (format!("{target} sinks"), shot.sinks);
    let mut odds = if shot.target.is_derelict() {
        Odds { chances: vec![sinking], averages: Vec::new() }
    } else {
        let dismasting = (format!("{target} is left a derelict"), shot.dismasts);
        let mut chances = vec![("At least one hit".to_owned(), shot.hits)];
        chances.extend([dismasting, sinking].into_iter().filter(|&(_, chance)| chance > 0.0));
        Odds { chances, averages: vec![(format!("Masts {target} loses"), shot.masts_felled)] }
    };
    odds.averages.extend(shot.masts_lost.map(|masts| (format!("Masts {ship} loses if fire is returned"), masts)));
    odds
}

fn boarding_odds(boarding: BoardingChances) -> Odds {
    let (ship, target) = (boarding.ship.id, boarding.target.id);
    let mut chances = vec![(format!("{ship} wins"), boarding.wins)];
    if !boarding.target.is_derelict() {
        chances.extend([
            (format!("{target} loses a mast"), boarding.fells_mast),
            (format!("{target} wins"), boarding.loses),
            (format!("{ship} loses a mast"), boarding.loses_mast),
        ]);
    }
    Odds { chances, averages: Vec::new() }
}
