//! Showing and changing a player's plan.

use privateer_rules::{Caution, Draft, Journey, Key, Panel, Plan, PlanFault, Seats, State, View};

use super::handle::Planning;
use crate::caller::Caller;
use crate::error::{Error, PlanRefusal, Result, TableRefusal, refuse};
use crate::load::{find_game, load_game};
use crate::record::{Game, ParticipantId, Revision};
use crate::store::PlanRow;

/// How often a change is worked out again when another's order gets in first.
const MAX_TRIES: usize = 4;

/// `draft` is the key of the draft that the player was shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlanEdit {
    AddOrders {
        draft: Key,
        view: View,
        offer: Key,
    },
    /// The journey at this place in the actor's list.
    AddJourney {
        draft: Key,
        view: View,
        place: usize,
    },
    /// It counts only while the plan has this many steps, so that a double tap removes one.
    RemoveLast {
        steps: usize,
    },
    Clear,
    EndTurn(bool),
    Caution(Caution),
}

pub struct PlanPage {
    pub game: Game,
    pub plan: Plan,
    pub news: Option<String>,
    pub draft: Option<Draft>,
    /// The page of the draft's position. In the player's own turn it has no orders, as those are given and not planned.
    pub panel: Option<Panel>,
    pub journeys: Vec<Journey>,
    pub is_own_turn: bool,
}

impl PlanPage {
    /// Whether the plan could go on to end the turn.
    pub fn can_end_turn(&self) -> bool {
        let is_idle = self.is_own_turn && self.plan.is_empty();
        !is_idle && self.panel.as_ref().is_some_and(|panel| !panel.passes.is_empty())
    }
}

/// A game and the caller's plan in it, as one read saw them.
pub(super) struct Loaded {
    pub game: Game,
    pub present: State,
    pub plan: Plan,
    owner: ParticipantId,
    row: PlanRow,
}

impl Planning {
    /// With `moves_on`, the page leaves the wanted actor if it has nothing more to propose.
    pub async fn plan_page(&self, caller: &Caller, wanted: Option<View>, moves_on: bool) -> Result<PlanPage> {
        let Loaded { game, present, plan, row, .. } = self.load_plan(caller).await?;
        let work_out = move || {
            let (seats, draft) = (plan.seats(), plan.draft(&present));
            let (is_own_turn, state) =
                (present.is_turn_of(seats), draft.as_ref().and_then(|draft| draft.state.as_ref()));
            let page_of =
                |state: &State| if moves_on { state.next_panel(seats, wanted) } else { state.panel(seats, wanted) };
            let mut panel = state.and_then(page_of);
            let journeys =
                state.zip(panel.as_ref()).map(|(state, panel)| state.journeys(panel.view)).unwrap_or_default();
            if let Some(panel) = panel.as_mut().filter(|_| is_own_turn) {
                (panel.picks, panel.barred, panel.question, panel.more, panel.back) = Default::default();
            }
            PlanPage { game, plan, news: row.news, draft, panel, journeys, is_own_turn }
        };
        let page = self.services.workers.run_interactive(work_out).await?;
        if page.draft.is_none() && page.plan.is_empty() {
            return refuse(PlanRefusal::NoTurnToPlan);
        }
        Ok(page)
    }

    /// If the change starts a journey at once, it gives the step of that journey's first order.
    pub async fn edit_plan(&self, caller: &Caller, edit: PlanEdit) -> Result<Option<Revision>> {
        for _ in 0..MAX_TRIES {
            let loaded = self.load_plan(caller).await?;
            let (plan, present, seen) = (loaded.plan.clone(), loaded.present.clone(), loaded.game.revision);
            let plan = self.services.workers.run_interactive(move || edited(plan, &present, edit)).await??;
            let saved = match edit {
                PlanEdit::AddJourney { .. } if plan.is_running() => {
                    self.table.start_plan(caller, plan, seen).await.map(|_| Some(seen + 1))
                }
                _ => self.save_plan(&loaded, plan).await.map(|()| None),
            };
            if !matches!(saved, Err(Error::Table(TableRefusal::Stale))) {
                return saved;
            }
        }
        refuse(TableRefusal::Stale)
    }

