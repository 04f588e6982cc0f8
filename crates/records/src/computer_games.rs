//! The Chinese computer games' record: `{[C5][Black][White][先手胜][date place][event];B(H,8);W(I,9)}`.

use gomoku_rules::{Color, Game, Point, RuleSet};

use crate::{
    error::{Fault, ReadError},
    moves::Moves,
    record::{Record, Verdict},
    text::{self, after},
    token::fold,
};

pub(crate) fn opens(text: &str) -> bool {
    text.strip_prefix('{')
        .is_some_and(|rest| after(rest.trim_start(), "[C5]").is_some())
}

pub(crate) fn game_starts(text: &str) -> impl Iterator<Item = usize> {
    text.match_indices('{')
        .map(|(at, _)| at)
        .filter(|&at| opens(&text[at..]))
}

/// Those tournaments forbid Black's fouls.
pub(crate) fn read_game(text: &str) -> Result<Record, ReadError> {
    let (mut rest, mut tags) = (&text[1..], Vec::new());
    while let Some((tag, later)) = rest
        .trim_start()
        .strip_prefix('[')
        .and_then(|it| it.split_once(']'))
    {
        tags.push(tag);
        rest = later;
    }
    let (body, is_closed) = rest
        .split_once('}')
        .map_or((rest, false), |it| (it.0, true));
    let mut moves = Moves::default();
    for node in fold(body)
        .split(';')
        .map(text::trim)
        .filter(|it| !it.is_empty())
    {
        let due = [Color::Black, Color::White][moves.count() % 2];
        moves.push(match stone(node) {
            Ok((color, point)) if color != due => Err(Fault::OutOfTurn(point)),
            stone => stone.map(|it| it.1),
        });
    }
    if !is_closed {
        moves.fail(Fault::CutShort);
    }
    let tag = |index: usize| text::name(tags.get(index)?);
    let results = [
        ("先手胜", Verdict::Win(Color::Black)),
        ("后手胜", Verdict::Win(Color::White)),
        ("和", Verdict::Draw),
    ];
    let result = results
        .into_iter()
        .find(|it| tag(3).is_some_and(|tag| tag.contains(it.0)));
    let date = tag(4).and_then(|it| Some(it.split(' ').next()?.replace('.', "-")));
    moves.replay(Record {
        black: tag(1),
        white: tag(2),
        date: date.filter(|date| date.starts_with(|c: char| c.is_ascii_digit())),
        comment: tag(5),
        declared: result.map(|it| it.1),
        ..Game::new(RuleSet::Renju).into()
    })
}

/// `B(H,8)`, and perhaps `MARK[1]`, the program's opinion of it.
fn stone(node: &str) -> Result<(Color, Point), Fault> {
    let parts = node
        .split_once('(')
        .and_then(|(color, rest)| Some((color, rest.split_once(')')?)));
    let is_mark = |rest: &str| {
        rest.trim().is_empty() || (after(rest.trim(), "MARK").is_some() && !rest.contains('('))
    };
    let (color, (point, _)) = parts
        .filter(|it| is_mark(it.1.1))
        .ok_or_else(|| Fault::unreadable(node))?;
    let color = match color.trim() {
        "B" | "b" => Color::Black,
        "W" | "w" => Color::White,
        _ => return Err(Fault::unreadable(node)),
    };
    Ok((color, point.replacen(',', "", 1).parse()?))
}
