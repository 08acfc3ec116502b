//! `privateer doctor`, on a sound set-up and on each fault that it names.

use std::fs::{File, Permissions};
use std::os::unix::fs::{FileExt, PermissionsExt};

use jiff::SignedDuration;
use serde_json::json;
use sqlx::{Connection, Executor, SqliteConnection};
use tokio::process::Command;

use crate::server::{FIRST, Server, bot_command};
use crate::stand_in::{Fault, TOKEN, World, channel_kind, permission};
use crate::watching::dead_proxy;

fn doctor(server: &Server) -> Command {
    let mut command = bot_command(server, &server.folder);
    command.arg("doctor").env("RUST_LOG", "trace");
    command
}

fn doctor_in(server: &Server, channel: u64) -> Command {
    let mut command = doctor(server);
    command.args(["--channel", &channel.to_string(), "--post"]);
    command
}

/// What the doctor prints. It exits with 1 if and only if it names a fault, and never prints a secret.
async fn printed(command: &mut Command) -> String {
    let output = command.output().await.unwrap();
    let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    assert_eq!(output.status.code(), Some(text.contains("FAULT").into()), "{text}");
    assert!(!text.contains(TOKEN) && !text.contains("secret"), "{text}");
    text
}

/// Sees that the doctor names one fault, of this check, with these words.
async fn assert_fault(command: &mut Command, check: &str, words: &str) {
    let text = printed(command).await;
    let faults: Vec<_> = text.lines().filter(|line| line.starts_with("FAULT")).collect();
    let is_named = |line: &str| line.starts_with(&format!("FAULT {check}: ")) && line.contains(words);
    assert!(matches!(faults[..], [line] if is_named(line)), "{check}, {words}:\n{text}");
}

#[tokio::test]
async fn a_sound_set_up_passes_every_check_with_no_login_and_is_left_tidy() {
    let server = Server::start().await;
    server.world().channel(server.channel).name = "harbour".to_owned();
    let text = printed(&mut doctor_in(&server, server.channel)).await;
    println!("{text}");
    let passed: Vec<_> = text.lines().filter_map(|line| line.strip_prefix("ok    ")?.split(':').next()).collect();
    assert_eq!(
        passed.join(", "),
        "Proxy, TLS, Clock, Token, Logins, Gateway, Interactions endpoint, Code grant, Installs, Commands, Servers, \
         Channel, View Channel, Send Messages, Embed Links, Attach Files, Send Messages in Threads, \
         Create Public Threads, Read Message History, Post, Nonce, Edit, Thread, Tidying, \
         Database, Lock, Integrity, Held posts, Free space"
    );
    let thread = server.world().threads_of(server.channel)[0];
    assert!(server.world().messages.is_empty());
    assert!(server.world().channel(thread).archived);
    assert_eq!(server.world().identifies, 1);

    server.world().channel(server.channel).permissions |= permission::MANAGE_THREADS;
    assert!(printed(&mut doctor_in(&server, server.channel)).await.contains("The trial is deleted"));
    assert_eq!(server.world().threads_of(server.channel), [thread]);
    assert!(!printed(&mut doctor_in(&server, thread)).await.contains("FAULT"));
}

#[tokio::test]
async fn it_names_a_fault_of_the_token_the_proxy_or_tls() {
    let (server, (_port, proxy)) = (Server::start().await, dead_proxy());
    assert_fault(doctor(&server).env_remove("DISCORD_TOKEN"), "Token", "is not set").await;
    assert_fault(doctor(&server).env("DISCORD_TOKEN", "a.stale.secret"), "Token", "Reset Token").await;
    assert_fault(doctor(&server).env("HTTPS_PROXY", proxy), "Proxy", "Connection refused").await;
    assert_fault(doctor(&server).env_remove("SSL_CERT_FILE"), "TLS", "set SSL_CERT_FILE").await;
}

