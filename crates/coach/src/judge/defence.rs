//! Whether a move holds, and whether any does.

use gomoku_engine::{Report, Verdict};
use gomoku_rules::{Game, Point};

use super::{DEPTH, Judge, Proof};
use crate::stone::after;

const NODES_TO_CHOOSE: u64 = 20_000;
const NODES_TO_ATTACK: u64 = 30_000;
const NODES_TO_EXHAUST: u64 = 100_000;
const NODES_TO_PROVE_LOST: u64 = 100_000;
/// How many threats in a row a defence may make before it must show a move that holds by itself.
const MOST_DELAYS: u8 = 4;

/// What becomes of a move.
#[derive(Clone, Debug)]
pub enum Fate {
    /// The opponent has no win by fours or threats within this depth.
    Holds(u8),
    /// The opponent's win, from the position after the move.
    Loses(Proof),
    Unknown,
}

/// What the side to move can do.
#[derive(Clone, Debug)]
pub enum Defence {
    Holds {
        point: Point,
        depth: u8,
    },
    /// Every legal move loses. The line starts with one of them.
    Lost(Proof),
    Unknown,
}

/// What a defence must achieve.
#[derive(Clone, Copy)]
struct Test {
    /// The least depth to which the opponent's attacks must be exhausted.
    depth: u8,
    delays_left: u8,
}

impl Test {
    const fn new(depth: u8) -> Self {
        Self {
            depth,
            delays_left: MOST_DELAYS,
        }
    }
}

impl Judge {
    /// Whether a legal move leaves the opponent no win within at least `depth`.
    pub async fn fate(&mut self, game: &Game, point: Point, depth: u8) -> Fate {
        self.test_move(game, point, Test::new(depth)).await
    }

    /// The engine's favourite among the moves that hold against a win like `threat`. `refuted` is a
    /// move known to lose to it.
    pub async fn defend(&mut self, game: &Game, threat: &Proof, refuted: Option<Point>) -> Defence {
        let known = refuted.map(|point| threat.clone().after_defence(point));
        let test = Test::new(threat.depth());
        self.test_moves(game, &threat.line, known, test).await
    }

    async fn test_move(&mut self, game: &Game, point: Point, test: Test) -> Fate {
        let Some(next) = after(game, point) else {
            return Fate::Unknown;
        };
        if next.outcome().is_some() {
            return Fate::Holds(DEPTH);
        }
        let attacker = next.position().turn();
        let mut depth = DEPTH;
        let mut verdict = self.attack(&next, attacker, depth, NODES_TO_ATTACK).await;
        if verdict == Verdict::OutOfBudget {
            depth = test.depth;
            verdict = self.attack(&next, attacker, depth, NODES_TO_EXHAUST).await;
        }
        match verdict {
            Verdict::Win(line) => Fate::Loses(Proof::by_threats(line)),
            Verdict::OutOfBudget => Fate::Unknown,
            Verdict::NoWin => self.follow_up(&next, point, depth, test).await,
        }
    }

    /// A four or a three breaks any run of threats, but may only put the loss off. So may a move
    /// that the engine sees losing to a quiet reply. Either must still hold after that reply.
    async fn follow_up(&mut self, next: &Game, point: Point, depth: u8, test: Test) -> Fate {
        let Some(reply) = self.search(next, NODES_TO_CHOOSE).await else {
            return Fate::Holds(depth);
        };
        let is_forcing = !next.position().shapes_through(point).is_empty();
        let later = after(next, reply.best).filter(|later| later.outcome().is_none());
        let Some(later) = later.filter(|_| sees_win(reply) || is_forcing && !sees_loss(reply))
        else {
            return Fate::Holds(depth);
        };
        let Some(delays_left) = test.delays_left.checked_sub(1) else {
            return Fate::Unknown;
        };
        let test = Test {
            delays_left,
            ..test
        };
        match Box::pin(self.test_moves(&later, &[], None, test)).await {
            Defence::Holds { .. } => Fate::Holds(depth),
            Defence::Lost(proof) => Fate::Loses(proof.after_attack(reply.best)),
            Defence::Unknown => Fate::Unknown,
        }
    }

    /// `known` is the proof against one move, which need not be tested.
    async fn test_moves(
        &mut self,
        game: &Game,
        suggested: &[Point],
        known: Option<Proof>,
        test: Test,
    ) -> Defence {
        let Some(favourite) = self.search(game, NODES_TO_CHOOSE).await else {
            return Defence::Unknown;
        };
        let attacker = !game.position().turn();
        let mut tally = Tally::new(known);
        if !sees_loss(favourite)
            && let Some(held) = self
                .test_each(game, [favourite.best], test, &mut tally)
                .await
        {
            return held;
        }
        if let Some(proof) = self.find_win(game, attacker, NODES_TO_PROVE_LOST).await {
            return Defence::Lost(proof);
        }
        let suggested = [&[favourite.best], suggested].concat();
        let ranked = self.rank(game, &suggested).await;
        let moves = ranked.iter().map(|ranked| ranked.point);
        let moves = moves.chain(game.position().legal_points());
        let held = self.test_each(game, moves, test, &mut tally).await;
        held.unwrap_or(match tally.longest {
            Some(proof) if tally.all_lose => Defence::Lost(proof),
            _ => Defence::Unknown,
        })
    }

    /// The first of `moves` that holds.
    async fn test_each(
        &mut self,
        game: &Game,
        moves: impl IntoIterator<Item = Point>,
        test: Test,
        tally: &mut Tally,
    ) -> Option<Defence> {
        for point in moves {
            if tally.tried.contains(&point) {
                continue;
            }
            if self.allowance == 0 {
                return Some(Defence::Unknown);
            }
            tally.tried.push(point);
            match self.test_move(game, point, test).await {
                Fate::Holds(depth) => return Some(Defence::Holds { point, depth }),
                Fate::Loses(proof) => tally.add(proof.after_defence(point)),
                Fate::Unknown => tally.all_lose = false,
            }
        }
        None
    }
}

/// The moves that have not held.
struct Tally {
    tried: Vec<Point>,
    all_lose: bool,
    longest: Option<Proof>,
}

impl Tally {
    fn new(known: Option<Proof>) -> Self {
        Self {
            tried: known.iter().map(|proof| proof.line[0]).collect(),
            all_lose: true,
            longest: known,
        }
    }

    fn add(&mut self, proof: Proof) {
        let longest = self.longest.get_or_insert(Proof::FINISHED);
        longest.is_all_threats &= proof.is_all_threats;
        if proof.line.len() > longest.line.len() {
            longest.line = proof.line;
        }
    }
}

const fn sees_win(report: Report) -> bool {
    report.is_decided() && report.score > 0
}

const fn sees_loss(report: Report) -> bool {
    report.is_decided() && report.score < 0
}
