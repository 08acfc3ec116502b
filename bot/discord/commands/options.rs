//! Reading the options that several commands share.

use privateer_rules::{Scenario, TITLES, Title};
use serenity::all::Attachment;

use crate::caller::{Caller, User};
use crate::discord::bot::Context;
use crate::discord::request::{Request, user_from};
use crate::discord::rest::REQUEST_TIME_OUT;
use crate::error::{LibraryRefusal, RequestRefusal, Result, refuse};
use crate::record::GameId;

/// The game that is named, or else this channel's, or else the default.
pub async fn title_or_default(request: &Request<'_>, named: Option<&str>) -> Result<&'static Title> {
    match named {
        Some(typed) => Ok(Title::find(typed)?),
        None => Ok(request.app.table.game(&request.caller).await.map_or(TITLES[0], |game| game.scenario.title())),
    }
}

/// The game that is named, or else all.
pub fn titles_or_all(named: Option<&str>) -> Result<Vec<&'static Title>> {
    named.map_or_else(|| Ok(TITLES.to_vec()), |typed| Ok(vec![Title::find(typed)?]))
}

/// The caller, asking about the game with this number or else the channel's.
pub fn caller_about(request: &Request<'_>, game: Option<&str>) -> Result<Caller> {
    match game.map(|typed| (typed, typed.trim().parse())) {
        None => Ok(request.about(None)),
        Some((_, Ok(number))) => Ok(request.about(Some(GameId(number)))),
        Some((typed, Err(_))) => refuse(RequestRefusal::NotAGameNumber(typed.to_owned())),
    }
}

/// A user whom a command names, under the name that the server shows for them.
pub fn named_user(context: Context<'_>, user: &serenity::all::User) -> User {
    let nickname = context.interaction.data.resolved.members.get(&user.id).and_then(|member| member.nick.clone());
    let user = user_from(user);
    User { name: nickname.unwrap_or(user.name), ..user }
}

/// Downloads and validates an attached scenario file.
pub async fn download_scenario(
    request: &Request<'_>,
    title: Option<&'static Title>,
    file: &Attachment,
) -> Result<Scenario> {
    // The file may be larger than its text, because UTF-16 doubles each letter and CRLF doubles each line end.
    const MAX_BYTES: usize = 3 * Scenario::MOST_BYTES;
    let too_large = || refuse(LibraryRefusal::FileTooLarge);
    let unreadable = |_| RequestRefusal::DownloadFailed;
    if file.size as usize > MAX_BYTES {
        return too_large();
    }
    let response = request.bot.downloads.get(&file.url).timeout(REQUEST_TIME_OUT).send().await;
    let response = response.and_then(reqwest::Response::error_for_status);
    let (mut response, mut bytes) = (response.map_err(unreadable)?, Vec::new());
    while let Some(chunk) = response.chunk().await.map_err(unreadable)? {
        bytes.extend(chunk);
        if bytes.len() > MAX_BYTES {
            return too_large();
        }
    }
    request.app.library.read_scenario(title, bytes).await
}
