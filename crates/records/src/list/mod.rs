//! Text as people type and paste it: move lists and links, with titles among them.

mod line;
mod pasted_link;
mod split;

use gomoku_rules::{Game, RuleSet, format_moves};

use self::line::{EMPTY_GAME, Line};
pub(crate) use self::split::game_starts;
use crate::{
    error::{Fault, NeedsSetup, ReadError},
    move_text::MoveText,
    record::Record,
    text,
    token::names_point,
};

/// Writes the moves alone, as `h8i9g7`, or `-` if there are none. It adds no line end.
///
/// # Errors
///
/// If the game starts from anything but the empty board with Black to move.
pub fn write_moves(record: &Record) -> Result<String, NeedsSetup> {
    NeedsSetup::check(&record.game)?;
    Ok(match record.game.moves() {
        [] => EMPTY_GAME.to_owned(),
        moves => format_moves(moves),
    })
}

pub(crate) fn read_game(text: &str, assumed: RuleSet) -> Result<Record, ReadError> {
    let mut body = MoveText::default();
    let mut title_end = None;
    let mut remark = None;
    for (at, line) in text::lines(text) {
        match Line::of(line) {
            Line::Link => return pasted_link::read(line, assumed),
            Line::Moves(moves) => {
                // Words between two lines of moves may stand for a move.
                if let Some(remark) = remark {
                    body.moves.fail(Fault::unreadable(remark));
                }
                title_end.get_or_insert(at);
                body.extend(moves);
            }
            Line::Prose | Line::Numbering if title_end.is_none() => {}
            Line::Prose if !names_point(line) => _ = remark.get_or_insert(line),
            Line::Numbering if remark.is_some() => {}
            Line::Prose | Line::Numbering => body.extend(line),
            Line::EmptyGame => _ = title_end.get_or_insert(at),
        }
    }
    let mut record = Record::from(Game::new(assumed));
    record.comment = title_end.and_then(|end| text::comment(&text[..end]));
    record.declared = body.verdict;
    body.moves.replay(record)
}
