use gomoku_rules::{Game, Point, Position, parse_moves};
use yew::prelude::*;

use crate::{
    components::{face::Face, icons},
    effects::use_store,
    picture::{self, Frame},
    store::{Player, Scene},
};

/// Beside the first board, where there is room: what the game is, and who is waiting to play it.
#[component]
pub fn SetupAsides() -> Html {
    let store = use_store();
    let class = scoped!(
        r#"
        --size: 6.5rem;
        justify-items: center;
        gap: 0.5rem;
        padding-top: 0.5rem;
        text-align: center;
        h2 { font: var(--title); }
        p { max-width: 14rem; color: var(--muted); }
        img { width: 7.5rem; height: 7.5rem; border-radius: var(--radius); }
        "#
    );
    let five = use_memo((), |()| {
        let moves = parse_moves("f6g8g7h7h8i7i9g9j10").ok()?;
        let game = Game::replay(Position::new(Default::default()), &moves).ok()?;
        Some(picture::url(
            &Scene::from(game).view(),
            Frame::around(Point::CENTER, 2),
        ))
    });
    let text = store.text;
    html! {
        <>
            <div class={classes!("intro", "about", class.clone())}>
                <img src={(*five).clone()} alt="" />
                <h2>{ text.five_in_a_row() }</h2>
                <p>{ text.how_to_win() }</p>
                <a class="button quiet" href="#guide">{ icons::icon(icons::GUIDE) }{ text.learn_to_play() }</a>
            </div>
            if let Some(level) = store.setup().opponent() {
                <div class={classes!("intro", "portrait", class)}>
                    <Face player={Player::Computer(level)} />
                    <h2>{ text.level_title(&level.number()) }</h2>
                    <p>{ text.level_line(&level.number()) }</p>
                </div>
            }
        </>
    }
}
