//! Why a request about a plan, a sandbox or notes is refused.

use privateer_rules::PlanFault;

#[derive(Debug)]
pub enum PlanRefusal {
    /// The step with this name cannot be added.
    Step(String, PlanFault),
    NoTurnToPlan,
    NothingToKeep {
        round: u16,
    },
    SandboxFull,
    NoDiceToChange,
    NotDice(String),
    NoSuchFace {
        sides: u8,
        face: u8,
    },
    NotesTooLong {
        max: usize,
    },
}
