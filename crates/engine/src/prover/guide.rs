//! What a proof with quiet moves is expected to cost: by the net, by an engine's search and by the
//! proofs found so far. It only orders the work and drops attacks, so it cannot make a proof wrong.

use nohash_hasher::IntMap;

use crate::{
    Net,
    board::{Board, Cell, CellSet, mix},
    evaluator::Evaluator,
    score::{POLICY_PER_NAT, SCORE_PER_LOGIT, Scored, is_win},
    search::Table,
};

/// Costs are in positions to be proved, roughly. They were chosen on Renju problems.
const LEAST_COST: u32 = 2;
const COST_WHEN_EVEN: u32 = 150;
/// Other attacks are put off this many times longer where one is known to have won.
const KNOWN_ADVANTAGE: u32 = 60;
/// An attack that the net likes this much less than its favourite is not tried, unless it is a four.
const MOST_SHORTFALL: i32 = 6 * POLICY_PER_NAT;
/// An idle answer to a quiet move costs this small a part of its position's cost.
const IDLE_PARTS: u32 = 50;

pub struct Guide {
    evaluator: Evaluator,
    table: Table,
    /// A hash of the attacker's moves so far.
    attack: u64,
    /// The move that won after an attack, alone and together with the last defence. Most answers
    /// to a quiet move lose to the same moves.
    winners: IntMap<u64, Cell>,
}

impl Guide {
    pub fn new(net: Option<Net>, table: Table, board: &Board) -> Self {
        Self {
            evaluator: Evaluator::new(net, board, 0),
            table,
            attack: 0,
            winners: IntMap::default(),
        }
    }

    /// Takes in the move that has just been made on `board`.
    pub fn play(&mut self, board: &Board, is_attack: bool) {
        self.evaluator.play(board);
        self.toggle(board, is_attack);
    }

    /// Before that move is taken back.
    pub fn undo(&mut self, board: &Board, is_attack: bool) {
        self.evaluator.undo();
        self.toggle(board, is_attack);
    }

    pub fn remember(&mut self, board: &Board, winner: Cell) {
        self.winners
            .extend(self.keys(board).map(|key| (key, winner)));
    }

    pub fn attacks(&mut self, board: &Board, cells: CellSet) -> Vec<(Cell, u16)> {
        let (mut cost, mut moves) = self.weigh(board, cells, 1);
        let searched = self
            .table
            .recall(board.hash())
            .filter(|it| is_win(it.score));
        let proved = self.keys(board).map(|key| self.winners.get(&key).copied());
        let hints = searched.map(|it| it.best).into_iter();
        let known = hints
            .chain(proved.into_iter().flatten())
            .find(|&it| cells.contains(it));
        cost *= known.map_or(1, |_| KNOWN_ADVANTAGE);
        let fours = board.fours(board.turn());
        moves.retain(|&(cell, shortfall)| {
            shortfall < MOST_SHORTFALL || fours.contains(cell) || Some(cell) == known
        });
        let guess = |(cell, shortfall): (Cell, i32)| match Some(cell) == known {
            true => (cell, 1),
            false => (cell, grown(cost, shortfall / 2)),
        };
        moves.into_iter().map(guess).collect()
    }

    pub fn defences(&mut self, board: &Board, cells: CellSet, is_quiet: bool) -> Vec<(Cell, u16)> {
        let (cost, moves) = self.weigh(board, cells, -1);
        let least = if is_quiet {
            1 + cost / IDLE_PARTS
        } else {
            LEAST_COST
        };
        let guess = |(cell, shortfall): (Cell, i32)| {
            (
                cell,
                grown(cost, -shortfall * 7 / 10).saturating_add(least as u16),
            )
        };
        moves.into_iter().map(guess).collect()
    }

    /// The position's cost, and how far each move falls short of the likeliest. `sign` turns the
    /// mover's score into the attacker's.
    fn weigh(&mut self, board: &Board, cells: CellSet, sign: i32) -> (u32, Vec<(Cell, i32)>) {
        let estimate = self.evaluator.estimate(board).score;
        let searched = self
            .table
            .recall(board.hash())
            .filter(|it| it.settles(estimate));
        let score = sign * searched.map_or(estimate, |it| it.score);
        let doubt = -score * POLICY_PER_NAT / SCORE_PER_LOGIT * 3 / 5;
        let mut scored = Vec::with_capacity(cells.len());
        self.evaluator
            .score_moves(board, cells, board.is_pressed(), &mut scored);
        let best = scored.iter().max().map_or(0, |it| it.promise());
        let shortfall = |it: Scored| (it.cell(), best - it.promise());
        let cost = LEAST_COST + u32::from(grown(COST_WHEN_EVEN, doubt));
        (cost, scored.into_iter().map(shortfall).collect())
    }

    fn keys(&self, board: &Board) -> [u64; 2] {
        let defence = mix(512 + u64::from(board.recent()[0].0));
        [self.attack ^ defence, self.attack]
    }

    fn toggle(&mut self, board: &Board, is_attack: bool) {
        if is_attack {
            self.attack ^= mix(1 + u64::from(board.recent()[0].0));
        }
    }
}

/// About `amount` times *e* for each [`POLICY_PER_NAT`] of `growth`. It is worked in integers, so
/// that a proof takes the same nodes on every machine.
fn grown(amount: u32, growth: i32) -> u16 {
    const DOUBLING: i32 = POLICY_PER_NAT * 693 / 1000;
    const MOST_DOUBLINGS: i32 = 16;
    let growth = growth.clamp(-MOST_DOUBLINGS * DOUBLING, MOST_DOUBLINGS * DOUBLING)
        + MOST_DOUBLINGS * DOUBLING;
    let between = u64::from(amount) * (DOUBLING + growth % DOUBLING) as u64;
    let grown = (between << (growth / DOUBLING) >> MOST_DOUBLINGS) / DOUBLING as u64;
    u16::try_from(grown).unwrap_or(u16::MAX)
}
