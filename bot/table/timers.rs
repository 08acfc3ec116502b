//! When a game's timers run out: its lobby, pause, reminders, warning and deadline.

use crate::record::{DAY, Game, HOUR, Now, ParticipantId, Stage, TableTime};
use crate::store::Schedule;

/// A lobby that is not filled in this time closes.
pub const LOBBY_LIFETIME: i64 = 3 * DAY;

const MAX_REMINDERS_PER_TURN: usize = 3;

/// How long each side may pause a game in all, without the other's agreement.
pub(super) const PAUSE_ALLOWANCE: i64 = 7 * DAY;

/// When a one-sided pause runs out.
pub(super) fn pause_ends(game: &Game) -> Option<TableTime> {
    let pause = game.table_state.pause?;
    Some(pause.since + (PAUSE_ALLOWANCE - game.seat_state(pause.charged_to?).paused_for))
}

/// When the warning is due: a quarter of the pace before the deadline, or 12 hours if that is less.
pub(super) fn warning_time(game: &Game) -> Option<TableTime> {
    Some(game.deadline()? + -(game.table_state.terms.pace.seconds()? / 4).min(12 * HOUR))
}

/// When each awaited player is next reminded. No reminder falls after the warning, which does the same job.
pub(super) fn reminder_times(game: &Game, now: Now) -> Vec<(ParticipantId, TableTime)> {
    let clock = &game.table_state.clock;
    let next_for = |participant| {
        let settings = &game.person(participant)?.settings;
        let sent: Vec<_> = clock.reminders.iter().filter(|reminder| reminder.to == participant).collect();
        let due = sent.last().map_or(clock.started, |reminder| reminder.at) + settings.remind_every.seconds()?;
        let due = due + settings.quiet_for(now.unix_of(due));
        (sent.len() < MAX_REMINDERS_PER_TURN && warning_time(game).is_none_or(|warning| due < warning))
            .then_some((participant, due))
    };
    game.players_in(game.awaited()).into_iter().filter_map(next_for).collect()
}

/// What the game next needs if no player acts.
pub(super) fn next_work(game: &Game, now: Now) -> Schedule {
    let due = match game.table_state.stage {
        Stage::Lobby => Some(game.table_state.clock.started + LOBBY_LIFETIME),
        Stage::Playing => {
            let warning = warning_time(game).filter(|_| !game.table_state.clock.warned);
            let reminders = reminder_times(game, now).into_iter().map(|(_, due)| due);
            [pause_ends(game), game.deadline(), warning].into_iter().flatten().chain(reminders).min()
        }
        Stage::Over(_) => None,
    };
    Schedule { due, computer_due: game.next_computer().is_some() }
}
