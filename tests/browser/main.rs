//! The board in headless Chromium. The steps are in the scripts beside this file.
//!
//! These tests run apart from the rest, and one at a time, as a browser leaves the bot's background work no CPU.

#[allow(dead_code, reason = "the other tests use the rest")]
#[path = "../end_to_end/board_client.rs"]
mod board_client;
#[allow(dead_code, reason = "the other tests use the rest")]
#[path = "../end_to_end/server.rs"]
mod server;
#[allow(dead_code, unused_imports, reason = "the other tests use the rest")]
#[path = "../end_to_end/stand_in/mod.rs"]
mod stand_in;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::Stdio;

use tokio::io::{AsyncBufReadExt, BufReader};
use tokio::process::Command;
use tokio::sync::Mutex;

use crate::board_client::ORIGIN;
use crate::server::{FIRST, SECOND, Server, next_order};
use crate::stand_in::Discord;

static ONE_AT_A_TIME: Mutex<()> = Mutex::const_new(());
const ROOT: &str = env!("CARGO_MANIFEST_DIR");

/// With `PRIVATEER_NEEDS_BROWSER` set, as in CI, a test fails where it would be skipped.
fn find_chromium() -> Option<PathBuf> {
    let path = std::env::var_os("PATH").unwrap_or_default();
    let names = |folder: PathBuf| ["chromium", "chromium-browser", "google-chrome"].map(|name| folder.join(name));
    let on_path = std::env::split_paths(&path).flat_map(names).find(|file| file.exists());
    let chromium = std::env::var_os("CHROMIUM").map(PathBuf::from).or(on_path);
    let found = chromium.filter(|_| Path::new(ROOT).join("node_modules/playwright-core").exists());
    if found.is_none() {
        let needs = "The browser tests need Node, `npm ci`, and Chromium on the PATH or in CHROMIUM.";
        assert!(std::env::var_os("PRIVATEER_NEEDS_BROWSER").is_none(), "{needs}");
        // The test runner hides what `eprintln!` prints.
        let _ = writeln!(std::io::stderr(), "SKIPPED: {needs}");
    }
    found
}

async fn run(chromium: &Path, script: &str, arguments: &[&str]) {
    let mut node = Command::new("node");
    node.arg(Path::new(ROOT).join("tests/browser").join(script)).args(arguments).env("CHROMIUM", chromium);
    let output = node.kill_on_drop(true).output().await.unwrap();
    let said = [output.stdout, output.stderr].concat();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&said));
}

#[tokio::test]
async fn every_game_is_played_in_a_browser_with_no_discord() {
    let Some(chromium) = find_chromium() else { return };
    let _alone = ONE_AT_A_TIME.lock().await;
    let folder = tempfile::tempdir().unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_privateer"));
    command.args(["play", "--web", "--port", "0", "--no-open", "--seed", "1"]).env_clear().current_dir(&folder);
    let mut board = command.stdout(Stdio::piped()).kill_on_drop(true).spawn().unwrap();
    let mut said = BufReader::new(board.stdout.take().unwrap()).lines();
    let first_line = said.next_line().await.unwrap().unwrap();
    run(&chromium, "local.js", &[first_line.strip_prefix("Play at ").unwrap()]).await;
}

#[tokio::test]
async fn a_game_begun_on_discord_is_finished_in_browsers_and_its_export_verifies() {
    let Some(chromium) = find_chromium() else { return };
    let _alone = ONE_AT_A_TIME.lock().await;
    let server = Server::start_with_board(Discord::start().await).await;
    server.begin("game:baltimore-clipper").await;
    while let Some((seat, order)) =
        Some(server.state(server.channel).await).filter(|it| it.turn().round < 2).as_ref().and_then(next_order)
    {
        server.say([FIRST, SECOND][usize::from(seat.0)], &order.to_string()).await;
    }
    let (posts, mut links) = (server.posts().len(), Vec::new());
    for user in [FIRST, SECOND] {
        links.push(format!("{ORIGIN}/#{}", server.open_board(user, server.channel).await.secret));
    }
    run(&chromium, "shared.js", &[&server.board_address(), &links[0], &links[1]]).await;
    server.settle().await;
    assert!(server.posts().len() > posts && server.last_post().labels().contains(&"Review"));
    let export = server.say(FIRST, "/game export").await;
    let file = server.save("export.json", &export.file(".json").bytes);
    let verified = Command::new(env!("CARGO_BIN_EXE_privateer")).arg("verify").arg(file).output().await.unwrap();
    assert!(verified.status.success(), "{verified:?}");
}
