//! Finds the puzzles in a game, and estimates how hard each is.

use std::time::Duration;

use gomoku_engine::{Engine, Goal, Level, Means, Verdict};
use gomoku_rules::{Game, Point};

use super::{
    attempt::Ruling,
    goal::{by_fours, five_points, legal_moves, within},
    position::{Motif, Puzzle},
    task::{Aim, Task},
};
use crate::{
    Coach, Job, Win,
    judge::{DEPTH, Judge, Proof, sees_win},
    stone::after,
};

const FEWEST_STONES: usize = 8;
/// More stones than this make a position a chore to read, above all by ear.
const MOST_STONES: usize = 44;
/// Longer wins by threats cannot be judged quickly.
const LONGEST_BY_THREATS: u8 = 7;
const STOP: Task = Task {
    aim: Aim::Stop,
    means: Means::Threats,
    moves: 6,
};
/// With more ways to start, a win is found by luck.
const MOST_FIRST_MOVES: usize = 3;
const NODES_TO_FIND: u64 = 6_000;
/// A small part of what a player's move may take, so that running out stays rare.
const NODES_TO_JUDGE: u64 = 200_000;
const TRIES_PER_LEVEL: u16 = 3;

/// A game's first win by threats, first win by fours and first only defence, among the tasks that
/// are `wanted`. Each is rated, and every first move in it has been proved right or wrong.
///
/// ```
/// use gomoku_coach::{Aim, attempt, mine};
/// use gomoku_rules::{Game, Position, RuleSet, parse_moves};
///
/// let moves = parse_moves("g8 e10 g9 e11 e8 f11 f8 d8 g7 g6 e7 d9 d6 h10 c5")?;
/// let game = Game::replay(Position::new(RuleSet::Freestyle), &moves)?;
/// let puzzles = mine(&game, |task| task.aim == Aim::Win);
/// let puzzle = puzzles.first().ok_or("no puzzle")?;
/// assert!(attempt(puzzle, &puzzle.line[..1]).finish().is_some_and(|ruling| ruling.works()));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn mine(game: &Game, wanted: impl Fn(Task) -> bool + 'static) -> Vec<Puzzle> {
    let game = game.clone();
    let search =
        Job::once(async move { Some(Judge::new(&Coach::standard()).mine(&game, wanted).await) });
    search.finish().unwrap_or_default()
}

impl Judge {
    async fn mine(&mut self, game: &Game, wanted: impl Fn(Task) -> bool) -> Vec<Puzzle> {
        let games =
            (FEWEST_STONES..game.moves().len().min(MOST_STONES)).map(|count| game.truncated(count));
        let games: Vec<_> = games.filter(|game| five_points(game).is_empty()).collect();
        let mut puzzles = Vec::new();
        for (means, longest) in [
            (Means::Threats, LONGEST_BY_THREATS),
            (Means::Fours, DEPTH.div_ceil(2)),
        ] {
            let task = |moves| Task {
                aim: Aim::Win,
                means,
                moves,
            };
            let Some(longest) = (2..=longest).map(task).rfind(|&task| wanted(task)) else {
                continue;
            };
            for game in &games {
                let goal = longest.goal(game.position().turn());
                let any_fours = by_fours(within(DEPTH, goal));
                if let Some(moves) = self.quickest_win(game, goal).await
                    && wanted(task(moves))
                    && (means == Means::Fours || self.quickest_win(game, any_fours).await.is_none())
                {
                    puzzles.extend(self.win_puzzle(game, task(moves)).await);
                    break;
                }
            }
        }
        for game in games.iter().filter(|_| wanted(STOP)) {
            if let Some(puzzle) = self.stop_puzzle(game).await {
                puzzles.push(puzzle);
                break;
            }
        }
        puzzles
    }

    /// The attacker's stones in its quickest win, if that is known exactly.
    async fn quickest_win(&mut self, game: &Game, mut goal: Goal) -> Option<u8> {
        let mut moves = None;
        loop {
            match self.allow(NODES_TO_FIND).decide(game, goal).await {
                Verdict::Win(line) if line.len() < 3 => return Some(1),
                Verdict::Win(line) => {
                    moves = Some(line.len().div_ceil(2) as u8);
                    goal = within(line.len() as u8 - 2, goal);
                }
                Verdict::NoWin => return moves,
                Verdict::OutOfBudget => return None,
            }
        }
    }

