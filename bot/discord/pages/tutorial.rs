//! The guided first game. Its pages look like the order panel, so that the real one is known afterwards.

use privateer_rules::{Offer, Title, Tutorial, TutorialStep};

use crate::discord::control::{Control, TutorialAction};
use crate::discord::message::{Button, Embed, Message};
use crate::discord::panel::PageControls;
use crate::discord::request::{Reply, Request};
use crate::error::{RequestRefusal, Result, refuse};
use crate::history::Frame;
use crate::text::escape_markdown;

fn control(title: &Title, action: TutorialAction) -> Control {
    Control::Tutorial(title.id.to_owned(), action)
}

/// The button that offers the guided game to someone who has not played.
pub async fn tutorial_offer(request: &Request<'_>, title: &'static Title) -> Result<Option<Button>> {
    let is_new = request.app.tutorials.is_new_to(request.caller.user.id, title).await?;
    Ok(is_new.then(|| Button::main("New to it? Learn in 5 minutes", control(title, TutorialAction::Resume))))
}

pub async fn tutorial(request: &Request<'_>, title: &'static Title, action: TutorialAction) -> Result<Reply> {
    let (tutorials, user) = (&request.app.tutorials, request.caller.user.id);
    let tutorial = tutorials.of(title).await?;
    let (place, picked) = match action {
        TutorialAction::Resume => (tutorials.place(user, title).await?, None),
        TutorialAction::Show(place) => (place, None),
        TutorialAction::Pick { step, choice } => (step, Some(choice)),
    };
    let Some(step) = tutorial.steps.get(place) else { return Ok(ending(title, &tutorial)) };
    let heading = format!("**{}** · {} of {}: **{}**", title.name, place + 1, tutorial.steps.len(), step.title);
    let Some(picked) = picked else {
        return question(request, title, place, step, format!("{heading}\n{}", step.say)).await;
    };
    let Some(choice) = step.choices.get(picked) else { return refuse(RequestRefusal::UnknownControl) };
    let Some((after, events)) = &choice.result else {
        return question(
            request,
            title,
            place,
            step,
            format!("{heading}\n{}\n\n✗ **Not that one.** {}", step.say, choice.say),
        )
        .await;
    };
    tutorials.save_place(user, title, place + 1).await?;
    let frame = Frame { state: after.clone(), events: events.clone(), players: Vec::new() };
    let story = Embed::new("", escape_markdown(&after.scenario().narrate(events).join("\n")));
    let message = Message::new(format!("{heading}\n✓ {}", choice.say));
    let message = message.picture(story, "map.png", request.app.pictures.map(frame).await?, &after.alt_text());
    Ok(Reply::Private(
        message.buttons([Button::main("Next", control(title, TutorialAction::Show(place + 1)))]).with_own_way_on(),
    ))
}

async fn question(
    request: &Request<'_>,
    title: &Title,
    place: usize,
    step: &TutorialStep,
    text: String,
) -> Result<Reply> {
    let number =
        |offer: &Offer| step.choices.iter().position(|choice| choice.offer.key() == offer.key()).unwrap_or_default();
    let controls = PageControls {
        give: &|offer| control(title, TutorialAction::Pick { step: place, choice: number(offer) }),
        show: &|_| control(title, TutorialAction::Show(place)),
    };
    let png = request.app.pictures.marked(&step.state, Some(step.panel.clone()), "A lesson: not a real game").await?;
    let back =
        place.checked_sub(1).map(|back| Button::plain("◀ The step before", control(title, TutorialAction::Show(back))));
    let message = controls.with_picks(Message::new(text), &step.panel, png);
    Ok(Reply::Private(message.buttons(controls.passes(&step.panel)).buttons(back).with_own_way_on()))
}

fn ending(title: &Title, tutorial: &Tutorial) -> Reply {
    let message = Message::new(format!("**{}: you are ready to play.**\n{}", title.name, tutorial.ending));
    Reply::Private(message.buttons([
        Button::main("Play the computer (easy)", Control::PlayEasy(title.id.to_owned())),
        Button::plain("Go through it again", control(title, TutorialAction::Show(0))),
        Button::plain("Full rules", Control::Rules(title.id.to_owned())),
    ]))
}
