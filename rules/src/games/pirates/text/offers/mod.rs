//! The words of the order panel: its offers, how each ship stands, and its warnings.

mod details;
mod labels;

use self::labels::Precision;
use crate::game::{Barred, Proposal};
use crate::games::pirates::action::Action;
use crate::games::pirates::board::hex::Pose;
use crate::games::pirates::check::fleets::FLEET_POINTS;
use crate::games::pirates::fault::Fault;
use crate::games::pirates::game::Pirates;
use crate::games::pirates::odds::AttackChances;
use crate::games::pirates::offers::barred::Expected;
use crate::games::pirates::offers::plans::Plan;
use crate::games::pirates::offers::warnings::Warning;
use crate::games::pirates::position::ship::Ship;
use crate::games::pirates::position::{Phase, Position};
use crate::games::pirates::text::names::{cargo_words, pose_words, ship_names};
use crate::kit::text::{count, shorten};

const LONGEST_LABEL: usize = 86;
const LONGEST_DETAIL: usize = 100;

impl Pirates {
    /// Each plan in words, which are brief unless two would then read alike or end in one hex.
    pub(crate) fn proposals(&self, at: &Position, plans: &[Plan]) -> Vec<Proposal<Action>> {
        let brief: Vec<_> = plans.iter().map(|plan| self.plan_label(at, plan, Precision::Brief)).collect();
        let end = |plan: &Plan| if let Action::Move { course, .. } = plan.actions[0] { Some(course.to) } else { None };
        let propose = |(plan, label): (&Plan, &String)| {
            let differs_in_facing = |own: Pose| plans.iter().filter_map(end).any(|to| to.hex == own.hex && to != own);
            let is_shared =
                brief.iter().filter(|&other| other == label).count() > 1 || end(plan).is_some_and(differs_in_facing);
            self.proposal(at, plan, if is_shared { Precision::Exact } else { Precision::Brief })
        };
        plans.iter().zip(&brief).map(propose).collect()
    }

    pub(crate) fn propose_one(&self, at: &Position, action: Action) -> Proposal<Action> {
        self.proposal(at, &Plan::only(action), Precision::Exact)
    }

    fn proposal(&self, at: &Position, plan: &Plan, precision: Precision) -> Proposal<Action> {
        let forecast = self.forecast(at, &plan.actions);
        let mut facts = Vec::from_iter(forecast.chances.map(AttackChances::brief));
        facts.extend(self.opening(at, plan, &forecast));
        // Where an attack's odds take most of the room, the danger matters more than the rest.
        let mut rest = [self.consequence(at, plan, &forecast), self.danger(&forecast)];
        if !facts.is_empty() {
            rest.reverse();
        }
        facts.extend(rest.into_iter().flatten());
        let label = self.plan_label(at, plan, precision);
        Proposal::new(plan.actions.clone(), shorten(&label, LONGEST_LABEL), sentences_that_fit(facts))
            .with_odds(forecast.chances.map(AttackChances::odds))
    }

    pub(crate) fn fleet_name_and_note(&self, at: &Position) -> (&'static str, String) {
        let note = match at.nation(at.active) {
            None => format!(
                "Take a ready fleet. To build your own for {FLEET_POINTS} points, look under More in your orders."
            ),
            Some(_) => format!("{} left for ships and crew.", count(FLEET_POINTS - at.points(at.active), "point")),
        };
        ("Your fleet", note)
    }

    pub(crate) fn ship_note(&self, at: &Position, ship: &Ship) -> String {
        let condition = match ship.masts {
            0 if ship.scuttled_by.is_some() => "sinking".to_owned(),
            0 => "a derelict".to_owned(),
            masts => format!("{}, move {}", count(masts, "mast"), ship.movement()),
        };
        let place = match ship.docked_at {
            Some(island) => format!("Docked at {}", self.chart[island].name),
            None => format!("At {}", pose_words(ship.pose)),
        };
        let cargo = match at.phase {
            Phase::ChoosingFleets => format!("Carries {}.", cargo_words(ship.hold, ship.owner)),
            _ => format!("{} gold aboard.", ship.hold.gold()),
        };
        sentences_that_fit(vec![format!("{place}: {condition}."), cargo, self.room_words(ship)])
    }

    pub(crate) fn barred(&self, order: Expected, fault: Fault) -> Barred {
        let label = match order {
            Expected::Sail => "Sail".to_owned(),
            Expected::Fire(target) => format!("Fire on {target}"),
            Expected::Board(target) => format!("Board {target}"),
            Expected::Dock(island) => format!("Dock at {}", self.chart[island].name),
            Expected::Load => "Load gold".to_owned(),
            Expected::Repair => "Repair".to_owned(),
        };
        Barred { label, reason: self.explain(fault).reason }
    }
}

impl Warning {
    pub(crate) fn words(self) -> String {
        match self {
            Self::TowsSinkingShip(ship) => {
                format!("{ship} has been scuttled. She will sink whatever you do, and towing cannot save her.")
            }
            Self::PointsUnspent(points) => format!("{points} points are unspent, and cannot be used later."),
            Self::ShipsIdle(ships) => format!("{} have not acted this turn.", ship_names(&ships)),
        }
    }
}

/// As many whole sentences as a menu shows, the first ones before the rest.
fn sentences_that_fit(sentences: Vec<String>) -> String {
    let joined = sentences.into_iter().reduce(|text, sentence| {
        let longer = format!("{text} {sentence}");
        if longer.encode_utf16().count() <= LONGEST_DETAIL { longer } else { text }
    });
    shorten(&joined.unwrap_or_default(), LONGEST_DETAIL).into_owned()
}
