//! Deadlines, reminders and pauses.

use std::sync::atomic::Ordering;

use super::fixture::{FIRST, Fixture, SECOND, START, THIRD, VENUE, assert_refused, paced, raid};
use crate::record::{HOUR, Lane, LatePolicy, Notice, Pace, ParticipantId, Post, QuietHours, Settings, UserId};
use crate::table::NewGame;

#[tokio::test]
async fn a_deadline_brings_one_warning_and_one_time_out_even_across_restarts() {
    let mut fixture = Fixture::playing(paced(24)).await;
    fixture.wait(17).await;
    assert!(fixture.news().await.is_empty());
    fixture.wait(1).await;
    fixture.restart(0).await;
    fixture.wait(5).await;
    assert_eq!(fixture.news().await, ["warning 1"]);
    fixture.restart(0).await;
    fixture.wait(3).await;
    assert_eq!(fixture.news().await, ["announcement", "turn 2"]);
    assert!(fixture.story().await.contains("Privateers ran out of time, so the computer plays this turn"));
    assert_refused(fixture.order(FIRST, "activate").await, "not your turn");
    fixture.pass_turn(SECOND).await;
    fixture.order(FIRST, "activate").await.unwrap();
}

#[tokio::test]
async fn time_that_the_bot_was_down_is_not_charged() {
    let mut fixture = Fixture::playing(paced(8)).await;
    fixture.wait(3).await;
    fixture.restart(100).await;
    fixture.app.table.run_timers().await.unwrap();
    fixture.wait(2).await;
    assert_eq!(fixture.news().await, ["your move 1"]);
    fixture.wait(1).await;
    let warning = Notice::Warning { to: vec![ParticipantId(1)], deadline: START + 108 * HOUR };
    assert_eq!(fixture.posts().await.pop(), Some(Post::Notice(warning)));
}

#[tokio::test]
async fn a_ping_that_is_rejected_is_tried_each_hour_and_the_clock_starts_when_one_sounds() {
    let fixture = Fixture::playing(paced(8)).await;
    fixture.pass_turn(FIRST).await;
    for _ in 0..3 {
        let (outbox, mut pings) = (&fixture.app.outbox, 0);
        while let Some(delivery) = outbox.next_delivery(Lane::main(VENUE.channel)).await.unwrap() {
            pings += u32::from(matches!(delivery.post, Post::Notice(Notice::YourMove { .. })));
            assert!(pings <= 1, "a rejected ping is tried again at once");
            outbox.dropped(&delivery).await.unwrap();
        }
        assert_eq!(pings, 1);
        fixture.clock.0.fetch_add(HOUR, Ordering::SeqCst);
        fixture.app.table.run_timers().await.unwrap();
    }
    fixture.wait(5).await;
    assert_eq!(fixture.news().await, ["your move 2"]);
    fixture.wait(1).await;
    let warning = Notice::Warning { to: vec![ParticipantId(2)], deadline: START + 11 * HOUR };
    assert_eq!(fixture.posts().await.pop(), Some(Post::Notice(warning)));
}

#[tokio::test]
async fn a_game_can_choose_that_a_late_side_forfeits() {
    let fixture = Fixture::playing(NewGame { late: LatePolicy::Forfeit, ..paced(4) }).await;
    fixture.wait(4).await;
    assert_eq!(fixture.news().await, ["warning 1", "announcement", "game over 1 2"]);
    assert_eq!(fixture.result().await, "Loyalists win: forfeit on time");
}

#[tokio::test]
async fn three_time_outs_running_forfeit_and_an_order_clears_the_count() {
    let fixture = Fixture::playing(paced(1)).await;
    fixture.app.table.delegate(&fixture.caller(FIRST), true).await.unwrap();
    for plays in [false, true, false, false] {
        fixture.pass_turn(FIRST).await;
        assert_eq!(fixture.result().await, "");
        if plays { fixture.pass_turn(SECOND).await } else { fixture.wait(1).await }
    }
    assert_eq!(fixture.game().await.table_state.seat_states[1].time_outs, 2);
    fixture.pass_turn(FIRST).await;
    fixture.wait(1).await;
    assert_eq!(fixture.result().await, "Privateers win: forfeit on time");
}

