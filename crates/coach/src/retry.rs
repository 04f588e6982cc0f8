//! Try again: a player's own move at a key moment, put to the review's test.

use gomoku_rules::{Game, Illegal, Outcome, Point};
use serde::{Deserialize, Serialize};

use crate::{
    Coach, Job, Kind, Moment, Stone, Win,
    judge::{Defence, Judge, Proof, Safety, Test},
};

const NODES_TO_JUDGE: u64 = 900_000;
const NODES_TO_FIND_WIN: u64 = 30_000;

/// What becomes of a move. Every line starts from the position after it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Answer {
    /// It works: it wins by force, or with no line because it makes five.
    Wins(Option<Win>),
    /// It works: the opponent has no win by fours or threats within this many stones.
    Holds(u8),
    /// It fails: the opponent wins like this.
    Loses(Win),
    /// It fails: after this reply no win is left. With no reply, the move ends the game in a draw.
    LetsGo(Option<Stone>),
    /// It fails, in the engine's opinion: nothing is proved against it, but it is more like the
    /// move played than the better one.
    Doubtful,
    /// The budget ran out with neither proved.
    Undecided,
    /// It cannot be played.
    Illegal(Illegal),
}

impl Answer {
    /// Whether the player has found a better move.
    pub const fn works(&self) -> bool {
        matches!(self, Self::Wins(_) | Self::Holds(_))
    }
}

/// Judges `point` in place of a moment's move. It must hold if that move lost, win if that move
/// missed a win, and hold out as long as the better move after a collapse. `game` is the reviewed
/// game, whole or cut at the moment. The result is empty until the job is finished. The
/// [crate's front page](crate) has an example.
pub fn retry(game: &Game, moment: &Moment, point: Point) -> Job<Option<Answer>> {
    Coach::standard().retry(game, moment, point)
}

impl Coach {
    /// See [`retry`].
    pub fn retry(&self, game: &Game, moment: &Moment, point: Point) -> Job<Option<Answer>> {
        let (judge, before, moment) = (
            Judge::new(self),
            game.truncated(moment.index),
            moment.clone(),
        );
        Job::once(async move { Some(answer(judge, &before, moment, point).await) })
    }
}

async fn answer(mut judge: Judge, before: &Game, moment: Moment, point: Point) -> Answer {
    let mut next = before.clone();
    if let Err(why) = next.play(point) {
        return Answer::Illegal(why);
    }
    match (next.outcome(), moment.kind) {
        (Some(Outcome::Five { .. }), _) => return Answer::Wins(None),
        (Some(_), Kind::MissedWin) => return Answer::LetsGo(None),
        _ => {}
    }
    if let Some(answer) = settled(&next, &moment, point) {
        return answer;
    }
    let mover = before.position().turn();
    let at_stake = moment.at_stake();
    judge.allow(NODES_TO_JUDGE);
    let safety = match moment.kind {
        Kind::Losing => judge.safety(before, point, Test::against(&at_stake)).await,
        Kind::Collapse => judge.holds_out(before, point, moment.depth).await,
        Kind::MissedWin => match judge.find_win(&next, !mover, NODES_TO_FIND_WIN).await {
            Some(proof) => Safety::Loses(proof),
            None => return keeps_win(&mut judge, &next, &at_stake).await,
        },
    };
    let is_by_hindsight = moment.kind == Kind::Losing && !at_stake.is_all_threats;
    match safety {
        Safety::Holds(_)
            if is_by_hindsight && !improves(&mut judge, before, &moment, point).await =>
        {
            Answer::Doubtful
        }
        Safety::Holds(depth) => Answer::Holds(depth),
        Safety::Loses(proof) => {
            let proof = judge.shorten(&next, !mover, proof).await;
            Win::new(&next, !mover, proof).map_or(Answer::Undecided, Answer::Loses)
        }
        Safety::Unknown => Answer::Undecided,
    }
}

/// Where only hindsight refuted the move played, a move in a far corner may hold as well. So the
/// engine must also rate it at least halfway to the better one.
async fn improves(judge: &mut Judge, before: &Game, moment: &Moment, point: Point) -> bool {
    let played = judge.rate(before, moment.played.point).await;
    let better = judge.rate(before, moment.better.point).await;
    judge.rate(before, point).await >= played.midpoint(better)
}

/// Whether the side that has just moved still has a win, as it had `missed` before.
async fn keeps_win(judge: &mut Judge, next: &Game, missed: &Proof) -> Answer {
    let mover = !next.position().turn();
    match judge.defend(next, missed, None).await {
        Defence::Holds { point, .. } => Answer::LetsGo(Some(Stone::new(next, point))),
        Defence::Lost(proof) => {
            let proof = judge.shorten(next, mover, proof).await;
            Answer::Wins(Win::new(next, mover, proof))
        }
        Defence::Unknown => Answer::Undecided,
    }
}

/// The review has judged two moves already, with the help of hindsight.
fn settled(next: &Game, moment: &Moment, point: Point) -> Option<Answer> {
    if point == moment.played.point {
        let lets_go = || Answer::LetsGo(moment.escape.clone());
        return Some(moment.allowed.clone().map_or_else(lets_go, Answer::Loses));
    }
    (point == moment.better.point).then(|| match &moment.missed {
        Some(win) => {
            let mut rest = win.proof();
            rest.line.retain(|&later| later != point);
            Answer::Wins(Win::new(next, win.winner, rest))
        }
        None => Answer::Holds(moment.depth),
    })
}
