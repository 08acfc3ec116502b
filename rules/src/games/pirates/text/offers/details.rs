//! What an offer costs, brings and risks.

use crate::games::pirates::action::{Action, Course, Finish, Pick, Spoils, Trade};
use crate::games::pirates::board::cargo::{Cargo, Item, Role};
use crate::games::pirates::board::flag::Flag;
use crate::games::pirates::board::roster::{Nation, ShipId};
use crate::games::pirates::check::fleets::FLEET_POINTS;
use crate::games::pirates::game::Pirates;
use crate::games::pirates::odds::AttackChances;
use crate::games::pirates::offers::forecast::Forecast;
use crate::games::pirates::offers::plans::{Goal, Plan};
use crate::games::pirates::play::derelicts::SCUTTLING_CHANCE;
use crate::games::pirates::play::treasure::COINS_AN_ISLAND;
use crate::games::pirates::position::ship::Ship;
use crate::games::pirates::position::{Phase, Position};
use crate::games::pirates::text::names::{cannon_words, hexes, ship_names};
use crate::kit::text::{all, count, percent};

impl Pirates {
    /// What the first action costs or brings, beyond what its label says.
    pub(super) fn consequence(&self, at: &Position, plan: &Plan, forecast: &Forecast) -> Option<String> {
        match (plan.actions[0], at.phase) {
            (Action::Fleet(pick), _) => Some(self.pick_detail(at, pick)),
            (Action::Move { ship, course }, _) => self.arrival(at, &forecast.after, ship, course, plan.goal),
            (Action::WeighAnchor { .. }, _) if forecast.movers.len() > 1 => {
                Some(format!("{} put to sea, and can sail next turn.", ship_names(&forecast.movers)))
            }
            (Action::WeighAnchor { .. }, _) if forecast.chances.is_none() => Some("She can sail next turn.".to_owned()),
            (Action::Shoot { ship, .. }, Phase::ReturnFire { .. }) if at.reply_spends_shot(&at[ship]) => {
                Some("It uses up her shot for this round.".to_owned())
            }
            (Action::Pass, Phase::ReturnFire { target, .. }) if at.reply_spends_shot(&at[target]) => {
                Some("She keeps her shot for her own turn.".to_owned())
            }
            (Action::Shoot { ship, .. }, Phase::Ordering) if at[ship].has_action_left() => {
                Some("She can sail after.".to_owned())
            }
            (Action::Board { ship, .. }, _) if at[ship].has_action_left() => Some("She cannot sail after.".to_owned()),
            (Action::Explore { ship, trade }, _) => Some(self.trade_detail(at, &at[ship], trade)),
            (Action::Repair { ship }, _) => Some(format!(
                "It is her action. She will have {} of {}.",
                at[ship].masts + 1,
                count(ship.design().masts(), "mast")
            )),
            (Action::Scuttle { .. }, _) => Some(format!(
                "{} that she sinks at your next turn. Her coins are then shared, the best to you.",
                percent(SCUTTLING_CHANCE)
            )),
            (Action::CastOff { ship }, _) => {
                Some(format!("She can then move {}.", hexes(Ship { towing: None, ..at[ship] }.movement())))
            }
            (Action::Take(Spoils::Crew(crew)), _) => Some(crew.role.description().to_owned()),
            _ => None,
        }
    }

    fn trade_detail(&self, at: &Position, ship: &Ship, trade: Trade) -> String {
        match (trade.take, trade.leave) {
            (None, None) => format!("{COINS_AN_ISLAND} coins are buried here. {}", self.room_words(ship)),
            (_, Some(Item::Crew(crew))) if ship.has(crew.role) => {
                format!("She loses his help. {}", crew.role.description())
            }
            _ => {
                let left = trade.leave.into_iter().collect::<Cargo>().gold();
                let taken = self.taken_by(at, ship.id, trade).unwrap_or_default().gold();
                format!("She will carry {} gold.", ship.hold.gold() + taken - left)
            }
        }
    }

    pub(super) fn room_words(&self, ship: &Ship) -> String {
        match ship.room(self.rulings) {
            0 => "Her hold is full.".to_owned(),
            room => format!("Room for {}.", count(room, "coin")),
        }
    }

