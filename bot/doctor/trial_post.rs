//! Doing in a channel what a game does, with the builders that a game uses, and then tidying up.

use privateer_render::Renderer;
use privateer_rules::TITLES;
use serenity::all::{ChannelId, EditThread, Http, MessageId, Permissions};

use super::report::Report;
use crate::discord::control::Control;
use crate::discord::message::{Button, Edit, Embed, Message, new_thread};
use crate::discord::permissions::{Access, Purpose, is_thread};
use crate::discord::rest;
use crate::discord::send_error::SendError;
use crate::history::Frame;

const TRIAL: &str = "A trial post by `privateer doctor`, which will delete it.";

/// The trial, with all that it has made so far.
struct Trial<'a> {
    http: &'a Http,
    channel: ChannelId,
    access: Access,
    messages: Vec<(ChannelId, MessageId)>,
    thread: Option<ChannelId>,
}

pub async fn check(report: &mut Report, http: &Http, channel: ChannelId, access: Access) {
    if access.is_forum() {
        return report.note("Post", "A forum holds only posts. Make one, and give its id to --channel.");
    }
    let mut trial = Trial { http, channel, access, messages: Vec::new(), thread: None };
    trial.run(report).await;
    trial.tidy_up(report).await;
}

fn sample_map() -> Message {
    let (title, opening) = (TITLES[0], Frame::opening(&TITLES[0].default_scenario()));
    let png = Renderer::default().map(&opening.state, &[]);
    let message = Message::new(TRIAL).picture(Embed::new(title.name, ""), "map.png", png, &opening.state.alt_text());
    message.buttons([Button::plain("Rules", Control::Rules(title.id.to_owned()))]).silent()
}

fn new_nonce() -> String {
    format!("doctor{:x}", rand::random::<u64>())
}

/// Reports one step, and gives its result if it worked.
fn step<T>(report: &mut Report, check: &str, done: &str, outcome: Result<T, SendError>) -> Option<T> {
    let cure = match &outcome {
        Ok(_) => {
            report.ok(check, done);
            return outcome.ok();
        }
        Err(SendError::Forbidden) => "See whether the bot is timed out, or the server's AutoMod blocks it.",
        Err(SendError::ThreadCap) => "Close some of the server's threads.",
        Err(SendError::Rejected(_) | SendError::UnreadableAnswer(_)) => "Upgrade Privateer, or report this line.",
        Err(_) => "Try again in a few minutes.",
    };
    outcome.inspect_err(|error| report.fault(check, format!("It failed: {error}. {cure}"))).ok()
}

impl Trial<'_> {
    async fn run(&mut self, report: &mut Report) -> Option<()> {
        let (map, nonce) = (sample_map(), new_nonce());
        let first =
            step(report, "Post", "A map with a button was posted.", self.post(self.channel, &map, &nonce).await)?;
        match self.post(self.channel, &map, &nonce).await {
            Ok(second) if second != first => report.fault(
                "Nonce",
                "A repeated request made a second post, so players may see some twice. Report this line.",
            ),
            repeated => drop(step(report, "Nonce", "A repeated request posted nothing new.", repeated)),
        }
        let (bytes, edit) = (map.upload_bytes(), Edit::Replace(map).for_channel());
        let edited = rest::upload(bytes, self.channel.edit_message(self.http, first, edit)).await;
        step(report, "Edit", "The map was replaced.", edited);

        let lacks = |purpose| !self.access.missing(purpose).is_empty();
        if is_thread(self.access.kind) || self.access.kind_of_new_thread().is_none() {
            report.ok("Thread", "This kind of channel holds none, so a game's log goes in the channel itself.");
        } else if lacks(Purpose::Threads) || lacks(Purpose::LogThreads) {
            report.note("Thread", "It is skipped until the bot has the permissions.");
        } else {
            step(report, "Thread", "A thread was opened and posted in.", self.use_thread(first).await);
        }
        Some(())
    }

    async fn post(&mut self, channel: ChannelId, message: &Message, nonce: &str) -> Result<MessageId, SendError> {
        let request = channel.send_message(self.http, message.clone().into_post(nonce.to_owned()));
        let id = rest::upload(message.upload_bytes(), request).await?.id;
        if !self.messages.contains(&(channel, id)) {
            self.messages.push((channel, id));
        }
        Ok(id)
    }

    async fn use_thread(&mut self, from: MessageId) -> Result<MessageId, SendError> {
        let request = self.channel.create_thread_from_message(self.http, from, new_thread("Privateer's trial"));
        let thread = *self.thread.insert(rest::call(request).await?.id);
        self.post(thread, &Message::new(TRIAL).silent(), &new_nonce()).await
    }

    async fn tidy_up(self, report: &mut Report) {
        if self.messages.is_empty() {
            return;
        }
        let mut failures = Vec::new();
        for &(channel, message) in self.messages.iter().rev() {
            failures.extend(rest::call(channel.delete_message(self.http, message)).await.err());
        }
        let may_delete = self.access.granted.contains(Permissions::MANAGE_THREADS);
        failures.extend(match self.thread {
            Some(thread) if may_delete => rest::call(thread.delete(self.http)).await.err(),
            Some(thread) => rest::call(thread.edit_thread(self.http, EditThread::new().archived(true))).await.err(),
            None => None,
        });
        match failures.first() {
            Some(error) => report.note("Tidying", format!("Some of the trial is left ({error}). Delete it by hand.")),
            None if self.thread.is_none() || may_delete => report.ok("Tidying", "The trial is deleted."),
            None => report
                .ok("Tidying", "The posts are deleted. The empty thread is closed, as the bot may not delete one."),
        }
    }
}
