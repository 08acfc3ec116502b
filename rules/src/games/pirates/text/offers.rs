//! The words of the order panel: what each offer does, what it risks, and how each ship stands.

use super::labels::spoils_label;
use super::names::{cannon_words, cargo_words, crew_name, hexes, pose_words, ship_names};
use crate::game::{Barred, Proposal};
use crate::games::pirates::action::{Action, Course, Finish, Load, Pick, Spoils, Trade};
use crate::games::pirates::board::cargo::{Cargo, Item, Role};
use crate::games::pirates::board::flag::Flag;
use crate::games::pirates::board::game::Pirates;
use crate::games::pirates::board::roster::{Nation, ShipId};
use crate::games::pirates::board::rulings::Rulings;
use crate::games::pirates::check::Checked;
use crate::games::pirates::check::fleets::FLEET_POINTS;
use crate::games::pirates::computer::odds::AttackChances;
use crate::games::pirates::fault::Fault;
use crate::games::pirates::offers::barred::Expected;
use crate::games::pirates::offers::forecast::Forecast;
use crate::games::pirates::offers::plans::{Goal, Plan};
use crate::games::pirates::offers::warnings::Warning;
use crate::games::pirates::play::derelicts::SCUTTLING_CHANCE;
use crate::games::pirates::play::treasure::COINS_AN_ISLAND;
use crate::games::pirates::position::ship::Ship;
use crate::games::pirates::position::{Phase, Position};
use crate::kit::text::{all, capitalise, count, percent, shorten};

const LONGEST_LABEL: usize = 86;
const LONGEST_DETAIL: usize = 100;

/// How much a label says of where a move ends.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Precision {
    Brief,
    /// With the facing or the berth, which tells it from every other move.
    Exact,
}

