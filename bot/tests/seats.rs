//! Lobbies, seats and offers.

use privateer_rules::Level;

use super::fixture::{FIRST, Fixture, ORGANISER, SECOND, THIRD, assert_refused, paced, raid, user};
use crate::caller::Caller;
use crate::error::Error;
use crate::record::{Post, UserId};
use crate::table::{Agreement, NewGame, Substitute};

#[tokio::test]
async fn a_declined_challenge_opens_its_seat_and_an_emptied_lobby_closes() {
    let fixture = Fixture::new().await;
    fixture.app.table.open(&fixture.caller(FIRST), NewGame { opponent: Some(user(SECOND)), ..raid() }).await.unwrap();
    assert_refused(fixture.app.table.join(&fixture.caller(THIRD), None).await, "held for someone");
    assert_refused(fixture.order(FIRST, "place to:Anchorage").await, "has not started");
    assert_refused(fixture.app.table.start_early(&fixture.caller(FIRST)).await, "when every seat is filled");
    fixture.app.table.decline_seats(&fixture.caller(SECOND)).await.unwrap();
    assert!(fixture.app.table.join(&fixture.caller(THIRD), Some("loy")).await.unwrap().state.is_some());

    fixture.app.table.end(&fixture.caller(ORGANISER)).await.unwrap();
    fixture.app.table.open(&fixture.caller(FIRST), raid()).await.unwrap();
    fixture.app.table.leave(&fixture.caller(FIRST)).await.unwrap();
    assert_eq!(fixture.result().await, "No result: called off");
}

#[tokio::test]
async fn a_side_can_have_several_players_and_only_its_last_resigns_by_leaving() {
    let fixture = Fixture::playing(raid()).await;
    assert_refused(
        fixture.app.table.invite(&fixture.caller(FIRST), Some("loyalists"), &user(THIRD)).await,
        "only your own side",
    );
    fixture.app.table.invite(&fixture.caller(SECOND), None, &user(THIRD)).await.unwrap();
    fixture.answer_offer(THIRD, true).await.unwrap();
    fixture.pass_turn(FIRST).await;
    assert_eq!(fixture.news().await, ["offer 3", "announcement", "turn 2 3"]);
    fixture.order(THIRD, "activate").await.unwrap();
    fixture.app.table.leave(&fixture.caller(SECOND)).await.unwrap();
    assert_refused(fixture.order(SECOND, "end").await, "Only this game's players");
    assert_eq!(fixture.result().await, "");
    fixture.app.table.leave(&fixture.caller(THIRD)).await.unwrap();
    assert_eq!(fixture.result().await, "Privateers win: resignation");
}

#[tokio::test]
async fn a_player_is_replaced_in_mid_turn_by_a_user_or_the_computer() {
    let fixture = Fixture::playing(raid()).await;
    let replace =
        async |by, side, substitute| fixture.app.table.replace(&fixture.caller(by), side, None, substitute).await;
    fixture.order(FIRST, "activate").await.unwrap();
    assert_refused(replace(SECOND, Some("priv"), Substitute::Computer(Level::Random)).await, "only your own side");
    assert_refused(replace(THIRD, Some("priv"), Substitute::User(user(THIRD))).await, "Only this game's players");
    replace(ORGANISER, Some("priv"), Substitute::User(user(THIRD))).await.unwrap();
    fixture.app.table.join(&fixture.caller(THIRD), None).await.unwrap();
    assert_eq!(fixture.news().await, ["offer 4", "announcement", "turn 4"]);
    assert_refused(fixture.order(FIRST, "end").await, "Only this game's players");
    assert_refused(fixture.app.table.undo(&fixture.caller(FIRST), None).await, "Only this game's players");

    replace(THIRD, None, Substitute::Computer(Level::Easy)).await.unwrap();
    fixture.wait(1).await;
    assert_eq!(fixture.news().await, ["announcement", "turn 2"]);
    assert_refused(replace(SECOND, None, Substitute::Computer(Level::Easy)).await, "playing itself");
}

#[tokio::test]
async fn a_rival_cannot_choose_who_plays_a_side_that_was_left_to_the_computer() {
    let fixture = Fixture::playing(raid()).await;
    let replace =
        async |by, substitute| fixture.app.table.replace(&fixture.caller(by), Some("loy"), None, substitute).await;
    replace(SECOND, Substitute::Computer(Level::Hard)).await.unwrap();
    assert_refused(replace(FIRST, Substitute::Computer(Level::Random)).await, "only your own side");
    assert_refused(replace(FIRST, Substitute::User(user(THIRD))).await, "only your own side");
    replace(FIRST, Substitute::User(user(SECOND))).await.unwrap();
}

