//! Laying out a plan, on the position that it supposes.

use privateer_rules::{Caution, Journey, Offer, Panel};

use super::board;
use super::position::{self, Orders, frame_of};
use crate::caller::Caller;
use crate::error::{RequestRefusal, Result};
use crate::planning::{PlanEdit, PlanPage};
use crate::table::Played;
use crate::text::{caution_words, plan_outlook, plan_title};
use crate::web::ask::{Ask, GameAsk, PlanAsk, Text};
use crate::web::screen::{Control, Followed, List, Screen};
use crate::web::visit::Visit;

const CAUTIONS: [Caution; 3] = [Caution::Wary, Caution::Usual, Caution::Bold];

pub async fn edit(visit: &Visit<'_>, caller: &Caller, ask: PlanAsk) -> Result<Screen> {
    let planning = &visit.app.planning;
    let (edit, view) = match ask {
        PlanAsk::Show(view) => return show(visit, planning.plan_page(caller, view.map(|it| it.0), false).await?).await,
        PlanAsk::AddOrders { draft: Text(draft), view: Text(view), offer: Text(offer) } => {
            (PlanEdit::AddOrders { draft, view, offer }, Some(view))
        }
        PlanAsk::AddJourney { draft: Text(draft), view: Text(view), place } => {
            (PlanEdit::AddJourney { draft, view, place }, Some(view))
        }
        PlanAsk::RemoveLast { steps } => (PlanEdit::RemoveLast { steps }, None),
        PlanAsk::Clear => (PlanEdit::Clear, None),
        PlanAsk::EndTurn(ends_turn) => (PlanEdit::EndTurn(ends_turn), None),
        PlanAsk::Caution(place) => {
            (PlanEdit::Caution(*CAUTIONS.get(place).ok_or(RequestRefusal::UnknownControl)?), None)
        }
    };
    match planning.edit_plan(caller, edit).await? {
        Some(revision) => {
            board::after(visit, Played { game: visit.app.table.game(caller).await?, revision }, None).await
        }
        None => show(visit, planning.plan_page(caller, view, true).await?).await,
    }
}

async fn show(visit: &Visit<'_>, page: PlanPage) -> Result<Screen> {
    let PlanPage { game, plan, draft, is_own_turn, .. } = &page;
    let ask = |ask: PlanAsk| Ask::Game(game.id, ask.into());
    let supposed = draft.as_ref().and_then(|draft| Some((draft.state.as_ref()?, Text(draft.key(plan)))));
    let mut screen = match supposed.zip(page.panel.clone()) {
        Some(((state, draft), panel)) => {
            let (view, panel) = (Text(panel.view), &Panel { passes: Vec::new(), ..panel });
            let give = |offer: &Offer| ask(PlanAsk::AddOrders { draft, view, offer: Text(offer.key()) });
            let orders = Orders { panel, give: &give, show: &|view| ask(PlanAsk::Show(Some(Text(view)))) };
            let mut screen = position::screen(visit, frame_of(state), Some(orders)).await?;
            let journey = |(place, Journey { label, detail, .. }): (usize, &Journey)| {
                Control::new(label, ask(PlanAsk::AddJourney { draft, view, place })).with_detail(detail)
            };
            screen.lists.splice(..0, List::of("Send it on a journey", page.journeys.iter().enumerate().map(journey)));
            Screen { banner: (!is_own_turn).then_some("A plan: not the real position"), ..screen }
        }
        None => position::screen(visit, visit.app.archive.recent_frame(game).await?, None).await?,
    };
    let step = |(number, (label, warning)): (usize, (&str, Option<&str>))| {
        format!("{number}. {label}{}", warning.map(|warning| format!(" ({warning})")).unwrap_or_default())
    };
    screen.news = page.news.iter().cloned().chain((1..).zip(plan.steps()).map(step)).collect();
    screen.news.push(plan_outlook(plan, draft.as_ref(), *is_own_turn));
    let steps = plan.steps().len();
    let buttons = [
        (plan.ends_turn, "Do not end my turn", PlanAsk::EndTurn(false)),
        (!plan.ends_turn && page.can_end_turn(), "Then end my turn", PlanAsk::EndTurn(true)),
        (steps > 0, "Remove last", PlanAsk::RemoveLast { steps }),
        (!plan.is_empty(), "Drop the plan", PlanAsk::Clear),
    ];
    screen.buttons.extend(buttons.into_iter().filter(|it| it.0).map(|(_, label, edit)| Control::new(label, ask(edit))));
    let caution = |(place, caution)| {
        let (name, meaning) = caution_words(caution);
        Control {
            is_main: caution == plan.caution,
            ..Control::new(name, ask(PlanAsk::Caution(place))).with_detail(meaning)
        }
    };
    let cautions = CAUTIONS.into_iter().enumerate().map(caution).filter(|_| !plan.is_empty());
    screen.lists.extend(List::of("When your plan stops", cautions));
    Ok(Screen {
        here: ask(PlanAsk::Show(page.panel.as_ref().map(|panel| Text(panel.view)))),
        follows: Followed::of(game),
        title: plan_title(draft.as_ref(), *is_own_turn),
        tools: vec![Control::in_game(game, "Back to the game", GameAsk::BOARD).main()],
        ..screen
    })
}
