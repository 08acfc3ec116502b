//! What the board costs the real binary: the time from a tap to the new position, and the memory of open boards.

#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../tests/end_to_end/board_client.rs"]
mod board_client;
#[allow(dead_code, reason = "the other benchmarks use the rest")]
#[path = "common/mod.rs"]
mod common;
#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../tests/end_to_end/server.rs"]
mod server;
#[allow(dead_code, unused_imports, reason = "the tests use the rest")]
#[path = "../tests/end_to_end/stand_in/mod.rs"]
mod stand_in;

use std::time::{Duration, Instant};

use futures_util::future::join_all;
use privateer_rules::TITLES;

use board_client::{ORIGIN, first_order};
use common::megabytes;
use server::{FIRST, Server};
use stand_in::Discord;

const TAPS: usize = 200;
const OPEN_BOARDS: u64 = 500;

#[tokio::main]
async fn main() {
    let discord = Discord::start().await;
    discord.world().under_load = true;
    let server = Server::start_with_board(discord).await;
    for title in TITLES {
        let mut times = Vec::new();
        while times.len() < TAPS {
            let channel = server.begin_alone(title).await;
            server.settle().await;
            let page = server.open_board(FIRST, channel).await;
            let mut screen = page.start().await;
            // Some games always have another order to give, so every fifth tap ends the turn if it can.
            while let Some(order) = first_order(&screen).filter(|_| times.len() < TAPS) {
                let pass = Some(&screen["buttons"][0]).filter(|pass| times.len() % 5 == 4 && pass["is_main"] == true);
                let began = Instant::now();
                screen = page.ask(pass.map_or(order, |pass| &pass["ask"])).await;
                times.push(began.elapsed());
                server.settle().await;
            }
        }
        times.sort();
        println!("{}: p50 {:.0?}, p95 {:.0?}", title.name, times[TAPS / 2], times[TAPS * 95 / 100]);
    }

    let mut live = Vec::new();
    for title in TITLES {
        live.push(server.begin_alone(title).await);
    }
    server.settle().await;
    let (before, mut boards) = (megabytes(&server, "VmRSS"), Vec::new());
    for number in 0..OPEN_BOARDS {
        let page = server.open_board(1000 + number, live[number as usize % live.len()]).await;
        boards.push((page.start().await["follows"].take(), page));
    }
    let waiting = join_all(boards.iter().map(|(shown, page)| page.post_from(ORIGIN, "wait", shown)));
    let measure = async {
        tokio::time::sleep(Duration::from_secs(10)).await;
        megabytes(&server, "VmRSS")
    };
    tokio::select! {
        answers = waiting => panic!("the boards did not wait: {:?}", answers[0]),
        after = measure => println!("{OPEN_BOARDS} open boards: {before} MB before, and {after} MB with them"),
    }
}
