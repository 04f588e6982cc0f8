//! Whether every loser learns something, and whether a longer search refutes what was called proved.

use gomoku_coach::{Case, Debrief, Kind};
use gomoku_rules::{Game, format_moves};

/// Counts of games and of their cases.
#[derive(Debug, Default)]
pub struct Debriefs {
    decisive: usize,
    loser_has_a_case: usize,
    loser_has_a_proved_case: usize,
    cases: usize,
    proved_wins: usize,
    proved_defences: usize,
    winner_is_praised: usize,
}

impl Debriefs {
    /// Prints the position after each proved case's better move, for `gomoku solve` to refute.
    pub fn add(&mut self, game: &Game, debrief: &Debrief) {
        let cases = &debrief.cases;
        for Case { moment, .. } in cases.iter().filter(|case| case.is_proved) {
            let before = format_moves(game.truncated(moment.index).moves());
            let better = format_moves(&[moment.better.point]);
            if !moment.better.makes_five {
                println!("moves={before}{better}&rules={}", game.start().rules());
            }
            match moment.kind {
                Kind::MissedWin => self.proved_wins += 1,
                _ => self.proved_defences += 1,
            }
        }
        self.cases += cases.len();
        self.winner_is_praised += usize::from(debrief.praise.is_some());
        if let Some(winner) = game.outcome().and_then(|end| end.winner()) {
            let mut own = cases.iter().filter(|it| it.moment.played.color != winner);
            self.decisive += 1;
            self.loser_has_a_case += usize::from(own.clone().next().is_some());
            self.loser_has_a_proved_case += usize::from(own.any(|case| case.is_proved));
        }
    }
}
