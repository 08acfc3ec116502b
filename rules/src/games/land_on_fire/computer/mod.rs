//! What the computer knows of Land on Fire. It plans for one general at a time, so it can sit beside people.

mod candidates;
mod evaluation;
mod plans;
mod prospects;
mod weights;
