//! RenjuNet's `.rif`: an XML database whose games refer to its players, rules and tournaments.

mod xml;

use std::collections::BTreeMap;

use gomoku_rules::{Color, Game, RuleSet};

use self::xml::{Event, Tag};
use crate::{
    Fault, ReadError, Record, Verdict,
    move_text::MoveText,
    rule_names,
    text::{self, after},
};

pub(crate) fn opens(bytes: &[u8]) -> bool {
    let ends_name = |byte: &u8| byte.is_ascii_whitespace() || *byte == b'>';
    let mut rests = ["<?xml", "<database", "<games", "<game"]
        .iter()
        .filter_map(|tag| after(bytes, tag));
    rests.any(|rest| rest.first().is_some_and(ends_name))
}

/// Moves outside any game count as one too: its tag was damaged, and reading it will say so.
pub(crate) fn game_starts(text: &str) -> impl Iterator<Item = usize> {
    let mut in_game = false;
    xml::events(text).filter_map(move |(at, event)| match event {
        Event::Open(tag) if tag.is("game") || (tag.is("move") && !in_game) => {
            in_game = !tag.is_empty();
            Some(at)
        }
        Event::Close(name) if name.eq_ignore_ascii_case("game") => {
            in_game = false;
            None
        }
        _ => None,
    })
}

/// What games refer to, by id.
#[derive(Debug, Default)]
pub(crate) struct Tables {
    player_names: BTreeMap<u32, String>,
    rule_names: BTreeMap<u32, String>,
    tournament_dates: BTreeMap<u32, String>,
}

impl Tables {
    pub(crate) fn of(text: &str) -> Self {
        let mut tables = Self::default();
        for (_, event) in xml::events(text) {
            let Event::Open(tag) = event else { continue };
            let field = |name| tag.attribute(name).unwrap_or_default();
            let (table, value) = if tag.is("player") {
                (
                    &mut tables.player_names,
                    field("name") + " " + &field("surname"),
                )
            } else if tag.is("rule") {
                (&mut tables.rule_names, field("name"))
            } else if tag.is("tournament") {
                (&mut tables.tournament_dates, field("start"))
            } else {
                continue;
            };
            if let (Some(id), Some(value)) = (id(&tag, "id"), text::name(&value)) {
                table.insert(id, value);
            }
        }
        tables
    }

    /// All that a `<game>` tag says.
    fn heading(&self, game: &Tag<'_>) -> Result<Record, ReadError> {
        let look_up = |table: &BTreeMap<u32, String>, key| table.get(&id(game, key)?).cloned();
        let rules = rule_names::recognise(&look_up(&self.rule_names, "rule").unwrap_or_default())?;
        Ok(Record {
            black: look_up(&self.player_names, "black"),
            white: look_up(&self.player_names, "white"),
            date: look_up(&self.tournament_dates, "tournament"),
            declared: game.attribute("bresult").and_then(|score| verdict(&score)),
            ..Game::new(rules.unwrap_or(RuleSet::Renju)).into()
        })
    }
}

fn id(tag: &Tag<'_>, attribute: &str) -> Option<u32> {
    tag.attribute(attribute)?.trim().parse().ok()
}

fn verdict(blacks_score: &str) -> Option<Verdict> {
    match blacks_score.trim() {
        "1" | "1.0" => Some(Verdict::Win(Color::Black)),
        "0" | "0.0" => Some(Verdict::Win(Color::White)),
        "0.5" | "0,5" => Some(Verdict::Draw),
        _ => None,
    }
}

pub(crate) fn read_game(text: &str, tables: &Tables) -> Result<Record, ReadError> {
    let mut events = xml::events(text).map(|(_, event)| event);
    let Some(Event::Open(game)) = events.next() else {
        return Err(ReadError::NoGame);
    };
    let mut record = tables.heading(&game)?;

    let mut body = MoveText::default();
    let mut is_whole = game.is_empty();
    while !is_whole && let Some(event) = events.next() {
        match event {
            Event::Open(tag) if tag.is_empty() => {}
            Event::Open(tag) if tag.is("info") => {
                record.comment = text::comment(&content(&mut events, &tag).0);
            }
            Event::Open(tag) if tag.is("move") => {
                let (text, is_closed) = content(&mut events, &tag);
                // A cut may leave `j1` of `j10`, so the last word of open text is no move.
                let whole_words = text.trim_end_matches(|c: char| !is_closed && !c.is_whitespace());
                body.extend(whole_words);
            }
            Event::Close(name) if name.eq_ignore_ascii_case("game") => is_whole = true,
            // The moves that belong to this end tag went by unread.
            Event::Close(name) if name.eq_ignore_ascii_case("move") => {
                body.moves.fail(Fault::unreadable("</move>"));
            }
            _ => {}
        }
    }
    if !is_whole {
        body.moves.fail(Fault::CutShort);
    }
    body.moves.replay(record)
}

/// The text up to the end of the element that `tag` opens, and whether it does end.
fn content<'a>(events: impl Iterator<Item = Event<'a>>, tag: &Tag<'_>) -> (String, bool) {
    let mut content = String::new();
    for event in events {
        match event {
            Event::Text(text) => content.push_str(&xml::unescape(text)),
            Event::Cdata(text) => content.push_str(text),
            Event::Close(name) if tag.is(name) => return (content, true),
            Event::Open(_) | Event::Close(_) | Event::Other => content.push(' '),
        }
    }
    (content, false)
}
