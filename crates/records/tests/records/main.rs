//! The crate through its public interface, a module a format.

mod dialects;
mod encodings;
mod limits;
mod links;
mod lists;
mod openings;
mod playok;
mod psq;
mod renlib;
mod rif;
mod round_trips;
mod samples;
mod sgf;
mod trees;

use gomoku_records::{Fault, ReadError, Record, Study, decode_legacy, read};
use gomoku_rules::{Point, RuleSet, format_moves};

/// Black's H8, the last move, makes two threes.
const DOUBLE_THREE: &str = "f8a1g8a3h6a5h7a7h8";
const BLACK_WINS: &str = "h8h9i8i9j8j9k8k9l8";

fn read_as(input: impl AsRef<[u8]>, assumed: RuleSet) -> Vec<Result<Record, ReadError>> {
    match read(input.as_ref(), assumed, &decode_legacy) {
        Ok(games) => games.collect(),
        Err(error) => vec![Err(error)],
    }
}

#[track_caller]
fn only(input: impl AsRef<[u8]>) -> Result<Record, ReadError> {
    let [game] = read_as(input, RuleSet::Freestyle)
        .try_into()
        .expect("one game");
    game
}

#[track_caller]
fn record(input: impl AsRef<[u8]>) -> Record {
    only(input).unwrap()
}

#[track_caller]
fn study(input: impl AsRef<[u8]>) -> Study {
    let games = read(input.as_ref(), RuleSet::Freestyle, &decode_legacy);
    games.unwrap().studies().next().unwrap().unwrap()
}

fn lines(study: &Study) -> Vec<String> {
    study.lines().map(|line| format_moves(&line)).collect()
}

fn omissions(study: &Study) -> Vec<String> {
    Vec::from_iter(
        study
            .omissions
            .iter()
            .map(|it| study.describe(it).to_string()),
    )
}

/// The moves of each game, or its error as printed.
fn games(input: impl AsRef<[u8]>) -> Vec<String> {
    let print = |game: Result<Record, ReadError>| match game {
        Ok(record) => format_moves(record.game.moves()),
        Err(error) => error.to_string(),
    };
    read_as(input, RuleSet::Freestyle)
        .into_iter()
        .map(print)
        .collect()
}

#[track_caller]
fn assert_stops(input: &str, after: &str, expected: Fault) {
    let game = only(input);
    let Err(ReadError::Move {
        number,
        fault,
        before,
    }) = game
    else {
        panic!("{input:?} gave {game:?}");
    };
    let moves = before.game.moves();
    assert_eq!(
        (format_moves(moves).as_str(), fault),
        (after, expected),
        "{input:?}"
    );
    assert_eq!(number, moves.len() + 1);
}

fn names(record: &Record) -> [Option<&str>; 2] {
    [record.black.as_deref(), record.white.as_deref()]
}

fn point(name: &str) -> Point {
    name.parse().unwrap()
}

fn unreadable(text: &str) -> Fault {
    Fault::Unreadable(text.to_owned())
}
