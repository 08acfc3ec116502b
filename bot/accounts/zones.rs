//! Reading a time zone as a player means it, which is not always what the time zone database means by that name.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use jiff::Timestamp;
use jiff::tz::{Offset, TimeZone};
use privateer_rules::names::fold;

use crate::error::{Result, SettingsRefusal, refuse};
use crate::record::{DAY, HOUR};

/// What people call their zone, with the places that they may mean. The database has a few of these names, but
/// without summer time, which would put a player's quiet hours an hour out for half of the year.
const COMMON_NAMES: [(&[&str], &[&str]); 18] = [
    (&["ET", "EST", "EDT", "Eastern"], &["America/New_York"]),
    (&["CT", "CDT", "Central"], &["America/Chicago"]),
    (&["CST"], &["America/Chicago", "Asia/Shanghai"]),
    (&["MT", "MST", "MDT", "Mountain"], &["America/Denver"]),
    (&["PT", "PST", "PDT", "Pacific"], &["America/Los_Angeles"]),
    (&["ADT", "Atlantic"], &["America/Halifax"]),
    (&["AST"], &["America/Halifax", "America/Puerto_Rico", "Asia/Riyadh"]),
    (&["BST", "UK"], &["Europe/London"]),
    (&["CEST"], &["Europe/Paris"]),
    (&["EEST"], &["Europe/Athens"]),
    (&["MSK"], &["Europe/Moscow"]),
    (&["IST"], &["Asia/Kolkata", "Europe/Dublin", "Asia/Jerusalem"]),
    (&["JST"], &["Asia/Tokyo"]),
    (&["KST"], &["Asia/Seoul"]),
    (&["AEST"], &["Australia/Sydney", "Australia/Brisbane"]),
    (&["AEDT"], &["Australia/Sydney"]),
    (&["AWST"], &["Australia/Perth"]),
    (&["NZST", "NZDT"], &["Pacific/Auckland"]),
];

/// The database's name for the zone that a player means.
pub fn find_zone(typed: &str) -> Result<String> {
    match &zones_meant(typed)[..] {
        [] => refuse(SettingsRefusal::UnknownZone(typed.to_owned())),
        [first, others @ ..] if others.iter().all(|other| offsets(other) == offsets(first)) => Ok(first.clone()),
        several => refuse(SettingsRefusal::AmbiguousZone { typed: typed.to_owned(), zones: several.to_vec() }),
    }
}

/// The zones to offer for what has been typed so far. Places are offered even for an offset, as they follow summer time.
pub fn suggest_zones(typed: &str) -> Vec<String> {
    if let Some(offset) = offset_typed(typed) {
        let well_known: BTreeSet<_> = COMMON_NAMES.iter().flat_map(|&(_, zones)| zones).collect();
        let there = well_known.into_iter().filter(|place| zone(place).to_offset(Timestamp::now()) == offset);
        let itself = fixed_zone(offset).map(|_| typed.trim().to_owned());
        return itself.into_iter().chain(there.map(|&place| place.to_owned())).collect();
    }
    let (mut zones, wanted) = (zones_meant(typed), fold(typed));
    let containing: Vec<_> = places().filter(|place| fold(place).contains(&wanted) && !zones.contains(place)).collect();
    zones.extend(containing);
    zones
}

/// A stored zone with its time of day, so that a player can see that it is theirs.
pub fn describe_zone(name: &str, unix: i64) -> String {
    let now = Timestamp::from_second(unix).unwrap_or_default().to_zoned_datetime(zone(name));
    let time = now.strftime("%H:%M");
    match now.offset().seconds() / HOUR as i32 {
        _ if is_place(name) || offsets(name)[0] != offsets(name)[1] => format!("{name}, where it is {time}"),
        0 => format!("UTC all year, so it is {time}. If your clock differs, or changes in summer, give zone: a city"),
        hours => format!("UTC{hours:+} all year, so it is {time}. If your clock changes in summer, give zone: a city"),
    }
}

