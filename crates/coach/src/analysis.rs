//! The best few moves of a position, searched in rounds of growing length.

use std::{cell::RefCell, cmp::Reverse, rc::Rc};

use gomoku_rules::{Game, Outcome, Point};
use serde::{Deserialize, Serialize};

use crate::{
    Job,
    judge::{Judge, Proof, Ranked, percent},
    stone::after,
};

const SHOWN: usize = 3;
/// Each round's nodes for one search, and how many moves get one.
const ROUNDS: [(u64, usize); 6] = [
    (4_000, 12),
    (20_000, 10),
    (100_000, 8),
    (400_000, 6),
    (1_200_000, 5),
    (3_500_000, 4),
];
const LONGEST_OPINION: usize = 8;

/// What a move promises its side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Prospect {
    /// A proved win, with this many of the mover's stones in the line, the move included.
    WinsIn(usize),
    /// The evaluation's opinion of the mover's chance, from 1 to 99 percent.
    Chance(u8),
    /// A proved loss, with this many of the opponent's stones in the line.
    LosesIn(usize),
}

/// One of the best moves.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Candidate {
    /// The move.
    pub point: Point,
    /// What it promises.
    pub prospect: Prospect,
    /// The move and what may follow: up to the five if that is proved.
    pub line: Vec<Point>,
}

/// What is known about a position so far.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Analysis {
    /// Rounds finished. The rest changes only when this does.
    pub round: usize,
    /// Plies that the engine has searched from the position.
    pub depth: u32,
    /// Up to three moves, best first. None if the game is over.
    pub candidates: Vec<Candidate>,
}

/// Analyses a game's last position, ever deeper, and ends by itself.
///
/// ```
/// use gomoku_coach::{Prospect, analyse};
/// use gomoku_rules::{Game, Position, RuleSet, parse_moves};
///
/// let moves = parse_moves("h8 a1 i8 a3 j8 a5")?;
/// let mut job = analyse(&Game::replay(Position::new(RuleSet::Freestyle), &moves)?);
/// while job.result().round == 0 {
///     job.advance();
/// }
/// assert_eq!(job.result().candidates[0].prospect, Prospect::WinsIn(2));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn analyse(game: &Game) -> Job<Analysis> {
    Job::new(Analysis::default(), |analysis| run(game.clone(), analysis))
}

/// A move under study.
struct Entry {
    candidate: Candidate,
    score: i32,
}

impl Entry {
    fn is_proved(&self) -> bool {
        !matches!(self.candidate.prospect, Prospect::Chance(_))
    }

    fn merit(&self) -> (i32, i32) {
        match self.candidate.prospect {
            Prospect::WinsIn(moves) => (1, -(moves as i32)),
            Prospect::Chance(_) => (0, self.score),
            Prospect::LosesIn(moves) => (-1, moves as i32),
        }
    }
}

async fn run(game: Game, analysis: Rc<RefCell<Analysis>>) {
    let mut judge = Judge::new();
    let ranked = judge.rank(&game, &[]).await;
    let mut order: Vec<Point> = ranked.iter().map(|ranked| ranked.point).collect();
    let mut proved: Vec<Entry> = Vec::new();
    for (round, (nodes, width)) in ROUNDS.into_iter().enumerate() {
        let Some(root) = judge.search(&game, nodes).await else {
            return;
        };
        let mover = game.position().turn();
        let win = judge.allow(nodes).find_win(&game, mover, nodes).await;
        let mut entries = std::mem::take(&mut proved);
        let mut studied = 0;
        let first = win.iter().map(|win| win.line[0]).chain([root.best]);
        for point in first.chain(order.clone()) {
            if studied < width
                && entries.iter().all(|entry| entry.candidate.point != point)
                && let Some(entry) = study(&mut judge, &game, point, nodes).await
            {
                // A move that turns out to lose leaves its place to the next.
                studied += usize::from(entry.merit().0 >= 0);
                entries.push(entry);
            }
        }
        entries.sort_by_key(|entry| Reverse(entry.merit()));
        let place = |point| entries.iter().position(|e| e.candidate.point == point);
        order.sort_by_key(|&point| place(point).unwrap_or(usize::MAX));
        let mut candidates = Vec::new();
        for entry in entries.iter().take(SHOWN) {
            let mut candidate = entry.candidate.clone();
            if !entry.is_proved() {
                extend_line(&mut judge, &game, &mut candidate.line, nodes / 8).await;
            }
            candidates.push(candidate);
        }
        analysis.replace(Analysis {
            round: round + 1,
            depth: root.depth,
            candidates,
        });
        if entries.iter().take(SHOWN).all(Entry::is_proved) {
            return;
        }
        proved = entries.into_iter().filter(Entry::is_proved).collect();
    }
}

/// Searches a move, and tries to prove a win for the side that the search favours.
async fn study(judge: &mut Judge, game: &Game, point: Point, nodes: u64) -> Option<Entry> {
    let Ranked { score, reply, .. } = judge.weigh(game, point, nodes).await?;
    let (next, mover) = (after(game, point)?, game.position().turn());
    let favoured = if score > 0 { mover } else { !mover };
    let proof = match (reply, next.outcome()) {
        (Some(reply), _) => {
            let nodes = if reply.is_decided() { nodes } else { nodes / 8 };
            match judge
                .allow(2 * nodes)
                .find_win(&next, favoured, nodes)
                .await
            {
                Some(proof) => Some(judge.shorten(&next, favoured, proof).await),
                None => None,
            }
        }
        (None, Some(Outcome::Five { .. })) => Some(Proof::FINISHED),
        (None, _) => None,
    };
    let (prospect, rest) = match proof {
        Some(Proof { line, .. }) if favoured == mover => {
            (Prospect::WinsIn(line.len() / 2 + 1), line)
        }
        Some(Proof { line, .. }) => (Prospect::LosesIn(line.len().div_ceil(2)), line),
        None => (
            Prospect::Chance(reply.map_or(50, |reply| 100 - percent(reply.winning_chance()))),
            Vec::from_iter(reply.map(|reply| reply.best)),
        ),
    };
    let line = [vec![point], rest].concat();
    let candidate = Candidate {
        point,
        prospect,
        line,
    };
    Some(Entry { candidate, score })
}

/// Lets the engine play on, each move with half the thought of the one before.
async fn extend_line(judge: &mut Judge, game: &Game, line: &mut Vec<Point>, mut nodes: u64) {
    let mut at = (line.iter()).try_fold(game.clone(), |game, &point| after(&game, point));
    while let Some(game) = at.filter(|_| line.len() < LONGEST_OPINION)
        && let Some(report) = judge.search(&game, nodes.max(500)).await
    {
        line.push(report.best);
        at = after(&game, report.best);
        nodes /= 2;
    }
}
