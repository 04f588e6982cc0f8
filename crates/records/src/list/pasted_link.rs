//! Finds game links in a line of text: ours, gomocalc's, renju-note's, lfz084's and PlayOK's.

use gomoku_rules::{Game, RuleSet};
use itertools::Itertools;

use crate::{
    error::{Fault, ReadError},
    fields::{Fields, percent_decode, value_of},
    move_text::MoveText,
    record::Record,
    text::{after, offset},
    token::names_point,
};

const PLAYOK: &str = "?g=gm";

/// The offset of each game link's fragment.
pub(super) fn offsets(line: &str) -> impl Iterator<Item = usize> {
    let fragments = fragments(line).filter_map(|(at, fragment)| fields(&fragment).map(|_| at));
    line.match_indices(PLAYOK)
        .map(|(at, _)| at)
        .merge(fragments)
}

/// Reads the first game link.
pub(super) fn read(line: &str, assumed: RuleSet) -> Result<Record, ReadError> {
    let start = offsets(line).next().unwrap_or_default();
    if line[start..].starts_with(PLAYOK) {
        return playok(&line[start..]);
    }
    let first = fragments(line).find_map(|(_, text)| {
        let sized = lfz(&text).map_or(Ok(()), |(_, size)| ReadError::check_size(size, size));
        fields(&text).map(|fields| sized.and_then(|()| fields.read(assumed)))
    });
    first.unwrap_or(Err(ReadError::NoGame))
}

/// That of the first game link, decoded.
pub(super) fn fragment(line: &str) -> Option<String> {
    Some(fragments(line).find(|(_, text)| fields(text).is_some())?.1)
}

/// What follows each `#`, decoded. A line may also be a fragment with no address before it.
fn fragments(line: &str) -> impl Iterator<Item = (usize, String)> {
    let is_bare = !line.contains('#') && (line.contains('=') || after(line, "g:").is_some());
    let marked = line
        .split('#')
        .skip(1)
        .map(|text| (offset(line, text) - 1, text));
    let texts = is_bare.then_some((0, line)).into_iter().chain(marked);
    texts.map(|(at, text)| (at, percent_decode(without_sentence(text))))
}

/// A sentence may go on after a link, but words that name points may be more of its moves.
fn without_sentence(text: &str) -> &str {
    let is_link_over = |(link, rest): &(&str, &str)| {
        let rest = rest.split("://").next().unwrap_or(rest);
        !rest.contains('=') && (ends_past_moves(link) || !names_point(rest))
    };
    let link = text.split_once(char::is_whitespace).filter(is_link_over);
    let closing_marks = ['.', ',', '!', '?', ')', ']', '>', '"', '\''];
    link.map_or(text, |(link, _)| link)
        .trim_end_matches(closing_marks)
}

/// Whether the last field is one that holds no points, as in every link that we write.
fn ends_past_moves(link: &str) -> bool {
    let key = link.rsplit(['&', '=']).nth(1).unwrap_or_default();
    [
        "rules", "turn", "opening", "choices", "result", "id", "view", "tree",
    ]
    .contains(&key)
}

fn fields(fragment: &str) -> Option<Fields<'_>> {
    Fields::of(fragment)
        .or_else(|| gomocalc(fragment))
        .or_else(|| renju_note(fragment))
        .or_else(|| Some(lfz(fragment)?.0))
}

/// `?g=gm+h8i9g6#2`. A link such as `?g=gm123` only names a game on that site.
fn playok(link: &str) -> Result<Record, ReadError> {
    let end = link.find(|c: char| c.is_whitespace() || "#&".contains(c));
    let link = percent_decode(without_sentence(&link[..end.unwrap_or(link.len())]));
    let record = Record::from(Game::new(RuleSet::Standard));
    match link[PLAYOK.len()..].strip_prefix(['+', ' ']) {
        Some(moves) => MoveText::parse(moves).moves.replay(record),
        None => Err(ReadError::at(record, Fault::unreadable(&link))),
    }
}

/// `moves&black&white&size&numbering`, and the size. Black moves first whatever the set-up.
fn lfz(fragment: &str) -> Option<(Fields<'_>, u32)> {
    let (moves, black, white, size) = fragment.split('&').next_tuple()?;
    let fields =
        Fields::stones([moves, black, white].map(Some)).filter(|_| !fragment.contains('='))?;
    Some((
        Fields {
            turn: "black",
            ..fields
        },
        size.parse().ok()?,
    ))
}

/// `/h8i9g6`.
fn gomocalc(fragment: &str) -> Option<Fields<'_>> {
    let moves = fragment.strip_prefix('/')?.split('?').next()?;
    let has_row = moves.contains(|c: char| c.is_ascii_digit());
    Fields::stones([has_row.then_some(moves), None, None])
}

/// `g:H8I9G6,c:3`. `b` and `w` are set-up stones, and `o:i` has White move first. The cursor `c`
/// and the marks `p` and `l` only change the view.
fn renju_note(fragment: &str) -> Option<Fields<'_>> {
    let field = |key| value_of(key, fragment.split(','), ':');
    let is_inverted = field("o").is_some_and(|options| options.contains(['i', 'I']));
    Some(Fields {
        turn: if is_inverted { "white" } else { "black" },
        rules: "renju",
        ..Fields::stones(["g", "b", "w"].map(field))?
    })
}
