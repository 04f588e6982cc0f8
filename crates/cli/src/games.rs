//! What the commands that answer a question about each game have in common.

use std::{
    fmt::Display,
    io::{self, IsTerminal, Write},
};

use anyhow::{Context, Result, bail, ensure};
use gomoku_rules::{Game, Point, Position, RuleSet, parse_moves};
use serde::Serialize;
use serde_json::json;

use crate::lines;

#[derive(clap::Args)]
pub struct Games {
    /// A move list such as h8i9g7, or - for the empty board [default: one list a line from
    /// standard input]
    moves: Vec<String>,
    /// freestyle, standard or renju
    #[arg(long, default_value_t)]
    rules: RuleSet,
    /// Print one JSON object a game, with {"error": "…"} in place of a bad one
    #[arg(long)]
    json: bool,
}

impl Games {
    /// Prints each game's answer as it comes. A bad line spoils the exit status, not the others.
    pub fn answer_each<A: Display + Serialize>(
        &self,
        mut answer: impl FnMut(&Game) -> Result<A>,
    ) -> Result<()> {
        let mut answer = |text: &str| answer(&read_game(text, self.rules)?);
        if !self.moves.is_empty() {
            return self.print(answer(&self.moves.join(" ")))?;
        }
        if io::stdin().is_terminal() {
            eprintln!("Type one move list a line, such as h8i9g7.");
        }
        let mut bad_lines = 0;
        for (number, line) in lines::lines(io::stdin().lock()) {
            let is_final = line.as_ref().is_err_and(|error| !lines::is_overlong(error));
            let result = line.map_err(Into::into).and_then(|line| answer(&line));
            if let Err(error) = self
                .print(result)?
                .with_context(|| format!("line {number}"))
            {
                if is_final {
                    return Err(error);
                }
                eprintln!("error: {error:#}");
                bad_lines += 1;
            }
        }
        match bad_lines {
            0 => Ok(()),
            1 => bail!("1 line could not be answered"),
            _ => bail!("{bad_lines} lines could not be answered"),
        }
    }

    /// The outer error is the output's, and the inner one the game's.
    fn print(&self, answer: Result<impl Display + Serialize>) -> Result<Result<()>> {
        let mut out = io::stdout();
        match &answer {
            Ok(answer) if self.json => writeln!(out, "{}", serde_json::to_string(answer)?)?,
            Ok(answer) => writeln!(out, "{answer}")?,
            Err(error) if self.json => {
                writeln!(out, "{}", json!({ "error": format!("{error:#}") }))?;
            }
            Err(_) => {}
        }
        Ok(answer.map(drop))
    }
}

/// Replays a move list from the empty board.
pub fn read_game(text: &str, rules: RuleSet) -> Result<Game> {
    let moves = parse_moves(text)?;
    let is_empty_board = matches!(text.trim(), "" | "-");
    ensure!(
        !moves.is_empty() || is_empty_board,
        "there is no point such as H8 here; the empty board is -"
    );
    Ok(Game::replay(Position::new(rules), &moves)?)
}

pub fn ensure_open(game: &Game) -> Result<()> {
    match game.outcome().map(|outcome| outcome.winner()) {
        None => Ok(()),
        Some(None) => bail!("the game is already over: it is a draw"),
        Some(Some(winner)) => bail!("the game is already over: {winner} has won"),
    }
}

/// Points for people to read: `H8 I9 G7`.
pub fn spaced(points: &[Point]) -> String {
    points
        .iter()
        .map(ToString::to_string)
        .collect::<Vec<_>>()
        .join(" ")
}
