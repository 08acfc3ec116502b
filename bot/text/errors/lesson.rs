//! The words for a [`LessonRefusal`].

use std::fmt;

use crate::error::LessonRefusal;

impl fmt::Display for LessonRefusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::PredictionsClosed => {
                f.write_str("Predictions close when the first die is rolled. Make one at the start of the next game.")
            }
            Self::ReasonTooLong { max } => write!(f, "Cut the reason to {max} characters."),
            Self::SummaryTooLong { max } => write!(f, "Cut the summary to {max} characters."),
            Self::ArticleTooLong { max } => write!(f, "Cut the article to {max} characters."),
            Self::NoFinishedGame => f.write_str("No game has finished here yet. Write it up when it has."),
            Self::NoResult => f.write_str("A game is written up once it has a result."),
            Self::EmptyReport => f.write_str("Both parts are empty. Write a summary, an article or both."),
            Self::WorksheetNotReady => {
                f.write_str("The worksheet is ready when the game is over. Pick an earlier one with game:.")
            }
            Self::OutsideServer => f.write_str("Results are compared within a server. Ask in one."),
            Self::NoResults { title } => {
                write!(f, "No game of {title} has finished here yet. Start one with /game new.")
            }
            Self::NoSuchResults => {
                f.write_str("No such game has finished here. Leave out scenario: and computer: to see those that have.")
            }
            Self::CsvIsForOrganisers => f.write_str(
                "The CSV holds everyone's write-ups, so it is for organisers. Leave out csv: for the chart.",
            ),
            Self::CsvTooLarge => f.write_str("The CSV is too large to send. Add here:True."),
        }
    }
}
