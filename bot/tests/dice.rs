//! Exports, their verification, and the dice.

use privateer_rules::Level;
use serde_json::{Value, json};

use super::fixture::{FIRST, Fixture, THIRD, raid};
use crate::export::Verified;
use crate::record::{chain_root, link};
use crate::table::NewGame;

impl Fixture {
    pub async fn export(&self) -> Value {
        let export = self.app.exports.export(&self.caller(THIRD), usize::MAX).await.unwrap();
        serde_json::from_slice(&export.record.bytes).unwrap()
    }
}

pub fn verify(json: &str) -> anyhow::Result<Verified> {
    crate::export::verify(|| Ok(json.as_bytes()))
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
async fn a_forged_result_or_player_is_refused_though_its_hashes_are_redone() {
    let fixture = Fixture::playing(raid()).await;
    while fixture.play_on().await {}
    let (export, game) = (fixture.export().await, fixture.game().await);
    let verified = verify(&export.to_string()).unwrap();
    assert_eq!(verified.players, ["Privateers: player1", "Loyalists: player2"]);
    assert_eq!(verified.result, Some(fixture.result().await));

    let loser = 1 - game.ending().unwrap().winner.map_or(0, |side| side.0);
    let fault = |export: &Value, forge: &dyn Fn(&mut Vec<Value>)| {
        let mut forged = export.clone();
        let steps = forged["steps"].as_array_mut().unwrap();
        forge(steps);
        (1..).zip(steps).for_each(|(number, step)| step["step"] = json!(number));
        rechain(&mut forged);
        verify(&forged.to_string()).unwrap_err().to_string()
    };
    let name_winner =
        |side: u8| move |steps: &mut Vec<Value>| steps.last_mut().unwrap()["entry"]["ending"]["winner"] = json!(side);
    let win_at_once = |steps: &mut Vec<Value>| {
        let mut last = steps.pop().unwrap();
        steps.truncate(1);
        (last["position"], last["turn"]) = (steps[0]["position"].clone(), steps[0]["turn"].clone());
        steps.push(last);
    };
    assert!(fault(&export, &name_winner(loser)).contains("not the one that the rules give"));
    assert!(fault(&export, &name_winner(7)).contains("no side of this game"));
    assert!(fault(&export, &|steps| steps.push(steps.last().unwrap().clone())).contains("after the game's end"));
    assert!(fault(&export, &win_at_once).contains("have not ended the game"));
    assert!(fault(&export, &|steps| drop(steps.pop())).contains("stops short of the game's end"));
    for stranger in [2, 99] {
        assert!(fault(&export, &|steps| steps[1]["by"] = json!(stranger)).contains("did not play Privateers"));
    }

    let resigned = Fixture::playing(raid()).await;
    resigned.app.table.resign(&resigned.caller(FIRST)).await.unwrap();
    assert!(fault(&resigned.export().await, &name_winner(0)).contains("the side that gave up"));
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
