//! Chooses the cases: the plain ones first, as they are quick to find and to understand.

use std::{cell::RefCell, rc::Rc};

use gomoku_rules::{Color, Game, Outcome};

use super::findings::{Case, Debrief, Topic};
use crate::{Coach, Job, Kind, judge::Judge};

const MOST_CASES: usize = 3;
const NODES_TO_SEE_WHO_LEADS: u64 = 20_000;
/// In a game that the board left open, a side with less is losing.
const LOSING: i32 = -300;

/// Finds what `learner` can learn from a game. With none, that is the side that lost or is losing,
/// and else both. A loser gets a case unless the game was lost from its start.
///
/// ```
/// use gomoku_coach::{Topic, debrief};
/// use gomoku_rules::{Game, Position, RuleSet, parse_moves};
///
/// // White leaves Black's open three alone.
/// let moves = parse_moves("h8 h9 i8 i9 j8 g10 k8 g8 l8")?;
/// let game = Game::replay(Position::new(RuleSet::Freestyle), &moves)?;
/// let case = &debrief(&game, None).finish().cases[0];
/// assert_eq!((case.topic, case.moment.index), (Topic::Unblocked, 5));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn debrief(game: &Game, learner: Option<Color>) -> Job<Debrief> {
    Coach::standard().debrief(game, learner)
}

impl Coach {
    /// See [`debrief`].
    pub fn debrief(&self, game: &Game, learner: Option<Color>) -> Job<Debrief> {
        let (judge, game, review) = (Judge::new(self), game.before_passes(), self.review(game));
        Job::new(Debrief::default(), async move |shown| {
            let mut teacher = Teacher { game, judge, shown };
            teacher.find_cases(learner).await;
            teacher.praise(learner).await;
            let mut review = review;
            loop {
                let is_finished = review.advance();
                teacher.shown.borrow_mut().review = Some(review.result());
                if is_finished {
                    return;
                }
                futures_util::pending!();
            }
        })
    }
}

pub(super) struct Teacher {
    pub game: Game,
    pub judge: Judge,
    pub shown: Rc<RefCell<Debrief>>,
}

impl Teacher {
    /// The places of one side's moves, or of both, from the last.
    pub fn moves_of(&self, side: Option<Color>) -> Vec<usize> {
        let first = self.game.start().turn();
        let is_its = |index: &usize| side.is_none_or(|it| (it == first) == index.is_multiple_of(2));
        (0..self.game.moves().len()).rev().filter(is_its).collect()
    }

    pub fn has_case_at(&self, index: usize) -> bool {
        self.shown
            .borrow()
            .cases
            .iter()
            .any(|it| it.moment.index == index)
    }

    async fn find_cases(&mut self, learner: Option<Color>) {
        let loser = self.loser().await;
        let mut fives = self.moves_of(learner).into_iter();
        self.add(fives.find_map(|index| self.missed_five(index)));

        // One place is kept for the turning point, unless a plain case is that too.
        let side = learner.or(loser);
        let mut is_explained = loser.is_none() || loser != side;
        for index in self.moves_of(side) {
            let count = self.shown.borrow().cases.len();
            if count + usize::from(!is_explained) < MOST_CASES && !self.has_case_at(index) {
                let case = self.plain_case(index).await;
                is_explained |= case
                    .as_ref()
                    .is_some_and(|it| it.is_proved && it.moment.kind == Kind::Losing);
                self.add(case);
            }
        }
        if let Some(loser) = loser.filter(|_| !is_explained) {
            let case = self.turning_point(loser).await;
            self.add(case);
        }
    }

    /// Whether a move would only repeat a case that is there: the same chance, missed again.
    pub fn repeats(&self, topic: Topic, index: usize) -> bool {
        let is_win = |topic| matches!(topic, Topic::MissedFive | Topic::MissedWin);
        let is_alike = |it: &Case| it.topic == topic || is_win(it.topic) && is_win(topic);
        let cases = &self.shown.borrow().cases;
        cases
            .iter()
            .any(|it| is_alike(it) && it.moment.index.abs_diff(index) <= 4)
    }

    fn add(&self, case: Option<Case>) {
        self.shown.borrow_mut().cases.extend(case);
    }

    async fn loser(&mut self) -> Option<Color> {
        if let Some(outcome) = self.game.outcome() {
            return Outcome::winner(outcome).map(|winner| !winner);
        }
        let mover = self.game.position().turn();
        let score = self
            .judge
            .search(&self.game, NODES_TO_SEE_WHO_LEADS)
            .await?
            .score;
        (score.abs() > -LOSING).then_some(if score < 0 { mover } else { !mover })
    }
}
