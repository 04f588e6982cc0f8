//! Everything that a review asserts, put to the checker.

use gomoku_coach::{Answer, Debrief, Ending, Kind, Moment, Review, Standing, Win, retry};
use gomoku_rules::{Game, Point};

use crate::checker::{Checker, after, wins_by_fours};

/// Checks the claims about one game.
#[derive(Default)]
pub struct Claims {
    pub checker: Checker,
    /// Wins claimed: positions marked as won, and lines shown.
    pub wins: usize,
    /// Moves claimed to hold.
    pub holds: usize,
    /// The claims that did not stand up.
    pub faults: Vec<String>,
}

impl Claims {
    pub fn of_debrief(game: &Game, debrief: &Debrief) -> Self {
        let mut claims = Self::check(game, debrief.review.as_ref().expect("the job is finished"));
        debrief
            .cases
            .iter()
            .for_each(|case| claims.check_moment(game, &case.moment));
        if let Some(praise) = &debrief.praise {
            claims.check_win(&game.truncated(praise.index), &praise.win);
        }
        claims
    }

    pub fn check(game: &Game, review: &Review) -> Self {
        let mut claims = Self {
            checker: Checker::new(game),
            ..Self::default()
        };
        for (count, standing) in review.standings.iter().enumerate().rev() {
            let Some(Standing::Won(winner)) = *standing else {
                continue;
            };
            let at = game.truncated(count);
            let played = game.moves().get(count).copied();
            let first = played.filter(|&point| claims.checker.knows_move_wins(&at, point));
            claims.wins += 1;
            if !claims.checker.confirms(&at, winner, first) {
                claims.fault(&at, &format!("{winner} is marked as winning"));
            }
        }
        for moment in review.moments.iter().chain(&review.collapse) {
            claims.check_moment(game, moment);
        }
        if let Some(Ending::AlreadyLost { from, win, .. }) = &review.ending {
            let at = game.truncated(*from);
            win.iter().for_each(|win| claims.check_win(&at, win));
        }
        claims
    }

    fn check_moment(&mut self, game: &Game, moment: &Moment) {
        let [before, next] = [0, 1].map(|more| game.truncated(moment.index + more));
        if let Some(win) = &moment.allowed {
            self.check_win(&next, win);
        }
        if let Some(win) = &moment.missed {
            self.check_win(&before, win);
        }
        match (moment.kind, &moment.escape) {
            (Kind::MissedWin, Some(escape)) => self.check_hold(&next, escape.point, moment.depth),
            (Kind::MissedWin, None) => {}
            _ => self.check_hold(&before, moment.better.point, moment.depth),
        }
        // The next move of the game is a plausible second try.
        let Some(&point) = game.moves().get(moment.index + 1) else {
            return;
        };
        let tried = after(&before, point);
        match (retry(game, moment, point).finish(), tried) {
            (Some(Answer::Wins(Some(win)) | Answer::Loses(win)), Some(tried)) => {
                self.check_win(&tried, &win);
            }
            (Some(Answer::Holds(depth)), _) => self.check_hold(&before, point, depth),
            _ => {}
        }
    }

    /// The line must be legal and end in the winner's five, and its first move must win by force.
    fn check_win(&mut self, game: &Game, win: &Win) {
        self.wins += 1;
        let end = (win.line.iter()).try_fold(game.clone(), |game, &point| after(&game, point));
        let winner = end.and_then(|end| end.outcome()?.winner());
        if winner != Some(win.winner) || !self.checker.confirms(game, win.winner, Some(win.line[0]))
        {
            self.fault(game, &format!("{} wins by {:?}", win.winner, win.line));
        }
    }

    /// A plain search is quick enough to rule out fours, but not threats.
    fn check_hold(&mut self, game: &Game, point: Point, depth: u8) {
        self.holds += 1;
        if after(game, point).is_none_or(|next| wins_by_fours(&next, depth)) {
            self.fault(game, &format!("{point} holds for {depth} plies"));
        }
    }

    fn fault(&mut self, game: &Game, claim: &str) {
        let (rules, moves) = (game.position().rules(), game.moves());
        let moves = gomoku_rules::format_moves(moves);
        self.faults.push(format!("{rules} {moves}: {claim}"));
    }
}
