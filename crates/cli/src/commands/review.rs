//! `gomoku review`: the verdicts and the moments of the site's review.

use anyhow::Result;
use gomoku_coach::{Case, Kind, debrief, threats};
use gomoku_rules::{Game, Point};
use serde::Serialize;

use crate::games::Games;

pub fn run(games: &Games) -> Result<()> {
    games.answer_each(|game| Ok(review(game)))
}

#[derive(Serialize)]
struct Review {
    moves: Vec<ReviewedMove>,
    moments: Vec<Moment>,
}

#[derive(Serialize)]
struct ReviewedMove {
    r#move: Point,
    verdict: &'static str,
    better: Option<Point>,
}

#[derive(Serialize)]
struct Moment {
    r#move: usize,
    better: Point,
    proved: bool,
}

fn review(game: &Game) -> (String, Review) {
    let mut found = debrief(game, None).finish();
    found.cases.sort_by_key(|case| case.moment.index);
    let (mut moves, mut remarks) = (Vec::new(), Vec::new());
    for (index, &point) in game.moves().iter().enumerate() {
        let case = found.cases.iter().find(|case| case.moment.index == index);
        let reviewed = found.review.as_ref().and_then(|it| it.moment_at(index));
        let (verdict, better) = verdict(&game.truncated(index), point, case, reviewed);
        let number = index + 1;
        remarks.extend(match (better, case) {
            (Some(better), _) => Some(format!(
                "move {number}, {point}: {verdict}, better {better}"
            )),
            (None, Some(case)) => Some(format!(
                "move {number}, {point}: the engine prefers {}",
                case.moment.better.point
            )),
            (None, None) => None,
        });
        moves.push(ReviewedMove {
            r#move: point,
            verdict,
            better,
        });
    }
    if remarks.is_empty() {
        remarks.push("no move is proved to lose or to miss a win".into());
    }
    let moments = found.cases.iter().map(|case| Moment {
        r#move: case.moment.index + 1,
        better: case.moment.better.point,
        proved: case.is_proved,
    });
    (
        remarks.join("; "),
        Review {
            moves,
            moments: moments.collect(),
        },
    )
}

/// A case has had the longer look, so its word counts where there is one.
fn verdict(
    before: &Game,
    played: Point,
    case: Option<&Case>,
    reviewed: Option<&gomoku_coach::Moment>,
) -> (&'static str, Option<Point>) {
    let fives = threats(before.position(), before.position().turn()).winning_points;
    let moment = match case.map(|it| (it.is_proved, &it.moment)) {
        Some((_, moment)) if moment.kind == Kind::Collapse => None,
        Some((true, moment)) if moment.kind == Kind::Losing => Some(moment),
        Some((_, moment)) if moment.allowed.is_some() => reviewed.and(Some(moment)),
        Some((true, moment)) => reviewed.or(Some(moment)),
        _ => reviewed,
    };
    match (moment.map(|it| (it.kind, it.better.point)), fives.first()) {
        (Some((Kind::Losing, better)), _) => ("losing", Some(better)),
        (Some((Kind::MissedWin, better)), _) => ("missed-win", Some(better)),
        (_, Some(&five)) if !fives.contains(&played) => ("missed-win", Some(five)),
        _ => ("ok", None),
    }
}
