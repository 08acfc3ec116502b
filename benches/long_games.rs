//! What long games cost the real binary: in storage, and in time and memory when members look back over them.

#[path = "common/mod.rs"]
mod common;
#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../tests/end_to_end/server.rs"]
mod server;
#[allow(dead_code, unused_imports, reason = "the tests use the rest")]
#[path = "../tests/end_to_end/stand_in/mod.rs"]
mod stand_in;

use std::path::PathBuf;
use std::process::Command;
use std::time::{Duration, Instant};

use clap::Parser;
use futures_util::future::join_all;
use rustix::process::{Pid, Resource, Rlimit, prlimit};

use common::{cpu_time, hand_to_computers, megabytes, pack, process_file};
use server::{FIRST, Server};
use stand_in::Discord;

/// The cap on the bot's data, which counts its threads' stacks whether or not they are used.
const BOT_CAP_MB: u64 = 400;
const VERIFY_CAP_MB: u64 = 100;
const WARS: u64 = 10;

#[derive(Parser)]
struct Options {
    /// A scenario of America and Privateers to measure besides the built-in ones
    #[arg(long)]
    scenario: Option<PathBuf>,
    /// Passed by `cargo bench`
    #[arg(long, hide = true)]
    bench: bool,
}

async fn start() -> Server {
    let discord = Discord::start().await;
    discord.world().under_load = true;
    Server::start_on(discord, tempfile::tempdir().unwrap()).await
}

/// Has computers play a game out in a new channel. Its log is not posted, which would take as long again.
async fn play_out(server: &Server, options: &str, level: &str) -> u64 {
    let channel = server.world().add_channel();
    server.slash(FIRST, channel, &format!("/game new game:empires computer:easy {options}")).await;
    server.settle().await;
    hand_to_computers(server, channel, level).await;
    while server.number("SELECT count(*) FROM games WHERE live").await > 0 {
        server.execute("DELETE FROM outbox WHERE is_log").await;
        tokio::time::sleep(Duration::from_millis(200)).await;
    }
    server.settle().await;
    pack(server).await;
    channel
}

/// The bytes of the pages that are in use.
async fn stored(server: &Server) -> i64 {
    let sql = "SELECT (page_count - freelist_count) * page_size
               FROM pragma_page_count, pragma_freelist_count, pragma_page_size";
    server.number(sql).await
}

/// Sends the same command from several members at once.
async fn measure(server: &Server, channel: u64, typed: &str, members: u64) {
    std::fs::write(process_file(server, "clear_refs"), "5").unwrap();
    let (began, cpu) = (Instant::now(), cpu_time(server));
    let replies = join_all((0..members).map(|member| server.slash(500 + member, channel, typed))).await;
    assert!(replies.iter().all(|reply| !reply.files.is_empty()), "{typed}: {}", replies[0].text());
    let (took, cpu, peak) = (began.elapsed(), (cpu_time(server) - cpu) / members as u32, megabytes(server, "VmHWM"));
    println!("  {members:>2} of {typed:<13} {took:>6.1?} in all, {cpu:>6.1?} of CPU each, {peak} MB at the peak");
}

/// How long it takes from opening a game until the computer has played and the player's turn is posted.
async fn computers_turn(server: &Server) -> Duration {
    let (channel, began) = (server.world().add_channel(), Instant::now());
    server.slash(FIRST, channel, "/game new game:privateers-war side:loyalists computer:normal").await;
    server.until("the turn", |world| world.channels[&channel].last_map).await;
    let took = began.elapsed();
    server.slash(FIRST, channel, "/game end").await;
    took
}

async fn verify(server: &Server, channel: u64) {
    server.world().under_load = false;
    let export = server.slash(FIRST, channel, "/game export").await;
    server.world().under_load = true;
    let record = export.files.iter().find(|file| file.name.contains(".json")).unwrap();
    let (mut command, began) = (Command::new("/bin/sh"), Instant::now());
    command.args(["-c", &format!(r#"ulimit -d {}; exec "$0" verify "$1""#, VERIFY_CAP_MB * 1000)]);
    let verified =
        command.arg(env!("CARGO_BIN_EXE_privateer")).arg(server.save(&record.name, &record.bytes)).output().unwrap();
    assert!(verified.status.success(), "{}", String::from_utf8_lossy(&verified.stderr));
    let (name, size) = (&record.name, record.bytes.len() / 1000);
    println!("  {name} is {size} kB, and verifies in {:.1?} under a cap of {VERIFY_CAP_MB} MB", began.elapsed());
}

async fn look_back(name: &str, options: &str, file: Option<Vec<u8>>) {
    let mut server = start().await;
    server.upload("long.toml", file.unwrap_or_default());
    let before = stored(&server).await;
    let channel = play_out(&server, options, "easy").await;
    let steps = server.number("SELECT count(*) FROM steps").await;
    println!("{name}: {steps} steps in {} kB", (stored(&server).await - before) / 1000);

    server.crash_and_restart().await;
    let cap = Some(BOT_CAP_MB * 1_000_000);
    prlimit(Pid::from_raw(server.bot.id().unwrap() as i32), Resource::Data, Rlimit { current: cap, maximum: cap })
        .unwrap();
    server.slash(FIRST, channel, "/log").await;
    for (typed, members) in [("/log round:2", 10), ("/game export", 3), ("/replay", 1)] {
        measure(&server, channel, typed, members).await;
    }
    verify(&server, channel).await;

    computers_turn(&server).await;
    let idle = computers_turn(&server).await;
    let replays = join_all((600..606).map(|member| server.slash(member, channel, "/replay")));
    let (_, behind) = tokio::join!(replays, async {
        tokio::time::sleep(Duration::from_millis(500)).await;
        computers_turn(&server).await
    });
    println!("  a computer's turn is posted in {idle:.0?}, and behind six replays in {behind:.0?}");
}

#[tokio::main(worker_threads = 1)]
async fn main() {
    let (options, server) = (Options::parse(), start().await);
    play_out(&server, "scenario:war-of-1812", "normal").await;
    let before = stored(&server).await;
    for _ in 0..WARS {
        play_out(&server, "scenario:war-of-1812", "normal").await;
    }
    let steps = server.number("SELECT count(*) / count(DISTINCT game) FROM steps").await;
    println!(
        "A War of 1812 has {steps} steps and stores {} kB.",
        (stored(&server).await - before) / WARS as i64 / 1000
    );
    drop(server);

    look_back("War of 1812", "scenario:war-of-1812", None).await;
    look_back("Campaign", "scenario:campaign", None).await;
    if let Some(path) = options.scenario {
        look_back("The file", "file:long.toml", Some(std::fs::read(path).unwrap())).await;
    }
}
