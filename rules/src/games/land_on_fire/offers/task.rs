//! A whole order: go somewhere, play some cards, and do one piece of work there.

use crate::game::Silent;
use crate::game::dice::Scripted;
use crate::games::land_on_fire::action::{Action, Command};
use crate::games::land_on_fire::board::{AssetId, GeneralId, LandOnFire, TownId};
use crate::games::land_on_fire::position::Position;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Task {
    pub general: GeneralId,
    /// A march or a voyage.
    pub journey: Option<Command>,
    /// Cards that help with the work, played on arriving.
    pub cards: Vec<AssetId>,
    pub work: Work,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Work {
    /// He only arrives.
    Nothing,
    Once(Command),
    /// He suppresses until no band is left, or he has rolled this often. That may leave the points to reach `then`.
    Clear {
        rolls: u8,
        then: Option<TownId>,
    },
    /// He makes the one roll that lets him leave, and marches on (rule 10).
    PushOn {
        to: TownId,
    },
    End,
}

impl Task {
    pub fn here(general: GeneralId, work: Work) -> Self {
        Self { general, journey: None, cards: Vec::new(), work }
    }

    pub fn after(journey: Command, general: GeneralId, work: Work) -> Self {
        Self { journey: Some(journey), ..Self::here(general, work) }
    }

    pub fn only(general: GeneralId, command: Command) -> Self {
        match command {
            Command::March { .. } | Command::Sail { .. } => Self::after(command, general, Work::Nothing),
            _ => Self::here(general, Work::Once(command)),
        }
    }

    /// The commands before the work, none of which rolls a die.
    fn preparations(&self) -> impl Iterator<Item = Command> {
        self.journey.into_iter().chain(self.cards.iter().map(|&asset| Command::play(asset)))
    }
}

impl LandOnFire {
    /// The position in which a task's work begins.
    pub(super) fn before_work(&self, at: &Position, task: &Task) -> Position {
        let mut ready = at.clone();
        for command in task.preparations() {
            let flow = self.perform(&mut ready, task.general, command, &mut Scripted::default(), &mut Silent);
            debug_assert!(flow.is_continue(), "no journey or asset ends the game");
        }
        ready
    }

    /// `ready` is the position before the work.
    pub(super) fn actions_of(&self, ready: &Position, task: &Task) -> Vec<Action> {
        let mut commands: Vec<_> = task.preparations().collect();
        match task.work {
            Work::Nothing | Work::End => {}
            Work::Once(command) => commands.push(command),
            Work::PushOn { to } => {
                commands.extend(self.first_suppression(ready, task.general));
                commands.push(Command::March { to });
            }
            Work::Clear { rolls, .. } => {
                commands.extend(self.first_suppression(ready, task.general));
                commands.extend((1..rolls).map(|_| Command::SuppressEasiest));
            }
        }
        let actions = commands.into_iter().map(|command| Action::Command(task.general, command));
        actions.chain((task.work == Work::End).then_some(Action::End)).collect()
    }

    /// A roll against the easiest band in a general's town, if it has any.
    pub(crate) fn first_suppression(&self, at: &Position, general: GeneralId) -> Option<Command> {
        self.easiest_faction(at[at[general].town].bands).map(|faction| Command::Suppress { faction })
    }
}
