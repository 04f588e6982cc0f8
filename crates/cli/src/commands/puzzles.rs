//! `gomoku puzzles`: mines the site's puzzles from the engine's own games.

use std::{collections::HashSet, fs, io::Write, path::PathBuf, time::Duration};

use anyhow::{Context, Result};
use fastrand::Rng;
use gomoku_coach::{Aim, Motif, Puzzle, Task, mine};
use gomoku_engine::{Engine, Goal, Level, Means, Prover, Verdict};
use gomoku_rules::{Color, Game, Point, Position, RuleSet};
use rayon::prelude::*;

use crate::progress;

const GAMES_PER_BATCH: usize = 64;
/// Each kind of puzzle, with its share of the set in percent. The last length takes in longer ones.
const MIX: [(Aim, Means, u8, usize); 15] = [
    (Aim::Win, Means::Fours, 2, 3),
    (Aim::Win, Means::Fours, 3, 9),
    (Aim::Win, Means::Fours, 4, 10),
    (Aim::Win, Means::Fours, 5, 8),
    (Aim::Win, Means::Fours, 6, 6),
    (Aim::Win, Means::Fours, 7, 4),
    (Aim::Win, Means::Fours, 8, 3),
    (Aim::Win, Means::Fours, 9, 1),
    (Aim::Win, Means::Fours, LONG, 1),
    (Aim::Win, Means::Threats, 3, 4),
    (Aim::Win, Means::Threats, 4, 9),
    (Aim::Win, Means::Threats, 5, 11),
    (Aim::Win, Means::Threats, 6, 9),
    (Aim::Win, Means::Threats, 7, 4),
    (Aim::Stop, Means::Threats, 6, 18),
];
const LONG: u8 = 10;
const BAND: u16 = 200;
/// From the easiest puzzles up to a master's 2,200.
const BANDS: std::ops::Range<u16> = 2..11;
const PER_BAND: usize = 150;
const PER_THEME: usize = 100;
const THEMES: [fn(&Puzzle) -> bool; 3] = [
    |it| it.task.aim == Aim::Stop,
    |it| it.motif == Motif::Foul,
    Puzzle::starts_quietly,
];
/// Few puzzles are rated this high, but for wins by fours of so many moves.
const LONG_WINS_RATING: u16 = 1_800;
const LONG_WINS_MOVES: u8 = 9;

/// Mine puzzles from games between the levels, and print them one a line, easiest first
#[derive(clap::Args)]
pub struct Args {
    /// Puzzles to find
    #[arg(long, default_value_t = 2_100)]
    count: usize,
    /// The same seed gives the same puzzles
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Instead of a new set, print the puzzles that this one lacks: 150 in every band of 200 rating
    /// points, and 100 of each theme
    #[arg(long, value_name = "FILE", conflicts_with = "count")]
    top_up: Option<PathBuf>,
}

pub fn run(args: &Args) -> Result<()> {
    if let Some(file) = &args.top_up {
        let text = fs::read(file).with_context(|| format!("reading {}", file.display()))?;
        let text = gomoku_records::decode(&text);
        let lines = (1..)
            .zip(text.lines())
            .filter(|(_, line)| !line.trim().is_empty());
        let set =
            lines.map(|(number, line)| line.parse().with_context(|| format!("line {number}")));
        return top_up(set.collect::<Result<_>>()?, args.seed);
    }
    let progress = progress::bar(args.count as u64, "puzzles");
    let mut quota = MIX.map(|(.., share)| (args.count * share).div_ceil(100));
    let mut rng = Rng::with_seed(args.seed);
    let (mut puzzles, mut positions, mut ids) = (Vec::new(), HashSet::new(), HashSet::new());
    while puzzles.len() < args.count {
        let seeds = [(); GAMES_PER_BATCH].map(|()| rng.u64(..));
        let wanted = move |task| kind(task).is_some_and(|kind| quota[kind] > 0);
        let found = seeds
            .par_iter()
            .flat_map_iter(|&seed| mine(&play(seed, 1..5), wanted));
        for puzzle in found.collect::<Vec<_>>() {
            if let Some(kind) = kind(puzzle.task).filter(|&kind| quota[kind] > 0)
                && puzzles.len() < args.count
                && positions.insert(canonical_stones(&puzzle))
                && ids.insert(puzzle.label().id)
            {
                quota[kind] -= 1;
                puzzles.push(puzzle);
                progress.inc(1);
            }
        }
    }
    progress.finish_and_clear();
    puzzles.sort_by_cached_key(|puzzle| (puzzle.rating, kind(puzzle.task), puzzle.to_string()));
    let print = |puzzle| writeln!(std::io::stdout(), "{puzzle}");
    Ok(puzzles.iter().try_for_each(print)?)
}

