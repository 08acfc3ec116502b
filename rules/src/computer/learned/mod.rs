//! A learned value of a position: what a game tells the net, and the net itself.

mod features;
mod net;

pub use features::{Features, Input, POOLS, ROW_INPUTS, RowWriter, WHOLE_INPUTS, log_odds};
pub use net::{
    Activations, FIRST_WIDTH, Layers, Net, ROW_WIDTH, SECOND_WIDTH, WEIGHTS, WrongWeights, add_scaled, sigmoid,
};
