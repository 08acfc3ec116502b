//! Why a request about a prediction, a write-up or results is refused.

#[derive(Debug)]
pub enum LessonRefusal {
    PredictionsClosed,
    ReasonTooLong { max: u16 },
    SummaryTooLong { max: u16 },
    ArticleTooLong { max: u16 },
    NoFinishedGame,
    NoResult,
    EmptyReport,
    WorksheetNotReady,
    OutsideServer,
    NoResults { title: &'static str },
    NoSuchResults,
    CsvIsForOrganisers,
    CsvTooLarge,
}
