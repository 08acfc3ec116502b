//! Starting, stopping, watching and backing up the bot.

use tokio::io::{AsyncReadExt, AsyncWriteExt};

use crate::server::{FIRST, SECOND, Server, bot_command};
use crate::stand_in::{Discord, permission};

/// What the bot says when it refuses to run.
async fn refusal(command: &mut tokio::process::Command) -> String {
    let output = command.output().await.unwrap();
    let said = String::from_utf8(output.stderr).unwrap();
    assert!(output.status.code() == Some(1) && said.lines().count() == 1, "{said}");
    said
}

#[tokio::test]
async fn a_missing_or_wrong_token_gets_one_line_that_says_what_to_do() {
    let (discord, folder) = (Discord::start().await, tempfile::tempdir().unwrap());
    assert!(
        refusal(bot_command(&discord, &folder).env_remove("DISCORD_TOKEN")).await.contains("DISCORD_TOKEN is not set")
    );
    std::fs::write(folder.path().join(".env"), "DISCORD_TOKEN=a.stale.secret\n").unwrap();
    let said = refusal(bot_command(&discord, &folder).env_remove("DISCORD_TOKEN")).await;
    assert!(said.contains("Discord refused DISCORD_TOKEN") && !said.contains("stale"), "{said}");
    assert_eq!(discord.world().identifies, 0);
}

#[tokio::test]
async fn it_shards_prints_its_invite_link_refuses_a_twin_and_stops_on_sigterm() {
    let discord = Discord::start().await;
    discord.world().shards = 2;
    let mut server = Server::start_on(discord, tempfile::tempdir().unwrap()).await;
    assert!(
        server
            .output()
            .contains(&format!("client_id=42&scope=bot+applications.commands&permissions={}", permission::USUAL))
    );
    server.begin_raid().await;
    assert!(refusal(&mut bot_command(&server, &server.folder)).await.contains("Another Privateer is running"));

    let signal = format!("kill -TERM {}", server.bot.id().unwrap());
    assert!(std::process::Command::new("sh").args(["-c", &signal]).status().unwrap().success());
    assert!(server.bot.wait().await.unwrap().success());
    assert!(server.output().ends_with("stopped\n"), "{}", server.output());

    sqlx::query("INSERT INTO _sqlx_migrations VALUES (999, 'later', 0, 1, x'00', 0)")
        .execute(&server.database)
        .await
        .unwrap();
    assert!(refusal(&mut bot_command(&server, &server.folder)).await.contains("from a newer Privateer"));
}

#[tokio::test]
async fn a_deadline_passes_with_nobody_typing() {
    let mut server = Server::start().await;
    server.begin("game:privateers-war pace:4h").await;
    // The bot's clock cannot be set, but its count of downtime can: less of it brings the deadline nearer.
    let pass_minutes = async |server: &Server, minutes: i64| {
        sqlx::query("UPDATE uptime SET seconds_down = seconds_down - ?")
            .bind(minutes * 60)
            .execute(&server.database)
            .await
            .unwrap();
    };
    let (channel, said) = (server.channel, |text| move |post: &&crate::stand_in::Message| post.content.contains(text));
    pass_minutes(&server, 190).await;
    server.until("the warning", |world| world.posts(channel).iter().find(said("your turn is due")).cloned()).await;
    server.crash_and_restart().await;
    pass_minutes(&server, 55).await;
    server.until("the hand-over", |world| world.posts(channel).into_iter().find(|post| post.pinged == [SECOND])).await;
    let posts = server.posts();
    assert_eq!(posts.iter().filter(said("your turn is due")).map(|post| &post.pinged).collect::<Vec<_>>(), [&[FIRST]]);
    assert_eq!(posts.iter().filter(said("ran out of time")).count(), 1);
}

#[tokio::test]
async fn health_and_metrics_are_served_once_an_address_is_set() {
    let mut server = Server::start().await;
    assert!(!server.output().contains("/healthz"));
    server.save(".env", "MONITOR_ADDRESS=127.0.0.1:0\n");
    server.crash_and_restart().await;
    let output = server.output();
    let address = output.split("/metrics at http://").nth(1).unwrap().lines().next().unwrap();
    let until_served = async |path: &str, wanted: &str| {
        for _ in 0..3000 {
            let (mut stream, mut page) = (tokio::net::TcpStream::connect(address).await.unwrap(), String::new());
            stream.write_all(format!("GET {path} HTTP/1.1\r\nHost: bot\r\n\r\n").as_bytes()).await.unwrap();
            stream.read_to_string(&mut page).await.unwrap();
            if page.contains(wanted) {
                return page;
            }
            tokio::time::sleep(std::time::Duration::from_millis(20)).await;
        }
        panic!("{path} never said {wanted}");
    };
    until_served("/healthz", "200 OK").await;
    server.begin_raid().await;
    server.say(SECOND, "/activate").await;
    let metrics = until_served("/metrics", r#"privateer_answers_total{outcome="refused"} 1"#).await;
    for line in ["privateer_live_games 1", "privateer_waiting_posts 0", "privateer_answer_seconds_count 5"] {
        assert!(metrics.lines().any(|served| served == line), "{line} is not in {metrics}");
    }
    server.world().cut_gateway(false);
    assert!(until_served("/healthz", "not connected to Discord").await.contains("503"));

    let folder = tempfile::tempdir().unwrap();
    let clash = refusal(bot_command(&server, &folder).env("MONITOR_ADDRESS", address)).await;
    assert!(clash.contains("Set MONITOR_ADDRESS to a free address"), "{clash}");
}

#[tokio::test]
async fn a_backup_taken_while_orders_pour_in_restores_to_working_games() {
    let mut server = Server::start().await;
    let mut channels = Vec::new();
    for title in privateer_rules::TITLES {
        channels.push(server.begin_alone(title).await);
    }
    let play = async |server: &Server, channel| {
        let state = server.state(channel).await;
        if let Some(order) = state.legal(state.status().waiting()).first() {
            server.slash(FIRST, channel, &order.to_string()).await;
            assert_eq!(server.last_order_in(channel).await, order.to_string());
        }
    };
    let mut backup = bot_command(&server, &server.folder).args(["backup", "copy.db"]).spawn().unwrap();
    while backup.try_wait().unwrap().is_none() {
        futures_util::future::join_all(channels.iter().map(|&channel| play(&server, channel))).await;
    }
    assert!(backup.wait().await.unwrap().success());
    assert!(refusal(bot_command(&server, &server.folder).args(["backup", "copy.db"])).await.contains("already exists"));

    server.bot.kill().await.unwrap();
    let folder = tempfile::tempdir().unwrap();
    std::fs::copy(server.folder.path().join("copy.db"), folder.path().join("privateer.db")).unwrap();
    let restored = Server::start_on(server.discord.clone(), folder).await;
    for channel in channels {
        play(&restored, channel).await;
    }
    restored.settle().await;
}
