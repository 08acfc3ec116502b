use super::*;
use crate::record::{Late, QuietHours, Settings};

#[tokio::test]
async fn a_deadline_brings_one_warning_and_one_time_out_even_across_restarts() {
    let mut club = Club::playing(paced(24)).await;
    club.wait(17).await;
    assert!(club.news().await.is_empty());
    club.wait(1).await;
    club.restart(0).await;
    club.wait(5).await;
    assert_eq!(club.news().await, ["warning 1"]);
    club.restart(0).await;
    club.wait(3).await;
    assert_eq!(club.news().await, ["announcement", "turn 2"]);
    assert!(club.story().await.contains("Privateers ran out of time, so the computer plays this turn"));
    assert_refused(club.order(FIRST, "activate").await, "not your turn");
    club.pass_turn(SECOND).await;
    club.order(FIRST, "activate").await.unwrap();
}

#[tokio::test]
async fn time_that_the_bot_was_down_is_not_charged() {
    let mut club = Club::playing(paced(8)).await;
    club.wait(3).await;
    club.restart(100).await;
    club.wait(2).await;
    assert!(club.news().await.is_empty());
    club.wait(1).await;
    let deadline = START + 108 * HOUR;
    assert_eq!(club.posts().await, [Post::Notice(Notice::Warning { to: vec![Key(1)], deadline })]);
}

#[tokio::test]
async fn a_game_can_choose_that_a_late_side_forfeits() {
    let club = Club::playing(NewGame { late: Late::Forfeit, ..paced(4) }).await;
    club.wait(4).await;
    assert_eq!(club.news().await, ["warning 1", "announcement", "finale 1 2"]);
    assert_eq!(club.result().await, "Loyalists win: forfeit on time");
}

#[tokio::test]
async fn three_time_outs_running_forfeit_and_an_order_clears_the_count() {
    let club = Club::playing(paced(1)).await;
    club.table.delegate(&club.caller(FIRST), true).await.unwrap();
    for plays in [false, true, false, false] {
        club.pass_turn(FIRST).await;
        assert_eq!(club.result().await, "");
        if plays { club.pass_turn(SECOND).await } else { club.wait(1).await }
    }
    assert_eq!(club.game().await.standing.chairs[1].time_outs, 2);
    club.pass_turn(FIRST).await;
    club.wait(1).await;
    assert_eq!(club.result().await, "Privateers win: forfeit on time");
}

#[tokio::test]
async fn reminders_stop_by_themselves_and_an_idle_game_stays() {
    let club = Club::playing(raid()).await;
    club.wait(23).await;
    assert!(club.news().await.is_empty());
    club.wait(24 * 9).await;
    assert_eq!(club.news().await, ["reminder 1"; 3]);
    club.clock.0.fetch_add(24 * 999 * HOUR, Ordering::SeqCst);
    club.wait(1).await;
    club.table.tidy().await.unwrap();
    assert!(club.news().await.is_empty());
    club.order(FIRST, "activate").await.unwrap();
}

#[tokio::test]
async fn a_reminder_follows_its_players_settings_and_waits_out_quiet_hours() {
    let club = Club::playing(raid()).await;
    // It is 08:00 in Halifax, so the reminder falls due at 23:00 and waits until 07:00.
    let change = |settings: &mut Settings| {
        (settings.remind_every, settings.zone) = (Pace::Hours(15), "America/Halifax".to_owned());
        settings.quiet = QuietHours::parse("22-7").unwrap();
    };
    club.table.change_settings(UserId(FIRST), change).await.unwrap();
    club.wait(22).await;
    assert!(club.news().await.is_empty());
    club.wait(1).await;
    assert_eq!(club.news().await, ["reminder 1"]);
    club.table.change_settings(UserId(FIRST), |settings| settings.remind_every = Pace::None).await.unwrap();
    club.wait(72).await;
    assert!(club.news().await.is_empty());
}

#[tokio::test]
async fn a_one_sided_pause_stops_the_clock_and_is_capped() {
    let club = Club::playing(paced(8)).await;
    club.wait(2).await;
    assert_refused(club.table.pause(&club.caller(THIRD)).await, "Only this game's players");
    club.table.pause(&club.caller(FIRST)).await.unwrap();
    assert_refused(club.order(FIRST, "activate").await, "paused");
    club.wait(48).await;
    assert_refused(club.table.resume(&club.caller(SECOND)).await, "in 5 days at most");
    club.table.resume(&club.caller(FIRST)).await.unwrap();
    club.table.pause(&club.caller(FIRST)).await.unwrap();
    club.wait(24 * 5).await;
    assert_eq!(club.news().await, ["announcement", "turn 1", "announcement", "turn 1"]);
    assert_refused(club.table.pause(&club.caller(FIRST)).await, "has used its 7 days");
    club.wait(3).await;
    assert!(club.news().await.is_empty());
    club.wait(1).await;
    assert_eq!(club.news().await, ["warning 1"]);
}

#[tokio::test]
async fn a_pause_that_both_sides_ask_for_has_no_limit() {
    let club = Club::playing(paced(8)).await;
    club.table.pause(&club.caller(FIRST)).await.unwrap();
    club.table.pause(&club.caller(SECOND)).await.unwrap();
    club.wait(24 * 8).await;
    assert_refused(club.order(FIRST, "activate").await, "paused");
    club.table.resume(&club.caller(SECOND)).await.unwrap();
    club.order(FIRST, "activate").await.unwrap();
}

#[tokio::test]
async fn a_win_can_be_claimed_after_long_silence_which_undoing_does_not_break() {
    let club = Club::playing(raid()).await;
    club.wait(24 * 13).await;
    assert_refused(club.table.claim(&club.caller(SECOND)).await, "14 days");
    club.pass_turn(FIRST).await;
    club.table.undo(&club.caller(FIRST), None).await.unwrap();
    club.wait(24).await;
    assert_refused(club.table.claim(&club.caller(FIRST)).await, "another side");
    club.table.claim(&club.caller(SECOND)).await.unwrap();
    assert_eq!(club.result().await, "Loyalists win: claimed after long silence");
}

#[tokio::test]
async fn an_unfilled_lobby_expires_and_frees_its_channel() {
    let club = Club::new().await;
    club.table.open(&club.caller(FIRST), raid()).await.unwrap();
    club.wait(71).await;
    assert_refused(club.table.open(&club.caller(SECOND), raid()).await, "already has a game");
    club.wait(1).await;
    assert_eq!(club.result().await, "No result: the lobby expired unfilled");
    club.table.open(&club.caller(SECOND), raid()).await.unwrap();
}

#[test]
fn spans_are_read_as_people_write_them() {
    for (typed, hours) in [("12h", 12), ("2 Days", 48), (" 1 week ", 168), ("36 hours", 36)] {
        assert_eq!(typed.parse(), Ok(Pace::Hours(hours)));
    }
    for pace in Pace::SUGGESTED {
        assert_eq!(pace.to_string().parse(), Ok(pace));
    }
    for typed in ["", "0h", "15d", "99999w", "12", "1.5 days", "٣h"] {
        assert!(typed.parse::<Pace>().is_err(), "{typed}");
    }
}
