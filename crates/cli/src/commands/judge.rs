//! `gomoku judge`: the referee.

use std::fmt;

use anyhow::Result;
use gomoku_rules::{Game, Outcome, Point};
use serde::Serialize;

use crate::games::{Games, spaced};

/// Referee a game: who has won, and where Black may not play
///
/// In Renju, a list that ends on a foul by Black is a win for White.
#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    games: Games,
}

pub fn run(args: &Args) -> Result<()> {
    args.games.answer_each(|game| Ok(Ruling::on(game)))
}

#[derive(Serialize)]
struct Ruling {
    result: String,
    forbidden: Vec<Point>,
    #[serde(skip)]
    sentence: String,
}

impl Ruling {
    fn on(game: &Game) -> Self {
        let position = game.position();
        let result = match game.outcome().map(Outcome::winner) {
            None => "open".to_owned(),
            Some(None) => "draw".to_owned(),
            Some(Some(winner)) => winner.to_string(),
        };
        let sentence = match game.outcome() {
            None => format!("open, {} to move", position.turn()),
            Some(Outcome::Draw) => "draw".to_owned(),
            Some(Outcome::Foul(foul)) => format!("white wins by black's {}", foul.kind),
            Some(Outcome::Five { winner, lines }) => {
                let lines: Vec<_> = lines.iter().map(|line| spaced(line)).collect();
                format!("{winner} wins: {}", lines.join(" and "))
            }
        };
        let forbidden = position
            .forbidden_points()
            .filter(|_| game.outcome().is_none())
            .collect();
        Self {
            result,
            forbidden,
            sentence,
        }
    }
}

impl fmt::Display for Ruling {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.sentence)?;
        if !self.forbidden.is_empty() {
            write!(f, "; forbidden: {}", spaced(&self.forbidden))?;
        }
        Ok(())
    }
}
