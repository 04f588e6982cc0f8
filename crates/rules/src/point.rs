use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

/// Points along one side of the board.
pub const SIZE: usize = 15;
/// Points on the board.
pub const POINTS: usize = SIZE * SIZE;

/// An intersection. It prints as `H8`: columns run from the left and rows from the bottom.
///
/// ```
/// use gomoku_rules::{Direction, Point};
///
/// let point: Point = "c2".parse()?;
/// assert_eq!((point.column(), point.row(), point.to_string()), (2, 1, "C2".to_owned()));
/// assert_eq!(point.line(Direction::Row).next(), Point::new(0, 1));
/// # Ok::<(), gomoku_rules::NotationError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Point(u8);

impl Point {
    /// H8.
    pub const CENTER: Self = Self(POINTS as u8 / 2);

    /// The point at a column and row counted from 0, if the board has one.
    pub const fn new(column: i32, row: i32) -> Option<Self> {
        let size = SIZE as i32;
        if 0 <= column && column < size && 0 <= row && row < size {
            Some(Self((row * size + column) as u8))
        } else {
            None
        }
    }

    /// Every point, in the order of [`Point::index`].
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        (0..POINTS as u8).map(Self)
    }

    /// From 0 at column A.
    pub const fn column(self) -> i32 {
        self.0 as i32 % SIZE as i32
    }

    /// From 0 at the bottom row.
    pub const fn row(self) -> i32 {
        self.0 as i32 / SIZE as i32
    }

    /// `row × 15 + column`.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The capital letter of the column.
    pub const fn letter(self) -> char {
        (b'A' + self.column() as u8) as char
    }

    /// The point `steps` away along a line; negative steps go backwards.
    pub const fn step(self, direction: Direction, steps: i32) -> Option<Self> {
        let (right, up) = direction.delta();
        Self::new(self.column() + right * steps, self.row() + up * steps)
    }

    /// The points that follow this one up to the edge, forwards for `sign` 1 and back for -1.
    pub fn ray(self, direction: Direction, sign: i32) -> impl Iterator<Item = Self> {
        (1..SIZE as i32).map_while(move |steps| self.step(direction, sign * steps))
    }

    /// The whole line through this point, from edge to edge.
    pub fn line(self, direction: Direction) -> impl Iterator<Item = Self> {
        (1 - SIZE as i32..SIZE as i32).filter_map(move |steps| self.step(direction, steps))
    }

    /// The point under one of the board's eight symmetries. The three low bits of `way` flip the
    /// columns, flip the rows, and swap the two.
    pub fn image(self, way: u8) -> Self {
        let flip = |line, bit: u8| match way & bit {
            0 => line,
            _ => SIZE as i32 - 1 - line,
        };
        let (column, row) = (flip(self.column(), 1), flip(self.row(), 2));
        match way & 4 {
            0 => Self::new(column, row),
            _ => Self::new(row, column),
        }
        .unwrap_or(self)
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.letter(), self.row() + 1)
    }
}

impl fmt::Debug for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Point {
    type Err = NotationError;

    /// Reads `h8`, `H8`, `H 8` their full-width forms, and a Cyrillic letter that looks the same.
    fn from_str(text: &str) -> Result<Self, NotationError> {
        let folded: String = text.chars().map(fold_width).collect();
        let mut chars = folded.trim().chars();
        let letter = chars
            .next()
            .map(latin_twin)
            .filter(char::is_ascii_alphabetic);
        let digits = chars.as_str().trim_start();
        let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
        let Some(letter) = letter.filter(|_| is_number) else {
            return Err(NotationError::Unreadable(folded.trim().to_owned()));
        };
        let letter = letter.to_ascii_uppercase();
        digits
            .parse::<u8>()
            .ok()
            .and_then(|row| Self::new(letter as i32 - 'A' as i32, i32::from(row) - 1))
            .ok_or_else(|| NotationError::OffBoard(format!("{letter}{digits}")))
    }
}

impl TryFrom<String> for Point {
    type Error = NotationError;

    fn try_from(text: String) -> Result<Self, NotationError> {
        text.parse()
    }
}

impl From<Point> for String {
    /// The lower-case form that move lists use: `h8`.
    fn from(point: Point) -> Self {
        point.to_string().to_ascii_lowercase()
    }
}

/// Why text is not a point or a move list.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum NotationError {
    /// A letter and a number that name no point, such as `P3`.
    #[error("there is no point {0}: columns are A to O and rows 1 to 15")]
    OffBoard(String),
    /// Something that is not a letter and a number.
    #[error("\"{0}\" is not a point such as H8")]
    Unreadable(String),
}

/// Maps the full-width characters that East Asian input methods type to their ASCII twins.
pub fn fold_width(c: char) -> char {
    match c {
        '！'..='～' => char::from((u32::from(c) - 0xFEE0) as u8),
        '\u{3000}' => ' ',
        '、' => ',',
        '。' => '.',
        _ => c,
    }
}

/// The column letter that a Cyrillic one looks like, for those who type on a Russian keyboard.
pub(crate) fn latin_twin(c: char) -> char {
    let mut twins = "АВСЕНКМОавсенкмо".chars().zip("ABCEHKMOabcehkmo".chars());
    twins.find(|twin| twin.0 == c).map_or(c, |twin| twin.1)
}

/// One of the four ways a line can run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Direction {
    /// Left to right.
    Row,
    /// Bottom to top.
    Column,
    /// Bottom left to top right.
    Rising,
    /// Top left to bottom right.
    Falling,
}

impl Direction {
    /// All four.
    pub const ALL: [Self; 4] = [Self::Row, Self::Column, Self::Rising, Self::Falling];

    /// The change of column and row in one step.
    const fn delta(self) -> (i32, i32) {
        match self {
            Self::Row => (1, 0),
            Self::Column => (0, 1),
            Self::Rising => (1, 1),
            Self::Falling => (1, -1),
        }
    }
}
