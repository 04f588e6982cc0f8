//! PlayOK's text: tags such as `[Black "name"]`, then numbered moves with the swap marked.

use std::mem;

use gomoku_rules::{Game, RuleSet};

use crate::{
    error::ReadError,
    move_text::MoveText,
    record::{Record, Verdict},
    text::{self, starts_with_key},
    token::{Kind, fold, tokens},
};

/// PlayOK's number for five-in-a-row.
const GAME_TYPE: &str = "61";

pub(crate) fn opens(text: &str) -> bool {
    text.starts_with('[') && starts_with_key(&text[1..], '"')
}

/// A game starts at a tag that follows moves, or that repeats the first tag of the game before.
pub(crate) fn game_starts(text: &str) -> impl Iterator<Item = usize> {
    let mut first_tag = None;
    text::lines(text).filter_map(move |(at, line)| {
        let Some((name, ..)) = split_tag(line) else {
            first_tag = first_tag.filter(|_| line.starts_with('['));
            return None;
        };
        let is_new = first_tag.is_none_or(|first| first == name);
        first_tag.get_or_insert(name);
        is_new.then_some(at)
    })
}

/// The name and value of the tag that `text` starts with, and what follows it.
fn split_tag(text: &str) -> Option<(&str, &str, &str)> {
    let tag = text.get(1..).filter(|_| opens(text))?;
    let (name, rest) = tag.split_once('"')?;
    let mut quotes = rest.match_indices('"').map(|(at, _)| rest.split_at(at));
    quotes.find_map(|(value, rest)| {
        let rest = rest[1..].trim_start().strip_prefix(']')?;
        Some((name.trim_end(), value, rest.trim_start()))
    })
}

/// The tags name seats, not colours. Seats take turns at stones and markers alike, so an odd
/// number of markers before a stone means that the first seat plays White.
pub(crate) fn read_game(text: &str, assumed: RuleSet) -> Result<Record, ReadError> {
    let mut record = Record::from(Game::new(assumed));
    let (mut body, mut odd_markers, mut seats_swapped) = (MoveText::default(), false, false);
    for (_, mut line) in text::lines(text) {
        while let Some((name, value, rest)) = split_tag(line) {
            read_tag(name, value, &mut record)?;
            line = rest;
        }
        for token in tokens(&fold(line).replace("--", " white ")) {
            if token.is_any(&["black", "white"]) {
                odd_markers ^= true;
                continue;
            }
            if token.kind == Kind::Point {
                seats_swapped = odd_markers;
            }
            body.push(token);
        }
    }
    record.declared = record.declared.or(body.verdict);
    if seats_swapped {
        mem::swap(&mut record.black, &mut record.white);
        if let Some(Verdict::Win(winner)) = &mut record.declared {
            *winner = !*winner;
        }
    }
    body.moves.replay(record)
}

fn read_tag(name: &str, value: &str, record: &mut Record) -> Result<(), ReadError> {
    let known = || text::name(&value.replace("\\\"", "\"")).filter(|text| !text.starts_with('?'));
    match name.to_ascii_lowercase().as_str() {
        "black" => record.black = known(),
        "white" => record.white = known(),
        "date" => record.date = known().map(|date| date.replace('.', "-")),
        "event" => record.comment = known(),
        "result" => record.declared = MoveText::parse(value).verdict,
        "gametype" => {
            let mut fields = value.split(',').map(str::trim);
            let kind = fields.next().unwrap_or_default();
            if kind != GAME_TYPE {
                return Err(ReadError::rules(&format!("GameType {kind}")));
            }
            if let Some(size) = fields.next().and_then(|size| size.parse().ok()) {
                ReadError::check_size(size, size)?;
            }
            record.game = Game::new(RuleSet::Standard);
        }
        _ => {}
    }
    Ok(())
}
