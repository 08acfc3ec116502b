//! Why a command or a tap itself is refused.

#[derive(Debug)]
pub enum RequestRefusal {
    UnknownControl,
    UnreadableCommand,
    UnreadableInteraction,
    NoSubcommand { example: &'static str },
    TooManyAtOnce { max: u32 },
    TooManyInWindow { max: u32, minutes: u64 },
    MissingPermissions(Vec<&'static str>),
    BoardIsOff,
    BadLink,
    NotWithThisLink,
    StillWorking,
    TooBusy,
    BotIsAbsent,
    NotInPrivateThread,
    CannotMakeThread(NoThread),
    ThreadOfferGone,
    DownloadFailed,
    ScenarioAndFile,
    BotCannotPlay,
    SubstituteNotNamed,
    NotAGameNumber(String),
    NoSuchChapter,
    NoSuchRule { title: &'static str, rule: u8 },
    NobodyRated { title: &'static str },
}

/// Why a game or its log cannot have a thread.
#[derive(Debug)]
pub enum NoThread {
    KindOfChannel,
    ServerAtCap,
    MissingPermissions(Vec<&'static str>),
    /// Discord did not say which permission is missing, or whether the thread is locked.
    Forbidden,
    Deleted,
    Refused,
    Busy,
}
