//! One sitting at one puzzle.

use std::rc::Rc;

use gomoku_coach::{Puzzle, Ruling};
use gomoku_rules::{Color, Game, NodeId, Point, Tree, Turn};

use super::lessons::Lesson;
use crate::store::{
    context::{Context, Reduced, refusal},
    destination::Pick,
    event::{Event, Refusal},
    profile::Progress,
    scene::{Overlay, Ring},
};

/// Follows a puzzle that is written out, which would still read as one if moves were cut off.
pub const END_OF_LINK: &str = ".end";

/// Where a puzzle came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Set,
    /// The set's puzzle for this day.
    Daily(u64),
    /// One of the set that was tried before.
    Again,
    Own,
    /// Written out in a link.
    Link,
    Lesson(&'static Lesson),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Choosing,
    /// The last of the moves played awaits its ruling.
    Judging,
    Refuted,
    Solved,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Exercise {
    pub puzzle: Rc<Puzzle>,
    pub source: Source,
    pub phase: Phase,
    /// The puzzle's game, with every move tried and every reply.
    tree: Tree,
    cursor: NodeId,
    /// One way to finish from here.
    pub rest: Vec<Point>,
    /// What came of the last move or hint.
    pub feedback: Vec<Event>,
    pub overlay: Overlay,
    /// The first hint has been given, so the next shows the point.
    is_hinted: bool,
    /// Its outcome is in the progress.
    pub is_scored: bool,
    /// The rating before and after that, if it moved.
    pub rated: Option<(u16, u16)>,
    /// What Next asks for, if the player chose a theme or their own mistakes.
    pub(super) series: Option<Pick>,
}

impl Exercise {
    pub fn new(puzzle: Rc<Puzzle>, source: Source) -> Self {
        let tree = puzzle.tree();
        Self {
            rest: puzzle.line.clone(),
            puzzle,
            source,
            phase: Phase::Choosing,
            cursor: tree.end(NodeId::ROOT),
            tree,
            feedback: Vec::new(),
            overlay: Overlay::default(),
            is_hinted: false,
            is_scored: false,
            rated: None,
            series: None,
        }
    }

    pub fn game(&self) -> Game {
        self.tree.game(self.cursor)
    }

    /// The solver's colour.
    pub fn color(&self) -> Color {
        self.puzzle.game.position().turn()
    }

    /// The solver's moves and the replies.
    pub fn played(&self) -> Vec<Point> {
        self.game().moves()[self.puzzle.game.moves().len()..].to_vec()
    }

    /// What follows `#puzzles/` in the address that opens it for anyone.
    pub fn name(&self) -> String {
        match self.source {
            Source::Lesson(lesson) => format!("lesson-{}", lesson.id),
            Source::Own | Source::Link => self.puzzle.to_string() + END_OF_LINK,
            Source::Set | Source::Daily(_) | Source::Again => self.puzzle.label().id.to_string(),
        }
    }

    /// Whether a miss would now cost rating.
    pub fn is_at_stake(&self, progress: &Progress) -> bool {
        let is_rated = matches!(self.source, Source::Set | Source::Daily(_));
        is_rated && !progress.has_tried(self.puzzle.label().id)
    }

    pub(super) fn awaits_move(&self) -> Reduced {
        match self.phase {
            Phase::Choosing | Phase::Refuted => Ok(()),
            Phase::Judging => Err(Refusal::Wait(None)),
            Phase::Solved => Err(Refusal::AlreadySolved),
        }
    }

    pub(super) fn place(&mut self, point: Point, cx: &mut Context) -> Reduced {
        self.awaits_move()?;
        self.play(point)?;
        (self.phase, self.overlay) = (Phase::Judging, Overlay::default());
        cx.emit(Event::Tried);
        Ok(())
    }

    pub(super) fn rule(&mut self, ruling: Ruling, cx: &mut Context) {
        let Some(point) = self.tree.turn(self.cursor).and_then(Turn::point) else {
            return;
        };
        cx.emit(Event::Ruled(point, ruling.clone()));
        self.phase = Phase::Choosing;
        let refutation = match ruling {
            Ruling::Solved => return self.finish(cx),
            Ruling::Continues(line) => {
                let reply = line
                    .split_first()
                    .filter(|(reply, _)| self.play(**reply).is_ok());
                return self.rest = reply.map_or(Vec::new(), |(_, rest)| rest.to_vec());
            }
            // Not accepted, but not held against the player.
            Ruling::Slower | Ruling::Undecided => None,
            Ruling::NoThreat => Some(Vec::new()),
            Ruling::Defended(reply) | Ruling::Delays(reply) => Some(vec![reply]),
            Ruling::Loses(win) => Some(win.line),
        };
        self.cursor = self.tree.parent(self.cursor).unwrap_or(self.cursor);
        if let Some(line) = refutation {
            (self.phase, self.overlay.line) = (Phase::Refuted, [vec![point], line].concat());
            if self.overlay.line.len() > 2 {
                cx.emit(Event::LineShown(self.overlay.line.clone()));
            }
            self.score(false, cx);
        }
    }

    pub(super) fn hint(&mut self, cx: &mut Context) -> Reduced {
        self.awaits_move()?;
        let point = self.rest.first().copied().filter(|_| self.is_hinted);
        (self.phase, self.is_hinted) = (Phase::Choosing, true);
        self.overlay = Overlay::new(&[], point.map(|point| (point, Ring::Hint)).as_slice());
        cx.emit(Event::PuzzleHinted(point));
        if point.is_some() {
            self.score(false, cx);
        }
        Ok(())
    }

    pub(super) fn show_solution(&mut self, cx: &mut Context) {
        if self.awaits_move().is_err() {
            self.restart(cx);
        }
        (self.phase, self.overlay) = (Phase::Choosing, Overlay::new(&self.rest, &[]));
        cx.emit(Event::LineShown(self.rest.clone()));
        self.score(false, cx);
    }

    pub(super) fn restart(&mut self, cx: &mut Context) {
        *self = Self {
            is_scored: self.is_scored,
            rated: self.rated,
            series: self.series.take(),
            ..Self::new(self.puzzle.clone(), self.source)
        };
        cx.emit(Event::PuzzleRestarted);
    }

    fn play(&mut self, point: Point) -> Reduced {
        let turn = Turn::Stone(point);
        self.cursor = self.tree.play(self.cursor, turn).map_err(refusal(turn))?;
        Ok(())
    }

    fn finish(&mut self, cx: &mut Context) {
        (self.phase, cx.ui.unsolved) = (Phase::Solved, None);
        self.score(true, cx);
        let progress = Rc::make_mut(&mut cx.profile.progress);
        match self.source {
            Source::Lesson(lesson) => progress.finish_lesson(lesson.id),
            Source::Daily(day) => progress.finish_daily(day),
            _ => {}
        }
    }

    /// Records the first outcome of a sitting. A lesson cannot be missed.
    fn score(&mut self, solved: bool, cx: &mut Context) {
        if std::mem::replace(&mut self.is_scored, true) || matches!(self.source, Source::Lesson(_))
        {
            return;
        }
        let mut label = self.puzzle.label();
        if self.source == Source::Link {
            label.rating = 0;
        }
        let before = cx.profile.progress.rating();
        Rc::make_mut(&mut cx.profile.progress).record(label, solved, cx.stamp.now);
        if cx.profile.progress.rating() != before {
            self.rated = Some((before, cx.profile.progress.rating()));
            cx.emit(Event::Rated(before, cx.profile.progress.rating()));
        }
    }
}
