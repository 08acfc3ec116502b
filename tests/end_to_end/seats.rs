//! Lobbies, offers, servers and people, as Discord shows them. The table's own tests cover the finer rules.

use crate::server::{FIRST, SECOND, Server, THIRD};
use crate::stand_in::permission;

const ADMIN: u64 = 110;

#[tokio::test]
async fn a_challenge_waits_for_its_answer_and_a_rematch_swaps_the_sides() {
    let server = Server::start().await;
    server.say(FIRST, &format!("/game new game:privateers-war opponent:{SECOND} pace:2 days")).await;
    let card = server.last_post();
    assert_eq!(card.pinged, [SECOND]);
    assert!(card.text().contains("2 days a turn") && card.text().contains("SHA-256"));
    assert!(server.tap(THIRD, &card, "Accept as Loyalists").await.content.contains("held for someone"));
    server.tap(SECOND, &card, "Accept as Loyalists").await;
    assert!(server.turn_message().pinged == [FIRST] && server.turn_message().content.contains("Due <t:"));
    assert!(server.say(FIRST, "/games").await.text().contains("**your move**, due"));

    server.say(SECOND, "/game draw").await;
    let offer = server.last_post();
    assert!(server.tap(SECOND, &offer, "Accept").await.content.contains("not yours to answer"));
    assert!(server.tap(FIRST, &offer, "Accept").await.rows.is_empty());
    assert!(server.last_post().content.contains("Draw: by agreement"));
    assert!(server.say(FIRST, "/stats").await.text().contains("0 won, 1 drawn, 0 lost; rated **1500**"));
    assert!(server.say(THIRD, "/leaderboard").await.text().contains(&format!("player{SECOND} **1500** (1 game)")));

    let finale = server.posts().into_iter().rfind(|post| post.labels().contains(&"Rematch")).unwrap();
    server.tap(FIRST, &finale, "Rematch").await;
    server.tap(SECOND, &server.last_post(), "Accept as Privateers").await;
    assert!(server.turn_message().content.starts_with(&format!("<@{SECOND}>, your move as **Privateers**")));
}

#[tokio::test]
async fn one_user_may_hold_both_sides_and_is_never_pinged() {
    let server = Server::start().await;
    for typed in [
        "/game new game:privateers-war",
        "/game join side:loyalists",
        "/place to:Anch",
        "/place to:North O",
        "/activate",
        "/end",
    ] {
        server.say(FIRST, typed).await;
    }
    assert!(server.turn_message().content.contains("**Loyalists**"));
    assert!(server.posts().iter().all(|post| post.pinged.is_empty()));
    assert!(server.say(FIRST, "/game end").await.content.contains("called off"));
}

#[tokio::test]
async fn undo_and_replacement_each_ping_once_and_the_replaced_player_is_out() {
    let server = Server::start().await;
    server.begin_raid().await;
    server.say(FIRST, "/activate").await;
    let ended = server.say(FIRST, "/end").await;
    server.tap(FIRST, &ended, "Undo").await;
    assert!(server.last_post().pinged == [FIRST] && server.last_post().text().contains("took back /end"));

    server.say(FIRST, "/undo").await;
    assert_eq!(server.last_post().pinged, [SECOND]);
    server.tap(SECOND, &server.last_post(), "Accept").await;
    assert!(server.turn_message().text().contains(&format!("with the consent of player{SECOND}")));

    server.say(FIRST, &format!("/game replace user:{THIRD}")).await;
    let before = server.posts().len();
    server.tap(THIRD, &server.last_post(), "Accept").await;
    assert_eq!(server.posts()[before..].iter().flat_map(|post| post.pinged.clone()).collect::<Vec<_>>(), [THIRD]);
    assert!(
        server
            .tap(FIRST, &server.turn_message(), "Roll to activate")
            .await
            .content
            .contains("Only this game's players")
    );
    assert!(server.tap(THIRD, &server.turn_message(), "Roll to activate").await.content.contains("rolled"));
}

