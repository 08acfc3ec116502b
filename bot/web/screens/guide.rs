//! The guided first game.

use privateer_rules::{Offer, Title};

use super::position::{self, Orders, frame_of};
use crate::error::{RequestRefusal, Result};
use crate::history::Frame;
use crate::web::ask::Ask;
use crate::web::screen::{Control, Screen};
use crate::web::visit::Visit;

/// The files are written for Discord, where stars make words bold.
fn paragraphs(say: &str) -> Vec<String> {
    say.replace("**", "").split("\n\n").map(|paragraph| paragraph.trim().to_owned()).collect()
}

pub async fn step(
    visit: &Visit<'_>,
    title: &'static Title,
    place: Option<usize>,
    picked: Option<usize>,
) -> Result<Screen> {
    let (tutorials, user) = (&visit.app.tutorials, visit.pass.user);
    let (tutorial, saved) = (tutorials.of(title).await?, tutorials.place(user, title).await?);
    let (place, ask) =
        (place.unwrap_or(saved), |step, choice| Ask::Guide { title: title.id.to_owned(), step: Some(step), choice });
    let (here, mut tools) = (ask(place, None), vec![Control::new("Leave the guided game", Ask::Start)]);
    let Some(step) = tutorial.steps.get(place) else {
        let play = Ask::Begin { title: title.id.to_owned(), scenario: title.scenarios[0].id.to_owned() };
        let play = visit.is_local().then(|| Control::new("Play the computer (easy)", play).main());
        let buttons = play.into_iter().chain([Control::new("Go through it again", ask(0, None))]).collect();
        let (heading, text) = ("You are ready to play".to_owned(), paragraphs(&tutorial.ending));
        return Ok(Screen { here, title: title.name.to_owned(), heading, text, buttons, tools, ..Screen::default() });
    };
    tools.extend(place.checked_sub(1).map(|back| Control::new("The step before", ask(back, None))));
    let choice = picked.map(|picked| step.choices.get(picked).ok_or(RequestRefusal::UnknownControl)).transpose()?;
    let screen = match choice.and_then(|choice| Some((choice, choice.result.as_ref()?))) {
        Some((choice, (after, events))) => {
            tutorials.save_place(user, title, place + 1).await?;
            Screen {
                news: after.scenario().narrate(events),
                text: paragraphs(&format!("✓ {}", choice.say)),
                buttons: vec![Control::new("Next", ask(place + 1, None)).main()],
                ..position::screen(visit, Frame { events: events.clone(), ..frame_of(after) }, None).await?
            }
        }
        None => {
            let give = |offer: &Offer| ask(place, step.choices.iter().position(|it| it.offer.key() == offer.key()));
            let orders = Orders { panel: &step.panel, give: &give, show: &|_| ask(place, None) };
            let mut screen = position::screen(visit, frame_of(&step.state), Some(orders)).await?;
            // Ending the turn is one choice among the others here, and often a wrong one.
            screen.buttons.iter_mut().for_each(|button| button.is_main = false);
            Screen {
                news: choice.map(|choice| paragraphs(&format!("✗ Not that one. {}", choice.say))).unwrap_or_default(),
                text: paragraphs(&step.say),
                ..screen
            }
        }
    };
    Ok(Screen {
        here,
        title: title.name.to_owned(),
        subtitle: format!("The guided game: step {} of {}", place + 1, tutorial.steps.len()),
        heading: step.title.clone(),
        sections: Vec::new(),
        tools,
        ..screen
    })
}
