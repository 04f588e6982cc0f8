//! From a game and a style to the board and the moves that are searched.

use std::cmp::Reverse;

use fastrand::Rng;
use gomoku_rules::{Game, Point};

use crate::{
    Query,
    board::{Board, Cell, CellSet, Threat},
    fitted::Policy,
    oversight::oversight,
    score::{Score, win_in},
    search::RootMove,
    style::Style,
};

/// Every level varies its first moves by at least this much, so that no opening is a rut.
const OPENING_NOISE: Score = 50;
/// The net is surer of its first move, and takes more to sway.
const FIRST_MOVE_NOISE: Score = 120;
const OPENING_STONES: usize = 5;
/// However large the noise is, it chooses among this many of the likeliest moves.
const NOISY_MOVES: usize = 10;

/// How a move will be found.
pub enum Plan {
    /// It needs no search.
    Play(Cell, Score),
    Search(Box<Board>, Vec<RootMove>),
}

/// There is no plan once the game is over.
pub fn plan(game: &Game, style: &Style, query: &Query) -> Option<Plan> {
    let mut board = Board::of_game(game);
    let mut rng = Rng::with_seed(query.seed ^ board.hash());
    let mover = board.turn();
    let legal = board.legal(board.empty_cells());
    if game.outcome().is_some() || legal.is_empty() {
        return None;
    }
    let wanted = legal - query.excluded.iter().map(|&point| point.into()).collect();
    let legal = if wanted.is_empty() { legal } else { wanted };
    if let Some(five) = (board.cells(mover, Threat::Five) & legal).first() {
        return Some(Plan::Play(five, win_in(1)));
    }
    let fives = board.cells(!mover, Threat::Five);
    if !fives.is_empty() {
        return Some(answer_four(board, fives, legal));
    }
    if let Some((cell, 3)) = board.sure_win()
        && legal.contains(cell)
        && query.lines.is_none_or(|lines| lines < 2)
    {
        return Some(Plan::Play(cell, win_in(3)));
    }

    let mut answers = answers_to_three(&mut board);
    if let Some(oversight) = oversight(game, style, &mut rng) {
        let mut seen = Board::new(&oversight.position);
        // Where six is no five, a missing stone can conjure up a four.
        if !seen.holds(!mover, Threat::Five) {
            if oversight.missed_a_three {
                answers = answers_to_three(&mut seen);
            }
            board = seen;
        }
    }
    let stones = (CellSet::BOARD - board.empty_cells()).len();
    let choices = [
        answers.unwrap_or_default(),
        board.candidates(),
        opening_points(),
    ];
    let cells = choices
        .map(|cells| cells & legal)
        .into_iter()
        .find(|cells| !cells.is_empty());
    let noise = match stones {
        _ if query.lines.is_some() => 0,
        ..=1 if style.uses_net => FIRST_MOVE_NOISE,
        ..OPENING_STONES => style.noise.max(OPENING_NOISE),
        _ => style.noise,
    };
    let moves = root_moves(&mut board, cells.unwrap_or(legal), noise, &mut rng);
    Some(Plan::Search(Box::new(board), moves))
}

/// Blocks if it may, even in a lost game. One block is searched for the sake of its score.
fn answer_four(board: Board, fives: CellSet, legal: CellSet) -> Plan {
    let blocks = fives & legal;
    match blocks.first() {
        Some(cell) if fives == cell.into() => {
            Plan::Search(Box::new(board), vec![RootMove::new(cell)])
        }
        block => {
            let policy = Policy::new(&board, false);
            let likeliest = || legal.into_iter().max_by_key(|&cell| policy.score(cell));
            Plan::Play(block.or_else(likeliest).unwrap_or(Cell::NONE), -win_in(2))
        }
    }
}

/// The blocks and fours that answer an open three; against two threes, the blocks of either.
fn answers_to_three(board: &mut Board) -> Option<CellSet> {
    let stops = board.stops_to_open_fours()?;
    Some(stops | board.cells(!board.turn(), Threat::OpenFour) | board.fours(board.turn()))
}

/// The centre and the points around it.
fn opening_points() -> CellSet {
    let near = |point: &Point| (point.column() - 7).abs() <= 1 && (point.row() - 7).abs() <= 1;
    Point::all().filter(near).map(Cell::from).collect()
}

fn root_moves(board: &mut Board, cells: CellSet, noise: Score, rng: &mut Rng) -> Vec<RootMove> {
    let threatened = board.defences().is_some();
    let policy = Policy::new(board, threatened);
    let mut moves: Vec<_> = cells.into_iter().map(RootMove::new).collect();
    // The draw breaks ties between mirror images. `u32`, as `usize` would differ in wasm.
    moves.sort_by_cached_key(|root| (Reverse(policy.score(root.cell)), rng.u32(..)));
    for root in moves.iter_mut().take(NOISY_MOVES) {
        root.noise = rng.i32(0..=noise);
    }
    moves
}
