//! What the sides, the ships and the endings are called.

use crate::games::baltimore_clipper::board::{Nation, Ship};
use crate::games::baltimore_clipper::position::{Ending, Fate};

impl Nation {
    pub fn name(self) -> &'static str {
        match self {
            Self::Americans => "Americans",
            Self::British => "British",
        }
    }
}

impl Ship {
    pub fn name(self) -> &'static str {
        match self {
            Self::Clipper => "Clipper",
            Self::Navy => "Navy",
            Self::Merchant => "Merchant",
        }
    }
}

impl Fate {
    pub fn name(self) -> &'static str {
        match self {
            Self::Captured => "captured",
            Self::Sunk => "sunk",
        }
    }
}

impl Ending {
    pub fn how(self) -> &'static str {
        match self {
            Self::MerchantCaptured => "the merchant was captured",
            Self::NavySunk => "the navy ship was sunk",
            Self::ClipperSunk => "the clipper was sunk",
            Self::ConvoyEscaped => "the convoy escaped",
        }
    }
}
