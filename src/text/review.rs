//! A review's moments: the question, the answer, and what becomes of a move tried.

use gomoku_coach::{Answer, Case, Kind, Mistake, Moment, Praise, Remedy, Topic};
use gomoku_rules::Game;

use super::catalogue::{Text, sentences};
use crate::store::{
    View,
    study::{Attempt, Insight, Reviewing, shown_part},
};

/// What the coach says of a move.
#[derive(Default)]
pub struct Remark {
    /// Which moment it is, and which move.
    pub place: String,
    pub title: String,
    pub words: String,
    /// The line on the board, in words.
    pub small_print: String,
}

impl Text {
    /// About the move that the list is at, or the one tried in its place.
    pub fn remark(self, reviewing: &Reviewing, view: &View) -> Option<Remark> {
        let (report, step) = (&reviewing.report, view.step);
        let insights = report.insights();
        let number = insights.iter().position(|it| it.step() == step)?;
        let (remark, side) = match (insights[number], &reviewing.attempt) {
            (Insight::Praise(praise), _) => (self.praise(praise), praise.win.winner),
            (Insight::Case(case), None) => (self.question(case), case.moment.played.color),
            (Insight::Case(case), Some(attempt)) => (
                self.attempt(attempt, case, &view.shown),
                case.moment.played.color,
            ),
        };
        let count = report
            .is_finished
            .then(|| self.moment_count(&(number + 1), &insights.len()));
        let place = self.dotted(
            count
                .into_iter()
                .chain([self.moment_move(&step, &self.side(&side))]),
        );
        Some(Remark { place, ..remark })
    }

    /// The id and title of the guide's topic on a mistake.
    pub fn mistake_topic(self, mistake: &Mistake) -> (&'static str, String) {
        let (id, title) = match mistake {
            Mistake::WrongEnd(_) => ("wrong-end", self.guide_wrong_end()),
            Mistake::LoneFour(_) => ("lone-four", self.guide_lone_four()),
            Mistake::BrokenLine(_) => ("broken-line", self.guide_broken_line()),
            Mistake::Edge => ("edge", self.guide_edge()),
        };
        (id, self.common_mistake(&title))
    }

    fn praise(self, Praise { win, .. }: &Praise) -> Remark {
        Remark {
            title: self.praise_title(&win.line[0]),
            words: sentences([
                self.praise_words(&win.moves()),
                self.how_it_wins(win, win.winner),
            ]),
            small_print: self.line_of(shown_part(&win.line), win.winner),
            ..Remark::default()
        }
    }

    /// It names what was on the board, and never the better move.
    fn question(
        self,
        Case {
            topic,
            moment,
            shape,
            ..
        }: &Case,
    ) -> Remark {
        let (played, opponent) = (moment.played.point, self.side(&!moment.played.color));
        let stones = shape.as_ref().map(|it| self.run(&it.stones, it.direction));
        let stones = stones.unwrap_or_default();
        let is_wrong_end = matches!(moment.mistake, Some(Mistake::WrongEnd(_)));
        let (kind, words) = match (topic, shape, &moment.missed, &moment.allowed, moment.foul) {
            (Topic::MissedFive, ..) => ("five", self.ask_five(&stones, &played)),
            (_, _, Some(win), ..) => ("win", self.ask_win(&win.moves(), &played)),
            (.., Some(foul)) => (
                "foul",
                sentences([
                    self.played_foul(&played, &self.foul_kind(foul)),
                    self.ask_better().into(),
                ]),
            ),
            (Topic::Unblocked, Some(shape), ..) => (
                if shape.kind.is_four() {
                    "four"
                } else {
                    "three"
                },
                self.ask_block(&opponent, &self.one_shape(shape), &stones, &played),
            ),
            (_, Some(shape), ..) if is_wrong_end => (
                "end",
                self.ask_other_end(&opponent, &self.one_shape(shape), &stones, &played),
            ),
            (Topic::Overlooked, _, _, Some(win), _) => (
                "threat",
                sentences([
                    self.ask_threat(&played, &opponent, &self.made(&win.key), &win.moves()),
                    self.ask_stop().into(),
                ]),
            ),
            (_, _, _, Some(win), _) => (
                "turn",
                sentences([
                    self.ask_losing(&played, &opponent, &win.moves()),
                    self.ask_better().into(),
                ]),
            ),
            _ => (
                "opinion",
                sentences([self.ask_weak(&played), self.ask_better().into()]),
            ),
        };
        Remark {
            title: self.case_title(&kind),
            words,
            ..Remark::default()
        }
    }

