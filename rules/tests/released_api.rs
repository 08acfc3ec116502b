//! The public API of the first release, used as strictly as any program could use it.
//!
//! Every item is named with its exact type, every enum is matched and every struct taken apart with no wildcard, and
//! every trait is implemented with its required items alone. So this file stops compiling if the API breaks.
//! A release adds to it, and nothing is ever changed or taken out.

#![allow(dead_code, clippy::type_complexity)]

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::str::FromStr;

use privateer_rules::dice::{Committed, Dice, Recorded, Roll, ScriptError, Scripted, Seeded};
use privateer_rules::{
    BuiltIn, Chapter, Choice, Effort, Event, Game, Illegal, Level, Lineup, Log, Menu, Misread, Narration, Notation,
    Odds, Order, Outcome, Param, ParamKind, Piece, Playout, RefereeError, Refereed, Report, Rulebook, Scenario,
    ScenarioError, Seat, SeatInfo, Seats, Section, Side, SideInfo, Silent, State, Status, Step, StoredError, Strategy,
    TITLES, Title, Turn, Verb, referee,
};
use serde::Serialize;
use serde::de::DeserializeOwned;

/// Fails to compile unless each type has the bounds.
macro_rules! implement {
    ($bounds:tt: $($type:ty),+) => {$(implement!(@one $bounds $type);)+};
    (@one [$($bounds:tt)+] $type:ty) => {
        const _: () = {
            const fn holds<T: $($bounds)+>() {}
            holds::<$type>();
        };
    };
}

/// Fails to compile unless the struct has just these fields, all public and of these types.
macro_rules! fields {
    ($name:ident { $($field:ident: $type:ty),+ }) => {
        const _: fn($($type),+) -> $name = |$($field),+| $name { $($field),+ };
    };
}

/// Fails to compile unless each function has this signature.
macro_rules! signatures {
    ($($function:expr => $type:ty;)+) => {$(const _: $type = $function;)+};
}

