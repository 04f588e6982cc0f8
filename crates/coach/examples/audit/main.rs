//! Reviews seeded games, has every claim checked independently, and times the work.
//!
//! `cargo run --release -p gomoku-coach --example audit [GAMES] [FIRST_SEED]`

mod checker;
mod claims;
mod debriefs;
mod games;
#[path = "../plain/mod.rs"]
mod plain;
#[cfg(test)]
mod tests;
mod timing;

use std::{num::ParseIntError, process::ExitCode};

use claims::Claims;
use debriefs::Debriefs;
use gomoku_coach::{analyse, hint};
use gomoku_engine::balanced_opening;
use gomoku_rules::{RuleSet, format_moves};
use timing::{print_spread, timed, timed_review};

fn main() -> Result<ExitCode, ParseIntError> {
    let argument = |place, default| {
        std::env::args()
            .nth(place)
            .map_or(Ok(default), |a| a.parse())
    };
    let (count, first_seed): (u64, u64) = (argument(1, 200)?, argument(2, 0)?);
    let (mut wins, mut holds, mut defences, mut faults) = (0, 0, 0, 0);
    let (mut debriefs, mut reviews, mut hints) = (Debriefs::default(), Vec::new(), Vec::new());
    for seed in first_seed..first_seed + count {
        let game = games::seeded(seed, 8);
        let length = game.moves().len();
        let (debrief, times) = timed_review(&game);
        let (claims, checking) = timed(|| Claims::of_debrief(&game, &debrief));
        eprintln!(
            "game {seed}, checked in {checking:.1?}: {}",
            format_moves(game.moves())
        );
        (claims.faults.iter()).for_each(|fault| println!("not confirmed: {fault}"));
        wins += claims.wins;
        holds += claims.holds;
        defences += claims.checker.defences;
        faults += claims.faults.len();
        debriefs.add(&game, &debrief);
        reviews.push((length, times));
        hints.push(timed(|| hint(&game.truncated(length / 2)).finish()).1);
    }
    println!("{count} games: {wins} wins and {holds} holding moves claimed");
    println!("{defences} defences played, {faults} claims not confirmed");
    println!("{debriefs:#?}");
    for (name, lengths) in [("30 to 50 moves", 30..=50), ("any length", 0..=225)] {
        let chosen = reviews
            .iter()
            .filter(|(length, _)| lengths.contains(length));
        let times = chosen.map(|(_, times)| times);
        print_spread(&format!("review, {name}"), times.clone().map(|t| t.whole));
        print_spread("  first case", times.clone().filter_map(|t| t.first));
        print_spread("  longest slice", times.map(|t| t.longest_slice));
    }
    print_spread("hint", hints);
    let opening = balanced_opening(RuleSet::Freestyle, 4, first_seed);
    let (analysis, time) = timed(|| analyse(&opening).finish());
    println!(
        "analysis of an even opening: {} rounds in {time:.1?}",
        analysis.round
    );
    Ok(ExitCode::from(u8::from(faults > 0)))
}
