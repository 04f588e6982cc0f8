//! The walk from the last position to the first. What is proved of one position is carried to the
//! one before, so hindsight finds wins that no search from there would.

use std::{cell::RefCell, rc::Rc};

use gomoku_rules::{Color, Game, Point};

use super::{Ending, Review, Standing};
use crate::{
    Kind, Moment, Stone, Win,
    judge::{DEPTH, Defence, Judge, Proof, percent},
    moment::Evidence,
};

const NODES_FOR_OPINION: u64 = 12_000;
const NODES_TO_FIND_WIN: u64 = 25_000;
const NODES_TO_DEFEND: u64 = 500_000;
const NODES_TO_EXPLAIN: u64 = 60_000;

/// What is proved of the side to move.
enum Known {
    Nothing,
    Wins(Proof),
    Defence(Defence),
}

pub struct Reviewer {
    game: Game,
    judge: Judge,
    review: Rc<RefCell<Review>>,
    favourites: Vec<Option<Point>>,
}

impl Reviewer {
    pub fn new(game: &Game, review: Rc<RefCell<Review>>) -> Self {
        Self {
            game: game.clone(),
            judge: Judge::new(),
            review,
            favourites: vec![None; game.moves().len() + 1],
        }
    }

    pub async fn run(mut self) {
        let mut later = Known::Nothing;
        for count in (0..=self.game.moves().len()).rev() {
            let game = self.game.truncated(count);
            let (standing, known) = self.judge_position(&game, later).await;
            let mover = game.position().turn();
            let mut review = self.review.borrow_mut();
            review.standings[count] = Some(match known {
                Known::Wins(_) => Standing::Won(mover),
                Known::Defence(Defence::Lost(_)) => Standing::Won(!mover),
                _ => standing,
            });
            review.done += 1;
            review.ending = Ending::of(&self.game, &review, &self.favourites);
            later = known;
        }
    }

    /// `later` is what is known after the move that was played here.
    async fn judge_position(&mut self, game: &Game, later: Known) -> (Standing, Known) {
        let (count, mover) = (game.moves().len(), game.position().turn());
        let Some(report) = self.judge.search(game, NODES_FOR_OPINION).await else {
            let known = match game.outcome().and_then(|outcome| outcome.winner()) {
                Some(winner) if winner == mover => Known::Wins(Proof::FINISHED),
                Some(_) => Known::Defence(Defence::Lost(Proof::FINISHED)),
                None => Known::Nothing,
            };
            return (Standing::Drawn, known);
        };
        self.favourites[count] = Some(report.best);
        let opinion = Standing::Opinion(match mover {
            Color::Black => percent(report.winning_chance()),
            Color::White => 100 - percent(report.winning_chance()),
        });
        let judge = self.judge.allow(2 * NODES_TO_FIND_WIN);
        let win = judge.find_win(game, mover, NODES_TO_FIND_WIN).await;
        let known = match (self.game.moves().get(count).copied(), win, later) {
            (Some(played), win, Known::Defence(Defence::Lost(proof))) => {
                Known::Wins(win.unwrap_or_else(|| proof.after_attack(played)))
            }
            (Some(played), win, Known::Wins(allowed)) => {
                self.judge_loss(game, played, win, allowed).await
            }
            (Some(played), Some(win), later) => {
                self.judge_miss(game, played, win.clone(), later).await;
                Known::Wins(win)
            }
            (None, Some(win), _) => Known::Wins(win),
            (_, None, _) => Known::Nothing,
        };
        (opinion, known)
    }

    /// The opponent wins after `played`. It is a losing move if another one wins or holds.
    async fn judge_loss(
        &mut self,
        game: &Game,
        played: Point,
        win: Option<Proof>,
        allowed: Proof,
    ) -> Known {
        let next = self.game.truncated(game.moves().len() + 1);
        let allowed = self.shorten(&next, allowed).await;
        let (better, depth, missed, known) = if let Some(win) = win {
            let win = self.shorten(game, win).await;
            let missed = explain(game, win.clone());
            (win.line[0], DEPTH, missed, Known::Wins(win))
        } else {
            let judge = self.judge.allow(NODES_TO_DEFEND);
            match judge.defend(game, &allowed, Some(played)).await {
                held @ Defence::Holds { point, depth } => {
                    (point, depth, None, Known::Defence(held))
                }
                other => return Known::Defence(other),
            }
        };
        let evidence = Evidence {
            kind: Kind::Losing,
            better,
            allowed: explain(&next, allowed),
            missed,
            escape: None,
            depth,
        };
        self.record(Moment::new(game, played, evidence));
        known
    }

    /// The mover had a win. `played` missed it if the opponent now has a move that holds.
    async fn judge_miss(&mut self, game: &Game, played: Point, win: Proof, later: Known) {
        let count = game.moves().len();
        let next = self.game.truncated(count + 1);
        let win = self.shorten(game, win).await;
        let (escape, depth) = if next.outcome().is_some() {
            (None, DEPTH)
        } else {
            let defence = match later {
                Known::Defence(Defence::Unknown) => Defence::Unknown,
                Known::Defence(held @ Defence::Holds { depth, .. }) if depth >= win.depth() => held,
                _ => (self.judge.allow(NODES_TO_DEFEND).defend(&next, &win, None)).await,
            };
            match defence {
                Defence::Holds { point, depth } => (Some(Stone::new(&next, point)), depth),
                Defence::Lost(_) => {
                    let won = Standing::Won(game.position().turn());
                    self.review.borrow_mut().standings[count + 1] = Some(won);
                    return;
                }
                Defence::Unknown => return,
            }
        };
        let evidence = Evidence {
            kind: Kind::MissedWin,
            better: win.line[0],
            allowed: None,
            missed: explain(game, win),
            escape,
            depth,
        };
        if evidence.better != played {
            self.record(Moment::new(game, played, evidence));
        }
    }

    async fn shorten(&mut self, game: &Game, proof: Proof) -> Proof {
        let judge = self.judge.allow(NODES_TO_EXPLAIN);
        judge.shorten(game, game.position().turn(), proof).await
    }

    fn record(&self, moment: Moment) {
        self.review.borrow_mut().moments.insert(0, moment);
    }
}

fn explain(game: &Game, proof: Proof) -> Option<Win> {
    Win::new(game, game.position().turn(), proof)
}