implement!([Send + Sync + 'static]: Scenario, State, Step, Event, Refereed, Report, Title, BuiltIn, Order, Lineup, Menu);
implement!([Send + Sync + Dice]: Committed, Seeded, Scripted, Recorded<Seeded>, &mut dyn DiceThatCrossThreads);
implement!([Clone + Debug]: Seeded, Scripted, Scenario, State, Step, Event, Refereed);
implement!([Copy + Debug]: Rulebook);
implement!([Debug]: Title, BuiltIn);
implement!([Debug + Eq]: Verb, Param);
implement!([Clone + Debug + PartialEq]: Odds);
implement!([Clone + Debug + Eq]: SideInfo, SeatInfo, Lineup, Illegal, Misread, Menu, Choice, Section, Piece, Order);
implement!([Clone + Debug + Eq]: Report, RefereeError, ScenarioError);
implement!([Copy + Debug + Eq]: Roll, ScriptError, Side, Seat, Seats, Status, Outcome, Turn, ParamKind, Chapter);
implement!([Copy + Debug + Eq]: Level, Effort, Playout);
implement!([Hash + Ord]: Side, Seat);
implement!([Hash + Display + FromStr<Err = Illegal>]: Order, Level);
implement!([Default]: Seats, Scripted);
implement!([Serialize + DeserializeOwned]: Roll, Side, Seat, Seats, Turn);
implement!([Serialize]: Piece, Report);
implement!([Error + Send + Sync]: Illegal, ScenarioError, RefereeError, StoredError, ScriptError);
implement!([From<Seat> + FromIterator<Seat>]: Seats);
implement!([From<Illegal>]: Misread);
implement!([From<serde_json::Error>]: StoredError);
implement!([Log<u8>]: Silent, Vec<u8>);

/// That this can be a trait object shows that `Dice` can.
trait DiceThatCrossThreads: Dice + Send + Sync {}

fields!(Roll { sides: u8, face: u8 });
fields!(SideInfo { id: String, name: String });
fields!(SeatInfo { id: String, name: String, side: Side });
fields!(Lineup { sides: Vec<SideInfo>, seats: Vec<SeatInfo>, cooperative: bool });
fields!(Outcome { winner: Option<Side>, how: &'static str });
fields!(Turn { round: u16, side: Side });
fields!(Illegal { rule: Option<u8>, reason: String });
fields!(ScenarioError { line: Option<usize>, reason: String });
fields!(RefereeError { line: usize, illegal: Illegal });
fields!(Refereed { state: State, events: Vec<Event>, latest_turn: usize });
fields!(Step { order: Order, events: Vec<Event>, after: State });
fields!(Choice { value: String, label: String });
fields!(Section { title: String, lines: Vec<String> });
fields!(Chapter { title: &'static str, body: &'static str });
fields!(BuiltIn { id: &'static str, blurb: &'static str, text: &'static str });
fields!(Verb { name: &'static str, label: &'static str, about: &'static str, params: &'static [Param] });
fields!(Param { name: &'static str, kind: ParamKind, question: &'static str });
fields!(Effort { iterations: u32, turns: u8, breadth: u16 });
fields!(Odds { chances: Vec<(String, f64)>, averages: Vec<(String, f64)> });
fields!(Playout { outcome: Outcome, rounds: u16, turns: u32, actions: u64 });
fields!(Report {
    game: &'static str,
    round: u16,
    to_act: Option<String>,
    result: Option<String>,
    how: Option<&'static str>,
    standing: String,
    pieces: Vec<Piece>,
    legal: Vec<String>
});

const _: (Seats, Effort, [Level; 4], usize, Silent) =
    (Seats::NONE, Effort::USUAL, Level::ALL, Scenario::MOST_BYTES, Silent);
const _: [Param; 2] = [Param::name("to", "Where?"), Param::number("count", "How many?")];

fn structs_with_private_fields(title: &Title, piece: Piece, dice: Recorded<Seeded>) {
    let _: [&'static str; 4] = [title.id, title.name, title.blurb, title.primer];
    let _: (Rulebook, u32, &'static [Verb], &'static [BuiltIn]) =
        (title.rulebook, title.rules_version, title.verbs, title.scenarios);
    let _: (String, &'static str, u32, Vec<Roll>) = (piece.at, piece.kind, piece.count, dice.rolls);
    let _: &'static [&'static Title] = TITLES;
}

fn enums(status: Status, menu: Menu, misread: Misread, script: ScriptError, kind: ParamKind, level: Level) {
    let _: Result<Seats, Outcome> = match status {
        Status::Waiting(seats) => Ok(seats),
        Status::Over(outcome) => Err(outcome),
    };
    let _: Result<(Order, &'static str, Vec<String>), Order> = match menu {
        Menu::Ask { so_far, question, choices } => Ok((so_far, question, choices)),
        Menu::Ready(order) => Err(order),
    };
    let _: Result<&'static str, Illegal> = match misread {
        Misread::Missing(option) => Ok(option),
        Misread::Illegal(illegal) => Err(illegal),
    };
    let _: Result<Roll, [usize; 2]> = match script {
        ScriptError::Impossible(roll) => Ok(roll),
        ScriptError::TooFew { rolled, given } | ScriptError::TooMany { rolled, given } => Err([rolled, given]),
    };
    let (ParamKind::Name | ParamKind::Number) = kind;
    let (Level::Random | Level::Easy | Level::Normal | Level::Hard) = level;
}

signatures! {
    Side => fn(u8) -> Side;
    Seat => fn(u8) -> Seat;
    Seats => fn(u16) -> Seats;
    Rulebook => fn(&'static str) -> Rulebook;
    referee => fn(&Scenario, &str) -> Result<Refereed, RefereeError>;

    Committed::new => fn(&[u8; 32], u64, u64) -> Committed;
    Seeded::new => fn(u64) -> Seeded;
    Seeded::seed => fn(&mut Seeded) -> u64;
    Seeded::fork => fn(&mut Seeded) -> Seeded;
    Seeded::below => fn(&mut Seeded, usize) -> usize;
    Scripted::new => fn([u8; 2]) -> Scripted;
    Scripted::finish => fn(Scripted) -> Result<(), ScriptError>;
    Recorded::new => fn(Seeded) -> Recorded<Seeded>;

    Lineup::seat_per_side => fn(&[(&str, &str)]) -> Lineup;
    Lineup::side => fn(&Lineup, Side) -> &SideInfo;
    Lineup::seat => fn(&Lineup, Seat) -> &SeatInfo;
    Lineup::all_seats => fn(&Lineup) -> Seats;
    Lineup::find_seats => fn(&Lineup, &str) -> Result<Seats, Illegal>;
    Seats::one => fn(Seat) -> Seats;
    Seats::contains => fn(Seats, Seat) -> bool;
    Seats::is_empty => fn(Seats) -> bool;
    Seats::first => fn(Seats) -> Option<Seat>;
    |seats| Seats::iter(seats).clone().collect() => fn(Seats) -> Vec<Seat>;
    Status::waiting => fn(Status) -> Seats;
    Status::outcome => fn(Status) -> Option<Outcome>;
    Illegal::by_rule => fn(u8, &'static str) -> Illegal;
    Illegal::wording => fn(String) -> Illegal;

    Order::new => fn(&'static str) -> Order;
    Order::with => fn(Order, &str, u8) -> Order;
    Order::with_some => fn(Order, &str, Option<u8>) -> Order;
    Order::verb => fn(&Order) -> &str;
    |order| Order::options(order).collect() => fn(&Order) -> Vec<(&str, &str)>;
    Order::get => for<'a> fn(&'a Order, &str) -> Option<&'a str>;
    Order::require => for<'a> fn(&'a Order, &'static str) -> Result<&'a str, Misread>;
    Order::number => fn(&Order, &str) -> Result<Option<u8>, Illegal>;
    Verb::param => fn(&Verb, &str) -> Result<&'static Param, Illegal>;
    Piece::new => fn(&str, &'static str, u8) -> Piece;
    Piece::with_text => fn(Piece, &'static str, &str) -> Piece;
    Piece::with_number => fn(Piece, &'static str, u8) -> Piece;
    Rulebook::chapters => fn(Rulebook) -> Vec<Chapter>;
    Rulebook::chapter_of => fn(Rulebook, u8) -> Option<usize>;
    Report::of => fn(&State) -> Report;
    Level::id => fn(Level) -> &'static str;
    Level::choose => fn(Level, &CoinToss, &Option<u8>, Seat, u64) -> Option<()>;
    Playout::of => fn(&CoinToss, &[Level], u64) -> Playout;
    Event::of::<CoinToss> => fn(&Event) -> Option<&u8>;

    Title::find => fn(&str) -> Result<&'static Title, Illegal>;
    Title::of_scenario => fn(&str) -> Result<&'static Title, ScenarioError>;
    Title::load => fn(&'static Title, &str) -> Result<Scenario, ScenarioError>;
    Title::built_in => fn(&'static Title, &str) -> Result<Scenario, Illegal>;
    Title::default_scenario => fn(&'static Title) -> Scenario;
    Title::template => fn(&Title) -> String;
    Title::verb => fn(&Title, &str) -> Result<&'static Verb, Illegal>;

    Scenario::title => fn(&Scenario) -> &'static Title;
    Scenario::text => fn(&Scenario) -> &str;
    Scenario::name => fn(&Scenario) -> &str;
    Scenario::lineup => fn(&Scenario) -> &Lineup;
    Scenario::warnings => fn(&Scenario) -> Vec<String>;
    Scenario::reactions => fn(&Scenario) -> Option<&'static str>;
    Scenario::of => fn(&Scenario) -> Option<&CoinToss>;
    Scenario::start => fn(&Scenario, &mut dyn Dice) -> (State, Vec<Event>);
    Scenario::play_out => fn(&Scenario, &[Level], u64) -> Playout;
    Scenario::narrate => fn(&Scenario, &[Event]) -> Vec<String>;
    Scenario::luck => fn(&Scenario, &[Event]) -> Vec<(Side, Roll)>;
    Scenario::restore => fn(&Scenario, &str) -> Result<State, StoredError>;
    Scenario::store_events => fn(&Scenario, &[Event]) -> String;
    Scenario::restore_events => fn(&Scenario, &str) -> Result<Vec<Event>, StoredError>;

    State::scenario => fn(&State) -> &Scenario;
    State::of => fn(&State) -> Option<(&CoinToss, &Option<u8>)>;
    State::status => fn(&State) -> Status;
    State::turn => fn(&State) -> Turn;
    State::awaits_reaction => fn(&State) -> bool;
    State::legal => fn(&State, Seat) -> Vec<Order>;
    State::verbs => fn(&State, Seat) -> Vec<&'static Verb>;
    State::apply => fn(&State, Seat, &Order, &mut dyn Dice) -> Result<Step, Illegal>;
    State::choose => fn(&State, Seat, Level, u64) -> Option<Order>;
    State::best_placed => fn(&State, &[Side]) -> Option<Side>;
    State::odds => fn(&State, Seat, &Order) -> Result<Option<Odds>, Illegal>;
    State::not_your_turn => fn(&State) -> Illegal;
    State::headline => fn(&State) -> String;
    State::prompt => fn(&State, Seat) -> String;
    State::score_line => fn(&State) -> String;
    State::describe => fn(&State) -> Vec<Section>;
    State::alt_text => fn(&State) -> String;
    State::pieces => fn(&State) -> Vec<Piece>;
    State::store => fn(&State) -> String;
    State::menu => fn(&State, Seat, &str, &[usize]) -> Option<Menu>;
    State::picks_to => fn(&State, Seat, &Order) -> Option<Vec<usize>>;
    State::complete => fn(&State, Seat, &Order, &str) -> Vec<Choice>;

    CoinToss::warnings => fn(&CoinToss) -> Vec<String>;
    CoinToss::awaits_reaction => fn(&CoinToss, &Option<u8>) -> bool;
    CoinToss::intentions => fn(&CoinToss, &Option<u8>, Seat, &Order) -> Vec<(String, ())>;
    CoinToss::label => fn(&CoinToss, &Option<u8>, (), &str) -> Option<String>;
    CoinToss::candidates => fn(&CoinToss, &Option<u8>, Seat, &mut Vec<()>);
    CoinToss::effort => fn(&CoinToss) -> Effort;
    CoinToss::odds => fn(&CoinToss, &Option<u8>, Seat, ()) -> Option<Odds>;
}

const _: Option<&'static str> = CoinToss::REACTIONS;

/// Another crate's dice, which always show their highest face.
struct Loaded;

impl Dice for Loaded {
    fn roll(&mut self, sides: u8) -> u8 {
        sides
    }
}

/// Another crate's log, which keeps the latest event.
struct Latest<E>(Option<E>);

impl<E> Log<E> for Latest<E> {
    fn record(&mut self, event: impl FnOnce() -> E) {
        self.0 = Some(event());
    }

    fn keep<T>(&self, details: &mut Vec<T>, detail: T) {
        details.push(detail);
    }
}

/// Another crate's game: one toss of a coin, whose face is the position.
struct CoinToss(Lineup);

impl Game for CoinToss {
    type Position = Option<u8>;
    type Action = ();
    type Event = u8;

    fn from_toml(_: &str) -> Result<Self, ScenarioError> {
        Ok(Self(Lineup::seat_per_side(&[("heads", "Heads"), ("tails", "Tails")])))
    }

    fn name(&self) -> &str {
        "Coin toss"
    }

    fn lineup(&self) -> &Lineup {
        &self.0
    }

    fn start(&self, _: &mut impl Dice, _: &mut impl Log<u8>) -> Option<u8> {
        None
    }

    fn status(&self, at: &Option<u8>) -> Status {
        let won = |face| Status::Over(Outcome { winner: Some(Side(face - 1)), how: "the coin fell" });
        at.map_or(Status::Waiting(Seat(0).into()), won)
    }

    fn turn(&self, _: &Option<u8>) -> Turn {
        Turn { round: 1, side: Side(0) }
    }

    fn legal(&self, _: &Option<u8>, _: Seat, into: &mut Vec<()>) {
        into.push(());
    }

    fn apply(
        &self,
        at: &mut Option<u8>,
        _: Seat,
        (): (),
        dice: &mut impl Dice,
        log: &mut impl Log<u8>,
    ) -> Result<(), Illegal> {
        let face = *at.insert(dice.roll(2));
        log.record(|| face);
        Ok(())
    }
}

impl Notation for CoinToss {
    fn write(&self, _: &Option<u8>, (): ()) -> Order {
        Order::new("toss")
    }

    fn read(&self, _: &Option<u8>, _: Seat, _: &Order) -> Result<(), Misread> {
        Ok(())
    }
}

impl Narration for CoinToss {
    fn narrate(&self, face: &u8) -> Option<String> {
        Some(format!("The coin shows {face}."))
    }

    fn luck(&self, _: &u8) -> Vec<(Side, Roll)> {
        Vec::new()
    }

    fn prompt(&self, _: &Option<u8>, _: Seat) -> String {
        "Toss the coin.".into()
    }

    fn score_line(&self, _: &Option<u8>) -> String {
        "Level".into()
    }

    fn describe(&self, _: &Option<u8>) -> Vec<Section> {
        Vec::new()
    }

    fn summarise(&self, _: &Option<u8>) -> String {
        "A coin.".into()
    }

    fn pieces(&self, _: &Option<u8>) -> Vec<Piece> {
        Vec::new()
    }
}

impl Strategy for CoinToss {
    fn evaluate(&self, _: &Option<u8>, _: Side) -> f32 {
        0.5
    }

    fn is_pass(&self, (): ()) -> bool {
        false
    }
}

#[test]
fn a_game_from_another_crate_can_be_played() {
    let (game, mut at, mut log) = (CoinToss::from_toml("").unwrap(), None, Latest(None));
    game.apply(&mut at, Seat(0), (), &mut Loaded, &mut log).unwrap();
    assert_eq!((game.status(&at).outcome().unwrap().winner, log.0), (Some(Side(1)), Some(2)));
    assert_eq!(Playout::of(&game, &[Level::Hard, Level::Hard], 0).actions, 1);
}

#[test]
fn every_released_scenario_opens_by_its_id() {
    let released = [
        ("privateers-war", "herring-cove gull-island salmon-river"),
        ("baltimore-clipper", "high-seas"),
        ("pirates", "open-water the-teeth"),
        ("land-on-fire", "standard easy hard"),
        (
            "empires",
            "trade-war war-of-1812 campaign trade-war-3 trade-war-4 usa-spain usa-france \
             britain-spain britain-france spain-france usa-britain-spain usa-spain-france britain-spain-france",
        ),
    ];
    for (game, ids) in released {
        let title = Title::find(game).unwrap();
        for id in ids.split(' ') {
            assert!(title.scenarios.iter().any(|built_in| built_in.id == id), "{game} has lost {id}");
        }
    }
}
