use std::{mem::discriminant, rc::Rc};

use gomoku_rules::{NodeId, Point, Turn};

use super::{action::Action, edit::Edit, history::Snapshot, state::Analysing};
use crate::store::{
    command::Step,
    context::{Context, Reduced},
    destination::Destination,
    event::{Event, Notice, Refusal, Spot},
    game::Session,
    job::Finding,
};

impl Analysing {
    pub(in crate::store) fn reduce(&mut self, action: Action, cx: &mut Context) -> Reduced {
        let typing = self.typing.take();
        match action {
            Action::Place(point) => match self.brush {
                Some(brush) => self.edit(brush.stroke(&self.study.tree, self.node, point), cx)?,
                None => self.play(point, cx)?,
            },
            Action::Play(point) => self.play(point, cx)?,
            Action::Step(step) => self.step(step, cx),
            Action::Visit(node) => self.look_at(self.study.clone(), node),
            Action::Edit(edit) => self.edit(edit, cx)?,
            Action::Type(edit) => {
                let (history, field) = (self.history.clone(), Some(discriminant(&edit)));
                self.change(&edit, cx)?;
                if typing == field {
                    self.history = history;
                }
                self.typing = field;
            }
            Action::Undo if !self.can_undo() => return Err(Refusal::NothingToUndo),
            Action::Undo => self.undo(cx),
            Action::Redo if !self.can_redo() => return Err(Refusal::NothingToRedo),
            Action::Redo => self.redo(cx),
            Action::Brush(brush) => {
                (self.brush, self.search.shown) = (brush, Vec::new());
                cx.emit(brush.map_or(Event::Standing, Event::BrushTaken));
            }
            Action::Show(rank) if self.search.shown == self.best_line(rank)? => {
                self.search.shown.clear();
                cx.emit(Event::Standing);
            }
            Action::Show(rank) => {
                self.search.shown = self.best_line(rank)?;
                cx.emit(Event::LineShown(self.search.shown.clone()));
            }
            Action::Keep if self.search.shown.is_empty() => {
                self.edit(Edit::Extend(self.best_line(1)?), cx)?;
            }
            Action::Keep => self.edit(Edit::Extend(self.search.shown.clone()), cx)?,
            Action::SayBestMoves => cx.emit(Event::BestMovesAsked),
            Action::SayVariations => cx.emit(Event::VariationsAsked),
            Action::GoToTree => cx.emit(Event::Jump(Spot::Tree)),
            Action::Practise(setup) => {
                let game = self.study.tree.game(self.node);
                cx.go(Destination::Practice(game.into(), setup, None));
            }
            Action::NewGame => cx.go(Destination::NewGame(None, None)),
            Action::Review if self.tip == NodeId::ROOT => return Err(Refusal::NothingToReview),
            Action::Review => cx.go(Destination::Review(self.line.clone())),
            Action::Close => cx.go_back_to(self.origin),
        }
        Ok(())
    }

    /// A search that was interrupted starts again, and is ignored until it has caught up.
    pub(in crate::store) fn receive(&mut self, finding: Finding) {
        if let Finding::Analysis(best, is_finished) = finding
            && best.round >= self.search.best.round
        {
            (self.search.best, self.search.is_finished) = (best, is_finished);
        }
    }

    /// Keeps up with another tab. What that has done is not this one's to undo.
    pub(in crate::store) fn follow(&mut self, cx: &mut Context) {
        match cx
            .profile
            .games
            .held(self.study.id)
            .map(|it| &it.copy.session)
        {
            Some(Some(later)) if *later != self.study => {
                let node = later.tree.follow(self.study.tree.turns(self.node));
                self.look_at(later.clone(), node.unwrap_or_default());
                (self.history, self.typing) = Default::default();
            }
            Some(None) => cx.go(Destination::Fallback),
            _ => {}
        }
    }

