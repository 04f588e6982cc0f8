//! One refereed game between two brains.

use std::time::Duration;

use anyhow::{Context, Error};
use gomoku_rules::{Color, Game, format_moves};

use super::player::Player;

/// A finished game. The brains are numbered 0 and 1.
pub struct Played {
    game: Game,
    pub winner: Option<usize>,
    /// What the loser did wrong, unless it lost on the board.
    pub fault: Option<Error>,
    /// How long each of each brain's moves took.
    pub times: [Vec<Duration>; 2],
}

impl Played {
    pub fn move_list(&self) -> String {
        if self.game.moves().is_empty() {
            "-".to_owned()
        } else {
            format_moves(self.game.moves())
        }
    }
}

/// Plays on from `opening`, with brain number `black` as Black.
pub fn play(players: &mut [Player; 2], black: usize, opening: &Game) -> Played {
    let mut played = Played {
        game: opening.clone(),
        winner: None,
        fault: None,
        times: Default::default(),
    };
    if let Err((culprit, fault)) = play_out(&mut played, players, black) {
        (played.winner, played.fault) = (Some(1 - culprit), Some(fault));
    }
    played
}

fn play_out(
    played: &mut Played,
    players: &mut [Player; 2],
    black: usize,
) -> Result<(), (usize, Error)> {
    let seat = |color| {
        if color == Color::Black {
            black
        } else {
            1 - black
        }
    };
    for index in [black, 1 - black] {
        players[index]
            .start_game()
            .map_err(|fault| (index, fault))?;
    }
    let Played {
        game,
        times,
        winner,
        ..
    } = played;
    while game.outcome().is_none() {
        let index = seat(game.position().turn());
        let (point, took) = players[index]
            .choose(game)
            .map_err(|fault| (index, fault))?;
        times[index].push(took);
        game.play(point)
            .with_context(|| format!("illegal move {point}"))
            .map_err(|fault| (index, fault))?;
    }
    *winner = game
        .outcome()
        .and_then(|outcome| outcome.winner())
        .map(seat);
    Ok(())
}
