//! Finds a game link in a line of text: one of ours, gomocalc's or renju-note's.

use gomoku_rules::RuleSet;

use crate::{
    ReadError, Record,
    link::{Fields, percent_decode, value_of},
    text::after,
    token::names_point,
};

pub(super) fn is_in(line: &str) -> bool {
    fragment(line).is_some_and(|fragment| fields(&fragment).is_some())
}

pub(super) fn read(line: &str, assumed: RuleSet) -> Option<Result<Record, ReadError>> {
    Some(fields(&fragment(line)?)?.read(assumed))
}

/// What follows the `#`, decoded. A line may also be a fragment with no address before it.
fn fragment(line: &str) -> Option<String> {
    let is_bare = || line.contains('=') || after(line.as_bytes(), "g:").is_some();
    let fragment = match line.rsplit_once('#') {
        Some((_, fragment)) => fragment,
        None if is_bare() => line,
        None => return None,
    };
    // A sentence may go on after the link, but words that name points may be more of its moves.
    let fragment = match fragment.split_once(char::is_whitespace) {
        Some((link, rest))
            if !rest.contains('=') && (ends_past_moves(link) || !names_point(rest)) =>
        {
            link
        }
        _ => fragment,
    };
    let closing_marks = ['.', ',', '!', '?', ')', ']', '>', '"', '\''];
    Some(percent_decode(fragment.trim_end_matches(closing_marks)))
}

/// Whether the last field is one that holds no points, as in every link that we write.
fn ends_past_moves(link: &str) -> bool {
    link.rsplit(['&', '='])
        .nth(1)
        .is_some_and(|key| key == "rules" || key == "turn")
}

fn fields(fragment: &str) -> Option<Fields<'_>> {
    Fields::of(fragment)
        .or_else(|| gomocalc(fragment))
        .or_else(|| renju_note(fragment))
}

/// `/h8i9g6`.
fn gomocalc(fragment: &str) -> Option<Fields<'_>> {
    let moves = fragment.strip_prefix('/')?.split('?').next()?;
    moves
        .contains(|c: char| c.is_ascii_digit())
        .then(|| Fields {
            moves,
            ..Fields::default()
        })
}

/// `g:H8I9G6,c:3`. `b` and `w` are set-up stones, and `o:i` has White move first. The cursor `c`
/// and the marks `p` and `l` only change the view.
fn renju_note(fragment: &str) -> Option<Fields<'_>> {
    let field = |key| value_of(key, fragment.split(','), ':');
    let [moves, black, white] = ["g", "b", "w"].map(field);
    moves.or(black).or(white)?;
    let is_inverted = field("o").is_some_and(|options| options.contains(['i', 'I']));
    Some(Fields {
        moves: moves.unwrap_or_default(),
        black: black.unwrap_or_default(),
        white: white.unwrap_or_default(),
        turn: if is_inverted { "white" } else { "black" },
        rules: "renju",
    })
}
