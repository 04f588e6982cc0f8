//! The page.

use gomoku::LateCode;
use wasm_split_helpers::wasm_split;

/// Whatever only this reaches is cut from the first download. In the library, it would be exported
/// by the workers too.
#[wasm_split(later)]
fn late_entry() -> LateCode {
    LateCode::LATER
}

#[wasm_split(online)]
fn online_entry() -> LateCode {
    LateCode::ONLINE
}

fn main() {
    gomoku::start([|| Box::pin(late_entry()), || Box::pin(online_entry())]);
}
