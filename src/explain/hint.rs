//! A hint: first what to look for, then the point and the reason.

use gomoku_coach::{Hint, Method, Stone, Theme, Win};

use super::wins;
use crate::{
    speech,
    store::{Advice, Remark, Ring},
    text,
};

/// `at` is the number of moves played.
pub fn hint(Hint { theme, stone }: Hint, at: usize) -> Advice {
    let (point, opponent) = (stone.point, text::side(&!stone.color));
    let mut line = Vec::new();
    let (nudge, words) = match theme {
        Theme::Five => (text::look_five().to_owned(), text::hint_five(&point)),
        Theme::Win(win) => {
            line.clone_from(&win.line);
            winning(&win, &stone)
        }
        Theme::Develop { .. } if stone.makes.is_empty() => {
            (text::look_quiet().to_owned(), text::hint_quiet(&point))
        }
        Theme::Develop { .. } => (
            text::look_attack().to_owned(),
            text::hint_attack(&point, &wins::made(&stone)),
        ),
        Theme::BlockFour => defending(&stone, text::hint_block(&point)),
        Theme::Stop { threat, .. } => {
            let first = wins::opener(&threat, threat.winner);
            defending(&stone, text::hint_stop(&point, &opponent, &first))
        }
        Theme::Resist { is_lost, .. } => (
            text::look_danger(&opponent),
            text::hint_resist(&is_lost, &point),
        ),
    };
    let rings = vec![(point, Ring::Hint)];
    Advice::Hint(
        nudge,
        Remark {
            words,
            at,
            line,
            rings,
            ..Remark::default()
        },
    )
}

fn winning(win: &Win, stone: &Stone) -> (String, String) {
    let made = wins::made(&win.key);
    if win.key.point == stone.point {
        return (
            text::look_shape(&made),
            text::hint_wins(&stone.point, &made),
        );
    }
    let nudge = text::look_win(&(win.method == Method::Fours));
    (
        nudge,
        text::hint_starts_win(&stone.point, &win.key.point, &made),
    )
}

/// Names the shape that the stone blocks, or else gives the other reason.
fn defending(stone: &Stone, otherwise: String) -> (String, String) {
    let opponent = text::side(&!stone.color);
    let Some(blocked) = stone.blocks.first() else {
        return (text::look_danger(&opponent), otherwise);
    };
    let (shape, stones) = (
        wins::shape(blocked),
        speech::stones(&blocked.stones, blocked.direction),
    );
    (
        text::look_block(&opponent, &shape),
        text::hint_blocks(&stone.point, &shape, &stones),
    )
}
