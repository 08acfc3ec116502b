//! Buttons and select menus.

use privateer_rules::Title;
use serenity::all::{ComponentInteraction, ComponentInteractionDataKind};

use super::commands::{lesson, lobby, review};
use super::control::{Act, Control};
use super::message::{Message, mention};
use super::panel::{self, button};
use super::request::{Reply, Request, say};
use super::{pages, stored};
use crate::record::{GameId, MessageId};
use crate::table::{Answer, Caller, refuse};

pub const UNKNOWN_CONTROL: &str = "I do not know that control. /status gives you working ones.";

pub async fn answer(mut request: Request<'_>, click: &ComponentInteraction) {
    let leads_to_order = matches!(Control::parse(&click.data.custom_id), Some(Control::Game(_, Act::Menu(_))));
    if leads_to_order && let Err(error) = request.claim_message(MessageId(stored(click.message.id))).await {
        // Discord tells the player that the tap failed, so it must change nothing.
        return tracing::warn!("a tap in channel {} was not acknowledged: {error}", click.channel_id);
    }
    request.answer(handle(&request, click)).await;
}

async fn handle(request: &Request<'_>, click: &ComponentInteraction) -> Answer<Reply> {
    let picked = match &click.data.kind {
        ComponentInteractionDataKind::Button => None,
        ComponentInteractionDataKind::StringSelect { values } => match values.first().map(|value| value.parse()) {
            Some(Ok(picked)) => Some(picked),
            _ => return refuse(UNKNOWN_CONTROL),
        },
        _ => return refuse(UNKNOWN_CONTROL),
    };
    match (Control::parse(&click.data.custom_id), picked) {
        (Some(Control::Game(game, Act::Menu(path))), Some(pick)) => {
            act(request, click, game, Act::Menu(path.then(pick))).await
        }
        (Some(Control::Game(game, chosen)), None) => act(request, click, game, chosen).await,
        (Some(Control::Rules(title)), chapter) => pages::rules(Title::find(&title)?, chapter.unwrap_or_default()),
        (Some(Control::Thread(interaction)), None) => lobby::take_thread_offer(request, interaction).await,
        (Some(Control::Erase), None) => {
            request.table.erase(request.caller.user.id).await?;
            say("Done. Nothing that I store names you any more.")
        }
        _ => refuse(UNKNOWN_CONTROL),
    }
}

async fn act(request: &Request<'_>, click: &ComponentInteraction, game: GameId, act: Act) -> Answer<Reply> {
    let (table, caller) = (request.table, &request.about(Some(game)));
    match act {
        Act::Menu(path) => panel::follow(request, caller, &path, false).await,
        Act::Confirm(path) => panel::follow(request, caller, &path, true).await,
        Act::Panel => Ok(Reply::Private(panel::panel(&table.game(caller).await?, caller, ""))),
        Act::Undo(revision) => panel::undo(request, caller, Some(revision)).await,
        Act::Hint => panel::hint(request, caller).await,
        Act::Status => pages::status(request, caller).await,
        Act::Map => pages::map(request, caller).await,
        Act::Help => pages::help(table.game(caller).await?.scenario.title()),
        Act::Delegate(delegates) => delegate(request, caller, delegates).await,
        Act::Join(seat) => {
            let game = table.game(caller).await?;
            let Some(seat) = game.scenario.lineup().seats.get(usize::from(seat.0)) else {
                return refuse(UNKNOWN_CONTROL);
            };
            lobby::seated(&table.join(caller, Some(&seat.id)).await?, caller)
        }
        Act::Decline => table.decline_seats(caller).await.and(say("You declined. The seat is open to anyone.")),
        Act::Start => lobby::seated(&table.start_short(caller).await?, caller),
        Act::Leave => table.leave(caller).await.and(say("You have left the game.")),
        Act::Answer { offer, accept } => {
            table.answer(caller, offer, accept).await?;
            let verdict =
                format!("**{}** by {}.", if accept { "Accepted" } else { "Declined" }, mention(caller.user.id));
            Ok(Reply::Rewrite(Message::new(format!("{}\n{verdict}", click.message.content))))
        }
        Act::Log { page, .. } => review::log_page(request, &table.history(caller).await?, page).await,
        Act::Rematch => lobby::seated(&table.rematch(caller).await?, caller),
        Act::Export => review::export_files(request, caller).await,
        Act::Report => lesson::report_form(request, caller).await,
        Act::Worksheet => lesson::worksheet_file(request, caller).await,
    }
}

async fn delegate(request: &Request<'_>, caller: &Caller, delegates: bool) -> Answer<Reply> {
    let game = request.table.delegate(caller, delegates).await?;
    let reactions = game.scenario.reactions().unwrap_or("reactions");
    let (news, label) = match delegates {
        true => (format!("The computer now decides your {reactions} in this game."), "Ask me instead"),
        false => (format!("You now decide your own {reactions} in this game."), "Leave them to the computer"),
    };
    Ok(Reply::Private(Message::of_plain(&news).buttons([button(&game, label, Act::Delegate(!delegates))])))
}
