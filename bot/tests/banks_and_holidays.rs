//! Time banks and holidays, with all else that stops or starts a clock.

use privateer_rules::Side;

use super::fixture::{FIRST, Fixture, ORGANISER, SECOND, START, THIRD, paced, raid, user};
use crate::record::{DAY, HOUR, Holiday, LatePolicy, Pace, QuietHours, UserId};
use crate::table::{NewGame, Substitute};

fn banked() -> NewGame {
    NewGame { pace: Some("3 days + 12 hours".parse().unwrap()), late: LatePolicy::Forfeit, ..raid() }
}

impl Fixture {
    async fn hours_banked(&self) -> [i64; 2] {
        let (game, now) = (self.game().await, self.app.services.now().await.unwrap());
        [0, 1].map(|side| game.bank_left(Side(side), now.table_time).unwrap() / HOUR)
    }

    async fn hours_to_deadline(&self) -> i64 {
        self.posts().await;
        (self.game().await.deadline().unwrap() - self.app.services.now().await.unwrap().table_time) / HOUR
    }

    async fn take_holiday(&self, id: i64, days: u16) {
        let now = self.app.services.clock.now();
        let take =
            |settings: &mut crate::record::Settings| settings.holiday = settings.holiday.taken(days, now).unwrap();
        self.app.users.change_settings(UserId(id), take).await.unwrap();
    }
}

#[test]
fn a_bank_is_read_as_people_type_it() {
    for typed in ["3 days + 12 hours", "3d+12h", " 72H +12 hours "] {
        assert_eq!(typed.parse(), Ok(Pace::Bank { hours: 72, increment: 12 }));
    }
    for typed in ["12h + 3d", "3d +", "3d + 0h", "30d + 1d", "3d + 1d + 1d", "+"] {
        assert!(typed.parse::<Pace>().is_err(), "{typed}");
    }
    assert!(Pace::SUGGESTED_BANKS.iter().all(|pace| pace.to_string().parse() == Ok(*pace)));
}

#[tokio::test]
async fn a_bank_carries_over_gains_its_increment_up_to_full_and_runs_out() {
    let fixture = Fixture::playing(banked()).await;
    fixture.wait(30).await;
    fixture.pass_turn(FIRST).await;
    fixture.wait(2).await;
    assert_eq!(fixture.hours_banked().await, [42, 70]);
    fixture.pass_turn(SECOND).await;
    assert_eq!(fixture.hours_to_deadline().await, 54);
    fixture.pass_turn(FIRST).await;
    assert_eq!(fixture.hours_banked().await, [54, 72]);
    fixture.wait(71).await;
    assert_eq!((fixture.result().await.as_str(), fixture.news().await.last().unwrap().as_str()), ("", "warning 2"));
    fixture.wait(1).await;
    assert_eq!(fixture.result().await, "Privateers win: forfeit on time");
}

#[tokio::test]
async fn after_the_computer_has_played_a_late_turn_the_bank_holds_one_increment() {
    let fixture = Fixture::playing(NewGame { late: LatePolicy::ComputerPlays, ..banked() }).await;
    fixture.wait(72).await;
    while fixture.game().await.running().unwrap().turn().round == 1 {
        fixture.play_on().await;
    }
    assert_eq!(fixture.hours_to_deadline().await, 12);
}

#[tokio::test]
async fn an_undo_earns_no_increment_and_costs_the_opponent_nothing() {
    let fixture = Fixture::playing(banked()).await;
    fixture.wait(40).await;
    fixture.order(FIRST, "activate").await.unwrap();
    for _ in 0..3 {
        fixture.order(FIRST, "end").await.unwrap();
        fixture.wait(10).await;
        fixture.app.table.undo(&fixture.caller(FIRST), None).await.unwrap();
        assert_eq!((fixture.hours_banked().await, fixture.hours_to_deadline().await), ([32, 72], 32));
    }
}

#[tokio::test]
async fn a_pause_an_outage_quiet_hours_and_a_substitute_neither_drain_nor_refill_a_bank() {
    let mut fixture = Fixture::playing(banked()).await;
    fixture.wait(24).await;
    fixture.app.table.pause(&fixture.caller(SECOND)).await.unwrap();
    fixture.wait(48).await;
    fixture.app.table.resume(&fixture.caller(SECOND)).await.unwrap();
    fixture.wait(0).await;
    fixture.restart(48).await;
    fixture.app.table.run_timers().await.unwrap();
    assert_eq!(fixture.hours_to_deadline().await, 48);

    let quiet = QuietHours::parse("11-17").unwrap();
    fixture.app.users.change_settings(UserId(SECOND), |settings| settings.quiet = quiet).await.unwrap();
    fixture.pass_turn(FIRST).await;
    fixture.wait(15).await;
    assert_eq!(fixture.hours_banked().await, [48, 62], "the five quiet hours are free");
    fixture.app.table.replace(&fixture.caller(SECOND), None, None, Substitute::User(user(THIRD))).await.unwrap();
    fixture.answer_offer(THIRD, true).await.unwrap();
    assert_eq!(fixture.hours_to_deadline().await, 62);
}

