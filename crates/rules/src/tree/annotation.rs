//! What is written and drawn on a node.

use super::{NodeId, Tree};
use crate::Point;

/// Something drawn on a point. A point can have one shape and one label.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Mark {
    /// A circle.
    Circle,
    /// A cross.
    Cross,
    /// A square.
    Square,
    /// A triangle.
    Triangle,
    /// A letter, or a few.
    Label(String),
}

impl Mark {
    const fn is_label(&self) -> bool {
        matches!(self, Self::Label(_))
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Annotation {
    note: String,
    marks: Vec<(Point, Mark)>,
}

impl Tree {
    /// The note on a node, which is empty if there is none. It is plain text.
    pub fn note(&self, node: NodeId) -> &str {
        self.annotation(node).map_or("", |it| &it.note)
    }

    /// The marks on a node's position, in the order of their points.
    pub fn marks(&self, node: NodeId) -> &[(Point, Mark)] {
        self.annotation(node).map_or(&[], |it| &it.marks)
    }

    /// Adds to a node's note, on a new line.
    pub fn add_note(&mut self, node: NodeId, text: &str) {
        if !text.is_empty() {
            let note = &mut self.annotation_mut(node).note;
            note.extend((!note.is_empty()).then_some('\n'));
            note.push_str(text);
        }
    }

    /// Replaces a node's note.
    pub fn set_note(&mut self, node: NodeId, text: &str) {
        self.annotation_mut(node).note = text.into();
    }

    /// Takes any shape and label off a point.
    pub fn remove_marks(&mut self, node: NodeId, point: Point) {
        self.annotation_mut(node).marks.retain(|it| it.0 != point);
    }

    /// Draws a mark, in place of any shape, or any label, that the point had.
    pub fn add_mark(&mut self, node: NodeId, point: Point, mark: Mark) {
        let marks = &mut self.annotation_mut(node).marks;
        match marks.binary_search_by_key(&(point, mark.is_label()), |it| (it.0, it.1.is_label())) {
            Ok(place) => marks[place].1 = mark,
            Err(place) => marks.insert(place, (point, mark)),
        }
    }

    fn annotation(&self, node: NodeId) -> Option<&Annotation> {
        self.nodes[node].annotation.as_deref()
    }

    fn annotation_mut(&mut self, node: NodeId) -> &mut Annotation {
        self.nodes[node].annotation.get_or_insert_default()
    }
}
