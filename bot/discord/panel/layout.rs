//! Where each part of the panel goes in a message. From the top: the piece's orders, other pieces' orders, the other
//! pieces, the ways to more orders and to pass, and the tools.

use privateer_rules::{Barred, Link, Odds, Offer, Panel, Pick, Seats, State, View};

use crate::discord::control::{Action, Control, PlanAction};
use crate::discord::message::{Button, Embed, MenuOption, Message, button};
use crate::panel::{OfferId, QuickOffers, prompt_lines};
use crate::record::{Game, Revision};
use crate::text::{escape_markdown, odds_figures};

/// This many picks are buttons, with their details written out. More are a menu, which has room for details.
const MAX_PICK_BUTTONS: usize = 5;
const ANY_QUESTION: &str = "Choose an order";

/// What the seats must decide.
pub fn prompts(state: &State, seats: Seats) -> String {
    prompt_lines(state, seats).iter().map(|line| escape_markdown(line)).collect::<Vec<_>>().join("\n")
}

pub fn odds_text(odds: &Odds) -> String {
    odds_figures(odds).map(|(label, figure)| format!("{}: **{figure}**\n", escape_markdown(label))).collect()
}

/// An order in bold, with what it costs and risks under it.
pub fn offer_line(label: &str, detail: &str) -> String {
    format!("**{}**\n{}", escape_markdown(label), escape_markdown(detail)).trim_end().to_owned()
}

fn give(game: &Game, revision: Revision, view: Option<View>, offer: &Offer) -> MenuOption {
    let control = Control::Game(game.id, Action::Give(OfferId { revision, view, key: offer.key() }));
    MenuOption { label: offer.label.clone(), detail: offer.detail.clone(), control }
}

/// An option with the number that the picture gives it.
fn numbered(number: usize, option: MenuOption) -> MenuOption {
    MenuOption { label: format!("{number} · {}", option.label), ..option }
}

fn barred_line(Barred { label, reason }: &Barred) -> String {
    format!("-# ✗ {}: {}", escape_markdown(label), escape_markdown(reason))
}

fn with_picture(message: Message, panel: &Panel, lines: Vec<String>, png: Vec<u8>) -> Message {
    let note = Some(escape_markdown(&panel.note)).filter(|note| !note.is_empty());
    let lines: Vec<_> = note.into_iter().chain(lines).chain(panel.barred.iter().map(barred_line)).collect();
    let alt_text = format!("The map around {}, with the choices numbered as they are below.", panel.name);
    message.picture(Embed::new(escape_markdown(&panel.name), lines.join("\n")), "choices.png", png, &alt_text)
}

/// Adds options to the message that `body` makes. Only buttons need `lines` in it to explain them.
fn with_options(
    options: Vec<MenuOption>,
    question: Option<&str>,
    lines: Vec<String>,
    body: impl FnOnce(Vec<String>) -> Message,
) -> Message {
    if options.len() > MAX_PICK_BUTTONS {
        return body(Vec::new())
            .menu(&format!("{} (1 to {})", question.unwrap_or(ANY_QUESTION), options.len()), options);
    }
    body(lines).buttons(options.into_iter().map(|option| Button::main(option.label, option.control)))
}

/// What the controls of a page do. The real panel, a plan and a sandbox each have their own.
pub struct PageControls<'a> {
    pub give: &'a (dyn Fn(&Offer) -> Control + Sync),
    pub show: &'a (dyn Fn(View) -> Control + Sync),
}

impl PageControls<'_> {
    fn offer(&self, offer: &Offer) -> MenuOption {
        MenuOption { label: offer.label.clone(), detail: offer.detail.clone(), control: (self.give)(offer) }
    }

    fn link(&self, Link { view, label, detail }: &Link) -> MenuOption {
        MenuOption { label: label.clone(), detail: detail.clone(), control: (self.show)(*view) }
    }

    /// Adds the page's picture, and the orders that are numbered on it.
    pub fn with_picks(&self, message: Message, panel: &Panel, png: Vec<u8>) -> Message {
        let option = |(number, pick): (_, &Pick)| match pick {
            Pick::Give(offer) => numbered(number, self.offer(offer)),
            Pick::Narrow { link, .. } => numbered(number, self.link(link)),
        };
        let picks: Vec<_> = (1..).zip(&panel.picks).map(option).collect();
        let lines = picks.iter().map(|pick| offer_line(&pick.label, &pick.detail));
        let lines = panel.question.map(str::to_owned).into_iter().chain(lines).collect();
        with_options(picks, panel.question, lines, |lines| with_picture(message, panel, lines, png))
    }

    pub fn with_other_actors(&self, message: Message, panel: &Panel) -> Message {
        message.menu("Or look at another piece", panel.other_actors.iter().map(|link| self.link(link)))
    }

    pub fn passes(&self, panel: &Panel) -> impl Iterator<Item = Button> {
        panel.passes.iter().map(|pass| Button::plain(&pass.label, (self.give)(pass)))
    }

    pub fn more_and_back(&self, panel: &Panel) -> impl Iterator<Item = Button> {
        let way = |(label, view): (_, Option<View>)| Some(Button::plain(label, (self.show)(view?)));
        [("More", panel.more), ("Back", panel.back)].into_iter().filter_map(way)
    }
}

/// Adds a page of the real panel, with its picture and all its controls but the tools.
pub fn with_page(message: Message, game: &Game, panel: &Panel, png: Vec<u8>, has_journeys: bool) -> Message {
    let controls = PageControls {
        give: &|offer| give(game, game.revision, Some(panel.view), offer).control,
        show: &|view| Control::Game(game.id, Action::Show(view)),
    };
    let shortcuts = panel.shortcuts.iter().map(|offer| controls.offer(offer));
    let message = controls.with_picks(message, panel, png).menu("Or give another piece's order", shortcuts);
    let journey =
        has_journeys.then(|| button(game, "Journey", Action::Plan(PlanAction::Show(Some(panel.view.home())))));
    let ways = controls.passes(panel).chain(controls.more_and_back(panel)).chain(journey);
    controls.with_other_actors(message, panel).buttons(ways.take(MAX_PICK_BUTTONS))
}

/// Adds a turn message's own offers, with their picture if they have one.
pub fn with_quick_offers(
    message: Message,
    game: &Game,
    revision: Revision,
    quick: &QuickOffers,
    png: Option<Vec<u8>>,
) -> Message {
    let picks = quick.panel.as_ref().map_or(0, |panel| panel.picks.len());
    let option = |(number, offer)| match give(game, revision, None, offer) {
        option if number <= picks => numbered(number, option),
        option => option,
    };
    let options: Vec<_> = (1..).zip(&quick.offers).map(option).collect();
    let described = options.iter().filter(|option| !option.detail.is_empty());
    let lines = described.map(|option| offer_line(&option.label, &option.detail)).collect();
    with_options(options, None, lines, |lines| match quick.panel.as_ref().zip(png) {
        Some((panel, png)) => with_picture(message, panel, lines, png),
        None if lines.is_empty() => message,
        None => message.embed(Embed::new("", lines.join("\n"))),
    })
}
