//! The last move at which the loser still had a game.

use gomoku_rules::{Color, Game, Point};

use super::{
    findings::{Case, Topic},
    teacher::Teacher,
};
use crate::{
    Stone,
    judge::{Check, LOST, NODES_TO_CHECK},
};

const NODES_TO_SCREEN: u64 = 15_000;
const NODES_TO_CHOOSE: u64 = 120_000;
/// How many moves get the full check before the best guess among the rest is taken.
const MOST_CHECKS: usize = 3;
/// Scores are on the engine's scale. With less than this, a chance of one in eight, a game is gone.
const ALIVE: i32 = -400;
/// A smaller fall is within the evaluation's noise.
const LEAST_FALL: i32 = 150;
/// Past this, being further behind or ahead makes no difference.
const DECIDED: i32 = 1_000;

/// A move and the engine's other choice, as far as they have been looked at.
struct Suspect {
    index: usize,
    better: Point,
    score: i32,
    fall: i32,
}

impl Teacher {
    /// Walks back from the end. If no move threw the game away, it takes the one that cost most.
    pub async fn turning_point(&mut self, loser: Color) -> Option<Case> {
        let (mut suspects, mut checks, mut later) = (Vec::new(), 0, DECIDED);
        for index in self.moves_of(Some(loser)) {
            let (before, played) = self.at(index);
            let Some(other) = self
                .judge
                .best_but(&before, &[played], NODES_TO_SCREEN)
                .await
            else {
                continue;
            };
            // What the opponent went on to reach counts against the move too.
            let reply = self
                .judge
                .search(&self.game.truncated(index + 1), NODES_TO_SCREEN)
                .await;
            let own = reply.map_or(LOST, |it| -it.score).clamp(-DECIDED, later);
            let mut suspect = Suspect::new(index, other.moves[0], other.score, own);
            if self.has_case_at(index) {
                later = suspect.score.max(own);
                continue;
            }
            if suspect.score >= ALIVE && suspect.fall >= LEAST_FALL && checks < MOST_CHECKS {
                checks += 1;
                match self.examine(index, own).await {
                    Ok(case) => return Some(case),
                    Err(closer) => suspect = closer.unwrap_or(suspect),
                }
            }
            later = suspect.score.max(own);
            suspects.push(suspect);
        }
        suspects.retain(|it| it.score > -DECIDED);
        suspects.sort_by_key(|it| it.fall);
        let is_only = self.shown.borrow().cases.is_empty();
        while let Some(Suspect {
            index,
            better,
            fall,
            ..
        }) = suspects.pop()
        {
            if fall < LEAST_FALL && !is_only {
                break;
            }
            let (before, _) = self.at(index);
            let score = self
                .judge
                .check(&before, better, NODES_TO_CHOOSE)
                .await
                .score();
            if score > LOST || suspects.is_empty() {
                return Some(
                    self.losing(index, Topic::TurningPoint, better, LOST, None)
                        .await,
                );
            }
        }
        None
    }

    /// The case of a move that scores `own`, or else what a closer look makes of it.
    async fn examine(&mut self, index: usize, own: i32) -> Result<Case, Option<Suspect>> {
        let (before, played) = self.at(index);
        let (mover, next) = (before.position().turn(), self.game.truncated(index + 1));
        let judge = self.judge.allow(2 * NODES_TO_SCREEN);
        if let Some(win) = judge.find_win(&before, mover, NODES_TO_SCREEN).await
            && let Some(case) = self.missed_unless_kept(index, win).await
        {
            return Ok(case);
        }
        let mut excluded = delays(&before);
        excluded.push(played);
        let line = self
            .judge
            .best_but(&before, &excluded, NODES_TO_CHOOSE)
            .await
            .ok_or(None)?;
        let mut suspect = Suspect::new(index, line.moves[0], line.score, own);
        if suspect.score >= ALIVE {
            let score = self
                .judge
                .check(&before, suspect.better, NODES_TO_CHECK)
                .await
                .score();
            suspect = Suspect::new(index, suspect.better, score, own);
        }
        if suspect.score < ALIVE || suspect.fall < LEAST_FALL {
            return Err(Some(suspect));
        }
        let allowed = match self.judge.check(&before, played, NODES_TO_CHOOSE).await {
            Check::Loses(proof) => Some(self.judge.shorten(&next, !mover, proof).await),
            // The game went wrong later, whatever came of it.
            Check::Scores(score) if suspect.score - score < LEAST_FALL / 2 => {
                return Err(Some(Suspect::new(
                    index,
                    suspect.better,
                    suspect.score,
                    score,
                )));
            }
            Check::Scores(_) => None,
        };
        Ok(self
            .losing(
                index,
                Topic::TurningPoint,
                suspect.better,
                suspect.score,
                allowed,
            )
            .await)
    }
}

impl Suspect {
    fn new(index: usize, better: Point, score: i32, own: i32) -> Self {
        let score = score.clamp(-DECIDED, DECIDED);
        let fall = score - own;
        Self {
            index,
            better,
            score,
            fall,
        }
    }
}

/// The fours that block nothing. They put the question off, and so teach nothing.
fn delays(game: &Game) -> Vec<Point> {
    let stones = game
        .position()
        .legal_points()
        .map(|it| Stone::new(game, it));
    let delays = stones.filter(|it| it.makes_four() && it.makes.len() == 1 && it.blocks.is_empty());
    delays.map(|it| it.point).collect()
}
