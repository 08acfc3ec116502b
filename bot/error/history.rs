//! Why a request for a game's history is refused.

#[derive(Debug)]
pub enum HistoryRefusal {
    NothingToShow,
    NoRecord,
    TooLargeToSend,
    NoSuchRound { last: u16 },
}
