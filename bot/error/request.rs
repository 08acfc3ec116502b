//! Why a command or a tap itself is refused.

#[derive(Debug)]
pub enum RequestRefusal {
    UnknownControl,
    UnreadableCommand,
    NoSubcommand { example: &'static str },
    TooManyAtOnce { max: u32 },
    TooManyInWindow { max: u32, minutes: u64 },
    MissingPermissions(Vec<&'static str>),
    CannotMakeThread,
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
