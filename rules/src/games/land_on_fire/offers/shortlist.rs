//! The few tasks that a player would weigh for a general, the likeliest first. They are ranked by what the map shows.

use std::cmp::Reverse;

use super::task::{Task, Work};
use crate::games::land_on_fire::action::Command;
use crate::games::land_on_fire::board::{
    AssetEffect, AssetId, BANDS_IN_A_RISING, FULL_TOWN, GeneralId, LandOnFire, Shore, TownId,
};
use crate::games::land_on_fire::check::check_leaving;
use crate::games::land_on_fire::position::Position;

const MOST_TASKS: usize = 20;
const MOST_REBEL_TOWNS: usize = 7;
const MOST_PILLAGED_TOWNS: usize = 2;
const MOST_PLACES_TO_REST: usize = 2;
const MOST_TOWNS_FOR_A_CARD: usize = 3;
/// Nobody plans for more rolls than this in one town.
const MOST_ROLLS: u8 = 12;

impl LandOnFire {
    pub(super) fn shortlist(&self, at: &Position, general: GeneralId) -> Vec<Task> {
        let list = Shortlist::new(self, at, general);
        let groups = [
            list.battles_here(),
            list.suppression_here(),
            list.journeys_to_the_invader(),
            list.journeys_to_bands(),
            list.pacifying(),
            list.journeys_to_rest(),
            list.journeys_through_bands(),
            list.plays(),
            list.free_orders(),
        ];
        let mut tasks = Vec::new();
        for task in groups.into_iter().flatten() {
            if tasks.len() < MOST_TASKS && !tasks.contains(&task) {
                tasks.push(task);
            }
        }
        tasks
    }

    /// The cheapest way for a general to get to each other town without being halted, the nearest first.
    pub(super) fn trips(&self, at: &Position, general: GeneralId) -> Vec<Trip> {
        let trip = |to: TownId| {
            let is_unbarred = || self.route(at, general, to).last() == Some(to);
            let is_legal = |command| self.check_command(at, general, command).is_ok();
            let march = Some(Command::March { to }).filter(|&march| is_legal(march) && is_unbarred());
            let ways = march.into_iter().chain(Some(Command::Sail { to }).filter(|&voyage| is_legal(voyage)));
            let journey = ways.min_by_key(|&way| self.cost(at, general, way))?;
            Some(Trip { to, journey, points_left: at[general].action_points - self.cost(at, general, journey) })
        };
        let mut trips: Vec<_> = self.map.towns().ids().filter_map(trip).collect();
        trips.sort_by_key(|trip| Reverse(trip.points_left));
        trips
    }
}

#[derive(Clone, Copy)]
pub(super) struct Trip {
    pub to: TownId,
    pub journey: Command,
    pub points_left: u8,
}

struct Shortlist<'a> {
    game: &'a LandOnFire,
    at: &'a Position,
    general: GeneralId,
    here: TownId,
    points: u8,
    trips: Vec<Trip>,
}

impl<'a> Shortlist<'a> {
    fn new(game: &'a LandOnFire, at: &'a Position, general: GeneralId) -> Self {
        let (here, points) = (at[general].town, at[general].action_points);
        Self { game, at, general, here, points, trips: game.trips(at, general) }
    }

    fn if_legal(&self, command: Command) -> Option<Task> {
        self.game.check_command(self.at, self.general, command).is_ok().then(|| Task::only(self.general, command))
    }

    fn battles_here(&self) -> Vec<Task> {
        self.if_legal(Command::Engage).map_or_else(Vec::new, |plain| self.battles(plain, self.points))
    }

    /// A battle with all the cards of battle dice that he has `points` to play, and one with none.
    fn battles(&self, plain: Task, points: u8) -> Vec<Task> {
        let hand = self.at[self.general].assets.iter();
        let guns = hand.filter(|&(asset, _)| matches!(self.game.assets[asset].effect, AssetEffect::BattleDice(_)));
        let cards = guns.flat_map(|(asset, copies)| std::iter::repeat_n(asset, copies.into()));
        vec![Task { cards: cards.take(usize::from(points) - 1).collect(), ..plain.clone() }, plain]
    }

