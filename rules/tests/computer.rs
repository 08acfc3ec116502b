//! The search on a toy game of many shapes, and the computer's play in Privateer's War.

use std::sync::atomic::{AtomicU32, Ordering};

use privateer_rules::dice::{Dice, Seeded};
use privateer_rules::privateers_war::{Force, PrivateersWar, TITLE, VesselId};
use privateer_rules::{
    Effort, Game, Illegal, Level, Lineup, Log, Outcome, Playout, ScenarioError, Seat, SeatInfo, Seats, Side, Silent,
    State, Status, Strategy, Turn, referee,
};

/// Sides take turns to gather points, and the most after `ROUNDS` wins. Each seat has two actions a turn, and the
/// seats of a side act in any order. A side with no seat scores `par`.
struct Orchard {
    lineup: Lineup,
    par: i16,
    /// The number of ways to lose a point.
    blunders: u16,
    effort: Effort,
    applied: AtomicU32,
}

const ROUNDS: u16 = 3;
const ACTIONS: u8 = 2;
/// What a side loses when its turn ends, which tempts a player never to end it.
const ROT: i16 = 1;

#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
struct Harvest {
    turn: Turn,
    points: Vec<i16>,
    actions_left: Vec<u8>,
    on_ladder: Vec<bool>,
    done: Seats,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Chore {
    Blunder(u16),
    /// Costs no action and does nothing.
    Whistle,
    /// 2 points.
    Pick,
    /// 6 points on a roll of 6: worse than picking, for anyone who cannot foresee the die.
    Shake,
    /// Costs a point, and allows a `Reach` this turn.
    Climb,
    /// 8 points.
    Reach,
    Rest,
}

impl Orchard {
    /// `seats` gives the side of each seat.
    fn new(sides: usize, seats: &[u8]) -> Self {
        let mut lineup = Lineup::seat_per_side(&vec![("side", "Side"); sides]);
        lineup.seats = seats.iter().map(|&side| SeatInfo { side: Side(side), ..lineup.seats[0].clone() }).collect();
        let effort = Effort { iterations: 18_000, ..Effort::USUAL };
        Self { lineup, par: 0, blunders: 1, effort, applied: AtomicU32::new(0) }
    }

    fn opening(&self) -> Harvest {
        self.start(&mut Seeded::new(0), &mut Silent)
    }

    fn is_seated(&self, side: u8) -> bool {
        self.lineup.seats.iter().any(|seat| seat.side == Side(side))
    }

    fn lead(&self, at: &Harvest, side: Side) -> i16 {
        let rivals = (0..).zip(&at.points).filter(|&(rival, _)| Side(rival) != side);
        at.points[usize::from(side.0)] - rivals.map(|(_, points)| points).max().unwrap()
    }

    fn end_turn(&self, at: &mut Harvest) {
        at.points[usize::from(at.turn.side.0)] -= ROT;
        let next = (at.turn.side.0 + 1..at.points.len() as u8).find(|&side| self.is_seated(side));
        let fresh = self.opening();
        let turn =
            next.map_or(Turn { round: at.turn.round + 1, ..fresh.turn }, |side| Turn { side: Side(side), ..at.turn });
        *at = Harvest { turn, points: at.points.clone(), ..fresh };
    }

    fn winners(&self, players: &[Level]) -> Vec<Option<Side>> {
        (0..5).map(|seed| Playout::of(self, players, seed).outcome.winner).collect()
    }
}

impl Game for Orchard {
    type Position = Harvest;
    type Action = Chore;
    type Event = ();

    fn from_toml(_: &str) -> Result<Self, ScenarioError> {
        unimplemented!("the tests build their own")
    }

    fn name(&self) -> &str {
        "Orchard"
    }

    fn lineup(&self) -> &Lineup {
        &self.lineup
    }

    fn start(&self, _: &mut impl Dice, _: &mut impl Log<()>) -> Harvest {
        let (sides, seats) = (self.lineup.sides.len() as u8, self.lineup.seats.len());
        Harvest {
            turn: Turn { round: 1, side: self.lineup.seats[0].side },
            points: (0..sides).map(|side| if self.is_seated(side) { 0 } else { self.par }).collect(),
            actions_left: vec![ACTIONS; seats],
            on_ladder: vec![false; seats],
            done: Seats::NONE,
        }
    }

