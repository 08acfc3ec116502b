//! The way to Discord: the proxy, TLS, the clock and the gateway.

use std::error::Error;
use std::io;

use anyhow::{Context, Result, ensure};
use futures_util::StreamExt;
use jiff::Timestamp;
use reqwest::header::{DATE, USER_AGENT};
use reqwest::{Response, StatusCode, Url};
use serde_json::Value;
use serenity::all::{Http, Route};
use serenity::constants;

use super::report::Report;
use crate::discord::gateway::Gateway;
use crate::discord::rest::{self, REQUEST_TIME_OUT};
use crate::discord::send_error::network_cause;
use crate::record::duration_words;

/// In the order in which the HTTP client prefers them.
const PROXY_VARIABLES: [&str; 4] = ["HTTPS_PROXY", "https_proxy", "ALL_PROXY", "all_proxy"];
/// Discord gives its time to the second, and the answer takes a while to arrive.
const MAX_CLOCK_ERROR_SECONDS: i64 = 5;
const HELLO: u8 = 10;

/// Asks Discord something that needs no token, and gives the client if that worked.
pub async fn check(report: &mut Report) -> Option<reqwest::Client> {
    let setting = PROXY_VARIABLES.iter().find_map(|name| std::env::var(name).ok().filter(|value| !value.is_empty()));
    let proxy =
        setting.as_deref().map(proxy_address).transpose().inspect_err(|error| report.fault("Proxy", error)).ok()?;
    let no_certificates =
        |error: &_| report.fault("TLS", format!("{error:#}. Set SSL_CERT_FILE to a PEM file, or unset it."));
    let web = rest::web_client().inspect_err(no_certificates).ok()?;
    let request = web.get(&*Route::Gateway.path()).header(USER_AGENT, constants::USER_AGENT).timeout(REQUEST_TIME_OUT);
    let response = match request.send().await {
        Ok(response) => response,
        Err(error) => {
            let (check, finding) = diagnose(&error, proxy.as_deref());
            report.fault(check, finding);
            return None;
        }
    };
    report.ok(
        "Proxy",
        proxy.map_or("None is set, and none is needed.".to_owned(), |at| format!("{at} reaches Discord.")),
    );
    report.ok("TLS", "The certificate for discord.com is trusted.");
    if matches!(response.status(), StatusCode::FORBIDDEN | StatusCode::TOO_MANY_REQUESTS) {
        let cure = "Wait an hour, or use another address: one that is shared may be banned for what others did.";
        report.fault("Network", format!("This machine's address is blocked (HTTP {}). {cure}", response.status()));
        return None;
    }
    check_clock(report, &response);
    Some(web)
}

/// A proxy's host and port, without the password that its setting may hold.
fn proxy_address(setting: &str) -> Result<String> {
    let url = if setting.contains("://") { Url::parse(setting) } else { Url::parse(&format!("http://{setting}")) };
    let url = url.ok().filter(|url| matches!(url.scheme(), "http" | "https"));
    let address = url.and_then(|url| Some(format!("{}:{}", url.host_str()?, url.port_or_known_default()?)));
    address.context("HTTPS_PROXY is not the address of an HTTP proxy. Write it as http://proxy.example:3128.")
}

/// The check that a failed request is a fault of, and what to say.
fn diagnose(error: &reqwest::Error, proxy: Option<&str>) -> (&'static str, String) {
    let cause = network_cause(error);
    match proxy {
        _ if is_tls_failure(error) => (
            "TLS",
            format!(
                "No secure connection could be made ({cause}). Check this machine's date. If a proxy inspects \
                 traffic, set SSL_CERT_FILE to a PEM file with its certificate."
            ),
        ),
        Some(at) => ("Proxy", format!("{at} does not reach Discord ({cause}). Start it, or correct HTTPS_PROXY.")),
        None => (
            "Network",
            format!("Discord cannot be reached ({cause}). Allow connections to discord.com, or set HTTPS_PROXY."),
        ),
    }
}

