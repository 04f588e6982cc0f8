//! `gomoku judge`: the referee.

use anyhow::Result;
use gomoku_rules::{Game, NamedOpening, Outcome, Point};
use itertools::Itertools;
use serde::Serialize;

use crate::games::{Games, spaced};

pub fn run(games: &Games) -> Result<()> {
    games.answer_each(|game| Ok(judge(game)))
}

#[derive(Serialize)]
struct Ruling {
    result: String,
    forbidden: Vec<Point>,
    opening: Option<String>,
}

fn judge(game: &Game) -> (String, Ruling) {
    let mut forbidden = Vec::new();
    let (result, details) = match game.outcome() {
        None => {
            forbidden.extend(game.position().forbidden_points());
            let mut details = format!(", {} to move", game.position().turn());
            if !forbidden.is_empty() {
                details += &format!("; forbidden: {}", spaced(&forbidden));
            }
            ("open".into(), details)
        }
        Some(Outcome::Draw) => ("draw".into(), String::new()),
        Some(Outcome::Foul(foul)) => ("white".into(), format!(" wins by black's {}", foul.kind)),
        Some(Outcome::Five { winner, lines }) => {
            let lines = lines.iter().map(|line| spaced(line)).join(" and ");
            (winner.to_string(), format!(" wins: {lines}"))
        }
    };
    let opening = NamedOpening::of(game).map(|it| it.to_string());
    (
        format!("{result}{details}"),
        Ruling {
            result,
            forbidden,
            opening,
        },
    )
}