impl Pirates {
    /// Each plan in words, which are brief unless two would then read alike.
    pub(crate) fn proposals(&self, at: &Position, plans: &[Plan]) -> Vec<Proposal<Action>> {
        let brief: Vec<_> = plans.iter().map(|plan| self.plan_label(at, plan, Precision::Brief)).collect();
        let propose = |(plan, label): (&Plan, &String)| {
            let is_shared = brief.iter().filter(|&other| other == label).count() > 1;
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

    fn plan_label(&self, at: &Position, plan: &Plan, precision: Precision) -> String {
        if plan.actions.len() > 1 && plan.actions.iter().all(|action| matches!(action, Action::WeighAnchor { .. })) {
            return "Weigh all anchors".to_owned();
        }
        let mut steps = Vec::new();
        for (done, &action) in plan.actions.iter().enumerate() {
            let step = match action {
                Action::Move { ship, course } => self.move_step(&at[ship], course, plan.goal, precision),
                Action::WeighAnchor { facing, .. } => {
                    format!("weigh anchor facing {}{}", facing.name(), self.toward(plan.goal))
                }
                Action::Board { .. } if done > 0 => "board her".to_owned(),
                Action::Explore { .. } if done > 0 => {
                    self.plain_step(&self.forecast(at, &plan.actions[..done]).after, action)
                }
                _ => self.plain_step(at, action),
            };
            steps.push(step);
        }
        capitalise(&all(&steps))
    }

    fn move_step(&self, ship: &Ship, Course { to, then }: Course, goal: Option<Goal>, precision: Precision) -> String {
        let is_exact = precision == Precision::Exact;
        let place = if is_exact { pose_words(to) } else { to.hex.to_string() };
        match (then, self.chart.island_at(to.bow())) {
            (Some(Finish::Dock), Some(island)) => {
                let name = if island.owner().is_some() { "home" } else { &self.chart[island].name };
                let berth = if is_exact { format!(" ({})", to.hex) } else { String::new() };
                let gold = ship.hold.gold();
                let landing =
                    if island.owner().is_some() && gold > 0 { format!(" with {gold} gold") } else { String::new() };
                format!("dock at {name}{berth}{landing}")
            }
            (Some(Finish::Contact(target)), _) => format!("close with {target} at {place}"),
            (Some(Finish::Tow(derelict)), _) => format!("take {derelict} in tow at {place}"),
            _ => format!("sail to {place}{}", self.toward(goal)),
        }
    }

    fn toward(&self, goal: Option<Goal>) -> String {
        match goal {
            None => String::new(),
            Some(Goal::Island(island)) if island.owner().is_some() => " toward home".to_owned(),
            Some(Goal::Island(island)) => format!(" toward {}", self.chart[island].name),
            Some(Goal::Enemy(enemy)) => format!(" after {enemy}"),
        }
    }

    /// An action that moves no ship.
    fn plain_step(&self, at: &Position, action: Action) -> String {
        match (action, at.phase) {
            (Action::Fleet(pick), _) => pick_step(pick, self.rulings),
            (Action::Shoot { target, .. }, Phase::ReturnFire { fires_first: true, .. }) => {
                format!("fire first on {target}")
            }
            (Action::Shoot { target, .. }, Phase::ReturnFire { .. }) => format!("fire back at {target}"),
            (Action::Shoot { target, .. }, _) => format!("fire on {target}"),
            (Action::Board { target, .. }, _) => format!("board {target}"),
            (Action::Explore { ship, trade }, _) => self.trade_step(at, ship, trade),
            (Action::Repair { .. }, _) => "repair a mast".to_owned(),
            (Action::Scuttle { ship }, _) => format!("try to scuttle {ship}"),
            (Action::CastOff { .. }, _) => "cast off the tow".to_owned(),
            (Action::Take(spoils), _) => spoils_label(at, spoils).unwrap_or_default(),
            (Action::Pass, Phase::ReturnFire { .. }) => "hold fire".to_owned(),
            (Action::Pass, Phase::Spoils { .. }) => "take nothing".to_owned(),
            (Action::Pass, _) => "stay where she is".to_owned(),
            (_, Phase::ChoosingFleets) => "finish the fleet".to_owned(),
            _ => "end turn".to_owned(),
        }
    }

    fn trade_step(&self, at: &Position, ship: ShipId, trade: Trade) -> String {
        let words = |item| match item {
            Item::Coin(coin) => format!("a coin of {}", coin.gold()),
            Item::Crew(crew) => format!("the {}", crew_name(crew, at.active)),
        };
        let taken = match (trade.take, self.taken_by(at, ship, trade)) {
            (None, _) => None,
            (Some(Load::One(item)), _) => Some(words(item)),
            (Some(Load::Gold), Some(coins)) => Some(format!("{} gold", coins.gold())),
            // The coins are still to be dug up.
            (Some(Load::Gold), None) => return "load".to_owned(),
        };
        let from = trade.partner.map(|partner| format!(" from {partner}")).unwrap_or_default();
        match (taken, trade.leave.map(words), trade.partner) {
            (None, None, _) => "dig".to_owned(),
            (Some(taken), None, _) => format!("load {taken}{from}"),
            (Some(taken), Some(left), _) => format!("swap {left} for {taken}{from}"),
            (None, Some(left), None) => format!("put {left} ashore"),
            (None, Some(left), Some(partner)) => format!("hand {left} to {partner}"),
        }
    }

    fn taken_by(&self, at: &Position, ship: ShipId, trade: Trade) -> Option<Cargo> {
        match self.check(at, at.decider().seat(), Action::Explore { ship, trade }) {
            Ok(Checked::Explore { taken, .. }) => Some(taken),
            _ => None,
        }
    }

    /// What the first action costs or brings, beyond what its label says.
    fn consequence(&self, at: &Position, plan: &Plan, forecast: &Forecast) -> Option<String> {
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

    fn room_words(&self, ship: &Ship) -> String {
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
    fn danger(&self, Forecast { after, movers, .. }: &Forecast) -> Option<String> {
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
    fn opening(&self, at: &Position, plan: &Plan, forecast: &Forecast) -> Option<String> {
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
    pub(super) fn ready_fleet_words(&self, nation: Nation) -> String {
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

    pub(crate) fn fleet_name_and_note(&self, at: &Position) -> (&'static str, String) {
        let note = match at.nation(at.active) {
            None => format!("Take a ready fleet, or build your own for {FLEET_POINTS} points under More."),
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

fn pick_step(pick: Pick, rulings: Rulings) -> String {
    match pick {
        Pick::Ready(nation) => {
            let ships: Vec<_> = nation.ready_fleet(rulings).map(|(ship, _)| ship).collect();
            format!("{}: {}", nation.name(), ship_names(&ships))
        }
        Pick::Ship(ship) => format!("buy {ship} ({})", ship.nation().name()),
        Pick::Crew(_, role) => format!("hire the {}", role.name()),
        Pick::Drop(ship) => format!("drop {ship} from the fleet"),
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
