//! Decides where one game of a list ends and the next begins.

use gomoku_rules::{Game, POINTS, Point, Position, RuleSet};

use super::line::Line;
use crate::{
    text,
    token::{Kind, fold, tokens},
};

pub(crate) fn game_starts(text: &str, assumed: RuleSet) -> impl Iterator<Item = usize> {
    let one_game_a_line = is_one_game_a_line(text, assumed);
    let mut game: Option<Row> = None;
    let mut title = None;
    let mut last_line_end = 0;
    text::lines(text).filter_map(move |(at, text_line)| {
        let follows_gap = title.is_some() || has_blank_line(&text[last_line_end..at]);
        last_line_end = at + text[at..].find(['\r', '\n']).unwrap_or(text.len() - at);
        let row = match Line::of(text_line) {
            Line::Prose => {
                title.get_or_insert(at);
                return None;
            }
            Line::Link => None,
            Line::EmptyGame | Line::Moves(_) if one_game_a_line => None,
            Line::EmptyGame | Line::Filler => return None,
            Line::Moves(moves) => Some(Row::of(moves)),
        };
        let start = title.take().unwrap_or(at);
        match (&mut game, row) {
            (Some(game), Some(row)) if !row.restarts(game, follows_gap) => {
                game.count += row.count;
                game.has_score = row.has_score;
                None
            }
            (_, row) => {
                game = row;
                Some(start)
            }
        }
    })
}

fn has_blank_line(gap: &str) -> bool {
    gap.matches('\n').count() > 1 || gap.matches('\r').count() > 1
}

/// A line of moves, or the lines of one game so far.
struct Row {
    opening: Option<Point>,
    count: usize,
    is_numbered_one: bool,
    has_score: bool,
}

impl Row {
    fn of(line: &str) -> Self {
        let line = fold(line);
        let of_kind = |test: fn(Kind) -> bool| tokens(&line).filter(move |token| test(token.kind));
        let mut points = of_kind(|kind| kind == Kind::Point).peekable();
        Self {
            opening: points.peek().and_then(|token| token.point().ok()),
            count: points.count(),
            is_numbered_one: tokens(&line).next().is_some_and(|token| token.text == "1"),
            has_score: of_kind(|kind| matches!(kind, Kind::Score(_)))
                .next()
                .is_some(),
        }
    }

    /// Whether this line starts another game, and does not go on with `game`.
    fn restarts(&self, game: &Self, follows_gap: bool) -> bool {
        let opens_alike = self.opening.is_some() && self.opening == game.opening;
        game.has_score
            || (self.is_numbered_one && game.count > 1)
            || (opens_alike && follows_gap && self.count > 1)
    }
}

/// Lines are one game unless that game is impossible and they look like whole games. A slip that
/// repeats a point must stay an error, and not become the start of a second game.
fn is_one_game_a_line(text: &str, assumed: RuleSet) -> bool {
    /// Enough lines to overfill the board.
    const SAMPLE: usize = POINTS + 1;
    let mut games: Vec<Vec<Point>> = Vec::new();
    let (mut all_unspaced, mut has_empty_game) = (true, false);
    for (_, line) in text::lines(text) {
        match Line::of(line) {
            _ if games.len() == SAMPLE => break,
            Line::EmptyGame => has_empty_game = true,
            Line::Moves(moves) => {
                let moves = fold(moves.trim());
                all_unspaced &= moves.chars().all(|c| c.is_ascii_alphanumeric());
                let points = tokens(&moves).filter_map(|token| token.point().ok());
                games.push(points.take(SAMPLE).collect());
            }
            _ => {}
        }
    }
    if all_unspaced && has_empty_game {
        return true;
    }
    if Game::replay(Position::new(assumed), &games.concat()).is_ok() {
        return false;
    }
    let opening = games.first().and_then(|game| game.first());
    let opening_alike = games
        .iter()
        .filter(|game| game.len() > 1 && game.first() == opening);
    let has_long_line = games.iter().any(|game| game.len() > 2);
    opening_alike.count() * 3 > games.len() * 2 || (has_long_line && all_unspaced)
}
