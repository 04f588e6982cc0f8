//! Whether one move holds: the test behind every verdict.

use gomoku_engine::Verdict;
use gomoku_rules::{Game, Point};

use super::{
    budget::{Judge, sees_loss, sees_win},
    check::NODES_TO_CONFIRM,
    proof::{DEPTH, Defence, Proof, Safety},
};
use crate::stone::{after, ongoing_after};

const NODES_TO_REPEAT_WIN: u64 = 3_000;
const NODES_TO_FIND_WIN: u64 = 80_000;
const NODES_TO_EXHAUST: u64 = 60_000;
const NODES_TO_MATCH_THREAT: u64 = 170_000;
const NODES_TO_REOPEN: u64 = 30_000;
const NODES_TO_REPLY: u64 = 15_000;
/// Ruling out every attack costs several times as much with each move of depth.
const USUAL_DEPTH: u8 = 9;
/// A move must be cleared this far, unless the win that it has to stop is shorter.
const LEAST_DEPTH: u8 = 7;
/// How many threats in a row a defence may make before it must show a move that holds by itself.
const MOST_DELAYS: u8 = 4;

/// What a move is tested against.
#[derive(Clone, Copy)]
pub struct Test {
    /// The length of the win that it has to stop.
    threat: u8,
    /// The first move of that win, if the prover did not find it unaided.
    opener: Option<Point>,
    /// The length of the shortest win known against its fellow moves. Most fall to the same one.
    pub quickest: u8,
    /// The defender's threats that led here.
    delays: u8,
}

impl Test {
    pub fn against(threat: &Proof) -> Self {
        let first = threat.line.first().copied();
        Self {
            threat: threat.depth(),
            opener: first.filter(|_| !threat.is_all_threats),
            quickest: threat.depth(),
            delays: 0,
        }
    }
}

impl Judge {
    /// Whether a legal move leaves the opponent no win.
    pub async fn safety(&mut self, game: &Game, point: Point, test: Test) -> Safety {
        let Some(next) = after(game, point) else {
            return Safety::Unknown;
        };
        if next.outcome().is_some() {
            return Safety::Holds(DEPTH);
        }
        let depth = match self.withstands(&next, test).await {
            Safety::Holds(depth) => depth,
            other => return other,
        };
        let attacker = next.position().turn();
        if let Some(opener) = test.opener
            && let Some(later) = ongoing_after(&next, opener)
            && let Some(proof) = self.find_win(&later, attacker, NODES_TO_REOPEN).await
        {
            return Safety::Loses(proof.after_attack(opener));
        }
        self.follow_up(&next, point, depth, test).await
    }

    /// Looks for a win at any depth, then rules one out as deep as the budget allows.
    async fn withstands(&mut self, next: &Game, test: Test) -> Safety {
        let mut cleared = 0;
        let mut looks = vec![
            (test.quickest, NODES_TO_REPEAT_WIN),
            (DEPTH, NODES_TO_FIND_WIN),
            (USUAL_DEPTH, NODES_TO_EXHAUST),
            (LEAST_DEPTH, NODES_TO_EXHAUST),
        ];
        if test.delays == 0 {
            // A move that loses just as fast is no better, so this depth gets the longest look.
            looks.push((test.threat, NODES_TO_MATCH_THREAT));
        }
        for (depth, nodes) in looks {
            if depth <= cleared {
                continue;
            }
            let is_cut_short = self.allowance() < nodes;
            match self
                .attack(next, next.position().turn(), depth, nodes)
                .await
            {
                Verdict::Win(line) => return Safety::Loses(Proof::by_threats(line)),
                Verdict::NoWin => cleared = depth,
                Verdict::OutOfBudget if is_cut_short => return Safety::Unknown,
                Verdict::OutOfBudget => {}
            }
        }
        if cleared > 0 && cleared >= test.threat.min(LEAST_DEPTH) {
            Safety::Holds(cleared)
        } else {
            Safety::Unknown
        }
    }

    /// A four or a three breaks any run of threats, but may only put the loss off. So may a move
    /// that the engine sees losing to a quiet reply. Either must still hold after that reply.
    async fn follow_up(&mut self, next: &Game, point: Point, depth: u8, test: Test) -> Safety {
        let Some(reply) = self.search(next, NODES_TO_REPLY).await else {
            return Safety::Holds(depth);
        };
        if sees_win(reply)
            && let Some(proof) = self
                .confirm(next, next.position().turn(), NODES_TO_CONFIRM)
                .await
        {
            return Safety::Loses(proof);
        }
        let is_forcing = !next.position().shapes_through(point).is_empty();
        let is_in_doubt = sees_win(reply) || is_forcing && !sees_loss(reply);
        let Some(later) = ongoing_after(next, reply.best).filter(|_| is_in_doubt) else {
            return Safety::Holds(depth);
        };
        if test.delays == MOST_DELAYS {
            return Safety::Unknown;
        }
        if let Some(proof) = self.forced_loss(&later).await {
            return Safety::Loses(proof.after_attack(reply.best));
        }
        let test = Test {
            opener: None,
            delays: test.delays + 1,
            ..test
        };
        match Box::pin(self.test_moves(&later, &[], None, test)).await {
            Defence::Holds { .. } => Safety::Holds(depth),
            Defence::Lost(proof) => Safety::Loses(proof.after_attack(reply.best)),
            Defence::Unknown => Safety::Unknown,
        }
    }
}
