//! Watching the bot as its host does: its log, its exit and its monitoring pages.

use std::fs::File;
use std::path::Path;
use std::time::{Duration, Instant};

use tempfile::TempDir;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpSocket, TcpStream};
use tokio::process::{Child, Command};

use crate::server::bot_command;
use crate::stand_in::Discord;

/// Waits until `look` finds something.
pub async fn until<T>(what: &str, mut look: impl AsyncFnMut() -> Option<T>) -> T {
    let started = Instant::now();
    loop {
        if let Some(found) = look().await {
            return found;
        }
        assert!(started.elapsed().as_secs() < 120, "gave up waiting for {what}");
        tokio::time::sleep(Duration::from_millis(20)).await;
    }
}

/// Starts the bot with its monitoring on, and does not wait for it to connect.
pub fn start_watched(discord: &Discord, folder: &TempDir) -> Child {
    let log = || File::options().create(true).append(true).open(folder.path().join("output")).unwrap();
    bot_command(discord, folder).env("MONITOR_ADDRESS", "127.0.0.1:0").stdout(log()).stderr(log()).spawn().unwrap()
}

/// The first line of the bot's log that has these words, once there is one.
pub async fn until_logged(folder: impl AsRef<Path>, words: &str) -> String {
    let path = folder.as_ref().join("output");
    until(words, async || {
        std::fs::read_to_string(&path).ok()?.lines().find(|line| line.contains(words)).map(Into::into)
    })
    .await
}

pub async fn monitor_address(folder: &TempDir) -> String {
    until_logged(folder, "/metrics at http://").await.rsplit("http://").next().unwrap().to_owned()
}

pub async fn page(folder: &TempDir, path: &str) -> String {
    let (mut stream, mut page) = (TcpStream::connect(monitor_address(folder).await).await.unwrap(), String::new());
    stream.write_all(format!("GET {path} HTTP/1.1\r\nHost: bot\r\n\r\n").as_bytes()).await.unwrap();
    stream.read_to_string(&mut page).await.unwrap();
    page
}

pub async fn until_served(folder: &TempDir, path: &str, wanted: &str) -> String {
    until(wanted, async || Some(page(folder, path).await).filter(|page| page.contains(wanted))).await
}

/// What the bot says when it refuses to run.
pub async fn refusal(command: &mut Command) -> String {
    let output = command.output().await.unwrap();
    let said = String::from_utf8(output.stderr).unwrap();
    assert!(output.status.code() == Some(1) && said.lines().count() == 1, "{said}");
    said
}

/// A proxy that is down, and its setting. Its port refuses connections for as long as the socket is kept.
pub fn dead_proxy() -> (TcpSocket, String) {
    let socket = TcpSocket::new_v4().unwrap();
    socket.bind(([127, 0, 0, 1], 0).into()).unwrap();
    let setting = format!("http://ann:secret@{}", socket.local_addr().unwrap());
    (socket, setting)
}
