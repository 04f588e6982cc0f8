//! `gomoku review`: the verdicts that the site's review gives.

use anyhow::Result;
use gomoku_coach::Kind;
use gomoku_rules::{Game, Point};
use serde::Serialize;

use crate::games::Games;

pub fn run(games: &Games) -> Result<()> {
    games.answer_each(|game| Ok(review(game)))
}

#[derive(Serialize)]
struct Review {
    moves: Vec<ReviewedMove>,
}

#[derive(Serialize)]
struct ReviewedMove {
    r#move: Point,
    verdict: &'static str,
    better: Option<Point>,
}

fn review(game: &Game) -> (String, Review) {
    let review = gomoku_coach::review(game).finish();
    let (mut moves, mut remarks) = (Vec::new(), Vec::new());
    for (number, &point) in (1..).zip(game.moves()) {
        let moment = review.moment_at(number - 1);
        let verdict = match moment.map(|moment| moment.kind) {
            None | Some(Kind::Collapse) => "ok",
            Some(Kind::MissedWin) => "missed-win",
            Some(Kind::Losing) => "losing",
        };
        let better = moment.map(|moment| moment.better.point);
        let remark = |better| format!("move {number}, {point}: {verdict}, better {better}");
        remarks.extend(better.map(remark));
        moves.push(ReviewedMove {
            r#move: point,
            verdict,
            better,
        });
    }
    if remarks.is_empty() {
        remarks.push("no move is proved to lose or to miss a win".into());
    }
    (remarks.join("; "), Review { moves })
}
