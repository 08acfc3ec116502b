//! The board's server: what each link allows, and what is refused.

use reqwest::StatusCode;
use serde_json::{Value, json};

use crate::board_client::{ORIGIN, Page, first_order};
use crate::server::{FIRST, SECOND, Server, THIRD, bot_command};
use crate::stand_in::Discord;

const STEPS: &str = "SELECT count(*) FROM steps";

async fn raid() -> Server {
    let server = Server::start_with_board(Discord::start().await).await;
    server.begin_raid().await;
    server
}

fn control<'a>(screen: &'a Value, label: &str) -> &'a Value {
    let mut all = ["buttons", "tools"].into_iter().flat_map(|kind| screen[kind].as_array().unwrap());
    &all.find(|control| control["label"] == label).unwrap_or_else(|| panic!("there is no {label}"))["ask"]
}

#[tokio::test]
async fn the_board_is_off_unless_both_its_settings_are_given() {
    let server = Server::start().await;
    server.begin_raid().await;
    assert!(!server.turn_message().labels().contains(&"Open board"));
    for (set, value, advice) in
        [("WEB_URL", ORIGIN, "WEB_ADDRESS is not"), ("WEB_ADDRESS", "127.0.0.1:0", "Set WEB_URL")]
    {
        let folder = tempfile::tempdir().unwrap();
        let output = bot_command(&server.discord, &folder).env(set, value).output().await.unwrap();
        assert!(!output.status.success() && String::from_utf8_lossy(&output.stderr).contains(advice), "{output:?}");
    }
}

#[tokio::test]
async fn a_stale_page_a_double_tap_and_a_restart_lose_and_double_nothing() {
    let mut server = raid().await;
    let page = server.open_board(FIRST, server.channel).await;
    let rolled = page.ask(first_order(&page.start().await).unwrap()).await;
    let (order, before) = (first_order(&rolled).unwrap(), server.number(STEPS).await);
    let (one, other) = tokio::join!(page.try_ask(order), page.try_ask(order));
    assert_eq!([one.0, other.0].iter().filter(|status| status.is_success()).count(), 1, "{} {}", one.0, other.0);
    let after = server.number(STEPS).await;
    assert!(after > before);

    server.crash_and_restart().await;
    assert_eq!(page.try_ask(order).await.0, StatusCode::CONFLICT);
    assert_eq!(page.post_from(ORIGIN, "wait", &rolled["follows"]).await.1, "true", "the old page is told to catch up");
    assert_eq!(server.number(STEPS).await, after);

    let shown = page.start().await;
    let end = async {
        for user in [FIRST, SECOND] {
            server.say(user, "/activate").await;
            server.say(user, "/end").await;
        }
    };
    let (woken, ()) = tokio::join!(page.post_from(ORIGIN, "wait", &shown["follows"]), end);
    assert_eq!(woken.1, "true");
    let later = server.number(STEPS).await;
    assert_eq!((page.try_ask(order).await.0, server.number(STEPS).await), (StatusCode::CONFLICT, later));
}

