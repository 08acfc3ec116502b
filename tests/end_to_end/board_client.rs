//! The bot with its board turned on, and a client that talks to it as the page does.

use reqwest::{Client, RequestBuilder, StatusCode};
use serde_json::{Value, json};

use crate::server::Server;
use crate::stand_in::Discord;

pub const ORIGIN: &str = "http://board.test";

pub struct Page {
    client: Client,
    pub address: String,
    pub secret: String,
}

impl Server {
    pub async fn start_with_board(discord: Discord) -> Self {
        let folder = tempfile::tempdir().unwrap();
        // The port is known beforehand, so that it is the same after a restart.
        let address = std::net::TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
        std::fs::write(folder.path().join(".env"), format!("WEB_ADDRESS={address}\nWEB_URL={ORIGIN}\n")).unwrap();
        Self::start_on(discord, folder).await
    }

    pub fn board_address(&self) -> String {
        let settings = std::fs::read_to_string(self.folder.path().join(".env")).unwrap();
        settings.lines().next().unwrap().trim_start_matches("WEB_ADDRESS=").to_owned()
    }

    /// Taps Open board in a channel.
    pub async fn open_board(&self, user: u64, channel: u64) -> Page {
        let turn = self.world().posts(channel).into_iter().rfind(|post| post.labels().contains(&"Open board")).unwrap();
        let reply = self.click(user, &turn, "Open board").await;
        assert!(reply.is_private());
        let secret = reply.content.split_once(&format!("(<{ORIGIN}/#")).unwrap().1.split_once('>').unwrap().0;
        Page::new(self.board_address(), secret)
    }
}

impl Page {
    pub fn new(address: String, secret: &str) -> Self {
        // With no built-in roots, making a client reads no files.
        let client =
            Client::builder().no_proxy().tls_built_in_root_certs(false).pool_max_idle_per_host(0).build().unwrap();
        Self { client, address, secret: secret.to_owned() }
    }

    pub fn get(&self, path: &str, host: &str) -> RequestBuilder {
        self.client.get(format!("http://{}/{path}", self.address)).header("host", host)
    }

    pub async fn post_from(&self, origin: &str, path: &str, body: &Value) -> (StatusCode, String) {
        let request = self.client.post(format!("http://{}/{path}", self.address)).bearer_auth(&self.secret);
        let request =
            request.header("host", "board.test").header("origin", origin).header("content-type", "application/json");
        let response = request.body(body.to_string()).send().await.unwrap();
        (response.status(), response.text().await.unwrap())
    }

    pub async fn try_ask(&self, ask: &Value) -> (StatusCode, String) {
        self.post_from(ORIGIN, "ask", &json!({ "ask": ask })).await
    }

    pub async fn ask(&self, ask: &Value) -> Value {
        let (status, text) = self.try_ask(ask).await;
        assert_eq!(status, StatusCode::OK, "{text}");
        serde_json::from_str(&text).unwrap()
    }

    pub async fn start(&self) -> Value {
        self.ask(&json!("Start")).await
    }
}

/// The ask of a screen's first order, if it offers one.
pub fn first_order(screen: &Value) -> Option<&Value> {
    let main = screen["buttons"]
        .as_array()?
        .iter()
        .find(|button| button["is_main"] == true && button["ask"].to_string().contains("Player"));
    Some(&screen["picks"].get(0).or(main)?["ask"])
}
