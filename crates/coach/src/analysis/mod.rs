//! The best few moves of a position, from one long search that is looked at in rounds.

mod entry;

use std::{cell::RefCell, cmp::Reverse, rc::Rc};

pub use entry::{Candidate, Prospect};
use entry::{Entry, study, winning_move};
use gomoku_engine::Query;
use gomoku_rules::{Game, Point};
use serde::{Deserialize, Serialize};

use crate::{Coach, Job, judge::Judge};

const SHOWN: usize = 3;
/// The search's nodes by the end of each round.
const ROUNDS: [u64; 6] = [
    40_000, 250_000, 1_000_000, 3_500_000, 10_000_000, 25_000_000,
];
/// A proof may take one of this many shares of them.
const PROOF_SHARES: u64 = 10;

/// What is known about a position so far.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Analysis {
    /// Rounds finished. The rest changes only when this does.
    pub round: usize,
    /// Plies that the engine has searched from the position.
    pub depth: u32,
    /// Up to three moves, best first, with no mirror images and none that ignores a three or a
    /// four. None if the game is over.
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
    Coach::standard().analyse(game)
}

impl Coach {
    /// See [`analyse`].
    pub fn analyse(&self, game: &Game) -> Job<Analysis> {
        Job::new(Analysis::default(), |analysis| {
            run(Judge::new(self), game.clone(), analysis)
        })
    }
}

async fn run(mut judge: Judge, game: Game, analysis: Rc<RefCell<Analysis>>) {
    // Mirror images count as one, so that an opening's three best moves are not one move three times.
    let board = game.position().board();
    let keeps_board = |&way: &u8| Point::all().all(|p| board.at(p) == board.at(p.image(way)));
    let symmetries: Vec<u8> = (0..8).filter(keeps_board).collect();
    let original = |point: Point| symmetries.iter().map(|&way| point.image(way)).min();
    let images = Point::all().filter(|&point| original(point) != Some(point));
    judge.begin(
        &game,
        Query::analyse(SHOWN).without(images),
        ROUNDS[ROUNDS.len() - 1],
    );

    let mut entries: Vec<Entry> = Vec::new();
    for (round, nodes) in (1..).zip(ROUNDS) {
        let until = if round == ROUNDS.len() {
            u64::MAX
        } else {
            nodes
        };
        let (found, is_over) = judge.think_until(until).await;
        if found.lines.is_empty() {
            return;
        }
        entries.retain(Entry::is_proved);
        if entries.iter().all(Entry::loses) {
            entries.extend(winning_move(&mut judge, &game, nodes / PROOF_SHARES).await);
        }
        for line in &found.lines {
            if (entries.iter()).all(|it| original(it.candidate.point) != original(line.moves[0])) {
                entries.extend(study(&mut judge, &game, line, nodes / PROOF_SHARES).await);
            }
        }
        entries.sort_by_key(|entry| Reverse(entry.merit()));
        let shown = &entries[..entries.len().min(SHOWN)];
        analysis.replace(Analysis {
            round,
            depth: found.depth,
            candidates: shown.iter().map(|it| it.candidate.clone()).collect(),
        });
        let is_settled =
            shown.iter().all(Entry::is_proved) && (is_over || shown.iter().all(Entry::wins));
        if is_settled {
            return;
        }
    }
}
