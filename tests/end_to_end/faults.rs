//! Starting, stopping, and what happens when Discord or the host misbehaves.

use serde_json::json;

use crate::server::{FIRST, SECOND, Server, bot_command};
use crate::stand_in::{Discord, Fault, GUILD, permission};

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
    let mut server = Server::start_on(discord).await;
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
async fn a_missing_permission_is_named_and_held_posts_go_out_when_it_is_given_back() {
    let server = Server::start().await;
    let grant = |permissions| server.world().channels.get_mut(&server.channel).unwrap().permissions = permissions;
    grant(permission::USUAL & !permission::ATTACH_FILES);
    let refused = server.say(FIRST, "/game new game:privateers-war").await;
    assert!(
        refused.content.contains("give me Attach Files") && refused.content.lines().count() == 1,
        "{}",
        refused.content
    );

    grant(permission::USUAL);
    server.begin_raid().await;
    grant(permission::USUAL & !permission::SEND_MESSAGES);
    assert!(server.slash(FIRST, server.channel, "/activate").await.content.contains("give me Send Messages"));
    server.until_number("SELECT count(*) FROM outbox WHERE retry_at IS NULL", 1).await;
    grant(permission::USUAL);
    server.say(SECOND, "/status").await;
    assert!(server.turn_message().text().contains("rolled"));
    assert_eq!(server.world().refusals, 1);
}

#[tokio::test]
async fn posts_survive_errors_and_lost_answers_once_each_and_in_order() {
    let server = Server::start().await;
    server.begin_raid().await;
    server.say(FIRST, "/activate").await;
    let before = server.posts().len();
    server.world().faults.extend([Fault::LostAnswer, Fault::RateLimited, Fault::ServerError]);
    server.say(FIRST, "/end").await;
    server.say(SECOND, "/activate").await;
    server.world().faults.push_back(Fault::LostAnswer);
    server.say(SECOND, "/end").await;
    assert_eq!(
        server.posts()[before..].iter().map(|post| post.pinged.clone()).collect::<Vec<_>>(),
        [[SECOND], [FIRST]]
    );
    let thread = server.world().threads_of(server.channel)[0];
    assert_eq!(server.world().posts(thread).len(), 3, "its opening and two turns");
}

#[tokio::test]
async fn a_deleted_turn_message_or_log_thread_is_made_good() {
    let server = Server::start().await;
    server.begin_raid().await;
    let (message, thread) = (server.turn_message().id, server.world().threads_of(server.channel)[0]);
    server.world().messages.remove(&message);
    server.world().channels.remove(&thread);
    server.say(FIRST, "/activate").await;
    assert!(server.turn_message().labels().contains(&"End turn") && server.turn_message().pinged.is_empty());
    server.say(FIRST, "/end").await;
    let texts: Vec<_> = server.posts().iter().map(|post| post.text()).collect();
    let [.., notice, log, turn] = &texts[..] else { panic!("{texts:?}") };
    assert!(
        notice.contains("so it goes here") && log.contains("Round 1 · Privateers") && turn.contains("Loyalists to act")
    );
}

#[tokio::test]
async fn an_archived_thread_is_woken_before_its_turn_message_is_edited() {
    let server = Server::start().await;
    server.say(FIRST, &format!("/game new game:privateers-war opponent:{FIRST} thread:true")).await;
    let thread = server.world().threads_of(server.channel)[0];
    assert!(server.world().posts(thread)[1].content.contains("post anything in it to wake it"));
    server.world().channels.get_mut(&thread).unwrap().archived = true;
    let turn = server.world().posts(thread).pop().unwrap();
    server.tap(FIRST, &turn, "Anchorage").await;
    assert!(server.world().messages[&turn.id].text().contains("Hero dropped anchor"));
}

#[tokio::test]
async fn a_deleted_channel_ends_its_game_and_a_removal_starts_the_grace_period() {
    let mut server = Server::start().await;
    server.begin_raid().await;
    server.world().dispatch(
        "CHANNEL_DELETE",
        json!({ "id": server.channel.to_string(), "type": 0, "name": "gone", "guild_id": GUILD.to_string() }),
    );
    server.until_number("SELECT count(*) FROM games WHERE live", 0).await;

    const REMOVED: &str = "SELECT count(*) FROM guilds WHERE removed_at IS NOT NULL";
    server.world().dispatch("GUILD_DELETE", json!({ "id": GUILD.to_string() }));
    server.until_number(REMOVED, 1).await;
    server.say(FIRST, "/games").await;
    server.until_number(REMOVED, 0).await;
    server.world().in_guild = false;
    server.crash_and_restart().await;
    server.until_number(REMOVED, 1).await;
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
async fn a_backup_taken_while_the_bot_runs_holds_its_games() {
    let mut server = Server::start().await;
    server.begin_raid().await;
    assert!(bot_command(&server, &server.folder).args(["backup", "copy.db"]).output().await.unwrap().status.success());
    assert!(refusal(bot_command(&server, &server.folder).args(["backup", "copy.db"])).await.contains("already exists"));
    server.say(FIRST, "/game resign").await;
    server.save(".env", "DATABASE_URL=sqlite://copy.db\n");
    server.crash_and_restart().await;
    assert!(server.slash(FIRST, server.channel, "/activate").await.content.contains("rolled"));
}
