use std::{mem::Discriminant, rc::Rc};

use gomoku_coach::Analysis;
use gomoku_rules::{NodeId, Point, Tree, Turn};

use super::{brush::Brush, edit::Edit, history::History};
use crate::store::{
    game::{GameId, Kind, Session},
    job::{Job, Task},
    profile::Profile,
    scene::{Ring, View},
    ui::Ui,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Analysing {
    pub study: Rc<Session>,
    /// Where the player is looking.
    pub node: NodeId,
    /// The end of the line that they follow, to which stepping forward returns.
    pub tip: NodeId,
    /// That line alone, as the game in front.
    pub line: Rc<Session>,
    pub search: Search,
    pub brush: Option<Brush>,
    /// The game that was being played, and that Done goes back to.
    pub origin: Option<GameId>,
    pub(super) history: Rc<History>,
    /// The field whose last key was the last thing to happen.
    pub(super) typing: Option<Discriminant<Edit>>,
}

/// The best moves of the position shown, as far as the search has come.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Search {
    pub best: Rc<Analysis>,
    pub is_finished: bool,
    /// The line that is played out on the board. The search waits meanwhile.
    pub shown: Vec<Point>,
}

impl Analysing {
    /// Follows the line of `game`, with so many moves shown: in the study that it is part of, or
    /// else in an unsaved copy.
    pub(in crate::store) fn open(
        game: &Session,
        shown: usize,
        origin: Option<GameId>,
        profile: &Profile,
    ) -> Self {
        let (held, line) = (profile.games.session(game.id), game.game());
        let held = held.filter(|it| it.kind == Kind::Analysis && it.tree.start() == line.start());
        let known = held.and_then(|study| Some((study.clone(), study.tree.follow(line.turns())?)));
        let (study, last) = known.unwrap_or_else(|| {
            let mut copy = Session::unsaved_study(Tree::from(&line));
            (copy.header, copy.declared) = (game.header.clone(), game.declared);
            let comment = copy.header.comment.take().unwrap_or_default();
            copy.tree.add_note(NodeId::ROOT, &comment);
            let head = copy.head;
            (copy.into(), head)
        });
        let mut analysing = Self {
            node: *study
                .tree
                .path(last)
                .get(line.truncated(shown).turns().len())
                .unwrap_or(&last),
            tip: last,
            line: study.clone(),
            study,
            search: Search::default(),
            brush: None,
            origin,
            history: Rc::default(),
            typing: None,
        };
        analysing.look_at(analysing.study.clone(), analysing.node);
        analysing
    }

    /// The moves that the tree has from here, the main one first.
    pub fn next_moves(&self) -> Vec<Point> {
        let tree = &self.study.tree;
        let turns = tree.children(self.node).iter().map(|&it| tree.turn(it));
        turns
            .filter_map(|turn| turn.and_then(Turn::point))
            .collect()
    }

    /// With nothing to undo or redo, those step through the line.
    pub fn can_undo(&self) -> bool {
        self.history.can_undo() || self.node != NodeId::ROOT
    }

    pub fn can_redo(&self) -> bool {
        self.history.can_redo() || self.node != self.tip
    }

    pub(in crate::store) fn fragment(&self) -> String {
        let shown = self.study.tree.game(self.node).moves().len();
        self.line.analysis_fragment(shown)
    }

    pub(in crate::store) fn view(&self) -> View {
        let tree = &self.study.tree;
        let mut view = View::of(self.line.game(), tree.game(self.node));
        let overlay = &mut view.overlay;
        overlay.line = self.search.shown.clone();
        if overlay.line.is_empty() {
            overlay.marks = tree.marks(self.node).into();
            if self.brush.is_none() {
                let ranked = (1..).zip(&self.search.best.candidates);
                let rings = ranked.map(|(rank, it)| (it.point, Ring::Rank(rank)));
                overlay.rings = rings.collect();
                overlay.branches = Some(self.next_moves())
                    .filter(|moves| moves.len() > 1)
                    .unwrap_or_default();
            }
        }
        view.in_hand = match self.brush {
            None => view.in_hand,
            Some(Brush::Stone(color)) => Some(color),
            Some(_) => None,
        };
        view
    }

    pub(in crate::store) fn job(&self, ui: &Ui) -> Option<Job> {
        let is_paused = self.brush.is_some() || !self.search.shown.is_empty() || ui.is_hidden;
        let is_wanted = !self.search.is_finished && !is_paused;
        is_wanted.then(|| Job {
            task: Task::Analyse,
            game: self.study.tree.game(self.node),
        })
    }

    /// Shows `node` of `study`, and stays on the line followed if that passes through it.
    pub(super) fn look_at(&mut self, study: Rc<Session>, node: NodeId) {
        let (before, tree) = (&self.study.tree, &study.tree);
        let game = tree.game(node);
        if game != before.game(self.node) {
            self.search = Search::default();
        }
        let followed = before.game(self.tip);
        let kept = tree.follow(followed.turns());
        let kept = kept.filter(|_| followed.turns().starts_with(&game.turns()));
        self.tip = tree.end(kept.unwrap_or(node));
        self.line = study.line_to(self.tip).into();
        (self.study, self.node) = (study, node);
    }
}
