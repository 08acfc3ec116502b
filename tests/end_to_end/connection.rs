//! Logging in to Discord, staying there, and knowing when the bot is not there.

use std::time::Duration;

use serde_json::json;

use crate::server::{FIRST, Server, bot_command};
use crate::stand_in::{Discord, Fault, GUILD};
use crate::watching::{dead_proxy, page, refusal, start_watched, until_logged, until_served};

#[tokio::test]
async fn a_loop_of_logins_is_paused_long_before_discord_would_reset_the_token() {
    let (discord, folder) = (Discord::start().await, tempfile::tempdir().unwrap());
    discord.world().closes_logins_with = Some(4012);
    let _bot = start_watched(&discord, &folder);
    until_logged(&folder, "waits to log in again").await;
    let logins = discord.world().identifies;
    // Serenity would log in every five seconds. One login may have been under way.
    tokio::time::sleep(Duration::from_secs(16)).await;
    let later = discord.world().identifies;
    assert!(logins < 10 && later <= logins + 1, "{logins}, and then {later}");
}

#[tokio::test]
async fn a_bot_that_discord_wants_more_shards_of_stops_and_says_so() {
    let (discord, folder) = (Discord::start().await, tempfile::tempdir().unwrap());
    // Serenity notices this close only at its next heartbeat.
    discord.world().heartbeat_interval_ms = 500;
    let mut bot = start_watched(&discord, &folder);
    until_logged(&folder, "commands registered").await;
    discord.world().shards = 2;
    discord.world().cut_gateway(false);
    until_logged(&folder, "Discord wants 2 shards").await;
    assert_eq!(bot.wait().await.unwrap().code(), Some(1));
}

#[tokio::test]
async fn health_is_bad_while_one_shard_of_two_is_missing() {
    let (discord, folder) = (Discord::start().await, tempfile::tempdir().unwrap());
    discord.world().shards = 2;
    discord.world().connections_left = Some(1);
    let _bot = start_watched(&discord, &folder);
    until_logged(&folder, "Err starting shard 1").await;
    assert!(page(&folder, "/healthz").await.contains("not connected to Discord"));
    discord.world().connections_left = None;
    until_served(&folder, "/healthz", "200 OK").await;
}

#[tokio::test]
async fn commands_that_discord_refuses_show_in_the_log_and_in_health_until_they_are_registered() {
    let (discord, folder) = (Discord::start().await, tempfile::tempdir().unwrap());
    discord.world().route_faults = vec![("PUT commands", Fault::Refused(400, 50240)); 9];
    let _bot = start_watched(&discord, &folder);
    let line = until_logged(&folder, "registering the commands failed").await;
    assert!(line.contains("ERROR") && line.contains("50240"), "{line}");
    until_served(&folder, "/healthz", "cannot register the commands").await;
    discord.world().route_faults.clear();
    until_served(&folder, "/healthz", "200 OK").await;
    assert!(!discord.world().commands.is_empty());
}

#[tokio::test]
async fn a_failure_of_the_network_is_given_with_its_cause() {
    let (discord, folder, (_port, proxy)) = (Discord::start().await, tempfile::tempdir().unwrap(), dead_proxy());
    let said = refusal(bot_command(&discord, &folder).env("HTTPS_PROXY", proxy)).await;
    assert!(said.contains("Connection refused") && !said.contains("secret"), "{said}");
}

#[tokio::test]
async fn a_token_that_is_reset_stops_the_bot_and_its_posts_wait_for_the_next_start() {
    let mut server = Server::start().await;
    server.begin_raid().await;
    server.world().portal.token_was_reset = true;
    server.slash(FIRST, server.channel, "/activate").await;
    until_logged(&server.folder, "Discord refused DISCORD_TOKEN").await;
    assert_eq!(server.bot.wait().await.unwrap().code(), Some(1));

    server.world().portal.token_was_reset = false;
    server.restart().await;
    server.settle().await;
    assert!(server.turn_message().text().contains("rolled"));
}

#[tokio::test]
async fn an_event_that_cannot_be_parsed_is_logged_and_what_can_be_done_with_it_is() {
    let server = Server::start().await;
    let data = json!({ "id": "1", "name": "status", "type": 1, "options": "of a new kind" });
    let answer = server.answer_to(server.send(FIRST, server.channel, 2, data, None).0).await.message.unwrap();
    assert!(answer.is_private() && answer.content.contains("cannot read"), "{}", answer.content);
    assert!(until_logged(&server.folder, "could not be read").await.contains("INTERACTION_CREATE"));

    const REMOVED: &str = "SELECT count(*) FROM guilds WHERE removed_at IS NOT NULL";
    for (event, removed) in [("GUILD_DELETE", 1), ("GUILD_CREATE", 0)] {
        server.world().dispatch(event, json!({ "id": GUILD.to_string() }));
        server.until_number(REMOVED, removed).await;
    }
}
