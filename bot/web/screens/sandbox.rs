//! The sandbox, where one person plays every side with made-up dice.

use privateer_rules::Offer;

use super::plan;
use super::position::{self, Orders, frame_of};
use crate::caller::Caller;
use crate::error::Result;
use crate::history::Frame;
use crate::planning::{SandboxEdit, SandboxPage};
use crate::text::sandbox_welcome;
use crate::web::ask::{Ask, GameAsk, PlanAsk, SandboxAsk, Text};
use crate::web::screen::{Control, Field, Form, Screen};
use crate::web::visit::Visit;

const FIELD: &str = "dice";
const MAX_DICE_CHARS: u16 = 120;

pub async fn edit(visit: &Visit<'_>, caller: &Caller, ask: SandboxAsk) -> Result<Screen> {
    let edit = match ask {
        SandboxAsk::Resume => SandboxEdit::Resume,
        SandboxAsk::StartAt(step) => step.map_or(SandboxEdit::StartAtPresent, SandboxEdit::StartAt),
        SandboxAsk::TryAgainstComputer { from, seat } => SandboxEdit::TryAgainstComputer { from, seat },
        SandboxAsk::Show(Text(view)) => SandboxEdit::Show(view),
        SandboxAsk::Give { shown, view: Text(view), offer: Text(offer) } => SandboxEdit::Give { shown, view, offer },
        SandboxAsk::StepTo(shown) => SandboxEdit::StepTo(shown),
        SandboxAsk::RollAgain => SandboxEdit::RollAgain,
        SandboxAsk::ChooseDice => SandboxEdit::ChooseDice(visit.answer(FIELD).to_owned()),
        SandboxAsk::KeepAsPlan => {
            visit.app.planning.keep_as_plan(caller).await?;
            return plan::edit(visit, caller, PlanAsk::Show(None)).await;
        }
    };
    show(visit, visit.app.planning.edit_sandbox(caller, edit).await?).await
}

async fn show(visit: &Visit<'_>, page: SandboxPage) -> Result<Screen> {
    let SandboxPage { game, sandbox, state, events, rolls, panel } = &page;
    let (shown, ask) = (sandbox.shown, |ask: SandboxAsk| Ask::Game(game.id, ask.into()));
    let frame = Frame { events: events.clone(), ..frame_of(state) };
    let screen = match panel {
        Some(panel) => {
            let give =
                |offer: &Offer| ask(SandboxAsk::Give { shown, view: Text(panel.view), offer: Text(offer.key()) });
            let orders = Orders { panel, give: &give, show: &|view| ask(SandboxAsk::Show(Text(view))) };
            position::screen(visit, frame, Some(orders)).await?
        }
        None => position::screen(visit, frame, None).await?,
    };
    let tools = [
        (shown > 0, "Step back", SandboxAsk::StepTo(shown.saturating_sub(1))),
        (shown < sandbox.moves.len(), "Forward", SandboxAsk::StepTo(shown + 1)),
        (!rolls.is_empty(), "Roll again", SandboxAsk::RollAgain),
        (page.can_be_plan(visit.pass.user), "Keep as my plan", SandboxAsk::KeepAsPlan),
        (true, "Start again", SandboxAsk::StartAt(None)),
    ];
    let tools = tools.into_iter().filter(|it| it.0).map(|(_, label, edit)| Control::new(label, ask(edit)));
    let value = rolls.iter().map(|roll| roll.face.to_string()).collect::<Vec<_>>().join(" ");
    let dice =
        Field { name: FIELD, label: "The last move's dice", value, options: Vec::new(), max_length: MAX_DICE_CHARS };
    let submit = Control::new("Use these dice", ask(SandboxAsk::ChooseDice));
    Ok(Screen {
        here: ask(SandboxAsk::Resume),
        banner: Some("Sandbox: not the real game"),
        news: if shown == 0 { vec![sandbox_welcome(sandbox).to_owned()] } else { game.scenario.narrate(events) },
        form: (!rolls.is_empty()).then(|| Form { fields: vec![dice], submit }),
        tools: [Control::in_game(game, "Back to the game", GameAsk::BOARD).main()].into_iter().chain(tools).collect(),
        ..screen
    })
}
