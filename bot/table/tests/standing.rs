use super::*;
use crate::table::Substitute;

impl Club {
    /// Wins, draws, losses and the rating.
    pub(super) async fn record(&self, id: i64) -> Option<([u32; 3], Option<i64>)> {
        let (tally, rating) = self.table.stats(Some(GUILD), UserId(id)).await.unwrap().titles.pop()?;
        Some(([tally.wins, tally.draws, tally.losses], rating.map(|rating| rating.points())))
    }
}

#[tokio::test]
async fn a_result_moves_both_ratings_and_turn_times_give_a_median() {
    let club = Club::playing(raid()).await;
    for hours in [1, 9, 2] {
        club.wait(hours).await;
        club.pass_turn(FIRST).await;
        club.pass_turn(SECOND).await;
    }
    club.table.resign(&club.caller(FIRST)).await.unwrap();
    let ((won, Some(high)), (lost, Some(low))) =
        (club.record(SECOND).await.unwrap(), club.record(FIRST).await.unwrap())
    else {
        panic!("both are rated")
    };
    assert!((won, lost) == ([1, 0, 0], [0, 0, 1]) && high > 1500 && high + low == 3000);
    assert_eq!(club.table.stats(Some(GUILD), UserId(FIRST)).await.unwrap().median_turn, Some(2 * HOUR));
    let best = club.table.leaderboard(Some(GUILD), raid().scenario.title()).await.unwrap();
    assert_eq!(best.iter().map(|rating| rating.user.0).collect::<Vec<_>>(), [SECOND, FIRST]);
    assert!(club.table.stats(Some(GuildId(51)), UserId(FIRST)).await.unwrap().titles.is_empty());
}

#[tokio::test]
async fn games_against_oneself_or_the_computer_are_not_rated() {
    let club = Club::new().await;
    club.table.open(&club.caller(FIRST), NewGame { opponent: Some(user(FIRST)), ..raid() }).await.unwrap();
    club.table.resign(&club.caller(FIRST)).await.unwrap();
    assert_eq!(club.record(FIRST).await, None);
    club.begin(NewGame { computer: Some(Level::Easy), ..raid() }).await;
    club.table.resign(&club.caller(FIRST)).await.unwrap();
    assert_eq!(club.record(FIRST).await, Some(([0, 0, 1], None)));
}

#[tokio::test]
async fn handing_ones_seat_on_escapes_no_loss_and_earns_no_win() {
    let club = Club::playing(raid()).await;
    club.table.replace(&club.caller(FIRST), None, None, Substitute::User(user(THIRD))).await.unwrap();
    club.answer_offer(THIRD, true).await.unwrap();
    club.table.resign(&club.caller(THIRD)).await.unwrap();
    let beaten = club.record(FIRST).await.unwrap();
    assert!(beaten.0 == [0, 0, 1] && beaten.1 < Some(1500) && beaten.1.is_some());

    let winners_rating = club.record(SECOND).await.unwrap().1;
    club.begin(raid()).await;
    club.table.replace(&club.caller(FIRST), None, None, Substitute::Computer(Level::Hard)).await.unwrap();
    club.table.resign(&club.caller(SECOND)).await.unwrap();
    assert_eq!(
        (club.record(FIRST).await, club.record(SECOND).await),
        (Some(beaten), Some(([1, 0, 1], winners_rating)))
    );
}

#[tokio::test]
async fn erasing_oneself_resigns_and_the_opponent_keeps_a_game_that_verifies() {
    let club = Club::playing(raid()).await;
    club.pass_turn(FIRST).await;
    club.table.erase(UserId(FIRST)).await.unwrap();
    assert_eq!(club.result().await, "Loyalists win: resignation");
    assert_eq!((club.record(FIRST).await, club.record(SECOND).await.unwrap().0), (None, [1, 0, 0]));
    let export = club.table.history(&club.caller(SECOND)).await.unwrap().export().unwrap();
    assert!(crate::table::verify(&export).is_ok() && !export.contains("player1"));
}

#[tokio::test]
async fn a_servers_games_stand_still_while_the_bot_is_out_and_go_after_the_grace_period() {
    let club = Club::playing(paced(8)).await;
    let pass_days = async |days: i64| {
        club.clock.0.fetch_add(days * 24 * HOUR, Ordering::SeqCst);
        club.table.tick().await.unwrap();
        club.table.tidy().await.unwrap();
    };
    club.table.guild_removed(GUILD).await.unwrap();
    pass_days(29).await;
    club.table.guild_present(GUILD).await.unwrap();
    club.wait(5).await;
    assert!(club.news().await.is_empty());
    club.table.resign(&club.caller(FIRST)).await.unwrap();
    pass_days(2).await;
    assert!(club.record(SECOND).await.is_some());

    club.table.guild_removed(GUILD).await.unwrap();
    pass_days(30).await;
    assert_refused(club.table.game(&club.caller(FIRST)).await, "no game");
    assert!(club.table.leaderboard(Some(GUILD), raid().scenario.title()).await.unwrap().is_empty());
}

#[tokio::test]
async fn predictions_close_at_the_first_die_and_stay_hidden_until_the_end() {
    let club = Club::playing(raid()).await;
    assert_refused(club.table.predict(&club.caller(THIRD), "whales", None).await, "privateers, loyalists or draw");
    club.table.predict(&club.caller(THIRD), "draw", None).await.unwrap();
    club.table.predict(&club.caller(THIRD), "loy", Some("More guns")).await.unwrap();
    club.order(FIRST, "activate").await.unwrap();
    assert_refused(club.table.predict(&club.caller(SECOND), "draw", None).await, "first die");
    assert!(club.table.writings(&club.game().await).await.unwrap().is_empty());
    let game = club.table.resign(&club.caller(FIRST)).await.unwrap();
    let writings = club.table.writings(&game).await.unwrap();
    assert_eq!(game.prediction_line(&writings[0], &Plain).unwrap(), "player3: Loyalists, right. More guns");
}