/// Prints each puzzle as it is found, so that a stopped run loses none.
fn top_up(mut set: Vec<Puzzle>, seed: u64) -> Result<()> {
    let mut positions: HashSet<_> = set.iter().map(canonical_stones).collect();
    let mut ids: HashSet<_> = set.iter().map(|it| it.label().id).collect();
    let mut rng = Rng::with_seed(seed);
    let band = |puzzle: &Puzzle| puzzle.rating / BAND;
    let progress = progress::bar(0, "puzzles");
    loop {
        let count = |test: &dyn Fn(&Puzzle) -> bool| set.iter().filter(|it| test(it)).count();
        let lacks = |number| PER_BAND.saturating_sub(count(&|it| band(it) == number));
        let bands = Vec::from_iter(BANDS.filter(|&number| lacks(number) > 0));
        let themes = Vec::from_iter(THEMES.into_iter().filter(|it| count(it) < PER_THEME));
        if bands.is_empty() && themes.is_empty() {
            progress.finish_and_clear();
            return Ok(());
        }
        progress.set_length(progress.position() + BANDS.map(lacks).sum::<usize>() as u64);
        let takes_any = !themes.is_empty() || bands.iter().any(|it| it * BAND < LONG_WINS_RATING);
        let seeds = [(); GAMES_PER_BATCH].map(|()| rng.u64(..));
        let found = seeds.par_iter().flat_map_iter(|&seed| {
            let game = play(seed, 2..5);
            let mut found = long_win(&game);
            if takes_any {
                found.extend(mine(&game, |_| true));
            }
            found
        });
        for puzzle in found.collect::<Vec<_>>() {
            let is_lacking = bands.contains(&band(&puzzle)) || themes.iter().any(|it| it(&puzzle));
            if is_lacking
                && positions.insert(canonical_stones(&puzzle))
                && ids.insert(puzzle.label().id)
            {
                writeln!(std::io::stdout(), "{puzzle}")?;
                set.push(puzzle);
                progress.inc(1);
            }
        }
    }
}

/// Games seldom hold a long win by fours. More are left where a shorter one is stopped badly.
fn long_win(game: &Game) -> Vec<Puzzle> {
    let fours = |position: &Position, plies| {
        let goal = Goal {
            attacker: position.turn(),
            means: Means::Fours,
            plies,
        };
        match Prover::new(position, goal, 1 << 20).advance(3_000) {
            Verdict::Win(line) => line,
            _ => Vec::new(),
        }
    };
    for before in (16..game.moves().len().min(43)).map(|count| game.truncated(count)) {
        for defence in fours(&before.position().passed(), 41) {
            let mut tried = before.clone();
            let is_open = tried.play(defence).is_ok() && tried.outcome().is_none();
            if is_open
                && fours(tried.position(), 2 * LONG_WINS_MOVES - 3).is_empty()
                && let Some(&first) = fours(tried.position(), 41).first()
                && tried.play(first).is_ok()
            {
                return mine(&tried, |task| {
                    task.means == Means::Fours && task.moves >= LONG_WINS_MOVES
                });
            }
        }
    }
    Vec::new()
}

fn kind(task: Task) -> Option<usize> {
    let wanted = (task.aim, task.means, task.moves.min(LONG));
    MIX.iter()
        .position(|&(aim, means, moves, _)| (aim, means, moves) == wanted)
}

/// A game between two of these levels, counted from 0: Renju one time in three, and else freestyle.
fn play(seed: u64, levels: std::ops::Range<u8>) -> Game {
    let mut rng = Rng::with_seed(seed);
    let levels = [(); 2].map(|()| Level::ALL[usize::from(rng.u8(levels.clone()))]);
    let rules = [RuleSet::Renju, RuleSet::Freestyle, RuleSet::Freestyle][usize::from(rng.u8(..3))];
    let (mut game, mut engine) = (Game::new(rules), Engine::new(0));
    loop {
        engine.start(&game, levels[game.moves().len() % 2], seed);
        match engine.finish(|| Duration::ZERO) {
            Some(report) if game.play(report.best).is_ok() => {}
            _ => return game,
        }
    }
}

/// The stones, in a form that is the same however they are turned, flipped or shifted.
fn canonical_stones(puzzle: &Puzzle) -> Option<Vec<(i32, i32, bool)>> {
    let board = puzzle.game.position().board();
    let images = (0..8).map(|way| {
        let stones = Point::all().filter_map(|point| Some((point, board.at(point.image(way))?)));
        let stones = stones.map(|(at, color)| (at.column(), at.row(), color == Color::Black));
        let mut stones = stones.peekable();
        let (left, bottom, _) = stones.peek().copied().unwrap_or_default();
        Vec::from_iter(stones.map(|(x, y, is_black)| (x - left, y - bottom, is_black)))
    });
    images.min()
}