    fn answer_to(self, case: &Case, shown: &Game) -> Remark {
        let moment = &case.moment;
        let (better, mover) = (moment.better.point, moment.played.color);
        if let Some(win) = &moment.missed {
            return Remark {
                title: self.answer_play(&better),
                words: self.how_it_wins(win, mover),
                small_print: self.line_of(shown_part(&win.line), mover),
                ..Remark::default()
            };
        }
        let opponent = self.side(&!mover);
        let certainty = match moment.kind {
            Kind::Collapse => self.answer_lasts(&opponent),
            _ if case.is_proved => self.answer_holds().into(),
            _ if is_short(case) => self.answer_hard().into(),
            _ => self.answer_opinion().into(),
        };
        let cause = moment.allowed.as_ref();
        let how = cause
            .map(|win| self.answer_after(&moment.played.point, &self.how_it_wins(win, !mover)));
        Remark {
            title: if moment.remedy == Remedy::Blocks {
                self.answer_block(&better)
            } else {
                self.answer_play(&better)
            },
            words: sentences([
                self.remedy(moment, &shown.truncated(moment.index)),
                certainty,
                how.unwrap_or_default(),
            ]),
            small_print: cause
                .map(|win| self.line_of(shown_part(&win.line), !mover))
                .unwrap_or_default(),
            ..Remark::default()
        }
    }

    fn remedy(self, moment: &Moment, before: &Game) -> String {
        let (better, opponent) = (moment.better.point, self.side(&!moment.played.color));
        match (moment.remedy, moment.better.blocks.first()) {
            (_, Some(shape)) => self.hint_blocks(
                &better,
                &self.shape_kind(shape),
                &self.run(&shape.stones, shape.direction),
            ),
            (Remedy::TakesKey, _) => self.remedy_takes(&better, &opponent),
            (Remedy::Counters, _) => {
                self.remedy_counters(&better, &self.made(&moment.better), &opponent)
            }
            _ if moment.allowed.is_some() => self.remedy_defends(&better, &opponent),
            _ => {
                let mut idle = Game::from(before.position().passed());
                let shapes = idle
                    .play(better)
                    .map(|()| idle.position().shapes_through(better));
                match shapes.unwrap_or_default().first() {
                    Some(shape) => {
                        self.remedy_forestalls(&better, &opponent, &self.one_shape(shape))
                    }
                    None => String::new(),
                }
            }
        }
    }

    fn attempt(self, attempt: &Attempt, case: &Case, before: &Game) -> Remark {
        let mover = case.moment.played.color;
        let (title, words) = match attempt {
            Attempt::Told => return self.answer_to(case, before),
            Attempt::Choosing => {
                let task = [self.find_better(&self.side(&mover))].into_iter();
                (
                    self.your_try(),
                    sentences(task.chain(self.last_move_of(before))),
                )
            }
            Attempt::Judging(_) => (self.thinking_headline(), String::new()),
            Attempt::Judged(point, answer) => {
                let opponent = self.side(&!mover);
                let words = match &**answer {
                    Answer::Wins(None) => self.try_makes_five(point),
                    Answer::Wins(Some(_)) => self.try_wins(point),
                    Answer::Holds(1..)
                        if case.moment.kind == Kind::Losing
                            && (case.is_proved || *point != case.moment.better.point) =>
                    {
                        sentences([self.try_holds(point), self.answer_holds().into()])
                    }
                    Answer::Holds(_) if is_short(case) => self.try_lasts(point),
                    Answer::Holds(_) => {
                        sentences([self.try_holds(point), self.answer_opinion().into()])
                    }
                    Answer::Loses(win) => self.try_loses(point, &self.how_it_wins(win, !mover)),
                    _ if case.topic == Topic::MissedFive => self.try_no_five(point),
                    Answer::LetsGo(Some(reply)) => self.try_lets_go(point, &opponent, &reply.point),
                    Answer::LetsGo(None) => self.try_draws(point),
                    Answer::Doubtful => self.try_doubtful(point),
                    Answer::Undecided | Answer::Illegal(_) => self.try_undecided(point),
                };
                (
                    if answer.works() {
                        self.try_works()
                    } else {
                        self.try_fails()
                    },
                    words,
                )
            }
        };
        let (title, small_print) = (title.into(), self.line_of(&attempt.line(), mover));
        Remark {
            title,
            words,
            small_print,
            ..Remark::default()
        }
    }
}

/// Whether the move played allowed a win that the player is meant to see coming.
fn is_short(case: &Case) -> bool {
    matches!(case.topic, Topic::Unblocked | Topic::Overlooked)
}
