//! Key moments, and what becomes of a move tried at one.

use gomoku_coach::{Answer, Kind, Mistake, Moment, Remedy, Standing};
use gomoku_rules::{Color, Game};

use super::catalogue::{Text, sentences};
use crate::store::{
    View,
    study::{Attempt, Insight, Report, Reviewing},
};

/// What the coach says of a move.
#[derive(Default)]
pub struct Remark {
    pub title: String,
    pub words: String,
    /// The line in words, and how far it was proved.
    pub small_print: String,
}

impl Text {
    /// About the move that the list is at, or the one tried in its place.
    pub fn remark(self, reviewing: &Reviewing, view: &View) -> Option<Remark> {
        let findings = reviewing.report.findings().into_iter();
        let mut findings = findings.filter(|insight| insight.step() == view.step);
        let insight = findings.next()?;
        if let (Some(attempt), Some(moment)) = (&reviewing.attempt, insight.moment()) {
            return Some(self.attempt(attempt, moment, &view.shown));
        }
        let word = |insight| self.insight(insight, &reviewing.report, &view.whole);
        let mut remark = word(insight);
        let others = findings.map(|other| word(other).words);
        remark.small_print = sentences([remark.small_print].into_iter().chain(others));
        Some(remark)
    }

    pub fn insight(self, insight: Insight, report: &Report, game: &Game) -> Remark {
        let step = insight.step();
        let mover = game.truncated(step).position().turn();
        let side = self.side(&!mover);
        let title = |verdict| self.moment_title(&verdict, &step, &side, &game.moves()[step - 1]);
        let (title, (words, small_print)) = match insight {
            Insight::Moment(moment) => {
                let verdict = match moment.kind {
                    Kind::MissedWin => "missed",
                    Kind::Collapse => "collapse",
                    Kind::Losing if report.main_step() == Some(step) => "fatal",
                    Kind::Losing => "losing",
                };
                (
                    title(verdict),
                    self.missed(insight).unwrap_or_else(|| self.losing(moment)),
                )
            }
            Insight::AlreadyLost(_, win) => {
                let words =
                    sentences([self.how_it_wins(win, mover), self.no_move_to_blame().into()]);
                let title = self.already_lost(&step, &self.side(&!win.winner));
                (title, (words, self.line_of(&win.line, mover)))
            }
            Insight::Slip(slip) => {
                let played = game.moves()[slip.index];
                let words = self.slip(&played, &side, &slip.before, &slip.after, &slip.preferred);
                (title("opinion"), (words, String::new()))
            }
        };
        Remark {
            title,
            words,
            small_print,
        }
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

    /// "Move 8 of 9: White K9.", and who stands better there if a review knows.
    pub fn step(self, view: &View, standings: &[Option<Standing>]) -> String {
        let (game, total) = (view.whole.truncated(view.step), view.whole.moves().len());
        let side = self.side(&!game.position().turn());
        let position = game
            .moves()
            .last()
            .map(|point| self.at_move(&view.step, &total, &side, point));
        let ahead = |color, chance: u8| self.standing_opinion(&self.side(&color), &chance);
        let standing = standings
            .get(view.step)
            .copied()
            .flatten()
            .map(|standing| match standing {
                Standing::Won(color) => self.standing_proved(&self.side(&color)),
                Standing::Opinion(chance @ 50..) => ahead(Color::Black, chance),
                Standing::Opinion(chance) => ahead(Color::White, 100 - chance),
                Standing::Drawn => self.sentence(&self.result(&"draw")),
            });
        sentences([
            position.unwrap_or(self.at_the_start().into()),
            standing.unwrap_or_default(),
        ])
    }

    /// The graph in words: each stretch of moves over which its story stays the same.
    pub fn graph_summary(self, standings: &[Option<Standing>]) -> String {
        let story = |standing| match standing {
            Standing::Won(color) => self.stretch_proved(&self.side(&color)),
            Standing::Opinion(70..) => self.stretch_ahead(&self.side(&Color::Black)),
            Standing::Opinion(..=30) => self.stretch_ahead(&self.side(&Color::White)),
            Standing::Opinion(_) => self.stretch_even().into(),
            Standing::Drawn => self.result(&"draw"),
        };
        let stories = standings.iter().enumerate().skip(1);
        let stories = Vec::from_iter(stories.filter_map(|(step, &it)| Some((step, story(it?)))));
        let stretches = stories.chunk_by(|a, b| a.1 == b.1);
        sentences(stretches.map(|stretch| match stretch {
            [(first, story), .., (last, _)] => self.stretch(first, last, story),
            _ => self.stretch_of_one(&stretch[0].0, &stretch[0].1),
        }))
    }

    fn attempt(self, attempt: &Attempt, moment: &Moment, before: &Game) -> Remark {
        let mover = moment.played.color;
        let (title, words) = match attempt {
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
                    Answer::Holds(_) if moment.kind == Kind::Collapse => self.try_lasts(point),
                    Answer::Holds(depth) => self.try_holds(point, &opponent, depth),
                    Answer::Loses(win) => self.try_loses(point, &self.how_it_wins(win, !mover)),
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
        }
    }

    fn losing(self, moment: &Moment) -> (String, String) {
        let (played, better) = (moment.played.point, moment.better.point);
        let (winner, is_stopped) = (!moment.played.color, moment.is_cleared_in_full());
        let foul = moment.foul.map(|kind| self.foul_kind(kind));
        let cause = match &moment.allowed {
            Some(win) => self.how_it_wins(win, winner),
            None => self.played_foul(&played, &foul.unwrap_or_default()),
        };
        let remedy = match (moment.remedy, moment.better.blocks.first()) {
            (Remedy::Wins, _) => self.remedy_wins(&better, &played, &self.side(&!winner)),
            _ if moment.kind == Kind::Collapse => self.remedy_lasts(&better, &played),
            _ if moment.allowed.is_none() => self.remedy_plays_on(&better),
            _ if matches!(moment.mistake, Some(Mistake::WrongEnd(_))) => {
                self.remedy_other_end(&is_stopped, &better, &played)
            }
            (Remedy::Blocks, Some(it)) => {
                self.remedy_blocks(&better, &played, &self.shape_kind(it))
            }
            (Remedy::TakesKey, _) => self.remedy_takes(&is_stopped, &better, &played),
            (Remedy::Counters, _) => {
                self.remedy_counters(&is_stopped, &better, &played, &self.made(&moment.better))
            }
            _ => self.remedy_defends(&is_stopped, &better, &played),
        };
        let line = moment
            .allowed
            .iter()
            .map(|win| self.line_of(&win.line, winner));
        let proof = self.proved_no_win(&better, &self.side(&winner), &moment.depth);
        let proof = (moment.remedy != Remedy::Wins).then_some(proof);
        (sentences([cause, remedy]), sentences(line.chain(proof)))
    }

    fn missed(self, insight: Insight) -> Option<(String, String)> {
        let (moment, win) = (insight.moment()?, insight.missed()?);
        let mut words = vec![self.how_it_wins(win, win.winner)];
        let mut print = vec![self.line_of(&win.line, win.winner)];
        if let Some(escape) = moment.escape.as_ref().map(|escape| escape.point) {
            words.push(self.escaped(&moment.played.point, &self.side(&!win.winner), &escape));
            print.push(self.proved_no_win(&escape, &self.side(&win.winner), &moment.depth));
        }
        Some((sentences(words), sentences(print)))
    }
}
