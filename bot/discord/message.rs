//! An outgoing message. Discord's limits, and the rule that only named players are pinged, are kept here alone.

use privateer_rules::text::{count, shorten};
use serenity::all::{
    ButtonStyle, CreateActionRow, CreateAllowedMentions, CreateAttachment, CreateButton, CreateEmbed,
    CreateEmbedFooter, CreateInteractionResponseFollowup, CreateInteractionResponseMessage, CreateMessage,
    CreateSelectMenu, CreateSelectMenuKind, CreateSelectMenuOption, EditAttachments, EditInteractionResponse,
    EditMessage, MessageFlags, Nonce,
};

use super::control::Control;
use super::snowflake;
use crate::record::{Game, Person, UserId};
use crate::table::{Style, Teller, escape_markdown};

const CONTENT: usize = 2000;
const EMBEDS: usize = 10;
const ALL_EMBEDS: usize = 6000;
const EMBED_TITLE: usize = 256;
pub const EMBED_TEXT: usize = 4096;
const ALT_TEXT: usize = 1024;
const ROWS: usize = 5;
const BUTTONS_A_ROW: usize = 5;
const BUTTON_LABEL: usize = 80;
/// Of a select menu, and of autocomplete.
pub const CHOICES: usize = 25;
pub const CHOICE_LABEL: usize = 100;
/// The upload that any server allows, less room for a map beside it.
pub const UPLOAD_BYTES: usize = 8_000_000;

const CHART_INK: u32 = 0x00b0_8d57;

pub fn length(text: &str) -> usize {
    text.encode_utf16().count()
}

/// Text for Discord, in which players are mentions.
pub struct Discord;

impl Style for Discord {
    fn text(&self, plain: &str) -> String {
        escape_markdown(plain)
    }

    fn person(&self, person: &Person) -> String {
        mention(person.user)
    }
}

pub fn teller(game: &Game) -> Teller<'_> {
    Teller { game, style: &Discord }
}

pub fn mention(user: UserId) -> String {
    format!("<@{user}>")
}

/// "in 3 hours", as the reader's client counts it.
pub fn relative_time(unix: i64) -> String {
    format!("<t:{unix}:R>")
}

/// The last lines that fit, after a count of those left out.
pub fn last_lines(lines: &[String], room: usize) -> String {
    let mut used = 60;
    let fits = |line: &&String| {
        used += length(line) + 1;
        used <= room
    };
    let left_out = lines.len() - lines.iter().rev().take_while(fits).count().max(lines.len().min(1));
    let note =
        (left_out > 0).then(|| format!("*{} before this: see /log or /game export.*", count(left_out as i64, "line")));
    note.iter().chain(&lines[left_out..]).map(|line| shorten(line, room - 60)).collect::<Vec<_>>().join("\n")
}

#[derive(Clone, Debug, Default)]
pub struct Embed {
    pub title: String,
    pub text: String,
    /// Plain: Discord formats nothing there.
    pub footer: String,
    pub image: Option<&'static str>,
}

impl Embed {
    pub fn new(title: impl Into<String>, text: impl Into<String>) -> Self {
        Self { title: title.into(), text: text.into(), ..Self::default() }
    }

    pub fn footer(self, footer: impl Into<String>) -> Self {
        Self { footer: footer.into(), ..self }
    }
}

#[derive(Clone, Debug)]
pub struct Button {
    label: String,
    control: Control,
    style: ButtonStyle,
}

impl Button {
    pub fn plain(label: impl Into<String>, control: Control) -> Self {
        Self { label: label.into(), control, style: ButtonStyle::Secondary }
    }

    pub fn main(label: impl Into<String>, control: Control) -> Self {
        Self { style: ButtonStyle::Primary, ..Self::plain(label, control) }
    }

