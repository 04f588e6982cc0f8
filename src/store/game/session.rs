//! One game as the page holds it: a tree, who plays it, and how far it has come.

use std::fmt;

use gomoku_rules::{
    BadTurn, Color, Duty, Ending, Game, NodeId, Opening, Position, Seat, Tree, Turn,
};
use serde::{Deserialize, Serialize};

use super::setup::{Mode, Player, Setup};

/// Below 2^53, so that a JavaScript number holds it exactly.
pub type GameId = u64;

/// Where a game came from. Only counted and online games reach the stats.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Counted,
    Practice,
    Link,
    Online,
    Imported,
    /// A study of the analysis board. It alone keeps its branches, notes and marks.
    Analysis,
}

/// How a game stands: for the player against the computer or online, and otherwise by colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum GameResult {
    Open,
    Win,
    Loss,
    Draw,
    Black,
    White,
}

impl fmt::Display for GameResult {
    /// The name that the catalogue and the style sheets know it by.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(f)
    }
}

/// What an imported record says of its game, and what a study is called.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Header {
    pub title: Option<String>,
    pub black: Option<String>,
    pub white: Option<String>,
    pub date: Option<String>,
    pub comment: Option<String>,
    /// The number of the pass at which an earlier release cut the record.
    pub pass: Option<usize>,
}

/// Where an online game goes on.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct OnlineGame {
    /// The invite, as its link has it.
    pub address: String,
    /// How much the two players had said of it, which is nothing until both are seated.
    pub entries: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Session {
    /// Also the seed of the computer's play.
    pub id: GameId,
    pub kind: Kind,
    pub setup: Setup,
    pub tree: Tree,
    /// Where the game stands, on the main line. What follows was taken back, and can be redone.
    pub head: NodeId,
    /// Left for another game. Against the computer that is a resignation.
    pub is_abandoned: bool,
    /// Played with undo or other help.
    pub is_assisted: bool,
    /// The ending that a record or a link gives a game that the board left open.
    pub declared: Option<Ending>,
    /// When it last changed, in milliseconds since 1970. It is shown, and orders no copies.
    pub played_at: u64,
    pub header: Header,
    /// Under a clock, the milliseconds that each turn took, and then that the next has taken.
    pub spent: Vec<u32>,
    pub online: Option<OnlineGame>,
}

impl Session {
    pub fn new(id: GameId, kind: Kind, setup: Setup) -> Self {
        let tree = Tree::new(Position::new(setup.rules), setup.opening);
        Self::holding(id, kind, setup, tree)
    }

    /// A session that goes on from the end of `tree`, under its rules.
    pub fn holding(id: GameId, kind: Kind, mut setup: Setup, tree: Tree) -> Self {
        (setup.rules, setup.opening) = (tree.start().rules(), tree.rule());
        Self {
            id,
            kind,
            setup,
            head: tree.end(NodeId::ROOT),
            tree,
            is_abandoned: false,
            is_assisted: false,
            declared: None,
            played_at: 0,
            header: Header::default(),
            spent: Vec::new(),
            online: None,
        }
    }

    /// The turns that stand.
    pub fn turns(&self) -> Vec<Turn> {
        self.tree.turns(self.head)
    }

    pub fn game(&self) -> Game {
        self.tree.game(self.head)
    }

    pub fn opening(&self) -> Opening {
        self.tree.opening(self.head)
    }

    /// Who takes the turn that follows `node`.
    pub fn player_at(&self, node: NodeId) -> Player {
        self.setup.player(self.tree.opening(node).seat())
    }

    /// Who is to act, unless the game is over.
    pub fn awaited(&self) -> Option<Player> {
        let is_open = self.declared.is_none() && self.game().outcome().is_none();
        is_open.then(|| self.player_at(self.head))
    }

    /// The player's colour against an opponent, once it is settled.
    pub fn player_color(&self) -> Option<Color> {
        let opening = self.opening();
        let is_settled = self.setup.mode != Mode::TwoPlayers && opening.duty() == Duty::Play;
        is_settled.then(|| opening.color_of(self.setup.seat))
    }

