//! Boards where every face of a die is its own number, and positions on them.

use privateer_rules::baltimore_clipper::{BaltimoreClipper, TITLE};
use privateer_rules::{Report, Scenario};
use serde_json::Value;

use crate::harness::TestGame;

pub type Chase = TestGame<BaltimoreClipper>;

pub const FILE: &str = r#"game = "baltimore-clipper"
name = "Trial"
columns = 6
rows = 5
rounds = 3
clipper = { hits = 4, move = [1, 2, 3, 4, 5, 6], fire = [1, 2, 3, 4, 5, 6] }
navy = { hits = 12, move = [1, 2, 3, 4, 5, 6], fire = [1, 2, 3, 4, 5, 6] }
"#;

pub fn scenario(columns: u8, rows: u8) -> Scenario {
    TITLE.load(&FILE.replace("columns = 6\nrows = 5", &format!("columns = {columns}\nrows = {rows}"))).unwrap()
}

/// The Clipper at B4 has just fired on the Navy at B5, and the British are to act.
pub fn alongside() -> Chase {
    Chase::set_out(["B1", "B5", "F5"], 1).then("/activate [3]; /move to:B4 [1]")
}

/// The Navy at C2 lies on a diagonal from the Clipper at B1, and the Americans are to act.
pub fn corner_to_corner() -> Chase {
    Chase::set_out(["B1", "C5", "F5"], 6).then("/activate from:Navy [3]; /move to:C2; /activate [1]; /move to:F4")
}

impl TestGame<BaltimoreClipper> {
    pub fn on(scenario: &Scenario, orders: &str) -> Self {
        Self::start(scenario, &[]).then(orders)
    }

    /// An empty board from A1 to F5.
    pub fn opening() -> Self {
        Self::start(&scenario(6, 5), &[])
    }

    /// The Clipper, Navy and Merchant on these squares, and `first` rolled for who starts.
    pub fn set_out([clipper, navy, merchant]: [&str; 3], first: u8) -> Self {
        Self::opening().then(&format!("/place to:{clipper}; /place to:{navy}; /place to:{merchant} [{first}]"))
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
        serde_json::to_value(self.state().pieces())
            .unwrap()
            .as_array()
            .unwrap()
            .iter()
            .map(words)
            .collect::<Vec<_>>()
            .join(", ")
    }

    /// As "2 british" or "2 americans won: the navy ship was sunk".
    pub fn progress(&self) -> String {
        match self.report() {
            Report { round, to_act: Some(side), result: None, .. } => format!("{round} {side}"),
            Report { round, to_act: None, result: Some(side), how: Some(how), .. } => {
                format!("{round} {side} won: {how}")
            }
            other => panic!("neither under way nor over: {other:?}"),
        }
    }
}
