//! The position as the search and the prover see it: for every empty cell, what a stone of either
//! colour would make there, kept current move by move.

mod cell;
mod foul;
mod lines;
mod shape;
mod strengths;
#[cfg(test)]
mod tests;
mod threat;

pub use cell::{Cell, CellSet, REACH, bits};
use gomoku_rules::{Color, Game, Position, RuleSet};
pub use lines::{Lines, Window};
pub use shape::{Neighbours, Overline, Shape, ShapeTable};
use strengths::Strengths;
pub use threat::{CROSS_CODES, Cross, Threat};

pub const COLORS: [Color; 2] = [Color::Black, Color::White];

/// What is derived from the stones. A move copies it, so taking one back costs nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct State {
    /// Each colour's cells by [`Threat`].
    threats: [[CellSet; 7]; 2],
    /// Where Renju's Black [might foul](Cross::may_be_foul).
    suspects: CellSet,
    empty: CellSet,
    near_stones: CellSet,
    hash: u64,
    /// The latest move, and the one before it.
    recent: [Cell; 2],
}

/// A position with a stack of moves made on it.
#[derive(Clone)]
pub struct Board {
    lines: Lines,
    state: State,
    earlier: Vec<State>,
    strengths: Strengths,
    turn: Color,
    /// Stones placed so far, here or by a search for fours: the unit of work.
    pub nodes: u64,
}

impl Board {
    pub fn new(position: &Position) -> Self {
        let rules = position.rules();
        let mut board = Self {
            lines: Lines::new(rules),
            state: State {
                threats: [[CellSet::EMPTY; 7]; 2],
                suspects: CellSet::EMPTY,
                empty: CellSet::BOARD,
                near_stones: CellSet::EMPTY,
                hash: mix(1000 + rules as u64),
                recent: [Cell::NONE; 2],
            },
            earlier: Vec::new(),
            strengths: Strengths::new(rules),
            turn: position.turn(),
            nodes: 0,
        };
        for color in COLORS {
            for stone in position.board().stones(color) {
                board.place(stone.into(), color);
            }
        }
        board
    }

    /// A game's position, remembering its last two moves.
    pub fn of_game(game: &Game) -> Self {
        let mut board = Self::new(game.position());
        for (recent, &point) in board.state.recent.iter_mut().zip(game.moves().iter().rev()) {
            *recent = point.into();
        }
        board
    }

    /// Plays on an empty cell. Fouls and fives are the caller's business.
    pub fn play(&mut self, cell: Cell) {
        self.hand_over(cell);
        self.place(cell, !self.turn);
        self.nodes += 1;
    }

    /// Gives the move away, to see what the other side threatens.
    pub fn pass(&mut self) {
        self.hand_over(Cell::NONE);
    }

    /// Takes back the latest move or pass.
    pub fn undo(&mut self) {
        let Some(earlier) = self.earlier.last() else {
            return;
        };
        self.turn = !self.turn;
        if self.state.recent[0] != Cell::NONE {
            self.lines.toggle(self.state.recent[0], self.turn);
            self.strengths.undo(self.state.recent[0], self.turn);
        }
        self.state = *earlier;
        self.earlier.truncate(self.earlier.len() - 1);
    }

    pub const fn turn(&self) -> Color {
        self.turn
    }

    pub const fn rules(&self) -> RuleSet {
        self.lines.rules()
    }

    /// Moves and passes made since the board was set up.
    pub const fn ply(&self) -> usize {
        self.earlier.len()
    }

    pub const fn hash(&self) -> u64 {
        self.state.hash ^ (self.turn as u64).wrapping_neg()
    }

    pub const fn hash_after(&self, cell: Cell) -> u64 {
        !self.hash() ^ stone_key(cell, self.turn)
    }

    /// The latest move and the one before it, where there are any.
    pub const fn recent(&self) -> [Cell; 2] {
        self.state.recent
    }

    pub const fn lines(&self) -> &Lines {
        &self.lines
    }

    /// For trying stones cheaply. They must be gone before the board is used again.
    pub const fn scratch_lines(&mut self) -> &mut Lines {
        &mut self.lines
    }

    pub const fn empty_cells(&self) -> CellSet {
        self.state.empty
    }

    /// The empty cells near a stone.
    pub fn candidates(&self) -> CellSet {
        self.state.near_stones & self.state.empty
    }

    /// The cells where `color` would make exactly this threat, which is not [`Threat::None`].
    pub const fn cells(&self, color: Color, threat: Threat) -> CellSet {
        self.state.threats[color as usize][threat as usize]
    }

    pub const fn holds(&self, color: Color, threat: Threat) -> bool {
        !self.cells(color, threat).is_empty()
    }

    /// Whether the opponent could make an open four or a four-three next.
    pub fn is_pressed(&self) -> bool {
        self.holds(!self.turn, Threat::OpenFour) || self.holds(!self.turn, Threat::FourThree)
    }

    /// The cells where `color` would make a four of any kind.
    pub fn fours(&self, color: Color) -> CellSet {
        let of = |threat| self.cells(color, threat);
        of(Threat::Four) | of(Threat::FourThree) | of(Threat::OpenFour)
    }

    /// The empty cells where Renju's Black might foul.
    pub fn suspects(&self) -> CellSet {
        self.state.suspects & self.state.empty
    }

    /// Whether the empty `cell` needs a closer look before `color` plays there.
    pub fn may_be_foul(&self, cell: Cell, color: Color) -> bool {
        self.state.suspects.contains(cell) && color == Color::Black
    }

    /// Whether `color` may play on the empty `cell`.
    pub fn allows(&mut self, cell: Cell, color: Color) -> bool {
        !self.may_be_foul(cell, color)
            || !self
                .lines
                .forbids(cell, self.lines.cross(cell, color), color)
    }

    /// Those of the empty `cells` where the side to move may play.
    pub fn legal(&mut self, cells: CellSet) -> CellSet {
        let mover = self.turn();
        cells
            .into_iter()
            .filter(|&cell| self.allows(cell, mover))
            .collect()
    }

    fn hand_over(&mut self, cell: Cell) {
        self.earlier
            .extend_from_slice(std::slice::from_ref(&self.state));
        self.state.recent = [cell, self.state.recent[0]];
        self.turn = !self.turn;
    }

    fn place(&mut self, cell: Cell, color: Color) {
        self.lines.toggle(cell, color);
        self.state.empty.remove(cell);
        self.state.near_stones |= cell.neighbourhood();
        self.state.hash ^= stone_key(cell, color);
        let state = &mut self.state;
        self.strengths.place(cell, color, |cell, side, old, new| {
            state.threats[side][old.threat as usize].toggle(cell);
            state.threats[side][new.threat as usize].toggle(cell);
            if old.may_be_foul != new.may_be_foul {
                state.suspects.toggle(cell);
            }
        });
    }
}

const fn stone_key(cell: Cell, color: Color) -> u64 {
    mix(2 * cell.0 as u64 + color as u64 + 1)
}

/// SplitMix64's output function: hash keys with no table.
pub const fn mix(number: u64) -> u64 {
    let mut bits = number.wrapping_mul(0x9E37_79B9_7F4A_7C15);
    bits = (bits ^ bits >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    bits = (bits ^ bits >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
    bits ^ bits >> 31
}
