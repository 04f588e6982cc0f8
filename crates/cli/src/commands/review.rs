//! `gomoku review`: the verdicts that the site's review gives.

use std::fmt;

use anyhow::Result;
use gomoku_coach::Kind;
use gomoku_rules::{Game, Point};
use serde::Serialize;

use crate::games::Games;

/// Review a game: each move that is proved to lose or to miss a win, and a better one
#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    games: Games,
}

pub fn run(args: &Args) -> Result<()> {
    args.games.answer_each(|game| Ok(Review::of(game)))
}

#[derive(Serialize)]
struct Review {
    moves: Vec<Judged>,
}

#[derive(Serialize)]
struct Judged {
    #[serde(rename = "move")]
    point: Point,
    verdict: &'static str,
    better: Option<Point>,
}

impl Review {
    fn of(game: &Game) -> Self {
        let review = gomoku_coach::review(game).finish();
        let moves = game.moves().iter().enumerate().map(|(index, &point)| {
            let moment = review.moment_at(index);
            let verdict = match moment.map(|moment| moment.kind) {
                None | Some(Kind::Collapse) => "ok",
                Some(Kind::MissedWin) => "missed-win",
                Some(Kind::Losing) => "losing",
            };
            let better = moment.map(|moment| moment.better.point);
            Judged {
                point,
                verdict,
                better,
            }
        });
        Self {
            moves: moves.collect(),
        }
    }
}

impl fmt::Display for Review {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let moments = (1..).zip(&self.moves).filter_map(|(number, judged)| {
            let (point, verdict, better) = (judged.point, judged.verdict, judged.better?);
            Some(format!(
                "move {number}, {point}: {verdict}, better {better}"
            ))
        });
        match moments.collect::<Vec<_>>().join("; ").as_str() {
            "" => f.write_str("no move is proved to lose or to miss a win"),
            moments => f.write_str(moments),
        }
    }
}
