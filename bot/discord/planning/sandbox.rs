//! The sandbox's page. It is the order panel of whichever side is to act there.

use privateer_rules::text::shorten;
use privateer_rules::{Offer, View};
use serenity::all::{CreateActionRow, CreateInputText, CreateModal, InputTextStyle};

use super::plan::plan;
use crate::caller::Caller;
use crate::discord::control::{Action, Control, PlanAction, SandboxAction};
use crate::discord::forms::Answers;
use crate::discord::message::{Button, Embed, Message, button};
use crate::discord::panel::{PageControls, prompts};
use crate::discord::request::{Reply, Request};
use crate::error::{Error, Result, TableRefusal};
use crate::planning::{SandboxEdit, SandboxPage};
use crate::text::{escape_markdown, sandbox_welcome};

const MARK: &str = "Sandbox: not the real game";
const STORY_ROOM: usize = 1000;
const FIELD: &str = "dice";
const MAX_DICE_CHARS: u16 = 400;

pub async fn sandbox(request: &Request<'_>, caller: &Caller, action: SandboxAction) -> Result<Reply> {
    let planning = &request.app.planning;
    let edit = match action {
        SandboxAction::Edit(edit) => planning.edit_sandbox(caller, edit).await,
        SandboxAction::Dice => return Ok(dice_form(&planning.edit_sandbox(caller, SandboxEdit::Resume).await?)),
        SandboxAction::Keep => match planning.keep_as_plan(caller).await {
            Ok(()) => return plan(request, caller, PlanAction::Show(None)).await,
            Err(refusal) => Err(refusal),
        },
    };
    // A refusal takes the place of the sandbox's message, so it must bring the sandbox with it.
    match edit {
        Err(refusal @ (Error::Plan(_) | Error::Table(TableRefusal::Stale))) => {
            page(request, planning.edit_sandbox(caller, SandboxEdit::Resume).await?, &format!("⚠️ {refusal}")).await
        }
        edited => page(request, edited?, "").await,
    }
}

pub async fn choose_dice(request: &Request<'_>, caller: &Caller, answers: Answers<'_>) -> Result<Reply> {
    let typed = answers.of(FIELD).unwrap_or_default().to_owned();
    sandbox(request, caller, SandboxAction::Edit(SandboxEdit::ChooseDice(typed))).await
}

fn dice_form(page: &SandboxPage) -> Reply {
    let faces: Vec<_> = page.rolls.iter().map(|roll| roll.face.to_string()).collect();
    let faces = Some(faces.join(" ")).filter(|faces| (1..=MAX_DICE_CHARS.into()).contains(&faces.len()));
    let input = CreateInputText::new(InputTextStyle::Short, "The faces, in the order that they are rolled", FIELD);
    let input = faces.into_iter().fold(input.placeholder("6 5 1").max_length(MAX_DICE_CHARS), CreateInputText::value);
    let id = Control::Game(page.game.id, Action::Sandbox(SandboxAction::Dice)).to_string();
    Reply::Form(CreateModal::new(id, "Choose the last move's dice").components(vec![CreateActionRow::InputText(input)]))
}

async fn page(request: &Request<'_>, page: SandboxPage, notice: &str) -> Result<Reply> {
    let SandboxPage { game, sandbox, state, events, panel, .. } = &page;
    let story = match sandbox.shown {
        0 => sandbox_welcome(sandbox).to_owned(),
        _ => escape_markdown(&shorten(&game.scenario.narrate(events).join("\n"), STORY_ROOM)),
    };
    let heading = format!("🧪 **Sandbox** · {}", escape_markdown(&state.headline()));
    let text = [&escape_markdown(notice), &heading, &story, &prompts(state, state.status().waiting())];
    let message = Message::new(text.map(String::as_str).join("\n").trim());
    let png = request.app.pictures.marked(state, panel.clone(), MARK).await?;
    let message = match panel {
        None => {
            message.picture(Embed::new("", escape_markdown(&state.score_line())), "map.png", png, &state.alt_text())
        }
        Some(panel) => {
            let control = |edit| Control::Game(game.id, Action::Sandbox(SandboxAction::Edit(edit)));
            let controls = PageControls {
                give: &|offer: &Offer| {
                    control(SandboxEdit::Give { shown: sandbox.shown, view: panel.view, offer: offer.key() })
                },
                show: &|view: View| control(SandboxEdit::Show(view)),
            };
            let message = controls.with_other_actors(controls.with_picks(message, panel, png), panel);
            message.buttons(controls.passes(panel).chain(controls.more_and_back(panel)))
        }
    };
    Ok(Reply::Private(message.buttons(steps_and_dice(&page)).buttons(ways_out(&page, &request.caller))))
}

fn sandbox_button(page: &SandboxPage, label: &str, action: SandboxAction) -> Button {
    button(&page.game, label, Action::Sandbox(action))
}

fn steps_and_dice(page: &SandboxPage) -> Vec<Button> {
    let (shown, edit) = (page.sandbox.shown, |label, edit| sandbox_button(page, label, SandboxAction::Edit(edit)));
    let mut buttons = Vec::from_iter(shown.checked_sub(1).map(|back| edit("◀ Step back", SandboxEdit::StepTo(back))));
    buttons.extend((shown < page.sandbox.moves.len()).then(|| edit("Forward ▶", SandboxEdit::StepTo(shown + 1))));
    if !page.rolls.is_empty() {
        buttons.push(edit("Roll again", SandboxEdit::RollAgain));
        buttons.push(sandbox_button(page, "Choose the dice", SandboxAction::Dice));
    }
    buttons
}

fn ways_out(page: &SandboxPage, caller: &Caller) -> Vec<Button> {
    let (game, user) = (&page.game, caller.user.id);
    let mut buttons =
        Vec::from_iter(page.can_be_plan(user).then(|| sandbox_button(page, "Keep as my plan", SandboxAction::Keep)));
    buttons.push(sandbox_button(
        page,
        "Start again from the real game",
        SandboxAction::Edit(SandboxEdit::StartAtPresent),
    ));
    buttons.extend(game.turn_of(user).is_ok().then(|| button(game, "Leave the sandbox", Action::Panel)));
    buttons
}
