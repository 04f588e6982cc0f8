use gomoku_engine::Level;
use yew::prelude::*;

use super::{icons, styles};
use crate::store::Player;

#[derive(PartialEq, Properties)]
pub struct FaceProps {
    pub player: Player,
    #[prop_or_default]
    pub is_ringed: bool,
    #[prop_or_default]
    pub is_beaten: bool,
}

/// A player's portrait. It only decorates: the name beside it says the same.
#[component]
pub fn Face(props: &FaceProps) -> Html {
    let portrait = match props.player {
        Player::Local => 0,
        Player::Computer(level) => level.number(),
        Player::Remote => Level::STRONGEST.number() + 1,
    };
    let class = classes!(
        "face",
        styles::setting("portrait", &portrait),
        props.is_ringed.then_some("ringed")
    );
    html!(<span {class}>if props.is_beaten { { icons::icon(icons::CHECK) } }</span>)
}
