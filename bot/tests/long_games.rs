//! Packing, large exports, and the limits on opening games.

use std::iter::repeat_n;
use std::sync::atomic::Ordering;

use privateer_rules::Title;

use super::dice::verify;
use super::fixture::{FIRST, Fixture, SECOND, THIRD, VENUE, assert_refused, raid};
use crate::caller::Caller;
use crate::record::{ChannelId, DAY, HOUR, Lane, MessageId, Post, PostIds, Venue};
use crate::scheduler::pack_all;
use crate::table::NewGame;

impl Fixture {
    async fn pack(&self) {
        self.clock.0.fetch_add(HOUR, Ordering::SeqCst);
        pack_all(&self.app.services).await.unwrap();
    }

    async fn number(&self, sql: &'static str) -> i64 {
        let database = sqlx::SqlitePool::connect(&format!("sqlite://{}", self.folder.path().join("test.db").display()))
            .await
            .unwrap();
        sqlx::query_scalar(sql).fetch_one(&database).await.unwrap()
    }

    fn caller_in(&self, channel: i64, id: i64) -> Caller {
        let caller = self.caller(id);
        Caller { venue: Venue { channel: ChannelId(channel), ..caller.venue }, ..caller }
    }
}

const LOOSE: &str = "SELECT count(*) FROM steps WHERE position != ''";

#[tokio::test]
async fn packing_loses_nothing_in_a_live_game_or_a_finished_one() {
    let fixture = Fixture::new().await;
    let scenario = Title::find("empires").unwrap().built_in("war-of-1812").unwrap();
    fixture.app.table.open(&fixture.caller(FIRST), NewGame { scenario, ..raid() }).await.unwrap();
    fixture.app.table.join(&fixture.caller(SECOND), None).await.unwrap();
    while fixture.game().await.revision < 85 {
        assert!(fixture.play_on().await);
    }
    let (live, story) = (fixture.export().await, fixture.story().await);
    fixture.pack().await;
    assert_eq!(fixture.number(LOOSE).await, 85 - 64);
    assert_eq!((fixture.export().await, fixture.story().await), (live, story));

    while fixture.play_on().await {}
    let finished = fixture.export().await;
    fixture.pack().await;
    assert_eq!((fixture.number(LOOSE).await, fixture.number("SELECT count(*) FROM games_to_pack").await), (1, 0));
    assert_eq!(fixture.number("SELECT max(last - first) + 1 > 64 FROM step_blocks WHERE first = 1").await, 1);
    assert_eq!(fixture.export().await, finished);
    fixture.number("INSERT INTO games_to_pack VALUES (1, 0) RETURNING 1").await;
    fixture.pack().await;
    assert_eq!(fixture.export().await, finished, "packing may be done again after a crash");
    assert!(verify(&finished.to_string()).unwrap().result.is_some());
}

#[tokio::test]
async fn an_undo_reaches_back_into_packed_steps() {
    let fixture = Fixture::playing(raid()).await;
    fixture.order(FIRST, "activate").await.unwrap();
    let before = fixture.game().await.state.unwrap().store();
    fixture.order(FIRST, "end").await.unwrap();
    while fixture.game().await.revision < 85 {
        fixture.app.table.pause(&fixture.caller(SECOND)).await.unwrap();
        fixture.app.table.resume(&fixture.caller(SECOND)).await.unwrap();
    }
    fixture.pack().await;
    assert_eq!(fixture.number("SELECT count(*) FROM step_blocks").await, 1);
    let (game, _) = fixture.app.table.undo(&fixture.caller(FIRST), None).await.unwrap();
    assert_eq!(game.state.unwrap().store(), before);
    assert!(fixture.story().await.contains("took back /end") && verify(&fixture.export().await.to_string()).is_ok());
}

#[tokio::test]
async fn a_record_over_the_limit_is_the_same_json_compressed() {
    let fixture = Fixture::playing(raid()).await;
    while fixture.play_on().await {}
    let export = async |max_bytes| fixture.app.exports.export(&fixture.caller(THIRD), max_bytes).await;
    let plain = export(usize::MAX).await.unwrap().record;
    let small = export(plain.bytes.len() - 1).await.unwrap().record;
    assert_eq!((small.name, zstd::decode_all(&small.bytes[..]).unwrap()), (plain.name + ".zst", plain.bytes));
    assert_refused(export(100).await, "upload limit");
}

