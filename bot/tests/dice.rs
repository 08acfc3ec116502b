//! Exports, their verification, and the dice.

use privateer_rules::Level;
use serde_json::{Value, json};

use super::fixture::{FIRST, Fixture, THIRD, raid};
use crate::export::{export_json, verify};
use crate::record::{chain_root, link};
use crate::table::NewGame;

impl Fixture {
    async fn export(&self) -> Value {
        serde_json::from_str(&export_json(&self.app.archive.history(&self.caller(THIRD)).await.unwrap()).unwrap())
            .unwrap()
    }
}

/// What a forger would do after altering a step.
fn rechain(export: &mut Value) {
    let text = |field: &str| export[field].as_str().unwrap().to_owned();
    let mut hash = chain_root(&text("game"), &text("scenario"), &text("seed_sha256"));
    for step in export["steps"].as_array_mut().unwrap() {
        step.as_object_mut().unwrap().remove("hash");
        hash = link(&hash, step.clone());
        step["hash"] = json!(hash);
    }
    export["last_hash"] = json!(hash);
}

#[tokio::test]
async fn an_export_verifies_and_any_alteration_is_named_with_its_step() {
    let fixture = Fixture::playing(raid()).await;
    fixture.app.table.undo(&fixture.caller(FIRST), None).await.unwrap();
    fixture.order(FIRST, "place to:South Offing").await.unwrap();
    fixture.pass_turn(FIRST).await;
    let unfinished = fixture.export().await;
    assert!(unfinished["seed"].is_null() && verify(&unfinished.to_string()).unwrap().dice.is_none());
    while fixture.play_on().await {}
    let export = fixture.export().await;
    let verified = verify(&serde_json::to_string_pretty(&export).unwrap()).unwrap();
    assert!(verified.dice > Some(10) && verified.last_hash == fixture.game().await.last_hash);

    let face = export["steps"][5]["dice"][0]["face"].as_u64().unwrap();
    for (pointer, value, plain, forged) in [
        ("/steps/5/dice/0/face", json!(face % 6 + 1), "step 6: die 1 shows", "step 6: die 1 shows"),
        (
            "/steps/1/entry/order",
            json!("/place to:South Offing"),
            "step 2: it does not match",
            "step 2: what it records",
        ),
        (
            "/steps/1/entry/order",
            json!("/place to:Quay"),
            "step 2: it does not match",
            "step 2: /place to:Quay is illegal",
        ),
        ("/steps/5/position/activations", json!(9), "step 6: it does not match", "step 6: what it records"),
        ("/seed", json!("00".repeat(32)), "The seed does not match", "The seed does not match"),
        ("/seed", json!(null), "The game is over, yet", "The game is over, yet"),
    ] {
        let mut altered = export.clone();
        *altered.pointer_mut(pointer).unwrap() = value;
        let fault = |export: &Value| verify(&export.to_string()).unwrap_err().to_string();
        assert!(fault(&altered).starts_with(plain), "{}", fault(&altered));
        rechain(&mut altered);
        assert!(fault(&altered).starts_with(forged), "{}", fault(&altered));
    }
    let mut cut = export.clone();
    cut["steps"].as_array_mut().unwrap().pop();
    assert!(verify(&cut.to_string()).unwrap_err().to_string().contains("stops short"));

    for version in [0, 99] {
        let mut unknown = export.clone();
        unknown["steps"][5]["rules_version"] = json!(version);
        rechain(&mut unknown);
        assert!(verify(&unknown.to_string()).unwrap_err().to_string().starts_with("step 6: it is marked with version"));
    }
}

#[tokio::test]
async fn a_game_is_the_same_with_a_restart_between_every_two_orders() {
    let (steady, mut restarted) = (Fixture::playing(raid()).await, Fixture::playing(raid()).await);
    while steady.play_on().await {}
    while restarted.play_on().await {
        restarted.restart(0).await;
    }
    assert_eq!(steady.export().await, restarted.export().await);
}

#[tokio::test]
async fn the_seed_alone_does_not_tell_a_players_next_roll() {
    let fixture = Fixture::playing(NewGame { computer: Some(Level::Easy), ..raid() }).await;
    let mut faces = std::collections::HashSet::new();
    for _ in 0..8 {
        fixture.order(FIRST, "activate").await.unwrap();
        faces.insert(fixture.export().await["steps"][3]["dice"][0]["face"].to_string());
        fixture.app.table.end(&fixture.caller(FIRST)).await.unwrap();
        fixture.begin(NewGame { computer: Some(Level::Easy), ..raid() }).await;
    }
    assert!(faces.len() > 2, "the same step of the same seed rolls by its interaction: {faces:?}");
}
