//! One refereed game between two brains.

use anyhow::{Context, Error};
use gomoku_rules::{Color, Game, Outcome};
use serde::{Deserialize, Serialize};

use super::player::Player;

/// A finished game. The brains are numbered 0 and 1.
#[derive(Serialize, Deserialize)]
pub struct Played {
    pub game: Game,
    /// The winner, and what the loser did wrong, unless it lost on the board.
    pub win: Option<(usize, Option<String>)>,
    /// How long each of each brain's moves took.
    pub millis: [Vec<f32>; 2],
}

impl Played {
    pub fn is_sound(&self) -> bool {
        self.win.as_ref().is_none_or(|(winner, _)| *winner < 2)
    }
}

/// Plays on from `opening`, with brain number `black` as Black.
pub fn play(players: &mut [Player; 2], black: usize, opening: &Game, draw_after: usize) -> Played {
    let (mut game, mut millis) = (opening.clone(), [Vec::new(), Vec::new()]);
    let brain = |color| black ^ usize::from(color == Color::White);
    let forfeit = |loser: usize| move |fault: Error| (1 - loser, Some(format!("{fault:#}")));
    let mut play_out = || {
        for index in [black, 1 - black] {
            players[index].start_game().map_err(forfeit(index))?;
        }
        while game.outcome().is_none() && game.moves().len() < draw_after {
            let index = brain(game.position().turn());
            let (point, took) = players[index].choose(&game).map_err(forfeit(index))?;
            millis[index].push(took.as_secs_f32() * 1000.0);
            let played = game.play(point).context(format!("illegal move {point}"));
            played.map_err(forfeit(index))?;
        }
        let winner = game.outcome().and_then(Outcome::winner);
        Ok(winner.map(|color| (brain(color), None)))
    };
    let win = play_out().unwrap_or_else(Some);
    Played { game, win, millis }
}
