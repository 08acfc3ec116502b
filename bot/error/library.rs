//! Why a scenario, or a request about one, is refused.

use privateer_rules::ScenarioError;

#[derive(Debug)]
pub enum LibraryRefusal {
    MissingGlyphs(String),
    NotText(privateer_rules::text::NotText),
    Invalid(ScenarioError),
    FileTooLarge,
    OutsideServer,
    NameIsBuiltIn(String),
    NameTaken(String),
    Full { max: usize },
    NotAdded,
    InSeveralGames(String),
    NameNotWhole(String),
    NotYoursToRemove,
}
