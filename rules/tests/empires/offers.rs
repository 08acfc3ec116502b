//! What the order panel offers.
