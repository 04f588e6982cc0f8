//! The turns of a game that place no stone, as one short text: `1swap-4declare2-4offerg9`.
//!
//! Each comes after the number of stones before it, but for a choice of colour, whose place the
//! opening fixes.

use gomoku_rules::{Duty, Game, NodeId, Opening, OpeningRule, Position, Tree, Turn};

use crate::error::{Fault, ReadError};

/// Those of the main line.
pub(crate) fn write(tree: &Tree) -> String {
    let (mut words, mut stones) = (Vec::new(), 0);
    for turn in tree.turns(tree.end(NodeId::ROOT)) {
        match turn {
            Turn::Stone(_) => stones += 1,
            Turn::Take(_) | Turn::AddTwo => words.push(turn.to_string()),
            _ => words.push(format!("{stones}{turn}")),
        }
    }
    words.join("-")
}

/// For each pass, the stones before it.
pub(crate) fn passes(choices: &str) -> impl Iterator<Item = usize> {
    let words = choices.split('-').map(read_word);
    words.filter_map(|(stones, turn)| stones.filter(|_| turn == Some(Turn::Pass)))
}

fn read_word(word: &str) -> (Option<usize>, Option<Turn>) {
    let name = word.trim_start_matches(|c: char| c.is_ascii_digit());
    let stones = word[..word.len() - name.len()].parse().ok();
    let turn = name.to_ascii_lowercase().parse().ok();
    (stones, turn.filter(|it: &Turn| it.point().is_none()))
}

/// Puts the choices among a game's stones.
pub(crate) fn weave(game: &Game, rule: OpeningRule, choices: &str) -> Result<Tree, ReadError> {
    let start = *game.start();
    if rule.has_offers() && start != Position::new(start.rules()) {
        return Err(ReadError::Setup(Fault::unreadable(&rule.to_string())));
    }
    let stop = |played, fault| ReadError::at(game.truncated(played).into(), fault);
    let mut words = choices.split_terminator('-').peekable();
    let mut opening = Opening::new(rule, start.turn());
    let (mut turns, mut played) = (Vec::new(), 0);
    loop {
        let is_due = |word: &&str| {
            (read_word(word).0).map_or(opening.duty() == Duty::Choose, |it| it == played)
        };
        let (turn, fault) = match (words.next_if(is_due), game.moves().get(played)) {
            (Some(word), _) => (read_word(word).1, Fault::unreadable(word)),
            (_, Some(&point)) => (Some(Turn::Stone(point)), Fault::OutOfTurn(point)),
            _ => break,
        };
        let next = turn.and_then(|turn| opening.after(turn));
        opening = next.ok_or_else(|| stop(played, fault))?;
        turns.extend(turn);
        played += usize::from(matches!(turn, Some(Turn::Stone(_))));
    }
    match (Tree::replay(start, rule, &turns), words.next()) {
        (Ok(tree), None) => Ok(tree),
        (_, extra) => Err(stop(played, Fault::unreadable(extra.unwrap_or_default()))),
    }
}
