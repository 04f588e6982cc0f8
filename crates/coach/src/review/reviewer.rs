//! The walk from the last position to the first. What is proved of one position is carried to the
//! one before, so hindsight finds wins that no search from there would.

use std::{cell::RefCell, rc::Rc};

use gomoku_engine::Report;
use gomoku_rules::{Color, Game, Outcome, Point};

use super::findings::{Ending, Review, Slip, Standing};
use crate::{
    Coach, Job,
    judge::{Defence, Judge, Proof, percent},
};

const NODES_FOR_OPINION: u64 = 8_000;
const NODES_TO_FIND_WIN: u64 = 15_000;
/// Where no defence was found a move later, a win is likely, and finding it leads on to the cause.
const NODES_TO_FIND_LIKELY_WIN: u64 = 80_000;
/// What all the searches for a defence share, so that a wild game takes no longer than a calm one.
const NODES_FOR_DEFENCES: u64 = 1_500_000;

/// What is proved of the side to move.
pub enum Known {
    Nothing,
    Wins(Proof),
    Defence(Defence),
}

pub struct Reviewer {
    pub game: Game,
    pub judge: Judge,
    pub review: Review,
    /// Each position's proved win, for either side.
    pub proofs: Vec<Option<Proof>>,
    /// What is left of [`NODES_FOR_DEFENCES`].
    pub reserve: u64,
    /// The engine's move in each position.
    favourites: Vec<Option<Point>>,
}

/// Reviews a game, finished or not. The [crate's front page](crate) has an example.
pub fn review(game: &Game) -> Job<Review> {
    Coach::standard().review(game)
}

impl Coach {
    /// See [`review`].
    pub fn review(&self, game: &Game) -> Job<Review> {
        // Each verdict rests on the other side moving next.
        let game = &game.before_passes();
        let positions = game.moves().len() + 1;
        let reviewer = Reviewer {
            game: game.clone(),
            judge: Judge::new(self),
            review: Review {
                done: 0,
                standings: vec![None; positions],
                moments: Vec::new(),
                ending: None,
                collapse: None,
            },
            proofs: vec![None; positions],
            reserve: NODES_FOR_DEFENCES,
            favourites: vec![None; positions],
        };
        Job::new(reviewer.review.clone(), |shown| reviewer.run(shown))
    }
}

impl Reviewer {
    async fn run(mut self, shown: Rc<RefCell<Review>>) {
        let mut known = Known::Nothing;
        for count in (0..=self.game.moves().len()).rev() {
            let game = self.game.truncated(count);
            let mover = game.position().turn();
            known = self.prove(&game, known).await;
            let (standing, proof) = match &known {
                Known::Wins(proof) => (Standing::Won(mover), Some(proof)),
                Known::Defence(Defence::Lost(proof)) => (Standing::Won(!mover), Some(proof)),
                _ => (self.estimate(&game).await, None),
            };
            self.proofs[count] = proof.cloned();
            self.review.standings[count] = Some(standing);
            self.review.done += 1;
            // A win found one move earlier can still refute a defence, so that waits to be shown.
            if count == 0 || !matches!(known, Known::Defence(Defence::Holds { .. })) {
                if self.review.ending.is_none() {
                    self.review.ending = Ending::of(&self.game, &self.review, &self.proofs);
                }
                shown.replace(self.review.clone());
            }
        }
        let worst = Slip::worst(&self.game, &self.review, &self.favourites);
        if let Some(Ending::AlreadyLost { slip, .. }) = &mut shown.borrow_mut().ending {
            *slip = worst;
        }
    }

    /// `later` is what is known after the move that was played here.
    async fn prove(&mut self, game: &Game, later: Known) -> Known {
        let mover = game.position().turn();
        match game.outcome().map(Outcome::winner) {
            Some(Some(winner)) if winner == mover => return Known::Wins(Proof::FINISHED),
            Some(Some(_)) => return Known::Defence(Defence::Lost(Proof::FINISHED)),
            Some(None) => return Known::Nothing,
            None => {}
        }
        let nodes = match later {
            Known::Defence(Defence::Unknown) => NODES_TO_FIND_LIKELY_WIN,
            _ => NODES_TO_FIND_WIN,
        };
        let judge = self.judge.allow(2 * nodes);
        let win = judge.find_win(game, mover, nodes).await;
        match (self.game.moves().get(game.moves().len()), win, later) {
            (Some(&played), win, Known::Defence(Defence::Lost(proof))) => {
                Known::Wins(win.unwrap_or_else(|| proof.after_attack(played)))
            }
            (Some(&played), win, Known::Wins(allowed)) => {
                self.judge_loss(game, played, win, allowed).await
            }
            (Some(&played), Some(win), later) => {
                self.judge_miss(game, played, win.clone(), later).await;
                Known::Wins(win)
            }
            (None, Some(win), _) => Known::Wins(win),
            (None, None, _) => match self.judge.allow(nodes).find_win(game, !mover, nodes).await {
                Some(proof) => Known::Defence(Defence::Lost(proof)),
                None => Known::Nothing,
            },
            (Some(_), None, _) => Known::Nothing,
        }
    }

    async fn estimate(&mut self, game: &Game) -> Standing {
        let Some(report) = self.judge.search(game, NODES_FOR_OPINION).await else {
            return Standing::Drawn;
        };
        let count = game.moves().len();
        self.favourites[count] = Some(report.best);
        let own = blacks_chance(game, report);
        let later = self.review.standings.get(count + 1).copied();
        let was_played = self.game.moves().get(count) == Some(&report.best);
        // A short search flatters the side to move. Where the game went the engine's way, the next
        // position says as much about this one, and errs the other way.
        Standing::Opinion(match later.flatten() {
            Some(Standing::Opinion(later)) if was_played => own.midpoint(later),
            _ => own,
        })
    }
}

fn blacks_chance(game: &Game, report: Report) -> u8 {
    match game.position().turn() {
        Color::Black => percent(report.winning_chance()),
        Color::White => 100 - percent(report.winning_chance()),
    }
}
