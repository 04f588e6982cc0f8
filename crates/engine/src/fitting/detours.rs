//! Positions beside a game's own, like those that a search of it would meet.

use fastrand::Rng;
use gomoku_rules::Game;

use super::net::{Inputs, stones_of};
use crate::{
    board::{Board, Cell, CellSet},
    net::{Net, Tracker},
    score::{POLICY_PER_NAT, SCORE_PER_LOGIT, Score, Scored},
    tactics::Forced,
};

/// A search tries unlikely moves more often than they are the best.
const TEMPERATURE: f32 = 1.25;
/// It does not go on from a position this far gone.
const SETTLED: Score = 4 * SCORE_PER_LOGIT;

/// From before each move of a game, up to `moves` others, drawn by `net`'s opinion of them. Gives
/// the position after each, unless threats or a win by fours settle it.
pub fn detours(game: &Game, net: &Net, moves: usize, rng: &mut Rng) -> Vec<Inputs> {
    let board = Board::new(game.start());
    let mut walk = Walk {
        tracker: Tracker::new(net.clone(), &board),
        stones: stones_of(game.start()),
        board,
    };
    let mut found = Vec::new();
    for &point in game.moves() {
        let ply = walk.board.ply();
        if walk.inputs().is_some() {
            found.extend(std::iter::from_fn(|| walk.stray(rng)).take(moves));
        }
        while walk.board.ply() > ply {
            walk.undo();
        }
        walk.play(point.into());
    }
    found
}

struct Walk {
    board: Board,
    tracker: Tracker,
    stones: [CellSet; 2],
}

impl Walk {
    fn inputs(&mut self) -> Option<Inputs> {
        Inputs::of(&mut self.board, self.stones).filter(|inputs| !inputs.wins_by_fours)
    }

    /// Plays a move, and the blocks that it forces.
    fn stray(&mut self, rng: &mut Rng) -> Option<Inputs> {
        if self.tracker.evaluate(&self.board).score.abs() > SETTLED {
            return None;
        }
        let cells = (self.board.defences()).unwrap_or_else(|| self.board.candidates());
        let (cells, mut scored) = (self.board.legal(cells), Vec::new());
        self.tracker.score_moves(&self.board, cells, &mut scored);
        self.play(draw(&scored, rng)?);
        while let Forced::Block(block) = self.board.forced() {
            self.play(block);
        }
        self.inputs()
    }

    fn play(&mut self, cell: Cell) {
        self.stones[self.board.turn() as usize].insert(cell);
        self.board.play(cell);
        self.tracker.play(&self.board);
    }

    fn undo(&mut self) {
        self.stones[!self.board.turn() as usize].remove(self.board.recent()[0]);
        self.board.undo();
        self.tracker.undo();
    }
}

/// The first to finish a race, in which each move's speed is its odds.
fn draw(moves: &[Scored], rng: &mut Rng) -> Option<Cell> {
    let timed = moves.iter().map(|scored| {
        let log_odds = scored.promise() as f32 / POLICY_PER_NAT as f32 / TEMPERATURE;
        ((-rng.f32().ln()).ln() - log_odds, scored.cell())
    });
    timed.min_by(|a, b| a.0.total_cmp(&b.0)).map(|it| it.1)
}
