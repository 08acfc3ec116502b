//! Stopping the clock. A pause that only one side asked for draws on that side's allowance.

use privateer_rules::Seats;

use super::sitting::{ONLOOKER, Sitting, require_started};
use super::{Answer, Caller, Table, refuse};
use crate::record::{DAY, Entry, Game, Moment, Pause, span_words};

/// For each side, in each game.
pub const PAUSE_ALLOWANCE: i64 = 7 * DAY;

/// When a one-sided pause runs out.
pub(super) fn pause_ends(game: &Game) -> Option<Moment> {
    let pause = game.standing.pause?;
    Some(pause.since + (PAUSE_ALLOWANCE - game.chair(pause.charged_to?).paused_for))
}

impl Table {
    pub async fn pause(&self, caller: &Caller) -> Answer<Game> {
        let mut sitting = self.sit(caller).await?;
        let held = sitting.player_or_organiser()?;
        let is_one_sided = sitting.seated().is_some_and(|(key, _)| !sitting.game.others(key).is_empty());
        let charged_to = match sitting.game.standing.pause.map(|pause| pause.charged_to) {
            None => held.first().filter(|_| is_one_sided),
            // Asked for by another side as well, it is agreed.
            Some(Some(seat)) if !held.contains(seat) => None,
            Some(_) => return refuse("The game is already paused. /game resume starts it again."),
        };
        sitting.stop_pause_clock();
        let left = charged_to.map(|seat| PAUSE_ALLOWANCE - sitting.game.chair(seat).paused_for);
        if left.is_some_and(|left| left <= 0) {
            let allowance = span_words(PAUSE_ALLOWANCE);
            return refuse(format!("Your side has used its {allowance} of pause. Ask the other side or an organiser."));
        }
        sitting.game.standing.pause = Some(Pause { since: sitting.now.moment, charged_to });
        sitting.announce(Entry::Paused { for_at_most: left }).await?;
        sitting.rise().await
    }

    pub async fn resume(&self, caller: &Caller) -> Answer<Game> {
        let mut sitting = self.sit(caller).await?;
        let held = sitting.player_or_organiser()?;
        let Some(pause) = sitting.game.standing.pause else { return refuse("The game is not paused.") };
        let is_anothers = !held.is_empty() && pause.charged_to.is_some_and(|seat| !held.contains(seat));
        if let Some(ends) = pause_ends(&sitting.game).filter(|_| is_anothers) {
            let left = span_words(ends - sitting.now.moment);
            return refuse(format!("The other side paused the game. It resumes when they say, or in {left} at most."));
        }
        sitting.end_pause().await?;
        sitting.rise().await
    }
}

impl Sitting<'_> {
    /// The caller's seats, which are none for an organiser who is not playing.
    fn player_or_organiser(&self) -> Answer<Seats> {
        require_started(&self.game)?;
        match self.seated() {
            Some((_, seats)) => Ok(seats),
            None if self.is_organiser => Ok(Seats::NONE),
            None => refuse(ONLOOKER),
        }
    }

    /// Charges the pause so far to its side, and takes it off the turn's clock.
    fn stop_pause_clock(&mut self) {
        let Some(pause) = self.game.standing.pause.take() else { return };
        let length = self.now.moment - pause.since;
        if let Some(seat) = pause.charged_to {
            self.game.chair_mut(seat).paused_for += length;
        }
        self.excuse(length);
    }

    /// Takes a span in which nobody could play off the turn's clock.
    pub(super) fn excuse(&mut self, length: i64) {
        let clock = &mut self.game.standing.clock;
        clock.started = (clock.started + length).min(self.now.moment);
        clock.nudges.iter_mut().for_each(|nudge| nudge.at = nudge.at + length);
    }

    pub(super) async fn end_pause(&mut self) -> Answer<()> {
        self.stop_pause_clock();
        self.announce_turn = true;
        self.note(Entry::Resumed).await
    }
}
