//! A private copy of one of a game's positions, in which one person plays every side.

use privateer_rules::dice::{Dice, Roll, ScriptError, Scripted, Seeded};
use privateer_rules::{Event, Key, Level, Panel, Plan, Seat, State, View};

use super::handle::Planning;
use super::replay::{PlayedMove, play, replay};
use crate::caller::Caller;
use crate::error::{HistoryRefusal, PlanRefusal, Result, TableRefusal, refuse};
use crate::record::{Game, Revision, Sandbox, SandboxMove, UserId};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SandboxEdit {
    /// Go on with the caller's sandbox, or start one at the present position.
    Resume,
    /// Start again from the position after this step.
    StartAt(Revision),
    StartAtPresent,
    /// Start again in a finished game, with the computer on every side but this seat's.
    TryAgainstComputer {
        from: Revision,
        seat: Seat,
    },
    Show(View),
    /// `shown` is the number of moves that were on show, so that a double tap makes one.
    Give {
        shown: usize,
        view: View,
        offer: Key,
    },
    StepTo(usize),
    RollAgain,
    /// Make the last move again with these faces, as they were typed.
    ChooseDice(String),
}

pub struct SandboxPage {
    pub game: Game,
    pub sandbox: Sandbox,
    pub state: State,
    /// The events of the last move on show, and of the computer's replies to it.
    pub events: Vec<Event>,
    /// The dice of the last move.
    pub rolls: Vec<Roll>,
    pub panel: Option<Panel>,
}

impl SandboxPage {
    /// Whether a user could keep its moves as their plan.
    pub fn can_be_plan(&self, user: UserId) -> bool {
        let is_own_turn = self.game.running().is_some_and(|state| state.is_turn_of(self.game.seats_of_user(user)));
        self.game.player_and_position(user).is_ok() && !is_own_turn && self.sandbox.shown > 0
    }
}

impl Planning {
    /// The step whose position a round begins from.
    pub async fn start_of_round(&self, caller: &Caller, round: u16) -> Result<Revision> {
        Ok(self.archive.first_turn_of_round(&self.archive.game(caller).await?, round).await?.start())
    }

    pub async fn edit_sandbox(&self, caller: &Caller, edit: SandboxEdit) -> Result<SandboxPage> {
        let game = self.archive.game(caller).await?;
        let stored = self.services.store.read().await?.sandbox(caller.user.id, game.id).await?;
        let mut sandbox = match (&edit, stored.clone()) {
            (&SandboxEdit::StartAt(step), _) => Sandbox::at(step.clamp(1, game.revision)),
            (&SandboxEdit::TryAgainstComputer { from, seat }, _) => {
                // In a live game the computer's replies would be advice.
                let seat = game.scenario.lineup().seats.get(usize::from(seat.0)).filter(|_| game.ending().is_some());
                let own_side = Some(seat.ok_or(HistoryRefusal::ReviewOfLiveGame)?.side);
                Sandbox { own_side, ..Sandbox::at(from.clamp(1, game.revision)) }
            }
            (SandboxEdit::Resume, Some(sandbox)) if sandbox.moves.is_empty() && game.ending().is_none() => {
                Sandbox::at(game.revision)
            }
            (SandboxEdit::StartAtPresent, _) | (_, None) => Sandbox::at(game.revision),
            (_, Some(sandbox)) => sandbox,
        };
        let start = self.archive.position(&game, sandbox.from).await?;
        let has_computer = sandbox.own_side.is_some();
        let work_out = move || {
            let (mut played, view) = edited(&start, &mut sandbox, &edit)?;
            let own_moves = played.len();
            if matches!(edit, SandboxEdit::Give { .. }) {
                reply_as_computer(&mut sandbox, &mut played)?;
            }
            let (state, rolls) =
                played.last().map_or((start, Vec::new()), |last| (last.after.clone(), last.rolls.clone()));
            let events = played.into_iter().skip(own_moves.saturating_sub(1)).flat_map(|it| it.events).collect();
            let panel = match edit {
                SandboxEdit::Show(_) => state.panel(state.status().waiting(), view),
                _ => state.next_panel(state.status().waiting(), view),
            };
            Result::<_>::Ok(SandboxPage { game, sandbox, state, events, rolls, panel })
        };
        let page = if has_computer {
            let _share = self.services.hint_shares.take(caller.user.id).await?;
            self.services.workers.run_search(work_out).await??
        } else {
            self.services.workers.run_interactive(work_out).await??
        };
        if stored.as_ref() != Some(&page.sandbox) {
            let mut db = self.services.store.write().await?;
            db.save_sandbox(caller.user.id, page.game.id, &page.sandbox, self.services.clock.now()).await?;
            db.commit().await?;
        }
        Ok(page)
    }

    /// Makes the caller's own orders on show in their sandbox, for their next turn, their plan in place of any other.
    pub async fn keep_as_plan(&self, caller: &Caller) -> Result<()> {
        let loaded = self.load_plan(caller).await?;
        let stored = self.services.store.read().await?.sandbox(caller.user.id, loaded.game.id).await?;
        let sandbox = stored.unwrap_or(Sandbox::at(loaded.game.revision));
        let (start, present) = (self.archive.position(&loaded.game, sandbox.from).await?, loaded.present.clone());
        let plan = Plan::new(&present, loaded.plan.seats());
        let plan = self.services.workers.run_interactive(move || plan_of(&start, sandbox, plan, &present)).await??;
        self.save_plan(&loaded, plan).await
    }
}

