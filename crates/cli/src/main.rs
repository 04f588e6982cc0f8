//! The `gomoku` command.

mod commands;
mod games;
mod lines;
mod memory;
mod progress;
mod protocol;
mod search;

use std::{env, io, path::PathBuf, process::ExitCode};

use clap::Parser;
use commands::{analyse, bench, best_move, brain, convert, judge, matches, puzzles, review, solve};

/// Five in a row on a 15×15 board: a referee, an opponent, a prover and a Gomocup brain
#[derive(Parser)]
#[command(
    name = "gomoku",
    version,
    after_help = "A point is a column A-O from the left and a row 1-15 from the bottom. A move \
                  list gives points in order of play, Black first: h8i9g7, or \"1. H8 I9 2. G7\". A link to a \
                  position, or its fragment, serves as well: black=h8i8&white=h9&turn=white."
)]
enum Command {
    /// Referee a game: who has won, and where Black may not play
    ///
    /// In Renju, a list that ends on a foul by Black is a win for White.
    Judge(games::Games),
    Move(best_move::Args),
    Solve(solve::Args),
    /// Review a game: each move that is proved to lose or to miss a win, and a better one
    Review(games::Games),
    Analyse(analyse::Args),
    Convert(convert::Args),
    Brain(brain::Args),
    Match(matches::Args),
    Bench(bench::Args),
    Puzzles(puzzles::Args),
}

fn main() -> ExitCode {
    let command = if is_named_as_a_brain() {
        Command::parse_from(["gomoku", "brain"])
    } else {
        Command::parse()
    };
    let result = match command {
        Command::Judge(args) => judge::run(&args),
        Command::Move(args) => best_move::run(&args),
        Command::Solve(args) => solve::run(&args),
        Command::Review(args) => review::run(&args),
        Command::Analyse(args) => analyse::run(&args),
        Command::Convert(args) => convert::run(&args),
        Command::Brain(args) => brain::run(&args),
        Command::Match(args) => matches::run(&args),
        Command::Bench(args) => bench::run(&args),
        Command::Puzzles(args) => puzzles::run(&args),
    };
    match result {
        Err(error) if !is_broken_pipe(&error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

/// Gomocup managers run a file called `pbrain-…`, and pass it no arguments.
fn is_named_as_a_brain() -> bool {
    let mut args = env::args_os();
    let path = PathBuf::from(args.next().unwrap_or_default());
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    name.to_lowercase().starts_with("pbrain") && args.next().is_none()
}

/// As when the output is piped into `head`.
fn is_broken_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref().map(io::Error::kind) == Some(io::ErrorKind::BrokenPipe)
}
