//! Proofs of forced wins, by depth-first proof-number search. It shares the board with the
//! engine's search and none of its pruning: evaluations only decide what is tried first.

mod expand;
mod graph;
mod guide;
mod line;
mod zone;

use gomoku_rules::{Color, Point, Position};
use graph::{Graph, NodeId, Numbers};

use guide::Guide;

use crate::{
    Net,
    board::{Board, Cell},
    search::Table,
};

/// What the attacker may use. It reads and prints as `fours` or `threats`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Means {
    /// Only fours, in any order.
    Fours,
    /// Fours, and moves that threaten a chain of fours, each on a line through the one before.
    /// That takes in every open three and every threat of a four-three. Under Renju, a foul that
    /// the chain makes or lifts links its fours as well.
    Threats,
}

/// What is to be proved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Goal {
    /// Who is to win. If it is not the side to move, every first move of that side must lose.
    pub attacker: Color,
    /// With which moves.
    pub means: Means,
    /// The five must be among this many more stones, of both colours.
    pub plies: u8,
}

/// The answer so far.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// The attacker wins against every defence. This line, not always the shortest, follows the
    /// defence that holds out longest in the proof, up to the five.
    Win(Vec<Point>),
    /// Every attack that the goal allows has been refuted.
    NoWin,
    /// Nothing is known yet. Unless the prover [is finished](Prover::is_finished), it can go on.
    OutOfBudget,
}

/// An attempt to prove one goal, which can be carried on a slice at a time.
///
/// ```
/// use gomoku_engine::{Goal, Means, Prover, Verdict};
/// use gomoku_rules::{Color, Game, Position, RuleSet, parse_moves};
///
/// let moves = parse_moves("h8 g8 i8 a1 j8 a3 k7 a5 k6 a7")?;
/// let game = Game::replay(Position::new(RuleSet::Freestyle), &moves)?;
/// let within = |plies| {
///     let goal = Goal { attacker: Color::Black, means: Means::Fours, plies };
///     Prover::new(game.position(), goal, 1 << 20).advance(10_000)
/// };
/// assert!(matches!(within(5), Verdict::Win(line) if line[0].to_string() == "K8"));
/// assert_eq!(within(4), Verdict::NoWin);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Prover {
    board: Board,
    goal: Goal,
    graph: Graph,
    root: NodeId,
    node_limit: u64,
    /// Set only by a new position, so that a slice shorter than the way down still gains one.
    is_spent: bool,
    /// Some position was too rich in fours to tell whether it held a threat.
    skipped_a_threat: bool,
    /// With one, the attacker may make quiet moves too.
    guide: Option<Guide>,
}

impl Prover {
    /// A prover for a game that is not over. It keeps within about `memory_bytes`.
    pub fn new(position: &Position, goal: Goal, memory_bytes: usize) -> Self {
        Self::on(Board::new(position), goal, memory_bytes, None)
    }

    /// `first` is a move that is thought to win.
    pub(crate) fn guided(
        position: &Position,
        goal: Goal,
        memory_bytes: usize,
        (net, table): (Option<Net>, Table),
        first: Option<Cell>,
    ) -> Self {
        let (board, means) = (Board::new(position), Means::Threats);
        let mut guide = Guide::new(net, table, &board);
        if let Some(first) = first {
            guide.remember(&board, first);
        }
        Self::on(board, Goal { means, ..goal }, memory_bytes, Some(guide))
    }

    fn on(board: Board, goal: Goal, memory_bytes: usize, guide: Option<Guide>) -> Self {
        let mut prover = Self {
            board,
            guide,
            goal,
            graph: Graph::new(memory_bytes),
            root: 0,
            node_limit: 0,
            is_spent: false,
            skipped_a_threat: false,
        };
        prover.root = prover.find_or_expand();
        prover
    }

    /// Works for about `nodes` more nodes; 20,000 take some ten milliseconds.
    pub fn advance(&mut self, nodes: u64) -> Verdict {
        self.node_limit = self.board.nodes.saturating_add(nodes);
        self.is_spent = nodes == 0;
        self.descend(self.root, Numbers::UNBOUNDED);
        match self.winner_is_attacker(self.root) {
            Some(true) => Verdict::Win(self.winning_line()),
            Some(false) if !self.skipped_a_threat && self.guide.is_none() => Verdict::NoWin,
            _ => Verdict::OutOfBudget,
        }
    }

    /// Whether more nodes would change nothing: memory is used up, or the search is at its end.
    pub fn is_finished(&self) -> bool {
        self.graph.is_full() || self.winner_is_attacker(self.root).is_some()
    }

    /// Works below a node until its numbers reach `limits` or the budget is spent.
    fn descend(&mut self, id: NodeId, limits: Numbers) {
        while let Some((edge, child_limits)) = self.graph.select(id, limits) {
            if self.is_spent || self.graph.is_full() {
                return;
            }
            let (cell, child) = self.graph.follow(edge);
            let is_attack = self.is_attackers_turn();
            self.board.play(cell);
            if let Some(guide) = &mut self.guide {
                guide.play(&self.board, is_attack);
            }
            match child {
                Some(child) => self.descend(child, child_limits),
                None => {
                    let child = self.find_or_expand();
                    self.graph.link(edge, child);
                    self.is_spent = self.board.nodes >= self.node_limit;
                }
            }
            if let Some(guide) = &mut self.guide {
                guide.undo(&self.board, is_attack);
            }
            self.board.undo();
        }
        if self.is_attackers_turn()
            && let Some(guide) = &mut self.guide
            && self.graph.mover_succeeds(id) == Some(true)
            && let Some((winner, _)) = self.graph.main_move(id)
        {
            guide.remember(&self.board, winner);
        }
    }

    /// Stones only ever arrive, so a position has one depth, and a transposition is exact.
    fn find_or_expand(&mut self) -> NodeId {
        self.graph.find(self.board.hash()).unwrap_or_else(|| {
            let expansion = self.expand();
            self.graph.add(self.board.hash(), expansion)
        })
    }

    /// For the node of the board's position, once it is solved.
    fn winner_is_attacker(&self, id: NodeId) -> Option<bool> {
        self.graph
            .mover_succeeds(id)
            .map(|succeeds| succeeds == self.is_attackers_turn())
    }

    fn is_attackers_turn(&self) -> bool {
        self.board.turn() == self.goal.attacker
    }

    fn plies_left(&self) -> usize {
        usize::from(self.goal.plies).saturating_sub(self.board.ply())
    }
}
