//! `kill -9` at random moments, in the middle of orders and their posts.

use std::time::Duration;

use privateer_rules::dice::{Dice, Seeded};
use privateer_rules::{Level, TITLES};

use crate::server::{FIRST, Server};

/// What a channel must show of its game once the outbox is empty.
async fn check_channel(server: &Server, channel: u64) {
    let (state, posts) = (server.state(channel).await, server.world().posts(channel));
    let (latest, earlier) = posts[1..].split_last().unwrap();
    let alt_text = latest.file("map.png").alt_text.clone().unwrap();
    assert!(state.alt_text().starts_with(alt_text.trim_end_matches('…')), "the map is up to date");
    assert!(earlier.iter().all(|post| post.rows.is_empty()), "a doubled turn message would keep its buttons");

    let sql = "SELECT round, side FROM steps JOIN games ON id = game
               WHERE channel = ? AND revision <= standing ->> 'logged' ORDER BY revision";
    let mut turns: Vec<(u16, u8)> = sqlx::query_as(sql).bind(channel as i64).fetch_all(&server.database).await.unwrap();
    turns.dedup();
    let sides = &state.scenario().lineup().sides;
    let expected: Vec<_> =
        turns.iter().map(|&(round, side)| format!("Round {round} · {}", sides[usize::from(side)].name)).collect();
    let thread = server.world().threads_of(channel)[0];
    let log = server.world().posts(thread).split_off(1);
    assert_eq!(
        log.iter().flat_map(|entry| &entry.embeds).map(|embed| embed["title"].as_str().unwrap()).collect::<Vec<_>>(),
        expected
    );
}

#[tokio::test]
async fn every_acknowledged_order_is_stored_once_and_every_post_goes_out_once() {
    let kills = std::env::var("PRIVATEER_KILLS").map_or(12, |kills| kills.parse().unwrap());
    let (mut server, mut dice, mut channels) = (Server::start().await, Seeded::new(1), Vec::new());
    for title in TITLES {
        channels.push(server.begin_alone(title).await);
    }
    let (mut acknowledged, mut unanswered, mut before_posting) = (0, 0, 0);
    for kill in 0..kills {
        let mut orders = Vec::new();
        for channel in &mut channels {
            let mut state = server.state(*channel).await;
            if state.status().outcome().is_some() {
                *channel = server.begin_alone(state.scenario().title()).await;
                state = server.state(*channel).await;
            }
            orders.push((*channel, state.choose(state.status().waiting().first().unwrap(), Level::Random, kill)));
        }
        let enter = |(channel, order): (u64, Option<privateer_rules::Order>)| {
            server.enter(FIRST, channel, &format!("{}", order.unwrap())).0
        };
        let sent: Vec<_> = orders.into_iter().map(enter).collect();
        // Squared, so that the first few milliseconds, which hold the commits, get their share.
        tokio::time::sleep(Duration::from_micros(u64::from(dice.roll(250)).pow(2) * 4)).await;
        server.bot.kill().await.unwrap();
        before_posting += server.number("SELECT count(*) > 0 FROM outbox").await;
        server.restart().await;
        server.settle().await;

        for id in sent {
            let count =
                sqlx::query_scalar("SELECT count(*) FROM steps WHERE interaction = ? AND entry ->> 'kind' = 'order'");
            let stored: u8 = count.bind(id as i64).fetch_one(&server.database).await.unwrap();
            let was_answered = server.world().interactions[&id].finished;
            assert!(stored == 1 || (stored == 0 && !was_answered), "stored {stored} times after kill {kill}");
            *(if was_answered { &mut acknowledged } else { &mut unanswered }) += 1;
        }
        for &channel in &channels {
            check_channel(&server, channel).await;
        }
    }
    println!(
        "{kills} kills, {before_posting} between commit and post; {acknowledged} orders answered, {unanswered} not"
    );
    assert!(before_posting > 0, "no kill fell between a commit and its post");
}

#[tokio::test]
async fn a_post_is_doubled_only_once_discord_has_forgotten_its_nonce() {
    let mut server = Server::start().await;
    server.begin_raid().await;
    server.world().faults.push_back(crate::stand_in::Fault::Silence);
    server.slash(FIRST, server.channel, "/game draw").await;
    server.until("the request to hang", |world| world.faults.is_empty().then_some(())).await;
    server.bot.kill().await.unwrap();
    server.world().nonces.clear();
    server.restart().await;
    server.settle().await;
    let offers: Vec<_> = server.posts().into_iter().filter(|post| post.labels() == ["Accept", "Decline"]).collect();
    assert_eq!(offers.len(), 2);
    server.tap(crate::server::SECOND, &offers[0], "Decline").await;
    assert!(server.tap(crate::server::SECOND, &offers[1], "Accept").await.content.contains("has been answered"));
}
