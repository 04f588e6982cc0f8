//! A record with all its branches.

use std::fmt;

use gomoku_rules::{NodeId, OpeningRule, Point, Position, Tree, TreeBuilder, Turn, format_moves};

use crate::{
    choices,
    error::{Fault, ReadError},
    record::Record,
};

/// All that a file says of one game or library.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Study {
    /// The main line, with the names and the result.
    pub record: Record,
    /// What it is called.
    pub title: Option<String>,
    /// Every line, with its notes and marks.
    pub tree: Tree,
    /// The lines that stop short, in the file's order.
    pub omissions: Vec<Omission>,
}

/// A move that is not in the tree, nor is anything after it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Omission {
    /// Where it would have been played.
    pub node: NodeId,
    /// What is wrong with it.
    pub fault: Fault,
}

impl Study {
    /// The moves of each line from the start to its end or a pass, depth first, the main line first.
    pub fn lines(&self) -> impl Iterator<Item = Vec<Point>> {
        let ends = self
            .tree
            .nodes()
            .filter(|&it| self.tree.children(it).is_empty());
        ends.map(|end| self.moves_to(end))
    }

    /// Whether the record alone says as much: there is no branch, and no note or mark.
    pub fn is_plain(&self) -> bool {
        let (tree, comment) = (&self.tree, self.record.comment.as_deref());
        // After an empty first variation, the tree's line goes on where the record's has ended.
        let is_same_line =
            tree.game(tree.end(NodeId::ROOT)).turns().len() <= self.record.game.turns().len();
        is_same_line
            && tree.nodes().all(|node| {
                let note = tree.note(node);
                let has_note = !note.is_empty() && (node != NodeId::ROOT || Some(note) != comment);
                tree.children(node).len() < 2 && tree.marks(node).is_empty() && !has_note
            })
    }

    /// Says in English where a line stops, and why.
    pub fn describe(&self, omission: &Omission) -> impl fmt::Display {
        let moves = self.moves_to(omission.node);
        let place = if moves.is_empty() {
            "the start".into()
        } else {
            format_moves(&moves)
        };
        format!("a line stops after {place}: {}", omission.fault)
    }

    /// The record, which must say so if its line stops short.
    pub(crate) fn into_main_line(self) -> Result<Record, ReadError> {
        let (end, record) = (self.tree.end(NodeId::ROOT), self.record);
        match self.omissions.into_iter().find(|it| it.node == end) {
            None => Ok(record),
            Some(omission) => Err(ReadError::at(record, omission.fault)),
        }
    }

    /// With the choices of an opening, if it is one plain game that they fit.
    pub(crate) fn with_opening(mut self, rule: OpeningRule, choices: &str) -> Self {
        if rule != OpeningRule::Free
            && self.omissions.is_empty()
            && self.is_plain()
            && let Ok(tree) = choices::weave(&self.record.game, rule, choices)
        {
            self.tree = tree;
        }
        self
    }

    fn moves_to(&self, node: NodeId) -> Vec<Point> {
        let turns = self.tree.turns(node).into_iter();
        turns
            .take_while(|&turn| turn != Turn::Pass)
            .filter_map(Turn::point)
            .collect()
    }
}

impl From<Record> for Study {
    fn from(record: Record) -> Self {
        Self {
            tree: record.tree(),
            record,
            title: None,
            omissions: Vec::new(),
        }
    }
}

impl From<Tree> for Study {
    fn from(tree: Tree) -> Self {
        Self {
            record: tree.game(tree.end(NodeId::ROOT)).into(),
            tree,
            title: None,
            omissions: Vec::new(),
        }
    }
}

/// A study being read, depth first. It counts the moves of a line that has stopped too, so that a
/// reader can go on through them and back.
pub(crate) struct Growth {
    builder: TreeBuilder,
    omissions: Vec<Omission>,
    /// Moves since the line stopped.
    lost: usize,
}

impl Growth {
    pub(crate) fn new(start: Position) -> Self {
        Self {
            builder: TreeBuilder::new(start),
            omissions: Vec::new(),
            lost: 0,
        }
    }

    /// The builder, unless the line has stopped.
    pub(crate) fn live(&mut self) -> Option<&mut TreeBuilder> {
        (self.lost == 0).then_some(&mut self.builder)
    }

    pub(crate) fn play(&mut self, point: Result<Point, Fault>) {
        let played = |builder: &mut TreeBuilder| {
            let point = point?;
            builder
                .play(point)
                .map_err(|why| Fault::illegal(point, &why))
        };
        match self.live().map(played) {
            Some(Ok(_)) => {}
            Some(Err(fault)) => self.stop(fault),
            None => self.lost += 1,
        }
    }

    /// One after the end of the game is no loss.
    pub(crate) fn pass(&mut self) {
        self.lost += usize::from(self.live().is_none_or(|builder| builder.pass().is_err()));
    }

    pub(crate) fn take(&mut self, turn: Turn) {
        match turn {
            Turn::Stone(point) => self.play(Ok(point)),
            _ => self.pass(),
        }
    }

    /// Counts a move that cannot be kept.
    pub(crate) fn stop(&mut self, fault: Fault) {
        let node = self.live().map(|builder| builder.node());
        self.omissions
            .extend(node.map(|node| Omission { node, fault }));
        self.lost += 1;
    }

    pub(crate) const fn depth(&self) -> usize {
        self.builder.depth() + self.lost
    }

    pub(crate) fn go_back_to(&mut self, depth: usize) {
        self.builder.go_back_to(depth);
        self.lost = depth - self.builder.depth();
    }

    pub(crate) fn finish(self) -> Study {
        Study {
            omissions: self.omissions,
            ..self.builder.finish().into()
        }
    }
}
