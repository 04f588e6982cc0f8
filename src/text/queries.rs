//! A position by ear: what a glance gives. It names stones, never where to play.

use gomoku_rules::{Board, Color, Direction, Game, Point, Position, SIZE};

use super::catalogue::{Text, sentences};

/// The steps to the eight neighbours, clockwise from the top.
#[rustfmt::skip]
const AROUND: [(i32, i32); 8] = [(0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1)];

impl Text {
    /// A whole position: the stones set up, then the moves.
    pub fn diagram(self, game: &Game) -> String {
        let set_up = [Color::Black, Color::White].map(|color| self.all_stones(game.start(), color));
        let played = (!game.moves().is_empty()).then(|| self.diagram_moves(&self.all_moves(game)));
        sentences(set_up.into_iter().chain(played))
    }

    /// Column by column, which is how the names sort.
    pub fn all_stones(self, position: &Position, color: Color) -> String {
        let in_column = |column| (0..SIZE as i32).filter_map(move |row| Point::new(column, row));
        let points = (0..SIZE as i32).flat_map(in_column);
        let own = Vec::from_iter(points.filter(|&it| position.board().at(it) == Some(color)));
        self.stones_of(&own.len(), &self.side(&color), &self.listed(&own))
    }

    pub(super) fn all_moves(self, game: &Game) -> String {
        let first = game.start().turn();
        let moves = [first, !first].into_iter().cycle().zip(game.turns());
        let moves = moves.map(|(color, turn)| match turn.point() {
            Some(point) => self.placed(&self.side(&color), &point),
            None => self.passed(&self.side(&color)),
        });
        or_else(sentences(moves), self.no_moves())
    }

    pub(super) fn all_threats(self, position: &Position, color: Color) -> String {
        let shapes = sentences(position.shapes(color).iter().map(|it| self.shape(it)));
        self.threats_of(&self.side(&color), &or_else(shapes, self.no_threats()))
    }

    pub(super) fn neighbours(self, board: &Board, point: Point) -> String {
        let found = (0..).zip(AROUND).filter_map(|(bearing, (right, up))| {
            let next = Point::new(point.column() + right, point.row() + up)?;
            let stone = self.stone(&self.stone_color(&board.at(next)?), &next);
            Some(self.labelled(&self.bearing(&bearing), &stone))
        });
        or_else(sentences(found), self.no_neighbours())
    }

    /// "Row 9: white H9 to J9, both ends open."
    pub(super) fn line_through(self, board: &Board, point: Point, direction: Direction) -> String {
        let line: Vec<_> = point.line(direction).collect();
        let runs = line.chunk_by(|&a, &b| board.at(a) == board.at(b));
        let runs = Vec::from_iter(runs.filter_map(|run| Some((board.at(run[0])?, run))));
        let described = runs.iter().map(|&(color, run)| {
            let stones = self.stone(&self.stone_color(&color), &self.run(run, direction));
            match run.len() {
                1 if runs.len() == 1 => self.only(&stones),
                1 => stones,
                _ => self.run_ends(&board.open_ends(run[0], direction, color).len(), &stones),
            }
        });
        self.labelled(
            &self.line_name(point, direction),
            &or_else(self.listed(described), self.empty()),
        )
    }
}

fn or_else(words: String, nothing: &str) -> String {
    if words.is_empty() {
        nothing.into()
    } else {
        words
    }
}