    pub(super) async fn load_plan(&self, caller: &Caller) -> Result<Loaded> {
        let mut db = self.services.store.read().await?;
        let game = find_game(&mut db, caller).await?;
        let (owner, present) = game.player_and_position(caller.user.id)?;
        let (present, row) = (present.clone(), db.plan_row(game.id, owner).await?);
        let plan = row.plan.clone().unwrap_or_else(|| Plan::new(&present, seats_to_plan(&game, &present, owner)));
        Ok(Loaded { game, present, plan, owner, row })
    }

    /// The game's own row is not touched, so nothing that others can see shows that a plan was made.
    pub(super) async fn save_plan(&self, loaded: &Loaded, plan: Plan) -> Result<()> {
        let (mut db, id) = (self.services.store.write().await?, loaded.game.id);
        let is_unchanged = load_game(&mut db, id).await?.revision == loaded.game.revision
            && db.plan_row(id, loaded.owner).await?.plan == loaded.row.plan;
        if !is_unchanged {
            return refuse(TableRefusal::Stale);
        }
        let plan = Some(plan).filter(|plan| !plan.is_empty());
        db.save_plan_row(id, loaded.owner, &PlanRow { plan, ..PlanRow::default() }).await?;
        Ok(db.commit().await?)
    }
}

/// Someone who holds several sides plans for the one whose turn it is.
fn seats_to_plan(game: &Game, present: &State, owner: ParticipantId) -> Seats {
    let held = game.seats_of(owner);
    let sides = || held.iter().map(|seat| game.side_of(seat));
    let side = sides().find(|&side| side == present.turn().side).or(sides().next());
    held.iter().filter(|&seat| Some(game.side_of(seat)) == side).collect()
}

fn edited(mut plan: Plan, present: &State, edit: PlanEdit) -> Result<Plan> {
    let (seats, stale) = (plan.seats(), || Error::from(TableRefusal::Stale));
    let shown = |plan: &Plan, key| {
        let draft = plan.draft(present).filter(|draft| draft.key(plan) == key).ok_or_else(stale)?;
        Ok::<_, Error>((draft.state.clone().ok_or_else(stale)?, draft))
    };
    let refusal = |label: &str, fault: PlanFault| PlanRefusal::Step(label.to_owned(), fault);
    match edit {
        PlanEdit::AddOrders { draft, view, offer } => {
            let (state, draft) = shown(&plan, draft)?;
            let offer =
                state.find_offer(seats, Some(view), offer).filter(|_| !present.is_turn_of(seats)).ok_or_else(stale)?;
            let added = plan.add_orders(&draft, view.seat, &offer.orders, &offer.label);
            added.map_err(|fault| refusal(&offer.label, fault))?;
        }
        PlanEdit::AddJourney { draft, view, place } => {
            let (state, draft) = shown(&plan, draft)?;
            let is_on_show = state.panel(seats, Some(view)).is_some_and(|panel| panel.view.home() == view.home());
            let journey =
                is_on_show.then(|| state.journeys(view).into_iter().nth(place)).flatten().ok_or_else(stale)?;
            plan.add_journey(present, &draft, view, &journey).map_err(|fault| refusal(&journey.label, fault))?;
        }
        PlanEdit::RemoveLast { steps } if steps == plan.steps().len() => plan.remove_last_step(),
        PlanEdit::RemoveLast { .. } => return Err(stale()),
        PlanEdit::Clear => plan = Plan::new(present, seats),
        PlanEdit::EndTurn(true) if plan.is_empty() && (present.is_turn_of(seats) || plan.draft(present).is_none()) => {
            return refuse(PlanRefusal::NoTurnToPlan);
        }
        PlanEdit::EndTurn(ends_turn) => plan.ends_turn = ends_turn,
        PlanEdit::Caution(caution) => plan.caution = caution,
    }
    Ok(plan)
}