#[tokio::test]
async fn only_a_players_own_live_link_gives_their_orders_or_shows_their_plan_and_notes() {
    let server = raid().await;
    let mut pages = Vec::new();
    for user in [FIRST, SECOND, THIRD, FIRST] {
        pages.push(server.open_board(user, server.channel).await);
    }
    let [first, second, onlooker, expired] = &pages[..] else { unreachable!() };
    server.execute("UPDATE links SET expires_at = 1 WHERE rowid = (SELECT max(rowid) FROM links)").await;
    let elsewhere = server.world().add_channel();
    server.slash(SECOND, elsewhere, "/game new game:pirates computer:easy").await;
    server.settle().await;
    let other_game = server.open_board(SECOND, elsewhere).await;

    let waiting = second.start().await;
    let plan = second.ask(first_order(&second.ask(control(&waiting, "Plan my next turn")).await).unwrap()).await;
    let (step, notes) = (plan["news"][0].as_str().unwrap(), second.ask(control(&waiting, "Notes")).await);
    let save = json!({ "ask": notes["form"]["submit"]["ask"], "answers": { "notes": "ambush at dawn" } });
    assert!(second.post_from(ORIGIN, "ask", &save).await.1.contains("ambush at dawn") && step.starts_with("1. "));

    let rolled = first.ask(first_order(&first.start().await).unwrap()).await;
    let (order, steps) = (first_order(&rolled).unwrap(), server.number(STEPS).await);
    let (made_up, none) = (Page::new(server.board_address(), &"0".repeat(64)), Page::new(server.board_address(), "x"));
    for page in [second, onlooker, expired, &made_up, &none, &other_game] {
        for ask in [order, control(&rolled, "Undo"), control(&rolled, "Hint")] {
            assert!(page.try_ask(ask).await.0.is_client_error(), "{ask}");
        }
    }
    let private = [&json!("Start"), &waiting["here"], &plan["here"], &notes["here"], control(&waiting, "Sandbox")];
    for page in [first, onlooker, expired, &made_up, &other_game] {
        for ask in private {
            let (status, text) = page.try_ask(ask).await;
            assert!(!text.contains(step) && !text.contains("ambush"), "{ask}");
            assert!(
                status == StatusCode::UNAUTHORIZED
                    || ![expired, &made_up].iter().any(|dead| dead.secret == page.secret)
            );
        }
    }
    assert!(onlooker.start().await["map"]["png"].is_string());
    for ask in [control(&rolled, "Resign"), control(&rolled, "Sandbox"), &json!({ "SetUp": { "title": "pirates" } })] {
        assert_eq!(onlooker.try_ask(ask).await.0, StatusCode::CONFLICT);
    }
    assert_eq!(server.number(STEPS).await, steps);

    server.say(FIRST, "/game replace computer:easy").await;
    server.tap(THIRD, &server.say(THIRD, "/privacy").await, "Erase me and resign my games").await;
    if server.last_post().labels().contains(&"Accept") {
        server.tap(SECOND, &server.last_post(), "Accept").await;
    }
    for dead in [first, onlooker] {
        assert_eq!(dead.try_ask(&json!("Start")).await.0, StatusCode::UNAUTHORIZED);
    }
    let stored: Vec<u8> = ["privateer.db", "privateer.db-wal"]
        .iter()
        .flat_map(|file| std::fs::read(server.folder.path().join(file)))
        .flatten()
        .collect();
    assert!(!String::from_utf8_lossy(&stored).contains(&second.secret) && !server.output().contains(&second.secret));
}

#[tokio::test]
async fn another_host_another_origin_and_a_large_or_unreadable_body_are_refused() {
    let server = raid().await;
    let (page, steps) = (server.open_board(FIRST, server.channel).await, server.number(STEPS).await);
    let preview = page.get("", "board.test").send().await.unwrap();
    assert!(preview.headers()["content-security-policy"].to_str().unwrap().starts_with("default-src 'none'"));
    assert!(!preview.text().await.unwrap().contains("Round"));
    assert_eq!(page.get("", "elsewhere.test").send().await.unwrap().status(), StatusCode::MISDIRECTED_REQUEST);
    assert_eq!(page.get("ask", "board.test").send().await.unwrap().status(), StatusCode::METHOD_NOT_ALLOWED);

    let roll = json!({ "ask": first_order(&page.start().await).unwrap() });
    assert_eq!(page.post_from("http://elsewhere.test", "ask", &roll).await.0, StatusCode::FORBIDDEN);
    let large = json!({ "answers": { "notes": "x".repeat(17_000) } });
    assert_eq!(page.post_from(ORIGIN, "ask", &large).await.0, StatusCode::PAYLOAD_TOO_LARGE);
    assert_eq!(page.try_ask(&json!({ "Game": [1, "Win"] })).await.0, StatusCode::UNPROCESSABLE_ENTITY);
    assert_eq!(server.number(STEPS).await, steps);
}
