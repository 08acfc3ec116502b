//! Ratings, erasure, a server's data, and predictions.

use std::sync::atomic::Ordering;

use privateer_rules::Level;

use super::dice::verify;
use super::fixture::{FIRST, Fixture, GUILD, SECOND, THIRD, assert_refused, paced, raid, user};
use crate::record::{GuildId, HOUR, UserId};
use crate::table::{NewGame, Substitute};
use crate::text::{Narrator, Plain};

#[tokio::test]
async fn a_result_moves_both_ratings_and_turn_times_give_a_median() {
    let fixture = Fixture::playing(raid()).await;
    for hours in [1, 9, 2] {
        fixture.wait(hours).await;
        fixture.pass_turn(FIRST).await;
        fixture.pass_turn(SECOND).await;
    }
    fixture.app.table.resign(&fixture.caller(FIRST)).await.unwrap();
    let ((won, Some(high)), (lost, Some(low))) =
        (fixture.record(SECOND).await.unwrap(), fixture.record(FIRST).await.unwrap())
    else {
        panic!("both are rated")
    };
    assert!((won, lost) == ([1, 0, 0], [0, 0, 1]) && high > 1500 && high + low == 3000);
    assert_eq!(fixture.app.ratings.stats(Some(GUILD), UserId(FIRST)).await.unwrap().median_turn, Some(2 * HOUR));
    let best = fixture.app.ratings.leaderboard(Some(GUILD), raid().scenario.title()).await.unwrap();
    assert_eq!(best.iter().map(|rating| rating.user.0).collect::<Vec<_>>(), [SECOND, FIRST]);
    assert!(fixture.app.ratings.stats(Some(GuildId(51)), UserId(FIRST)).await.unwrap().titles.is_empty());
}

#[tokio::test]
async fn games_against_oneself_or_the_computer_are_not_rated() {
    let fixture = Fixture::new().await;
    fixture.app.table.open(&fixture.caller(FIRST), NewGame { opponent: Some(user(FIRST)), ..raid() }).await.unwrap();
    fixture.app.table.resign(&fixture.caller(FIRST)).await.unwrap();
    assert_eq!(fixture.record(FIRST).await, None);
    fixture.begin(NewGame { computer: Some(Level::Easy), ..raid() }).await;
    fixture.app.table.resign(&fixture.caller(FIRST)).await.unwrap();
    assert_eq!(fixture.record(FIRST).await, Some(([0, 0, 1], None)));
}

#[tokio::test]
async fn handing_ones_seat_on_escapes_no_loss_and_earns_no_win() {
    let fixture = Fixture::playing(raid()).await;
    fixture.app.table.replace(&fixture.caller(FIRST), None, None, Substitute::User(user(THIRD))).await.unwrap();
    fixture.answer_offer(THIRD, true).await.unwrap();
    fixture.app.table.resign(&fixture.caller(THIRD)).await.unwrap();
    let beaten = fixture.record(FIRST).await.unwrap();
    assert!(beaten.0 == [0, 0, 1] && beaten.1 < Some(1500) && beaten.1.is_some());

    let winners_rating = fixture.record(SECOND).await.unwrap().1;
    fixture.begin(raid()).await;
    fixture.app.table.replace(&fixture.caller(FIRST), None, None, Substitute::Computer(Level::Hard)).await.unwrap();
    fixture.app.table.resign(&fixture.caller(SECOND)).await.unwrap();
    assert_eq!(
        (fixture.record(FIRST).await, fixture.record(SECOND).await),
        (Some(beaten), Some(([1, 0, 1], winners_rating)))
    );
}

#[tokio::test]
async fn erasing_oneself_resigns_and_the_opponent_keeps_a_game_that_verifies() {
    let fixture = Fixture::playing(raid()).await;
    fixture.pass_turn(FIRST).await;
    fixture.app.users.erase(UserId(FIRST)).await.unwrap();
    assert_eq!(fixture.result().await, "Loyalists win: resignation");
    assert_eq!((fixture.record(FIRST).await, fixture.record(SECOND).await.unwrap().0), (None, [1, 0, 0]));
    let export = fixture.export().await.to_string();
    assert!(verify(&export).is_ok() && !export.contains("player1"));
}

#[tokio::test]
async fn a_servers_games_stand_still_while_the_bot_is_out_and_go_after_the_grace_period() {
    let fixture = Fixture::playing(paced(8)).await;
    let pass_days = async |days: i64| {
        fixture.clock.0.fetch_add(days * 24 * HOUR, Ordering::SeqCst);
        fixture.app.table.run_timers().await.unwrap();
        fixture.app.servers.delete_expired().await.unwrap();
    };
    fixture.app.servers.guild_removed(GUILD).await.unwrap();
    pass_days(29).await;
    fixture.app.servers.guild_present(GUILD).await.unwrap();
    fixture.wait(5).await;
    assert_eq!(fixture.news().await, ["your move 1"]);
    fixture.app.table.resign(&fixture.caller(FIRST)).await.unwrap();
    pass_days(2).await;
    assert!(fixture.record(SECOND).await.is_some());

    fixture.app.servers.guild_removed(GUILD).await.unwrap();
    pass_days(30).await;
    assert_refused(fixture.app.table.game(&fixture.caller(FIRST)).await, "no game");
    assert!(fixture.app.ratings.leaderboard(Some(GUILD), raid().scenario.title()).await.unwrap().is_empty());
}

#[tokio::test]
async fn predictions_close_at_the_first_die_and_stay_hidden_until_the_end() {
    let fixture = Fixture::playing(raid()).await;
    assert_refused(
        fixture.app.lessons.predict(&fixture.caller(THIRD), "whales", None).await,
        "privateers, loyalists or draw",
    );
    fixture.app.lessons.predict(&fixture.caller(THIRD), "draw", None).await.unwrap();
    fixture.app.lessons.predict(&fixture.caller(THIRD), "loy", Some("More guns")).await.unwrap();
    fixture.order(FIRST, "activate").await.unwrap();
    assert_refused(fixture.app.lessons.predict(&fixture.caller(SECOND), "draw", None).await, "first die");
    assert!(fixture.app.lessons.writings(&fixture.game().await).await.unwrap().is_empty());
    let game = fixture.app.table.resign(&fixture.caller(FIRST)).await.unwrap();
    let writings = fixture.app.lessons.writings(&game).await.unwrap();
    assert_eq!(
        Narrator { game: &game, style: &Plain }.prediction(&writings[0]).unwrap(),
        "player3: Loyalists, right. More guns"
    );
}
