//! Which games reached a position, under any symmetry of the board and in any order of moves.

use std::{cmp::Reverse, collections::HashMap};

use gomoku_rules::{Color, Ending, POINTS, Point, Position};
use serde::{Deserialize, Serialize};

use crate::store::{GameCopy, GameId, Session};

const SYMMETRIES: u8 = 8;

/// The stones of every game in the archive. Most differ from a position within a move or two, so
/// it is quick to look through them all, and no table of positions is needed.
#[derive(Default)]
pub struct Positions {
    /// None for one that nobody played.
    lines: HashMap<GameId, Option<Line>>,
    unreadable: usize,
}

struct Line {
    set_up: Vec<(Point, Color)>,
    first: Color,
    moves: Vec<Point>,
    ending: Option<Ending>,
    played_at: u64,
}

/// A game that reached the position, and after how many moves.
pub type Sighting = (GameId, usize);

/// One move that was played from the position, as the player sees the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Continuation {
    pub point: Point,
    pub games: usize,
    /// Of those, the ones with a result.
    finished: usize,
    /// For the side that played it: two for a win, and one for a draw.
    half_points: usize,
}

impl Continuation {
    /// In percent, if any of its games has a result.
    pub fn score(self) -> Option<usize> {
        (100 * self.half_points + self.finished).checked_div(2 * self.finished)
    }
}

impl Positions {
    /// Takes in stored games, with none for each that cannot be read.
    pub fn of(games: impl Iterator<Item = Option<GameCopy>>) -> Self {
        let mut positions = Self::default();
        for game in games {
            match game {
                Some(copy) => positions.follow(&copy),
                None => positions.unreadable += 1,
            }
        }
        positions
    }

    /// How many stored games it has met.
    pub fn count(&self) -> usize {
        self.lines.len() + self.unreadable
    }

    pub fn follow(&mut self, copy: &GameCopy) {
        match &copy.session {
            Some(it) => {
                _ = self
                    .lines
                    .insert(copy.id, it.was_played().then(|| Line::of(it)));
            }
            None => _ = self.lines.remove(&copy.id),
        }
    }

    /// The games, latest first, and their next moves, most played first.
    pub fn look_up(&self, position: &Position) -> (Vec<Sighting>, Vec<Continuation>) {
        let (target, mover) = (Target::of(position), position.turn());
        let (mut games, mut next) = (Vec::new(), HashMap::new());
        for (&id, line) in &self.lines {
            let Some((line, (count, ways))) =
                line.as_ref().and_then(|it| Some((it, target.in_line(it)?)))
            else {
                continue;
            };
            games.push((Reverse(line.played_at), id, count));
            // In a symmetrical position, moves that mirror each other are one.
            let ways = (0..SYMMETRIES).filter(|way| ways >> way & 1 == 1);
            let images = ways.filter_map(|way| Some(line.moves.get(count)?.image(way)));
            if let Some(point) = images.max() {
                let tally = next.entry(point).or_insert(Continuation {
                    point,
                    games: 0,
                    finished: 0,
                    half_points: 0,
                });
                tally.games += 1;
                if let Some(ending) = line.ending {
                    tally.finished += 1;
                    tally.half_points +=
                        ending.winner().map_or(1, |it| 2 * usize::from(it == mover));
                }
            }
        }
        games.sort_unstable();
        let mut next = Vec::from_iter(next.into_values());
        next.sort_unstable_by_key(|it| (Reverse(it.games), it.point));
        (
            games
                .into_iter()
                .map(|(_, id, count)| (id, count))
                .collect(),
            next,
        )
    }
}

impl Line {
    fn of(session: &Session) -> Self {
        let start = session.tree.start();
        Self {
            set_up: stones(start).collect(),
            first: start.turn(),
            moves: session.game().before_passes().moves().into(),
            ending: session.ending(),
            played_at: session.played_at,
        }
    }
}

struct Target {
    /// By colour and point, a bit for each symmetry that takes such a stone onto one of its own.
    ways: [[u8; POINTS]; 2],
    stones: usize,
    turn: Color,
}

