//! The page on which a plan is laid out. It is the order panel, on the position that the plan supposes.

use privateer_rules::{Caution, Journey, Offer, View};

use crate::caller::Caller;
use crate::discord::control::{Action, Control, PlanAction, SandboxAction};
use crate::discord::message::{Button, Embed, MenuOption, Message, button};
use crate::discord::panel::{self, PageControls};
use crate::discord::request::{Reply, Request};
use crate::error::{Error, PlanRefusal, Result, TableRefusal};
use crate::panel::Place;
use crate::planning::{PlanEdit, PlanPage, SandboxEdit};
use crate::record::Game;
use crate::table::Played;
use crate::text::{caution_words, escape_markdown, plan_outlook, plan_title};

fn edit_button(game: &Game, label: &str, edit: PlanEdit) -> Button {
    button(game, label, Action::Plan(PlanAction::Edit(edit)))
}

pub async fn plan(request: &Request<'_>, caller: &Caller, action: PlanAction) -> Result<Reply> {
    let planning = &request.app.planning;
    let edit = match action {
        PlanAction::Show(view) => return page(request, planning.plan_page(caller, view, false).await?, "").await,
        PlanAction::Conditions => return Ok(conditions(&planning.plan_page(caller, None, false).await?)),
        PlanAction::Edit(edit) => edit,
    };
    let notice = match planning.edit_plan(caller, edit).await {
        Ok(None) => String::new(),
        Ok(Some(revision)) => {
            let played = Played { game: request.app.table.game(caller).await?, revision };
            return panel::after(request, caller, Ok(played), Place::After(None)).await;
        }
        Err(Error::Table(TableRefusal::Stale)) => {
            "Things have moved on, so that was not done. Here is how they stand.".to_owned()
        }
        Err(Error::Plan(refusal @ PlanRefusal::Step(..))) => refusal.to_string(),
        Err(error) => return Err(error),
    };
    let view = match edit {
        PlanEdit::AddOrders { view, .. } | PlanEdit::AddJourney { view, .. } => Some(view),
        _ => None,
    };
    page(request, planning.plan_page(caller, view, true).await?, &notice).await
}

async fn page(request: &Request<'_>, page: PlanPage, notice: &str) -> Result<Reply> {
    let PlanPage { game, plan, draft, .. } = &page;
    let mut message = Message::of_plain(notice).embed(summary(&page));
    let mut ways = Vec::new();
    if let Some((draft, panel)) = draft.as_ref().zip(page.panel.as_ref())
        && let Some(state) = &draft.state
    {
        let (key, view, control) = (draft.key(plan), panel.view, |action| Control::Game(game.id, Action::Plan(action)));
        let controls = PageControls {
            give: &|offer: &Offer| {
                control(PlanAction::Edit(PlanEdit::AddOrders { draft: key, view, offer: offer.key() }))
            },
            show: &|view: View| control(PlanAction::Show(Some(view))),
        };
        let journey = |(place, Journey { label, detail, .. }): (usize, &Journey)| MenuOption {
            label: label.clone(),
            detail: detail.clone(),
            control: control(PlanAction::Edit(PlanEdit::AddJourney { draft: key, view, place })),
        };
        let mark = if page.is_own_turn { "Choose a journey" } else { "A plan: not the real position" };
        let png = request.app.pictures.marked(state, Some(panel.clone()), mark).await?;
        message = controls.with_picks(message, panel, png);
        message = message.menu("Send it on a journey", page.journeys.iter().enumerate().map(journey));
        message = controls.with_other_actors(message, panel);
        ways.extend(controls.more_and_back(panel));
    }
    let ending = match plan.ends_turn {
        true => Some(edit_button(game, "Do not end my turn", PlanEdit::EndTurn(false))),
        false => page.can_end_turn().then(|| edit_button(game, "Then end my turn", PlanEdit::EndTurn(true))),
    };
    Ok(Reply::Private(message.buttons(ending.into_iter().chain(ways)).buttons(tools(&page))))
}

fn tools(PlanPage { game, plan, is_own_turn, .. }: &PlanPage) -> Vec<Button> {
    let steps = plan.steps().len();
    let mut tools =
        Vec::from_iter((steps > 0).then(|| edit_button(game, "Remove last", PlanEdit::RemoveLast { steps })));
    if !plan.is_empty() {
        tools.push(edit_button(game, "Drop the plan", PlanEdit::Clear));
        tools.push(button(game, "Conditions", Action::Plan(PlanAction::Conditions)));
    }
    tools.push(button(game, "Sandbox", Action::Sandbox(SandboxAction::Edit(SandboxEdit::Resume))));
    tools.extend(is_own_turn.then(|| Button::main("My orders", Control::Game(game.id, Action::Panel))));
    tools
}

fn summary(page: &PlanPage) -> Embed {
    let PlanPage { game, plan, news, draft, is_own_turn, .. } = page;
    let step = |(number, (label, warning)): (usize, (&str, Option<&str>))| {
        let warning = warning.map(|warning| format!(" ⚠️ {}", escape_markdown(warning))).unwrap_or_default();
        format!("{number}. {}{warning}", escape_markdown(label))
    };
    let mut lines = Vec::from_iter(news.as_deref().map(|news| format!("{}\n", escape_markdown(news))));
    lines.extend((1..).zip(plan.steps()).map(step));
    let gap = if plan.is_empty() { "" } else { "\n" };
    lines.push(format!("{gap}{}", escape_markdown(&plan_outlook(plan, draft.as_ref(), *is_own_turn))));
    let die_note = game.state.as_ref().and_then(|state| state.die_note()).filter(|_| !is_own_turn);
    lines.extend(die_note.into_iter().chain([caution_words(plan.caution).1]).map(|note| format!("-# {note}")));
    Embed::new(plan_title(draft.as_ref(), *is_own_turn), lines.join("\n")).footer("Only you can see it.")
}

fn conditions(PlanPage { game, plan, .. }: &PlanPage) -> Reply {
    let levels = [Caution::Wary, Caution::Usual, Caution::Bold].map(|caution| (caution, caution_words(caution)));
    let line = |(caution, (name, meaning))| {
        format!("**{name}**{}: {meaning}\n", if caution == plan.caution { " (now)" } else { "" })
    };
    let text = format!("{}\nWhen it stops I ping you, and your panel says why.", levels.map(line).concat());
    let buttons = levels.map(|(caution, (name, _))| edit_button(game, name, PlanEdit::Caution(caution)));
    Reply::Private(Message::default().embed(Embed::new("When your plan stops", text)).buttons(buttons))
}
