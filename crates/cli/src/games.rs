//! What the commands that answer a question about each game have in common.

use std::io::{self, IsTerminal, Write};

use anyhow::{Result, bail, ensure};
use gomoku_records::link;
use gomoku_rules::{Game, Outcome, Point, Position, RuleSet, parse_moves};
use itertools::Itertools;
use serde::Serialize;
use serde_json::json;

use crate::lines;

#[derive(clap::Args)]
pub struct Games {
    /// A move list such as h8i9g7, a link or its fragment, or - for the empty board [default: one list a line from
    /// standard input]
    moves: Vec<String>,
    /// freestyle, standard or renju, unless a link names the rules
    #[arg(long, default_value_t)]
    rules: RuleSet,
    /// Print one JSON object a game, with {"error": "…"} in place of a bad one
    #[arg(long)]
    json: bool,
}

impl Games {
    /// Prints each game's answer as it comes: its sentence, or its JSON. A bad line spoils the
    /// exit status, not the others.
    pub fn answer_each<A: Serialize>(
        &self,
        mut answer: impl FnMut(&Game) -> Result<(String, A)>,
    ) -> Result<()> {
        let mut answer = |text: &str| answer(&read_game(text, self.rules)?);
        if !self.moves.is_empty() {
            let result = answer(&self.moves.join(" "));
            return self.print(&result).and(result.map(drop));
        }
        if io::stdin().is_terminal() {
            eprintln!("Type one move list a line, such as h8i9g7.");
        }
        let mut bad_lines = 0;
        for (number, line) in lines::lines(io::stdin().lock()) {
            let result = line.map_err(Into::into).and_then(|line| answer(&line));
            self.print(&result)?;
            if let Err(error) = result {
                eprintln!("error: line {number}: {error:#}");
                bad_lines += 1;
            }
        }
        let lines = if bad_lines == 1 { "line" } else { "lines" };
        ensure!(bad_lines == 0, "{bad_lines} {lines} could not be answered");
        Ok(())
    }

    fn print(&self, answer: &Result<(String, impl Serialize)>) -> Result<()> {
        let line = match answer {
            Ok((_, answer)) if self.json => serde_json::to_string(answer)?,
            Ok((sentence, _)) => sentence.clone(),
            Err(error) if self.json => json!({ "error": format!("{error:#}") }).to_string(),
            Err(_) => return Ok(()),
        };
        Ok(writeln!(io::stdout(), "{line}")?)
    }
}

/// Reads a link, its fragment or a move list. A link's own rules come before `rules`.
pub fn read_game(text: &str, rules: RuleSet) -> Result<Game> {
    let fragment = text.split_once('#').map_or(text, |split| split.1).trim();
    // Of two values for a key, the first counts.
    match link::from_fragment(&format!("{fragment}&rules={rules}")) {
        Some(game) => Ok(game?),
        None if text.contains("://") || (text.contains('=') && !text.trim().contains(' ')) => {
            bail!("this link holds no game: it has no moves, black or white")
        }
        None => read_moves(text, rules),
    }
}

/// Replays a move list from the empty board.
pub fn read_moves(text: &str, rules: RuleSet) -> Result<Game> {
    let moves = parse_moves(text)?;
    let is_empty_board = matches!(text.trim(), "" | "-");
    ensure!(
        !moves.is_empty() || is_empty_board,
        "there is no point such as H8 here; the empty board is -"
    );
    Ok(Game::replay(Position::new(rules), &moves)?)
}

pub fn ensure_open(game: &Game) -> Result<()> {
    match game.outcome().map(Outcome::winner) {
        None => Ok(()),
        Some(None) => bail!("the game is already over: it is a draw"),
        Some(Some(winner)) => bail!("the game is already over: {winner} has won"),
    }
}

/// Points for people to read: `H8 I9 G7`.
pub fn spaced(points: &[Point]) -> String {
    points.iter().join(" ")
}
