//! Starting and stopping the bot.

use std::fs::File;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context as _, Result, anyhow, bail};
use serenity::all::{ClientBuilder, GatewayError, GatewayIntents, Http, HttpBuilder, StatusCode};
use tokio_util::sync::CancellationToken;

use super::bot::Bot;
use super::delivery::deliver_posts;
use super::health::Health;
use super::rate_limit::prune_buckets;
use super::{commands, events, monitor};
use crate::app::App;
use crate::record::{Front, SystemClock};
use crate::scheduler::{keep_time, play_computers};
use crate::store::{Store, path_of};

const REQUEST_TIME_OUT: Duration = Duration::from_secs(20);
const TIME_TO_FINISH: Duration = Duration::from_secs(5);
/// Discord resets the token of a bot that logs in too often, so a crash loop stops short of the limit.
const SPARE_LOGINS: u64 = 10;

const NO_TOKEN: &str = "DISCORD_TOKEN is not set. Copy the bot's token from the Developer Portal (Bot, Reset Token) \
                        into a .env file as DISCORD_TOKEN=…, or try `privateer play`, which needs none.";
const WRONG_TOKEN: &str = "Discord refused DISCORD_TOKEN. Get a new one in the Developer Portal (Bot, Reset Token) \
                           and put it in .env.";

pub async fn run(database_url: &str) -> Result<()> {
    let token = std::env::var("DISCORD_TOKEN").unwrap_or_default().trim().to_owned();
    if token.is_empty() {
        bail!(NO_TOKEN);
    }
    if !token.chars().all(|c| c.is_ascii_graphic() || c == ' ') {
        bail!(WRONG_TOKEN);
    }
    let stop = CancellationToken::new();
    stop_on_signal(stop.clone())?;
    let store = Store::open(database_url, Front::Discord).await?;
    let _only_bot = lock_database(database_url)?;
    let app = App::new(store, Arc::new(SystemClock))?;

    // Serenity's own client has no time-out, and takes no notice of HTTPS_PROXY or SSL_CERT_FILE.
    let web = reqwest::Client::builder().timeout(REQUEST_TIME_OUT).build().context("Cannot set up HTTPS")?;
    let client = || HttpBuilder::new(&token).client(web.clone());
    let http = client().build();
    let bot = Arc::new(Bot::new(app, web.clone(), client().ratelimiter_disabled(true).build()));
    monitor::start(bot.clone()).await?;
    let outcome = match stop.run_until_cancelled(find_gateway(&http)).await {
        Some(gateway) => serve(&bot, http, gateway?, &stop).await,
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

/// Makes sure that no other bot uses the database. Two bots on one database would post everything twice.
fn lock_database(url: &str) -> Result<File> {
    let mut path = path_of(url)?.into_os_string();
    path.push(".lock");
    let file = File::create(&path).with_context(|| format!("Cannot create {}", path.display()))?;
    file.try_lock()
        .map_err(|_| anyhow!("Another Privateer is running on this database. Stop it, or change DATABASE_URL."))?;
    Ok(file)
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

struct Gateway {
    url: String,
    shards: u32,
}

async fn find_gateway(http: &Http) -> Result<Gateway> {
    let gateway = http.get_bot_gateway().await.map_err(|error| match &error {
        serenity::Error::Http(http) if http.status_code() == Some(StatusCode::UNAUTHORIZED) => anyhow!(WRONG_TOKEN),
        _ => anyhow!("Cannot reach Discord ({error}). Check the network, and HTTPS_PROXY if you use one."),
    })?;
    let (shards, limit) = (gateway.shards.max(1), gateway.session_start_limit);
    if limit.remaining < u64::from(shards) + SPARE_LOGINS {
        let wait = Duration::from_millis(limit.reset_after);
        tracing::warn!(logins_left = limit.remaining, ?wait, "Discord allows few more logins today, so the bot waits");
        tokio::time::sleep(wait).await;
    }
    Ok(Gateway { url: gateway.url, shards })
}

async fn serve(bot: &Arc<Bot>, http: Http, gateway: Gateway, stop: &CancellationToken) -> Result<()> {
    let shared = bot.clone();
    let options = poise::FrameworkOptions {
        commands: commands::all(),
        event_handler: |framework, event| Box::pin(events::handle(framework, event)),
        on_error: |error| Box::pin(events::framework_error(error)),
        ..Default::default()
    };
    let framework = poise::Framework::builder().initialize_owners(false).options(options).setup(|context, ready, _| {
        shared.interaction_http.set_application_id(ready.application.id);
        tokio::spawn(events::register_commands(context.http.clone(), ready.application.id));
        Box::pin(async { Ok(shared) })
    });
    let mut client = ClientBuilder::new_with_http(http, GatewayIntents::GUILDS).framework(framework.build()).await?;
    // Without this, serenity falls back on a built-in address when Discord gives none.
    *client.ws_url.lock().await = gateway.url;

    let shards = client.shard_manager.clone();
    bot.app.services.heartbeat(true).await?;
    bot.tasks.spawn(deliver_posts(bot.clone(), client.http.clone(), stop.clone()));
    bot.tasks.spawn(play_computers(bot.app.clone(), stop.clone()));
    bot.tasks.spawn(keep_time(bot.app.clone(), Health { bot: bot.clone(), shards: shards.clone() }, stop.clone()));
    bot.tasks.spawn(prune_buckets(client.http.clone(), stop.clone()));
    let ended = stop.run_until_cancelled(client.start_shards(gateway.shards)).await;
    let _ = tokio::time::timeout(TIME_TO_FINISH, shards.shutdown_all()).await;
    match ended {
        None | Some(Ok(())) => Ok(()),
        Some(Err(serenity::Error::Gateway(GatewayError::InvalidAuthentication))) => bail!(WRONG_TOKEN),
        Some(Err(error)) => bail!("Discord closed the connection: {error}"),
    }
}
