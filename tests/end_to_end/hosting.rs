//! Starting, stopping, watching and backing up the bot.

use sqlx::{Connection, Executor, SqliteConnection};

use crate::server::{FIRST, SECOND, Server, bot_command};
use crate::stand_in::{Discord, permission};
use crate::watching::{monitor_address, refusal, until, until_served};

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
    let until_served = async |path, wanted| until_served(&server.folder, path, wanted).await;
    until_served("/healthz", "200 OK").await;
    server.begin_raid().await;
    server.say(SECOND, "/activate").await;
    let metrics = until_served("/metrics", r#"privateer_answers_total{outcome="refused"} 1"#).await;
    for line in ["privateer_live_games 1", "privateer_waiting_posts 0", "privateer_answer_seconds_count 5"] {
        assert!(metrics.lines().any(|served| served == line), "{line} is not in {metrics}");
    }
    server.world().connections_left = Some(0);
    server.world().cut_gateway(false);
    assert!(until_served("/healthz", "not connected to Discord").await.contains("503"));

    let (folder, address) = (tempfile::tempdir().unwrap(), monitor_address(&server.folder).await);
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

#[tokio::test]
async fn a_line_of_dot_env_that_cannot_be_read_is_named_with_its_own_cure() {
    let (discord, folder) = (Discord::start().await, tempfile::tempdir().unwrap());
    let advice = async |text: &[u8]| {
        std::fs::write(folder.path().join(".env"), text).unwrap();
        let said = refusal(bot_command(&discord, &folder).args(["backup", "copy.db"])).await;
        assert!(!said.contains("secret"), "{said}");
        said
    };
    for (line, cure) in [
        ("DATABASE_URL=sqlite://my secret.db", "single quotes"),
        (r"DATABASE_URL=sqlite://C:\secret\games.db", "single quotes"),
        (r#"DATABASE_URL="sqlite://C:\secret\games.db""#, "single quotes"),
        (r"DATABASE_URL=sqlite://C:\new-secret.db", "single quotes"),
        ("DISCORD_TOKEN='a.secret", "Close the value's quotes"),
        ("a.bare.secret", "one NAME=value"),
    ] {
        let said = advice(format!("\u{feff}# Settings\r\n{line}\r\n").as_bytes()).await;
        assert!(said.contains("line 2 of") && said.contains(cure) && !said.contains("UTF-8"), "{line}: {said}");
    }
    let utf_16: Vec<u8> = "RUST_LOG=warn".encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert!(advice(&utf_16).await.contains("Save it as UTF-8"));
    let followed = advice(br"DATABASE_URL='sqlite://my games\new.db'").await;
    assert!(followed.contains(r"no database at my games\new.db"), "{followed}");
}

#[tokio::test]
async fn a_second_bot_is_refused_before_it_touches_the_database() {
    let (discord, folder) = (Discord::start().await, tempfile::tempdir().unwrap());
    let lock = std::fs::File::create(folder.path().join("privateer.db.lock")).unwrap();
    lock.lock().unwrap();
    assert!(refusal(&mut bot_command(&discord, &folder)).await.contains("Another Privateer is running"));
    assert!(!folder.path().join("privateer.db").exists());
}

#[tokio::test]
async fn an_erasure_is_not_called_done_while_a_reader_keeps_old_copies() {
    let server = Server::start().await;
    server.begin_raid().await;
    // Another process must read the files: closing one here would drop this process's SQLite locks.
    let is_on_disk = async |user: u64| {
        let mut grep = tokio::process::Command::new("grep");
        grep.args(["-qs", &format!("player{user}"), "privateer.db", "privateer.db-wal"]).current_dir(&server.folder);
        grep.status().await.unwrap().success()
    };
    let erase =
        async |user| server.tap(user, &server.say(user, "/privacy").await, "Erase me and resign my games").await;
    let mut reader = SqliteConnection::connect_with(&server.database.connect_options()).await.unwrap();
    reader.execute("BEGIN; SELECT count(*) FROM participants").await.unwrap();
    let reply = erase(FIRST).await;
    assert!(reply.content.contains("An old copy stays") && is_on_disk(FIRST).await, "{}", reply.content);

    reader.close().await.unwrap();
    until("the old copy to go", async || (!is_on_disk(FIRST).await).then_some(())).await;
    assert!(erase(SECOND).await.content.starts_with("Done.") && !is_on_disk(SECOND).await);
}
