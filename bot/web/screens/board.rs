//! The game as it stands, and the orders that change it.

use privateer_rules::text::percent;
use privateer_rules::{Key, Offer, View, Weight};

use super::position::{self, Orders, offer_control};
use crate::caller::Caller;
use crate::error::{Result, TableRefusal, refuse};
use crate::panel::{OfferId, Page, Picked, Place, prompt_lines};
use crate::ratings::why_unrated;
use crate::record::{Game, Revision, Step};
use crate::table::{Agreement, Played};
use crate::text::{Narrator, Plain, odds_headline};
use crate::web::ask::{Ask, GameAsk, PlanAsk, PlayerAsk, SandboxAsk, Text};
use crate::web::screen::{Control, Download, Followed, List, Screen, Section, base64};
use crate::web::visit::Visit;

/// The story on the board goes back this far. The slider has the rest.
const STORY_STEPS: Revision = 40;
const MAX_NEWS_LINES: usize = 6;
const MAX_PLAIN_EXPORT_BYTES: usize = 8_000_000;

fn give_ask(game: &Game, view: Option<View>, offer: &Offer) -> Ask {
    Ask::Game(game.id, PlayerAsk::Give { revision: game.revision, view: view.map(Text), key: Text(offer.key()) }.into())
}

pub async fn show(visit: &Visit<'_>, game: &Game, place: Place, since: Option<Revision>) -> Result<Screen> {
    let (app, user, narrator) = (visit.app, visit.pass.user, Narrator { game, style: &Plain });
    let (frame, turn) = (app.archive.recent_frame(game).await?, game.turn_of(user).ok());
    let page = match turn {
        Some((state, seats)) => app.panel.page(state, seats, place).await?,
        None => None,
    };
    let (panel, has_journeys) = match &page {
        Some(Page::Choice { panel, has_journeys }) => (Some(&**panel), *has_journeys),
        _ => (None, false),
    };
    let view = panel.map(|panel| panel.view);
    let since = since.unwrap_or(game.table_state.announced.map_or(0, |announced| announced.since));
    let board = |view: Option<View>| Ask::Game(game.id, GameAsk::Board { view: view.map(Text), since: Some(since) });
    let (give, show) = (|offer: &Offer| give_ask(game, view, offer), |view| board(Some(view)));
    let briefing =
        turn.and_then(|(state, seats)| Some(state.briefing(seats.first()?, &frame.events))).unwrap_or_default();
    let mut screen =
        position::screen(visit, frame, panel.map(|panel| Orders { panel, give: &give, show: &show })).await?;
    (screen.here, screen.follows) = (board(view), Followed::of(game));

    match (turn, &page) {
        (Some((state, _)), Some(Page::Choice { panel, .. })) => screen.text.insert(0, state.prompt(panel.seat())),
        (Some((state, seats)), page) => {
            let verb = if let Some(Page::Automatic(verb)) = page { *verb } else { None };
            (screen.heading, screen.text) =
                (format!("Your move as {}", narrator.seats(seats)), prompt_lines(state, seats));
            screen
                .buttons
                .push(Control::in_game(game, verb.map_or("Carry on", |verb| verb.label), PlayerAsk::Open).main());
        }
        (None, _) => add_waiting(visit, game, &mut screen),
    }

    let steps = app.archive.steps(game, game.revision.saturating_sub(STORY_STEPS)..=game.revision).await?;
    let private = if visit.only_watches() { Default::default() } else { app.planning.private(game, user).await? };
    screen.news = news(narrator, &steps[steps.partition_point(|step| step.revision < since)..])?;
    screen.news.extend(private.plan_news);
    let asked = game.open_offers().map(|offer| narrator.proposal(&offer.proposal));
    screen.news.extend(asked.map(|what| format!("A request to {what} waits for an answer on Discord.")));
    let open = |title: &str, lines: Vec<String>| Section { title: title.to_owned(), lines, is_open: true };
    let mut sections = vec![
        open("Your notes", Vec::from_iter(private.notes)),
        open("Your briefing", briefing.iter().map(ToString::to_string).collect()),
        Section { is_open: false, ..open("The story lately", story(narrator, &steps)?) },
        Section { is_open: false, ..open("Players", narrator.seating()) },
    ];
    sections.retain(|section| !section.lines.is_empty());
    screen.sections.splice(..0, sections);
    screen.tools.extend(has_journeys.then(|| Control::in_game(game, "Journey", PlanAsk::Show(view.map(Text)))));
    screen.tools.extend(tools(visit, game));
    Ok(screen)
}

fn add_waiting(visit: &Visit<'_>, game: &Game, screen: &mut Screen) {
    let narrator = Narrator { game, style: &Plain };
    screen.heading = match (game.ending(), game.running()) {
        (Some(ending), _) => narrator.ending(ending),
        (None, None) => "The game is paused".to_owned(),
        (None, Some(_)) if game.must_predict(visit.pass.user) => TableRefusal::MustPredict.to_string(),
        (None, Some(state)) => format!("Waiting for {}", narrator.seats(state.status().waiting())),
    };
    if game.ending().is_some() {
        screen.buttons.push(Control::in_game(game, "Review the game", GameAsk::Review { decision: None }).main());
        screen.buttons.extend(visit.is_local().then(|| Control::in_game(game, "Save its record", PlayerAsk::Export)));
    } else if !visit.only_watches() && game.next_computer().is_none() {
        screen.buttons.push(Control::in_game(game, "Plan my next turn", PlanAsk::Show(None)));
    }
}

