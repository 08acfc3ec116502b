//! The commands about a user rather than a game.

use privateer_rules::Title;
use privateer_rules::text::count;

use super::completions;
use super::options::{named_user, title_or_default};
use super::run::{Outcome, run, run_as};
use crate::accounts::{Erased, KEEP_AFTER_REMOVAL};
use crate::discord::bot::Context;
use crate::discord::control::Control;
use crate::discord::message::{Button, Embed, Message};
use crate::discord::pages;
use crate::discord::request::{Reply, Request, reply_privately};
use crate::discord::response::ReplyKind;
use crate::error::{RequestRefusal, Result, refuse};
use crate::record::duration_words;
use crate::text::escape_markdown;

/// List your games, those waiting for you first
#[poise::command(slash_command)]
pub async fn games(context: Context<'_>) -> Outcome {
    run(context, async |request| pages::games(request, 0).await).await
}

/// A player's record, ratings and usual time for a turn in this server
#[poise::command(slash_command)]
pub async fn stats(
    context: Context<'_>,
    #[description = "Whose (yours by default)"] user: Option<serenity::all::User>,
) -> Outcome {
    run(context, async |request| {
        let user = user.as_ref().map_or_else(|| request.caller.user.clone(), |user| named_user(context, user));
        let stats = request.app.ratings.stats(request.caller.venue.guild, user.id).await?;
        let mut lines = vec![format!("**{}**", escape_markdown(&user.name))];
        lines.extend(stats.titles.iter().map(|(tally, rating)| {
            let name = Title::find(&tally.title).map_or(tally.title.as_str(), |title| title.name);
            let rating = rating.map_or("unrated".into(), |rating| {
                format!("rated **{}** after {}", rating.points(), count(rating.games, "game"))
            });
            format!("**{name}:** {} won, {} drawn, {} lost; {rating}", tally.wins, tally.draws, tally.losses)
        }));
        lines.extend(stats.titles.is_empty().then(|| "No finished game here yet.".to_owned()));
        lines.extend(stats.median_turn.map(|median| format!("**Median turn:** {}", duration_words(median))));
        let embed =
            Embed::new("Record", lines.join("\n")).footer("Games against oneself or the computer are not rated.");
        Ok(Reply::Private(Message::default().embed(embed)))
    })
    .await
}

/// This server's best-rated players
#[poise::command(slash_command)]
pub async fn leaderboard(
    context: Context<'_>,
    #[description = "Which game (this channel's by default)"]
    #[autocomplete = "completions::title"]
    game: Option<String>,
) -> Outcome {
    run_as(context, ReplyKind::Public, async |request| {
        let title = title_or_default(request, game.as_deref()).await?;
        let best = request.app.ratings.leaderboard(request.caller.venue.guild, title).await?;
        if best.is_empty() {
            return refuse(RequestRefusal::NobodyRated { title: title.name });
        }
        let mut lines = String::new();
        for (place, rating) in (1..).zip(best) {
            // A mention in an embed shows as a bare number on a phone that has not seen its user.
            let name = request.app.users.name_in(request.caller.venue.guild, rating.user).await?;
            let name = escape_markdown(name.as_deref().unwrap_or("Someone"));
            lines += &format!("{place}. {name} **{}** ({})\n", rating.points(), count(rating.games, "game"));
        }
        Ok(Reply::Public(Message::default().embed(Embed::new(format!("Leaderboard: {}", title.name), lines))))
    })
    .await
}

/// See what is stored about you, and erase it
#[poise::command(slash_command)]
pub async fn privacy(context: Context<'_>) -> Outcome {
    let text = format!(
        "**What I store:** your Discord id and display name in each game you take part in; your orders and when you \
         gave them; your results, ratings and turn times; your predictions and write-ups; the scenarios you add; \
         your places in tournaments and lessons; \
         your settings, plans, notes and sandboxes. I use them only to run your games, share them with nobody else, and read none of your \
         messages.\n\n\
         **Erasing** deletes all of that but the orders, which stay under no name so that your opponents keep their \
         games, and each game's own copy of its scenario. It resigns the games you are playing, and cannot be \
         undone. Messages already posted stay in Discord, where an admin can delete them.\n\n\
         A server's games and ratings are deleted {} after it removes me.",
        duration_words(KEEP_AFTER_REMOVAL)
    );
    let message = Message::default().embed(Embed::new("Privacy", text));
    run(context, async |_| {
        Ok(Reply::Private(message.buttons([Button::danger("Erase me and resign my games", Control::Erase)])))
    })
    .await
}

pub async fn erase(request: &Request<'_>) -> Result<Reply> {
    reply_privately(match request.app.users.erase(request.caller.user.id).await? {
        Erased::Wholly => "Done. Nothing that I store names you any more.",
        Erased::ExceptOldCopies => {
            "You are erased from my database. An old copy stays on my disk while a backup or the like is reading it, \
             and I will wipe that as soon as it is free."
        }
    })
}
