//! The order of the checks. One that fails skips only those that depend on it.

use anyhow::Result;
use serenity::all::{Http, UserId};

use super::report::Report;
use super::{application, channel, commands, database, network, trial_post};
use crate::cli;
use crate::discord::rest::{self, WRONG_TOKEN};
use crate::discord::send_error::SendError;

pub async fn run(database_url: &str, options: cli::Doctor) -> Result<()> {
    let mut report = Report::default();
    match log_in(&mut report).await {
        Some((http, bot)) => check_discord(&mut report, &http, bot, &options).await,
        None => report.note("Discord", "Its other checks are skipped until that is put right."),
    }
    database::check(&mut report, database_url).await;
    report.finish()
}

/// A client that Discord accepts, with the id of the bot's user.
async fn log_in(report: &mut Report) -> Option<(Http, UserId)> {
    let token = rest::token().inspect_err(|error| report.fault("Token", error)).ok()?;
    let http = rest::bot_client(&token, &network::check(report).await?);
    let user = match rest::call(http.get_current_user()).await {
        Err(SendError::TokenRefused) => {
            report.fault("Token", WRONG_TOKEN);
            return None;
        }
        answer => report.answer("Token", answer)?,
    };
    report.ok("Token", format!("Discord accepts it, for the bot {}.", user.name));
    Some((http, user.id))
}

async fn check_discord(report: &mut Report, http: &Http, bot: UserId, options: &cli::Doctor) {
    network::check_gateway(report, http).await;
    if let Some(application) = application::check_settings(report, http).await {
        http.set_application_id(application);
        commands::check(report, http).await;
        application::check_servers(report, http, application).await;
    }
    let Some(id) = options.channel.map(Into::into) else { return };
    match channel::check(report, http, bot, id).await {
        Some(access) if options.post => trial_post::check(report, http, id, access).await,
        None if options.post => report.note("Post", "It is skipped until that is put right."),
        _ => {}
    }
}
