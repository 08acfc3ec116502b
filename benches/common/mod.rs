//! What the benchmarks share: ways to set games up, and readings from the bot's process. Linux only, as it reads `/proc`.

use std::time::Duration;

use crate::server::Server;

pub fn process_file(server: &Server, name: &str) -> String {
    format!("/proc/{}/{name}", server.bot.id().unwrap())
}

/// A figure from the bot's `status` file, in MB.
pub fn megabytes(server: &Server, key: &str) -> u32 {
    let status = std::fs::read_to_string(process_file(server, "status")).unwrap();
    let line = status.lines().find(|line| line.starts_with(key)).unwrap();
    line.split_whitespace().nth(1).unwrap().parse::<u32>().unwrap() * 1024 / 1_000_000
}

pub fn cpu_time(server: &Server) -> Duration {
    let stat = std::fs::read_to_string(process_file(server, "stat")).unwrap();
    Duration::from_millis(10 * stat.split(' ').skip(13).take(2).map(|ticks| ticks.parse::<u64>().unwrap()).sum::<u64>())
}

/// Gives every seat of a channel's live game to the computer.
pub async fn hand_to_computers(server: &Server, channel: u64, level: &str) {
    let sql = "UPDATE games SET computer_due = 1, standing = json_set(standing, '$.chairs',
                   json((SELECT json_group_array(json_object('computer', ?)) FROM json_each(standing, '$.chairs'))))
               WHERE channel = ? AND live";
    sqlx::query(sql).bind(level).bind(channel as i64).execute(&server.database).await.unwrap();
}

/// Has the bot pack every game that it has queued, without the usual wait.
pub async fn pack(server: &Server) {
    server.execute("UPDATE games_to_pack SET due_at = 0").await;
    server.until_number("SELECT count(*) FROM games_to_pack", 0).await;
}
