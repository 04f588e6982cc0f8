//! The web worker that thinks.

fn main() {
    gomoku::serve_engine();
}
