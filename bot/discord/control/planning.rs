//! The ids of the controls of standing orders, plans and sandboxes, after the word that names which.

use std::fmt;

use privateer_rules::{Caution, Seat, View};

use crate::planning::{PlanEdit, SandboxEdit};
use crate::record::StandingOrder;

const CAUTIONS: [(&str, Caution); 3] = [("wary", Caution::Wary), ("usual", Caution::Usual), ("bold", Caution::Bold)];

/// A standing order for one kind of reaction.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StandingChoice {
    pub kind: String,
    pub order: StandingOrder,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlanAction {
    Show(Option<View>),
    Conditions,
    Edit(PlanEdit),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SandboxAction {
    Edit(SandboxEdit),
    /// The form for choosing dice, and its answer.
    Dice,
    Keep,
}

impl StandingChoice {
    pub(super) fn parse(kind: &str, order: &str) -> Self {
        let order = match order {
            "ask" => StandingOrder::Ask,
            "computer" => StandingOrder::Computer,
            rule => StandingOrder::Rule(rule.to_owned()),
        };
        Self { kind: kind.to_owned(), order }
    }
}

impl fmt::Display for StandingChoice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let order = match &self.order {
            StandingOrder::Ask => "ask",
            StandingOrder::Computer => "computer",
            StandingOrder::Rule(rule) => rule,
        };
        write!(f, "{}:{order}", self.kind)
    }
}

impl PlanAction {
    pub(super) fn parse(parts: &[&str]) -> Option<Self> {
        Some(Self::Edit(match *parts {
            ["show"] => return Some(Self::Show(None)),
            ["show", view] => return Some(Self::Show(Some(view.parse().ok()?))),
            ["conditions"] => return Some(Self::Conditions),
            ["add", draft, view, offer] => {
                PlanEdit::AddOrders { draft: draft.parse().ok()?, view: view.parse().ok()?, offer: offer.parse().ok()? }
            }
            ["go", draft, view, place] => PlanEdit::AddJourney {
                draft: draft.parse().ok()?,
                view: view.parse().ok()?,
                place: place.parse().ok()?,
            },
            ["remove", steps] => PlanEdit::RemoveLast { steps: steps.parse().ok()? },
            ["clear"] => PlanEdit::Clear,
            ["end", ends] => PlanEdit::EndTurn(ends.parse().ok()?),
            ["caution", id] => PlanEdit::Caution(CAUTIONS.iter().find(|(known, _)| *known == id)?.1),
            _ => return None,
        }))
    }
}

impl fmt::Display for PlanAction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Show(None) => f.write_str("show"),
            Self::Show(Some(view)) => write!(f, "show:{view}"),
            Self::Conditions => f.write_str("conditions"),
            Self::Edit(PlanEdit::AddOrders { draft, view, offer }) => write!(f, "add:{draft}:{view}:{offer}"),
            Self::Edit(PlanEdit::AddJourney { draft, view, place }) => write!(f, "go:{draft}:{view}:{place}"),
            Self::Edit(PlanEdit::RemoveLast { steps }) => write!(f, "remove:{steps}"),
            Self::Edit(PlanEdit::Clear) => f.write_str("clear"),
            Self::Edit(PlanEdit::EndTurn(ends)) => write!(f, "end:{ends}"),
            Self::Edit(PlanEdit::Caution(caution)) => {
                write!(f, "caution:{}", CAUTIONS.iter().find(|(_, known)| known == caution).ok_or(fmt::Error)?.0)
            }
        }
    }
}

impl SandboxAction {
    pub(super) fn parse(parts: &[&str]) -> Option<Self> {
        Some(Self::Edit(match *parts {
            ["dice"] => return Some(Self::Dice),
            ["keep"] => return Some(Self::Keep),
            ["resume"] => SandboxEdit::Resume,
            ["at", step] => SandboxEdit::StartAt(step.parse().ok()?),
            ["try", from, seat] => {
                SandboxEdit::TryAgainstComputer { from: from.parse().ok()?, seat: Seat(seat.parse().ok()?) }
            }
            ["present"] => SandboxEdit::StartAtPresent,
            ["show", view] => SandboxEdit::Show(view.parse().ok()?),
            ["give", shown, view, offer] => {
                SandboxEdit::Give { shown: shown.parse().ok()?, view: view.parse().ok()?, offer: offer.parse().ok()? }
            }
            ["step", shown] => SandboxEdit::StepTo(shown.parse().ok()?),
            ["again"] => SandboxEdit::RollAgain,
            _ => return None,
        }))
    }
}

impl fmt::Display for SandboxAction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Dice | Self::Edit(SandboxEdit::ChooseDice(_)) => f.write_str("dice"),
            Self::Keep => f.write_str("keep"),
            Self::Edit(SandboxEdit::Resume) => f.write_str("resume"),
            Self::Edit(SandboxEdit::StartAt(step)) => write!(f, "at:{step}"),
            Self::Edit(SandboxEdit::TryAgainstComputer { from, seat }) => write!(f, "try:{from}:{}", seat.0),
            Self::Edit(SandboxEdit::StartAtPresent) => f.write_str("present"),
            Self::Edit(SandboxEdit::Show(view)) => write!(f, "show:{view}"),
            Self::Edit(SandboxEdit::Give { shown, view, offer }) => write!(f, "give:{shown}:{view}:{offer}"),
            Self::Edit(SandboxEdit::StepTo(shown)) => write!(f, "step:{shown}"),
            Self::Edit(SandboxEdit::RollAgain) => f.write_str("again"),
        }
    }
}
