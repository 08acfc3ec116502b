//! Exports that the first release made. Each holds a fault of the rules that has since been corrected.

use std::path::Path;

use privateer_rules::Title;
use privateer_rules::dice::Scripted;
use serde_json::Value;

use crate::command_line::privateer;

/// Whether today's rules would take a recorded step's order and dice to the position that it records.
fn follows_today(export: &Value, before: &Value, step: &Value) -> bool {
    let title = Title::find(export["game"].as_str().unwrap()).unwrap();
    let scenario = title.load(export["scenario"].as_str().unwrap()).unwrap();
    let [before, after] = [before, step].map(|step| scenario.restore(&step["position"].to_string()).unwrap());
    let faces = step["dice"].as_array().unwrap().iter().map(|die| die["face"].as_u64().unwrap() as u8);
    let order = step["entry"]["order"].as_str().unwrap().parse().unwrap();
    let played = before.apply(before.status().waiting(), &order, &mut Scripted::new(faces.collect::<Vec<_>>()));
    played.is_ok_and(|played| played.after.store() == after.store())
}

#[test]
fn an_export_with_a_corrected_fault_verifies_under_the_rules_of_its_day() {
    for name in ["pirates-free-move", "empires-decatur", "empires-blockade", "empires-escort", "empires-repair"] {
        let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/exports/{name}.json"));
        let ran = privateer(&["verify", path.to_str().unwrap()], "");
        assert!(ran.succeeded && ran.out.contains("Every order was replayed"), "{name}: {}{}", ran.out, ran.err);

        let export: Value = serde_json::from_slice(&std::fs::read(path).unwrap()).unwrap();
        let mut orders =
            export["steps"].as_array().unwrap().windows(2).filter(|pair| pair[1]["entry"]["kind"] == "order");
        assert!(orders.any(|pair| !follows_today(&export, &pair[0], &pair[1])), "{name} holds no fault");
    }
}