    fn status(&self, at: &Harvest) -> Status {
        if at.turn.round > ROUNDS {
            let winner = (0..at.points.len() as u8).map(Side).find(|&side| self.lead(at, side) > 0);
            return Status::Over(Outcome { winner, how: "autumn ended" });
        }
        let is_awaited = |&seat: &Seat| self.lineup.seat(seat).side == at.turn.side && !at.done.contains(seat);
        Status::Waiting(self.lineup.all_seats().iter().filter(is_awaited).collect())
    }

    fn turn(&self, at: &Harvest) -> Turn {
        at.turn
    }

    fn legal(&self, at: &Harvest, seat: Seat, into: &mut Vec<Chore>) {
        into.push(Chore::Whistle);
        if at.actions_left[usize::from(seat.0)] > 0 {
            into.extend((0..self.blunders).map(Chore::Blunder));
            into.extend([Chore::Shake, Chore::Pick, Chore::Climb]);
            into.extend(at.on_ladder[usize::from(seat.0)].then_some(Chore::Reach));
        }
        into.push(Chore::Rest);
    }

    fn apply(
        &self,
        at: &mut Harvest,
        seat: Seat,
        chore: Chore,
        dice: &mut impl Dice,
        _: &mut impl Log<()>,
    ) -> Result<(), Illegal> {
        assert!(self.status(at).waiting().contains(seat));
        self.applied.fetch_add(1, Ordering::Relaxed);
        at.points[usize::from(at.turn.side.0)] += match chore {
            Chore::Whistle => return Ok(()),
            Chore::Rest => {
                at.done = at.done.iter().chain([seat]).collect();
                if self.status(at).waiting().is_empty() {
                    self.end_turn(at);
                }
                return Ok(());
            }
            Chore::Blunder(_) | Chore::Climb => -1,
            Chore::Pick => 2,
            Chore::Shake => 6 * i16::from(dice.roll(6) == 6),
            Chore::Reach => 8,
        };
        at.on_ladder[usize::from(seat.0)] = chore == Chore::Climb;
        at.actions_left[usize::from(seat.0)] -= 1;
        Ok(())
    }
}

impl Strategy for Orchard {
    fn evaluate(&self, at: &Harvest, side: Side) -> f32 {
        0.5 + f32::from(self.lead(at, side)) / 400.0
    }

    fn is_pass(&self, chore: Chore) -> bool {
        chore == Chore::Rest
    }

