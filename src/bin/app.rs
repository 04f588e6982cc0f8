//! The page.

fn main() {
    let root = gloo::utils::document().get_element_by_id("app");
    yew::Renderer::<gomoku::App>::with_root(root.expect("index.html has #app")).render();
}
