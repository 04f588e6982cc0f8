//! Whether any move holds, and which is best.

use std::cmp::Reverse;

use gomoku_rules::{Game, Point};

use super::{
    budget::{Judge, sees_loss, sees_win},
    proof::{Defence, Proof, Safety},
    ranking::SHORTLIST,
    safety::Test,
};
use crate::Stone;

const NODES_TO_CHOOSE: u64 = 20_000;
const NODES_TO_PROVE_LOST: u64 = 30_000;
/// On the engine's scale, where 100 is about twelve percent of an even game.
const THREE_HANDICAP: i32 = 120;
const FOUR_HANDICAP: i32 = 300;

impl Judge {
    /// The engine's favourite among the moves that hold against a win like `threat`. `refuted` is a
    /// move known to lose to it.
    pub async fn defend(&mut self, game: &Game, threat: &Proof, refuted: Option<Point>) -> Defence {
        let known = refuted.map(|point| threat.clone().after_defence(point));
        let test = Test::against(threat);
        self.test_moves(game, &threat.line, known, test).await
    }

    /// The opponent's win, if the side to move faces a three or a four and has no answer. That leaves
    /// so few moves to try that it is worth asking before anything else.
    pub async fn forced_loss(&mut self, game: &Game) -> Option<Proof> {
        let attacker = !game.position().turn();
        if game.position().shapes(attacker).is_empty() {
            return None;
        }
        self.find_win(game, attacker, NODES_TO_PROVE_LOST).await
    }

    /// `known` is the proof against one move, which need not be tested.
    pub(super) async fn test_moves(
        &mut self,
        game: &Game,
        suggested: &[Point],
        known: Option<Proof>,
        test: Test,
    ) -> Defence {
        let mut tally = Tally {
            test,
            tried: known.iter().map(|proof| proof.line[0]).collect(),
            all_lose: true,
            longest: known,
        };
        let Some(favourite) = self.search(game, NODES_TO_CHOOSE).await else {
            return Defence::Unknown;
        };
        if !sees_loss(favourite)
            && (sees_win(favourite) || handicap(game, favourite.best, suggested) == 0)
            && let Some(found) = self.test_each(game, [favourite.best], &mut tally).await
        {
            return found;
        }
        let attacker = !game.position().turn();
        if let Some(proof) = self.find_win(game, attacker, NODES_TO_PROVE_LOST).await {
            return Defence::Lost(proof);
        }
        let shortlisted = [&[favourite.best], suggested].concat();
        let mut ranked = self.rank(game, &shortlisted).await;
        let shortlist = SHORTLIST.min(ranked.len());
        ranked[..shortlist].sort_by_cached_key(|ranked| {
            Reverse(ranked.score - handicap(game, ranked.point, suggested))
        });
        let moves = ranked.iter().map(|ranked| ranked.point);
        let moves = moves.chain(game.position().legal_points());
        let found = self.test_each(game, moves, &mut tally).await;
        found.unwrap_or(match tally.longest {
            Some(proof) if tally.all_lose => Defence::Lost(proof),
            _ => Defence::Unknown,
        })
    }

    /// The first of `moves` that holds, unless the budget runs out before.
    async fn test_each(
        &mut self,
        game: &Game,
        moves: impl IntoIterator<Item = Point>,
        tally: &mut Tally,
    ) -> Option<Defence> {
        for point in moves {
            if tally.tried.contains(&point) {
                continue;
            }
            if self.allowance() == 0 {
                return Some(Defence::Unknown);
            }
            tally.tried.push(point);
            match self.safety(game, point, tally.test).await {
                Safety::Holds(depth) => return Some(Defence::Holds { point, depth }),
                Safety::Loses(proof) => tally.add(point, proof),
                Safety::Unknown => tally.all_lose = false,
            }
        }
        None
    }
}

/// A threat made elsewhere teaches less than a direct defence, so it must be clearly better to be
/// preferred. `line` is the attack to be stopped.
fn handicap(game: &Game, point: Point, line: &[Point]) -> i32 {
    let stone = Stone::new(game, point);
    match () {
        () if line.is_empty() || stone.makes.is_empty() || !stone.blocks.is_empty() => 0,
        () if stone.makes_four() => FOUR_HANDICAP,
        () if line.contains(&point) => 0,
        () => THREE_HANDICAP,
    }
}

/// The moves that have not held.
struct Tally {
    test: Test,
    tried: Vec<Point>,
    all_lose: bool,
    longest: Option<Proof>,
}

impl Tally {
    fn add(&mut self, point: Point, proof: Proof) {
        self.test.quickest = self.test.quickest.min(proof.depth());
        let longest = self.longest.get_or_insert(Proof::FINISHED);
        longest.is_all_threats &= proof.is_all_threats;
        if proof.line.len() >= longest.line.len() {
            longest.line = proof.after_defence(point).line;
        }
    }
}
