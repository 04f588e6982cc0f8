//! RenjuNet's `.rif`: an XML database whose games refer to its players, rules and tournaments.

mod opening;
mod xml;

use std::collections::BTreeMap;

use gomoku_rules::{Color, Game, RuleSet};
use quick_xml::events::{BytesStart, Event};

use self::xml::attribute;
use crate::{
    error::{Fault, ReadError},
    move_text::MoveText,
    record::{Record, Verdict},
    rule_names,
    study::Study,
    text::{self, after},
};

pub(crate) fn opens(text: &str) -> bool {
    let ends_name = |rest: &str| rest.starts_with(|c: char| c.is_ascii_whitespace() || c == '>');
    let tags = ["<?xml", "<database", "<games", "<game"];
    tags.iter()
        .any(|tag| after(text, tag).is_some_and(ends_name))
}

/// Moves outside any game count as one too: its tag was damaged, and reading it will say so.
pub(crate) fn game_starts(text: &str) -> impl Iterator<Item = usize> {
    let mut in_game = false;
    xml::events(text).filter_map(move |(at, event)| {
        let name = xml::name(&event);
        let starts = name == "game" || (name == "move" && !in_game);
        if starts || name == "/game" {
            in_game = matches!(event, Event::Start(_));
        }
        starts.then_some(at)
    })
}

/// What games refer to, by element and id: players' and rules' names, and tournaments' dates.
#[derive(Debug)]
pub(crate) struct Tables(BTreeMap<(String, u32), String>);

impl Tables {
    pub(crate) fn of(text: &str) -> Self {
        let entry = |(_, event)| {
            let (Event::Start(tag) | Event::Empty(tag)) = &event else {
                return None;
            };
            let element = xml::name(&event);
            let value = match element.as_str() {
                "player" => attribute(tag, "name") + " " + &attribute(tag, "surname"),
                "rule" => attribute(tag, "name"),
                "tournament" => attribute(tag, "start"),
                _ => return None,
            };
            Some(((element, id(tag, "id")?), text::name(&value)?))
        };
        Self(xml::events(text).filter_map(entry).collect())
    }

    fn look_up(&self, game: &BytesStart<'_>, element: &str, key: &str) -> Option<String> {
        self.0.get(&(element.into(), id(game, key)?)).cloned()
    }

    /// What a `<game>` tag says of the players, the rules and the result.
    fn heading(&self, game: &BytesStart<'_>) -> Result<Record, ReadError> {
        let look_up = |element, key| self.look_up(game, element, key);
        let rules = rule_names::recognise(&look_up("rule", "rule").unwrap_or_default())?;
        Ok(Record {
            black: look_up("player", "black"),
            white: look_up("player", "white"),
            date: look_up("tournament", "tournament"),
            declared: match attribute(game, "bresult").trim() {
                "1" | "1.0" => Some(Verdict::Win(Color::Black)),
                "0" | "0.0" => Some(Verdict::Win(Color::White)),
                "0.5" | "0,5" => Some(Verdict::Draw),
                _ => None,
            },
            ..Game::new(rules.unwrap_or(RuleSet::Renju)).into()
        })
    }
}

fn id(tag: &BytesStart<'_>, key: &str) -> Option<u32> {
    attribute(tag, key).trim().parse().ok()
}

pub(crate) fn read_study(text: &str, tables: &Tables) -> Result<Study, ReadError> {
    let mut study = Study::from(read_game(text, tables)?);
    if let Some((_, Event::Start(game))) = xml::events(text).next()
        && let Some(rule) = tables.look_up(&game, "rule", "rule")
        && let [swaps, others] = ["swap", "alt"].map(|key| attribute(&game, key))
        && let Some(tree) = opening::tree(&study.record.game, &rule, &swaps, &others)
    {
        study.tree = tree;
    }
    Ok(study)
}

pub(crate) fn read_game(text: &str, tables: &Tables) -> Result<Record, ReadError> {
    let mut events = xml::events(text).map(|(_, event)| event);
    let mut record = match events.next() {
        Some(Event::Start(game)) => tables.heading(&game)?,
        Some(Event::Empty(game)) => return tables.heading(&game),
        _ => return Err(ReadError::NoGame),
    };
    let mut body = MoveText::default();
    while let Some(event) = events.next() {
        match xml::name(&event).as_str() {
            _ if matches!(event, Event::Empty(_)) => {}
            "info" => record.comment = text::comment(&content(&mut events, "/info").0),
            "move" => {
                let (text, is_closed) = content(&mut events, "/move");
                // A cut may leave `j1` of `j10`, so the last word of open text is no move.
                body.extend(text.trim_end_matches(|c: char| !is_closed && !c.is_whitespace()));
            }
            "/game" => return body.moves.replay(record),
            // The moves that belong to this end tag went by unread.
            "/move" => body.moves.fail(Fault::unreadable("</move>")),
            _ => {}
        }
    }
    body.moves.fail(Fault::CutShort);
    body.moves.replay(record)
}

/// The text up to the tag named `end`, and whether there is one.
fn content<'a>(events: impl Iterator<Item = Event<'a>>, end: &str) -> (String, bool) {
    let mut content = String::new();
    for event in events {
        match event {
            Event::Text(text) => content += &xml::unescape(&text),
            Event::CData(text) => content += &text,
            _ if xml::name(&event) == end => return (content, true),
            _ => content.push(' '),
        }
    }
    (content, false)
}
