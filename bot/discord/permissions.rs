//! The permissions that the bot needs.

use serenity::all::{ApplicationId, Permissions};

/// The permissions that posting a turn takes, with their names. In a thread, sending is a permission of its own.
fn to_post(in_thread: bool) -> [(Permissions, &'static str); 4] {
    let send = match in_thread {
        true => (Permissions::SEND_MESSAGES_IN_THREADS, "Send Messages in Threads"),
        false => (Permissions::SEND_MESSAGES, "Send Messages"),
    };
    [
        (Permissions::VIEW_CHANNEL, "View Channel"),
        send,
        (Permissions::EMBED_LINKS, "Embed Links"),
        (Permissions::ATTACH_FILES, "Attach Files"),
    ]
}

/// Starting a thread from a message takes both.
const TO_MAKE_THREADS: Permissions = Permissions::CREATE_PUBLIC_THREADS.union(Permissions::READ_MESSAGE_HISTORY);

pub fn invite_link(application: ApplicationId) -> String {
    let needed = [false, true].into_iter().flat_map(to_post).fold(TO_MAKE_THREADS, |all, (one, _)| all | one).bits();
    format!(
        "https://discord.com/oauth2/authorize?client_id={application}&scope=bot+applications.commands&permissions={needed}"
    )
}

/// The names of the permissions that the bot lacks to post turns.
pub fn missing(granted: Permissions, in_thread: bool) -> Vec<&'static str> {
    let lacks = |&(needed, _): &(Permissions, &str)| !granted.contains(needed) && !granted.administrator();
    to_post(in_thread).into_iter().filter(lacks).map(|(_, name)| name).collect()
}
