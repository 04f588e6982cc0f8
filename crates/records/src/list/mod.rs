//! Text as people type and paste it: move lists and links, with titles among them.

mod line;
mod pasted_link;
mod side_lines;
mod split;

use gomoku_rules::{Color, Game, Point, RuleSet, format_moves};

use self::line::{EMPTY_GAME, Line};
use crate::{
    error::{Fault, NeedsSetup, ReadError},
    fields::{Fields, value},
    move_text::MoveText,
    moves::set_up,
    record::Record,
    study::Study,
    study_link, text,
    token::names_point,
};

/// Writes the moves up to any pass, as `h8i9g7`, or `-` if there are none. It adds no line end.
///
/// # Errors
///
/// If the game starts from anything but the empty board with Black to move.
pub fn write_moves(record: &Record) -> Result<String, NeedsSetup> {
    NeedsSetup::check(&record.game)?;
    Ok(spelled(record.game.before_passes().moves()))
}

/// Writes each of [`Study::lines`] as [`write_moves`] would.
///
/// # Errors
///
/// If the study starts from anything but the empty board with Black to move.
pub fn write_lines(study: &Study) -> Result<impl Iterator<Item = String>, NeedsSetup> {
    NeedsSetup::check(&study.record.game)?;
    Ok(study.lines().map(|moves| spelled(&moves)))
}

fn spelled(moves: &[Point]) -> String {
    match moves {
        [] => EMPTY_GAME.to_owned(),
        moves => format_moves(moves),
    }
}

pub(crate) fn game_starts(text: &str, assumed: RuleSet, most: usize) -> Vec<usize> {
    split::game_starts(&side_lines::blanked(text).0, assumed)
        .take(most)
        .collect()
}

pub(crate) fn read_study(text: &str, assumed: RuleSet) -> Result<Study, ReadError> {
    let record = read_game(text, assumed)?;
    let link = text::lines(text).find(|(_, line)| matches!(Line::of(line), Line::Link));
    let fragment = link
        .and_then(|(_, line)| pasted_link::fragment(line))
        .unwrap_or_default();
    if let Some(packed) = value(&fragment, "tree") {
        return Ok(study_link::read_study(packed, record));
    }
    let Fields {
        opening, choices, ..
    } = Fields::of(&fragment).unwrap_or_default();
    Ok(side_lines::read_study(text, record).with_opening(opening, choices))
}

pub(crate) fn read_game(written: &str, assumed: RuleSet) -> Result<Record, ReadError> {
    let (text, is_cut) = side_lines::blanked(written);
    let (text, mut record) = (&*text, Record::from(Game::new(assumed)));
    let mut body = MoveText::default();
    let mut title_end = None;
    let mut remark = None;
    for (at, line) in text::lines(text) {
        match Line::of(line) {
            Line::Link => return pasted_link::read(line, assumed),
            Line::Stones(black, white) => {
                let [black, white] =
                    [black, white].map(|it| MoveText::parse(it).moves.into_stones());
                record = set_up(assumed, &black?, &white?, Some(Color::Black))?;
            }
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
    if is_cut {
        body.moves.fail(Fault::CutShort);
    }
    record.comment = title_end.and_then(|end| text::comment(&written[..end]));
    record.declared = body.verdict;
    body.moves.replay(record)
}