    fn effort(&self) -> Effort {
        self.effort
    }
}

#[test]
fn search_gives_up_a_point_for_more_later_in_the_turn() {
    let game = Orchard::new(2, &[0, 1]);
    let choices = |level: Level| {
        (0..20).map(|seed| level.choose(&game, &game.opening(), Seat(0), seed).unwrap()).collect::<Vec<_>>()
    };
    assert_eq!(choices(Level::Hard), [Chore::Climb; 20]);
    assert_eq!(choices(Level::Normal), [Chore::Climb; 20]);
    assert!(!choices(Level::Easy).contains(&Chore::Climb));
}

#[test]
fn each_of_three_sides_plays_for_itself() {
    let game = Orchard::new(3, &[0, 1, 2]);
    for side in 0..3 {
        let mut players = [Level::Random; 3];
        players[usize::from(side)] = Level::Normal;
        assert_eq!(game.winners(&players), [Some(Side(side)); 5]);
    }
}

#[test]
fn several_seats_beat_the_rules_together() {
    // Picking alone makes 33 points, and climbing every time makes 60.
    let game = Orchard { par: 45, ..Orchard::new(2, &[1, 1, 1]) };
    assert_eq!(game.winners(&[Level::Hard]), [Some(Side(1)); 5]);
    assert_eq!(game.winners(&[Level::Easy]), [Some(Side(0)); 5]);
    assert_eq!(Level::Hard.choose(&game, &game.opening(), Seat(2), 0), Some(Chore::Climb));
}

#[test]
fn a_free_action_is_never_used_to_put_off_the_end_of_a_turn() {
    let game = Orchard::new(2, &[0, 1]);
    let spent = Harvest { actions_left: vec![0, 0], ..game.opening() };
    for (level, seed) in
        [Level::Easy, Level::Normal, Level::Hard].into_iter().flat_map(|level| (0..10).map(move |seed| (level, seed)))
    {
        assert_eq!(level.choose(&game, &spent, Seat(0), seed), Some(Chore::Rest));
    }
}

#[test]
fn a_play_out_counts_its_turns_and_actions() {
    let played = Playout::of(&Orchard::new(2, &[0, 1]), &[Level::Normal; 2], 0);
    assert_eq!((played.turns, played.actions), (6, 18));
}

#[test]
fn a_small_budget_holds_among_hundreds_of_actions() {
    let effort = Effort { iterations: 900, breadth: 8, ..Effort::USUAL };
    let game = Orchard { blunders: 500, effort, ..Orchard::new(2, &[0, 1]) };
    let chore = Level::Hard.choose(&game, &game.opening(), Seat(0), 0).unwrap();
    assert!(!matches!(chore, Chore::Blunder(_)));
    assert!((700..950).contains(&game.applied.load(Ordering::Relaxed)), "{:?}", game.applied);
}

#[test]
fn the_search_does_not_foresee_dice_that_share_its_seed() {
    let game = Orchard::new(2, &[0, 1]);
    let last_action = Harvest { actions_left: vec![1, 1], ..game.opening() };
    let lucky_seeds = (0..).filter(|&seed| Seeded::new(seed).roll(6) == 6).take(30);
    let shaken =
        lucky_seeds.filter(|&seed| Level::Hard.choose(&game, &last_action, Seat(0), seed) == Some(Chore::Shake));
    assert!(shaken.count() <= 3);
}

#[test]
fn levels_are_found_by_name() {
    assert_eq!(Level::ALL.map(|level| level.to_string().parse()), Level::ALL.map(Ok));
    assert_eq!("H".parse(), Ok(Level::Hard));
    assert!("hardd".parse::<Level>().unwrap_err().reason.contains("Did you mean hard?"));
}

/// A strip of coast: Hills, Town, Shore with its beach on Bay, and Offing on the edge.
fn coast(hills: &str, town: &str, shore: &str, sloop: &str, orders: &str) -> State {
    let text = format!(
        r#"game = "privateers-war"
        name = "Strip"
        map = """
        MMMMM2
        HTSS12
        NNNNN2
        """
        beaches = [["Bay", "Shore"]]
        sloops = [{{ name = "Hero", {sloop} }}]
        [areas]
        H = {{ name = "Hills", {hills} }}
        T = {{ name = "Town", {town} }}
        S = {{ name = "Shore", {shore} }}
        M = {{ name = "Moor" }}
        N = {{ name = "Marsh" }}
        1 = {{ name = "Bay", terrain = "sea" }}
        2 = {{ name = "Offing", terrain = "sea" }}"#
    );
    referee(&TITLE.load(&text).unwrap(), orders).unwrap().state
}

const EMPTY: &str = "loot = 0";

/// The orders that `level` gives the Privateers, against Loyalists who only pass.
fn unopposed(mut state: State, level: Level) -> (Vec<String>, State) {
    let (mut dice, mut orders) = (Seeded::new(1), Vec::new());
    while let Some(seat) = state.status().waiting().first() {
        state = if seat == Force::Privateers.seat() {
            let order = state.choose(seat, level, orders.len() as u64).unwrap();
            orders.push(order.to_string());
            state.apply(seat, &order, &mut dice).unwrap().after
        } else {
            state.apply(seat, state.legal(seat).last().unwrap(), &mut dice).unwrap().after
        };
    }
    (orders, state)
}

#[test]
fn privateers_land_plunder_and_leave_without_delay() {
    for level in [Level::Normal, Level::Hard] {
        let (orders, end) = unopposed(coast(EMPTY, "loot = 4", EMPTY, r#"crew = 8, at = "Offing""#, ""), level);
        assert_eq!(end.status().outcome().unwrap().winner, Some(Force::Privateers.side()), "{level}: {orders:?}");
        assert!(end.turn().round <= 15 && orders.last().unwrap().ends_with("to:off"), "{level}: {orders:?}");
    }
}

#[test]
fn a_won_raid_fetches_a_crew_for_its_sloop_and_leaves() {
    let state = coast(EMPTY, "privateers = 2", EMPTY, r#"crew = 1, loot = 4, at = "Bay""#, "");
    let (orders, end) = unopposed(state, Level::Normal);
    assert!(
        end.status().outcome().unwrap().winner == Some(Force::Privateers.side()) && end.turn().round <= 6,
        "{orders:?}"
    );
}

#[test]
fn a_won_raid_waits_for_the_men_who_are_near_the_beach() {
    for level in [Level::Easy, Level::Normal, Level::Hard] {
        let (orders, end) = unopposed(laden_off_the_quay(""), level);
        let aboard = end.of::<PrivateersWar>().unwrap().1[VesselId::SLOOPS[0]].hold.all.privateers;
        assert!(aboard == 9 && end.status().outcome().unwrap().winner == Some(Side(0)), "{level}: {orders:?}");
        assert!(end.turn().round <= 8, "{level}: {orders:?}");
    }
}

#[test]
fn a_won_raid_does_not_wait_while_the_boat_is_near() {
    let state =
        laden_off_the_quay("/activate [1]\n/end\n/activate [6]\n/reinforce unit:highlanders to:Offing\n/activate [4]");
    for level in [Level::Normal, Level::Hard] {
        assert_eq!(state.choose(Seat(0), level, 0).unwrap().to_string(), "/move from:Hero to:off", "{level}");
    }
}

/// A sloop with enough loot to win lies on the edge, with three men on her beach and four behind it.
fn laden_off_the_quay(orders: &str) -> State {
    let text = r#"game = "privateers-war"
        name = "Quay"
        map = """
        TTQQ11
        TTQQ11
        MMMM22
        """
        beaches = [["Bay", "Quay"]]
        sloops = [{ name = "Hero", crew = 2, loot = 4, at = "Bay" }]
        [areas]
        T = { name = "Town", privateers = 4 }
        Q = { name = "Quay", privateers = 3 }
        M = { name = "Moor" }
        1 = { name = "Bay", terrain = "sea" }
        2 = { name = "Offing", terrain = "sea" }"#;
    referee(&TITLE.load(text).unwrap(), orders).unwrap().state
}

#[test]
fn loyalists_take_a_civilian_out_of_reach() {
    let state = coast(
        EMPTY,
        "civilians = 1",
        "privateers = 4",
        r#"crew = 4, loot = 3, at = "Bay""#,
        "/activate [1]\n/end\n/activate [1]",
    );
    assert_eq!(state.choose(Force::Loyalists.seat(), Level::Normal, 0).unwrap().get("to"), Some("Hills"));
}

#[test]
fn the_boat_fires_on_a_cornered_sloop_rather_than_risk_boarding() {
    let orders = "/activate [1]\n/end\n/activate [6]\n/reinforce unit:highlanders to:Offing\n/end\n/activate [1]\n/end\n/activate [1]";
    let state = coast("loyalists = 2", EMPTY, EMPTY, r#"crew = 2, loot = 4, at = "Bay""#, orders);
    assert_eq!(
        state.choose(Force::Loyalists.seat(), Level::Normal, 0).unwrap().to_string(),
        "/shoot from:Boat target:Hero count:4"
    );
}

#[test]
fn it_answers_a_retreat_and_only_for_the_seat_awaited() {
    let orders = "/activate [2]\n/shoot from:Shore target:Town [6 6 1]";
    let state = coast(EMPTY, "loot = 4, loyalists = 2", "privateers = 3", r#"crew = 4, at = "Bay""#, orders);
    assert_eq!(state.choose(Force::Privateers.seat(), Level::Hard, 0), None);
    assert_eq!(state.choose(Force::Loyalists.seat(), Level::Normal, 0).unwrap().verb(), "retreat");
}

#[test]
fn it_has_a_legal_order_wherever_random_play_leads() {
    for (built_in, seed) in TITLE.scenarios.iter().flat_map(|built_in| (0..4).map(move |seed| (built_in, seed))) {
        let mut dice = Seeded::new(seed);
        let (mut state, _) = TITLE.load(built_in.text).unwrap().start(&mut dice);
        while let Some(seat) = state.status().waiting().first() {
            let hint = state.choose(seat, Level::Easy, dice.seed()).unwrap();
            state.apply(seat, &hint, &mut dice).unwrap();
            state =
                state.apply(seat, &state.choose(seat, Level::Random, dice.seed()).unwrap(), &mut dice).unwrap().after;
        }
    }
}

#[test]
fn a_seed_repeats_a_game_and_another_seed_does_not() {
    let scenario = TITLE.built_in("gull-island").unwrap();
    let play = |seed| scenario.play_out(&[Level::Normal, Level::Easy], seed);
    let first = play(1);
    assert_eq!(first, play(1));
    assert!((2..6).any(|seed| play(seed) != first));
}

#[test]
fn even_easy_beats_random_with_either_side() {
    let scenario = TITLE.default_scenario();
    for (players, force) in
        [([Level::Easy, Level::Random], Force::Privateers), ([Level::Random, Level::Easy], Force::Loyalists)]
    {
        let wins =
            (0..20).filter(|&seed| scenario.play_out(&players, seed).outcome.winner == Some(force.side())).count();
        assert!(wins >= 15, "{force:?} won {wins} of 20");
    }
}