fn zones_meant(typed: &str) -> Vec<String> {
    let wanted = fold(typed);
    if let Some(offset) = offset_typed(typed) {
        return Vec::from_iter(fixed_zone(offset));
    }
    if let Some((_, zones)) = COMMON_NAMES.iter().find(|(names, _)| names.iter().any(|name| fold(name) == wanted)) {
        return zones.iter().map(|&zone| zone.to_owned()).collect();
    }
    if let Some(name) = TimeZone::get(typed.trim()).ok().as_ref().and_then(TimeZone::iana_name) {
        return vec![name.to_owned()];
    }
    let is_named =
        |place: &String| fold(place) == wanted || place.rsplit('/').next().map(fold).as_ref() == Some(&wanted);
    places().filter(is_named).collect()
}

/// Reads `UTC+2`, `GMT-5` or `+05:30`, where plus is east of Greenwich.
fn offset_typed(typed: &str) -> Option<Offset> {
    let text = typed.to_uppercase().replace(char::is_whitespace, "").replace(['−', '–'], "-");
    let text = text.strip_prefix("UTC").or(text.strip_prefix("GMT")).unwrap_or(&text);
    let (sign, time) =
        text.strip_prefix('+').map(|time| (1, time)).or(text.strip_prefix('-').map(|time| (-1, time)))?;
    let (hours, minutes) = match time.split_once(':') {
        Some(parts) => parts,
        None if time.len() == 4 => time.split_at_checked(2)?,
        None => (time, "0"),
    };
    let minutes = i32::from(hours.parse::<u8>().ok()?) * 60 + i32::from(minutes.parse::<u8>().ok()?);
    Offset::from_seconds(sign * minutes * 60).ok()
}

/// A zone that has this offset all year.
fn fixed_zone(offset: Offset) -> Option<String> {
    // The database's signs are the other way round: its Etc/GMT-2 is two hours east.
    let whole_hours = format!("Etc/GMT{:+}", -offset.seconds() / HOUR as i32);
    let has_offset = |name: &String| offsets(name) == [offset; 2];
    Some(whole_hours).filter(has_offset).or_else(|| places().find(has_offset))
}

fn is_place(name: &str) -> bool {
    name.contains('/') && !name.starts_with("Etc/")
}

fn places() -> impl Iterator<Item = String> {
    static PLACES: LazyLock<Vec<String>> = LazyLock::new(|| {
        jiff::tz::db().available().map(|name| name.to_string()).filter(|name| is_place(name)).collect()
    });
    PLACES.iter().cloned()
}

fn zone(name: &str) -> TimeZone {
    TimeZone::get(name).unwrap_or(TimeZone::UTC)
}

/// A zone's offsets in this year's January and July.
fn offsets(name: &str) -> [Offset; 2] {
    let (zone, today) = (zone(name), Timestamp::now().to_zoned_datetime(TimeZone::UTC));
    let january = today.timestamp().as_second() - i64::from(today.day_of_year() - 15) * DAY;
    [january, january + 181 * DAY].map(|unix| zone.to_offset(Timestamp::from_second(unix).unwrap_or_default()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_zone_keeps_the_players_own_clock_in_january_and_july() {
        for (typed, minutes_east) in [
            ("EST", [-300, -240]),
            ("pst", [-480, -420]),
            ("CET", [60, 120]),
            ("UTC+2", [120, 120]),
            ("gmt - 5", [-300, -300]),
            ("GMT+0", [0, 0]),
            ("+05:30", [330, 330]),
            ("UTC+0545", [345, 345]),
            ("new york", [-300, -240]),
            ("São Paulo", [-180, -180]),
            ("istanbul", [180, 180]),
            ("australia/sydney", [660, 600]),
            ("Etc/GMT+5", [-300, -300]),
        ] {
            assert_eq!(offsets(&find_zone(typed).unwrap()).map(|east| east.seconds() / 60), minutes_east, "{typed}");
        }
    }

    #[test]
    fn a_name_with_no_one_meaning_is_refused() {
        for typed in ["", "Atlantis", "UTC+20", "UTC+1:07", "+", "+é1x", "IST", "CST"] {
            assert!(find_zone(typed).is_err(), "{typed}");
        }
        assert!(find_zone("IST").unwrap_err().to_string().contains("Asia/Kolkata, Europe/Dublin or Asia/Jerusalem"));
    }

    #[test]
    fn every_suggestion_means_itself() {
        let common = COMMON_NAMES.iter().flat_map(|(_, zones)| zones.iter().map(|&zone| zone.to_owned()));
        for name in suggest_zones("").into_iter().chain(common) {
            assert_eq!(find_zone(&name).unwrap(), name);
        }
    }
}
