//! The web worker that keeps games and reads files.

fn main() {
    gomoku::serve_archive();
}
