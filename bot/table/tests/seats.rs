use super::*;
use crate::table::{Refusal, Settled, Substitute};

#[tokio::test]
async fn a_declined_challenge_opens_its_seat_and_an_emptied_lobby_closes() {
    let club = Club::new().await;
    club.table.open(&club.caller(FIRST), NewGame { opponent: Some(user(SECOND)), ..raid() }).await.unwrap();
    assert_refused(club.table.join(&club.caller(THIRD), None).await, "held for someone");
    assert_refused(club.order(FIRST, "place to:Anchorage").await, "has not started");
    assert_refused(club.table.start_short(&club.caller(FIRST)).await, "when every seat is filled");
    club.table.decline_seats(&club.caller(SECOND)).await.unwrap();
    assert!(club.table.join(&club.caller(THIRD), Some("loy")).await.unwrap().state.is_some());

    club.table.end(&club.caller(ORGANISER)).await.unwrap();
    club.table.open(&club.caller(FIRST), raid()).await.unwrap();
    club.table.leave(&club.caller(FIRST)).await.unwrap();
    assert_eq!(club.result().await, "No result: called off");
}

#[tokio::test]
async fn a_side_can_have_several_players_and_only_its_last_resigns_by_leaving() {
    let club = Club::playing(raid()).await;
    assert_refused(club.table.invite(&club.caller(FIRST), Some("loyalists"), &user(THIRD)).await, "only your own side");
    club.table.invite(&club.caller(SECOND), None, &user(THIRD)).await.unwrap();
    club.answer_offer(THIRD, true).await.unwrap();
    club.pass_turn(FIRST).await;
    assert_eq!(club.news().await, ["offer 3", "announcement", "turn 2 3"]);
    club.order(THIRD, "activate").await.unwrap();
    club.table.leave(&club.caller(SECOND)).await.unwrap();
    assert_refused(club.order(SECOND, "end").await, "Only this game's players");
    assert_eq!(club.result().await, "");
    club.table.leave(&club.caller(THIRD)).await.unwrap();
    assert_eq!(club.result().await, "Privateers win: resignation");
}

#[tokio::test]
async fn a_player_is_replaced_in_mid_turn_by_a_user_or_the_computer() {
    let club = Club::playing(raid()).await;
    let replace = async |by, side, substitute| club.table.replace(&club.caller(by), side, None, substitute).await;
    club.order(FIRST, "activate").await.unwrap();
    assert_refused(replace(SECOND, Some("priv"), Substitute::Computer(Level::Random)).await, "only your own side");
    assert_refused(replace(THIRD, Some("priv"), Substitute::User(user(THIRD))).await, "Only this game's players");
    replace(ORGANISER, Some("priv"), Substitute::User(user(THIRD))).await.unwrap();
    club.table.join(&club.caller(THIRD), None).await.unwrap();
    assert_eq!(club.news().await, ["offer 4", "announcement", "turn 4"]);
    assert_refused(club.order(FIRST, "end").await, "Only this game's players");
    assert_refused(club.table.undo(&club.caller(FIRST), None).await, "Only this game's players");

    replace(THIRD, None, Substitute::Computer(Level::Easy)).await.unwrap();
    club.wait(1).await;
    assert_eq!(club.news().await, ["announcement", "turn 2"]);
    assert_refused(replace(SECOND, None, Substitute::Computer(Level::Easy)).await, "playing itself");
}

#[tokio::test]
async fn a_player_cannot_call_off_a_game_alone_even_as_an_organiser() {
    let club = Club::playing(raid()).await;
    let powerful = Caller { manages_server: true, ..club.caller(FIRST) };
    assert_eq!(club.table.end(&powerful).await.unwrap(), Settled::Asked);
    assert_refused(club.table.end(&club.caller(FIRST)).await, "asked already");
    assert_eq!(club.table.end(&club.caller(SECOND)).await.unwrap(), Settled::Done);
    assert_eq!(club.result().await, "No result: called off");
}

#[tokio::test]
async fn a_draw_offer_stands_until_the_other_side_has_played_a_turn() {
    let club = Club::playing(raid()).await;
    club.table.offer_draw(&club.caller(FIRST)).await.unwrap();
    club.pass_turn(FIRST).await;
    assert_eq!(club.game().await.open_offers().count(), 1);
    club.pass_turn(SECOND).await;
    assert_refused(club.answer_offer(SECOND, true).await, "lapsed");
    assert_eq!(club.table.offer_draw(&club.caller(SECOND)).await.unwrap(), Settled::Asked);
    club.table.offer_draw(&club.caller(FIRST)).await.unwrap();
    assert_eq!(club.result().await, "Draw: by agreement");
}

#[tokio::test]
async fn a_standing_order_applies_to_games_under_way_and_to_new_ones() {
    let club = Club::playing(raid()).await;
    club.table.change_settings(UserId(SECOND), |settings| settings.delegates = true).await.unwrap();
    let delegating = async || club.game().await.standing.chairs.iter().map(|chair| chair.delegates).collect::<Vec<_>>();
    assert_eq!(delegating().await, [false, true]);
    club.table.resign(&club.caller(FIRST)).await.unwrap();
    club.table.rematch(&club.caller(FIRST)).await.unwrap();
    club.table.join(&club.caller(SECOND), None).await.unwrap();
    assert_eq!(delegating().await, [true, false]);
}

#[tokio::test]
async fn an_interaction_is_applied_once_and_pending_edits_merge() {
    let club = Club::playing(raid()).await;
    let caller = club.caller(FIRST);
    club.table.undo(&caller, None).await.unwrap();
    assert!(matches!(club.table.undo(&caller, None).await, Err(Refusal::Repeated)));
    club.orders(FIRST, &["place to:South Offing", "activate"]).await;
    let revision = club.game().await.revision;
    assert!(matches!(club.posts().await[..], [Post::Refresh(view)] if view.revision == revision));
}

#[tokio::test]
async fn a_damaged_game_says_so_and_an_organiser_can_free_its_channel() {
    let club = Club::playing(paced(1)).await;
    let database = sqlx::SqlitePool::connect(&club.folder.path().join("test.db").to_string_lossy()).await.unwrap();
    sqlx::query("UPDATE steps SET position = '{'").execute(&database).await.unwrap();
    club.wait(2).await;
    assert_refused(club.order(FIRST, "activate").await, "damaged");
    assert_refused(club.table.end(&club.caller(FIRST)).await, "An organiser can free");
    club.table.end(&club.caller(ORGANISER)).await.unwrap();
    club.begin(raid()).await;
}
