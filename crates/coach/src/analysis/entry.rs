//! What one move promises.

use gomoku_engine::Line;
use gomoku_rules::{Game, Outcome, Point};
use serde::{Deserialize, Serialize};

use crate::{
    judge::{Judge, Proof, percent},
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

/// Takes one of the engine's lines, and tries to prove a win for the side that it favours.
pub async fn study(judge: &mut Judge, game: &Game, line: &Line, nodes: u64) -> Option<Entry> {
    let (point, score) = (*line.moves.first()?, line.score);
    let (next, mover) = (after(game, point)?, game.position().turn());
    let favoured = if score > 0 { mover } else { !mover };
    let proof = match next.outcome() {
        None => {
            let nodes = line.stones_to_five().map_or(nodes / 8, |_| nodes);
            judge.allow(2 * nodes);
            match judge.find_short_win(&next, favoured, nodes).await {
                None if line.stones_to_five().is_some() => {
                    judge.allow(nodes).confirm(&next, favoured, nodes).await
                }
                proof => proof,
            }
        }
        Some(Outcome::Five { .. }) => Some(Proof::FINISHED),
        Some(_) => None,
    };
    let (prospect, rest) = match proof {
        Some(Proof { line, .. }) if favoured == mover => {
            (Prospect::WinsIn(line.len() / 2 + 1), line)
        }
        Some(Proof { line, .. }) => (Prospect::LosesIn(line.len().div_ceil(2)), line),
        None => (
            Prospect::Chance(percent(line.winning_chance())),
            line.moves[1..line.moves.len().min(LONGEST_OPINION)].to_vec(),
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