#[tokio::test]
async fn it_names_each_fault_on_discords_side() {
    let server = Server::start().await;
    let commands = server.world().commands.clone();
    type Harm = fn(&mut World);
    let faults: [(Harm, _, _); 14] = [
        (|world| world.route_faults.push(("GET gateway", Fault::Blocked)), "Network", "is blocked"),
        (|world| world.clock_ahead = SignedDuration::from_secs(630), "Clock", "10 minutes slow"),
        (|world| world.clock_ahead = SignedDuration::from_hours(-2), "Clock", "2 hours fast"),
        (|world| world.logins_a_day = 5, "Logins", "wait 2 hours"),
        (|world| world.connections_left = Some(0), "Gateway", "takes no proxy"),
        (
            |world| world.portal.interactions_endpoint = Some("https://secret.example".into()),
            "Interactions endpoint",
            "clear",
        ),
        (|world| world.portal.requires_code_grant = true, "Code grant", "turn off"),
        (
            |world| (world.portal.forbids_server_installs, world.portal.allows_user_installs) = (true, true),
            "Installs",
            "tick Guild",
        ),
        (|world| world.commands.clear(), "Commands", "Start the bot"),
        (|world| world.commands.retain(|command| command["name"] != "map"), "Commands", "1 of them, such as /map"),
        (|world| world.commands.push(json!({ "name": "old", "description": "Gone" })), "Commands", "such as /old"),
        (|world| world.commands[0]["options"][0]["options"][0]["required"] = json!(false), "Commands", "such as /game"),
        (|world| world.in_guild = false, "Servers", "oauth2/authorize?client_id=42"),
        (|world| world.route_faults.push(("GET guilds", Fault::ServerError)), "Servers", "502"),
    ];
    for (harm, check, words) in faults {
        harm(&mut server.world());
        assert_fault(&mut doctor(&server), check, words).await;
        let mut world = server.world();
        (world.clock_ahead, world.portal, world.connections_left) = Default::default();
        (world.logins_a_day, world.in_guild, world.commands) = (1000, true, commands.clone());
    }
    server.world().portal.allows_user_installs = true;
    assert!(printed(&mut doctor(&server)).await.contains("note  Installs: People can add it"));
}

#[tokio::test]
async fn it_names_each_missing_permission_and_each_channel_that_cannot_hold_a_game() {
    let server = Server::start().await;
    for (permission, check, words) in [
        (permission::VIEW_CHANNEL, "Channel", "give it View Channel"),
        (permission::SEND_MESSAGES, "Send Messages", "no game can be played"),
        (permission::EMBED_LINKS, "Embed Links", "no game can be played"),
        (permission::ATTACH_FILES, "Attach Files", "no game can be played"),
        (permission::SEND_MESSAGES_IN_THREADS, "Send Messages in Threads", "a new thread"),
        (permission::CREATE_PUBLIC_THREADS, "Create Public Threads", "a new thread"),
        (permission::READ_MESSAGE_HISTORY, "Read Message History", "logs go in the channel"),
    ] {
        server.world().channel(server.channel).permissions = permission::USUAL & !permission;
        assert_fault(&mut doctor_in(&server, server.channel), check, words).await;
    }
    let [voice, category, forum] = [channel_kind::VOICE, channel_kind::CATEGORY, channel_kind::FORUM]
        .map(|kind| server.world().add_channel_of(kind, None));
    let post = server.world().add_channel_of(channel_kind::PUBLIC_THREAD, Some(forum));
    server.world().channel(post).locked = true;
    for (channel, check, words) in [
        (voice, "Connect", "no game can be played"),
        (category, "Channel", "category"),
        (post, "Channel", "Unlock it"),
        (7, "Channel", "copy its id"),
    ] {
        assert_fault(&mut doctor_in(&server, channel), check, words).await;
    }
    assert!(printed(&mut doctor_in(&server, forum)).await.contains("A forum holds only posts"));
    assert!(server.world().messages.is_empty());
}