#[tokio::test]
async fn the_offer_of_a_silent_players_seat_lapses_when_they_play() {
    let fixture = Fixture::playing(raid()).await;
    fixture.wait(24 * 14).await;
    fixture
        .app
        .table
        .replace(&fixture.caller(SECOND), Some("priv"), None, Substitute::User(user(THIRD)))
        .await
        .unwrap();
    fixture.order(FIRST, "activate").await.unwrap();
    assert_refused(fixture.answer_offer(THIRD, true).await, "lapsed");
}

#[tokio::test]
async fn a_player_cannot_call_off_a_game_alone_even_as_an_organiser() {
    let fixture = Fixture::playing(raid()).await;
    let powerful = Caller { manages_server: true, ..fixture.caller(FIRST) };
    assert_eq!(fixture.app.table.end(&powerful).await.unwrap(), Agreement::Asked);
    assert_refused(fixture.app.table.end(&fixture.caller(FIRST)).await, "asked already");
    assert_eq!(fixture.app.table.end(&fixture.caller(SECOND)).await.unwrap(), Agreement::Done);
    assert_eq!(fixture.result().await, "No result: called off");
}

#[tokio::test]
async fn a_draw_offer_stands_until_the_other_side_has_played_a_turn() {
    let fixture = Fixture::playing(raid()).await;
    fixture.app.table.offer_draw(&fixture.caller(FIRST)).await.unwrap();
    fixture.pass_turn(FIRST).await;
    assert_eq!(fixture.game().await.open_offers().count(), 1);
    fixture.pass_turn(SECOND).await;
    assert_refused(fixture.answer_offer(SECOND, true).await, "lapsed");
    assert_eq!(fixture.app.table.offer_draw(&fixture.caller(SECOND)).await.unwrap(), Agreement::Asked);
    fixture.app.table.offer_draw(&fixture.caller(FIRST)).await.unwrap();
    assert_eq!(fixture.result().await, "Draw: by agreement");
}

#[tokio::test]
async fn a_standing_order_applies_to_games_under_way_and_to_new_ones() {
    let fixture = Fixture::playing(raid()).await;
    fixture.app.users.change_settings(UserId(SECOND), |settings| settings.delegates = true).await.unwrap();
    let delegating = async || {
        fixture.game().await.table_state.seat_states.iter().map(|seat_state| seat_state.delegates).collect::<Vec<_>>()
    };
    assert_eq!(delegating().await, [false, true]);
    fixture.app.table.resign(&fixture.caller(FIRST)).await.unwrap();
    fixture.app.table.rematch(&fixture.caller(FIRST)).await.unwrap();
    fixture.app.table.join(&fixture.caller(SECOND), None).await.unwrap();
    assert_eq!(delegating().await, [true, false]);
}

#[tokio::test]
async fn an_interaction_is_applied_once_and_pending_edits_merge() {
    let fixture = Fixture::playing(raid()).await;
    let caller = fixture.caller(FIRST);
    fixture.app.table.undo(&caller, None).await.unwrap();
    assert!(matches!(fixture.app.table.undo(&caller, None).await, Err(Error::Repeated)));
    fixture.orders(FIRST, &["place to:South Offing", "activate"]).await;
    let revision = fixture.game().await.revision;
    assert!(matches!(fixture.posts().await[..], [Post::Refresh(view)] if view.revision == revision));
}

#[tokio::test]
async fn a_damaged_game_says_so_and_an_organiser_can_free_its_channel() {
    let fixture = Fixture::playing(paced(1)).await;
    let database = sqlx::SqlitePool::connect(&fixture.folder.path().join("test.db").to_string_lossy()).await.unwrap();
    sqlx::query("UPDATE steps SET position = '{'").execute(&database).await.unwrap();
    fixture.wait(2).await;
    assert_refused(fixture.order(FIRST, "activate").await, "damaged");
    assert_refused(fixture.app.table.end(&fixture.caller(FIRST)).await, "An organiser can free");
    fixture.app.table.end(&fixture.caller(ORGANISER)).await.unwrap();
    fixture.begin(raid()).await;
}