    /// Where a person last took a turn that stands.
    pub fn last_decision(&self) -> Option<NodeId> {
        let mut earlier = self.tree.path(self.head).into_iter().rev().skip(1);
        earlier.find(|&node| !matches!(self.player_at(node), Player::Computer(_)))
    }

    pub fn is_begun(&self) -> bool {
        self.last_decision().is_some()
    }

    /// Whether it has a place under Games.
    pub fn is_listed(&self) -> bool {
        match self.kind {
            Kind::Imported | Kind::Online => true,
            Kind::Analysis => !self.is_blank(),
            _ => self.is_begun(),
        }
    }

    pub fn is_in_progress(&self) -> bool {
        !matches!(self.kind, Kind::Imported | Kind::Analysis)
            && !self.is_abandoned
            && self.is_listed()
            && self.awaited().is_some()
    }

    /// Whether a new tab may open on it.
    pub fn is_resumable(&self) -> bool {
        matches!(self.kind, Kind::Counted | Kind::Online) && self.is_in_progress()
    }

    pub fn awaits_own_move_online(&self) -> bool {
        let is_seated = self.online.as_ref().is_some_and(|it| it.entries > 0);
        is_seated && self.awaited() == Some(Player::Local)
    }

    /// Whether the seat that acts is on the clock.
    pub fn is_timed(&self) -> bool {
        self.setup.clock.is_some() && self.head != NodeId::ROOT && self.awaited().is_some()
    }

    /// A seat's milliseconds, as of when a clock was last stopped.
    pub fn time_left(&self, seat: Seat) -> Option<u32> {
        let has_run_out = self.declared == Some(Ending::Time(self.opening().color_of(seat)));
        let (clock, rule) = (self.setup.clock?, self.setup.opening);
        let left = clock.left(seat, rule, &self.turns(), &self.spent);
        Some(if has_run_out { 0 } else { left })
    }

    /// What the game's record calls a seat.
    pub fn name_of(&self, seat: Seat) -> Option<&str> {
        match self.opening().color_of(seat) {
            Color::Black => self.header.black.as_deref(),
            Color::White => self.header.white.as_deref(),
        }
    }

    /// What a player means by `turn`: while offers are due, a point is one.
    pub fn meant(&self, turn: Turn) -> Turn {
        turn.point()
            .map_or(turn, |point| self.opening().turn_at(point))
    }

    /// Whether a person at this device can pass now.
    pub fn offers_pass(&self) -> bool {
        self.kind != Kind::Imported
            && self.awaited() == Some(Player::Local)
            && self.opening().take(Turn::Pass, &mut self.game()).is_ok()
    }

    /// Takes a turn, whose line becomes the main one.
    pub fn take(&mut self, turn: Turn, even_foul: bool) -> Result<(), BadTurn> {
        self.head = match even_foul {
            true => self.tree.play_even_foul(self.head, turn)?,
            false => self.tree.play(self.head, turn)?,
        };
        self.tree.promote(self.head);
        Ok(())
    }

    /// The last node of the game with `count` stones played, or its head if it has fewer.
    pub fn node_at(&self, count: usize) -> NodeId {
        let path = self.tree.path(self.head).into_iter();
        let mut stones = path.filter(|&node| self.tree.turn(node).and_then(Turn::point).is_some());
        let before_next = stones.nth(count).and_then(|next| self.tree.parent(next));
        before_next.unwrap_or(self.head)
    }

    pub fn ending(&self) -> Option<Ending> {
        let has_resigned = self.is_abandoned && self.setup.mode == Mode::Computer;
        let resignation = (has_resigned && self.is_begun())
            .then(|| Ending::Resignation(self.opening().color_of(self.setup.seat)));
        let on_board = self.game().outcome().map(Ending::from);
        on_board.or(resignation).or(self.declared)
    }

    pub fn result(&self) -> GameResult {
        let own = self.opening().color_of(self.setup.seat);
        match (self.ending().map(Ending::winner), self.setup.is_duel()) {
            (None, _) => GameResult::Open,
            (Some(None), _) => GameResult::Draw,
            (Some(Some(winner)), true) if winner == own => GameResult::Win,
            (Some(Some(_)), true) => GameResult::Loss,
            (Some(Some(Color::Black)), _) => GameResult::Black,
            (Some(Some(Color::White)), _) => GameResult::White,
        }
    }
}
