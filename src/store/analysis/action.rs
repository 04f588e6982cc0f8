use gomoku_rules::{NodeId, Point, Turn};

use super::{brush::Brush, edit::Edit};
use crate::store::{
    command::{Command, Step},
    event::Refusal,
    game::Setup,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    /// Play there, or use the brush.
    Place(Point),
    /// Play there, whatever the brush.
    Play(Point),
    Step(Step),
    /// Focus has moved in the tree, and has spoken for itself.
    Visit(NodeId),
    Edit(Edit),
    /// A key in the note or the title. A run of them is undone as one.
    Type(Edit),
    Undo,
    Redo,
    /// Take up a brush, or play moves again.
    Brush(Option<Brush>),
    /// Play out the line of the best move of this rank, from 1, or stop if it is shown.
    Show(usize),
    /// Add the line shown, or else the best one, to the tree.
    Keep,
    SayBestMoves,
    SayVariations,
    GoToTree,
    Practise(Setup),
    NewGame,
    Review,
    Close,
}

impl TryFrom<Command> for Action {
    type Error = Refusal;

    fn try_from(command: Command) -> Result<Self, Refusal> {
        Ok(match command {
            Command::Turn(Turn::Stone(point)) => Self::Place(point),
            Command::Turn(Turn::Pass) => Self::Edit(Edit::Pass),
            Command::Step(step) => Self::Step(step),
            Command::Undo => Self::Undo,
            Command::Redo => Self::Redo,
            Command::Hint | Command::Analyse => Self::SayBestMoves,
            Command::New => Self::NewGame,
            Command::Review => Self::Review,
            Command::Done => Self::Close,
            _ => return Err(Refusal::of(command)),
        })
    }
}