/// Changes a sandbox, and gives its moves on show, with the page that the change came from.
fn edited(start: &State, sandbox: &mut Sandbox, edit: &SandboxEdit) -> Result<(Vec<PlayedMove>, Option<View>)> {
    if let &SandboxEdit::StepTo(shown) = edit {
        sandbox.shown = shown.min(sandbox.moves.len());
    }
    let mut played = replay(start, sandbox);
    let made_up = Seeded::new(rand::random());
    let mut view = None;
    match edit {
        &SandboxEdit::Show(wanted) => view = Some(wanted),
        &SandboxEdit::Give { shown, view: from, offer } => {
            if shown == Sandbox::MOST_MOVES {
                return refuse(PlanRefusal::SandboxFull);
            }
            let state = played.last().map_or(start, |last| &last.after).clone();
            let offer =
                state.find_offer(state.status().waiting(), Some(from), offer).filter(|_| shown == sandbox.shown);
            let Some(offer) = offer else { return refuse(TableRefusal::Stale) };
            let orders = offer.orders.iter().map(ToString::to_string).collect();
            let made = SandboxMove { seats: offer.seats, label: offer.label, orders, faces: Vec::new() };
            played.push(add(sandbox, &state, made, made_up)?);
            view = Some(from);
        }
        SandboxEdit::RollAgain => roll_again(sandbox, &mut played, made_up)?,
        SandboxEdit::ChooseDice(typed) => {
            let mut chosen = Scripted::new(faces(typed)?);
            roll_again(sandbox, &mut played, &mut chosen)?;
            // Other faces may call for more dice or fewer. Those that are missing are made up.
            if let Err(ScriptError::Impossible(Roll { sides, face })) = chosen.finish() {
                return refuse(PlanRefusal::NoSuchFace { sides, face });
            }
        }
        _ => {}
    }
    Ok((played, view))
}

/// Makes a move in place of all those that are not on show.
fn add(sandbox: &mut Sandbox, state: &State, made: SandboxMove, dice: impl Dice) -> Result<PlayedMove> {
    let played = play(state, &made, dice)?;
    sandbox.moves.truncate(sandbox.shown);
    sandbox.moves.push(SandboxMove { faces: played.rolls.iter().map(|roll| roll.face).collect(), ..made });
    sandbox.shown += 1;
    Ok(played)
}

/// Makes the moves of the computer's sides, until the sandbox is full.
fn reply_as_computer(sandbox: &mut Sandbox, played: &mut Vec<PlayedMove>) -> Result<()> {
    while let Some((own, state)) = sandbox.own_side.zip(played.last().map(|last| last.after.clone()))
        && let Some(seat) =
            state.status().waiting().first().filter(|&seat| state.scenario().lineup().seat(seat).side != own)
        && let Some(order) =
            state.choose(seat, Level::Normal, rand::random()).filter(|_| sandbox.shown < Sandbox::MOST_MOVES)
    {
        let made = SandboxMove {
            seats: seat.into(),
            label: String::new(),
            orders: vec![order.to_string()],
            faces: Vec::new(),
        };
        played.push(add(sandbox, &state, made, Seeded::new(rand::random()))?);
    }
    Ok(())
}

fn roll_again(sandbox: &mut Sandbox, played: &mut Vec<PlayedMove>, dice: impl Dice) -> Result<()> {
    let Some(last) = played.pop_if(|last| !last.rolls.is_empty()) else { return refuse(PlanRefusal::NoDiceToChange) };
    sandbox.shown -= 1;
    played.push(add(sandbox, &last.before, sandbox.moves[sandbox.shown].clone(), dice)?);
    Ok(())
}

fn faces(typed: &str) -> Result<Vec<u8>> {
    let words = typed.split([' ', ',', '[', ']']).filter(|word| !word.is_empty());
    let faces = words.map(|word| word.trim().parse().ok()).collect::<Option<Vec<u8>>>();
    Ok(faces.filter(|faces| !faces.is_empty()).ok_or_else(|| PlanRefusal::NotDice(typed.to_owned()))?)
}

fn plan_of(start: &State, mut sandbox: Sandbox, mut plan: Plan, present: &State) -> Result<Plan> {
    let seats = plan.seats();
    let draft_of =
        |plan: &Plan| plan.draft(present).filter(|_| !present.is_turn_of(seats)).ok_or(PlanRefusal::NoTurnToPlan);
    let turn = draft_of(&plan)?.turn();
    for (played, made) in replay(start, &mut sandbox).iter().zip(&sandbox.moves) {
        let is_wanted = played.before.turn() == turn && played.before.is_turn_of(seats);
        let is_roll = played.orders.first().is_some_and(|order| plan.rolls_by_itself(&played.before, order));
        if let Some(seat) = made.seats.iter().find(|&seat| seats.contains(seat)).filter(|_| is_wanted && !is_roll) {
            let added = plan.add_orders(&draft_of(&plan)?, seat, &played.orders, &made.label);
            added.map_err(|fault| PlanRefusal::Step(made.label.clone(), fault))?;
        }
    }
    if plan.is_empty() { refuse(PlanRefusal::NothingToKeep { round: turn.round }) } else { Ok(plan) }
}
