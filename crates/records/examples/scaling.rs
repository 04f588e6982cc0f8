//! Times reading, and measures its peak heap, for files of more and more games in each format:
//! `cargo run --release -p gomoku-records --example scaling`.

use std::{hint::black_box, time::Instant};

use gomoku_records::{Record, decode_legacy, read, write_moves, write_psq, write_sgf};
use gomoku_rules::{Game, Point, RuleSet};
use peak_alloc::PeakAlloc;

#[global_allocator]
static HEAP: PeakAlloc = PeakAlloc;

const COUNTS: [usize; 3] = [1_000, 10_000, 100_000];
const DISTINCT_GAMES: usize = 1_000;
const MOVES: usize = 40;

type Writer = fn(&Record) -> String;

const FORMATS: [(&str, Writer); 5] = [
    ("list", |record| write_moves(record).unwrap() + "\n"),
    ("psq", |record| write_psq(record).unwrap()),
    ("SGF", write_sgf),
    ("rif", |record| {
        format!(
            "<game rule=\"1\" bresult=\"1\"><move>{}</move></game>\n",
            spaced(record)
        )
    }),
    ("PlayOK", |record| {
        format!("[GameType \"61,15\"]\n\n{} 1-0\n", spaced(record))
    }),
];

fn main() {
    let mut rng = fastrand::Rng::with_seed(15);
    let records = Vec::from_iter((0..DISTINCT_GAMES).map(|_| random_game(&mut rng).into()));
    println!("format   games  file KB  open ms  total ms  µs a game  heap KB");
    for (format, write) in FORMATS {
        for count in COUNTS {
            let file = String::from_iter(records.iter().map(write)).repeat(count / DISTINCT_GAMES);
            let heap_before = HEAP.current_usage();
            HEAP.reset_peak_usage();
            let clock = Instant::now();
            let games = read(file.as_bytes(), RuleSet::Renju, &decode_legacy).unwrap();
            let open = clock.elapsed().as_secs_f64() * 1e3;
            assert_eq!(games.flat_map(black_box).count(), count);
            let total = clock.elapsed().as_secs_f64() * 1e3;
            let (size, heap) = (file.len() / 1000, (HEAP.peak_usage() - heap_before) / 1000);
            let each = total * 1e3 / count as f64;
            println!("{format:6} {count:7} {size:8} {open:8.1} {total:9.1} {each:10.1} {heap:8}");
        }
    }
}

/// Renju, the slowest to replay, crowded into the middle as real games are.
fn random_game(rng: &mut fastrand::Rng) -> Game {
    let mut game = Game::new(RuleSet::Renju);
    while game.moves().len() < MOVES && game.outcome().is_none() {
        let point = Point::new(rng.i32(3..12), rng.i32(3..12)).unwrap();
        // A taken or forbidden point changes nothing, and another is drawn.
        _ = game.play(point);
    }
    game
}

fn spaced(record: &Record) -> String {
    Vec::from_iter(record.game.moves().iter().copied().map(String::from)).join(" ")
}
