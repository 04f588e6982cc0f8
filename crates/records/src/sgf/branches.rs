//! Reads the variations, notes and marks of a game whose main line has been read.

use gomoku_rules::{Color, Mark, NodeId};

use super::{
    read::{is_pass, point, rectangle},
    syntax::{Token, next_token, unescape},
};
use crate::{
    error::{Fault, ReadError},
    limits::MAX_NODES,
    record::Record,
    study::{Growth, Study},
    text,
};

pub(super) const SHAPES: [(&str, Mark); 4] = [
    ("CR", Mark::Circle),
    ("MA", Mark::Cross),
    ("SQ", Mark::Square),
    ("TR", Mark::Triangle),
];

pub(crate) fn read_study(mut rest: &str, record: Record) -> Result<Study, ReadError> {
    let mut reader = Reader {
        growth: Growth::new(*record.game.start()),
        node: Vec::new(),
        title: None,
        opening: String::new(),
        is_setting_up: true,
    };
    let (mut forks, mut property, mut nodes) = (Vec::new(), String::new(), 0);
    let fault = loop {
        let token = next_token(&mut rest);
        if !matches!(token, Some(Token::Property(_) | Token::Value(_))) {
            reader.end_node();
        }
        match token {
            Some(Token::Property(name)) => property = name,
            Some(Token::Value(value)) => reader.node.push((property.clone(), value)),
            Some(Token::Node) if nodes == MAX_NODES => return Err(ReadError::TooLarge),
            Some(Token::Node) => nodes += 1,
            Some(Token::Open) => forks.push(reader.growth.depth()),
            Some(Token::Close) if forks.len() <= 1 => break None,
            Some(Token::Close) => {
                reader.growth.go_back_to(forks.pop().unwrap_or(0));
                reader.is_setting_up = false;
            }
            Some(Token::Junk(junk)) => reader.growth.stop(Fault::unreadable(junk)),
            None => break Some(Fault::CutShort),
        }
    };
    if let Some(fault) = fault {
        reader.growth.stop(fault);
    }
    let study = Study {
        record,
        title: reader.title,
        ..reader.growth.finish()
    };
    let (rule, choices) = reader.opening.split_once(':').unwrap_or_default();
    Ok(study.with_opening(rule.parse().unwrap_or_default(), choices))
}

struct Reader<'a> {
    growth: Growth,
    /// The properties of the node so far. Its note may come before its move.
    node: Vec<(String, &'a str)>,
    title: Option<String>,
    /// `ON`, which in our own files is the opening rule, a colon and the choices.
    opening: String,
    /// Stones added now are in the start position already.
    is_setting_up: bool,
}

impl Reader<'_> {
    fn end_node(&mut self) {
        let mut node = std::mem::take(&mut self.node);
        node.dedup();
        for (name, value) in &node {
            match (name.as_str(), value.trim()) {
                ("B", value) => self.play(Color::Black, value),
                ("W", value) => self.play(Color::White, value),
                ("AB" | "AW" | "AE", value) if !self.is_setting_up && !value.is_empty() => {
                    self.growth.stop(Fault::Edited);
                }
                _ => {}
            }
        }
        for (name, value) in node {
            self.annotate(&name, value);
        }
    }

    fn play(&mut self, color: Color, value: &str) {
        self.is_setting_up = false;
        let is_in_turn = self.growth.live().is_none_or(|it| it.turn() == color);
        match point(value) {
            _ if is_pass(value) => self.growth.pass(),
            Ok(point) if !is_in_turn => self.growth.stop(Fault::OutOfTurn(point)),
            point => self.growth.play(point),
        }
    }

    /// A mark that names no point of the board has nowhere to be drawn.
    fn annotate(&mut self, name: &str, value: &str) {
        let Some(builder) = self.growth.live() else {
            return;
        };
        let (node, tree) = (builder.node(), builder.tree());
        match (name, value.split_once(':')) {
            ("C" | "N", _) => {
                tree.add_note(node, &text::comment(&unescape(value)).unwrap_or_default());
            }
            ("GN", _) if node == NodeId::ROOT => self.title = text::name(&unescape(value)),
            ("ON", _) => self.opening = unescape(value).trim().into(),
            ("LB", Some((place, label))) => {
                if let (Ok(point), Some(label)) =
                    (point(place.trim()), text::name(&unescape(label)))
                {
                    tree.add_mark(node, point, Mark::Label(label));
                }
            }
            _ => {
                for (_, shape) in SHAPES.iter().filter(|shape| shape.0 == name) {
                    let points = rectangle(value).unwrap_or_default();
                    points
                        .into_iter()
                        .for_each(|it| tree.add_mark(node, it, shape.clone()));
                }
            }
        }
    }
}
