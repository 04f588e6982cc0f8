//! The few vector operations that the engine needs, natively and in wasm. They overflow alike, so
//! every processor gives the same bits.

#[cfg_attr(not(target_family = "wasm"), path = "native.rs")]
#[cfg_attr(target_family = "wasm", path = "wasm.rs")]
mod target;

pub(crate) use target::dispatch;
pub use target::{Processor, SUMS_AT_ONCE, Vectors};
