//! A game's record in words, for any medium.

use privateer_rules::text::{all, capitalise, percent};
use privateer_rules::{Odds, Seat, Seats};

use super::{Answer, MOST_TIME_OUTS};
use crate::record::{Computer, Consent, Ending, Entry, Game, Key, Late, Pace, Person, Proposal, Step, span_words};

/// How a medium shows things.
pub trait Style: Sync {
    /// Plain text, made safe to show.
    fn text(&self, plain: &str) -> String;

    fn person(&self, person: &Person) -> String {
        self.text(&person.name)
    }

    /// A line, already styled, that was taken back.
    fn undone(&self, line: &str) -> String {
        format!("~~{line}~~")
    }
}

pub struct Plain;

impl Style for Plain {
    fn text(&self, plain: &str) -> String {
        plain.to_owned()
    }

    fn undone(&self, line: &str) -> String {
        format!("(undone) {line}")
    }
}

pub struct Markdown;

impl Style for Markdown {
    fn text(&self, plain: &str) -> String {
        escape_markdown(plain).replace('&', "\\&")
    }
}

/// Text that Markdown, Discord's included, shows as it was written: no formatting, link, tag or mention.
pub fn escape_markdown(plain: &str) -> String {
    let has_link = plain.contains("](") || plain.contains("]:");
    let mut escaped = String::with_capacity(plain.len());
    let mut at_line_start = true;
    for c in plain.chars() {
        let special =
            "\\*_~`|<".contains(c) || (has_link && "[]".contains(c)) || (at_line_start && "#>-+=".contains(c));
        escaped.extend(special.then_some('\\').into_iter().chain([c]));
        at_line_start = c == '\n' || (at_line_start && c.is_whitespace());
    }
    // A zero-width space breaks what no backslash does.
    escaped.replace('@', "@\u{200b}").replace("://", ":\u{200b}//")
}

/// Each line of some odds, as its label and its figure.
pub fn odds_figures(odds: &Odds) -> impl Iterator<Item = (&str, String)> {
    let chances = odds.chances.iter().map(|(label, chance)| (label.as_str(), percent(*chance)));
    chances.chain(odds.averages.iter().map(|(label, average)| (label.as_str(), format!("{average:.1}"))))
}

#[derive(Clone, Copy)]
pub struct Teller<'a> {
    pub game: &'a Game,
    pub style: &'a dyn Style,
}

