//! Games played with scripted dice, on boards where every face of a die is its own number.

use privateer_rules::baltimore_clipper::TITLE;
use privateer_rules::{Refereed, Report, Scenario, State, referee};
use serde_json::Value;

pub const FILE: &str = r#"game = "baltimore-clipper"
name = "Trial"
columns = 6
rows = 5
rounds = 3
clipper = { hits = 4, move = [1, 2, 3, 4, 5, 6], fire = [1, 2, 3, 4, 5, 6] }
navy = { hits = 12, move = [1, 2, 3, 4, 5, 6], fire = [1, 2, 3, 4, 5, 6] }
"#;

pub struct Table {
    orders: String,
    game: Refereed,
}

impl Table {
    pub fn scenario(columns: u8, rows: u8) -> Scenario {
        TITLE.load(&FILE.replace("columns = 6\nrows = 5", &format!("columns = {columns}\nrows = {rows}"))).unwrap()
    }

    /// `orders` are parted by semicolons.
    pub fn on(scenario: &Scenario, orders: &str) -> Self {
        let game = referee(scenario, &orders.replace(';', "\n")).unwrap_or_else(|error| panic!("{orders}: {error}"));
        Self { orders: orders.to_owned(), game }
    }

    /// A board from A1 to F5.
    pub fn new(orders: &str) -> Self {
        Self::on(&Self::scenario(6, 5), orders)
    }

    /// The Clipper, Navy and Merchant on these squares, and `first` rolled for who starts.
    pub fn set_out([clipper, navy, merchant]: [&str; 3], first: u8) -> Self {
        Self::new(&format!("/place to:{clipper}; /place to:{navy}; /place to:{merchant} [{first}]"))
    }

    pub fn then(&self, orders: &str) -> Self {
        Self::on(self.state().scenario(), &format!("{};{orders}", self.orders))
    }

    pub fn state(&self) -> &State {
        &self.game.state
    }

    pub fn story(&self) -> Vec<String> {
        self.state().scenario().narrate(&self.game.events)
    }

    pub fn stored_events(&self) -> String {
        self.state().scenario().store_events(&self.game.events)
    }

    pub fn report(&self) -> Value {
        serde_json::to_value(Report::of(self.state())).unwrap()
    }

    pub fn legal(&self) -> Vec<String> {
        Report::of(self.state()).legal
    }

    /// The squares on offer, sorted.
    pub fn offered(&self) -> Vec<String> {
        let mut squares: Vec<_> =
            self.legal().iter().filter_map(|order| Some(order.split_once("to:")?.1.into())).collect();
        squares.sort();
        squares
    }

    /// As "B3 4, B5 12, F5": each ship's square, and a warship's hits left.
    pub fn ships(&self) -> String {
        let words = |piece: &Value| {
            let hits = piece.get("hits_left").map(|hits| format!(" {hits}")).unwrap_or_default();
            format!("{}{hits}", piece["at"].as_str().unwrap())
        };
        self.report()["pieces"].as_array().unwrap().iter().map(words).collect::<Vec<_>>().join(", ")
    }

    /// As "2 british" or "2 americans won: the navy ship was sunk".
    pub fn standing(&self) -> String {
        match Report::of(self.state()) {
            Report { round, to_act: Some(side), result: None, .. } => format!("{round} {side}"),
            Report { round, to_act: None, result: Some(side), how: Some(how), .. } => {
                format!("{round} {side} won: {how}")
            }
            other => panic!("neither under way nor over: {other:?}"),
        }
    }

    #[track_caller]
    pub fn refuses(&self, order: &str, rule: impl Into<Option<u8>>, words: &str) {
        let orders = format!("{};{order}", self.orders).replace(';', "\n");
        let error = referee(self.state().scenario(), &orders).expect_err(order);
        assert_eq!(error.illegal.rule, rule.into(), "{error}");
        assert!(error.illegal.reason.contains(words), "{error}");
        assert!(error.illegal.rule.is_none_or(|rule| TITLE.rulebook.chapter_of(rule).is_some()));
    }
}
