//! A game's `swap` and `alt`: a sign for each chance to swap, and the fifth moves that were not picked.

use gomoku_rules::{Color, Duty, Game, Opening, OpeningRule, Tree, Turn, parse_moves};
use itertools::Itertools;

/// The game with its swaps and offers, if its rule is one of ours and they fit it.
pub(super) fn tree(game: &Game, rule: &str, swaps: &str, others: &str) -> Option<Tree> {
    let names = [
        ("taraguchi", OpeningRule::Taraguchi10),
        ("soosyrv", OpeningRule::Soosyrv8),
    ];
    let (_, rule) = names
        .into_iter()
        .find(|it| rule.to_lowercase().contains(it.0))?;
    let fifth = game.moves().get(4).copied();
    let offers = Vec::from_iter(fifth.into_iter().chain(parse_moves(others).ok()?).unique());
    let mut swaps = swaps.chars().filter(|it| !it.is_whitespace() && *it != ',');

    let (mut opening, mut turns) = (Opening::new(rule, Color::Black), Vec::new());
    for next in game.turns() {
        let mut take = |turn, opening: &mut Opening| {
            turns.push(turn);
            opening.after(turn).map(|after| *opening = after)
        };
        let declare = Turn::Declare(offers.len().try_into().ok()?);
        if opening.choices().contains(&declare) {
            take(declare, &mut opening)?;
        }
        if opening.choices().contains(&Turn::Swap) && matches!(swaps.next(), Some('R' | 'r' | '+'))
        {
            take(Turn::Swap, &mut opening)?;
        }
        if let Duty::Offer(_) = opening.duty() {
            (offers.iter()).try_for_each(|&it| take(Turn::Offer(it), &mut opening))?;
        }
        take(next, &mut opening)?;
    }
    let is_all_used = offers.len() <= 1 || turns.contains(&Turn::Offer(offers[1]));
    Tree::replay(*game.start(), rule, &turns)
        .ok()
        .filter(|_| is_all_used)
}