    async fn win_puzzle(&mut self, game: &Game, task: Task) -> Option<Puzzle> {
        let mut puzzle = unsolved(game, task);
        let goal = within(task.plies() - 1, task.goal(game.position().turn()));
        let mut starts = Vec::new();
        for point in game.position().legal_points() {
            let next = after(game, point)?;
            if self
                .allow(NODES_TO_JUDGE)
                .threat(&next, goal)
                .await
                .is_some()
            {
                match self.decide(&next, goal).await {
                    Verdict::Win(_) if starts.len() < MOST_FIRST_MOVES => starts.push(point),
                    Verdict::NoWin => {}
                    _ => return None,
                }
            }
        }
        let mut line = vec![*starts.first()?];
        // Each reply must be the one that a player who follows the line will meet.
        for played in (1..task.plies().into()).step_by(2) {
            let ruling = self
                .allow(NODES_TO_JUDGE)
                .rule(&puzzle, line.get(..played)?);
            let Ruling::Continues(rest) = ruling.await else {
                return None;
            };
            line.splice(played.., rest);
        }
        let win = Win::new(game, game.position().turn(), Proof::by_threats(line))?;
        (puzzle.motif, puzzle.line) = (Motif::of(&win), win.line);
        puzzle.rating = rating(game, &starts, task.moves);
        (puzzle.line.len() == task.plies().into()).then_some(puzzle)
    }

    async fn stop_puzzle(&mut self, game: &Game) -> Option<Puzzle> {
        let goal = STOP.goal(game.position().turn());
        let idle = game.position().passed().into();
        let Verdict::Win(line) = self
            .allow(NODES_TO_FIND)
            .decide(&idle, by_fours(goal))
            .await
        else {
            return None;
        };
        // To give up early, only an answer that lies on the threatened line is looked for.
        let mut saves: Vec<Point> = Vec::new();
        for point in legal_moves(game, &line) {
            match self
                .allow(NODES_TO_FIND)
                .parry(&after(game, point)?, goal)
                .await
            {
                Ruling::Solved if saves.is_empty() => saves.push(point),
                Ruling::Loses(_) | Ruling::Delays(_)
                    if !saves.is_empty() || line.contains(&point) => {}
                _ => return None,
            }
        }
        let threat = self
            .shorten(&idle, goal.attacker, Proof::by_threats(line))
            .await;
        let threat = Win::new(&idle, goal.attacker, threat)?;
        // The answer must do more than put the loss off.
        let saved = after(game, *saves.first()?)?;
        let longer_win = self
            .allow(NODES_TO_JUDGE)
            .decide(&saved, within(DEPTH, goal));
        let is_saved = !matches!(longer_win.await, Verdict::Win(_));
        (is_saved && five_points(&saved).is_empty()).then(|| Puzzle {
            rating: rating(game, &saves, threat.moves() as u8),
            line: saves,
            motif: Motif::of(&threat),
            ..unsolved(game, STOP)
        })
    }
}

fn unsolved(game: &Game, task: Task) -> Puzzle {
    Puzzle {
        game: game.clone(),
        task,
        line: Vec::new(),
        motif: Motif::Line,
        rating: 0,
    }
}

/// 200 points for each of levels 1 to 7 that plays no answer and sees no other win, and 80 for each
/// move of the attack.
fn rating(game: &Game, answers: &[Point], moves: u8) -> u16 {
    let mut engine = Engine::new(0);
    let levels = Level::ALL[..7].iter();
    let tries = levels.flat_map(|&level| (0..TRIES_PER_LEVEL).map(move |seed| (level, seed)));
    let misses = tries.filter(|&(level, seed)| {
        engine.start(game, level, seed.into());
        let report = engine.finish(|| Duration::ZERO);
        !report.is_some_and(|report| answers.contains(&report.best) || sees_win(report))
    });
    (400 + misses.count() as u16 * 200 / TRIES_PER_LEVEL + 80 * u16::from(moves)) / 10 * 10
}