impl Teller<'_> {
    /// "Privateer's War: Herring Cove".
    pub fn heading(self) -> String {
        self.style.text(&format!("{}: {}", self.game.scenario.title().name, self.game.scenario.name()))
    }

    pub fn who(self, key: Key) -> String {
        self.game.person(key).map_or_else(|| "a former player".to_owned(), |person| self.style.person(person))
    }

    pub fn everyone(self, keys: &[Key]) -> String {
        all(&keys.iter().map(|&key| self.who(key)).collect::<Vec<_>>())
    }

    pub fn seat(self, seat: Seat) -> String {
        self.style.text(self.game.seat_name(seat))
    }

    pub fn seats(self, seats: Seats) -> String {
        all(&seats.iter().map(|seat| self.seat(seat)).collect::<Vec<_>>())
    }

    /// "Privateers: Ann and Ben", for each seat.
    pub fn seating(self) -> Vec<String> {
        let line = |seat| {
            let (chair, guests) = (self.game.chair(seat), self.game.guests(seat));
            let holders = match chair.computer {
                Some(computer) => computer_words(computer),
                None if !chair.players.is_empty() => self.everyone(&chair.players),
                None if !guests.is_empty() => format!("held for {}", self.everyone(&guests)),
                None => "open".to_owned(),
            };
            format!("{}: {holders}", self.seat(seat))
        };
        self.game.scenario.lineup().all_seats().iter().map(line).collect()
    }

    pub fn terms(self) -> String {
        let terms = self.game.standing.terms;
        let pace = match (terms.pace, terms.late) {
            (Pace::None, _) => "No time limit.".to_owned(),
            (pace, Late::Forfeit) => format!("{pace} a turn; a late side forfeits."),
            (pace, Late::ComputerPlays) => format!("{pace} a turn; the computer plays a late side's turn."),
        };
        format!("{pace} Hints are {}.", if terms.hints { "on" } else { "off" })
    }

    /// "Loyalists win: resignation".
    pub fn ending(self, ending: &Ending) -> String {
        let verdict = match ending.winner {
            Some(side) => format!("{} win", self.game.scenario.lineup().side(side).name),
            None if ending.has_result() => "Draw".to_owned(),
            None => "No result".to_owned(),
        };
        self.style.text(&format!("{verdict}: {}", ending.how()))
    }

    /// What is proposed, to follow "asks to".
    pub fn proposal(self, proposal: &Proposal) -> String {
        match proposal {
            Proposal::Draw => "agree a draw".to_owned(),
            Proposal::Abandon => "call the game off with no result".to_owned(),
            Proposal::Undo { order, .. } => format!("take back {} and all that followed", self.style.text(order)),
            Proposal::Seat { seat, replacing, .. } if replacing.is_empty() => format!("play {}", self.seat(*seat)),
            Proposal::Seat { seat, replacing, .. } => {
                format!("play {} in place of {}", self.seat(*seat), self.everyone(replacing))
            }
        }
    }

    /// The story of some steps, what was undone included.
    pub fn steps<'s>(self, steps: impl IntoIterator<Item = &'s Step>) -> Answer<Vec<String>> {
        let mut lines = Vec::new();
        for step in steps {
            let scenario = &self.game.scenario;
            let told = scenario.narrate(&scenario.restore_events(&step.events)?);
            let told = told.iter().map(|line| self.style.text(line)).chain(self.entry(step));
            lines.extend(told.map(|line| if step.undone { self.style.undone(&line) } else { line }));
        }
        Ok(lines)
    }

    /// What a step did at the table, as opposed to on the board.
    fn entry(self, step: &Step) -> Option<String> {
        let by = step.by.map_or_else(|| "an organiser".to_owned(), |key| self.who(key));
        let line = match &step.entry {
            Entry::Start | Entry::Order { .. } => return None,
            Entry::Undo { order, consent, .. } => {
                let how = match *consent {
                    Consent::NotNeeded => String::new(),
                    Consent::Unopposed => " and all that followed, with no other player to ask".to_owned(),
                    Consent::GivenBy(key) => format!(" and all that followed, with the consent of {}", self.who(key)),
                };
                format!("{by} took back {}{how}.", self.style.text(order))
            }
            Entry::TimeOut { seats, forfeits: true, .. } => {
                format!("{} ran out of time, and forfeit.", self.seats(*seats))
            }
            Entry::TimeOut { seats, running, .. } => format!(
                "{} ran out of time, so the computer plays this turn. That is {running} in a row; {MOST_TIME_OUTS} forfeit.",
                self.seats(*seats)
            ),
            Entry::Reseated { seat, left, joined, computer } => {
                let (seat, gone) = (self.seat(*seat), self.everyone(left));
                match joined.map(|key| self.who(key)).or(computer.map(computer_words)) {
                    Some(newcomer) if left.is_empty() => format!("{newcomer} now plays {seat}."),
                    Some(newcomer) => format!("{newcomer} took over {seat} from {gone}."),
                    None => format!("{gone} left {seat}."),
                }
            }
            Entry::Paused { for_at_most: Some(most) } => {
                format!("{by} paused the game, for {} at most.", span_words(*most))
            }
            Entry::Paused { for_at_most: None } => format!("{by} paused the game, until any player resumes it."),
            Entry::Resumed => "The game resumed.".to_owned(),
            Entry::Closed { ending } => format!("{}.", self.ending(ending)),
        };
        Some(if line.starts_with("a ") || line.starts_with("an ") || line.starts_with("the ") {
            capitalise(&line)
        } else {
            line
        })
    }
}

fn computer_words(computer: Computer) -> String {
    format!("the computer ({})", computer.0.id())
}