/// A failed handshake comes as invalid data, inside other errors.
fn is_tls_failure(error: &(dyn Error + 'static)) -> bool {
    match error.downcast_ref::<io::Error>() {
        Some(io) => io.kind() == io::ErrorKind::InvalidData || io.get_ref().is_some_and(|inner| is_tls_failure(inner)),
        None => error.source().is_some_and(is_tls_failure),
    }
}

fn check_clock(report: &mut Report, response: &Response) {
    let date = response.headers().get(DATE).and_then(|date| jiff::fmt::rfc2822::parse(date.to_str().ok()?).ok());
    let Some(date) = date else { return report.note("Clock", "Discord did not give its time.") };
    let ahead = Timestamp::now().as_second() - date.timestamp().as_second();
    if ahead.abs() <= MAX_CLOCK_ERROR_SECONDS {
        return report.ok("Clock", "It agrees with Discord's.");
    }
    let (error, way) = (duration_words(ahead.abs()), if ahead > 0 { "fast" } else { "slow" });
    report.fault("Clock", format!("It is {error} {way}, so deadlines would be wrong. Turn on network time (NTP)."));
}

pub async fn check_gateway(report: &mut Report, http: &Http) {
    let Some(gateway) = report.answer("Logins", Gateway::find(http).await) else { return };
    let left = format!("{} are left today", gateway.logins_left);
    match gateway.wait_for_logins().map(|wait| duration_words(wait.as_secs().cast_signed())) {
        None => report.ok("Logins", format!("{left}.")),
        Some(wait) => report.fault(
            "Logins",
            format!("Only {left}, so the bot will wait {wait} to start. Find in its log why it keeps restarting."),
        ),
    }
    let greeted = tokio::time::timeout(REQUEST_TIME_OUT, hear_hello(&gateway.url)).await;
    match greeted.context("it did not answer in time").flatten() {
        Ok(()) => report.ok("Gateway", format!("{} says hello.", gateway.url)),
        Err(error) => report.fault(
            "Gateway",
            format!("{} does not say hello ({error}). Allow direct connections to it: it takes no proxy.", gateway.url),
        ),
    }
}

/// Connects as the bot does, and leaves before logging in, so it uses up no login and disturbs no running bot.
async fn hear_hello(url: &str) -> Result<()> {
    let address = Url::parse(&format!("{url}?v={}", constants::GATEWAY_VERSION))?;
    let (mut socket, _) = tokio_tungstenite::connect_async(address.as_str()).await?;
    let first: Value = serde_json::from_str(socket.next().await.context("it hung up")??.to_text()?)?;
    ensure!(first["op"] == HELLO, "it said something else");
    let _ = socket.close(None).await;
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_proxy_is_named_without_its_password_or_else_refused() {
        assert_eq!(proxy_address("http://ann:secret@proxy.example:3128/").unwrap(), "proxy.example:3128");
        assert_eq!(proxy_address("ann:secret@proxy.example:3128").unwrap(), "proxy.example:3128");
        for setting in ["http://", "a secret proxy", "socks5://ann:secret@proxy.example"] {
            let advice = proxy_address(setting).unwrap_err().to_string();
            assert!(advice.contains("Write it as") && !advice.contains("secret"), "{advice}");
        }
    }

    #[tokio::test]
    async fn with_no_proxy_a_refused_connection_is_the_networks_fault() {
        let deaf = tokio::net::TcpSocket::new_v4().unwrap();
        deaf.bind(([127, 0, 0, 1], 0).into()).unwrap();
        let web = reqwest::Client::builder().no_proxy().build().unwrap();
        let error = web.get(format!("https://{}", deaf.local_addr().unwrap())).send().await.unwrap_err();
        let (check, finding) = diagnose(&error, None);
        assert!(check == "Network" && finding.contains("refused"), "{check}: {finding}");
    }
}
