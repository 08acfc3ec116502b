//! What the bot needs to be allowed, and what to say when it is not.

use privateer_rules::text::all;
use serenity::all::{ApplicationId, Permissions};

/// To post a turn in a channel. In a thread, sending is a permission of its own.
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

/// One line on what is lacking to post here, if anything is.
pub fn shortfall(granted: Permissions, in_thread: bool) -> Option<String> {
    let lacks = |&(needed, _): &(Permissions, &str)| !granted.contains(needed) && !granted.administrator();
    let missing: Vec<_> = to_post(in_thread).into_iter().filter(lacks).map(|(_, name)| name).collect();
    (!missing.is_empty()).then(|| {
        format!("I cannot post turns here. Ask an admin to give me {} under Edit Channel, Permissions.", all(&missing))
    })
}
