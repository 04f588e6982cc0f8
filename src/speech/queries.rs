//! Answers that give by ear what a glance gives. They name stones, never where to play.

use gomoku_rules::{Board, Color, Direction, Game, Point};

use super::{events, list, names, sentences, standing};
use crate::{store::State, text};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Query {
    Point(Point),
    Last,
    Around(Point),
    /// All four lines through a point.
    Lines(Point),
    Line(Point, Direction),
    Stones(Color),
    Threats,
    Moves,
    Status,
}

pub fn answer(state: &State, query: Query) -> String {
    let game = state.shown_game();
    let board = game.position().board();
    let label = |point| text::sentence(&names::point_label(point, state.scene().view().at(point)));
    match query {
        Query::Point(point) => label(point),
        Query::Last => events::last_move(&game).unwrap_or_else(|| text::no_moves().to_owned()),
        Query::Around(point) => sentences([label(point), neighbours(board, point)]),
        Query::Lines(point) => sentences(Direction::ALL.map(|way| line(board, point, way))),
        Query::Line(point, direction) => line(board, point, direction),
        Query::Stones(color) => stones(board, color),
        Query::Threats => sentences([Color::Black, Color::White].map(|side| threats(&game, side))),
        Query::Moves => moves(&game),
        Query::Status if state.is_training() => standing(state),
        Query::Status => {
            let setup = state.setup();
            let rules = names::rules_name(setup.rules);
            let summary = text::status(&game.moves().len(), &rules, &names::opponent(setup));
            let color = state.session().player_color();
            let color = color.map(|color| text::you_are(&names::side(color)));
            sentences([summary].into_iter().chain(color).chain([standing(state)]))
        }
    }
}

/// A whole position: the stones set up, then the moves.
pub fn diagram(game: &Game) -> String {
    let set_up = [Color::Black, Color::White].map(|color| stones(game.start().board(), color));
    let played = (!game.moves().is_empty()).then(|| text::diagram_moves(&moves(game)));
    sentences(set_up.into_iter().chain(played))
}

fn neighbours(board: &Board, point: Point) -> String {
    let clockwise = [
        (0, 1),
        (1, 1),
        (1, 0),
        (1, -1),
        (0, -1),
        (-1, -1),
        (-1, 0),
        (-1, 1),
    ];
    let found = (0..).zip(clockwise).filter_map(|(bearing, (right, up))| {
        let next = Point::new(point.column() + right, point.row() + up)?;
        let stone = text::stone(&names::stone_color(board.at(next)?), &next);
        Some(text::labelled(&text::bearing(&bearing), &stone))
    });
    or_else(sentences(found), text::no_neighbours())
}

/// "Row 9: white H9 to J9, both ends open."
fn line(board: &Board, point: Point, direction: Direction) -> String {
    let mut runs: Vec<(Color, Vec<Point>)> = Vec::new();
    for next in point.line(direction) {
        let is_told = runs.last().is_some_and(|(_, run)| run.contains(&next));
        if let Some(color) = board.at(next).filter(|_| !is_told) {
            runs.push((color, board.run(next, direction, color)));
        }
    }
    let describe = |(color, run): &(Color, Vec<Point>)| {
        let stones = text::stone(&names::stone_color(*color), &names::stones(run, direction));
        match run.len() {
            1 if runs.len() == 1 => text::only(&stones),
            1 => stones,
            _ => text::run_ends(&board.open_ends(run[0], direction, *color).len(), &stones),
        }
    };
    let contents = or_else(list(runs.iter().map(describe)), text::empty());
    let name = names::line(point, direction);
    let mut letters = name.chars();
    let initial = letters.next().map(|letter| text::recased(letter, true));
    let name: String = initial.into_iter().chain(letters).collect();
    text::labelled(&name, &contents)
}

/// Column by column, which is how the names sort.
pub(super) fn stones(board: &Board, color: Color) -> String {
    let columns = Point::CENTER.line(Direction::Row);
    let points = columns.flat_map(|middle| middle.line(Direction::Column));
    let own = points.filter(|&point| board.at(point) == Some(color));
    let own: Vec<_> = own.map(|point| point.to_string()).collect();
    text::stones_of(&own.len(), &names::side(color), &list(own))
}

fn threats(game: &Game, color: Color) -> String {
    let shapes = game.position().shapes(color);
    let shapes = sentences(shapes.iter().map(names::shape));
    text::threats_of(&names::side(color), &or_else(shapes, text::no_threats()))
}

fn moves(game: &Game) -> String {
    let first = game.start().turn();
    let colors = [first, !first].into_iter().cycle();
    let moves = colors.zip(game.moves());
    let moves = moves.map(|(color, point)| text::placed(&names::side(color), point));
    or_else(sentences(moves), text::no_moves())
}

fn or_else(words: String, nothing: &str) -> String {
    if words.is_empty() {
        nothing.to_owned()
    } else {
        words
    }
}
