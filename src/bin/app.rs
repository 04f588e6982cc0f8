//! The page.

use gomoku::LateCode;
use wasm_split_helpers::wasm_split;

/// Whatever only this reaches is cut from the first download. In the library, it would be exported
/// by the workers too.
#[wasm_split(later)]
fn late_entry() -> LateCode {
    LateCode::WHOLE
}

fn main() {
    gomoku::start(|| Box::pin(late_entry()));
}
