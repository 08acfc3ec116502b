//! Money and forces (rules 18 to 23).

mod colonies;
mod economy;
mod forces;
