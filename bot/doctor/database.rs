//! The database: who may write to it, who is using it, whether it is whole, and the posts that it holds back.

use std::fs::{File, Metadata};
use std::io::{self, ErrorKind};
use std::path::Path;

use privateer_rules::text::{all, count};

use super::report::Report;
use crate::store::{BotLock, Inspection, Outage, path_of};

const MEGABYTE: u64 = 1_000_000;
/// A small database needs this much room to grow. A large one needs its own size, for a backup or an upgrade.
const MIN_FREE_BYTES: u64 = 100 * MEGABYTE;
const CHANNELS_NAMED: usize = 5;

pub async fn check(report: &mut Report, url: &str) {
    let path = match path_of(url) {
        Ok(path) => std::path::absolute(&path).unwrap_or(path),
        Err(error) => return report.fault("Database", format!("{error}.")),
    };
    let folder = path.parent().unwrap_or(&path);
    if let Err(error) = may_write_in(folder) {
        let cure = "Make it and give it to the bot's user, or change DATABASE_URL.";
        return report.fault("Database", format!("Cannot write in the folder {} ({error}). {cure}", folder.display()));
    }
    let file = path.metadata().ok();
    match &file {
        None => report.note("Database", format!("{} does not exist. The bot makes it when it starts.", path.display())),
        Some(file) if check_owner(report, &path, file) => check_contents(report, url).await,
        Some(_) => {}
    }
    check_space(report, folder, file.map_or(0, |file| file.len()));
}

/// SQLite makes files beside the database, so the only sure test is to make one.
fn may_write_in(folder: &Path) -> io::Result<()> {
    let probe = folder.join(format!(".privateer-doctor-{:x}", rand::random::<u64>()));
    File::create_new(&probe).map(drop).and_then(|()| std::fs::remove_file(&probe))
}

/// Says whether the database and the files beside it can be written to.
fn check_owner(report: &mut Report, path: &Path, file: &Metadata) -> bool {
    for ending in ["", "-wal", "-shm", ".lock"] {
        let mut name = path.as_os_str().to_owned();
        name.push(ending);
        let is_read_only = match File::options().write(true).open(&name) {
            Ok(opened) => opened.metadata().is_ok_and(|about| about.permissions().readonly()),
            Err(error) => error.kind() != ErrorKind::NotFound,
        };
        if is_read_only {
            let cure = "Give it to the bot's user with chown, and make it writable with chmod u+w.";
            report.fault("Database", format!("{} is read-only to this user. {cure}", name.display()));
            return false;
        }
    }
    match other_owner(file) {
        None => report.ok("Database", format!("{} belongs to this user, who may write to it.", path.display())),
        Some(owner) => report.note(
            "Database",
            format!("{} belongs to user {owner}, and not to this one. Run this as the bot's user.", path.display()),
        ),
    }
    true
}

async fn check_contents(report: &mut Report, url: &str) {
    let found = match Inspection::of(url).await {
        Ok(found) => found,
        Err(error) => return report.fault("Integrity", format!("It cannot be read ({error}). Restore a backup.")),
    };
    match (found.write_failure, BotLock::is_held(url).unwrap_or_default()) {
        (Some(Outage::Locked), _) => report.fault("Lock", "Another program keeps the database locked. Close it."),
        (Some(Outage::DiskFull), _) => report.fault("Lock", "It cannot be taken, as the disk is full or failing."),
        (None, true) => report.ok("Lock", "A bot is running on this database, and nothing keeps it from writing."),
        (None, false) => report.note("Lock", "No bot is running on this database. Start it with `privateer`."),
    }
    match found.damage {
        Some(damage) => report.fault("Integrity", format!("SQLite finds damage ({damage}). Restore a backup.")),
        None if found.is_from_newer_bot => {
            report.fault("Integrity", "It is from a newer Privateer. Upgrade the program, or restore a backup.");
        }
        None => report.ok("Integrity", "SQLite finds no damage."),
    }
    let held = found.channels_with_held_posts;
    if held.is_empty() {
        return report.ok("Held posts", "There are none.");
    }
    let named: Vec<_> = held.iter().take(CHANNELS_NAMED).map(ToString::to_string).collect();
    report.fault(
        "Held posts",
        format!(
            "The bot may not post in {}, {} {}. `privateer doctor --channel {}` says why.",
            count(held.len() as i64, "channel"),
            if held.len() > CHANNELS_NAMED { "among them" } else { "namely" },
            all(&named),
            named[0]
        ),
    );
}

fn check_space(report: &mut Report, folder: &Path, database_bytes: u64) {
    let Some(free) = free_bytes(folder) else { return report.note("Free space", "It cannot be measured here.") };
    let (needed, finding) = (database_bytes.max(MIN_FREE_BYTES), format!("{} MB is free", free / MEGABYTE));
    if free >= needed {
        return report.ok("Free space", format!("{finding}."));
    }
    let needed = needed / MEGABYTE;
    report.fault("Free space", format!("Only {finding}. Make that {needed} MB, to have room for games and a backup."));
}

#[cfg(unix)]
fn other_owner(file: &Metadata) -> Option<u32> {
    Some(std::os::unix::fs::MetadataExt::uid(file)).filter(|&owner| owner != rustix::process::geteuid().as_raw())
}

#[cfg(unix)]
fn free_bytes(folder: &Path) -> Option<u64> {
    rustix::fs::statvfs(folder).ok().map(|disk| disk.f_bavail.saturating_mul(disk.f_frsize))
}

#[cfg(not(unix))]
fn other_owner(_: &Metadata) -> Option<u32> {
    None
}

#[cfg(not(unix))]
fn free_bytes(_: &Path) -> Option<u64> {
    None
}