    fn suppression_here(&self) -> Vec<Task> {
        let once = self.game.first_suppression(self.at, self.general).and_then(|roll| self.if_legal(roll));
        let Some(once) = once else { return Vec::new() };
        let works = [self.clearing_with_a_way_back(self.here, self.points), clearing(self.points)];
        let is_worth_offering = |work: &Work| matches!(work, Work::Clear { rolls: 2.., .. });
        let clear = works.into_iter().filter(is_worth_offering).map(|work| Task::here(self.general, work));
        let helps = |&asset: &AssetId| matches!(self.game.assets[asset].effect, AssetEffect::SuppressionBonus(_));
        let with_help = self.at[self.general].assets.kinds().find(helps).filter(|_| self.points > 2).map(|asset| {
            let work = self.clearing_with_a_way_back(self.here, self.points - 1);
            Task { cards: vec![asset], ..Task::here(self.general, work) }
        });
        clear.chain(with_help).chain([once]).collect()
    }

    /// Clearing a town with `points`, less those that would take him on to the nearest town that may give cards.
    fn clearing_with_a_way_back(&self, town: TownId, points: u8) -> Work {
        let map = &self.game.map;
        let base = self.bases().min_by_key(|&base| map.distance(town, base)).unwrap_or(town);
        match points.saturating_sub(map.distance(town, base)) {
            rolls @ 1..MOST_ROLLS if base != town => Work::Clear { rolls, then: Some(base) },
            _ => clearing(points),
        }
    }

    /// The capital and the major ports, loyal or not, so that no partner's order changes them.
    fn bases(&self) -> impl Iterator<Item = TownId> {
        let map = &self.game.map;
        map.towns().ids().filter(|&town| town == map.capital() || map[town].shore == Shore::MajorPort)
    }

    /// To the nearest base that one town of bands keeps him from.
    fn journeys_through_bands(&self) -> Vec<Task> {
        let Self { game, at, general, here, points, .. } = *self;
        let through = |to: TownId| {
            let (journey, halt) = if check_leaving(at, general).is_ok() {
                let halt = game.route(at, general, to).last()?;
                (Some(Command::March { to: halt }), halt)
            } else {
                (None, here)
            };
            let is_last_halt = game.map.route(halt, to, |town| at.has_enemy(town)).last() == Some(to);
            let is_open = is_last_halt && self.has_only_bands(halt) && game.map.distance(here, to) < points;
            is_open.then(|| Task { journey, ..Task::here(general, Work::PushOn { to }) })
        };
        let mut bases: Vec<_> = self.bases().collect();
        bases.sort_by_key(|&base| game.map.distance(here, base));
        bases.into_iter().filter_map(through).take(1).collect()
    }

    fn has_only_bands(&self, town: TownId) -> bool {
        !self.at[town].bands.is_empty() && self.at.invasion_in(town).is_none()
    }

    /// To fight him if he is in reach, and else as near to him as may be.
    fn journeys_to_the_invader(&self) -> Vec<Task> {
        let Some(invasion) = self.at.invasion else { return Vec::new() };
        let roads_from = |town| self.game.map.distance(town, invasion.town);
        if let Some(trip) = self.trips.iter().find(|trip| trip.to == invasion.town && trip.points_left > 0) {
            let plain = Task::after(trip.journey, self.general, Work::Once(Command::Engage));
            let arrival = (!self.at[trip.to].bands.is_empty()).then(|| Task::only(self.general, trip.journey));
            return self.battles(plain, trip.points_left).into_iter().chain(arrival).collect();
        }
        let nearer = self.trips.iter().filter(|trip| (1..roads_from(self.here)).contains(&roads_from(trip.to)));
        let nearest = nearer.min_by_key(|trip| roads_from(trip.to));
        Vec::from_iter(nearest.map(|trip| Task::only(self.general, trip.journey)))
    }

    fn journeys_to_bands(&self) -> Vec<Task> {
        let mut trips: Vec<_> =
            self.trips.iter().filter(|trip| trip.points_left > 0 && self.has_only_bands(trip.to)).collect();
        trips.sort_by_key(|trip| {
            // Bands matter most where the next rising is likeliest.
            let bands_he_could_reach = self.at[trip.to].bands.total().min(trip.points_left);
            let weight = u16::from(bands_he_could_reach) * u16::from(self.game.map[trip.to].chance);
            Reverse((self.bases().any(|base| base == trip.to), weight))
        });
        let task = |trip: &Trip| {
            Task::after(trip.journey, self.general, self.clearing_with_a_way_back(trip.to, trip.points_left))
        };
        trips.into_iter().take(MOST_REBEL_TOWNS).map(task).collect()
    }

