//! The application's settings in the Developer Portal, and the servers that it is in.

use privateer_rules::text::{all, quote};
use serenity::all::{ApplicationId, CurrentApplicationInfo, Http, InstallationContext};

use super::report::Report;
use crate::discord::permissions::invite_link;
use crate::discord::rest;

const SERVERS_NAMED: usize = 5;

pub async fn check_settings(report: &mut Report, http: &Http) -> Option<ApplicationId> {
    let application = report.answer("Application", rest::call(http.get_current_application_info()).await)?;
    match application.interactions_endpoint_url.as_deref() {
        None | Some("") => report.ok("Interactions endpoint", "None is set, so commands reach the bot."),
        Some(_) => report.fault(
            "Interactions endpoint",
            "Commands go to a web address and not to the bot. In the Developer Portal, under General Information, \
             clear Interactions Endpoint URL.",
        ),
    }
    match application.bot_require_code_grant {
        false => report.ok("Code grant", "It is off, so the invite link works."),
        true => report.fault(
            "Code grant",
            "The invite link cannot add the bot. In the Developer Portal, under Bot, turn off Requires OAuth2 Code Grant.",
        ),
    }
    check_installs(report, &application);
    Some(application.id)
}

fn check_installs(report: &mut Report, application: &CurrentApplicationInfo) {
    let allows = |kind| application.integration_types_config.contains_key(&kind);
    let place = "In the Developer Portal, under Installation,";
    match (allows(InstallationContext::Guild), allows(InstallationContext::User)) {
        (false, true) => report.fault("Installs", format!("No server can add the bot. {place} tick Guild Install.")),
        (true, true) => report.note(
            "Installs",
            format!("People can add it to their own accounts, where it has no commands. {place} untick User Install."),
        ),
        (_, false) => report.ok("Installs", "Only servers can add it."),
    }
}

pub async fn check_servers(report: &mut Report, http: &Http, application: ApplicationId) {
    let Some(servers) = report.answer("Servers", rest::call(http.get_guilds(None, None)).await) else { return };
    if servers.is_empty() {
        return report.fault("Servers", format!("The bot is in none. Invite it: {}", invite_link(application)));
    }
    let mut names: Vec<_> = servers.iter().take(SERVERS_NAMED).map(|server| quote(&server.name)).collect();
    names.extend((servers.len() > SERVERS_NAMED).then(|| "others".to_owned()));
    report.ok("Servers", format!("The bot is in {}.", all(&names)));
}
