//! One job, a slice at a time. Plain Rust.

use std::time::Duration;

use gomoku_coach::{self as coach, Coach};
use gomoku_engine::{Engine, Limits, Progress, Query};
use gomoku_rules::{Direction, Opening, Point, Position, Turn};

use crate::store::{Finding, Job, Task};

/// No level thinks longer, so only a clock that can spare less changes how it plays.
const LONGEST_THOUGHT: Duration = Duration::from_secs(3);

/// Works for some ten milliseconds, given the time so far. Says whether the job is finished, and
/// gives what there is to tell if it is, or if asked.
type Slice = dyn FnMut(&mut Engine, Duration, bool) -> (bool, Option<Finding>);

pub struct Work(Box<Slice>);

impl Work {
    /// The engine outlives the job, so that it keeps its table.
    pub fn start(Job { task, game }: &Job, engine: &mut Engine, coach: &Coach) -> Self {
        match *task {
            Task::Open {
                rule,
                ref turns,
                level,
                seed,
            } => {
                let first = Opening::new(rule, game.start().turn());
                let opening = turns
                    .iter()
                    .fold(first, |it, &turn| it.after(turn).unwrap_or(it));
                Self::coaching(coach.open(opening, game, level, seed), |turns, done| {
                    done.then_some(Finding::Turns(turns))
                })
            }
            Task::Play { .. } if game.ends_in_pass() && !has_room_for_five(game.position()) => {
                Self(Box::new(|_, _, _| {
                    (true, Some(Finding::Turns(vec![Turn::Pass])))
                }))
            }
            Task::Play { level, seed, time } => {
                let mut query = Query::play(level, seed);
                let time = time.map(|spare| Duration::from_millis(spare.into()));
                if let Some(spare) = time.filter(|&spare| spare < LONGEST_THOUGHT) {
                    query = query
                        .within(Limits {
                            time,
                            ..Limits::default()
                        })
                        .usually_taking(spare / 3);
                }
                engine.ask(game, &query);
                Self(Box::new(move |engine, elapsed, _| {
                    let is_finished = engine.advance(elapsed) != Progress::Thinking;
                    let turn = engine.report().map(|report| Turn::Stone(report.best));
                    (
                        is_finished,
                        is_finished.then(|| Finding::Turns(Vec::from_iter(turn))),
                    )
                }))
            }
            Task::Hint => Self::coaching(coach.hint(game), |it, _| Some(Finding::Hint(it?.into()))),
            Task::Review(learner) => Self::coaching(coach.debrief(game, learner), |it, done| {
                Some(Finding::Review(it.into(), done))
            }),
            Task::Analyse => Self::coaching(coach.analyse(game), |it, done| {
                Some(Finding::Analysis(it.into(), done))
            }),
            Task::Judge(ref moment, point) => {
                Self::coaching(coach.retry(game, moment, point), |it, _| {
                    Some(Finding::Answer(it?.into()))
                })
            }
            Task::Rule(ref puzzle, ref moves) => {
                Self::coaching(coach.attempt(puzzle, moves), |it, _| {
                    it.map(Finding::Ruling)
                })
            }
        }
    }

    pub fn advance(
        &mut self,
        engine: &mut Engine,
        elapsed: Duration,
        is_asked: bool,
    ) -> (bool, Option<Finding>) {
        self.0(engine, elapsed, is_asked)
    }

    fn coaching<T: Clone + 'static>(
        mut job: coach::Job<T>,
        tell: fn(T, bool) -> Option<Finding>,
    ) -> Self {
        Self(Box::new(move |_, _, is_asked| {
            let is_finished = job.advance();
            let finding = (is_finished || is_asked).then(|| tell(job.result(), is_finished));
            (is_finished, finding.flatten())
        }))
    }
}

/// Without it, the computer takes the draw that a pass offers.
fn has_room_for_five(position: &Position) -> bool {
    let is_open = |point| position.board().at(point) != Some(!position.turn());
    let starts_five =
        |point: Point, way| (0..5).all(|step| point.step(way, step).is_some_and(is_open));
    Point::all().any(|point| {
        Direction::ALL
            .into_iter()
            .any(|way| starts_five(point, way))
    })
}