    /// How things stand at the end of a move.
    fn arrival(
        &self,
        at: &Position,
        after: &Position,
        id: ShipId,
        course: Course,
        goal: Option<Goal>,
    ) -> Option<String> {
        let ship = &after[id];
        match (course.then, ship.docked_at, goal) {
            (_, Some(_), _) if at[id].towing.is_some_and(|tow| after[tow].docked_at.is_none()) => {
                Some("No berth is free for her tow, who stays at sea.".to_owned())
            }
            (_, Some(_), _) if ship.is_home() && at[id].hold.gold() == 0 && at[id].towing.is_none() => {
                Some("She is safe there, and can repair.".to_owned())
            }
            (_, Some(_), _) if ship.is_home() => {
                Some(format!("You will have {} of {} gold.", after.gold(ship.owner), self.gold_to_win))
            }
            (_, Some(island), _) => {
                let when =
                    if ship.has(Role::Explorer) && at.phase == Phase::Ordering { "" } else { " She loads next turn." };
                let there = match at[island].unexplored {
                    true => format!("{COINS_AN_ISLAND} coins buried"),
                    false => format!("{} gold ashore", at[island].store.gold()),
                };
                Some(format!("{there}. {}{when}", self.room_words(ship)))
            }
            (Some(Finish::Tow(derelict)), ..) => Some(match at[derelict].owner == ship.owner {
                true => format!("Towing, {id} moves {}.", hexes(ship.movement())),
                false => format!("{derelict} becomes yours. Towing, {id} moves {}.", hexes(ship.movement())),
            }),
            (None, _, Some(Goal::Island(island))) => {
                Some(format!("{} to go.", hexes(course.to.hex.distance(self.chart[island].hex))))
            }
            _ => None,
        }
    }

    /// Who could fire on the ships that moved.
    pub(super) fn danger(&self, Forecast { after, movers, .. }: &Forecast) -> Option<String> {
        let mut threats: Vec<_> = movers.iter().flat_map(|&ship| self.threats_to(after, &after[ship])).collect();
        threats.sort_by_key(|enemy| enemy.number());
        threats.dedup();
        (!movers.is_empty()).then(|| match threats.len() {
            0 => "Out of enemy reach.".to_owned(),
            1 | 2 => format!("In reach of {}.", ship_names(&threats)),
            enemies => format!("In reach of {enemies} enemies."),
        })
    }

    /// The best attack that a move with none of its own would allow.
    pub(super) fn opening(&self, at: &Position, plan: &Plan, forecast: &Forecast) -> Option<String> {
        let (&[ship], [_], Phase::Ordering) = (&forecast.movers[..], &plan.actions[..], at.phase) else { return None };
        let mut attacks = Vec::new();
        self.each_attack(&forecast.after, &forecast.after[ship], |attack| attacks.push(attack));
        let chances = attacks.into_iter().filter_map(|attack| self.attack_chances(&forecast.after, attack));
        let openings = chances.map(|chances| match chances {
            AttackChances::Shot(shot) => (shot.hits, "hit", shot.target.id),
            AttackChances::Boarding(boarding) => (boarding.wins, "win aboard", boarding.target.id),
        });
        let (chance, verb, target) = openings.max_by(|one, other| one.0.total_cmp(&other.0))?;
        Some(format!("Then {} to {verb} {target}.", percent(chance)))
    }

    fn pick_detail(&self, at: &Position, pick: Pick) -> String {
        let left = FLEET_POINTS - at.points(at.active);
        let price = |points: u8| format!("{}, leaving {}.", count(points, "point"), left - points);
        match pick {
            Pick::Ready(nation) => self.ready_fleet_words(nation),
            Pick::Ship(ship) => {
                let design = ship.design();
                let keyword = design.keyword.map(|keyword| format!(", {}", keyword.name())).unwrap_or_default();
                let (moves, guns) = (design.base_move.hexes(), cannon_words(design.cannons.iter().copied()));
                format!("{} Move {moves}, hold {}, guns {guns}{keyword}.", price(design.points), design.cargo_spaces)
            }
            Pick::Crew(_, role) => format!("{} {}", price(role.points()), role.description()),
            Pick::Drop(ship) => {
                format!("Gives back {}.", count(ship.design().points + at[ship].crew_points(), "point"))
            }
        }
    }

    /// What sets a ready fleet apart, in figures.
    pub(crate) fn ready_fleet_words(&self, nation: Nation) -> String {
        let ships: Vec<_> =
            nation.ready_fleet(self.rulings).map(|(id, crew)| Ship::manned(id, Flag::Red, crew)).collect();
        let guns: usize = ships.iter().map(|ship| ship.dice_at(1).count()).sum();
        let room: u8 = ships.iter().map(|ship| ship.room(self.rulings)).sum();
        let moves: Vec<_> = ships.iter().map(|ship| ship.movement().to_string()).collect();
        let strength = match nation {
            Nation::British => "The flagship fires twice a round",
            Nation::French => "The flagship can move again after firing",
            Nation::Spanish => "The flagship has an extra die at short range",
            Nation::Dutch => "The flagship repairs at sea",
        };
        format!("{guns} guns, room for {room} coins, moves of {}. {strength}.", all(&moves))
    }
}
