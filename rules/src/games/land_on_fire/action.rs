//! What a player may decide.

use super::board::{AssetId, FactionId, GeneralId, TownId};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Action {
    /// Rolls action points for every general.
    Activate,
    Command(GeneralId, Command),
    /// Ends the turn of the seat that gives it.
    End,
}

/// What one general does in step 3.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Command {
    /// Goes by any number of roads, and halts at the first enemy.
    March {
        to: TownId,
    },
    Sail {
        to: TownId,
    },
    Suppress {
        faction: FactionId,
    },
    /// Against whichever band is easiest when its moment comes. Only the later rolls of an offer need this.
    SuppressEasiest,
    Engage,
    Pacify,
    /// A garrison has a town; a card that removes bands has a town and the faction that goes first.
    Play {
        asset: AssetId,
        town: Option<TownId>,
        faction: Option<FactionId>,
    },
    Give {
        to: GeneralId,
        asset: AssetId,
    },
    Recall,
}

impl Command {
    /// Plays a card that needs no town.
    pub fn play(asset: AssetId) -> Self {
        Self::Play { asset, town: None, faction: None }
    }
}

impl Action {
    /// The general whom this concerns, when it is given from the seat of `own`.
    pub fn general(self, own: GeneralId) -> GeneralId {
        match self {
            Self::Command(general, _) => general,
            Self::Activate | Self::End => own,
        }
    }
}
