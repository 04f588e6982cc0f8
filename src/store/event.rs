//! What happened. `text/` words an event, and hooks give it a sound or a move of focus.

use std::rc::Rc;

use derive_more::From;
use gomoku_coach::{Hint, Ruling};
use gomoku_online::Refused;
use gomoku_rules::{BadTurn, Color, NodeId, Point, Turn};

use super::{
    analysis::{Brush, Edit},
    command::{Command, Query},
    game::{GameResult, Session, Setup},
    online::News,
};

/// One with no data of its own is about the state as it stands.
#[derive(Clone, Debug, PartialEq, Eq, From)]
pub enum Event {
    /// The choices for the next game changed.
    Chose,
    Started(Setup),
    Opened(Rc<Session>),
    /// The turn that leads to this node was taken.
    Took(Rc<Session>, NodeId),
    /// The turns from this node to the session's head were taken back.
    TookBack(Rc<Session>, NodeId),
    /// The game ended off the board.
    Ended(GameResult),
    /// The clocks were asked for at this time.
    ClocksRead(u64),
    /// A player at this device has so many seconds left.
    LowTime(u32),
    #[from]
    Online(News),
    /// Whose turn it is, or the result, is news.
    Standing,
    /// What an opening asks for is wanted, as part of that.
    Instructed,
    /// What the computer would do at this step of an opening.
    Advised(Vec<Turn>),
    Stepped,
    AwaitsTap(Point),
    #[from]
    Refused(Refusal),
    #[from]
    Notice(Notice),
    #[from]
    Asked(Query),
    /// The caption is asked for again.
    Repeated,
    SoundSwitched(bool),

    /// What to look for, or else the point and the reason.
    Hinted {
        hint: Rc<Hint>,
        shows_point: bool,
    },
    /// With so many moments to look at.
    ReviewFinished(usize),
    /// The player is to find a better move.
    Challenged,
    /// Whether the move that was tried works.
    Judged(bool),
    BestMovesAsked,
    /// The note, the marks and any choice of moves at the node shown are news.
    Reached,
    /// The same, even if there is one move or none.
    VariationsAsked,
    BrushTaken(Brush),
    Edited(Edit),

    PuzzleOpened,
    PuzzleRestarted,
    /// A move in a puzzle awaits its ruling.
    Tried,
    Ruled(Point, Ruling),
    /// A puzzle's hint: its theme, or else the point.
    PuzzleHinted(Option<Point>),
    /// A solution, the line that refutes a move, or one of the engine's.
    LineShown(Vec<Point>),
    /// The puzzle rating went from the first to the second.
    Rated(u16, u16),

    /// The player goes on there, unless they are typing.
    Focus(Spot),
    /// The player asked to go there.
    Jump(Spot),
}

impl Event {
    /// Whether it is news that the computer's reply, which comes at once, must not wipe away.
    pub fn is_lasting(&self) -> bool {
        match self {
            Self::Took(session, node) => !matches!(
                session.tree.turn(*node),
                Some(Turn::Stone(_) | Turn::Offer(_))
            ),
            Self::Notice(notice) => *notice == Notice::Resigned,
            Self::Refused(why) => matches!(why, Refusal::ComputerOpens(_)),
            _ => false,
        }
    }

    /// Whether it stays under the board until the next one that does.
    pub fn is_caption(&self) -> bool {
        use Event::{Chose, Ended, Focus, Jump, LowTime, Repeated, ReviewFinished, Standing};
        !matches!(
            self,
            Chose
                | Standing
                | Ended(_)
                | LowTime(_)
                | Repeated
                | ReviewFinished(_)
                | Focus(_)
                | Jump(_)
        )
    }
}

/// Somewhere focus can be sent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spot {
    Board,
    Coach,
    Command,
    Setup,
    Tree,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notice {
    /// The game that was left counts as a loss.
    Resigned,
    BackToGame,
    PracticeStarted,
    LinkStarted,
    LinkCopied,
    CopyFailed,
    HintAwaited,
    Reviewing,
    ReviewStopped,
    AnalysisOpened,
    NewStudy,
    Undone,
    Redone,
    DailyDone,
    CourseFinished,
    StatsReset,
    DeleteArmed,
    GameDeleted,
}

/// Why nothing happened.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    Turn(Turn, BadTurn),
    /// For the computer, which plays this colour if that is settled.
    Wait(Option<Color>),
    /// The game began, but the computer has the first move, so this one was not played.
    ComputerOpens(Point),
    FriendsTurn,
    Online(Refused),
    OnlyOnline,
    NothingToAnswer,
    LookingBack,
    NoHelpByLink,
    /// Only Start game leaves a game in progress from the setup.
    GameInProgress,
    NothingToChoose,
    NothingToUndo,
    NothingToRedo,
    NothingToReview,
    NoHintHere,
    NoKeyMoment,
    StepBackFirst,
    AnalysisFirst,
    FiveInSetUp,
    RulesEndALine,
    NoMoveToDelete,
    NoSuchLine,
    NotInPuzzles,
    NoPuzzleHere,
    AlreadySolved,
    NoStoneThatWay,
    NoSuchPoint(String),
    NoSuchRow,
    NoSuchColumn,
    NotUnderstood(String),
    NothingTyped,
}

impl Refusal {
    /// Why a command does nothing in an activity that has no use for it.
    pub fn of(command: Command) -> Self {
        match command {
            Command::Turn(_) => Self::NothingToChoose,
            Command::Undo => Self::NothingToUndo,
            Command::Redo => Self::NothingToRedo,
            Command::Hint => Self::NoHintHere,
            Command::NextMoment | Command::TryAgain => Self::NoKeyMoment,
            Command::Solution => Self::NoPuzzleHere,
            Command::Resign | Command::Draw => Self::OnlyOnline,
            Command::Accept | Command::Decline => Self::NothingToAnswer,
            _ => Self::NothingToReview,
        }
    }
}
