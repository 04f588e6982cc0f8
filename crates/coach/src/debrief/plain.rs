//! The mistakes that anyone can see once they are pointed out.

use gomoku_engine::Verdict;
use gomoku_rules::{Game, Point};

use super::{
    findings::{Case, Topic},
    teacher::Teacher,
};
use crate::{
    Kind, Moment, Stone, Win,
    judge::{COMFORTABLE, DEPTH, LOST, NODES_TO_CHECK, Proof, SHORT_LOSS},
    stone::after,
    threats,
};

/// In stones: a double threat, an open four and the five.
const SHORT_WIN: u8 = 5;
const NODES_FOR_SHORT_WIN: u64 = 2_000;
const NODES_TO_KEEP_WIN: u64 = 20_000;
const NODES_TO_CHOOSE_BLOCK: u64 = 40_000;
const NODES_TO_CLEAR: u64 = 20_000;

impl Teacher {
    pub fn missed_five(&self, index: usize) -> Option<Case> {
        let (before, played) = self.at(index);
        let mover = before.position().turn();
        let fives = threats(before.position(), mover).winning_points;
        let five = *fives.first().filter(|_| !fives.contains(&played))?;
        self.missed(index, Proof::by_threats(vec![five]))
    }

    pub async fn plain_case(&mut self, index: usize) -> Option<Case> {
        let (before, played) = self.at(index);
        let (mover, next) = (before.position().turn(), self.game.truncated(index + 1));
        if before.position().check(played).is_err() {
            return self.foul(index).await;
        }
        let judge = self.judge.allow(2 * NODES_FOR_SHORT_WIN);
        if let Verdict::Win(line) = judge
            .attack(&before, mover, SHORT_WIN, NODES_FOR_SHORT_WIN)
            .await
        {
            let is_new = line[0] != played && !self.repeats(Topic::MissedWin, index);
            return if is_new {
                self.missed_unless_kept(index, Proof::by_threats(line))
                    .await
            } else {
                None
            };
        }
        if next.outcome().is_some() {
            return None;
        }
        let judge = self.judge.allow(2 * NODES_FOR_SHORT_WIN);
        let Verdict::Win(line) = judge
            .attack(&next, !mover, SHORT_LOSS, NODES_FOR_SHORT_WIN)
            .await
        else {
            return None;
        };
        let allowed = self
            .judge
            .shorten(&next, !mover, Proof::by_threats(line))
            .await;
        let (strongest, blocks) = (
            before.position().shapes(!mover),
            Stone::new(&before, played).blocks,
        );
        let is_four = strongest.first().is_some_and(|it| it.kind.is_four());
        let is_ignored = !strongest.is_empty() && (is_four || blocks.is_empty());
        let topic = if is_ignored && allowed.depth() <= 3 {
            Topic::Unblocked
        } else {
            Topic::Overlooked
        };
        if self.repeats(topic, index) {
            return None;
        }
        self.stoppable(index, topic, allowed).await
    }

    /// The mover had this win. It is no case if the move played is seen to win too.
    pub async fn missed_unless_kept(&mut self, index: usize, win: Proof) -> Option<Case> {
        let (before, played) = self.at(index);
        let check = self.judge.check(&before, played, NODES_TO_KEEP_WIN).await;
        let is_kept = check.score() > -LOST / 2 || self.wins_on_from(index).await;
        let win = self
            .judge
            .shorten(&before, before.position().turn(), win)
            .await;
        self.missed(index, win)
            .filter(|case| !is_kept && case.moment.better.point != played)
    }

    /// A losing move with a better one that has been checked. `allowed` is the opponent's win.
    pub async fn losing(
        &mut self,
        index: usize,
        topic: Topic,
        better: Point,
        score: i32,
        allowed: Option<Proof>,
    ) -> Case {
        let (before, played) = self.at(index);
        let (winner, next) = (!before.position().turn(), self.game.truncated(index + 1));
        let is_foul = topic == Topic::Foul;
        let depth = match score > LOST && (allowed.is_some() || is_foul) {
            true => self.cleared(&before, better).await,
            false => 0,
        };
        let allowed = allowed.and_then(|proof| Win::new(&next, winner, proof));
        let moment = Moment::new(Kind::Losing, &before, played, better, depth, allowed, None);
        Case {
            topic,
            shape: moment.better.blocks.first().cloned(),
            is_proved: depth > 0 && score >= COMFORTABLE,
            moment,
        }
    }

