//! When a game's timers run out: its lobby, pause, reminders, warning and deadline.

use crate::record::{DAY, Game, HOUR, Now, ParticipantId, Ping, Stage, TableTime};
use crate::store::Schedule;

/// A lobby that is not filled in this time closes.
pub const LOBBY_LIFETIME: i64 = 3 * DAY;

const MAX_REMINDERS_PER_TURN: usize = 3;

/// A warning that would fall in a player's quiet hours comes this long before they begin.
const WARN_BEFORE_QUIET: i64 = HOUR;

/// How long each side may pause a game in all, without the other's agreement.
const PAUSE_ALLOWANCE: i64 = 7 * DAY;

pub(super) fn pause_allowance(game: &Game) -> i64 {
    game.table_state.arrangement.as_ref().map_or(PAUSE_ALLOWANCE, |arrangement| arrangement.allowance)
}

/// When a one-sided pause runs out.
pub(super) fn pause_ends(game: &Game) -> Option<TableTime> {
    let pause = game.table_state.pause?;
    Some(pause.since + (pause_allowance(game) - game.seat_state(pause.charged_to?).paused_for))
}

/// When the warning is due: with fair notice of the deadline, and outside the players' quiet hours if that can be.
pub(super) fn warning_time(game: &Game, now: Now) -> Option<TableTime> {
    let (deadline, notice) = (now.unix_of(game.deadline()?), game.table_state.terms.pace.fair_notice()?);
    let (usual, started) = (deadline - notice, now.unix_of(game.table_state.clock.started));
    let audible_for =
        |participant| match game.person(participant).and_then(|person| person.settings.quiet_around(usual)) {
            Some(quiet) if deadline - quiet.end >= notice / 2 => quiet.end,
            Some(quiet) if quiet.start - WARN_BEFORE_QUIET > started => quiet.start - WARN_BEFORE_QUIET,
            _ => usual,
        };
    game.players_in(game.awaited()).into_iter().map(audible_for).min().map(|unix| now.table_time_of(unix))
}

/// When each awaited player is next reminded. No reminder falls after the warning, which does the same job.
pub(super) fn reminder_times(game: &Game, now: Now) -> Vec<(ParticipantId, TableTime)> {
    let clock = &game.table_state.clock;
    let next_for = |participant| {
        let settings = &game.person(participant)?.settings;
        let sent: Vec<_> = clock.reminders.iter().filter(|reminder| reminder.to == participant).collect();
        let due = sent.last().map_or(clock.started, |reminder| reminder.at) + settings.remind_every.seconds()?;
        let due = due + settings.quiet_for(now.unix_of(due));
        (sent.len() < MAX_REMINDERS_PER_TURN && warning_time(game, now).is_none_or(|warning| due < warning))
            .then_some((participant, due))
    };
    game.players_in(game.awaited()).into_iter().filter_map(next_for).collect()
}

/// When the next of the pings that wait out quiet hours, or a rejection, is sent.
fn next_ping(game: &Game, now: Now) -> Option<TableTime> {
    let clock = &game.table_state.clock;
    let due = clock.untold.iter().filter_map(|untold| match untold.ping {
        Ping::DueAt(unix) | Ping::AgainAt(unix) => Some(now.table_time_of(unix)),
        Ping::InTurnMessage | Ping::InNotice => None,
    });
    due.min().filter(|_| !clock.held && !game.awaited().is_empty())
}

/// What the game next needs if no player acts.
pub(super) fn next_work(game: &Game, now: Now) -> Schedule {
    let due = match game.table_state.stage {
        Stage::Lobby => Some(game.table_state.clock.started + LOBBY_LIFETIME),
        Stage::Playing if game.table_state.clock.stopped_after.is_some() => {
            pause_ends(game).into_iter().chain(next_ping(game, now)).min()
        }
        Stage::Playing => {
            let warning = warning_time(game, now).filter(|_| !game.table_state.clock.warned);
            let reminders = reminder_times(game, now).into_iter().map(|(_, due)| due);
            [game.deadline(), warning].into_iter().flatten().chain(reminders).min()
        }
        Stage::Over(_) => None,
    };
    let absences = game.table_state.absences.iter().filter(|_| game.table_state.stage == Stage::Playing);
    let due = absences.map(|absence| now.table_time_of(absence.until)).chain(due).min();
    Schedule { due, computer_due: game.next_computer().is_some() }
}