#[tokio::test]
async fn reminders_stop_by_themselves_and_an_idle_game_stays() {
    let fixture = Fixture::playing(raid()).await;
    fixture.wait(23).await;
    assert!(fixture.news().await.is_empty());
    fixture.wait(24 * 9).await;
    assert_eq!(fixture.news().await, ["reminder 1"; 3]);
    fixture.clock.0.fetch_add(24 * 999 * HOUR, Ordering::SeqCst);
    fixture.wait(1).await;
    fixture.app.servers.delete_expired().await.unwrap();
    assert!(fixture.news().await.is_empty());
    fixture.order(FIRST, "activate").await.unwrap();
}

#[tokio::test]
async fn a_reminder_follows_its_players_settings_and_waits_out_quiet_hours() {
    let fixture = Fixture::playing(raid()).await;
    // It is 08:00 in Halifax, so the reminder falls due at 23:00 and waits until 07:00.
    let change = |settings: &mut Settings| {
        (settings.remind_every, settings.zone) = (Pace::Hours(15), "America/Halifax".to_owned());
        settings.quiet = QuietHours::parse("22-7").unwrap();
    };
    fixture.app.users.change_settings(UserId(FIRST), change).await.unwrap();
    fixture.wait(22).await;
    assert!(fixture.news().await.is_empty());
    fixture.wait(1).await;
    assert_eq!(fixture.news().await, ["reminder 1"]);
    fixture.app.users.change_settings(UserId(FIRST), |settings| settings.remind_every = Pace::None).await.unwrap();
    fixture.wait(72).await;
    assert!(fixture.news().await.is_empty());
}

#[tokio::test]
async fn a_turn_that_begins_in_quiet_hours_is_timed_from_their_end_and_warned_of_before_the_next() {
    let fixture = Fixture::playing(NewGame { late: LatePolicy::Forfeit, ..paced(24) }).await;
    let quiet = |settings: &mut Settings| settings.quiet = QuietHours::parse("22-7").unwrap();
    fixture.app.users.change_settings(UserId(SECOND), quiet).await.unwrap();
    fixture.wait(17).await;
    fixture.pass_turn(FIRST).await;
    // It is 05:00. The news then comes at 07:00, at 21:00, and at 07:00 again.
    for (hours, news) in [(0, "turn 2"), (2, "your move 2"), (14, "warning 2"), (10, "announcement")] {
        if hours > 0 {
            fixture.wait(hours - 1).await;
            assert!(fixture.news().await.is_empty(), "before {news}");
            fixture.wait(1).await;
        }
        assert_eq!(fixture.news().await[0], news);
    }
}

#[tokio::test]
async fn moving_ones_quiet_hours_does_not_put_a_ping_off() {
    let fixture = Fixture::playing(paced(24)).await;
    let set_quiet = async |hours| {
        let change = |settings: &mut Settings| settings.quiet = QuietHours::parse(hours).unwrap();
        fixture.app.users.change_settings(UserId(SECOND), change).await.unwrap();
    };
    set_quiet("11-14").await;
    fixture.pass_turn(FIRST).await;
    fixture.wait(1).await;
    set_quiet("11-10").await;
    fixture.wait(1).await;
    assert_eq!(fixture.news().await, ["turn 2", "your move 2"]);
}

#[test]
fn quiet_hours_end_by_the_wall_clock_on_the_nights_that_it_changes() {
    let quiet = QuietHours::parse("22-7").unwrap();
    let settings = Settings { quiet, zone: "America/Halifax".to_owned(), ..Settings::default() };
    for (evening, hours) in [("2026-03-07T23:00-04", 7), ("2026-10-31T23:00-03", 9), ("2026-06-01T21:59-03", 0)] {
        assert_eq!(settings.quiet_for(evening.parse::<jiff::Timestamp>().unwrap().as_second()), hours * HOUR);
    }
}

