//! One job, a slice at a time. Plain Rust.

use std::{rc::Rc, time::Duration};

use gomoku_coach::{Analysis, Answer, Hint, Moment, Puzzle, Review, Ruling};
use gomoku_engine::{Engine, Progress, balanced_opening};
use gomoku_rules::Point;

use crate::{
    explain,
    store::{Advice, Job, Task, Turn},
};

pub struct Work {
    job: Job,
    state: Thinking,
    is_finished: bool,
}

enum Thinking {
    /// In the engine, which outlives the job so that it keeps its table.
    Playing,
    Review(gomoku_coach::Job<Review>),
    Judging(gomoku_coach::Job<Option<Answer>>, Box<Moment>, Point),
    Hint(gomoku_coach::Job<Option<Hint>>),
    Analysis(gomoku_coach::Job<Analysis>),
    Grading(gomoku_coach::Job<Option<Ruling>>, Rc<Puzzle>, Point),
}

pub enum Finding {
    Turns(Vec<Turn>),
    Advice(Advice),
}

impl Work {
    pub fn start(job: Job, engine: &mut Engine) -> Self {
        let game = &job.game;
        let state = match &job.task {
            Task::Propose => Thinking::Playing,
            Task::Move | Task::Choose => {
                engine.start(game, job.level, job.seed);
                Thinking::Playing
            }
            Task::Review => Thinking::Review(gomoku_coach::review(game)),
            Task::Judge(challenge, point) => {
                let moment: Moment = serde_json::from_str(challenge).expect("the worker wrote it");
                Thinking::Judging(
                    gomoku_coach::retry(game, &moment, *point),
                    moment.into(),
                    *point,
                )
            }
            Task::Hint => Thinking::Hint(gomoku_coach::hint(game)),
            Task::Analyse => Thinking::Analysis(gomoku_coach::analyse(game)),
            Task::Grade(puzzle, moves) => {
                let point = *moves.last().expect("a move was played");
                Thinking::Grading(gomoku_coach::attempt(puzzle, moves), puzzle.clone(), point)
            }
        };
        let is_finished = false;
        Self {
            job,
            state,
            is_finished,
        }
    }

    pub fn ticket(&self) -> u32 {
        self.job.ticket
    }

    /// Works for some ten milliseconds, and says whether the job is finished.
    pub fn advance(&mut self, engine: &mut Engine, elapsed: Duration) -> bool {
        self.is_finished = match &mut self.state {
            Thinking::Playing if self.job.task == Task::Propose => true,
            Thinking::Playing => engine.advance(elapsed) != Progress::Thinking,
            Thinking::Review(job) => job.advance(),
            Thinking::Judging(job, ..) => job.advance(),
            Thinking::Hint(job) => job.advance(),
            Thinking::Analysis(job) => job.advance(),
            Thinking::Grading(job, ..) => job.advance(),
        };
        self.is_finished
    }

    /// What there is to tell so far.
    pub fn finding(&self, engine: &Engine) -> Option<Finding> {
        let (game, is_finished) = (&self.job.game, self.is_finished);
        Some(Finding::Advice(match &self.state {
            Thinking::Playing => return is_finished.then(|| Finding::Turns(self.turns(engine))),
            Thinking::Review(job) => {
                Advice::Review(explain::report(game, job.result(), is_finished))
            }
            Thinking::Judging(job, moment, point) => explain::ruling(moment, *point, job.result()?),
            Thinking::Grading(job, puzzle, point) => explain::grade(puzzle, *point, job.result()?),
            Thinking::Hint(job) => explain::hint(job.result()?, game.moves().len()),
            Thinking::Analysis(job) => Advice::Analysis(explain::lines(&job.result(), is_finished)),
        }))
    }

    fn turns(&self, engine: &Engine) -> Vec<Turn> {
        let Job {
            task, game, seed, ..
        } = &self.job;
        let mover = game.position().turn();
        match task {
            Task::Propose => {
                let opening = balanced_opening(game.start().rules(), 3, *seed);
                let rest = opening.moves().iter().skip(game.moves().len());
                rest.copied().map(Turn::Stone).collect()
            }
            Task::Choose if engine.report().is_some_and(|report| report.score >= 0) => {
                vec![Turn::Take(mover)]
            }
            Task::Choose => vec![Turn::Take(!mover)],
            _ => Vec::from_iter(engine.report().map(|report| Turn::Stone(report.best))),
        }
    }
}
