//! The few vector operations that the net needs, natively and in wasm. They overflow alike, so
//! every processor gives the same bits.

#[cfg_attr(not(target_family = "wasm"), path = "native.rs")]
#[cfg_attr(target_family = "wasm", path = "wasm.rs")]
mod target;

pub(super) use target::dispatch;
pub use target::{Processor, Vectors};