#[tokio::test]
async fn a_rivals_late_pause_leaves_fair_time_and_ones_own_wins_none() {
    for (pauser, hours_left) in [(SECOND, 6), (FIRST, 1)] {
        let fixture = Fixture::playing(paced(24)).await;
        fixture.wait(23).await;
        fixture.app.table.pause(&fixture.caller(pauser)).await.unwrap();
        let game = fixture.app.table.resume(&fixture.caller(pauser)).await.unwrap();
        let now = fixture.app.services.now().await.unwrap();
        assert_eq!(game.deadline().unwrap() - now.table_time, hours_left * HOUR);
    }
}

#[tokio::test]
async fn a_one_sided_pause_stops_the_clock_and_is_capped() {
    let fixture = Fixture::playing(paced(8)).await;
    fixture.wait(2).await;
    assert_refused(fixture.app.table.pause(&fixture.caller(THIRD)).await, "Only this game's players");
    fixture.app.table.pause(&fixture.caller(FIRST)).await.unwrap();
    assert_refused(fixture.order(FIRST, "activate").await, "paused");
    fixture.wait(48).await;
    assert_refused(fixture.app.table.resume(&fixture.caller(SECOND)).await, "in 5 days at most");
    fixture.app.table.resume(&fixture.caller(FIRST)).await.unwrap();
    fixture.app.table.pause(&fixture.caller(FIRST)).await.unwrap();
    fixture.wait(24 * 5).await;
    assert_eq!(fixture.news().await, ["announcement", "turn 1", "announcement", "turn 1"]);
    assert_refused(fixture.app.table.pause(&fixture.caller(FIRST)).await, "has used its 7 days");
    fixture.wait(3).await;
    assert!(fixture.news().await.is_empty());
    fixture.wait(1).await;
    assert_eq!(fixture.news().await, ["warning 1"]);
}

#[tokio::test]
async fn a_pause_that_both_sides_ask_for_has_no_limit() {
    let fixture = Fixture::playing(paced(8)).await;
    fixture.app.table.pause(&fixture.caller(FIRST)).await.unwrap();
    fixture.app.table.pause(&fixture.caller(SECOND)).await.unwrap();
    fixture.wait(24 * 8).await;
    assert_refused(fixture.order(FIRST, "activate").await, "paused");
    fixture.app.table.resume(&fixture.caller(SECOND)).await.unwrap();
    fixture.order(FIRST, "activate").await.unwrap();
}

#[tokio::test]
async fn a_win_can_be_claimed_after_long_silence_which_undoing_does_not_break() {
    let fixture = Fixture::playing(raid()).await;
    fixture.wait(24 * 13).await;
    assert_refused(fixture.app.table.claim(&fixture.caller(SECOND)).await, "14 days");
    fixture.pass_turn(FIRST).await;
    fixture.app.table.undo(&fixture.caller(FIRST), None).await.unwrap();
    fixture.wait(24).await;
    assert_refused(fixture.app.table.claim(&fixture.caller(FIRST)).await, "another side");
    fixture.app.table.claim(&fixture.caller(SECOND)).await.unwrap();
    assert_eq!(fixture.result().await, "Loyalists win: claimed after long silence");
}

#[tokio::test]
async fn an_unfilled_lobby_expires_and_frees_its_channel() {
    let fixture = Fixture::new().await;
    fixture.app.table.open(&fixture.caller(FIRST), raid()).await.unwrap();
    fixture.wait(71).await;
    assert_refused(fixture.app.table.open(&fixture.caller(SECOND), raid()).await, "already has a game");
    fixture.wait(1).await;
    assert_eq!(fixture.result().await, "No result: the lobby expired unfilled");
    fixture.app.table.open(&fixture.caller(SECOND), raid()).await.unwrap();
}

#[test]
fn spans_are_read_as_people_write_them() {
    for (typed, hours) in
        [("12h", 12), ("2 Days", 48), (" 1 week ", 168), ("36 hours", 36), ("1hr", 1), ("03  hrs", 3), ("2w", 336)]
    {
        assert_eq!(typed.parse(), Ok(Pace::Hours(hours)));
    }
    for pace in Pace::SUGGESTED {
        assert_eq!(pace.to_string().parse(), Ok(pace));
    }
    for typed in ["", "0h", "15d", "99999w", "12", "1.5 days", "90m", "-2h", "1 month", "٣h"] {
        assert!(typed.parse::<Pace>().is_err(), "{typed}");
    }
}
