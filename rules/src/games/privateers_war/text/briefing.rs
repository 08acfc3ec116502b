//! Where the loot is and what is at stake, for the head of a turn message and of `/status`.

use crate::game::Line;
use crate::games::privateers_war::board::{AreaId, Force, PrivateersWar};
use crate::games::privateers_war::play::WINNING_SCORE;
use crate::games::privateers_war::position::{Phase, Position};
use crate::kit::text::{all, count};

/// A line names no more places than this.
const MOST_PLACES: usize = 4;

/// Players are told when this many rounds are left, or fewer.
const FEW_ROUNDS: u16 = 3;

/// They are also told when losing this many more privateers would end the raid.
const FEW_LIVES: u8 = 3;

impl PrivateersWar {
    pub(crate) fn briefing_lines(&self, at: &Position, force: Force) -> Vec<Line> {
        if matches!(at.phase, Phase::Retreating(_) | Phase::Over(_)) {
            return Vec::new();
        }
        let aim = match force {
            Force::Privateers if at.score() >= WINNING_SCORE => Some("You have enough. Sail away to win.".to_owned()),
            Force::Privateers if at.round == 1 => {
                Some(format!("Land, plunder towns or seize civilians, and carry {WINNING_SCORE} loot back aboard."))
            }
            Force::Loyalists if at.round == 1 => Some(
                "Let no loot reach the sloops. A town is safe from plunder while a soldier is in it or next to it."
                    .into(),
            ),
            _ => None,
        };
        let mut lines = Vec::from_iter(aim.map(|aim| Line::named("Your aim", aim)));
        lines.extend(self.loot_lines(at));
        let (rounds, lives) = (self.rounds - at.round + 1, self.loss_limit().saturating_sub(at.privateers_lost()));
        match rounds {
            1 => lines.push(Line::named("Time", "This is the last round.")),
            ..=FEW_ROUNDS => lines.push(Line::named("Time", format!("{rounds} rounds are left, counting this one."))),
            _ => {}
        }
        if lives <= FEW_LIVES {
            lines.push(Line::named("Losses", format!("Losing {} ends the raid.", count(lives, "more privateer"))));
        }
        lines
    }

    /// The loot that privateers are carrying, and the towns that they could plunder.
    pub(crate) fn loot_lines(&self, at: &Position) -> Vec<Line> {
        let line = |name: &str, loot: &dyn Fn(AreaId) -> u8| {
            let holding = self.board.areas().filter(|&(id, _)| loot(id) > 0);
            let mut places: Vec<_> = holding.map(|(id, area)| format!("{} at {}", loot(id), area.name)).collect();
            if places.len() > MOST_PLACES {
                places.truncate(MOST_PLACES);
                places.push("more elsewhere".to_owned());
            }
            (!places.is_empty()).then(|| Line::named(name, format!("{}.", all(&places))))
        };
        let carried = line("Loot being carried", &|area| at.carried_loot(area));
        let open =
            line("Open to plunder", &|town| if self.is_open_to_plunder(at, town) { at.unplundered(town) } else { 0 });
        carried.into_iter().chain(open).collect()
    }
}
