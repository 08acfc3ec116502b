//! Games of more than two sides.

use privateer_rules::{Side, Title};

use super::fixture::{FIRST, Fixture, SECOND, THIRD, assert_refused};
use crate::record::Seed;
use crate::table::{Agreement, NewGame};

impl Fixture {
    /// A game of three sides, whose first seats go to these players.
    async fn lobby_of_three(players: &[i64]) -> Self {
        let (fixture, scenario) = (Self::new().await, Title::find("empires").unwrap().built_in("trade-war-3").unwrap());
        fixture
            .app
            .table
            .open(&fixture.caller(players[0]), NewGame { seed: Seed::from_number(1), ..NewGame::of(scenario) })
            .await
            .unwrap();
        for &player in &players[1..] {
            fixture.app.table.join(&fixture.caller(player), None).await.unwrap();
        }
        fixture
    }
}

#[tokio::test]
async fn start_gives_the_empty_seats_to_the_computer() {
    let fixture = Fixture::lobby_of_three(&[FIRST, SECOND]).await;
    assert_refused(fixture.app.table.start_early(&fixture.caller(THIRD)).await, "Take a seat first");
    let game = fixture.app.table.start_early(&fixture.caller(SECOND)).await.unwrap();
    assert_eq!(
        game.table_state.seat_states.iter().map(|seat_state| seat_state.computer.is_some()).collect::<Vec<_>>(),
        [false, false, true]
    );
    assert!(game.running().is_some());
}

#[tokio::test]
async fn a_draw_needs_every_side() {
    let fixture = Fixture::lobby_of_three(&[FIRST, SECOND, THIRD]).await;
    fixture.posts().await;
    fixture.app.table.offer_draw(&fixture.caller(FIRST)).await.unwrap();
    fixture.answer_offer(SECOND, true).await.unwrap();
    assert_eq!(fixture.news().await, ["offer 2 3", "offer 3"]);
    assert_refused(fixture.answer_offer(SECOND, true).await, "not yours to answer");
    assert_eq!(fixture.result().await, "");
    assert_eq!(fixture.app.table.offer_draw(&fixture.caller(THIRD)).await.unwrap(), Agreement::Done);
    assert_eq!(fixture.record(FIRST).await, Some(([0, 1, 0], Some(1500))));
}

#[tokio::test]
async fn a_side_that_resigns_takes_its_loss_and_the_others_play_on() {
    let fixture = Fixture::lobby_of_three(&[FIRST, SECOND, THIRD]).await;
    fixture.app.table.resign(&fixture.caller(FIRST)).await.unwrap();
    assert!(fixture.game().await.table_state.seat_states[0].computer.is_some());
    assert_eq!((fixture.result().await.as_str(), fixture.record(FIRST).await), ("", Some(([0, 0, 1], None))));

    let game = fixture.app.table.resign(&fixture.caller(SECOND)).await.unwrap();
    assert_eq!(game.ending().unwrap().winner, Some(Side(2)));
    assert_eq!(fixture.record(FIRST).await, fixture.record(SECOND).await);
}

#[tokio::test]
async fn nobody_wins_when_the_only_player_resigns_to_two_computers() {
    let fixture = Fixture::lobby_of_three(&[FIRST]).await;
    fixture.app.table.start_early(&fixture.caller(FIRST)).await.unwrap();
    fixture.app.table.resign(&fixture.caller(FIRST)).await.unwrap();
    assert_eq!(fixture.result().await, "No result: resignation");
    assert_eq!(fixture.record(FIRST).await, Some(([0, 0, 1], None)));
}

#[tokio::test]
async fn a_pause_ends_when_the_side_that_asked_for_it_resigns() {
    let fixture = Fixture::lobby_of_three(&[FIRST, SECOND, THIRD]).await;
    fixture.app.table.pause(&fixture.caller(THIRD)).await.unwrap();
    assert!(fixture.app.table.resign(&fixture.caller(THIRD)).await.unwrap().running().is_some());
}

#[tokio::test]
async fn the_winner_of_three_gains_what_the_others_lose() {
    let fixture = Fixture::lobby_of_three(&[FIRST, SECOND, THIRD]).await;
    while fixture.play_on().await {}
    let mut ratings = Vec::new();
    for player in [FIRST, SECOND, THIRD] {
        ratings.push(fixture.record(player).await.unwrap().1.unwrap());
    }
    ratings.sort_unstable();
    assert!(
        ratings[0] == ratings[1] && ratings[1] < 1500 && (ratings.iter().sum::<i64>() - 4500).abs() <= 1,
        "{ratings:?}"
    );
}
