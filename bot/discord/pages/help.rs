//! `/help` and `/rules`.

use privateer_rules::Title;

use super::tutorial::tutorial_offer;
use crate::caller::Caller;
use crate::discord::control::Control;
use crate::discord::message::{Button, Embed, Message};
use crate::discord::panel::prompts;
use crate::discord::request::{Reply, Request};
use crate::error::{RequestRefusal, Result, refuse};
use crate::record::{Game, Stage};

const HOW_TO_START: &str = "\
1. `/game new` opens a game in this channel. Add `computer:` to start at once, or `opponent:` to challenge a friend.
2. On your turn I ping you with the map. Tap the button under it, and pick from the orders that I offer.
3. Mis-tapped? **Undo**. Stuck? **Hint**. Only you see your menus.";

const HOW_TO_GIVE_ORDERS: &str = "\
Pick an order, and the next piece opens. The numbers match those on the picture, and **More** has every other order. \
Mis-tapped? **Undo**.";

const COMMANDS: &str = "\
`/status` the position in words · `/map` · `/odds` · `/rules` · `/log` past turns · `/replay`
`/learn` a guided first game · `/review` the luck and mistakes of a finished one
`/plan` your next turn · `/sandbox` to try moves · `/notes`
`/games` where it is your turn · `/settings` reminders and holidays · `/stats` · `/leaderboard` · `/privacy`
`/game` also has `draw`, `resign`, `pause`, `invite`, `replace`, `rematch` and `export`.
`/scenario` lists the boards, and adds your own.
`/lobby` finds a game. For clubs and classes: `/tournament`, `/lesson`, `/predict`, `/report`, `/worksheet`, `/results`.";

/// What to do now, then how the game is played, and last the commands.
pub async fn help(request: &Request<'_>, caller: &Caller, title: &'static Title) -> Result<Reply> {
    let game = request.app.table.game(caller).await.ok().filter(|game| game.ending().is_none());
    let now = game.as_ref().map_or_else(|| Embed::new("Starting a game", HOW_TO_START), |game| what_now(game, caller));
    let rules = Button::plain("Full rules", Control::Rules(title.id.to_owned()));
    let message = Message::default()
        .embed(now)
        .embed(Embed::new(format!("How to play {}", title.name), title.primer))
        .embed(Embed::new("Commands", COMMANDS))
        .buttons(tutorial_offer(request, title).await?.into_iter().chain([rules]));
    Ok(Reply::Private(message))
}

fn what_now(game: &Game, caller: &Caller) -> Embed {
    let is_player = !game.seats_of_user(caller.user.id).is_empty();
    let (heading, advice) = match (game.turn_of(caller.user.id), &game.table_state.stage) {
        (Ok((state, seats)), _) => {
            return Embed::new("Your move", format!("{}\n{HOW_TO_GIVE_ORDERS}", prompts(state, seats)));
        }
        (_, Stage::Lobby) if is_player => {
            ("Waiting for players", "The game starts when its seats are filled. `/game invite` asks a friend.")
        }
        (_, Stage::Lobby) => ("A game is open here", "Tap **Join** on its message, or use `/game join`."),
        _ if !is_player => {
            ("A game is on here", "Follow it with `/map` and `/log`. `/game new thread:True` opens your own beside it.")
        }
        _ if game.running().is_none() => ("The game is paused", "`/game resume` starts it again."),
        _ => (
            "Not your move yet",
            "I ping you when it is. Meanwhile `/plan` lays out your next turn, and `/odds` shows what threatens you.",
        ),
    };
    Embed::new(heading, advice)
}

pub fn rules(title: &Title, chapter: usize) -> Result<Reply> {
    let chapters = title.rulebook.chapters();
    let Some(shown) = chapters.get(chapter) else { return refuse(RequestRefusal::NoSuchChapter) };
    let embed =
        Embed::new(shown.title, shown.body).footer(format!("{} · {} of {}", title.name, chapter + 1, chapters.len()));
    let titles = chapters.iter().map(|chapter| chapter.title).enumerate();
    Ok(Reply::Private(Message::default().embed(embed).select(&Control::Rules(title.id.to_owned()), "Chapter", titles)))
}
