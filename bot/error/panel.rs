//! Why a request for help with a turn is refused.

#[derive(Debug)]
pub enum PanelRefusal {
    HintsOff,
    NotAnAttack,
}
