//! Side lines, as in `1. h8 i9 (1... h9) 2. g6`. A bracket replaces the move before it.

use std::{borrow::Cow, ops::Range};

use gomoku_rules::{Point, Turn};

use crate::{
    error::Fault,
    record::Record,
    study::{Growth, Study},
    token::{Kind, fold, tokens},
};

const OPENING: [char; 2] = ['(', '（'];
const BRACKETS: [char; 4] = ['(', '（', ')', '）'];

/// Where each outermost side line stands. One that is never closed ends past the text's end.
fn spans(text: &str) -> impl Iterator<Item = Range<usize>> {
    let (mut depth, mut start, mut last_end) = (0_usize, 0, None);
    let brackets = text.match_indices(BRACKETS).chain([(text.len(), "")]);
    brackets.filter_map(move |(at, bracket)| {
        match (depth, bracket.starts_with(OPENING)) {
            (0, true) => {
                let gap = &text[last_end.unwrap_or(0)..at];
                let follows_move =
                    ends_with_point(gap) || (last_end.is_some() && gap.trim().is_empty());
                if follows_move && starts_with_point(&text[at + bracket.len()..]) {
                    (depth, start) = (1, at);
                }
            }
            (0, false) => {}
            (_, true) => depth += 1,
            _ if bracket.is_empty() => return Some(start..usize::MAX),
            (1, false) => {
                (depth, last_end) = (0, Some(at + bracket.len()));
                return Some(start..at + bracket.len());
            }
            (_, false) => depth -= 1,
        }
        None
    })
}

/// Enough characters for a move and its number.
const GLIMPSE: usize = 24;

fn ends_with_point(text: &str) -> bool {
    let text = text.trim_end();
    let start = text
        .char_indices()
        .rev()
        .take(GLIMPSE)
        .last()
        .map_or(0, |it| it.0);
    let row = text.trim_end_matches(['!', '?']);
    // The glimpse may begin in the middle of an unspaced list.
    let glimpse = fold(text[start..].trim_start_matches(char::is_numeric));
    row.ends_with(char::is_numeric)
        && tokens(&glimpse)
            .last()
            .is_some_and(|it| it.kind == Kind::Point)
}

fn starts_with_point(text: &str) -> bool {
    let glimpse = String::from_iter(
        text.chars()
            .take(GLIMPSE)
            .take_while(|c| !BRACKETS.contains(c)),
    );
    let glimpse = fold(glimpse.trim_end_matches(char::is_alphabetic));
    let first = tokens(&glimpse).find(|it| matches!(it.kind, Kind::Point | Kind::Word));
    first.is_some_and(|it| it.kind == Kind::Point)
}

/// The text with its side lines turned to dots, so that every offset stays and no line turns blank,
/// and whether one is never closed.
pub(super) fn blanked(text: &str) -> (Cow<'_, str>, bool) {
    let (mut main, mut is_cut) = (String::new(), false);
    for span in spans(text) {
        is_cut = span.end > text.len();
        main += &text[main.len()..span.start];
        main += " ";
        main += &".".repeat(span.end.min(text.len()) - span.start - 1);
    }
    match main.len() {
        0 => (text.into(), false),
        length => ((main + &text[length..]).into(), is_cut),
    }
}

/// `record` is what the text says without its side lines.
pub(super) fn read_study(text: &str, record: Record) -> Study {
    let (mut growth, moves) = (Growth::new(*record.game.start()), record.game.turns());
    moves.iter().for_each(|&turn| growth.take(turn));
    let (mut read_up_to, mut played) = (0, 0);
    for span in spans(text) {
        // No point is played twice, so the one before a bracket tells its place in the game.
        let gap = fold(&text[read_up_to..span.start]);
        let last = tokens(&gap)
            .filter_map(|it| it.text.parse::<Point>().ok())
            .last();
        let place = |last| {
            moves
                .iter()
                .position(|&it| it == Turn::Stone(last))
                .map_or(0, |it| it + 1)
        };
        played = last.map_or(played, place);
        growth.go_back_to(0);
        moves[..played].iter().for_each(|&turn| growth.take(turn));
        read_up_to = span.end.min(text.len());
        if played > 0 {
            read_side_line(&text[span.start..read_up_to], &mut growth);
        }
    }
    Study {
        record,
        ..growth.finish()
    }
}

fn read_side_line(text: &str, growth: &mut Growth) {
    // For each open bracket, the depth before it and the move that it replaces.
    let mut forks: Vec<(usize, Option<Turn>)> = Vec::new();
    for piece in text.split_inclusive(BRACKETS) {
        for token in tokens(&fold(piece.trim_end_matches(BRACKETS))) {
            match token.kind {
                Kind::Point => growth.play(token.text.parse().map_err(Fault::from)),
                Kind::Word if token.is_any(&["pass"]) => growth.pass(),
                Kind::Word => growth.stop(Fault::unreadable(token.text)),
                Kind::MoveNumber | Kind::Digits | Kind::Score(_) | Kind::Color(..) => {}
            }
        }
        if piece.ends_with(OPENING) {
            let replaced = growth.live().and_then(|builder| {
                let node = builder.node();
                builder.tree().turn(node)
            });
            forks.push((growth.depth(), replaced));
            growth.go_back_to(growth.depth().saturating_sub(1));
        } else if let Some((depth, replaced)) = forks.pop() {
            growth.go_back_to(depth.saturating_sub(1));
            match replaced {
                Some(turn) => growth.take(turn),
                None => growth.go_back_to(depth),
            }
        }
    }
}
