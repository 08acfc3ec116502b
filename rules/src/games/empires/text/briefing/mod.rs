//! The few lines that open a power's turn.

mod forces;
mod news;

use crate::game::{Line, Side};
use crate::games::empires::board::ids::NationId;
use crate::games::empires::event::Event;
use crate::games::empires::game::Empires;
use crate::games::empires::position::Position;
use crate::kit::text::shorten;

/// The characters of all the lines together. A custom scenario's names may be long, and the story needs room too.
const ROOM: usize = 1200;
const THREATS: &str = "Threats";
const MOST_THREATS: usize = 4;

impl Empires {
    pub(crate) fn briefing_lines(&self, at: &Position, side: Side, recent: &[&Event]) -> Vec<Line> {
        let (gained, lost) = self.gains_and_losses(at, side, recent);
        let mut lines = vec![
            ("Aim", if at.round == 1 { self.aim_words(side) } else { String::new() }),
            // The sources of three or four scores would crowd out the rest.
            ("Score", self.standing_words(at, |other| other == side || self.players.ids().len() == 2)),
            ("Heading", self.heading_words(at).unwrap_or_default()),
            ("Lost", lost.join(", ")),
            ("Gained", gained.join(", ")),
        ];
        let mut threats = Vec::new();
        if at.ending.is_none() {
            threats.extend(self.threat_sentences(at, side).into_iter().take(MOST_THREATS));
            let purses: Vec<_> = self.players[side].purses.iter().map(|&it| self.money_words(at, side, it)).collect();
            let dominance = self.dominance_words(at, side).filter(|_| at.round == 1);
            lines.extend([
                (THREATS, threats.join(" ")),
                ("Money", purses.join(" ")),
                ("At work", self.work_words(at, side).join("; ")),
                ("Idle", self.idle_words(at, side).join("; ")),
                ("Dominant status", dominance.unwrap_or_default()),
            ]);
        }
        lines.retain(|(_, text)| !text.is_empty());
        let lengths: Vec<_> = lines.iter().map(|(_, text)| text.encode_utf16().count()).collect();
        let fits = |&longest: &usize| lengths.iter().map(|&length| length.min(longest)).sum::<usize>() <= ROOM;
        let longest = (1..=ROOM).rev().find(fits).unwrap_or_default();
        // It is better to leave a lesser threat out than to break it off.
        while threats.len() > 1 && threats.join(" ").encode_utf16().count() > longest {
            threats.pop();
        }
        let line =
            |(name, text)| Line::named(name, shorten(&if name == THREATS { threats.join(" ") } else { text }, longest));
        lines.into_iter().map(line).collect()
    }

    fn money_words(&self, at: &Position, side: Side, nation: NationId) -> String {
        let (now, next, budget) = (at.purses[nation], self.next_purse(at, side, nation), self.budget(at, nation));
        let is_power = nation == self.players[side].nation;
        let holder = if is_power { "You have".to_owned() } else { format!("{} has", self.nations[nation].name) };
        let in_hand = format!("{holder} {}$ and {} manpower", now.money, now.manpower);
        let policy = match at.powers[side].policy.filter(|_| is_power) {
            Some(policy) if !self.can_afford(at, side, policy) => format!("; too little for {}", policy.name()),
            Some(policy) if policy.bargain().money != 0 => format!(
                ", {}$ {} {}",
                policy.bargain().money.abs(),
                if policy.bargain().money < 0 { "for" } else { "from" },
                policy.name()
            ),
            _ => String::new(),
        };
        let accounts = format!("{}$ income, {}$ upkeep{policy}", budget.income, budget.upkeep);
        match (budget.shortfall > 0, is_power) {
            (true, _) => format!("{in_hand}, and will lose a unit for want of pay ({accounts})."),
            _ if self.quarters_left(at) == 1 => format!("{in_hand}."),
            (_, true) => format!("{in_hand}, and about {}$ next turn ({accounts}).", next.money),
            (_, false) => format!("{in_hand}, and {}$ next turn.", next.money),
        }
    }
}
