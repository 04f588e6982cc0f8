//! Whether a move that changed the standing is a key moment.

use gomoku_rules::{Game, Point};

use super::{
    findings::Standing,
    reviewer::{Known, Reviewer},
};
use crate::{
    Kind, Moment, Stone, Win,
    judge::{DEPTH, Defence, Proof},
};

/// What one search for a defence may take from the reserve, and what it gets when that is spent.
const MOST_NODES_TO_DEFEND: u64 = 900_000;
const LEAST_NODES_TO_DEFEND: u64 = 250_000;
/// A position lost within this many stones has no resistance worth naming.
const HOPELESS: usize = 6;

impl Reviewer {
    /// The opponent wins after `played`. It is a losing move if another one wins or holds.
    pub async fn judge_loss(
        &mut self,
        game: &Game,
        played: Point,
        win: Option<Proof>,
        allowed: Proof,
    ) -> Known {
        let (count, mover) = (game.moves().len(), game.position().turn());
        if win.is_none()
            && let Some(proof) = self
                .judge
                .allow(LEAST_NODES_TO_DEFEND)
                .forced_loss(game)
                .await
        {
            if proof.line.len() > HOPELESS {
                self.find_collapse(game, played, allowed).await;
            }
            return Known::Defence(Defence::Lost(proof));
        }
        let next = self.game.truncated(count + 1);
        let allowed = self.judge.shorten(&next, !mover, allowed).await;
        self.proofs[count + 1] = Some(allowed.clone());
        let known = match win {
            Some(win) => Known::Wins(self.judge.shorten(game, mover, win).await),
            None => Known::Defence(self.defend(game, &allowed, Some(played)).await),
        };
        let (better, depth, missed) = match known {
            Known::Wins(ref win) => (win.line[0], DEPTH, Win::new(game, mover, win.clone())),
            Known::Defence(Defence::Holds { point, depth })
                if allowed.is_all_threats || self.prefers(game, point, played).await =>
            {
                (point, depth, None)
            }
            _ => {
                self.find_collapse(game, played, allowed).await;
                return match known {
                    Known::Defence(Defence::Lost(_)) => known,
                    _ => Known::Defence(Defence::Unknown),
                };
            }
        };
        let allowed = Win::new(&next, !mover, allowed);
        let moment = Moment::new(Kind::Losing, game, played, better, depth, allowed, missed);
        self.review.moments.insert(0, moment);
        known
    }

    /// The mover had a win. `played` missed it if the opponent now has a move that holds.
    pub async fn judge_miss(&mut self, game: &Game, played: Point, win: Proof, later: Known) {
        let (count, mover) = (game.moves().len(), game.position().turn());
        let next = self.game.truncated(count + 1);
        let opener = win.line[0];
        let win = self.judge.shorten(game, mover, win).await;
        let defence = match later {
            // A proof shows that its first move keeps the win.
            _ if [opener, win.line[0]].contains(&played) => Some(Defence::Lost(Proof::FINISHED)),
            _ if next.outcome().is_some() => None,
            Known::Defence(found) => Some(found),
            _ => Some(self.defend(&next, &win, None).await),
        };
        let (escape, depth) = match defence {
            None => (None, DEPTH),
            Some(Defence::Holds { point, depth }) => (Some(Stone::new(&next, point)), depth),
            Some(Defence::Lost(_)) => {
                self.review.standings[count + 1] = Some(Standing::Won(mover));
                (self.review.moments).retain(|moment| moment.index != count + 1);
                return;
            }
            Some(Defence::Unknown) => return,
        };
        let (better, missed) = (win.line[0], Win::new(game, mover, win));
        let moment = Moment::new(Kind::MissedWin, game, played, better, depth, None, missed);
        self.review.moments.insert(0, Moment { escape, ..moment });
    }

    async fn defend(&mut self, game: &Game, threat: &Proof, refuted: Option<Point>) -> Defence {
        let nodes = (self.reserve).clamp(LEAST_NODES_TO_DEFEND, MOST_NODES_TO_DEFEND);
        let defence = self.judge.allow(nodes).defend(game, threat, refuted).await;
        self.reserve = (self.reserve).saturating_sub(nodes - self.judge.allowance());
        defence
    }

    /// A move refuted only by hindsight may pass the same test as the one that is to replace it.
    /// That one is then called better only if the engine agrees.
    async fn prefers(&mut self, game: &Game, better: Point, played: Point) -> bool {
        self.judge.rate(game, better).await > self.judge.rate(game, played).await
    }
}
