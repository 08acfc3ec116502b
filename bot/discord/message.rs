//! An outgoing message. Only this file enforces Discord's limits, and the rule that only named players are pinged.

use privateer_rules::text::shorten;
use serenity::all::{
    AutoArchiveDuration, ButtonStyle, CreateActionRow, CreateAllowedMentions, CreateAttachment, CreateButton,
    CreateEmbed, CreateEmbedFooter, CreateInteractionResponseFollowup, CreateInteractionResponseMessage, CreateMessage,
    CreateSelectMenu, CreateSelectMenuKind, CreateSelectMenuOption, CreateThread, EditAttachments,
    EditInteractionResponse, EditMessage, MessageFlags, Nonce,
};

use super::control::{Action, Control};
use super::ids::discord_id;
use crate::record::{Game, Person, UserId};
use crate::text::escape_markdown;

const MAX_CONTENT_CHARS: usize = 2000;
const MAX_EMBEDS: usize = 10;
const MAX_CHARS_IN_ALL_EMBEDS: usize = 6000;
const MAX_EMBED_TITLE_CHARS: usize = 256;
pub const MAX_EMBED_TEXT_CHARS: usize = 4096;
const MAX_ALT_TEXT_CHARS: usize = 1024;
const MAX_THREAD_NAME_CHARS: usize = 100;
const MAX_ROWS: usize = 5;
const MAX_BUTTONS_PER_ROW: usize = 5;
const MAX_BUTTON_LABEL_CHARS: usize = 80;
/// The most options in a select menu, and the most suggestions in autocomplete.
pub const MAX_CHOICES: usize = 25;
pub const MAX_CHOICE_LABEL_CHARS: usize = 100;
/// The largest upload that every server allows, with room left for a map beside it.
pub const MAX_UPLOAD_BYTES: usize = 8_000_000;

const EMBED_COLOUR: u32 = 0x00b0_8d57;

/// The length of text as Discord counts it.
pub fn length(text: &str) -> usize {
    text.encode_utf16().count()
}

