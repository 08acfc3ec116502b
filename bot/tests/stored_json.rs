//! The stored JSON keeps its released names, whatever the fields are called in the code.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use crate::record::{Post, TableState};

/// A misnamed field with a default would be read without an error, so this writes the value back and compares.
#[track_caller]
fn assert_round_trip<T: Serialize + DeserializeOwned>(stored: Value) {
    let read: T = serde_json::from_value(stored.clone()).unwrap();
    assert_eq!(serde_json::to_value(read).unwrap(), stored);
}

#[test]
fn a_table_state_keeps_its_stored_names() {
    let turn = json!({ "round": 2, "side": 1 });
    assert_round_trip::<TableState>(json!({
        "stage": { "over": { "winner": 0, "cause": { "rules": "plunder" } } },
        "terms": { "pace": { "hours": 24 }, "late": "computer_plays", "hints": true },
        "chairs": [{
            "players": [1], "computer": "easy", "starters": [1], "delegates": true, "covered": turn,
            "time_outs": 1, "paused_for": 60, "last_acted": 4,
        }],
        "keys_issued": 2,
        "offers": [{ "number": 1, "by": 1, "proposal": "draw", "declined": false, "agreed": [2] }],
        "offers_made": 1,
        "clock": { "started": 100, "earlier_used": 5, "warned": true, "nudges": [{ "to": 1, "at": 200 }] },
        "pause": { "since": 300, "charged_to": 0 },
        "shown": { "seats": 1, "turn": turn, "since": 3 },
        "logged": 3,
        "latest_interaction": 7,
        "dice_rolled": true,
    }));
}

#[test]
fn posts_keep_their_stored_names() {
    assert_round_trip::<Post>(json!({ "retire": 5 }));
    assert_round_trip::<Post>(json!({ "finale": { "since": 3, "ping": [1] } }));
}
