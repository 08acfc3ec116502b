//! What the order panel offers.

use super::board::game::Empires;
use crate::game::Offering;

impl Offering for Empires {}
