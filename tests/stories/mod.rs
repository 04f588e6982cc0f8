//! Stories told through the store, as a player would live them. They are compiled into the app's
//! library, so that the store need not be public.

mod analysis;
mod clocks;
mod computer;
mod flow;
mod hints;
mod keeping;
mod keyboard;
mod languages;
mod ledger_property;
mod links;
mod memory;
mod online;
mod puzzles;
mod questions;
mod review;
mod stats;
mod storage;
mod study;
mod swap2;
mod tournament;
mod variations;
mod visit;