#[tokio::test]
async fn a_busy_channel_offers_a_thread_where_the_log_goes_in_place() {
    let server = Server::start().await;
    server.begin_raid().await;
    let offer = server.say(THIRD, "/game new game:privateers-war computer:easy").await;
    let reply = server.tap(THIRD, &offer, "Start it in a new thread").await;
    let thread = *server.world().threads_of(server.channel).last().unwrap();
    assert!(reply.content.contains(&format!("<#{thread}>")));
    for typed in ["/place to:Anchorage", "/place to:North Offing", "/activate", "/end"] {
        server.slash(THIRD, thread, typed).await;
    }
    server.settle().await;
    let posts = server.world().posts(thread);
    assert_eq!(posts.iter().filter(|post| post.content.contains("the log of this game goes here")).count(), 1);
    assert_eq!(posts.iter().filter(|post| post.text().trim().starts_with("Round 1 · ")).count(), 2);
}

#[tokio::test]
async fn admins_choose_the_channels_the_organisers_and_the_pace() {
    let server = Server::start().await;
    let lounge = server.world().add_channel();
    server
        .world()
        .members
        .extend([(ADMIN, (permission::MANAGE_GUILD, vec![])), (THIRD, (permission::MANAGE_CHANNELS, vec![]))]);
    let typed = format!("/config allow:{} organiser:77 pace:12h", server.channel);
    assert!(server.say(THIRD, &typed).await.content.contains("Manage Server"));
    assert!(server.say(ADMIN, &typed).await.text().contains("<@&77>"));
    assert!(
        server.slash(FIRST, lounge, "/game new game:privateers-war").await.content.contains("does not allow games")
    );

    server.begin("game:privateers-war").await;
    assert!(server.posts()[0].text().contains("12 hours a turn"));
    assert!(server.say(THIRD, "/game pause").await.content.contains("Only this game's players"));
    server.world().members.insert(THIRD, (0, vec![77]));
    server.say(THIRD, "/game pause").await;
    assert!(
        server.turn_message().rows.is_empty()
            && server.say(FIRST, "/place to:Anchorage").await.content.contains("paused")
    );
    server.say(THIRD, "/game resume").await;
    assert_eq!(server.turn_message().pinged, [FIRST]);
    assert!(server.say(THIRD, "/game end").await.content.contains("called off"));
}

#[tokio::test]
async fn settings_are_kept_and_quiet_hours_silence_a_ping() {
    let server = Server::start().await;
    assert!(server.say(FIRST, "/settings quiet:night").await.content.contains("as 22-7"));
    assert!(server.say(FIRST, "/settings zone:Atlantis").await.content.contains("not a time zone"));
    let hour = jiff::Timestamp::now().as_second() / 3600 + 9;
    server
        .say(FIRST, &format!("/settings quiet:{}-{} zone:asia/tokyo remind:none", (hour + 23) % 24, (hour + 2) % 24))
        .await;
    assert!(server.say(FIRST, "/settings").await.text().contains("Asia/Tokyo, where"));
    server.begin("game:privateers-war").await;
    assert_eq!(server.turn_message().flags, 1 << 12, "it suppresses notifications");
}

#[tokio::test]
async fn erasing_oneself_resigns_and_leaves_no_trace_in_the_database() {
    const LEAVER: u64 = 987_654_321;
    let server = Server::start().await;
    server.open_lobby(server.channel, "game:privateers-war").await;
    for typed in ["/predict winner:loy why:my secret hunch", "/settings remind:6h", "/game join"] {
        server.say(LEAVER, typed).await;
    }
    assert!(server.say(LEAVER, "/game leave").await.content.contains("is resigning"));
    let notice = server.say(LEAVER, "/privacy").await;
    assert!(notice.text().contains("30 days"));
    server.tap(LEAVER, &notice, "Erase me and resign my games").await;

    assert!(server.say(FIRST, "/stats").await.text().contains("1 won"));
    let worksheet = server.say(FIRST, "/worksheet").await;
    assert!(String::from_utf8_lossy(&worksheet.file(".md").bytes).contains("Loyalists: a former player"));
    for file in ["privateer.db", "privateer.db-wal"] {
        let bytes = std::fs::read(server.folder.path().join(file)).unwrap();
        for trace in [&b"secret hunch"[..], b"987654321", &(LEAVER as u32).to_be_bytes()] {
            assert!(!bytes.windows(trace.len()).any(|window| window == trace), "{file} holds {trace:?}");
        }
    }
}
