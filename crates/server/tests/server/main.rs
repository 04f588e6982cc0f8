//! The real program, on loopback.

mod durability;
mod limits;
mod refusals;
mod relay;
mod site;
mod support;
