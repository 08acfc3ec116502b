//! Why a request for a game's history is refused.

#[derive(Debug)]
pub enum HistoryRefusal {
    NothingToShow,
    NoRecord,
    TooLargeToSend,
    ReviewOfLiveGame,
    ReviewFailed,
    NoSuchRound { last: u16 },
}
