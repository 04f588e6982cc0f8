//! What one move promises.

use gomoku_rules::{Game, Outcome, Point};
use serde::{Deserialize, Serialize};

use crate::{
    judge::{Judge, Proof, Ranked, percent},
    stone::after,
};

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

/// A move under study.
pub struct Entry {
    pub candidate: Candidate,
    score: i32,
}

impl Entry {
    pub fn is_proved(&self) -> bool {
        !matches!(self.candidate.prospect, Prospect::Chance(_))
    }

    pub fn wins(&self) -> bool {
        matches!(self.candidate.prospect, Prospect::WinsIn(_))
    }

    pub fn loses(&self) -> bool {
        matches!(self.candidate.prospect, Prospect::LosesIn(_))
    }

    /// Quick wins first, then opinions, then slow losses.
    pub fn merit(&self) -> (i32, i32) {
        match self.candidate.prospect {
            Prospect::WinsIn(moves) => (1, -(moves as i32)),
            Prospect::Chance(_) => (0, self.score),
            Prospect::LosesIn(moves) => (-1, moves as i32),
        }
    }
}

/// The prover's own choice, which the engine may not think of.
pub async fn winning_move(judge: &mut Judge, game: &Game, nodes: u64) -> Option<Entry> {
    let mover = game.position().turn();
    let line = judge
        .allow(nodes)
        .find_short_win(game, mover, nodes)
        .await?
        .line;
    let candidate = Candidate {
        point: *line.first()?,
        prospect: Prospect::WinsIn(line.len().div_ceil(2)),
        line,
    };
    Some(Entry {
        candidate,
        score: 0,
    })
}

/// Searches a move, and tries to prove a win for the side that the search favours.
pub async fn study(judge: &mut Judge, game: &Game, point: Point, nodes: u64) -> Option<Entry> {
    let Ranked { score, reply, .. } = judge.weigh(game, point, nodes).await?;
    let (next, mover) = (after(game, point)?, game.position().turn());
    let favoured = if score > 0 { mover } else { !mover };
    let proof = match (reply, next.outcome()) {
        (Some(reply), _) => {
            let nodes = if reply.is_decided() { nodes } else { nodes / 8 };
            judge.allow(2 * nodes);
            judge.find_short_win(&next, favoured, nodes).await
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
pub async fn extend_line(judge: &mut Judge, game: &Game, line: &mut Vec<Point>, mut nodes: u64) {
    let mut at = (line.iter()).try_fold(game.clone(), |game, &point| after(&game, point));
    while let Some(game) = at.filter(|_| line.len() < LONGEST_OPINION)
        && let Some(report) = judge.search(&game, nodes.max(500)).await
    {
        line.push(report.best);
        at = after(&game, report.best);
        nodes /= 2;
    }
}