#[tokio::test]
async fn it_names_the_step_of_a_trial_post_that_fails_and_still_tidies_up() {
    let server = Server::start().await;
    for (route, fault, check, words) in [
        ("POST messages", Fault::Refused(403, 50013), "Post", "timed out"),
        ("PATCH messages", Fault::Refused(400, 50035), "Edit", "50035"),
        ("POST threads", Fault::Refused(400, 160_006), "Thread", "Close some"),
    ] {
        server.world().route_faults.push((route, fault));
        assert_fault(&mut doctor_in(&server, server.channel), check, words).await;
    }
    server.world().ignores_nonces = true;
    assert_fault(&mut doctor_in(&server, server.channel), "Nonce", "a second post").await;
    assert!(server.world().messages.is_empty());
}

#[tokio::test]
async fn it_names_held_posts_and_a_lock_that_another_program_holds() {
    let mut server = Server::start().await;
    server.expects_errors = true;
    server.begin_raid().await;
    let mut holder = SqliteConnection::connect_with(&server.database.connect_options()).await.unwrap();
    holder.execute("BEGIN IMMEDIATE").await.unwrap();
    assert_fault(&mut doctor(&server), "Lock", "Another program").await;
    holder.close().await.unwrap();

    server.world().channel(server.channel).permissions = 0;
    server.slash(FIRST, server.channel, "/activate").await;
    server.until_number("SELECT count(*) FROM outbox WHERE retry_at IS NULL", 1).await;
    assert_fault(&mut doctor(&server), "Held posts", &format!("--channel {}", server.channel)).await;
}

#[tokio::test]
async fn it_names_each_fault_of_the_database_file_and_makes_none() {
    let server = Server::start().await;
    server.begin_raid().await;
    let on = |name: &str| {
        let mut command = doctor(&server);
        command.env("DATABASE_URL", format!("sqlite://{name}"));
        command
    };
    let copy = async |name: &str| {
        let path = server.folder.path().join(name);
        sqlx::query("VACUUM INTO ?").bind(path.to_str()).execute(&server.database).await.unwrap();
        File::options().write(true).open(path).unwrap()
    };
    assert!(
        printed(&mut on("new.db")).await.contains("The bot makes it") && !server.folder.path().join("new.db").exists()
    );
    assert_fault(&mut on("nowhere/new.db"), "Database", "change DATABASE_URL").await;
    assert_fault(doctor(&server).env("DATABASE_URL", "postgres://ann:secret@db"), "Database", "SQLite file").await;

    let restored = copy("restored.db").await;
    assert!(printed(&mut on("restored.db")).await.contains("No bot is running"));
    // Only root can give a file away.
    if std::os::unix::fs::fchown(&restored, Some(10_001), None).is_ok() {
        assert!(printed(&mut on("restored.db")).await.contains("belongs to user 10001"));
    }
    restored.set_permissions(Permissions::from_mode(0o444)).unwrap();
    assert_fault(&mut on("restored.db"), "Database", "chown").await;

    // The header's count of free pages, and then the header itself.
    let damaged = copy("damaged.db").await;
    for (offset, words) in [(36, "SQLite finds damage"), (0, "cannot be read")] {
        damaged.write_all_at(&[0, 0, 0, 9], offset).unwrap();
        assert_fault(&mut on("damaged.db"), "Integrity", words).await;
    }

    // A sparse file that is larger than the free space takes up none of it.
    let disk = rustix::fs::statvfs(server.folder.path()).unwrap();
    copy("huge.db").await.set_len(disk.f_bavail * disk.f_frsize + (8 << 30)).unwrap();
    assert_fault(&mut on("huge.db"), "Free space", "room for games").await;

    server.execute("INSERT INTO _sqlx_migrations VALUES (999, 'later', 0, 1, x'00', 0)").await;
    assert_fault(&mut doctor(&server), "Integrity", "newer Privateer").await;
}