    pub fn danger(label: impl Into<String>, control: Control) -> Self {
        Self { style: ButtonStyle::Danger, ..Self::plain(label, control) }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Message {
    pub content: String,
    embeds: Vec<Embed>,
    rows: Vec<CreateActionRow>,
    files: Vec<CreateAttachment>,
    ping: Vec<UserId>,
    silent: bool,
}

impl Message {
    /// `content` is Markdown, with all that users wrote already escaped.
    pub fn new(content: impl Into<String>) -> Self {
        Self { content: content.into(), ..Self::default() }
    }

    pub fn of_plain(text: &str) -> Self {
        Self::new(escape_markdown(text))
    }

    pub fn embed(mut self, embed: Embed) -> Self {
        self.embeds.push(embed);
        self
    }

    /// An embed that shows a picture, which is attached under `name`.
    pub fn picture(self, embed: Embed, name: &'static str, bytes: Vec<u8>, alt_text: &str) -> Self {
        let mut message = self.embed(Embed { image: Some(name), ..embed });
        message.files.push(CreateAttachment::bytes(bytes, name).description(shorten(alt_text, ALT_TEXT)));
        message
    }

    pub fn file(mut self, name: String, bytes: impl Into<Vec<u8>>) -> Self {
        self.files.push(CreateAttachment::bytes(bytes, name));
        self
    }

    /// Buttons, starting on a row of their own.
    pub fn buttons(mut self, buttons: impl IntoIterator<Item = Button>) -> Self {
        let build = |button: Button| {
            CreateButton::new(button.control.to_string())
                .label(shorten(&button.label, BUTTON_LABEL))
                .style(button.style)
        };
        let buttons: Vec<_> = buttons.into_iter().map(build).collect();
        self.rows.extend(buttons.chunks(BUTTONS_A_ROW).map(|row| CreateActionRow::Buttons(row.to_vec())));
        self
    }

    /// A select menu. The number of the chosen option comes back with `control`.
    pub fn select<'a>(
        mut self,
        control: &Control,
        prompt: &str,
        options: impl Iterator<Item = (usize, &'a str)>,
    ) -> Self {
        let option = |(number, label): (usize, &str)| {
            CreateSelectMenuOption::new(shorten(label, CHOICE_LABEL), number.to_string())
        };
        let kind = CreateSelectMenuKind::String { options: options.take(CHOICES).map(option).collect() };
        let menu = CreateSelectMenu::new(control.to_string(), kind).placeholder(shorten(prompt, CHOICE_LABEL));
        self.rows.push(CreateActionRow::SelectMenu(menu));
        self
    }

    /// Lets the mentions of these people ping, except in their quiet hours. If all are quiet, they get a silent one.
    pub fn pinging<'a>(mut self, people: impl Iterator<Item = &'a Person>, now: i64) -> Self {
        let (quiet, awake): (Vec<_>, Vec<_>) = people.partition(|person| person.settings.quiet_for(now) > 0);
        self.silent = awake.is_empty() && !quiet.is_empty();
        self.ping = if self.silent { quiet } else { awake }.iter().map(|person| person.user).collect();
        self
    }

    /// Sends no push notification.
    pub fn silent(self) -> Self {
        Self { silent: true, ..self }
    }

    pub fn upload_bytes(&self) -> usize {
        self.files.iter().map(|file| file.data.len()).sum()
    }

    /// Whether its embeds would be sent whole.
    pub fn embeds_fit(&self) -> bool {
        let size = |embed: &Embed| length(&embed.title) + length(&embed.text) + length(&embed.footer);
        self.embeds.iter().all(|embed| length(&embed.text) <= EMBED_TEXT)
            && self.embeds.iter().map(size).sum::<usize>() <= ALL_EMBEDS
    }

    fn into_parts(mut self) -> Parts {
        self.embeds.truncate(EMBEDS);
        self.rows.truncate(ROWS);
        for embed in &mut self.embeds {
            (embed.title, embed.footer) =
                (shorten(&embed.title, EMBED_TITLE).into(), shorten(&embed.footer, EMBED_TITLE).into());
        }
        let headings: usize = self.embeds.iter().map(|embed| length(&embed.title) + length(&embed.footer) + 1).sum();
        let mut room = ALL_EMBEDS - headings;
        let build = |embed: Embed| {
            let text = shorten(&embed.text, (room + 1).min(EMBED_TEXT));
            room = room.saturating_sub(length(&text));
            let mut built = CreateEmbed::new().colour(CHART_INK);
            if !embed.title.is_empty() {
                built = built.title(embed.title);
            }
            if !text.is_empty() {
                built = built.description(text);
            }
            if !embed.footer.is_empty() {
                built = built.footer(CreateEmbedFooter::new(embed.footer));
            }
            embed.image.into_iter().fold(built, |built, name| built.attachment(name))
        };
        Parts {
            content: shorten(&self.content, CONTENT).into(),
            embeds: self.embeds.into_iter().map(build).collect(),
            rows: self.rows,
            files: self.files,
            mentions: CreateAllowedMentions::new().users(self.ping.iter().map(|user| snowflake::<u64>(user.0))),
        }
    }

    /// `nonce` makes a repeat of the request post nothing new.
    pub fn into_post(self, nonce: String) -> CreateMessage {
        let flags = if self.silent { MessageFlags::SUPPRESS_NOTIFICATIONS } else { MessageFlags::empty() };
        let Parts { content, embeds, rows, files, mentions } = self.into_parts();
        let post = CreateMessage::new().content(content).embeds(embeds).components(rows).files(files);
        post.allowed_mentions(mentions).flags(flags).nonce(Nonce::String(nonce)).enforce_nonce(true)
    }

    pub fn into_private_follow_up(self) -> CreateInteractionResponseFollowup {
        let Parts { content, embeds, rows, files, mentions } = self.into_parts();
        let follow_up = CreateInteractionResponseFollowup::new().content(content).embeds(embeds).components(rows);
        follow_up.files(files).allowed_mentions(mentions).ephemeral(true)
    }

    pub fn into_response(self) -> CreateInteractionResponseMessage {
        let Parts { content, embeds, rows, files, mentions } = self.into_parts();
        let response = CreateInteractionResponseMessage::new().content(content).embeds(embeds).components(rows);
        response.files(files).allowed_mentions(mentions)
    }

    pub fn into_late_response(self) -> EditInteractionResponse {
        let Parts { content, embeds, rows, files, mentions } = self.into_parts();
        let response = EditInteractionResponse::new().content(content).embeds(embeds).components(rows);
        response.attachments(only(files)).allowed_mentions(mentions)
    }
}

/// A change to a message that is already posted.
#[derive(Clone, Debug)]
pub enum Edit {
    Replace(Message),
    /// Takes away its controls, and leaves the rest.
    Retire,
}

impl Edit {
    pub fn for_channel(self) -> EditMessage {
        let Self::Replace(message) = self else {
            return EditMessage::new().components(Vec::new()).allowed_mentions(CreateAllowedMentions::new());
        };
        let Parts { content, embeds, rows, files, mentions } = message.into_parts();
        let edit = EditMessage::new().content(content).embeds(embeds).components(rows);
        edit.attachments(only(files)).allowed_mentions(mentions)
    }

    pub fn for_token(self) -> EditInteractionResponse {
        match self {
            Self::Replace(message) => message.into_late_response(),
            Self::Retire => {
                EditInteractionResponse::new().components(Vec::new()).allowed_mentions(CreateAllowedMentions::new())
            }
        }
    }
}

/// A message within the limits, in the pieces that each of serenity's builders takes.
struct Parts {
    content: String,
    embeds: Vec<CreateEmbed>,
    rows: Vec<CreateActionRow>,
    files: Vec<CreateAttachment>,
    mentions: CreateAllowedMentions,
}

fn only(files: Vec<CreateAttachment>) -> EditAttachments {
    files.into_iter().fold(EditAttachments::new(), EditAttachments::add)
}