impl Target {
    fn of(position: &Position) -> Self {
        let mut ways = [[0; POINTS]; 2];
        for (point, way) in Point::all().flat_map(|it| (0..SYMMETRIES).map(move |way| (it, way))) {
            if let Some(color) = position.board().at(point.image(way)) {
                ways[color as usize][point.index()] |= 1 << way;
            }
        }
        Self {
            ways,
            stones: stones(position).count(),
            turn: position.turn(),
        }
    }

    /// After how many moves the line has this position, and under which symmetries.
    fn in_line(&self, line: &Line) -> Option<(usize, u8)> {
        let count = self.stones.checked_sub(line.set_up.len())?;
        let colors = [line.first, !line.first];
        let played = line
            .moves
            .get(..count)?
            .iter()
            .copied()
            .zip(colors.into_iter().cycle());
        let mut stones = line.set_up.iter().copied().chain(played);
        let ways = stones.try_fold(u8::MAX, |ways, (point, color)| {
            Some(ways & self.ways[color as usize][point.index()]).filter(|&left| left != 0)
        })?;
        (colors[count % 2] == self.turn).then_some((count, ways))
    }
}

fn stones(position: &Position) -> impl Iterator<Item = (Point, Color)> {
    let of = |color| {
        position
            .board()
            .stones(color)
            .map(move |point| (point, color))
    };
    [Color::Black, Color::White].into_iter().flat_map(of)
}

#[cfg(test)]
mod tests {
    use gomoku_records::{Record, Verdict, link::from_fragment};

    use super::*;

    fn position(fragment: &str) -> Position {
        *from_fragment(fragment).unwrap().unwrap().position()
    }

    fn archive(games: &[(&str, Option<Verdict>)]) -> (Positions, Vec<GameCopy>) {
        let mut positions = Positions::default();
        let copies = (0..).zip(games).map(|(time, &(fragment, verdict))| {
            let mut record = Record::from(from_fragment(fragment).unwrap().unwrap());
            record.declared = verdict;
            GameCopy::after(None, Session::imported(record.into(), time).into())
        });
        let copies = Vec::from_iter(copies);
        copies.iter().for_each(|copy| positions.follow(copy));
        (positions, copies)
    }

    fn next_moves(positions: &Positions, fragment: &str) -> Vec<(String, usize, Option<usize>)> {
        let next = positions.look_up(&position(fragment)).1.into_iter();
        next.map(|it| (it.point.to_string(), it.games, it.score()))
            .collect()
    }

    #[test]
    fn a_position_is_found_turned_flipped_in_another_order_or_set_up() {
        let [black, white] = [Color::Black, Color::White].map(|it| Some(Verdict::Win(it)));
        let (mut positions, copies) = archive(&[
            ("moves=h8i9j8k10", white),
            ("moves=j8i9h8k10a1", Some(Verdict::Draw)),
            ("moves=h8g9f8e10", None),
            ("moves=h8i7h6a15", black),
            ("black=h8j8&white=i9&turn=white&moves=k10", white),
            ("black=h8j8&white=i9&turn=black&moves=k10", black),
            ("moves=h8j8i9k10", black),
            ("moves=h8i9", black),
        ]);
        let found = positions.look_up(&position("moves=h8i9j8")).0;
        let expected = [(4, 0), (3, 3), (2, 3), (1, 3), (0, 3)];
        assert_eq!(
            found,
            expected.map(|(game, count)| (copies[game].id, count))
        );
        let next = [("K10".into(), 4, Some(83)), ("A1".into(), 1, Some(0))];
        assert_eq!(next_moves(&positions, "moves=h8i9j8"), next);

        positions.follow(&copies[3].deleted());
        assert_eq!(next_moves(&positions, "moves=h8i9j8"), next[..1]);
    }

    #[test]
    fn moves_that_mirror_each_other_count_as_one_which_has_no_score_without_a_result() {
        let (positions, _) = archive(&[
            ("moves=h8g7", None),
            ("moves=h8i7", None),
            ("moves=h8", None),
        ]);
        assert_eq!(next_moves(&positions, "moves=h8"), [("I9".into(), 2, None)]);
    }
}
