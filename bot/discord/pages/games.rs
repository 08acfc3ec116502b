//! `/games`: all that waits for a user, and then their other games.

use privateer_rules::text::{all, shorten};

use crate::discord::control::Control;
use crate::discord::markup::{naming, relative_time};
use crate::discord::message::{Button, Embed, Message};
use crate::discord::request::{Reply, Request, reply_privately};
use crate::error::Result;
use crate::record::{Game, Now, ParticipantId, Proposal};

/// With the longest names, this many still fit in one embed.
const GAMES_A_PAGE: usize = 8;
const MAX_OPPONENTS_CHARS: usize = 100;

pub async fn games(request: &Request<'_>, page: usize) -> Result<Reply> {
    let (user, now) = (request.caller.user.id, request.app.services.now().await?);
    let games = request.app.users.games_of(user).await?;
    let mut entries: Vec<_> = games.iter().filter_map(|game| Entry::of(game, game.participant_of(user)?)).collect();
    if entries.is_empty() {
        return reply_privately("You are in no game. Start one with /game new.");
    }
    entries.sort_by_key(|entry| (entry.wanted.is_empty(), entry.game.deadline().is_none(), entry.game.deadline()));
    let waiting = entries.iter().filter(|entry| !entry.wanted.is_empty()).count();
    let pages: Vec<_> = entries.chunks(GAMES_A_PAGE).collect();
    let page = page.min(pages.len() - 1);
    let lines: String = pages[page].iter().map(|entry| entry.line(now)).collect();
    let footer = format!("{waiting} of {} waiting for you · page {} of {}", entries.len(), page + 1, pages.len());
    let earlier = page.checked_sub(1).map(|page| Button::plain("◀ Earlier", Control::Games(page)));
    let later = (page + 1 < pages.len()).then(|| Button::plain("More games ▶", Control::Games(page + 1)));
    let message = Message::default().embed(Embed::new("Your games", lines).footer(footer));
    Ok(Reply::Private(message.buttons(earlier.into_iter().chain(later))))
}

struct Entry<'a> {
    game: &'a Game,
    participant: ParticipantId,
    /// What the game wants of the user.
    wanted: Vec<&'static str>,
}

impl<'a> Entry<'a> {
    /// It is `None` for an onlooker.
    fn of(game: &'a Game, participant: ParticipantId) -> Option<Self> {
        let has_the_move = game.players_in(game.awaited()).contains(&participant);
        let to_answer = game.open_offers().filter(|offer| game.deciders(offer).contains(&participant));
        let answers = to_answer.map(|offer| match offer.proposal {
            Proposal::Seat { .. } => "you are invited",
            _ => "an offer to answer",
        });
        let mut wanted: Vec<_> = has_the_move.then_some("your move").into_iter().chain(answers).collect();
        wanted.dedup();
        (!wanted.is_empty() || !game.seats_of(participant).is_empty()).then_some(Self { game, participant, wanted })
    }

    fn line(&self, now: Now) -> String {
        let (game, narrator) = (self.game, naming(self.game));
        let status = match &game.state {
            _ if !self.wanted.is_empty() => format!("**{}**", all(&self.wanted)),
            None => "waiting for players".to_owned(),
            Some(_) if game.table_state.pause.is_some() => "paused".to_owned(),
            Some(state) => format!("{} to act", narrator.seats(state.status().waiting())),
        };
        let due = game.deadline().map(|due| format!(", due {}", relative_time(now.unix_of(due)))).unwrap_or_default();
        format!("- <#{}> {status}{due}\n  {}{}\n", game.venue.channel, narrator.heading(), self.company())
    }

    /// The other players, as ", against Ann and the computer".
    fn company(&self) -> String {
        let game = self.game;
        let mut others: Vec<_> =
            game.others(self.participant).into_iter().map(|other| naming(game).who(other)).collect();
        others.extend(
            game.table_state.seat_states.iter().find_map(|seat| seat.computer).map(|_| "the computer".to_owned()),
        );
        let word = if game.scenario.lineup().cooperative { "with" } else { "against" };
        if others.is_empty() {
            String::new()
        } else {
            format!(", {word} {}", shorten(&all(&others), MAX_OPPONENTS_CHARS))
        }
    }
}
