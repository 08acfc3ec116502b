//! The games that are kept on this machine, and setting up a new one.

use privateer_rules::text::capitalise;
use privateer_rules::{Level, Scenario, TITLES, Title};

use super::board;
use crate::error::{Result, catch_panic};
use crate::panel::Place;
use crate::record::{ChannelId, Venue};
use crate::table::NewGame;
use crate::text::{Narrator, Plain};
use crate::web::ask::{Ask, GameAsk};
use crate::web::screen::{Control, Field, Form, List, Screen};
use crate::web::visit::Visit;

/// As many as one person may have going, and a few finished ones.
const MAX_GAMES_LISTED: u32 = 60;
const MAX_FINISHED_LISTED: usize = 10;
const SIDE: &str = "side";
const OPPONENT: &str = "opponent";
const ONE_SCREEN: &str = "people";

/// Each game has a channel of its own, so that many can be unfinished.
fn new_venue() -> Venue {
    Venue { guild: None, channel: ChannelId(rand::random_range(i64::MIN..0)), parent: None }
}

pub async fn games(visit: &Visit<'_>) -> Result<Screen> {
    let (mut live, mut finished) = (Vec::new(), Vec::new());
    for listing in visit.app.archive.listings(&visit.caller_at(new_venue()), MAX_GAMES_LISTED).await? {
        if !listing.live && finished.len() == MAX_FINISHED_LISTED {
            continue;
        }
        // One damaged game must not hide the rest.
        let Ok(game) = catch_panic(visit.game(listing.id)).await else { continue };
        let narrator = Narrator { game: &game, style: &Plain };
        let standing =
            game.ending().map(|it| narrator.ending(it)).or(game.state.as_ref().map(|state| state.headline()));
        let detail = format!("{}\n{}", standing.unwrap_or_default(), narrator.seating().join(" · "));
        let control = Control::in_game(&game, narrator.heading(), GameAsk::BOARD).with_detail(detail);
        if listing.live { live.push(control) } else { finished.push(control) }
    }
    let set_up = |title: &&Title| {
        Control::new(title.name, Ask::SetUp { title: title.id.to_owned(), scenario: None }).with_detail(title.blurb)
    };
    let lists =
        [List::of("Carry on", live), List::of("A new game", TITLES.iter().map(set_up)), List::of("Finished", finished)];
    let (title, subtitle) = ("Privateer".to_owned(), "Five wargames of the age of sail".to_owned());
    Ok(Screen { title, subtitle, lists: lists.into_iter().flatten().collect(), ..Screen::default() })
}

pub fn set_up(title: &'static Title, scenario: Option<&str>) -> Result<Screen> {
    let chosen = scenario.unwrap_or(title.scenarios[0].id);
    let (id, scenario) = (|| title.id.to_owned(), title.built_in(chosen)?);
    let here = |scenario: &str| Ask::SetUp { title: id(), scenario: Some(scenario.to_owned()) };
    let mut others = Vec::new();
    for other in title.listed().filter(|other| other.id != chosen) {
        others
            .push(Control::new(title.built_in(other.id)?.name(), here(other.id)).with_detail(capitalise(other.blurb)));
    }
    let blurb = title.scenarios.iter().find(|it| it.id == chosen).map(|it| capitalise(it.blurb));
    let submit = Control::new("Start the game", Ask::Begin { title: id(), scenario: chosen.to_owned() }).main();
    let guide = Control::new("New to it? Learn in 5 minutes", Ask::Guide { title: id(), step: None, choice: None });
    Ok(Screen {
        here: here(chosen),
        title: title.name.to_owned(),
        subtitle: title.blurb.to_owned(),
        heading: scenario.name().to_owned(),
        text: Vec::from_iter(blurb),
        form: Some(Form { fields: fields(&scenario), submit }),
        lists: Vec::from_iter(List::of("Other scenarios", others)),
        tools: vec![guide, Control::new("All games", Ask::Start)],
        ..Screen::default()
    })
}

/// In a co-operative game the people at the screen hold every seat, so there is nothing to choose.
fn fields(scenario: &Scenario) -> Vec<Field> {
    let field = |name, label, options: Vec<(String, String)>| Field {
        name,
        label,
        value: options[0].0.clone(),
        options,
        max_length: 0,
    };
    let seats = scenario.lineup().seats.iter().map(|seat| (seat.id.clone(), seat.name.clone()));
    let levels = [Level::Easy, Level::Normal, Level::Hard]
        .map(|level| (level.id().to_owned(), format!("The computer ({level})")));
    let opponents = levels.into_iter().chain([(ONE_SCREEN.to_owned(), "People at this screen".to_owned())]);
    let fields = [field(SIDE, "Your side", seats.collect()), field(OPPONENT, "Against", opponents.collect())];
    fields.into_iter().filter(|_| !scenario.lineup().cooperative).collect()
}

/// With no answers, it is the first side against `easy`.
pub async fn begin(visit: &Visit<'_>, scenario: Scenario) -> Result<Screen> {
    let (mut new, lineup) = (NewGame::of(scenario.clone()), scenario.lineup());
    (new.seats, new.computer) = match (visit.answer(SIDE), visit.answer(OPPONENT)) {
        (_, opponent) if opponent == ONE_SCREEN || lineup.cooperative => (lineup.all_seats(), None),
        ("", _) => (new.seats, Some(Level::Easy)),
        (side, level) => (lineup.find_seats(side)?, Some(level.parse().map_err(anyhow::Error::msg)?)),
    };
    new.seed = visit.seed.unwrap_or(new.seed);
    let game = visit.app.table.open(&visit.caller_at(new_venue()), new).await?;
    board::show(visit, &game, Place::After(None), None).await
}
