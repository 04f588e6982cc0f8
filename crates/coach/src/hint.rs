//! What to look for, and then where.

use gomoku_rules::{Game, POINTS, Point};
use serde::{Deserialize, Serialize};

use crate::{
    Coach, Job, Stone, Win,
    judge::{COMFORTABLE, Defence, Judge, LOST, NODES_TO_CHECK, Proof, percent},
    threats,
};

const NODES_TO_FIND_WIN: u64 = 40_000;
const NODES_TO_CHOOSE: u64 = 100_000;
const NODES_TO_DEFEND: u64 = 300_000;

/// What the position is about, most urgent first.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Theme {
    /// The mover can make five.
    Five,
    /// The opponent has a four, and the move blocks it: see [`Stone::blocks`].
    BlockFour,
    /// The mover has this proved win, which starts with the move.
    Win(Win),
    /// The opponent would win like this if it were their turn, and cannot after the move.
    Stop {
        /// The line starts with the opponent's move.
        threat: Win,
        /// "Cannot" means not by fours or threats within this many stones.
        depth: u8,
    },
    /// The opponent would win like this if it were their turn, and no move passed the full check.
    /// The move is the engine's best try.
    Resist {
        /// The line starts with the opponent's move.
        threat: Win,
        /// Whether every move is proved to lose.
        is_lost: bool,
    },
    /// No win or threat was found, and the move is the engine's opinion.
    Develop {
        /// The mover's chance, from 1 to 99 percent.
        chance: u8,
    },
}

/// A hint in two steps.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hint {
    /// First what to look for, which also holds the reason.
    pub theme: Theme,
    /// Then the move.
    pub stone: Stone,
}

/// A hint for the side to move. The result is empty until the job is finished, and stays so if the
/// game is over.
///
/// ```
/// use gomoku_coach::{Theme, hint};
/// use gomoku_rules::{Game, Position, RuleSet, parse_moves};
///
/// let moves = parse_moves("h8 g8 i8 a1 j8 a3 k8")?;
/// let game = Game::replay(Position::new(RuleSet::Freestyle), &moves)?;
/// let hint = hint(&game).finish().ok_or("the game is over")?;
/// assert_eq!((hint.theme, hint.stone.point), (Theme::BlockFour, "l8".parse()?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn hint(game: &Game) -> Job<Option<Hint>> {
    Coach::standard().hint(game)
}

impl Coach {
    /// See [`hint`].
    pub fn hint(&self, game: &Game) -> Job<Option<Hint>> {
        let (judge, game) = (Judge::new(self), game.clone());
        Job::once(async move {
            let (theme, point) = advise(judge, &game).await?;
            let stone = Stone::new(&game, point);
            Some(Hint { theme, stone })
        })
    }
}

async fn advise(mut judge: Judge, game: &Game) -> Option<(Theme, Point)> {
    if game.outcome().is_some() {
        return None;
    }
    let (position, mover) = (game.position(), game.position().turn());
    if let Some(&five) = threats(position, mover).winning_points.first() {
        return Some((Theme::Five, five));
    }
    if let [block] = threats(position, !mover).winning_points[..]
        && position.check(block).is_ok()
    {
        return Some((Theme::BlockFour, block));
    }
    if let Some((proof, win)) = short_win(&mut judge, game).await {
        return Some((Theme::Win(win), proof.line[0]));
    }
    let Some((proof, threat)) = short_win(&mut judge, &position.passed().into()).await else {
        let report = judge.search(game, NODES_TO_CHOOSE).await?;
        let chance = percent(report.winning_chance());
        // The middle points score much alike, and a learner should be shown the centre.
        let is_empty = position.board().empty_points().count() == POINTS;
        let point = if is_empty { Point::CENTER } else { report.best };
        return Some((Theme::Develop { chance }, point));
    };
    let defence = judge.allow(NODES_TO_DEFEND).defend(game, &proof, None);
    let is_lost = match defence.await {
        Defence::Holds { point, depth } if stands(&mut judge, game, point).await => {
            return Some((Theme::Stop { threat, depth }, point));
        }
        Defence::Lost(_) => true,
        Defence::Holds { .. } | Defence::Unknown => false,
    };
    let best_try = judge.search(game, NODES_TO_CHECK).await?.best;
    Some((Theme::Resist { threat, is_lost }, best_try))
}

/// Whether a defence passes the full check. A block is named only as a block, so it may be hard.
async fn stands(judge: &mut Judge, game: &Game, point: Point) -> bool {
    let score = judge.check(game, point, NODES_TO_CHECK).await.score();
    score >= COMFORTABLE || score > LOST && !Stone::new(game, point).blocks.is_empty()
}

async fn short_win(judge: &mut Judge, game: &Game) -> Option<(Proof, Win)> {
    let mover = game.position().turn();
    game.outcome().is_none().then_some(())?;
    judge.allow(2 * NODES_TO_FIND_WIN);
    let proof = judge.find_short_win(game, mover, NODES_TO_FIND_WIN).await?;
    Some((proof.clone(), Win::new(game, mover, proof)?))
}