    pub fn at(&self, index: usize) -> (Game, Point) {
        (self.game.truncated(index), self.game.moves()[index])
    }

    fn missed(&self, index: usize, proof: Proof) -> Option<Case> {
        let (before, played) = self.at(index);
        let (mover, better) = (before.position().turn(), proof.line[0]);
        let win = Win::new(&before, mover, proof)?;
        let topic = if win.moves() == 1 {
            Topic::MissedFive
        } else {
            Topic::MissedWin
        };
        let mut shapes = before.position().shapes(mover).into_iter();
        Some(Case {
            topic,
            shape: shapes.find(|shape| shape.completions.contains(&better)),
            moment: Moment::new(
                Kind::MissedWin,
                &before,
                played,
                better,
                DEPTH,
                None,
                Some(win),
            ),
            is_proved: true,
        })
    }

    /// Whether the prover shows that the move played wins as well.
    async fn wins_on_from(&mut self, index: usize) -> bool {
        let next = self.game.truncated(index + 1);
        let mover = !next.position().turn();
        let judge = self.judge.allow(NODES_TO_KEEP_WIN);
        next.outcome().is_none()
            && judge
                .find_win(&next, mover, NODES_TO_KEEP_WIN)
                .await
                .is_some()
    }

    async fn foul(&mut self, index: usize) -> Option<Case> {
        let (before, _) = self.at(index);
        let better = self
            .judge
            .best_but(&before, &[], NODES_TO_CHOOSE_BLOCK)
            .await?
            .moves[0];
        let score = self
            .judge
            .check(&before, better, NODES_TO_CHECK)
            .await
            .score();
        Some(self.losing(index, Topic::Foul, better, score, None).await)
    }

    /// A defence is worth learning even in a lost game, if it puts the end off: by a move for the
    /// block of a three or a four, and else by two.
    async fn stoppable(&mut self, index: usize, topic: Topic, allowed: Proof) -> Option<Case> {
        let (before, played) = self.at(index);
        let winner = !before.position().turn();
        let respite = allowed.depth() + if topic == Topic::Unblocked { 0 } else { 2 };
        let judge = self.judge.allow(2 * NODES_FOR_SHORT_WIN);
        if let Verdict::Win(_) = judge
            .attack(&before, winner, respite + 1, NODES_FOR_SHORT_WIN)
            .await
        {
            return None;
        }
        let stones = before
            .position()
            .legal_points()
            .map(|it| Stone::new(&before, it));
        let is_useless =
            |it: &Stone| it.blocks.is_empty() && (topic == Topic::Unblocked || it.makes_four());
        let mut excluded = Vec::from_iter(stones.filter(is_useless).map(|it| it.point));
        excluded.push(played);
        let better = self
            .judge
            .best_but(&before, &excluded, NODES_TO_CHOOSE_BLOCK)
            .await?
            .moves[0];
        let defended = after(&before, better)?;
        let judge = self.judge.allow(2 * NODES_TO_CLEAR);
        if defended.outcome().is_none()
            && judge
                .attack(&defended, winner, respite, NODES_TO_CLEAR)
                .await
                != Verdict::NoWin
        {
            return None;
        }
        let score = self
            .judge
            .check(&before, better, NODES_TO_CHECK)
            .await
            .score();
        let mut case = self
            .losing(index, topic, better, score, Some(allowed))
            .await;
        if score <= LOST {
            (case.moment.kind, case.moment.depth) = (Kind::Collapse, respite);
        }
        Some(case)
    }

    /// Within how many stones the prover rules out a win after a move, or else 0.
    async fn cleared(&mut self, before: &Game, point: Point) -> u8 {
        let Some(next) = after(before, point).filter(|next| next.outcome().is_none()) else {
            return DEPTH;
        };
        for depth in [9, 7, 5] {
            let judge = self.judge.allow(2 * NODES_TO_CLEAR);
            if judge
                .attack(&next, next.position().turn(), depth, NODES_TO_CLEAR)
                .await
                == Verdict::NoWin
            {
                return depth;
            }
        }
        0
    }
}
