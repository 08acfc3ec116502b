//! Serving the boards of Discord's games, where the host has asked for that.

use anyhow::{Context, Result, ensure};
use reqwest::Url;

use super::guard::Site;
use super::routes;
use crate::app::App;
use crate::http;

const URL_ADVICE: &str = "Set WEB_URL to the address at which players reach the board, as https://board.example.org";

pub async fn start_if_set(app: &App) -> Result<()> {
    let url = std::env::var("WEB_URL").ok().filter(|url| !url.is_empty());
    let Some(listener) = http::listen_as_set("WEB_ADDRESS", "127.0.0.1:9185").await? else {
        ensure!(url.is_none(), "WEB_URL is set, and WEB_ADDRESS is not. Set it to where to listen, as 127.0.0.1:9185");
        return Ok(());
    };
    let is_plain = |url: &Url| ["http", "https"].contains(&url.scheme()) && url.query().or(url.fragment()).is_none();
    let mut url = url.and_then(|url| Url::parse(&url).ok()).filter(is_plain).context(URL_ADVICE)?;
    // The page finds its files and the server by relative addresses.
    url.set_path(&format!("{}/", url.path().trim_end_matches('/')));
    if url.scheme() == "http" {
        tracing::warn!("WEB_URL is not https, so anyone on the network between can take a player's link");
    }
    tracing::info!("serving the board for {url} at http://{}", listener.local_addr()?);
    app.links.lead_to(url.clone());
    tokio::spawn(routes::serve(listener, app.clone(), Site::at([url]), None));
    Ok(())
}
