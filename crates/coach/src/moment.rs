//! A move that changed the proved result.

use gomoku_rules::{FoulKind, Game, Illegal, Point};
use serde::{Deserialize, Serialize};

use crate::{Mistake, Stone, Win, judge::Proof};

/// What a move gave away. One that both misses a win and loses is `Losing`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    /// The opponent has a proved win after it, and none by fours or threats after the better move.
    Losing,
    /// The mover had a proved win, and has none by fours or threats after it and the best reply.
    MissedWin,
    /// It let the opponent win in three moves or fewer. The game was lost anyway, or not proved to
    /// be savable, but the better move holds out at least two moves longer. Only in
    /// [`Review::collapse`](crate::Review::collapse).
    Collapse,
}

/// How the better move helps.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Remedy {
    /// It starts [`Moment::missed`].
    Wins,
    /// It stops a three or a four that is on the board: see [`Stone::blocks`].
    Blocks,
    /// It takes the point of the key stone of [`Moment::allowed`].
    TakesKey,
    /// It makes a three or a four, so the opponent must answer first: see [`Stone::makes`].
    Counters,
    /// It gets in the way of the attack in some other manner.
    Defends,
}

/// A key moment of a game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Moment {
    /// The move's place in the game, from 0: `game.truncated(index)` is the game before it.
    pub index: usize,
    /// What it gave away.
    pub kind: Kind,
    /// The move.
    pub played: Stone,
    /// The foul that the move was, if it lost on the spot.
    pub foul: Option<FoulKind>,
    /// The move to play instead.
    pub better: Stone,
    /// How that helps.
    pub remedy: Remedy,
    /// The opponent's win, from the position after the move. Only a missed win and a foul have none.
    pub allowed: Option<Win>,
    /// The mover's win, from the position before the move, starting with the better one. Every
    /// missed win has one, and so has a losing move that threw a win away.
    pub missed: Option<Win>,
    /// For a missed win, the opponent's reply that leaves no win.
    pub escape: Option<Stone>,
    /// "No win" means no five within this many stones of both colours, after the better move or
    /// the escape.
    pub depth: u8,
    /// The guide's name for the move, if one applies.
    pub mistake: Option<Mistake>,
}

impl Moment {
    /// Whether [`depth`](Self::depth) rules out every win as short as the one at stake. If not, a
    /// search for one found nothing, but was not exhaustive.
    pub fn is_cleared_in_full(&self) -> bool {
        self.depth >= self.at_stake().depth()
    }

    /// The win that the move allowed or missed.
    pub(crate) fn at_stake(&self) -> Proof {
        let win = self.allowed.as_ref().or(self.missed.as_ref());
        win.map_or(Proof::FINISHED, Win::proof)
    }

    pub(crate) fn new(
        kind: Kind,
        before: &Game,
        played: Point,
        better: Point,
        depth: u8,
        allowed: Option<Win>,
        missed: Option<Win>,
    ) -> Self {
        let foul = match before.position().check(played) {
            Err(Illegal::Forbidden(foul)) => Some(foul.kind),
            _ => None,
        };
        let [played, better] = [played, better].map(|point| Stone::new(before, point));
        let mistake = Mistake::of(before.position(), &played, &better, allowed.as_ref());
        let key = allowed.as_ref().map(|win| win.key.point);
        let remedy = match () {
            () if missed.is_some() => Remedy::Wins,
            () if !better.blocks.is_empty() => Remedy::Blocks,
            () if key == Some(better.point) => Remedy::TakesKey,
            () if !better.makes.is_empty() => Remedy::Counters,
            () => Remedy::Defends,
        };
        Self {
            index: before.moves().len(),
            kind,
            played,
            foul,
            better,
            remedy,
            allowed,
            missed,
            escape: None,
            depth,
            mistake: mistake.filter(|_| foul.is_none()),
        }
    }
}
