use gomoku_rules::{Color, Ending, Game, Tree};
use serde::{Deserialize, Serialize};

/// A game, and what its file says about it. All text is plain text, to be escaped where shown.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    /// The rules, the start position and the moves.
    pub game: Game,
    /// Who played Black.
    pub black: Option<String>,
    /// Who played White.
    pub white: Option<String>,
    /// The date as the file gives it, often but not always `2024-04-25`.
    pub date: Option<String>,
    /// A title or a remark on the whole game.
    pub comment: Option<String>,
    /// The result of a game that the board left open: a resignation, a timeout, an agreed draw.
    pub declared: Option<Verdict>,
    /// The number, from 1, of the pass at which reading stopped. `game` holds the moves before it.
    /// A [`Study`](crate::Study) is read on through its passes, and has none here.
    pub pass: Option<usize>,
}

/// The result of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Verdict {
    /// This side won.
    Win(Color),
    /// Neither did.
    Draw,
}

impl Record {
    /// The result on the board or, failing that, the declared one.
    pub fn verdict(&self) -> Option<Verdict> {
        self.ending().map(Verdict::from)
    }

    /// How the game ended on the board or, failing that, as declared.
    pub fn ending(&self) -> Option<Ending> {
        let declared = self.declared.map(|verdict| match verdict {
            Verdict::Win(winner) => Ending::Awarded(winner),
            Verdict::Draw => Ending::Agreement,
        });
        self.game.outcome().map(Ending::from).or(declared)
    }

    /// The game as a tree of one line.
    pub fn tree(&self) -> Tree {
        Tree::from(&self.game)
    }

    /// As far as its first pass, if it has one.
    pub(crate) fn cut_at_pass(&self) -> Option<Self> {
        let game = Some(self.game.before_passes()).filter(|it| *it != self.game)?;
        Some(Self {
            pass: Some(game.moves().len() + 1),
            declared: self.declared.or(self.verdict()),
            game,
            ..self.clone()
        })
    }
}

impl From<Ending> for Verdict {
    fn from(ending: Ending) -> Self {
        ending.winner().map_or(Self::Draw, Self::Win)
    }
}

impl From<Game> for Record {
    fn from(game: Game) -> Self {
        Self {
            game,
            black: None,
            white: None,
            date: None,
            comment: None,
            declared: None,
            pass: None,
        }
    }
}
