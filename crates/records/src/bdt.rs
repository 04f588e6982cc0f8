//! RenLib's `.bdt`, a game a line: `event=[black,white,+,8879,,,]`.

use gomoku_rules::{Color, Game, RuleSet};

use crate::{
    error::{Fault, ReadError},
    moves::{Moves, from_top},
    record::{Record, Verdict},
    text,
};

/// The event, the names, the result and the moves.
fn fields(line: &str) -> Option<[&str; 5]> {
    let (event, rest) = line.split_once("=[")?;
    let mut fields = rest.strip_suffix(']')?.split(',').map(str::trim);
    let [black, white, result, moves] = [(); 4].map(|()| fields.next());
    Some([event, black?, white?, result?, moves?]).filter(|it| it[3].len() < 2)
}

pub(crate) fn is_file(text: &str) -> bool {
    text::lines(text)
        .take(2)
        .any(|(_, line)| fields(line).is_some())
}

/// A damaged line counts too, so that it is reported.
pub(crate) fn game_starts(text: &str) -> impl Iterator<Item = usize> {
    text::lines(text)
        .filter(|(_, line)| line.contains(['[', ']']))
        .map(|(at, _)| at)
}

pub(crate) fn read_game(text: &str, assumed: RuleSet) -> Result<Record, ReadError> {
    let (line, empty) = (
        text::lines(text).next().unwrap_or_default().1,
        Game::new(assumed),
    );
    let Some([event, black, white, result, digits]) = fields(line) else {
        return Err(ReadError::at(empty.into(), Fault::unreadable(line)));
    };
    let mut moves = Moves::default();
    // Two hexadecimal digits a move, from 1: the column, and the row from the top.
    for pair in digits.as_bytes().chunks(2).map(String::from_utf8_lossy) {
        moves.push(match u8::from_str_radix(&pair, 16) {
            Ok(code) if pair.len() == 2 => {
                from_top(i32::from(code / 16) - 1, i32::from(code % 16) - 1, &pair)
            }
            _ => Err(Fault::unreadable(&pair)),
        });
    }
    moves.replay(Record {
        black: text::name(black),
        white: text::name(white),
        comment: text::comment(event.trim_matches(',')),
        declared: match result {
            "+" => Some(Verdict::Win(Color::Black)),
            "-" => Some(Verdict::Win(Color::White)),
            "=" => Some(Verdict::Draw),
            _ => None,
        },
        ..empty.into()
    })
}
