//! The changes that can be made to a study.

use gomoku_rules::{Color, Mark, NodeId, OpeningRule, Point, Position, RuleSet, Tree, Turn};

use crate::store::{context::refusal, event::Refusal, game::Session};

/// For [`Point::image`].
const QUARTER_CLOCKWISE: u8 = 5;
const LEFT_TO_RIGHT: u8 = 1;

/// Each is made at the node that is shown.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Edit {
    /// Adds these moves, one after another.
    Extend(Vec<Point>),
    Pass,
    Promote,
    Delete,
    Note(String),
    Title(String),
    Mark(Point, Option<Mark>),
    /// Leaves a point with this mark alone.
    OnlyMark(Point, Mark),
    Rotate,
    Mirror,
    Rules(RuleSet),
    Put(Point, Option<Color>),
    Turn(Color),
    Clear,
}

impl Edit {
    /// Changes `study`, and returns the node to show. A tree has one start, so setting up another
    /// leaves a study with moves as it is, and puts an unsaved one in its place.
    pub(super) fn apply(&self, study: &mut Session, mut node: NodeId) -> Result<NodeId, Refusal> {
        let tree = &mut study.tree;
        match self {
            Self::Extend(line) => {
                for turn in line.iter().copied().map(Turn::Stone) {
                    node = tree.play(node, turn).map_err(refusal(turn))?;
                }
            }
            Self::Pass => node = tree.play(node, Turn::Pass).map_err(refusal(Turn::Pass))?,
            Self::Promote => tree.promote(node),
            Self::Delete => {
                tree.remove(node);
                node = tree.parent(node).ok_or(Refusal::NoMoveToDelete)?;
            }
            Self::Note(note) => tree.set_note(node, note),
            Self::Title(title) => {
                study.header.title = Some(title.clone()).filter(|it| !it.is_empty());
            }
            Self::Mark(point, Some(mark)) => tree.add_mark(node, *point, mark.clone()),
            Self::Mark(point, None) => tree.remove_marks(node, *point),
            Self::OnlyMark(point, mark) => {
                tree.remove_marks(node, *point);
                tree.add_mark(node, *point, mark.clone());
            }
            Self::Rotate => *tree = tree.image(QUARTER_CLOCKWISE),
            Self::Mirror => *tree = tree.image(LEFT_TO_RIGHT),
            Self::Rules(rules) => {
                *tree = tree.under(*rules).ok_or(Refusal::RulesEndALine)?;
                study.setup.rules = *rules;
            }
            Self::Put(..) | Self::Turn(_) | Self::Clear => {
                let start = self.set_up(tree.game(node).position());
                let mut fresh = Tree::new(start.ok_or(Refusal::FiveInSetUp)?, OpeningRule::Free);
                let has_moves = !tree.children(NodeId::ROOT).is_empty();
                node = NodeId::ROOT;
                if has_moves || *self == Self::Clear && study.is_listed() {
                    *study = Session::unsaved_study(fresh);
                } else {
                    fresh.set_note(node, study.tree.note(node));
                    for (point, mark) in study.tree.marks(node) {
                        fresh.add_mark(node, *point, mark.clone());
                    }
                    study.tree = fresh;
                }
            }
        }
        // A result belongs to the line that was played.
        let head = study.tree.end(NodeId::ROOT);
        if std::mem::replace(&mut study.head, head) != head {
            study.declared = None;
        }
        Ok(node)
    }

    fn set_up(&self, shown: &Position) -> Option<Position> {
        let stones = |color| {
            let stands = |&point: &Point| match *self {
                Self::Put(put, stone) if put == point => stone == Some(color),
                Self::Clear => false,
                _ => shown.board().at(point) == Some(color),
            };
            Vec::from_iter(Point::all().filter(stands))
        };
        let turn = match *self {
            Self::Turn(color) => color,
            Self::Clear => Color::Black,
            _ => shown.turn(),
        };
        let (black, white) = (stones(Color::Black), stones(Color::White));
        Position::set_up(shown.rules(), &black, &white, turn).ok()
    }
}