    fn pacifying(&self) -> Vec<Task> {
        let cost = self.game.cost(self.at, self.general, Command::Pacify);
        let is_ready = |town: TownId| self.at[town].pillage_markers > 0 && !self.at.has_enemy(town);
        let trips = self.trips.iter().filter(|trip| trip.points_left >= cost && is_ready(trip.to));
        let away = trips.map(|trip| Task::after(trip.journey, self.general, Work::Once(Command::Pacify)));
        self.if_legal(Command::Pacify).into_iter().chain(away.take(MOST_PILLAGED_TOWNS)).collect()
    }

    /// To end the turn where he would draw a card, or else where he might regain a regiment.
    fn journeys_to_rest(&self) -> Vec<Task> {
        let Self { game, at, general, .. } = *self;
        let draws = |trip: &&Trip| game.gives_assets(at, trip.to) && !at.has_enemy(trip.to);
        let recruits = |trip: &&Trip| game.regiments_lost(at, general) > 0 && game.is_loyal_port(at, trip.to);
        let for_cards = self.trips.iter().filter(draws).take(MOST_PLACES_TO_REST);
        let task = |trip: &Trip| {
            let arrival = Task::only(general, trip.journey);
            let is_awaited = game.before_work(at, &arrival).awaits(general);
            Task { work: if is_awaited { Work::End } else { Work::Nothing }, ..arrival }
        };
        let places: Vec<_> = for_cards.chain(self.trips.iter().find(recruits)).collect();
        // With cards in hand he may have more to do there, such as recruiting.
        let has_more_to_do = |trip: &&&Trip| trip.points_left > 0 && !at[general].assets.is_empty();
        let arrival = places.first().filter(has_more_to_do).map(|trip| Task::only(general, trip.journey));
        places.into_iter().map(task).chain(arrival).collect()
    }

    fn plays(&self) -> Vec<Task> {
        self.at[self.general].assets.kinds().flat_map(|asset| self.plays_of(asset)).collect()
    }

    fn plays_of(&self, asset: AssetId) -> Vec<Task> {
        let Self { game, at, .. } = *self;
        let mut towns: Vec<_> = game.map.towns().ids().collect();
        let removes_bands = match game.assets[asset].effect {
            // These are played with the battle that they help.
            AssetEffect::BattleDice(_) => return Vec::new(),
            AssetEffect::Garrison => {
                let is_major_port = |town| game.map[town].shore == Shore::MajorPort;
                towns.sort_by_key(|&town| {
                    Reverse((game.is_on_line_of_march(at, town), is_major_port(town), game.map[town].chance))
                });
                false
            }
            AssetEffect::RemoveAnywhere(_) | AssetEffect::RemoveNearby(_) => {
                towns.sort_by_key(|&town| {
                    let could_overflow =
                        at[town].garrison.is_none() && at[town].bands.total() + BANDS_IN_A_RISING > FULL_TOWN;
                    Reverse((town == game.map.capital(), could_overflow, game.map[town].chance))
                });
                true
            }
            _ => return Vec::from_iter(self.if_legal(Command::play(asset))),
        };
        let play = |town: TownId| {
            let faction = game.hardest_faction(at[town].bands).filter(|_| removes_bands);
            self.if_legal(Command::Play { asset, town: Some(town), faction })
        };
        towns.into_iter().filter_map(play).take(MOST_TOWNS_FOR_A_CARD).collect()
    }

    /// Each card to the general beside him who gets most from it, and the recall of a garrison.
    fn free_orders(&self) -> Vec<Task> {
        let Self { game, at, general, here, .. } = *self;
        let gift = |asset: AssetId| {
            let benefit = |holder: GeneralId| match game.assets[asset].effect {
                AssetEffect::BattleDice(_) => game.generals[holder].abilities.battle_bonus,
                AssetEffect::Recruits(most) => game.regiments_lost(at, holder).min(most),
                _ => u8::from(self.points == 0 && at[holder].action_points > 0),
            };
            let takers = at.generals_in(here).filter(|&other| benefit(other) > benefit(general));
            self.if_legal(Command::Give { to: takers.max_by_key(|&other| benefit(other))?, asset })
        };
        at[general].assets.kinds().filter_map(gift).chain(self.if_legal(Command::Recall)).collect()
    }
}

fn clearing(points: u8) -> Work {
    Work::Clear { rolls: points.min(MOST_ROLLS), then: None }
}