#[derive(Clone, Debug, Default)]
pub struct Embed {
    pub title: String,
    pub text: String,
    /// This is plain text, because Discord formats nothing in a footer.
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

/// A plain button for an action in a game.
pub fn button(game: &Game, label: &str, action: Action) -> Button {
    Button::plain(label, Control::Game(game.id, action))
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

/// An option of a select menu. Its texts are plain.
pub struct MenuOption {
    pub label: String,
    pub detail: String,
    pub control: Control,
}

#[derive(Clone, Debug, Default)]
pub struct Message {
    pub content: String,
    embeds: Vec<Embed>,
    rows: Vec<CreateActionRow>,
    files: Vec<CreateAttachment>,
    ping: Vec<UserId>,
    silent: bool,
    leads_to_orders: bool,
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

    /// Adds an embed that shows a picture, which is attached under `name`.
    pub fn picture(self, embed: Embed, name: &'static str, bytes: Vec<u8>, alt_text: &str) -> Self {
        let mut message = self.embed(Embed { image: Some(name), ..embed });
        message.files.push(CreateAttachment::bytes(bytes, name).description(shorten(alt_text, MAX_ALT_TEXT_CHARS)));
        message
    }

    pub fn file(mut self, name: String, bytes: impl Into<Vec<u8>>) -> Self {
        self.files.push(CreateAttachment::bytes(bytes, name));
        self
    }

    /// Adds buttons, starting on a row of their own.
    pub fn buttons(mut self, buttons: impl IntoIterator<Item = Button>) -> Self {
        let build = |button: Button| {
            self.leads_to_orders |= button.control.leads_to_orders();
            CreateButton::new(button.control.to_string())
                .label(shorten(&button.label, MAX_BUTTON_LABEL_CHARS))
                .style(button.style)
        };
        let buttons: Vec<_> = buttons.into_iter().map(build).collect();
        self.rows.extend(buttons.chunks(MAX_BUTTONS_PER_ROW).map(|row| CreateActionRow::Buttons(row.to_vec())));
        self
    }

    /// Adds a select menu. The number of the chosen option comes back with `control`.
    pub fn select<'a>(
        mut self,
        control: &Control,
        prompt: &str,
        options: impl Iterator<Item = (usize, &'a str)>,
    ) -> Self {
        let option = |(number, label): (usize, &str)| {
            CreateSelectMenuOption::new(shorten(label, MAX_CHOICE_LABEL_CHARS), number.to_string())
        };
        let kind = CreateSelectMenuKind::String { options: options.take(MAX_CHOICES).map(option).collect() };
        let menu =
            CreateSelectMenu::new(control.to_string(), kind).placeholder(shorten(prompt, MAX_CHOICE_LABEL_CHARS));
        self.rows.push(CreateActionRow::SelectMenu(menu));
        self
    }

    /// Adds a select menu whose options each stand for a control, unless there are none.
    pub fn menu(mut self, prompt: &str, options: impl IntoIterator<Item = MenuOption>) -> Self {
        let build = |MenuOption { label, detail, control }| {
            self.leads_to_orders |= control.leads_to_orders();
            let option = CreateSelectMenuOption::new(shorten(&label, MAX_CHOICE_LABEL_CHARS), control.to_string());
            if detail.is_empty() { option } else { option.description(shorten(&detail, MAX_CHOICE_LABEL_CHARS)) }
        };
        let options: Vec<_> = options.into_iter().take(MAX_CHOICES).map(build).collect();
        if !options.is_empty() {
            let id = Control::Choose(self.rows.len() as u8).to_string();
            let menu = CreateSelectMenu::new(id, CreateSelectMenuKind::String { options });
            self.rows.push(CreateActionRow::SelectMenu(menu.placeholder(shorten(prompt, MAX_CHOICE_LABEL_CHARS))));
        }
        self
    }

    /// Lets the mentions of these people ping them, except in their quiet hours.
    /// If it is quiet hours for all of them, they are all mentioned in a silent message.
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

    /// Marks a message that is not about the real game, and so must not be given a button that gives an order there.
    pub fn with_own_way_on(self) -> Self {
        Self { leads_to_orders: true, ..self }
    }

    /// Whether it has no control that leads to orders, and has room for one.
    pub fn lacks_way_on(&self) -> bool {
        !self.leads_to_orders && self.rows.len() < MAX_ROWS
    }

    pub fn upload_bytes(&self) -> usize {
        self.files.iter().map(|file| file.data.len()).sum()
    }

    /// Whether its embeds would be sent whole.
    pub fn embeds_fit(&self) -> bool {
        let size = |embed: &Embed| length(&embed.title) + length(&embed.text) + length(&embed.footer);
        self.embeds.len() <= MAX_EMBEDS
            && self.embeds.iter().all(|embed| length(&embed.text) <= MAX_EMBED_TEXT_CHARS)
            && self.embeds.iter().map(size).sum::<usize>() <= MAX_CHARS_IN_ALL_EMBEDS
    }

    fn into_parts(mut self) -> Parts {
        self.embeds.truncate(MAX_EMBEDS);
        self.rows.truncate(MAX_ROWS);
        for embed in &mut self.embeds {
            (embed.title, embed.footer) = (
                shorten(&embed.title, MAX_EMBED_TITLE_CHARS).into(),
                shorten(&embed.footer, MAX_EMBED_TITLE_CHARS).into(),
            );
        }
        let headings: usize = self.embeds.iter().map(|embed| length(&embed.title) + length(&embed.footer) + 1).sum();
        let mut room = MAX_CHARS_IN_ALL_EMBEDS - headings;
        let build = |embed: Embed| {
            let text = shorten(&embed.text, (room + 1).min(MAX_EMBED_TEXT_CHARS));
            room = room.saturating_sub(length(&text));
            let mut built = CreateEmbed::new().colour(EMBED_COLOUR);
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
            content: shorten(&self.content, MAX_CONTENT_CHARS).into(),
            embeds: self.embeds.into_iter().map(build).collect(),
            rows: self.rows,
            files: self.files,
            mentions: CreateAllowedMentions::new().users(self.ping.iter().map(|user| discord_id::<u64>(user.0))),
        }
    }

    fn flags(&self) -> MessageFlags {
        if self.silent { MessageFlags::SUPPRESS_NOTIFICATIONS } else { MessageFlags::empty() }
    }

    /// `nonce` makes a repeat of the request post nothing new.
    pub fn into_post(self, nonce: String) -> CreateMessage {
        let flags = self.flags();
        let Parts { content, embeds, rows, files, mentions } = self.into_parts();
        let post = CreateMessage::new().content(content).embeds(embeds).components(rows).files(files);
        post.allowed_mentions(mentions).flags(flags).nonce(Nonce::String(nonce)).enforce_nonce(true)
    }

    pub fn into_follow_up(self) -> CreateInteractionResponseFollowup {
        let flags = self.flags();
        let Parts { content, embeds, rows, files, mentions } = self.into_parts();
        let follow_up = CreateInteractionResponseFollowup::new().content(content).embeds(embeds).components(rows);
        follow_up.files(files).allowed_mentions(mentions).flags(flags)
    }

    pub fn into_response(self) -> CreateInteractionResponseMessage {
        let Parts { content, embeds, rows, files, mentions } = self.into_parts();
        let response = CreateInteractionResponseMessage::new().content(content).embeds(embeds).components(rows);
        response.files(files).allowed_mentions(mentions)
    }

    pub fn into_late_response(self) -> EditInteractionResponse {
        let Parts { content, embeds, rows, files, mentions } = self.into_parts();
        let response = EditInteractionResponse::new().content(content).embeds(embeds).components(rows);
        response.attachments(replacing_attachments(files)).allowed_mentions(mentions)
    }
}

/// A thread that stays listed for as long as Discord allows.
pub fn new_thread(name: &str) -> CreateThread<'static> {
    CreateThread::new(shorten(name, MAX_THREAD_NAME_CHARS)).auto_archive_duration(AutoArchiveDuration::OneWeek)
}

/// A change to a message that is already posted.
#[derive(Clone, Debug)]
pub enum Edit {
    Replace(Message),
    /// Takes away the message's controls, and leaves the rest.
    RemoveButtons,
}

impl Edit {
    pub fn upload_bytes(&self) -> usize {
        match self {
            Self::Replace(message) => message.upload_bytes(),
            Self::RemoveButtons => 0,
        }
    }

