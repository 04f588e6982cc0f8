//! Try again: a player's own move at a key moment, put to the review's test.

use gomoku_rules::{Game, Illegal, Outcome, Point};
use serde::{Deserialize, Serialize};

use crate::{
    Coach, Job, Kind, Moment, Stone, Win,
    judge::{
        COMFORTABLE, Check, Defence, Judge, LOST, NODES_TO_CHECK, Proof, SHORT_LOSS, Safety, Test,
        sees_loss,
    },
};

const NODES_TO_JUDGE: u64 = 900_000;
const NODES_TO_FIND_WIN: u64 = 30_000;
/// On the engine's scale, how far a try may fall short of the better move, and still be as good.
const MOST_SHORTFALL: i32 = 200;

/// What becomes of a move. Every line starts from the position after it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Answer {
    /// It works: it wins by force, or with no line because it makes five.
    Wins(Option<Win>),
    /// It works: the opponent has no win by fours or threats within this many stones, and the full
    /// search sees a fair game. With 0, it only stops a short win, or the engine thinks it about as
    /// good as the better move.
    Holds(u8),
    /// It fails: the opponent wins like this.
    Loses(Win),
    /// It fails: after this reply no win is left. With no reply, the move ends the game in a draw.
    LetsGo(Option<Stone>),
    /// It fails, in the engine's opinion: nothing is proved against it, but it is more like the
    /// move played than the better one. A move that passes up a five gets this too.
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
    let is_short_loss = moment.allowed.is_some() && at_stake.depth() <= SHORT_LOSS;
    let safety = match moment.kind {
        Kind::Losing => match judge.check(before, point, NODES_TO_CHECK).await {
            Check::Loses(proof) => Safety::Loses(proof),
            // To see a short win coming is the lesson, even if the game stays hard. A longer loss
            // that is only suspected counts against a try where the better move is comfortable.
            Check::Scores(score @ ..COMFORTABLE)
                if is_short_loss
                    && (score > LOST
                        || better_score(&mut judge, before, &moment).await < COMFORTABLE) =>
            {
                match judge
                    .allow(NODES_TO_JUDGE)
                    .holds_out(before, point, at_stake.depth())
                    .await
                {
                    Safety::Holds(_) => Safety::Holds(0),
                    safety => safety,
                }
            }
            Check::Scores(score) if !improves(&mut judge, before, &moment, score).await => {
                return Answer::Doubtful;
            }
            Check::Scores(..COMFORTABLE) => Safety::Holds(0),
            Check::Scores(_) => match judge
                .allow(NODES_TO_JUDGE)
                .safety(before, point, Test::against(&at_stake))
                .await
            {
                Safety::Unknown => Safety::Holds(0),
                safety => safety,
            },
        },
        Kind::Collapse => judge.holds_out(before, point, moment.depth).await,
        Kind::MissedWin => match judge.find_win(&next, !mover, NODES_TO_FIND_WIN).await {
            Some(proof) => Safety::Loses(proof),
            None => {
                return match keeps_win(&mut judge, &next, &at_stake).await {
                    Answer::Wins(_) if at_stake.line.len() == 1 => Answer::Doubtful,
                    answer => answer,
                };
            }
        },
    };
    match safety {
        Safety::Holds(depth) => Answer::Holds(depth),
        Safety::Loses(proof) => {
            let proof = judge.shorten(&next, !mover, proof).await;
            Win::new(&next, !mover, proof).map_or(Answer::Undecided, Answer::Loses)
        }
        Safety::Unknown => Answer::Undecided,
    }
}

/// Whether a try with this score is a fair match for the better move. Where the move played is
/// only thought weak, it must also be nearer to the better one than to that.
async fn improves(judge: &mut Judge, before: &Game, moment: &Moment, score: i32) -> bool {
    if score < LOST / 2 {
        return false;
    }
    let is_opinion = moment.allowed.is_none() && moment.foul.is_none();
    if score >= COMFORTABLE && !is_opinion {
        return true;
    }
    let mut least = better_score(judge, before, moment).await - MOST_SHORTFALL;
    if is_opinion {
        let played = judge
            .check(before, moment.played.point, NODES_TO_CHECK)
            .await
            .score();
        least = least.max(played.midpoint(least + MOST_SHORTFALL));
    }
    score >= least
}

async fn better_score(judge: &mut Judge, before: &Game, moment: &Moment) -> i32 {
    let check = judge.check(before, moment.better.point, NODES_TO_CHECK);
    check.await.score()
}

/// Whether the side that has just moved still has a win, as it had `missed` before.
async fn keeps_win(judge: &mut Judge, next: &Game, missed: &Proof) -> Answer {
    let mover = !next.position().turn();
    let reply = judge.search(next, NODES_TO_CHECK).await;
    let defence = match reply.filter(|&it| sees_loss(it)) {
        Some(_) => judge
            .allow(NODES_TO_JUDGE)
            .confirm(next, mover, NODES_TO_JUDGE)
            .await
            .map_or(Defence::Unknown, Defence::Lost),
        None => judge.allow(NODES_TO_JUDGE).defend(next, missed, None).await,
    };
    match defence {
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
        let lets_go = || match (&moment.escape, next.outcome()) {
            (None, None) => Answer::Doubtful,
            (escape, _) => Answer::LetsGo(escape.clone()),
        };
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
