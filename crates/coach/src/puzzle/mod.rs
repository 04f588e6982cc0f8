//! Positions with a task that is exact enough to be judged by proof.

mod attack;
mod attempt;
mod defence;
mod goal;
mod mine;
mod position;
mod task;
mod text;

pub use attempt::{Ruling, attempt};
pub use mine::mine;
pub use position::{Motif, Puzzle};
pub use task::{Aim, Task};
pub use text::{BadPuzzle, Label};
