use gomoku_coach::Label;
use gomoku_rules::{Color, Game, Point, Turn};

use super::{
    exercise::{Exercise, Phase, Source},
    lessons::LESSONS,
    picker::Picker,
};
use crate::store::{
    alert::{Alert, Part},
    command::{Command, Step},
    context::{Context, Reduced},
    destination::Pick,
    event::{Event, Notice, Refusal, Spot},
    job::{Finding, Job, Task},
    scene::View,
    ui::{self, Ui},
};

/// None of this is stored. After a reload, the address opens the same puzzle again.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Puzzles {
    /// For the set, with what to open once it has arrived.
    Waiting(Pick),
    Open(Box<Exercise>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    Open(Pick),
    /// The file of puzzles has arrived.
    Load(String),
    Place(Point),
    Hint,
    Solution,
    Restart,
}

impl TryFrom<Command> for Action {
    type Error = Refusal;

    fn try_from(command: Command) -> Result<Self, Refusal> {
        Ok(match command {
            Command::Turn(Turn::Stone(point)) => Self::Place(point),
            Command::New | Command::Step(Step::Forward) => Self::Open(Pick::Next),
            Command::Undo | Command::TryAgain => Self::Restart,
            Command::Hint => Self::Hint,
            Command::Solution => Self::Solution,
            _ => return Err(Refusal::NotInPuzzles),
        })
    }
}

pub fn take_set(file: &str, ui: &mut Ui) {
    let labelled = file.lines().map(|line| (Label::of(line), line.to_owned()));
    let set: Vec<_> = labelled.filter(|(label, _)| label.rating > 0).collect();
    if set.is_empty() {
        ui.reduce(ui::Action::Failed(Part::Puzzles));
    } else {
        ui.puzzles = Some(set.into());
    }
}

impl Puzzles {
    pub fn exercise(&self) -> Option<&Exercise> {
        match self {
            Self::Waiting(_) => None,
            Self::Open(exercise) => Some(exercise),
        }
    }

    pub(in crate::store) fn reduce(&mut self, action: Action, cx: &mut Context) -> Reduced {
        let seen = cx.ui.event_count();
        match (action, &mut *self) {
            (Action::Open(pick), _) => self.open(pick, cx),
            (Action::Load(file), _) => self.load(&file, cx),
            (_, Self::Waiting(_)) => return Err(Refusal::NoPuzzleHere),
            (Action::Place(point), Self::Open(exercise)) => exercise.place(point, cx)?,
            (Action::Hint, Self::Open(exercise)) => exercise.hint(cx)?,
            (Action::Solution, Self::Open(exercise)) => exercise.show_solution(cx),
            (Action::Restart, Self::Open(exercise)) => exercise.restart(cx),
        }
        self.keep_feedback(seen, cx);
        Ok(())
    }

    pub(in crate::store) fn receive(&mut self, finding: Finding, cx: &mut Context) {
        if let (Finding::Ruling(ruling), Self::Open(exercise)) = (finding, &mut *self) {
            let seen = cx.ui.event_count();
            exercise.rule(ruling, cx);
            self.keep_feedback(seen, cx);
        }
    }

    pub(in crate::store) fn view(&self) -> View {
        let game = self
            .exercise()
            .map_or(Game::new(Default::default()), Exercise::game);
        let mut view = View::of(game.clone(), game);
        let open = self
            .exercise()
            .filter(|exercise| exercise.awaits_move().is_ok());
        view.in_hand = open.map(Exercise::color);
        view.overlay = self
            .exercise()
            .map(|it| it.overlay.clone())
            .unwrap_or_default();
        view
    }

    pub(in crate::store) fn job(&self) -> Option<Job> {
        let exercise = self.exercise().filter(|it| it.phase == Phase::Judging)?;
        let task = Task::Rule(exercise.puzzle.clone(), exercise.played());
        let game = exercise.game();
        Some(Job { task, game })
    }

    pub(in crate::store) fn wait_for(&mut self, pick: Pick) {
        if pick != Pick::Next {
            *self = Self::Waiting(pick);
        }
    }

    fn open(&mut self, pick: Pick, cx: &mut Context) {
        cx.ui
            .alert
            .take_if(|alert| *alert == Alert::NoSuchPuzzle && pick != Pick::Current);
        let Some(set) = cx.ui.puzzles.clone() else {
            return self.wait_for(pick);
        };
        let source = self.exercise().map(|it| it.source);
        if pick == Pick::Next && source == LESSONS.last().map(Source::Lesson) {
            return cx.emit(Notice::CourseFinished);
        }
        let series = self.exercise().and_then(|it| it.series.clone());
        let wanted = match (&pick, &cx.ui.unsolved) {
            (Pick::Next, _) => series.unwrap_or(Pick::Next),
            (Pick::Current, Some(name)) => Pick::Named(name.clone()),
            _ => pick.clone(),
        };
        let (current, progress, stamp) = (self.exercise(), &cx.profile.progress, cx.stamp);
        let kept = current.filter(|current| wanted == Pick::Named(current.name()));
        let picker = Picker {
            set: &set,
            progress,
            current,
            own_shown: &cx.ui.own_shown,
            stamp,
        };
        let is_series = matches!(wanted, Pick::Own | Pick::Theme(_));
        let mut picked = picker.pick(&wanted);
        if let Some(exercise) = picked.as_mut().filter(|_| is_series) {
            exercise.series = Some(wanted.clone());
        }
        let others = || picker.pick(&Pick::Next).filter(|_| is_series);
        let Some(mut exercise) = kept.cloned().or(picked).or_else(others) else {
            cx.ui.alert = Some(Alert::NoSuchPuzzle);
            cx.ui.unsolved.take_if(|_| pick == Pick::Current);
            if matches!(wanted, Pick::Named(_)) {
                self.open(Pick::Current, cx);
            }
            return;
        };
        // On a stone, where it cannot give the answer away.
        let game = &exercise.puzzle.game;
        let stone = game.position().board().stones(Color::Black).next();
        cx.ui.cursor = game
            .moves()
            .last()
            .copied()
            .or(stone)
            .unwrap_or(Point::CENTER);
        cx.ui.unsolved = (exercise.phase != Phase::Solved).then(|| exercise.name());
        cx.emit(Event::PuzzleOpened);
        match exercise.source {
            Source::Own => cx.ui.own_shown.push(exercise.puzzle.label().id),
            Source::Daily(day)
                if exercise.phase != Phase::Solved
                    && cx.profile.progress.has_finished_daily(day) =>
            {
                (exercise.feedback, cx.ui.unsolved) = (vec![Notice::DailyDone.into()], None);
                cx.emit(Notice::DailyDone);
            }
            _ => {}
        }
        *self = Self::Open(exercise.into());
        if pick != Pick::Next {
            cx.emit(Event::Focus(Spot::Board));
        }
    }

    fn load(&mut self, file: &str, cx: &mut Context) {
        take_set(file, cx.ui);
        if let Self::Waiting(pick) = self.clone() {
            self.open(pick, cx);
        }
    }

    /// The task is always in view, so opening it or starting again adds nothing.
    fn keep_feedback(&mut self, seen: usize, cx: &Context) {
        if let Self::Open(exercise) = self {
            exercise.feedback = cx.ui.events_since(seen).to_vec();
            let is_task = |it: &Event| matches!(it, Event::PuzzleOpened | Event::PuzzleRestarted);
            exercise
                .feedback
                .retain(|event| event.is_caption() && !is_task(event));
        }
    }
}
