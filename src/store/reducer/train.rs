//! Puzzles and lessons.

use std::rc::Rc;

use gomoku_coach::Label;
use gomoku_rules::{Color, Point};

use super::Change;
use crate::{
    speech,
    store::{
        Action, Coach, Cue, Exercise, Grade, Phase, Pick, Refusal, Remark, Ring, Screen, Set,
        Sound, Source, Spot, Step, Train, Turn, picker::Picker,
    },
    text,
};

impl Change {
    pub(super) fn train(&mut self, request: Train) {
        match request {
            Train::Open(pick) => self.open_puzzle(pick),
            Train::Receive(file) => self.receive_set(&file),
            Train::Hint => self.with_exercise(Self::hint_puzzle),
            Train::Solution => self.with_exercise(Self::show_solution),
            Train::Retry => self.with_exercise(Self::restart),
            Train::Shared(is_copied) => self.with_exercise(|change, exercise| {
                exercise.remark.words = text::puzzle_link_copied(&is_copied);
                change.say(exercise.remark.words.clone());
            }),
        }
    }

    /// Turns a game's keys and commands into the puzzle's, and says whether `action` was one.
    pub(super) fn train_instead(&mut self, action: &Action) -> bool {
        match action {
            Action::NewGame | Action::View(Step::Forward) => self.open_puzzle(Pick::Next),
            Action::Undo | Action::Coach(Coach::TryAgain) => self.train(Train::Retry),
            Action::Coach(Coach::Hint) => self.train(Train::Hint),
            Action::Redo | Action::View(_) | Action::Coach(_) | Action::Edit(_) => {
                self.say(text::not_in_puzzles());
            }
            _ => return false,
        }
        true
    }

    pub(super) fn play_in_puzzle(&mut self, turn: Turn) {
        match turn {
            Turn::Stone(point) => {
                self.with_exercise(|change, exercise| change.try_move(exercise, point));
            }
            _ => self.say(text::not_in_puzzles()),
        }
    }

    pub(super) fn take_grade(&mut self, grade: Grade, remark: Remark) {
        self.with_exercise(|change, exercise| match grade {
            Grade::Right => change.go_on(exercise, remark),
            Grade::Wrong | Grade::Excused => {
                exercise.played.pop();
                exercise.phase = Phase::Choosing;
                change.say(speech::remark(&remark));
                exercise.remark = remark;
                if grade == Grade::Wrong {
                    exercise.phase = Phase::Refuted;
                    change.score(exercise, false);
                    change.cue(Cue::Play(Sound::Draw));
                }
            }
        });
    }

    fn with_exercise(&mut self, change: impl FnOnce(&mut Self, &mut Exercise)) {
        let Some(mut exercise) = self.state.exercise().cloned() else {
            return self.say(text::no_puzzle_here());
        };
        (self.state.pending, self.state.foul) = (None, None);
        change(self, &mut exercise);
        self.state.training.exercise = Some(exercise);
    }

    fn receive_set(&mut self, file: &str) {
        let labelled = file.lines().map(|line| (Label::of(line), line.to_owned()));
        let set: Vec<_> = labelled.filter(|(label, _)| label.rating > 0).collect();
        if set.is_empty() {
            self.state.training.set = Set::Failed;
            return self.say(text::puzzles_failed());
        }
        self.state.training.set = Set::Loaded(set.into());
        if let Some(pick) = self
            .state
            .training
            .wanted
            .take()
            .filter(|_| self.state.is_training())
        {
            self.open_puzzle(pick);
        }
    }

    fn open_puzzle(&mut self, pick: Pick) {
        self.state.screen = Screen::Puzzles;
        let training = &mut self.state.training;
        let Set::Loaded(set) = &training.set else {
            training.set = Set::Wanted;
            training.wanted.take_if(|_| pick != Pick::Next);
            training.wanted.get_or_insert(pick);
            return;
        };
        let current = training.exercise.as_ref();
        let picker = Picker {
            set,
            progress: &self.state.shared.progress,
            current,
            stamp: self.stamp,
        };
        let kept = current.filter(|current| match &pick {
            Pick::Current => current.phase != Phase::Solved,
            Pick::Named(name) => *name == current.name(),
            _ => false,
        });
        let Some(exercise) = kept.cloned().or_else(|| picker.pick(&pick)) else {
            self.state.alert = Some(text::no_such_puzzle().into());
            if matches!(pick, Pick::Named(_)) {
                self.open_puzzle(Pick::Current);
            }
            return;
        };
        // On a stone, where it cannot give the answer away.
        let game = &exercise.puzzle.game;
        let stone = game.position().board().stones(Color::Black).next();
        self.state.cursor = game
            .moves()
            .last()
            .copied()
            .or(stone)
            .unwrap_or(Point::CENTER);
        (self.state.pending, self.state.foul) = (None, None);
        self.say(speech::puzzle(&exercise));
        self.state.training.exercise = Some(exercise);
        if pick != Pick::Next {
            self.cue(Cue::Focus(Spot::Board));
        }
    }

