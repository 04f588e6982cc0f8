//! A puzzle as one word that is safe in an address:
//! `RATING.MOTIF.LINE.RULES.AIM.MEANS.MOVES.BLACK.WHITE.PLAYED`.

use std::{fmt, str::FromStr};

use gomoku_engine::Means;
use gomoku_rules::{Color, Game, Position, format_moves, parse_moves};

use super::{Aim, Motif, Puzzle, Task};
use crate::judge::DEPTH;

const AIMS: [(Aim, &str); 2] = [(Aim::Win, "win"), (Aim::Stop, "stop")];
const MEANS: [(Means, &str); 2] = [(Means::Fours, "fours"), (Means::Threats, "threats")];
const MOTIFS: [(Motif, &str); 5] = [
    (Motif::Line, "line"),
    (Motif::FourThree, "four-three"),
    (Motif::DoubleThree, "threes"),
    (Motif::DoubleFour, "fours"),
    (Motif::Foul, "foul"),
];

/// Text that is not a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the puzzle is cut short, or its moves cannot be played")]
pub struct BadPuzzle;

/// What a list needs to know of a puzzle, read without playing through its moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Label {
    /// A hash of the position and the task, which a new rating or solution leaves as it is.
    pub id: u32,
    /// As in [`Puzzle::rating`].
    pub rating: u16,
}

impl Label {
    /// The label of a puzzle's text.
    pub fn of(text: &str) -> Self {
        let mut fields = text.split('.');
        let rating = fields.next().and_then(|field| field.parse().ok());
        let fnv_1a = |hash: u32, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
        let bytes = fields.skip(2).flat_map(str::bytes);
        Self {
            id: bytes.fold(0x811C_9DC5, fnv_1a),
            rating: rating.unwrap_or(0),
        }
    }
}

impl Puzzle {
    /// Its id and rating.
    pub fn label(&self) -> Label {
        Label::of(&self.to_string())
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (start, task) = (self.game.start(), self.task);
        let stones = |color| format_moves(&Vec::from_iter(start.board().stones(color)));
        let fields: [&dyn fmt::Display; 9] = [
            &self.motif,
            &format_moves(&self.line),
            &start.rules(),
            &name(&AIMS, task.aim),
            &name(&MEANS, task.means),
            &task.moves,
            &stones(Color::Black),
            &stones(Color::White),
            &format_moves(self.game.moves()),
        ];
        self.rating.fmt(f)?;
        fields.iter().try_for_each(|field| write!(f, ".{field}"))
    }
}

impl fmt::Display for Motif {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(name(&MOTIFS, *self))
    }
}

impl FromStr for Puzzle {
    type Err = BadPuzzle;

    fn from_str(text: &str) -> Result<Self, BadPuzzle> {
        read(text.trim()).ok_or(BadPuzzle)
    }
}

impl TryFrom<String> for Puzzle {
    type Error = BadPuzzle;

    fn try_from(text: String) -> Result<Self, BadPuzzle> {
        text.parse()
    }
}

impl From<Puzzle> for String {
    fn from(puzzle: Puzzle) -> Self {
        puzzle.to_string()
    }
}

fn read(text: &str) -> Option<Puzzle> {
    let mut fields = text.split('.');
    let [
        rating,
        motif,
        line,
        rules,
        aim,
        means,
        moves,
        black,
        white,
        played,
    ] = [(); 10].map(|()| fields.next());
    let points = |field: Option<&str>| parse_moves(field?).ok();
    let rules = rules?.parse().ok()?;
    let start = Position::set_up(rules, &points(black)?, &points(white)?, Color::Black).ok()?;
    let puzzle = Puzzle {
        game: Game::replay(start, &points(played)?).ok()?,
        task: Task {
            aim: named(&AIMS, aim?)?,
            means: named(&MEANS, means?)?,
            moves: moves?.parse().ok()?,
        },
        line: points(line)?,
        motif: named(&MOTIFS, motif?)?,
        rating: rating?.parse().ok()?,
    };
    let winner = puzzle
        .after(&puzzle.line)?
        .outcome()
        .and_then(|end| end.winner());
    let is_sound = (1..=DEPTH.div_ceil(2)).contains(&puzzle.task.moves)
        && puzzle.line.len() % 2 == 1
        && (puzzle.task.aim == Aim::Stop
            || winner == Some(puzzle.game.position().turn())
                && puzzle.line.len() <= puzzle.task.plies().into());
    is_sound.then_some(puzzle)
}

fn name<T: PartialEq>(names: &[(T, &'static str)], value: T) -> &'static str {
    let found = names.iter().find(|(known, _)| *known == value);
    found.map_or("", |(_, name)| name)
}

fn named<T: Copy>(names: &[(T, &str)], name: &str) -> Option<T> {
    let found = names.iter().find(|(_, known)| *known == name);
    found.map(|(value, _)| *value)
}
