//! The real binary under load, against the Discord stand-in.

#[path = "../common/mod.rs"]
mod common;
mod players;
mod seeding;
#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../../tests/end_to_end/server.rs"]
mod server;
#[allow(dead_code, unused_imports, reason = "the tests use the rest")]
#[path = "../../tests/end_to_end/stand_in/mod.rs"]
mod stand_in;
#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../../tests/end_to_end/tapping.rs"]
mod tapping;

use std::mem::take;
use std::time::{Duration, Instant};

use clap::Parser;
use futures_util::future::join_all;
use privateer_rules::TITLES;

use common::{cpu_time, hand_to_computers, megabytes};
use server::Server;
use stand_in::Discord;

#[derive(Parser)]
struct Options {
    /// Orders a second; several rates are run one after another
    #[arg(long, default_value = "50", value_delimiter = ',')]
    rate: Vec<u32>,
    #[arg(long, default_value_t = 300)]
    seconds: u32,
    #[arg(long, default_value_t = 10_000)]
    live: u64,
    /// Finished games in the database besides
    #[arg(long, default_value_t = 0)]
    finished: u64,
    /// The games of each title and depth that the rest are copies of. With few, their luck sways the figures
    #[arg(long, default_value_t = 3)]
    samples: usize,
    /// Games in which hard computers play each other all the while
    #[arg(long, default_value_t = 10)]
    computers: i64,
    /// The percentage of players who type their orders; the rest tap
    #[arg(long, default_value_t = 20)]
    typing: u8,
    /// The seconds between one export, replay or upload and the next
    #[arg(long, default_value_t = 5)]
    bulk_every: u64,
    /// Passed by `cargo bench`
    #[arg(long, hide = true)]
    bench: bool,
}

fn spread(mut times: Vec<Duration>) -> String {
    if times.is_empty() {
        return "none".to_owned();
    }
    times.sort();
    let at = |share: f64| times[((times.len() - 1) as f64 * share) as usize];
    format!("median {:.0?}, p99 {:.0?}, worst {:.0?}, of {}", at(0.5), at(0.99), at(1.0), times.len())
}

/// Keeps the computers supplied with games, and notes the bot's memory, its waiting posts and the replays among them each minute.
async fn watch(server: &Server, options: &Options, spare: &mut Vec<u64>) -> (Vec<u32>, Vec<i64>, Vec<i64>) {
    let (mut minutes, mut clock) = (Vec::new(), tokio::time::interval(Duration::from_secs(1)));
    for second in 1..=options.seconds {
        clock.tick().await;
        for _ in server.number("SELECT count(*) FROM games WHERE computer_due").await..options.computers {
            hand_to_computers(server, spare.pop().expect("a spare game"), "hard").await;
        }
        if second % 60 == 0 || second == options.seconds {
            let posts = server.number("SELECT count(*) FROM outbox").await;
            let replays = server.number("SELECT count(*) FROM outbox WHERE post -> '$.replay' IS NOT NULL").await;
            minutes.push((megabytes(server, "VmRSS"), posts, replays));
        }
    }
    minutes.into_iter().collect()
}

/// Asks for an export, a replay and an upload in turn, each from another member, and gives how long each took.
async fn ask_for_bulk_work(server: &Server, options: &Options, channels: &[u64]) -> Vec<Duration> {
    let requests = ["/game export", "/replay", "/scenario add"].into_iter().cycle();
    let ask = |(number, (typed, &channel)): (u64, (&'static str, &u64))| async move {
        tokio::time::sleep(Duration::from_secs(number * options.bulk_every)).await;
        // Each member has a scenario of their own, as only its author may replace it.
        let file = format!("{channel}.toml");
        server.upload(&file, TITLES[0].template().replace("My Scenario", &format!("Board {channel}")));
        let typed = if typed.contains("add") { format!("{typed} file:{file}") } else { typed.to_owned() };
        let asked = Instant::now();
        let reply = server.slash(channel, channel, &typed).await;
        assert!(!reply.files.is_empty(), "{typed}: {}", reply.text());
        asked.elapsed()
    };
    join_all((0..u64::from(options.seconds) / options.bulk_every).zip(requests.zip(channels.iter().cycle())).map(ask))
        .await
}

#[tokio::main(worker_threads = 1)]
async fn main() {
    let (options, discord) = (Options::parse(), Discord::start().await);
    discord.world().under_load = true;
    let mut server = Server::start_on(discord, tempfile::tempdir().unwrap()).await;
    let mut idle = seeding::fill(&mut server, options.live, options.finished, options.samples).await;
    // The computers get games of the first title, Privateer's War, in which they think longest.
    let (mut place, last_third) = (0.., idle.len() * 2 / 3);
    let is_spare = |_: &mut u64| place.next().is_some_and(|place| place > last_third && place % TITLES.len() == 0);
    let mut spare: Vec<_> = idle.extract_if(.., is_spare).collect();
    let onlooked = idle.split_off(idle.len() - 20);
    let mut crowd = players::Crowd::new(idle, options.typing);
    for &rate in &options.rate {
        let (began, cpu_before, requests_before) = (Instant::now(), cpu_time(&server), server.world().counted);
        let orders = rate * options.seconds;
        let (bulk, waits, (resident, backlog, replays)) = tokio::join!(
            ask_for_bulk_work(&server, &options, &onlooked),
            crowd.play(&server, rate, orders),
            watch(&server, &options, &mut spare)
        );
        let (took, cpu) = (began.elapsed(), cpu_time(&server) - cpu_before);
        let world = server.world();
        let answers = world.interactions.values().filter(|asked| asked.sent >= began);
        let requests = f64::from(world.counted - requests_before) / took.as_secs_f64();
        println!("{orders} orders at {rate} a second, in {took:.0?}; {} ended a turn", take(&mut crowd.hand_overs));
        println!("  first response: {}", spread(answers.filter_map(|asked| asked.answered_after).collect()));
        println!("  panel step:     {}", spread(take(&mut crowd.panel_steps)));
        println!("  new map:        {}", spread(waits));
        println!("  bulk work:      {}", spread(bulk));
        println!("  resident MB:    {resident:?} by the minute, {} at the peak", megabytes(&server, "VmHWM"));
        println!("  bot's CPU:      {:.1?} an order, {:.2} cores", cpu / orders, cpu.div_duration_f64(took));
        println!("  rate limit:     {requests:.1} requests a second, {} over it so far", world.over_the_limit);
        println!("  still to post:  {backlog:?} by the minute, of which {replays:?} are replays");
    }
}