/// The latest lines. Routine ones give way where there are too many.
fn news(narrator: Narrator, steps: &[Step]) -> Result<Vec<String>> {
    let mut passages = narrator.passages(steps.iter().filter(|step| !step.undone))?;
    while passages.iter().map(|passage| passage.lines.len()).sum::<usize>() > MAX_NEWS_LINES && passages.len() > 1 {
        passages.remove(passages.iter().position(|passage| passage.weight == Weight::Routine).unwrap_or(0));
    }
    Ok(passages.into_iter().flat_map(|passage| passage.lines).collect())
}

fn story(narrator: Narrator, steps: &[Step]) -> Result<Vec<String>> {
    let turns = steps.chunk_by(|one, next| one.turn == next.turn);
    turns.map(|turn| Ok(format!("{}\n{}", narrator.turn(turn[0].turn), narrator.steps(turn)?.join("\n")))).collect()
}

fn tools(visit: &Visit<'_>, game: &Game) -> Vec<Control> {
    let tool = |label, ask: GameAsk| Control::in_game(game, label, ask);
    let is_playing = game.player_and_position(visit.pass.user).is_ok();
    let may_hint = game.table_state.terms.hints && game.turn_of(visit.pass.user).is_ok();
    let rated = "This game is rated. After a hint your side can lose rating but not gain it, and the log says so.";
    let warned = |control, warning: Option<&str>| Control { warning: warning.map(str::to_owned), ..control };
    let tools = [
        is_playing.then(|| tool("Undo", PlayerAsk::Undo { seen: game.revision }.into())),
        may_hint.then(|| warned(tool("Hint", PlayerAsk::Hint.into()), why_unrated(game).is_none().then_some(rated))),
        Some(tool("Turns", GameAsk::Past)),
        (!visit.only_watches()).then(|| tool("Sandbox", SandboxAsk::Resume.into())),
        is_playing.then(|| tool("Notes", PlayerAsk::Notes.into())),
        Some(tool("Rules", GameAsk::Rules)),
        is_playing.then(|| warned(tool("Resign", PlayerAsk::Resign.into()), Some("This concedes the game for good."))),
        visit.is_local().then(|| Control::new("All games", Ask::Start)),
    ];
    tools.into_iter().flatten().collect()
}

pub async fn after(visit: &Visit<'_>, Played { game, revision }: Played, view: Option<View>) -> Result<Screen> {
    show(visit, &game, Place::After(view), Some(revision)).await
}

/// The page has asked for any confirmation. The offer's key covers its warning, so none can have come up since.
pub async fn give(
    visit: &Visit<'_>,
    caller: &Caller,
    revision: Revision,
    view: Option<View>,
    key: Key,
) -> Result<Screen> {
    match visit.app.panel.pick(caller, OfferId { revision, view, key }, true).await? {
        Picked::Given(played) => after(visit, played, view).await,
        Picked::Unconfirmed(..) => refuse(TableRefusal::Stale),
    }
}

pub async fn undo(visit: &Visit<'_>, caller: &Caller, seen: Revision) -> Result<Screen> {
    let (game, agreement) = visit.app.panel.undo(caller, seen).await?;
    let revision = game.revision + Revision::from(matches!(agreement, Agreement::Asked));
    after(visit, Played { game, revision }, None).await
}

pub async fn hint(visit: &Visit<'_>, caller: &Caller) -> Result<Screen> {
    let (game, seat, advice) = visit.app.table.hint(caller).await?;
    let (mut controls, mut first_view) = (Vec::new(), None);
    for advice in advice {
        let Some((id, offer)) = visit.app.panel.offer_of(&game, caller.user.id, seat, &advice.order).await? else {
            continue;
        };
        let facts = [offer.detail.clone()]
            .into_iter()
            .chain(offer.odds.as_ref().filter(|_| offer.detail.is_empty()).map(odds_headline));
        let opinion = format!("Your chances then: {}. {}", percent(advice.chances.into()), advice.reasons.join(" "));
        let detail = facts.chain([opinion]).collect::<Vec<_>>().join("\n");
        controls.push(offer_control(&offer, give_ask(&game, id.view, &offer)).with_detail(detail.trim()));
        first_view = first_view.or(id.view);
    }
    let place = first_view.map_or(Place::After(None), |view| Place::At(view.home()));
    let screen = show(visit, &game, place, Some(game.revision + 1)).await?;
    Ok(Screen { advice: List::of("The computer would play one of these, the first for choice", controls), ..screen })
}

pub async fn export(visit: &Visit<'_>, caller: &Caller, game: &Game) -> Result<Screen> {
    let record = visit.app.exports.export(caller, MAX_PLAIN_EXPORT_BYTES).await?.record;
    let download = Some(Download { name: record.name, base64: base64(&record.bytes) });
    Ok(Screen { download, ..show(visit, game, Place::After(None), None).await? })
}