#[tokio::test]
async fn a_reaction_has_time_of_its_own() {
    let fixture = Fixture::playing(banked()).await;
    while !fixture.game().await.running().unwrap().awaits_reaction() {
        assert!(fixture.play_on().await);
    }
    assert_eq!(fixture.hours_to_deadline().await, 24);
    fixture.wait(20).await;
    fixture.play_on().await;
    assert_eq!(fixture.hours_banked().await, [72, 72]);
}

#[tokio::test]
async fn a_holiday_stops_the_clock_where_it_stood_and_ends_with_a_ping() {
    for new in [banked(), NewGame { late: LatePolicy::Forfeit, ..paced(72) }] {
        let fixture = Fixture::playing(new).await;
        fixture.wait(20).await;
        fixture.take_holiday(FIRST, 5).await;
        assert_eq!(fixture.news().await, ["holiday 1"]);
        assert_eq!(fixture.hours_to_deadline().await, 5 * 24 + 52);
        fixture.wait(5 * 24 - 1).await;
        assert_eq!(fixture.news().await, [""; 0], "nothing sounds in a holiday");
        fixture.wait(1).await;
        assert_eq!(fixture.news().await, ["back 1", "your move 1"]);
        assert_eq!(fixture.hours_to_deadline().await, 52);
        fixture.wait(52).await;
        assert_eq!(fixture.result().await, "Loyalists win: forfeit on time");
    }
}

#[tokio::test]
async fn ending_ones_own_holiday_wins_no_time() {
    let fixture = Fixture::playing(paced(24)).await;
    fixture.wait(23).await;
    for days in [3, 0, 2, 0] {
        fixture.take_holiday(FIRST, days).await;
    }
    assert_eq!(fixture.hours_to_deadline().await, 1);
}

#[tokio::test]
async fn a_holiday_stops_only_its_takers_clock_and_a_substitute_does_not_inherit_it() {
    let fixture = Fixture::playing(paced(24)).await;
    fixture.take_holiday(SECOND, 10).await;
    assert_eq!(fixture.hours_to_deadline().await, 24);
    fixture.pass_turn(FIRST).await;
    assert_eq!(fixture.hours_to_deadline().await, 11 * 24);
    let substitute = Substitute::User(user(THIRD));
    fixture.app.table.replace(&fixture.caller(ORGANISER), Some("loyalists"), None, substitute).await.unwrap();
    fixture.answer_offer(THIRD, true).await.unwrap();
    assert_eq!(fixture.hours_to_deadline().await, 24);
}

#[tokio::test]
async fn a_holiday_ends_with_a_word_through_a_pause_an_outage_and_quiet_hours() {
    let mut fixture = Fixture::playing(paced(24)).await;
    let quiet = QuietHours::parse("10-16").unwrap();
    fixture.app.users.change_settings(UserId(FIRST), |settings| settings.quiet = quiet).await.unwrap();
    fixture.wait(4).await;
    fixture.take_holiday(FIRST, 2).await;
    fixture.app.table.pause(&fixture.caller(SECOND)).await.unwrap();
    fixture.wait(10).await;
    fixture.app.table.resume(&fixture.caller(SECOND)).await.unwrap();
    fixture.wait(10).await;
    fixture.news().await;
    fixture.restart(5 * 24).await;
    fixture.wait(1).await;
    assert_eq!(fixture.news().await, ["back 1"], "it is 13:00, in their quiet hours");
    fixture.wait(3).await;
    assert_eq!(fixture.news().await, ["your move 1"]);
    assert_eq!(fixture.hours_to_deadline().await, 20);
}

#[tokio::test]
async fn someone_whose_move_it_is_not_is_told_too_even_with_no_time_limit() {
    let fixture = Fixture::playing(raid()).await;
    fixture.take_holiday(SECOND, 1).await;
    fixture.wait(24).await;
    assert!(fixture.news().await.contains(&"back 2, with a ping".to_owned()));
}

#[test]
fn the_allowance_is_yearly_and_a_day_that_has_begun_counts() {
    let away = Holiday::default().taken(20, START).unwrap();
    assert_eq!((away.days_left(START), away.taken(31, START + DAY)), (10, Err(28)));
    let home = away.taken(0, START + 2 * DAY + HOUR).unwrap();
    assert_eq!((home.ends(START + 3 * DAY), home.days_left(START + 3 * DAY)), (None, 27));
    assert_eq!(home.taken(0, START + 90 * DAY).unwrap().days_left(START + 90 * DAY), 27);
    assert_eq!(home.days_left(START + 366 * DAY), 30);
}
