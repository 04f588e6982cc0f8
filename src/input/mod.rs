//! Turns keys, typed words and touches into actions. Plain Rust: the listeners are elsewhere.

mod click;
mod gesture;
mod keys;
mod tree_keys;
mod typed;

pub use click::Click;
pub use gesture::{Gesture, HOLD_MS, Lift, Pixel};
pub use keys::{Focused, Key, key_action};
pub use tree_keys::{TreeKey, tree_key};
pub use typed::typed_action;