    pub fn for_channel(self) -> EditMessage {
        let Self::Replace(message) = self else {
            return EditMessage::new().components(Vec::new()).allowed_mentions(CreateAllowedMentions::new());
        };
        let Parts { content, embeds, rows, files, .. } = message.into_parts();
        let edit = EditMessage::new().content(content).embeds(embeds).components(rows);
        edit.attachments(replacing_attachments(files)).allowed_mentions(keeping_highlights())
    }

    pub fn for_token(self) -> EditInteractionResponse {
        match self {
            Self::Replace(message) => message.into_late_response().allowed_mentions(keeping_highlights()),
            Self::RemoveButtons => {
                EditInteractionResponse::new().components(Vec::new()).allowed_mentions(CreateAllowedMentions::new())
            }
        }
    }
}

/// An edit pings nobody, but Discord highlights the message afterwards only for the mentions that the edit allows.
fn keeping_highlights() -> CreateAllowedMentions {
    CreateAllowedMentions::new().all_users(true)
}

/// A message within the limits, in the pieces that each of serenity's builders takes.
struct Parts {
    content: String,
    embeds: Vec<CreateEmbed>,
    rows: Vec<CreateActionRow>,
    files: Vec<CreateAttachment>,
    mentions: CreateAllowedMentions,
}

/// Attachments that replace those that a message has.
fn replacing_attachments(files: Vec<CreateAttachment>) -> EditAttachments {
    files.into_iter().fold(EditAttachments::new(), EditAttachments::add)
}
