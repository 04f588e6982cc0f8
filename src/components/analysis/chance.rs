use std::rc::Rc;

use gomoku_coach::{Analysis, Prospect};
use gomoku_rules::{Color, Ending, Game};
use yew::prelude::*;

use crate::text::Text;

#[derive(PartialEq, Properties)]
pub struct ChanceProps {
    pub text: Text,
    pub best: Rc<Analysis>,
    pub game: Game,
}

/// The chance of the side that is ahead. Until a new search has a word, the bar stays where it was.
#[component]
pub fn ChanceBar(ChanceProps { text, best, game }: &ChanceProps) -> Html {
    let class = scoped!(
        r#"
        position: relative;
        height: 1.25rem;
        padding-inline: 0.5rem;
        overflow: hidden;
        border-radius: 0.375rem;
        background: #fff;
        box-shadow: 0 0 0 1px var(--edge);
        font-size: 0.75rem;
        font-weight: 600;
        line-height: 1.25rem;
        forced-color-adjust: none;
        svg { position: absolute; inset: 0; width: 100%; height: 100%; fill: #050505; }
        rect { transition: width 0.2s ease-out; }
        span { position: relative; color: #fff; }
        span.white { float: right; color: #000; }
        "#
    );
    let (last, chance) = (use_mut_ref(|| 50), blacks_chance(best, game));
    let width = chance.unwrap_or(*last.borrow());
    last.replace(width);
    let (leader, share) = if width < 50 {
        (Color::White, 100 - width)
    } else {
        (Color::Black, width)
    };
    // The best moves say as much to a screen reader.
    html! {
        <div {class} aria-hidden="true">
            <svg><rect width={format!("{width}%")} height="100%" /></svg>
            <span class={leader.to_string()}>{ chance.map(|_| text.chance_of(&text.side(&leader), &share)) }</span>
        </div>
    }
}

fn blacks_chance(best: &Analysis, game: &Game) -> Option<u8> {
    let (side, chance) = match game.outcome().map(|it| Ending::from(it).winner()) {
        Some(Some(winner)) => (winner, 100),
        Some(None) => (Color::Black, 50),
        None => match best.candidates.first()?.prospect {
            Prospect::WinsIn(_) => (game.position().turn(), 100),
            Prospect::Chance(chance) => (game.position().turn(), chance),
            Prospect::LosesIn(_) => (game.position().turn(), 0),
        },
    };
    Some(if side == Color::Black {
        chance
    } else {
        100 - chance
    })
}
