//! Nobody's time runs out unless they were told, audibly, with fair time left, and could act.

use crate::server::{FIRST, SECOND, Server, THIRD};
use crate::stand_in::{Message, permission};

const HOUR: i64 = 3600;
const DAY: i64 = 24 * HOUR;
const SILENT: u64 = 1 << 12;
const LIVE_GAMES: &str = "SELECT count(*) FROM games WHERE live";
const HELD_POSTS: &str = "SELECT count(*) FROM outbox WHERE retry_at IS NULL";

impl Server {
    /// Lets time pass at the table, and waits for the timers. The bot's clock cannot be set, but less downtime
    /// brings every deadline nearer.
    async fn pass(&self, seconds: i64) {
        let less_downtime = sqlx::query("UPDATE uptime SET seconds_down = seconds_down - ?").bind(seconds);
        less_downtime.execute(&self.database).await.unwrap();
        self.until_timers_have_run().await;
    }

    async fn until_timers_have_run(&self) {
        let work_left = "SELECT (seconds_down != checked_down)
                                + (SELECT count(*) FROM games WHERE due <= unixepoch() - seconds_down) FROM uptime";
        self.until_number(work_left, 0).await;
    }
}

/// The hours from now to the deadline that a message shows.
fn hours_left(message: &Message) -> i64 {
    let shown = message.content.split("<t:").nth(1).and_then(|rest| rest.split(':').next()).expect("a deadline");
    (shown.parse::<i64>().unwrap() - jiff::Timestamp::now().as_second() + HOUR / 2) / HOUR
}

fn sounds_for(message: &Message, user: u64) -> bool {
    message.flags & SILENT == 0 && message.pinged == [user]
}

#[tokio::test]
async fn a_ping_in_quiet_hours_sounds_when_they_end_and_only_then_does_the_clock_run() {
    let server = Server::start().await;
    let hour = jiff::Timestamp::now().as_second() / HOUR;
    server.say(FIRST, &format!("/settings quiet:{}-{}", (hour + 23) % 24, (hour + 4) % 24)).await;
    server.begin("game:privateers-war pace:1 day late:forfeit").await;
    assert_eq!(server.turn_message().flags, SILENT);
    assert!(matches!(hours_left(&server.turn_message()), 27 | 28), "the day counts from the end of the quiet");
    server.pass(3 * DAY).await;
    assert_eq!(server.number(LIVE_GAMES).await, 1);
    assert!(!server.posts().iter().any(|post| sounds_for(post, FIRST)));

    // By a wall clock that is nine hours ahead, the quiet is over.
    server.say(FIRST, "/settings zone:Asia/Tokyo").await;
    let ping = server.last_post();
    assert!(sounds_for(&ping, FIRST) && ping.content.contains("it is your move"), "{}", ping.content);
    assert_eq!((hours_left(&ping), hours_left(&server.turn_message())), (24, 24));
    server.pass(DAY + 60).await;
    assert_eq!(server.number(LIVE_GAMES).await, 0);
}

#[tokio::test]
async fn the_clock_starts_when_a_held_ping_is_delivered() {
    let server = Server::start().await;
    server.begin("game:privateers-war pace:6h late:forfeit").await;
    for order in ["/place to:Anchorage", "/place to:North Offing", "/activate"] {
        server.say(FIRST, order).await;
    }
    let grant = |permissions| server.world().channels.get_mut(&server.channel).unwrap().permissions = permissions;
    grant(permission::USUAL & !permission::SEND_MESSAGES);
    server.slash(FIRST, server.channel, "/end").await;
    server.until_number(HELD_POSTS, 1).await;
    server.pass(2 * DAY).await;
    assert_eq!(server.number(LIVE_GAMES).await, 1);

    grant(permission::USUAL);
    server.say(THIRD, "/status").await;
    assert!(sounds_for(&server.turn_message(), SECOND) && hours_left(&server.turn_message()) == 6);
    server.pass(5 * HOUR).await;
    server.settle().await;
    assert!(sounds_for(&server.last_post(), SECOND) && hours_left(&server.last_post()) == 1);
    server.pass(HOUR + 60).await;
    assert_eq!(server.number(LIVE_GAMES).await, 0);
}

#[tokio::test]
async fn after_three_days_down_the_channel_shows_the_true_deadline() {
    let mut server = Server::start().await;
    server.begin("game:privateers-war pace:7 days").await;
    server.pass(4 * DAY).await;
    server.settle().await;
    assert_eq!(hours_left(&server.turn_message()), 3 * 24);

    server.bot.kill().await.unwrap();
    server.execute("UPDATE uptime SET seen_at = seen_at - 3 * 86400").await;
    server.restart().await;
    server.until_timers_have_run().await;
    server.settle().await;
    assert_eq!(hours_left(&server.turn_message()), 6 * 24);
    assert!(sounds_for(&server.last_post(), FIRST) && hours_left(&server.last_post()) == 6 * 24);
}

#[tokio::test]
async fn a_reminder_brings_back_a_deleted_turn_message() {
    let server = Server::start().await;
    server.begin_raid().await;
    let deleted = server.turn_message();
    server.world().messages.remove(&deleted.id);
    server.pass(DAY + 60).await;
    server.settle().await;
    let (map, reminder) = (server.turn_message(), server.last_post());
    assert_eq!(map.labels(), deleted.labels());
    assert!(
        sounds_for(&reminder, FIRST) && reminder.content.contains(&format!("/{}\n", map.id)),
        "{}",
        reminder.content
    );
}

#[tokio::test]
async fn a_reminder_goes_by_direct_message_only_if_asked_and_falls_back_on_the_channel() {
    let server = Server::start().await;
    server.begin_raid().await;
    let in_channel = || server.posts().iter().filter(|post| post.content.contains("still your move")).count();
    for (setting, is_closed, reminders) in [("false", false, (1, 0)), ("true", false, (1, 1)), ("true", true, (2, 1))] {
        server.say(FIRST, &format!("/settings direct:{setting}")).await;
        server.world().takes_no_messages.extend(is_closed.then_some(FIRST));
        server.pass(DAY + 60).await;
        server.settle().await;
        let direct = server.world().posts(FIRST);
        assert_eq!((in_channel(), direct.len()), reminders);
        assert!(direct.iter().all(|post| post.content.contains(&format!("/{}/", server.channel))));
    }
}

#[tokio::test]
async fn a_bank_and_a_holiday_are_told_in_the_channel() {
    let server = Server::start().await;
    server.begin("game:privateers-war pace:3d+12h").await;
    assert!(server.posts()[0].text().contains("A bank of 3 days, topped up by 12 hours a turn"));
    assert!(server.say(THIRD, "/status").await.text().contains("Loyalists: 3 days in the bank."));
    assert!(server.say(FIRST, "/settings remind:3d+12h").await.content.contains("one span"));
    assert!(server.say(FIRST, "/settings holiday:31").await.content.contains("30 days of holiday left"));
    assert!(server.say(FIRST, "/settings holiday:4").await.text().contains("26 days left"));
    assert!(server.last_post().content.contains("is on holiday"));
    assert_eq!(hours_left(&server.turn_message()), 7 * 24);
    server.say(FIRST, "/settings holiday:0").await;
    assert!(server.last_post().content.contains("back from holiday"));
    assert_eq!(hours_left(&server.turn_message()), 3 * 24);
}
