//! The words for a [`RequestRefusal`].

use std::fmt;

use privateer_rules::text::{all, quote};

use crate::error::{NoThread, RequestRefusal};

impl fmt::Display for RequestRefusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::UnknownControl => f.write_str("I do not know that control. /status gives you working ones."),
            Self::UnreadableCommand => {
                f.write_str("I could not read that command. Type / and pick it from the list again.")
            }
            Self::UnreadableInteraction => f.write_str(
                "Discord sent that in a form that I cannot read, so nothing was changed. Tell whoever hosts me.",
            ),
            Self::BoardIsOff => f.write_str("Whoever hosts me has turned the board off. The game goes on here."),
            Self::BadLink => f.write_str(
                "This link opens no game: it has expired, or your seat has changed. For a new one, tap Open board on \
                 Discord, or use the address that `privateer play --web` printed.",
            ),
            Self::NotWithThisLink => {
                f.write_str("Your link does not allow that. A player gets theirs from Open board on Discord.")
            }
            Self::NoSubcommand { example } => write!(f, "Choose what to do, as {example}."),
            Self::TooManyAtOnce { max } => {
                write!(f, "I am still working on {max} commands of yours. Wait for their answers.")
            }
            Self::TooManyInWindow { max, minutes } => {
                write!(f, "You have reached the limit of {max} commands in {minutes} minutes. Wait a while.")
            }
            Self::MissingPermissions(names) => write!(
                f,
                "I cannot post turns here. Ask an admin to give me {} under Edit Channel, Permissions.",
                all(names)
            ),
            Self::StillWorking => {
                f.write_str("I am still working on your last request of this kind. Ask again when it has come.")
            }
            Self::TooBusy => f.write_str("Too many people are asking for this just now. Try again in a few minutes."),
            Self::BotIsAbsent => f.write_str(
                "I am on your account but not in this place, so I cannot post a game here. \
                 Ask an admin to add me to the server, from my profile.",
            ),
            Self::NotInPrivateThread => f.write_str(
                "I am not in this private thread, so I cannot post here. Mention me in it to add me, and try again.",
            ),
            Self::CannotMakeThread(why @ NoThread::KindOfChannel) => {
                write!(f, "I cannot make a thread here. {why} Use /game new in another channel.")
            }
            Self::CannotMakeThread(why @ NoThread::Refused) => {
                write!(f, "I cannot make a thread here. {why} Make a thread or post yourself, and use /game new in it.")
            }
            Self::CannotMakeThread(why) => write!(f, "I cannot make a thread here. {why}"),
            Self::ThreadOfferGone => f.write_str("That offer was taken or has lapsed. Use /game new with thread:True."),
            Self::DownloadFailed => f.write_str("I could not download that file from Discord. Attach it again."),
            Self::ScenarioAndFile => f.write_str("Give scenario: or file:, not both."),
            Self::BotCannotPlay => f.write_str("Bots cannot take a seat. To play me, use computer: instead."),
            Self::SubstituteNotNamed => f.write_str("Say who takes over with either user: or computer:."),
            Self::NotAGameNumber(typed) => {
                write!(f, "{} is not a game's number. Pick a game from the list.", quote(typed))
            }
            Self::NoSuchChapter => f.write_str("There is no such chapter. Pick one with /rules."),
            Self::NoSuchRule { title, rule } => write!(f, "{title} has no rule {rule}. Leave out topic: to browse."),
            Self::NobodyRated { title } => {
                write!(f, "Nobody here has finished a game of {title} against another player yet.")
            }
        }
    }
}

impl fmt::Display for NoThread {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::KindOfChannel => f.write_str("This kind of channel cannot hold threads."),
            Self::ServerAtCap => {
                f.write_str("This server has as many open threads as Discord allows. Closing some makes room.")
            }
            Self::MissingPermissions(names) => {
                write!(f, "Ask an admin to give me {} under Edit Channel, Permissions.", all(names))
            }
            Self::Forbidden => f.write_str("It is locked, or I lack a permission. /config shows any that I lack."),
            Self::Deleted => f.write_str("It was deleted, or what it starts from was."),
            Self::Refused => f.write_str("Discord refused it."),
            Self::Busy => f.write_str("Discord is busy or is limiting new threads. Try again in a few minutes."),
        }
    }
}
