//! The words of the order panel: the ships, their orders, and what those bring.

use super::status::{offset_words, whereabouts};
use crate::game::{Attack, Odds};
use crate::games::baltimore_clipper::action::{Action, Course};
use crate::games::baltimore_clipper::board::{BaltimoreClipper, Nation, Ship, Square};
use crate::games::baltimore_clipper::position::{Phase, Position};
use crate::kit::text::{all, capitalise, count, percent};

pub const SURRENDER_WARNING: &str = "The Merchant will be captured, and you will lose the game. She has a safer line.";

impl BaltimoreClipper {
    pub(crate) fn actor_name(&self, at: &Position) -> String {
        match at.phase {
            Phase::Placing(ship) => format!("The {}", ship.name()),
            _ => all(&at.due_ships().into_iter().map(|ship| whereabouts(at, ship)).collect::<Vec<_>>()),
        }
    }

    pub(crate) fn actor_note(&self, at: &Position) -> String {
        format!("Round {} of {}. After the last, the convoy escapes and the British win.", at.round, self.rounds)
    }

    pub(crate) fn shot_label(&self, at: &Position) -> String {
        format!("Fire on the {}", at.active.enemy().warship().name())
    }

    pub(crate) fn order_label(&self, at: &Position, actions: &[Action]) -> String {
        let label = |&action: &Action| match action {
            Action::Place { to } => format!("start at {to}"),
            Action::Shoot if actions.len() > 1 => "fire".to_owned(),
            Action::Shoot => self.shot_label(at),
            Action::Activate { ship } => format!("roll for the {}", ship.name()),
            Action::Move { to } => self.check_move(at, to).map(|course| sail_words(at, course)).unwrap_or_default(),
        };
        capitalise(&actions.iter().map(label).collect::<Vec<_>>().join(", then "))
    }

    pub(crate) fn order_detail(&self, at: &Position, action: Action) -> String {
        match action {
            Action::Place { to } => self.start_words(at, to),
            Action::Shoot => self.shot_words(at),
            Action::Activate { ship } => self.roll_words(at, ship),
            Action::Move { to } => {
                self.check_move(at, to).map(|course| self.course_words(at, course)).unwrap_or_default()
            }
        }
    }

    fn start_words(&self, at: &Position, to: Square) -> String {
        let latest = [Ship::Navy, Ship::Clipper].into_iter().find_map(|ship| Some((ship, at[ship].square?)));
        match latest {
            Some((ship, square)) => format!("{} of the {}", offset_words(square, to), ship.name()),
            None => {
                let (west, east) = (count(to.column, "square"), self.board.columns - 1 - to.column);
                format!("{west} of sea to the west, and {east} to the east")
            }
        }
    }

    /// The chance of a sinking always stands first, since it is the headline of the shot's odds.
    fn shot_words(&self, at: &Position) -> String {
        let (sinking, hits) = (self.sinking_chance(at, at.active), self.mean_hits(at, at.active));
        format!("{} to sink her, {hits:.1} hits on average", percent(sinking))
    }

    fn roll_words(&self, at: &Position, ship: Ship) -> String {
        let faces = self.move_die(ship).0;
        let (least, most) = (faces.into_iter().min().unwrap_or_default(), faces.into_iter().max().unwrap_or_default());
        let prospect = match ship {
            Ship::Clipper => {
                format!("{} to reach the Merchant", percent(self.meeting_chance(at, ship, Ship::Merchant)))
            }
            Ship::Navy => format!("{} to get a shot", percent(self.shot_chance(at, Nation::British))),
            Ship::Merchant => "she must keep away from the Clipper".to_owned(),
        };
        format!("Sails {least} to {most} squares · {prospect}")
    }

    fn course_words(&self, at: &Position, course: Course) -> String {
        let Course { ship, to, fires_from, capture_at } = course;
        if capture_at.is_some() {
            return if ship == Ship::Merchant { "Loses the game" } else { "Wins the game" }.to_owned();
        }
        let next = at.with_ship_on(ship, to);
        let mut facts = Vec::from_iter(fires_from.map(|_| self.shot_words(at)));
        match ship {
            Ship::Clipper => {
                let (shot, sinking) = (self.risk_at(at, ship, to), self.sinking_chance(at, Nation::British));
                facts.push(match shot > 0.0 {
                    true => format!("Risk: {} to be fired on, {} to be sunk", percent(shot), percent(shot * sinking)),
                    false => "Out of the Navy's reach".to_owned(),
                });
                if fires_from.is_none() {
                    facts.push(distance_words(&next, ship, Ship::Merchant));
                }
            }
            // The Navy can shield the Merchant, but the risk is known only once both have sailed.
            Ship::Navy if at[Ship::Merchant].moved => {
                facts.push(self.capture_risk_words(&next, at.square(Ship::Merchant)));
                facts.extend(fires_from.is_none().then(|| distance_words(&next, ship, Ship::Clipper)));
            }
            Ship::Navy => facts.push(distance_words(&next, ship, Ship::Clipper)),
            Ship::Merchant => facts.extend([self.capture_risk_words(at, to), distance_words(&next, ship, Ship::Navy)]),
        }
        facts.join(" · ")
    }

    fn capture_risk_words(&self, at: &Position, merchant: Square) -> String {
        let risk = self.risk_at(at, Ship::Merchant, merchant);
        match risk > 0.0 {
            true => format!("Risk: {} that the Merchant is captured", percent(risk)),
            false => "The Clipper cannot reach the Merchant".to_owned(),
        }
    }

    pub(crate) fn capture_attack(&self, chance: f64) -> Attack {
        Attack {
            by: Nation::Americans.side(),
            against: Nation::British.side(),
            label: "The Clipper making for the Merchant".to_owned(),
            odds: Odds { chances: vec![("The Merchant is captured".to_owned(), chance)], averages: Vec::new() },
        }
    }

    /// `chance` is that of coming into range.
    pub(crate) fn shot_attack(&self, at: &Position, by: Nation, chance: f64) -> Attack {
        let (ship, target) = (by.warship().name(), by.enemy().warship().name());
        let chances = vec![
            (format!("The {target} sinks"), chance * self.sinking_chance(at, by)),
            (format!("The {ship} gets a shot"), chance),
        ];
        Attack {
            by: by.side(),
            against: by.enemy().side(),
            label: format!("The {ship} firing on the {target}"),
            odds: Odds { chances, averages: Vec::new() },
        }
    }
}

fn sail_words(at: &Position, Course { ship, to, fires_from, capture_at }: Course) -> String {
    let (across, up) = at.square(ship).heading_to(to).unwrap_or_default();
    let points = [(up > 0, "north"), (up < 0, "south"), (across > 0, "east"), (across < 0, "west")];
    let points: Vec<_> = points.into_iter().filter_map(|(holds, point)| holds.then_some(point)).collect();
    let deed = match (capture_at, fires_from) {
        (Some(_), _) if ship == Ship::Merchant => " and be captured".to_owned(),
        (Some(_), _) => " and capture the Merchant".to_owned(),
        (None, Some(_)) => format!(" and fire on the {}", ship.nation().enemy().warship().name()),
        (None, None) => String::new(),
    };
    format!("sail {} to {to}{deed}", points.join("-"))
}

fn distance_words(at: &Position, ship: Ship, other: Ship) -> String {
    format!("{} from the {}", count(at.square(ship).distance(at.square(other)), "square"), other.name())
}
