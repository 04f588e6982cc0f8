//! The page.

fn main() {
    gomoku::start();
}