    fn best_line(&self, rank: usize) -> Result<Vec<Point>, Refusal> {
        let candidate = self.search.best.candidates.get(rank.wrapping_sub(1));
        Ok(candidate.ok_or(Refusal::NoSuchLine)?.line.clone())
    }

    fn play(&mut self, point: Point, cx: &mut Context) -> Reduced {
        // A foul that a file brought can be followed, though it could not be played.
        let tree = &self.study.tree;
        match tree
            .children(self.node)
            .iter()
            .find(|&&it| tree.turn(it) == Some(Turn::Stone(point)))
        {
            Some(&known) => self.advance(self.study.clone(), known),
            None => self.change(&Edit::Extend(vec![point]), cx)?,
        }
        let played = self.study.line_to(self.node);
        let head = played.head;
        cx.emit(Event::Took(played.into(), head));
        cx.emit(Event::Reached);
        cx.emit(Event::Standing);
        Ok(())
    }

    fn step(&mut self, step: Step, cx: &mut Context) {
        let tree = &self.study.tree;
        let count = step.from(tree.turns(self.node).len());
        let node = *tree.path(self.tip).get(count).unwrap_or(&self.tip);
        self.look_at(self.study.clone(), node);
        self.tell_place(cx);
    }

    fn tell_place(&self, cx: &mut Context) {
        cx.emit(Event::Stepped);
        cx.emit(Event::Reached);
        if self.node == self.tip {
            cx.emit(Event::Standing);
        }
    }

    fn edit(&mut self, edit: Edit, cx: &mut Context) -> Reduced {
        let (id, node) = (self.study.id, self.node);
        self.change(&edit, cx)?;
        let is_set_up = matches!(edit, Edit::Put(..) | Edit::Turn(_) | Edit::Clear);
        cx.emit(Event::Edited(edit));
        if id != self.study.id && id != Session::UNSAVED {
            cx.emit(Notice::NewStudy);
        }
        if node != self.node && !is_set_up {
            self.tell_place(cx);
        }
        Ok(())
    }

    /// A study is saved from its first change on. The record of a game is copied, and stays as it is.
    fn change(&mut self, edit: &Edit, cx: &mut Context) -> Reduced {
        let mut study = Session::clone(&self.study);
        let node = edit.apply(&mut study, self.node)?;
        let study = if study == *self.study {
            self.study.clone()
        } else if study.id != Session::UNSAVED && !self.study.was_played() {
            cx.save(study)
        } else if study.is_listed() {
            study.id = cx.profile.fresh_id(cx.stamp);
            cx.save(study)
        } else {
            study.id = Session::UNSAVED;
            study.into()
        };
        self.advance(study, node);
        Ok(())
    }

    fn advance(&mut self, study: Rc<Session>, node: NodeId) {
        let before = self.snapshot();
        self.look_at(study, node);
        if self.snapshot() != before {
            Rc::make_mut(&mut self.history).record(before);
        }
    }

    fn undo(&mut self, cx: &mut Context) {
        let now = self.snapshot();
        let Some(earlier) = Rc::make_mut(&mut self.history).undo(now) else {
            return self.step(Step::Back, cx);
        };
        // To undo the change that made a study is to take it out of Games again.
        if earlier.0.id != self.study.id {
            cx.profile.discard(self.study.id);
        }
        cx.emit(Notice::Undone);
        self.restore(earlier, cx);
    }

    fn redo(&mut self, cx: &mut Context) {
        let now = self.snapshot();
        let Some(later) = Rc::make_mut(&mut self.history).redo(now) else {
            return self.step(Step::Forward, cx);
        };
        cx.emit(Notice::Redone);
        self.restore(later, cx);
    }

    fn restore(&mut self, (mut study, node): Snapshot, cx: &mut Context) {
        if study.id != Session::UNSAVED && cx.profile.games.session(study.id) != Some(&study) {
            study = cx.save(Session::clone(&study));
        }
        self.look_at(study, node);
        self.tell_place(cx);
    }

    fn snapshot(&self) -> Snapshot {
        (self.study.clone(), self.node)
    }
}
