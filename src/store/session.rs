//! One game as the page holds it: its setup and its turns. Everything else is derived.

use gomoku_rules::{Color, Game, Illegal, Point, Position};
use serde::{Deserialize, Serialize};

use super::{Mode, Seat, Setup, Stage, Turn, Verdict};

/// Where a game came from. Only a counted game reaches the stats.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Counted,
    Practice,
    Link,
    Imported,
    /// The analysis board, which is not kept.
    Analysis,
}

/// Why a turn cannot be taken.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    Illegal(Illegal),
    /// A stone where Swap2 asks for a choice, or the reverse.
    WrongStage,
}

/// What an imported record says of its game.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Header {
    pub black: Option<String>,
    pub white: Option<String>,
    pub date: Option<String>,
    pub comment: Option<String>,
    /// The result of a game that the board left open.
    pub declared: Option<Verdict>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Session {
    /// Unique, and the seed of the computer's play.
    pub id: u64,
    pub kind: Kind,
    pub setup: Setup,
    start: Position,
    turns: Vec<Turn>,
    /// How many of the turns stand. The rest were taken back, and can be redone.
    cursor: usize,
    /// Left for another game. Against the computer that is a resignation.
    pub abandoned: bool,
    /// Played with undo or other help.
    pub assisted: bool,
    /// Milliseconds since 1970. Of two copies of a game, the later one wins.
    pub updated_at: u64,
    pub header: Header,
}

impl Session {
    /// Ids are keys in the archive, where they are JavaScript numbers.
    const ID_LIMIT: u64 = 1 << 53;

    pub fn new(id: u64, setup: Setup) -> Self {
        Self::holding(id, Kind::Counted, setup, &Game::new(setup.rules))
    }

    /// A session that goes on from `game`.
    pub fn holding(id: u64, kind: Kind, setup: Setup, game: &Game) -> Self {
        let rules = game.start().rules();
        Self {
            id,
            kind,
            setup: Setup { rules, ..setup },
            start: *game.start(),
            turns: game.moves().iter().copied().map(Turn::Stone).collect(),
            cursor: game.moves().len(),
            abandoned: false,
            assisted: false,
            updated_at: 0,
            header: Header::default(),
        }
    }

    /// Whether every turn obeys the rules, as stored data must before it is used.
    pub fn is_sound(&self) -> bool {
        let mut turns = self.turns.iter().enumerate();
        self.cursor <= self.turns.len()
            && self.id < Self::ID_LIMIT
            && self.start.rules() == self.setup.rules
            && turns.all(|(index, &turn)| self.stage_at(index).allows(turn))
            && Game::replay(self.start, &stones(&self.turns)).is_ok()
    }

    /// The turns that stand.
    pub fn turns(&self) -> &[Turn] {
        &self.turns[..self.cursor]
    }

    pub fn game(&self) -> Game {
        Game::replay(self.start, &stones(self.turns())).unwrap_or_else(|_| self.start.into())
    }

    pub fn stage(&self) -> Stage {
        self.stage_at(self.cursor)
    }

    pub fn stage_at(&self, index: usize) -> Stage {
        Stage::after(&self.turns[..index], self.setup.swap2)
    }

    /// The colour of a stone placed at this turn.
    pub fn color_at(&self, index: usize) -> Color {
        let placed = self.turns[..index].iter().filter_map(|turn| turn.point());
        placed.fold(self.start.turn(), |color, _| !color)
    }

    pub fn seat_at(&self, index: usize) -> Seat {
        self.stage_at(index).seat(self.color_at(index))
    }

    pub fn is_computers_turn(&self, index: usize) -> bool {
        self.player_seat() == Some(!self.seat_at(index))
    }

    pub fn awaits_computer(&self) -> bool {
        self.is_computers_turn(self.cursor) && self.game().outcome().is_none()
    }

    /// The player's colour against the computer, once it is settled.
    pub fn player_color(&self) -> Option<Color> {
        match self.stage() {
            Stage::Playing { black } if black == self.player_seat()? => Some(Color::Black),
            Stage::Playing { .. } => Some(Color::White),
            _ => None,
        }
    }

    /// Whether a person has taken a turn that stands.
    pub fn is_begun(&self) -> bool {
        self.last_human_turn().is_some()
    }

    pub fn is_worth_keeping(&self) -> bool {
        self.is_begun() || self.kind == Kind::Imported
    }

    pub fn is_in_progress(&self) -> bool {
        self.is_begun() && !self.abandoned && self.game().outcome().is_none()
    }

    /// Takes a turn, dropping any that could have been redone.
    pub fn take(&mut self, turn: Turn) -> Result<(), Refusal> {
        if !self.stage().allows(turn) {
            return Err(Refusal::WrongStage);
        }
        if let Turn::Stone(point) = turn {
            self.game().play(point).map_err(Refusal::Illegal)?;
        }
        self.turns.truncate(self.cursor);
        self.turns.push(turn);
        self.cursor += 1;
        Ok(())
    }

    /// Goes back to before a person's last turn, if there is one.
    pub fn undo(&mut self) {
        if let Some(index) = self.last_human_turn() {
            self.cursor = index;
            self.assisted = true;
        }
    }

    pub fn can_redo(&self) -> bool {
        self.cursor < self.turns.len()
    }

    /// Brings back one turn, and the computer's answer to it.
    pub fn redo(&mut self) {
        while self.can_redo() {
            self.cursor += 1;
            if !self.is_computers_turn(self.cursor) {
                break;
            }
        }
    }

    /// How the game stands for the stats.
    pub fn verdict(&self) -> Verdict {
        let winner = match self.game().outcome() {
            Some(outcome) => outcome.winner(),
            None if self.is_resigned() => return Verdict::Loss,
            None => return self.header.declared.unwrap_or(Verdict::Open),
        };
        match (winner, self.player_color()) {
            (None, _) => Verdict::Draw,
            (Some(winner), Some(player)) if winner == player => Verdict::Win,
            (Some(_), Some(_)) => Verdict::Loss,
            (Some(Color::Black), None) => Verdict::Black,
            (Some(Color::White), None) => Verdict::White,
        }
    }

    /// The stones on the board in the player's colour.
    pub fn own_moves(&self) -> usize {
        let game = self.game();
        let count = |color| game.position().board().stones(color).count();
        self.player_color().map_or(0, count)
    }

    fn is_resigned(&self) -> bool {
        self.abandoned && self.setup.mode == Mode::Computer && self.is_begun()
    }

    fn player_seat(&self) -> Option<Seat> {
        self.setup.opponent().map(|_| match self.setup.color {
            Color::Black => Seat::First,
            Color::White => Seat::Second,
        })
    }

    fn last_human_turn(&self) -> Option<usize> {
        (0..self.cursor).rfind(|&index| !self.is_computers_turn(index))
    }
}

fn stones(turns: &[Turn]) -> Vec<Point> {
    turns.iter().filter_map(|turn| turn.point()).collect()
}