    fn try_move(&mut self, exercise: &mut Exercise, point: Point) {
        self.state.cursor = point;
        match (exercise.phase, exercise.game().play(point)) {
            (Phase::Judging | Phase::Solved, _) => self.say(why_not_now(exercise)),
            (_, Err(why)) => {
                self.refuse(Turn::Stone(point), Refusal::Illegal(why));
                exercise.remark = worded(self.said.concat());
            }
            (_, Ok(())) => {
                exercise.played.push(point);
                (exercise.phase, exercise.remark) = (Phase::Judging, Remark::default());
                self.cue(Cue::Play(Sound::Stone));
                self.cue(Cue::Buzz);
            }
        }
    }

    /// The remark's line is the reply and one way to finish. With none, the task is done.
    fn go_on(&mut self, exercise: &mut Exercise, remark: Remark) {
        self.say(remark.words);
        if let Some((&reply, rest)) = remark.line.split_first() {
            exercise.played.push(reply);
            (exercise.phase, exercise.rest) = (Phase::Choosing, rest.to_vec());
            self.cue(Cue::Play(Sound::Stone));
        } else {
            exercise.phase = Phase::Solved;
            self.score(exercise, true);
            let progress = Rc::make_mut(&mut self.state.shared.progress);
            match exercise.source {
                Source::Lesson(lesson) => progress.finish_lesson(lesson.id),
                Source::Daily(day) => progress.finish_daily(day),
                _ => {}
            }
            self.cue(Cue::Play(Sound::Win));
        }
        exercise.remark = worded(self.said.join(" "));
    }

    /// Records the first outcome of a sitting. A lesson cannot be missed.
    fn score(&mut self, exercise: &mut Exercise, solved: bool) {
        if std::mem::replace(&mut exercise.is_scored, true)
            || matches!(exercise.source, Source::Lesson(_))
        {
            return;
        }
        let mut label = exercise.puzzle.label();
        if exercise.source == Source::Link {
            label.rating = 0;
        }
        let progress = Rc::make_mut(&mut self.state.shared.progress);
        let before = progress.rating();
        progress.record(label, solved, self.stamp.now);
        let after = progress.rating();
        if after != before {
            self.say(text::rating_changed(
                &solved,
                &after.abs_diff(before),
                &after,
            ));
        }
    }

    fn hint_puzzle(&mut self, exercise: &mut Exercise) {
        let Some(&point) = exercise.rest.first().filter(|_| exercise.awaits_move()) else {
            return self.say(why_not_now(exercise));
        };
        if !std::mem::replace(&mut exercise.is_hinted, true) {
            let nudge = text::hint_first_step(&speech::motif_hint(&exercise.puzzle));
            return self.help(exercise, worded(nudge));
        }
        let rings = vec![(point, Ring::Hint)];
        self.help(
            exercise,
            Remark {
                rings,
                ..worded(text::try_point(&point))
            },
        );
        self.score(exercise, false);
    }

    fn show_solution(&mut self, exercise: &mut Exercise) {
        if !exercise.awaits_move() {
            self.restart(exercise);
        }
        let side = text::side(&exercise.puzzle.game.position().turn());
        let line = exercise.rest.clone();
        let words = text::the_line(&side, &speech::list(line.iter().map(Point::to_string)));
        self.help(
            exercise,
            Remark {
                line,
                ..worded(words)
            },
        );
        self.score(exercise, false);
    }

    fn help(&mut self, exercise: &mut Exercise, remark: Remark) {
        self.say(remark.words.clone());
        (exercise.phase, exercise.remark) = (Phase::Choosing, remark);
    }

    fn restart(&mut self, exercise: &mut Exercise) {
        *exercise = Exercise {
            is_scored: exercise.is_scored,
            ..Exercise::new(exercise.puzzle.clone(), exercise.source)
        };
        self.say(text::from_the_start(&speech::task(&exercise.puzzle)));
    }
}

fn why_not_now(exercise: &Exercise) -> &'static str {
    match exercise.phase {
        Phase::Solved => text::already_solved(),
        _ => text::wait_for_computer(),
    }
}

fn worded(words: String) -> Remark {
    Remark {
        words,
        ..Remark::default()
    }
}
