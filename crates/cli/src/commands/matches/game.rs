//! One refereed game between two brains.

use std::time::Duration;

use anyhow::{Context, Error};
use gomoku_rules::{Color, Game, Outcome};

use super::player::Player;

/// A finished game. The brains are numbered 0 and 1.
pub struct Played {
    pub game: Game,
    /// The winner, and what the loser did wrong, unless it lost on the board.
    pub win: Option<(usize, Option<Error>)>,
    /// How long each of each brain's moves took.
    pub times: [Vec<Duration>; 2],
}

/// Plays on from `opening`, with brain number `black` as Black.
pub fn play(players: &mut [Player; 2], black: usize, opening: &Game) -> Played {
    let (mut game, mut times) = (opening.clone(), [Vec::new(), Vec::new()]);
    let brain = |color| black ^ usize::from(color == Color::White);
    let forfeit = |loser: usize| move |fault| (1 - loser, Some(fault));
    let mut play_out = || {
        for index in [black, 1 - black] {
            players[index].start_game().map_err(forfeit(index))?;
        }
        while game.outcome().is_none() {
            let index = brain(game.position().turn());
            let (point, took) = players[index].choose(&game).map_err(forfeit(index))?;
            times[index].push(took);
            let played = game.play(point).context(format!("illegal move {point}"));
            played.map_err(forfeit(index))?;
        }
        let winner = game.outcome().and_then(Outcome::winner);
        Ok(winner.map(|color| (brain(color), None)))
    };
    let win = play_out().unwrap_or_else(Some);
    Played { game, win, times }
}
