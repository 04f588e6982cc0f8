//! The best few moves of a position, searched in rounds of growing length.

mod entry;

use std::{cell::RefCell, cmp::Reverse, rc::Rc};

pub use entry::{Candidate, Prospect};
use entry::{Entry, extend_line, study, winning_move};
use gomoku_rules::{Game, Point};
use serde::{Deserialize, Serialize};

use crate::{Job, judge::Judge};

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
const SIFTING_ROUNDS: usize = 2;

/// What is known about a position so far.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Analysis {
    /// Rounds finished. The rest changes only when this does.
    pub round: usize,
    /// Plies that the engine has searched from the position.
    pub depth: u32,
    /// Up to three moves, best first, with no mirror images and none that is as bad as a move
    /// anywhere. None if the game is over.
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

async fn run(game: Game, analysis: Rc<RefCell<Analysis>>) {
    let mut judge = Judge::new();
    let ranked = judge.rank(&game, &[]).await;
    let mut order: Vec<Point> = ranked.iter().map(|ranked| ranked.point).collect();
    // Mirror images count as one, so that an opening's three best moves are not one move three times.
    let board = game.position().board();
    let keeps_board = |&way: &u8| Point::all().all(|p| board.at(p) == board.at(p.image(way)));
    let symmetries: Vec<u8> = (0..8).filter(keeps_board).collect();
    let is_new = |entries: &[Entry], point| {
        let mut known = entries.iter().map(|entry| entry.candidate.point);
        !known.any(|known| symmetries.iter().any(|&way| known.image(way) == point))
    };
    let mut proved: Vec<Entry> = Vec::new();
    for (round, (nodes, width)) in ROUNDS.into_iter().enumerate() {
        let Some(root) = judge.search(&game, nodes).await else {
            return;
        };
        let mut entries = std::mem::take(&mut proved);
        if entries.iter().all(Entry::loses) {
            entries.extend(winning_move(&mut judge, &game, nodes).await);
        }
        let mut studied = 0;
        for point in [root.best].into_iter().chain(order.clone()) {
            if studied < width
                && is_new(&entries, point)
                && let Some(entry) = study(&mut judge, &game, point, nodes).await
            {
                // While searches are short, a move that loses leaves its place to the next.
                studied += usize::from(!entry.loses() || round >= SIFTING_ROUNDS);
                entries.push(entry);
            }
        }
        entries.sort_by_key(|entry| Reverse(entry.merit()));
        let place = |point| entries.iter().position(|e| e.candidate.point == point);
        order.sort_by_key(|&point| place(point).unwrap_or(usize::MAX));
        let mut candidates = Vec::new();
        for entry in worth_showing(&entries) {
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
        proved = entries.into_iter().filter(Entry::is_proved).collect();
        order.retain(|&point| is_new(&proved, point));
        if order.is_empty() || proved.get(SHOWN - 1).is_some_and(Entry::wins) {
            return;
        }
    }
}

/// `entries` are in order of merit. Where many lose equally fast, they just ignore a threat.
fn worth_showing(entries: &[Entry]) -> &[Entry] {
    let worst = entries
        .last()
        .filter(|entry| entry.loses())
        .map(Entry::merit);
    let better = entries.partition_point(|entry| Some(entry.merit()) != worst);
    let is_crowded = entries.len() - better > SHOWN;
    let count = if is_crowded {
        better.max(1)
    } else {
        entries.len()
    };
    &entries[..count.min(SHOWN)]
}
