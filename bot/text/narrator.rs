//! A game's record in words, for any medium.

use std::collections::BTreeMap;

use privateer_rules::text::{all, capitalise};
use privateer_rules::{Lineup, Odds, Seat, Seats, Turn, Weight};

use super::odds::odds_headline;
use super::style::Style;
use crate::error::Result;
use crate::record::{
    Computer, Consent, Ending, Entry, Game, LatePolicy, MAX_TIME_OUTS, Origin, Pace, ParticipantId, Proposal, Revision,
    Step, Successor, Writing, duration_words, result_name,
};

/// What someone is called once they have erased their data.
const FORMER_PLAYER: &str = "a former player";

/// The lines that tell of one event.
pub struct Passage {
    pub weight: Weight,
    pub lines: Vec<String>,
}

/// Puts one game into words, in one style.
#[derive(Clone, Copy)]
pub struct Narrator<'a> {
    pub game: &'a Game,
    pub style: &'a dyn Style,
}

impl Narrator<'_> {
    /// The game and its scenario, as "Privateer's War: Herring Cove".
    pub fn heading(self) -> String {
        self.style.text(&format!("{}: {}", self.game.scenario.title().name, self.game.scenario.name()))
    }

    pub fn who(self, participant: ParticipantId) -> String {
        self.name(participant).unwrap_or_else(|| FORMER_PLAYER.to_owned())
    }

    /// A participant's name, unless they have erased it.
    fn name(self, participant: ParticipantId) -> Option<String> {
        self.game.person(participant).map(|person| self.style.person(person))
    }

    /// Participants as the subject of a sentence. Our own words take a capital, and names stay as they were written.
    fn subject(self, participants: &[ParticipantId]) -> String {
        let names = self.everyone(participants);
        let starts_with_name = participants.first().is_some_and(|&first| self.name(first).is_some());
        if starts_with_name { names } else { capitalise(&names) }
    }

    /// A turn's heading, as "Round 3 · Loyalists".
    pub fn turn(self, turn: Turn) -> String {
        self.style.text(&format!("Round {} · {}", turn.round, self.game.scenario.lineup().side(turn.side).name))
    }

    /// A prediction, if the writing has one, as "Ann: Privateers, right. They are faster."
    pub fn prediction(self, writing: &Writing) -> Option<String> {
        let predicted = writing.prediction.as_deref()?;
        let verdict = self.game.result().map_or("", |result| if result == predicted { ", right" } else { ", wrong" });
        let reason = writing.reason.as_deref().unwrap_or_default().replace('\n', " ");
        let result = result_name(self.game.scenario.lineup(), predicted);
        Some(self.style.text(format!("{}: {result}{verdict}. {reason}", writing.name).trim_end()))
    }

    pub fn everyone(self, participants: &[ParticipantId]) -> String {
        all(&participants.iter().map(|&participant| self.who(participant)).collect::<Vec<_>>())
    }

    pub fn seat(self, seat: Seat) -> String {
        self.style.text(self.game.seat_name(seat))
    }

    pub fn seats(self, seats: Seats) -> String {
        all(&seats.iter().map(|seat| self.seat(seat)).collect::<Vec<_>>())
    }

    /// A line for each seat, as "Privateers: Ann and Ben".
    pub fn seating(self) -> Vec<String> {
        let line = |seat| {
            let (seat_state, guests) = (self.game.seat_state(seat), self.game.guests(seat));
            let holders = match seat_state.computer {
                Some(computer) => computer_words(computer),
                None if !seat_state.players.is_empty() => self.everyone(&seat_state.players),
                None if !guests.is_empty() => format!("held for {}", self.everyone(&guests)),
                None => "open".to_owned(),
            };
            format!("{}: {holders}", self.seat(seat))
        };
        self.game.scenario.lineup().all_seats().iter().map(line).collect()
    }

    pub fn terms(self) -> String {
        let terms = self.game.table_state.terms;
        let late = match terms.late {
            LatePolicy::Forfeit => "a late side forfeits",
            LatePolicy::ComputerPlays => "the computer plays a late side's turn",
        };
        let pace = match terms.pace.bank() {
            _ if terms.pace == Pace::None => "No time limit.".to_owned(),
            Some((size, increment)) => {
                format!(
                    "A bank of {}, topped up by {} a turn; {late}.",
                    duration_words(size),
                    duration_words(increment)
                )
            }
            None => format!("{} a turn; {late}.", terms.pace),
        };
        format!("{pace} Hints are {}.", if terms.hints { "on" } else { "off" })
    }

    /// The result and its cause, as "Loyalists win: resignation".
    pub fn ending(self, ending: &Ending) -> String {
        self.style.text(&ending_words(self.game.scenario.lineup(), ending))
    }

    /// What is proposed, in words that can follow "asks to".
    pub fn proposal(self, proposal: &Proposal) -> String {
        match proposal {
            Proposal::Draw => "agree a draw".to_owned(),
            Proposal::Abandon => "call the game off with no result".to_owned(),
            Proposal::Undo { order, .. } => format!("take back {} and all that followed", self.style.text(order)),
            Proposal::Seat { seat, replacing, .. } if replacing.is_empty() => format!("play {}", self.seat(*seat)),
            Proposal::Seat { seat, replacing, .. } => {
                format!("play {} in place of {}", self.seat(*seat), self.everyone(replacing))
            }
            Proposal::Replace { seat, leaving, successor, .. } => {
                let successor = match *successor {
                    Successor::Player(player) => self.who(player),
                    Successor::Computer(computer) => computer_words(computer),
                };
                format!("let {successor} play {} in place of {}", self.seat(*seat), self.everyone(leaving))
            }
        }
    }

    /// The story of some steps, a line at a time. Those that were undone are marked so.
    pub fn steps<'s>(self, steps: impl IntoIterator<Item = &'s Step>) -> Result<Vec<String>> {
        Ok(self.passages(steps)?.into_iter().flat_map(|passage| passage.lines).collect())
    }

    /// The story of some steps, an event at a time.
    pub fn passages<'s>(self, steps: impl IntoIterator<Item = &'s Step>) -> Result<Vec<Passage>> {
        self.passages_with_odds(steps, &BTreeMap::new())
    }

    /// The same, with a line after each step that `odds` has.
    pub fn passages_with_odds<'s>(
        self,
        steps: impl IntoIterator<Item = &'s Step>,
        odds: &BTreeMap<Revision, Odds>,
    ) -> Result<Vec<Passage>> {
        let (scenario, mut passages) = (&self.game.scenario, Vec::new());
        let mut planned = Vec::new();
        for step in steps {
            passages.push(Passage { weight: Weight::Notable, lines: self.hints_before(step).collect() });
            let is_told = step.origin == Some(Origin::Plan) && planned.contains(&(step.turn, step.by));
            planned.extend((step.origin == Some(Origin::Plan) && !is_told).then_some((step.turn, step.by)));
            let origin = self.origin(step).filter(|_| !is_told && !step.undone);
            passages.push(Passage { weight: Weight::Notable, lines: Vec::from_iter(origin) });
            let marked = |line: String| if step.undone { self.style.undone(&line) } else { line };
            for event in scenario.restore_events(&step.events)?.chunks(1) {
                let lines = scenario.narrate(event).iter().map(|line| marked(self.style.text(line))).collect();
                passages.push(Passage { weight: scenario.weight(&event[0]), lines });
            }
            let odds = odds
                .get(&step.revision)
                .map(|odds| self.style.text(&format!("The odds were: {}.", odds_headline(odds))));
            passages.push(Passage { weight: Weight::Notable, lines: Vec::from_iter(odds) });
            passages
                .extend(self.entry(step).map(|line| Passage { weight: Weight::Notable, lines: vec![marked(line)] }));
        }
        passages.retain(|passage| !passage.lines.is_empty());
        Ok(passages)
    }

    /// The line before an order that was given for a player who was away.
    fn origin(self, step: &Step) -> Option<String> {
        let Entry::Order { seats, .. } = step.entry else { return None };
        Some(match (step.origin?, step.by) {
            (Origin::Plan, by) => format!("{} had planned this.", self.subject(by.as_slice())),
            (Origin::Unasked, _) => return None,
            (Origin::Standing, Some(_)) => format!("A standing order decided for {}.", self.seats(seats)),
            (Origin::Standing, None) => format!("The computer decided for {}, by standing order.", self.seats(seats)),
        })
    }

    /// A line for each player who took a hint just before a step.
    fn hints_before(self, step: &Step) -> impl Iterator<Item = String> {
        let taken = self.game.table_state.hints_taken.iter().filter(|hint| hint.after + 1 == step.revision);
        taken.map(move |hint| format!("{} took a hint.", self.subject(&[hint.by])))
    }

    /// The line for a step that is not an order, such as a pause or a change of seat.
    fn entry(self, step: &Step) -> Option<String> {
        let by = step.by.map_or_else(|| "An organiser".to_owned(), |participant| self.subject(&[participant]));
        Some(match &step.entry {
            Entry::Start | Entry::Order { .. } => return None,
            Entry::Undo { order, consent, .. } => {
                let how = match *consent {
                    Consent::NotNeeded => String::new(),
                    Consent::Unopposed => " and all that followed, with no other player to ask".to_owned(),
                    Consent::GivenBy(participant) => {
                        format!(" and all that followed, with the consent of {}", self.who(participant))
                    }
                };
                format!("{by} took back {}{how}.", self.style.text(order))
            }
            Entry::TimeOut { seats, forfeits: true, .. } => {
                format!("{} ran out of time, and forfeit.", self.seats(*seats))
            }
            Entry::TimeOut { seats, running, .. } => format!(
                "{} ran out of time, so the computer plays this turn. \
                 That is {running} in a row; {MAX_TIME_OUTS} forfeit.",
                self.seats(*seats)
            ),
            Entry::Reseated { seat, left, joined, computer } => {
                let seat = self.seat(*seat);
                let computer = computer.map(|computer| capitalise(&computer_words(computer)));
                match joined.map(|participant| self.subject(&[participant])).or(computer) {
                    Some(newcomer) if left.is_empty() => format!("{newcomer} now plays {seat}."),
                    Some(newcomer) => format!("{newcomer} took over {seat} from {}.", self.everyone(left)),
                    None => format!("{} left {seat}.", self.subject(left)),
                }
            }
            Entry::Paused { for_at_most: Some(max) } => {
                format!("{by} paused the game, for {} at most.", duration_words(*max))
            }
            Entry::Paused { for_at_most: None } => format!("{by} paused the game, until any player resumes it."),
            Entry::Resumed => "The game resumed.".to_owned(),
            Entry::Closed { ending } => format!("{}.", self.ending(ending)),
        })
    }
}

pub fn ending_words(lineup: &Lineup, ending: &Ending) -> String {
    let verdict = match ending.winner {
        Some(side) => format!("{} win", lineup.side(side).name),
        None if ending.has_result() => "Draw".to_owned(),
        None => "No result".to_owned(),
    };
    format!("{verdict}: {}", ending.cause.how())
}

fn computer_words(computer: Computer) -> String {
    format!("the computer ({})", computer.0.id())
}