#[tokio::test]
async fn a_member_may_open_only_so_many_games_and_lobbies_are_not_kept() {
    let fixture = Fixture::new().await;
    let (table, count) = (&fixture.app.table, "SELECT count(*) FROM games");
    for channel in 1000..1050 {
        table.open(&fixture.caller_in(channel, FIRST), raid()).await.unwrap();
    }
    assert_refused(table.open(&fixture.caller(FIRST), raid()).await, "50 games that are still going");
    table.join(&fixture.caller_in(1000, SECOND), None).await.unwrap();
    table.open(&fixture.caller(SECOND), raid()).await.unwrap();
    for channel in 1001..1051 {
        table.leave(&fixture.caller_in(channel.min(1049), FIRST)).await.unwrap();
        table.open(&fixture.caller_in(channel.min(1049), FIRST), raid()).await.unwrap();
    }
    table.leave(&fixture.caller_in(1001, FIRST)).await.unwrap();
    assert_refused(table.open(&fixture.caller_in(1001, FIRST), raid()).await, "100 games in a day");
    assert_eq!(fixture.number("SELECT count(*) FROM shared_scenarios").await, 1);

    fixture.app.servers.delete_expired().await.unwrap();
    assert_eq!(fixture.number(count).await, 101, "their channels have yet to be told");
    fixture.number("DELETE FROM outbox RETURNING 1").await;
    fixture.app.servers.delete_expired().await.unwrap();
    assert_eq!(fixture.number(count).await, 50);
    fixture.clock.0.fetch_add(DAY, Ordering::SeqCst);
    table.open(&fixture.caller_in(1001, FIRST), raid()).await.unwrap();
}

/// The turns that each message of the log thread would tell, if its posts were sent now.
async fn turns_of_waiting_logs(fixture: &Fixture) -> Vec<usize> {
    let (outbox, lane, mut turns) =
        (&fixture.app.outbox, Lane { low_priority: true, ..Lane::main(VENUE.channel) }, vec![]);
    while let Some(delivery) = outbox.next_delivery(lane).await.unwrap() {
        let Post::Log { from, to } = delivery.post else { panic!("{:?} is no log entry", delivery.post) };
        let steps = fixture.app.archive.steps(&delivery.game, from..=to).await.unwrap();
        turns.push(steps.chunk_by(|one, next| one.turn == next.turn).count());
        outbox.delivered(&delivery, delivery.game.post_ids, None).await.unwrap();
    }
    turns
}

#[tokio::test]
async fn a_waiting_log_entry_is_joined_by_the_next_unless_it_may_have_been_sent() {
    let fixture = Fixture::playing(raid()).await;
    let game = fixture.game().await;
    let mut db = fixture.app.services.store.write().await.unwrap();
    db.save_post_ids(game.id, game.post_ids, PostIds { log_channel: Some(ChannelId(61)), ..game.post_ids })
        .await
        .unwrap();
    db.commit().await.unwrap();
    let play_rounds = async |rounds| {
        for player in [FIRST, SECOND].repeat(rounds) {
            fixture.pass_turn(player).await;
        }
    };
    play_rounds(1).await;
    assert_eq!(turns_of_waiting_logs(&fixture).await, [2]);
    play_rounds(4).await;
    assert_eq!(turns_of_waiting_logs(&fixture).await, [1, 6, 1]);

    play_rounds(1).await;
    fixture.app.outbox.resume().await.unwrap();
    assert_eq!(turns_of_waiting_logs(&fixture).await, [1, 1]);
}

/// Has 70 replays wait, and then so many other posts, each in a low-priority lane of its own. It gives those lanes.
async fn queue_replays(fixture: &Fixture, others: usize) -> Vec<Lane> {
    let mut game = fixture.game().await;
    let replay = Post::Replay { result: MessageId(1), since: 1, last_turn: None };
    let posts = repeat_n(replay, 70).chain(repeat_n(Post::RemoveButtons(MessageId(1)), others));
    let (mut db, mut lanes) = (fixture.app.services.store.write().await.unwrap(), Vec::new());
    for (channel, post) in (1000..).map(ChannelId).zip(posts) {
        game.venue.channel = channel;
        db.enqueue(&game, &Post::Card).await.unwrap();
        let row = db.next_post(Lane::main(channel), 0).await.unwrap().unwrap();
        db.replace_post(&row, &post).await.unwrap();
        lanes.push(Lane { channel, low_priority: true });
    }
    db.commit().await.unwrap();
    lanes
}

#[tokio::test]
async fn a_glut_of_replays_does_not_hide_that_the_logs_are_behind() {
    for (others, is_behind) in [(60, false), (64, true)] {
        let fixture = Fixture::new().await;
        let outbox = &fixture.app.outbox;
        fixture.app.table.open(&fixture.caller(FIRST), raid()).await.unwrap();
        fixture.app.table.join(&fixture.caller(SECOND), None).await.unwrap();
        queue_replays(&fixture, others).await;
        outbox.ready_low_priority_lanes().await.unwrap();
        let turn = loop {
            let delivery = outbox.next_delivery(Lane::main(VENUE.channel)).await.unwrap().unwrap();
            if matches!(delivery.post, Post::Turn { .. }) {
                break delivery;
            }
            outbox.delivered(&delivery, delivery.game.post_ids, None).await.unwrap();
        };
        assert_eq!(turn.spares_requests, is_behind);
    }
}

#[tokio::test]
async fn a_glut_of_replays_holds_up_no_other_post_and_loses_only_its_oldest() {
    let fixture = Fixture::playing(raid()).await;
    let (lanes, outbox) = (queue_replays(&fixture, 1).await, &fixture.app.outbox);
    assert!(outbox.ready_low_priority_lanes().await.unwrap().contains(&lanes[70]));

    let mut kept = Vec::new();
    for &lane in &lanes {
        kept.push(outbox.next_delivery(lane).await.unwrap().is_some());
    }
    assert_eq!(kept, [&[false; 6][..], &[true; 65]].concat());
}
