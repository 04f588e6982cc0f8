//! Reviews seeded games, has every claim checked independently, and times the work.
//!
//! `cargo run --release -p gomoku-coach --example audit [GAMES] [FIRST_SEED]`

mod checker;
mod claims;
mod fours;
mod games;
#[cfg(test)]
mod tests;
mod timing;

use std::{num::ParseIntError, process::ExitCode};

use claims::Claims;
use gomoku_coach::{Ending, Moment, Review, hint};
use gomoku_engine::{Goal, Means, Prover, Verdict};
use gomoku_rules::Game;
use timing::{print_spread, timed, timed_review};

/// Ten times what the review spends on looking for a win against a better move.
const NODES_FOR_SECOND_LOOK: u64 = 800_000;

fn main() -> Result<ExitCode, ParseIntError> {
    let argument = |place, default| {
        std::env::args()
            .nth(place)
            .map_or(Ok(default), |a| a.parse())
    };
    let (count, first_seed): (u64, u64) = (argument(1, 200)?, argument(2, 0)?);
    let (mut wins, mut holds, mut defences, mut faults) = (0, 0, 0, 0);
    let (mut decisive, mut named, mut already_lost, mut outlasted) = (0, 0, 0, 0);
    let (mut reviews, mut hints) = (Vec::new(), Vec::new());
    for seed in first_seed..first_seed + count {
        let (game, _) = games::seeded(seed, 8);
        let length = game.moves().len();
        let (review, times) = timed_review(&game);
        let (claims, checking) = timed(|| Claims::check(&game, &review));
        eprintln!("game {seed}: {length} moves, checked in {checking:.1?}");
        (claims.faults.iter()).for_each(|fault| println!("not confirmed: {fault}"));
        wins += claims.wins;
        holds += claims.holds;
        defences += claims.checker.defences;
        faults += claims.faults.len();
        decisive += usize::from(game.outcome().is_some_and(|end| end.winner().is_some()));
        already_lost += usize::from(matches!(review.ending, Some(Ending::AlreadyLost { .. })));
        if let Some(moment) = losing_moment(&review) {
            named += 1;
            outlasted += usize::from(falls_to_a_longer_search(&game, moment));
        }
        reviews.push((length, times));
        hints.push(timed(|| hint(&game.truncated(length / 2)).finish()).1);
    }
    println!("{count} games: {wins} wins and {holds} holding moves claimed");
    println!("{defences} defences played, {faults} claims not confirmed");
    println!("{decisive} decisive: {named} with a losing move named, {already_lost} already lost");
    println!("{outlasted} of the {named} better moves lose to a search ten times as long");
    for (name, lengths) in [("30 to 50 moves", 30..=50), ("any length", 0..=225)] {
        let chosen = reviews
            .iter()
            .filter(|(length, _)| lengths.contains(length));
        let times = chosen.map(|(_, times)| times);
        print_spread(&format!("review, {name}"), times.clone().map(|t| t.whole));
        print_spread("  first finding", times.clone().filter_map(|t| t.first));
        print_spread("  longest slice", times.map(|t| t.longest_slice));
    }
    print_spread("hint", hints);
    Ok(ExitCode::from(u8::from(faults > 0)))
}

fn losing_moment(review: &Review) -> Option<&Moment> {
    match review.ending {
        Some(Ending::LostBy { index }) => review.moment_at(index),
        _ => None,
    }
}

/// No fault, as a better move is only said to hold within its depth, but worth knowing.
fn falls_to_a_longer_search(game: &Game, moment: &Moment) -> bool {
    let next = fours::after(&game.truncated(moment.index), moment.better.point);
    next.filter(|next| next.outcome().is_none())
        .is_some_and(|next| {
            let goal = Goal {
                attacker: next.position().turn(),
                means: Means::Threats,
                plies: 41,
            };
            let verdict =
                Prover::new(next.position(), goal, 256 << 20).advance(NODES_FOR_SECOND_LOOK);
            matches!(verdict, Verdict::Win(_))
        })
}
