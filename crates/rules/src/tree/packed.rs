//! A tree of stones as one short text, which is quick to write and to read.

use super::{Mark, NodeId, Tree};
use crate::{OpeningRule, POINTS, Point, Position, Turn};

const BACK: char = '<';
const PASS: char = '-';
const NOTE: char = '#';
const LABEL: char = 'L';
const SHAPES: [(char, Mark); 4] = [
    ('O', Mark::Circle),
    ('X', Mark::Cross),
    ('S', Mark::Square),
    ('T', Mark::Triangle),
];

impl Tree {
    /// The stones, notes and marks, depth first. The start and an opening's choices are left out.
    ///
    /// A point is its column and its row as letters, and alone it is a move. `-` is a pass, and
    /// `<` takes a turn back. `O`, `X`, `S` or `T` and a point is a shape. `#` and a text is a note, and `L`, a point and a
    /// text is a label. A text is its length in bytes, a colon and itself.
    ///
    /// ```
    /// use gomoku_rules::{Position, RuleSet, Tree};
    ///
    /// let (start, packed) = (Position::new(RuleSet::Renju), "hhii#4:Even<hiTjjLjj1:A");
    /// let tree = Tree::unpack(start, packed).unwrap();
    /// assert_eq!(tree.note(tree.reach(&["h8".parse()?, "i9".parse()?]).unwrap()), "Even");
    /// assert_eq!(tree.pack(), packed);
    /// assert_eq!(Tree::unpack(start, "hhhh"), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn pack(&self) -> String {
        let (mut packed, mut last) = (String::new(), NodeId::ROOT);
        for node in self.nodes() {
            while let Some(earlier) = self
                .parent(last)
                .filter(|_| self.parent(node) != Some(last))
            {
                packed.push(BACK);
                last = earlier;
            }
            last = node;
            match self.turn(node) {
                Some(Turn::Stone(point)) => write_point(&mut packed, point),
                Some(Turn::Pass) => packed.push(PASS),
                _ => {}
            }
            if !self.note(node).is_empty() {
                packed.push(NOTE);
                write_text(&mut packed, self.note(node));
            }
            for (point, mark) in self.marks(node) {
                let shape = SHAPES.iter().find(|(_, shape)| shape == mark);
                packed.push(shape.map_or(LABEL, |it| it.0));
                write_point(&mut packed, *point);
                if let Mark::Label(label) = mark {
                    write_text(&mut packed, label);
                }
            }
        }
        packed
    }

    /// Reads what [`pack`](Self::pack) wrote, unless it is damaged or plays on a stone.
    ///
    /// To be quick, it does not look for a line that goes on after the game is over. For text from
    /// elsewhere, [`under`](Self::under) does.
    pub fn unpack(start: Position, mut packed: &str) -> Option<Self> {
        let (mut tree, mut node) = (Self::new(start, OpeningRule::Free), NodeId::ROOT);
        let mut is_played = [false; POINTS];
        while let Some(sign) = packed.chars().next() {
            let rest = &mut packed;
            if sign.is_ascii_lowercase() {
                let point = read_point(rest).filter(|&it| start.board().at(it).is_none())?;
                if std::mem::replace(&mut is_played[point.index()], true) {
                    return None;
                }
                node = tree.follow_or_attach(node, Turn::Stone(point));
                continue;
            }
            *rest = rest.get(1..)?;
            match sign {
                BACK => {
                    if let Some(point) = tree.turn(node)?.point() {
                        is_played[point.index()] = false;
                    }
                    node = tree.parent(node)?;
                }
                PASS => node = tree.follow_or_attach(node, Turn::Pass),
                NOTE => tree.set_note(node, read_text(rest)?),
                LABEL => {
                    let point = read_point(rest)?;
                    tree.add_mark(node, point, Mark::Label(read_text(rest)?.into()));
                }
                _ => {
                    let (_, shape) = SHAPES.into_iter().find(|it| it.0 == sign)?;
                    tree.add_mark(node, read_point(rest)?, shape);
                }
            }
        }
        Some(tree)
    }
}

fn write_point(packed: &mut String, point: Point) {
    packed.extend([point.column(), point.row()].map(|line| char::from(b'a' + line as u8)));
}

fn write_text(packed: &mut String, text: &str) {
    packed.extend([&text.len().to_string(), ":", text]);
}

fn read_point(rest: &mut &str) -> Option<Point> {
    let (letters, after) = rest.split_at_checked(2)?;
    *rest = after;
    let line = |index: usize| i32::from(letters.as_bytes()[index]) - i32::from(b'a');
    Point::new(line(0), line(1))
}

fn read_text<'a>(rest: &mut &'a str) -> Option<&'a str> {
    let (length, after) = rest.split_once(':')?;
    let (text, after) = after.split_at_checked(length.parse().ok()?)?;
    *rest = after;
    Some(text)
}
