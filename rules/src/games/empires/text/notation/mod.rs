//! Between actions and written orders.

mod reading;
pub(crate) mod verbs;
mod writing;
