//! Running players' plans. They run in the transaction that brings their turn, so a crash cannot cut one short.

use std::panic::{AssertUnwindSafe, catch_unwind};

use privateer_rules::dice::Seeded;
use privateer_rules::{Doubt, Event, Next, Plan, Seat, State};

use super::handle::Table;
use super::transaction::{GameTransaction, Proxy};
use crate::caller::Caller;
use crate::error::{Result, TableRefusal, refuse};
use crate::record::{Game, Origin, ParticipantId, Revision};
use crate::store::PlanRow;
use crate::text::PlanNews;

/// A plan, with what its owner has yet to be told.
struct Running {
    owner: ParticipantId,
    plan: Option<Plan>,
    as_stored: Plan,
    news: Vec<PlanNews>,
}

impl Table {
    /// Saves a plan that begins at once, if the game is still at the step `seen`, and runs it.
    pub async fn start_plan(&self, caller: &Caller, plan: Plan, seen: Revision) -> Result<Game> {
        let mut tx = self.begin(caller).await?;
        let ((owner, _), (_, seats)) = (tx.player()?, tx.game.turn_of(caller.user.id)?);
        if tx.game.revision != seen {
            return refuse(TableRefusal::Stale);
        }
        tx.db.save_plan_row(tx.game.id, owner, &PlanRow { plan: Some(plan), ..PlanRow::default() }).await?;
        tx.note_acting(seats, seen + 1);
        tx.runs_unattended = true;
        tx.commit().await
    }
}

impl GameTransaction<'_> {
    /// Gives every order that standing orders and plans call for, until a person or the computer must decide.
    pub(super) async fn give_unattended_orders(&mut self) -> Result<()> {
        self.answer_reactions().await?;
        let start =
            |(owner, plan): (_, Plan)| Running { owner, plan: Some(plan.clone()), as_stored: plan, news: Vec::new() };
        let mut plans: Vec<_> = self.db.plans(self.game.id).await?.into_iter().map(start).collect();
        let mut revision = None;
        while revision.replace(self.game.revision) != Some(self.game.revision) {
            for running in &mut plans {
                self.run_plan(running).await?;
            }
            let planned = plans.iter().flat_map(|running| &running.plan).flat_map(|plan| plan.seats().iter());
            self.give_unasked_orders(planned.collect()).await?;
        }
        for Running { owner, plan, as_stored, news } in plans {
            if self.game.ending().is_none() && plan.as_ref() != Some(&as_stored) {
                self.update_plan(owner, plan, &news).await?;
            }
        }
        Ok(())
    }

    async fn run_plan(&mut self, running: &mut Running) -> Result<()> {
        let mut events = Vec::new();
        while let Some((state, plan)) = self.game.running().cloned().zip(running.plan.as_mut()) {
            // After a time-out, the turn is the computer's.
            if plan.seats().iter().any(|seat| self.game.computer_for(seat).is_some()) {
                break;
            }
            match next_of(plan, &state, &events) {
                Next::Give(seat, order) => {
                    let proxy = Proxy { player: Some(running.owner), origin: Origin::Plan };
                    events = self.apply_for(proxy, &state, seat, &order).await?;
                    self.answer_reactions().await?;
                }
                Next::Arrived(journey) => running.news.push(PlanNews::Arrived(journey)),
                Next::Wait => break,
                Next::Done => running.plan = None,
                Next::Stop(stop) => {
                    running.news.push(PlanNews::Stopped(stop));
                    running.plan = None;
                }
            }
        }
        Ok(())
    }

    /// Drops the plans that give orders for a seat, or with `None` every plan.
    pub(super) async fn drop_plans(&mut self, seat: Option<Seat>, why: PlanNews) -> Result<()> {
        for (owner, plan) in self.db.plans(self.game.id).await? {
            if seat.is_none_or(|seat| plan.seats().contains(seat)) {
                self.update_plan(owner, None, std::slice::from_ref(&why)).await?;
            }
        }
        Ok(())
    }

    async fn update_plan(&mut self, owner: ParticipantId, plan: Option<Plan>, news: &[PlanNews]) -> Result<()> {
        let mut row = PlanRow { plan, ..self.db.plan_row(self.game.id, owner).await? };
        if !news.is_empty() {
            let lines: Vec<_> = news.iter().map(PlanNews::to_string).collect();
            (row.news, row.news_seen) = (Some(lines.join("\n")), false);
        }
        Ok(self.db.save_plan_row(self.game.id, owner, &row).await?)
    }
}

/// The transaction is another player's. A fault in a plan must neither fail their order nor show them the plan.
fn next_of(plan: &mut Plan, state: &State, events: &[Event]) -> Next {
    let checked = || match plan.next(state, events) {
        Next::Give(seat, order) => match state.apply(seat, &order, &mut Seeded::new(0)) {
            Ok(_) => Next::Give(seat, order),
            Err(illegal) => Next::Stop(Doubt::Illegal(illegal.reason).into()),
        },
        next => next,
    };
    catch_unwind(AssertUnwindSafe(checked)).unwrap_or_else(|_| Next::Stop(Doubt::Fault.into()))
}
