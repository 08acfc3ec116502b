//! `privateer play --web`: games in a browser on this machine, with no Discord.

use std::io::Write;
use std::net::Ipv4Addr;
use std::sync::Arc;

use anyhow::{Context, Result};
use privateer_rules::Seats;
use reqwest::Url;
use tokio::net::TcpListener;
use tokio_util::sync::CancellationToken;

use super::guard::Site;
use super::routes;
use crate::app::App;
use crate::cli;
use crate::record::{Front, Seed, SystemClock, UserId};
use crate::scheduler::{Urgency, keep_packing, keep_reviewing, play_computers, run_queues};
use crate::store::{Pass, Store};

/// It is not the terminal's player, so `privateer play` resumes only its own games.
const PLAYER: UserId = UserId(-1);

pub async fn play(database_url: &str, options: cli::Play) -> Result<()> {
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, options.port)).await.with_context(|| {
        format!(
            "Cannot listen on port {}. If Privateer is not running there already, pick another with --port",
            options.port
        )
    })?;
    let port = listener.local_addr()?.port();
    let [url, alias] = ["127.0.0.1", "localhost"].map(|host| Url::parse(&format!("http://{host}:{port}/")));
    let (url, app) = (url?, App::new(Store::open(database_url, Front::Terminal).await?, Arc::new(SystemClock))?);
    app.links.lead_to(url.clone());
    let link = app.links.make(Pass { user: PLAYER, game: None, seats: Seats::NONE }).await?;
    writeln!(std::io::stdout(), "Play at {link}\nYour games are kept. Ctrl-C stops this.")?;
    if !options.no_open && open::that_detached(link.as_str()).is_err() {
        writeln!(std::io::stdout(), "I could not start a browser, so open that address yourself.")?;
    }

    let stop = CancellationToken::new();
    let board = routes::serve(listener, app.clone(), Site::at([url, alias?]), options.seed.map(Seed::from_number));
    let serve = async {
        tokio::select! {
            () = board => {}
            _ = tokio::signal::ctrl_c() => {}
        }
        stop.cancel();
    };
    tokio::join!(
        serve,
        play_computers(app.clone(), stop.clone()),
        keep_packing(app.clone(), stop.clone()),
        keep_reviewing(app.clone(), stop.clone()),
        discard_posts(&app, &stop)
    );
    app.close().await;
    Ok(())
}

/// The page shows the steps themselves, so it has no use for the posts.
async fn discard_posts(app: &App, stop: &CancellationToken) {
    let outbox = app.outbox.clone();
    let discard = move |lane| {
        let outbox = outbox.clone();
        async move {
            let Some(delivery) = outbox.next_delivery(lane).await? else { return Ok(false) };
            outbox.delivered(&delivery, delivery.game.post_ids, None).await.map(|()| true)
        }
    };
    let lanes =
        async || Ok([app.outbox.ready_main_lanes().await?, app.outbox.ready_low_priority_lanes().await?].concat());
    run_queues(app.services.changes(), Urgency::Prompt, stop, lanes, discard).await;
}
