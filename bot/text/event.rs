//! A tournament or a lesson in plain words.

use privateer_rules::text::count;

use crate::record::{Act, Event, FixtureResult, Format, ParticipantId, Ruling, Verdict, duration_words};

#[derive(Clone, Copy)]
pub struct EventText<'a>(pub &'a Event);

/// A score in half points, as "2½".
pub fn points_words(halves: u32) -> String {
    match (halves / 2, halves % 2) {
        (0, 1) => "½".to_owned(),
        (whole, half) => format!("{whole}{}", "½".repeat(half as usize)),
    }
}

impl<'a> EventText<'a> {
    pub fn heading(self) -> String {
        let format = match self.0.state.format {
            Format::RoundRobin => "round robin",
            Format::Swiss => "Swiss",
            Format::Knockout => "knockout",
            Format::Tables => "tables",
            Format::BestResult => "best result",
            Format::Lesson => "lesson",
        };
        format!("{} · {format}", self.0.scenario.title().name)
    }

    /// How it is played and how ties are broken.
    pub fn rules(self) -> String {
        let (state, games) =
            (&self.0.state, "A match is two games at once, with the sides swapped. A win is 1 point and a draw ½.");
        let format = match state.format {
            Format::RoundRobin => {
                format!("{games} Ties go to whoever scored against stronger players, then to the higher seed.")
            }
            Format::Swiss => {
                format!("{games} A bye is 2. Ties go to whoever's opponents scored more, then to the higher seed.")
            }
            Format::Knockout => {
                format!("{games} A level match goes to the win in fewer rounds, then to the higher seed.")
            }
            Format::Tables => {
                "A win is 1 point and a draw ½. The computer fills empty seats. Ties go to whoever scored against \
                               stronger players, then to the higher seed."
                    .to_owned()
            }
            Format::BestResult | Format::Lesson => {
                "Each plays one game alone. The quickest win is best, and then the longest stand.".to_owned()
            }
        };
        let pace = if state.terms.pace.bank().is_some() { "a bank of" } else { "a turn in" };
        let hints = if state.terms.hints { "on" } else { "off" };
        let away = match state.allowance {
            0 => "No pauses or holidays.".to_owned(),
            allowance => format!("In each game, {} of pause and as much of holiday.", duration_words(allowance)),
        };
        format!(
            "{}, with {pace} {}; a late side forfeits. Hints are {hints}. {away} {format}",
            self.0.scenario.name(),
            state.terms.pace
        )
    }

    pub fn holder(self, holder: Option<ParticipantId>) -> &'a str {
        holder.map_or("the computer", |player| self.0.name_of(player))
    }

    fn verdict(self, verdict: Verdict) -> String {
        match verdict {
            Verdict::Win(side) => format!("{} win", self.0.scenario.lineup().side(side).name),
            Verdict::Draw => "a draw".to_owned(),
            Verdict::Void => "no result".to_owned(),
        }
    }

    pub fn result(self, result: &FixtureResult) -> String {
        let length = result.rounds.map(|rounds| format!(", after {}", count(rounds, "round"))).unwrap_or_default();
        format!("{}: {}{length}", self.verdict(result.verdict), result.how)
    }

    pub fn ruling(self, ruling: &Ruling) -> String {
        let name = |member| self.0.name_of(member);
        let act = match ruling.act {
            Act::Awarded { fixture, verdict } => format!("awarded game {fixture}: {}", self.verdict(verdict)),
            Act::Corrected { fixture, verdict } => format!("corrected game {fixture}: {}", self.verdict(verdict)),
            Act::Extended { fixture, by } => format!("extended game {fixture} by {by}"),
            Act::Substituted { place, former } => format!("gave the place of {} to {}", name(former), name(place)),
            Act::Withdrew { player } => format!("withdrew {}", name(player)),
        };
        format!("{} {act}.", name(ruling.by))
    }

    pub fn dated_ruling(self, ruling: &Ruling) -> String {
        format!("{}: {}", jiff::Timestamp::from_second(ruling.at).unwrap_or_default(), self.ruling(ruling))
    }
}
