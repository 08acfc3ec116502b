//! Starting and stopping the bot.

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Result, anyhow, bail};
use serenity::all::{ClientBuilder, GatewayError, GatewayIntents, Http};
use tokio_util::sync::CancellationToken;

use super::bot::Bot;
use super::club::run_events;
use super::delivery::deliver_posts;
use super::gateway::Gateway;
use super::health::Health;
use super::rate_limit::prune_buckets;
use super::registration::register_commands;
use super::rest::{self, WRONG_TOKEN};
use super::send_error::SendError;
use super::unreadable_events::UnreadableEvents;
use super::watchdog::watch_logins;
use super::{commands, events, monitor, permissions};
use crate::app::App;
use crate::record::{Front, SystemClock};
use crate::scheduler::{keep_packing, keep_reviewing, keep_time, play_computers};
use crate::store::{BotLock, Store};
use crate::web;

const TIME_TO_FINISH: Duration = Duration::from_secs(5);

pub async fn run(database_url: &str) -> Result<()> {
    let token = rest::token()?;
    let stop = CancellationToken::new();
    stop_on_signal(stop.clone())?;
    // The lock comes first, so that a newer bot does not migrate the database under an older one.
    let _only_bot = BotLock::take(database_url)?;
    let app = App::new(Store::open(database_url, Front::Discord).await?, Arc::new(SystemClock))?;
    // The last run may have stopped before it could finish an erasure.
    app.users.remove_erased_copies().await;

    // This runs while the bot connects. A failure is met again, and reported, when a player asks for that map.
    let pictures = app.pictures.clone();
    tokio::spawn(async move { pictures.prepare_boards().await });

    let bot = Arc::new(Bot::new(app, &token, rest::web_client()?));
    monitor::start(bot.clone()).await?;
    web::start_if_set(&bot.app).await?;
    let outcome = match stop.run_until_cancelled(find_gateway(&bot.http)).await {
        Some(gateway) => serve(&bot, &token, gateway?, &stop).await,
        None => Ok(()),
    };
    stop.cancel();
    bot.tasks.close();
    let finish = async {
        bot.tasks.wait().await;
        bot.app.close().await;
    };
    if tokio::time::timeout(TIME_TO_FINISH, finish).await.is_err() {
        tracing::warn!("stopping with posts unsent; they go out at the next start");
    }
    outcome.inspect(|()| tracing::info!("stopped"))
}

fn stop_on_signal(stop: CancellationToken) -> Result<()> {
    #[cfg(unix)]
    let mut terminate = tokio::signal::unix::signal(tokio::signal::unix::SignalKind::terminate())?;
    #[cfg(windows)]
    let mut terminate = tokio::signal::windows::ctrl_shutdown()?;
    tokio::spawn(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = tokio::signal::ctrl_c() => {}
        }
        stop.cancel();
    });
    Ok(())
}

async fn find_gateway(http: &Http) -> Result<Gateway> {
    loop {
        let gateway = Gateway::find(http).await.map_err(|error| match error {
            SendError::TokenRefused => anyhow!(WRONG_TOKEN),
            _ => anyhow!("Cannot reach Discord ({error}). `privateer doctor` checks the network and the proxy."),
        })?;
        let Some(wait) = gateway.wait_for_logins() else { return Ok(gateway) };
        tracing::warn!(gateway.logins_left, ?wait, "Discord allows few more logins today, so the bot waits");
        tokio::time::sleep(wait.max(Duration::from_secs(1))).await;
    }
}

async fn serve(bot: &Arc<Bot>, token: &str, gateway: Gateway, stop: &CancellationToken) -> Result<()> {
    let shared = bot.clone();
    let options = poise::FrameworkOptions {
        commands: commands::all(),
        event_handler: |framework, event| Box::pin(events::handle(framework, event)),
        on_error: |error| Box::pin(commands::answer_failure(error)),
        ..Default::default()
    };
    let framework = poise::Framework::builder().initialize_owners(false).options(options).setup(|_, ready, _| {
        shared.interaction_http.set_application_id(ready.application.id);
        shared.http.set_application_id(ready.application.id);
        println!("Invite Privateer to a server: {}", permissions::invite_link(ready.application.id));
        tokio::spawn(register_commands(shared.clone()));
        Box::pin(async { Ok(shared) })
    });
    // The only requests that serenity and poise make themselves are answers to autocomplete.
    let http = rest::interaction_client(token, &bot.downloads);
    let client = ClientBuilder::new_with_http(http, GatewayIntents::GUILDS).framework(framework.build());
    let mut client = client.raw_event_handler(UnreadableEvents(bot.clone())).await?;
    // Without this, serenity falls back on a built-in address when Discord gives none.
    client.ws_url.lock().await.clone_from(&gateway.url);

    let address = client.ws_url.clone();
    let health = Health { bot: bot.clone(), shards: client.shard_manager.clone(), shard_count: gateway.shards };
    bot.app.services.heartbeat(true).await?;
    bot.app.outbox.resume().await?;
    bot.tasks.spawn(deliver_posts(bot.clone(), stop.clone()));
    bot.tasks.spawn(play_computers(bot.app.clone(), stop.clone()));
    bot.tasks.spawn(keep_packing(bot.app.clone(), stop.clone()));
    bot.tasks.spawn(keep_reviewing(bot.app.clone(), stop.clone()));
    bot.tasks.spawn(run_events(bot.clone(), stop.clone()));
    bot.tasks.spawn(keep_time(bot.app.clone(), health.clone(), stop.clone()));
    bot.tasks.spawn(prune_buckets(bot.clone(), stop.clone()));
    tokio::select! {
        () = stop.cancelled() => {
            let _ = tokio::time::timeout(TIME_TO_FINISH, health.shards.shutdown_all()).await;
            Ok(())
        }
        () = bot.token_refused.cancelled() => bail!(WRONG_TOKEN),
        hopeless = watch_logins(&bot.http, &health, &address, &gateway) => Err(hopeless),
        ended = client.start_shards(gateway.shards) => match ended {
            Ok(()) => Ok(()),
            Err(serenity::Error::Gateway(GatewayError::InvalidAuthentication)) => bail!(WRONG_TOKEN),
            Err(error) => bail!("Discord closed the connection: {error}"),
        },
    }
}
