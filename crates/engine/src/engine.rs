//! The opponent, a slice of work at a time.

use std::{sync::Arc, time::Duration};

use futures_util::{FutureExt, future::BoxFuture};
use gomoku_rules::{Game, Point, Position};

use crate::{
    Analysis, Goal, Level, Limits, Line, Net, Prover, Query, Report,
    board::Board,
    plan::{Plan, plan},
    score::is_win,
    search::{
        Budget, Corrections, Margins, NODES_PER_PAUSE, Orders, RootMove, Searcher, Shared, Table,
    },
    style::Style,
};

const NODES_PER_SLICE: u64 = 24 * 1024;
/// Set aside for everything but the transposition table.
const FIXED_BYTES: usize = 4 << 20;
/// And for each [`Helper`].
const HELPER_BYTES: usize = 1 << 20;
/// What levels 1 to 7 need of a table. They get it whatever the memory, to play alike everywhere.
const SMALLEST_TABLE_BYTES: usize = 1 << 19;

/// Where a search stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    /// Call [`Engine::advance`] again.
    Thinking,
    /// The move, or `None` if the game is over.
    Done(Option<Point>),
}

/// A search under way. It is an ordinary recursion written with `async`, so the compiler keeps its
/// stack across a pause. There is no executor: each poll runs it to its next pause.
struct Search {
    work: BoxFuture<'static, Corrections>,
    shared: Arc<Shared>,
    stop: Duration,
}

impl Drop for Search {
    /// Sends the helpers home.
    fn drop(&mut self) {
        self.shared.stop();
    }
}

/// Another thread's share of a search.
pub struct Helper(Box<Searcher>);

impl Helper {
    /// Works until the search that it belongs to is over.
    pub fn run(self) {
        let mut work = self.0.run().boxed();
        while (&mut work).now_or_never().is_none() {}
    }
}

/// The computer player.
pub struct Engine {
    table_bytes: usize,
    table: Table,
    /// From the last search, unless it was dropped.
    corrections: Option<Corrections>,
    search: Option<Search>,
    analysis: Analysis,
    report: Option<Report>,
    /// What level 8 evaluates with, if that was chosen.
    net: Option<Option<Net>>,
    /// The margins of an engine for [self-play](crate::fitting::sparring).
    sparring: Option<Margins>,
}

impl Engine {
    /// An engine that keeps within `memory_bytes`, or within 5 MB if that is less. Nothing is
    /// allocated until a search needs it.
    pub fn new(memory_bytes: usize) -> Self {
        Self {
            table_bytes: memory_bytes
                .saturating_sub(FIXED_BYTES)
                .max(SMALLEST_TABLE_BYTES),
            table: Table::default(),
            corrections: None,
            search: None,
            analysis: Analysis::default(),
            report: None,
            net: None,
            sparring: None,
        }
    }

    /// Has level 8 use this net in place of the [standard one](Net::standard). With none, it uses
    /// the fitted evaluation, as the other levels always do.
    #[must_use]
    pub fn with_net(self, net: Option<Net>) -> Self {
        let net = Some(net);
        Self { net, ..self }
    }

    pub(crate) fn sparring(self, margins: Margins) -> Self {
        let sparring = Some(margins);
        Self { sparring, ..self }
    }

    /// Begins to think about a game's next move, dropping any search under way. Below level 8,
    /// the same game and seed always give the same move.
    pub fn start(&mut self, game: &Game, level: Level, seed: u64) {
        self.start_within(game, level, seed, Limits::default());
    }

    /// [`Engine::start`] with other bounds.
    pub fn start_within(&mut self, game: &Game, level: Level, seed: u64, limits: Limits) {
        self.ask(game, &Query::play(level, seed).within(limits));
    }

    /// Begins on any question, dropping any search under way. The caller goes on with
    /// [`Engine::step`] or its like, and runs each helper on a thread of its own. There are helpers
    /// only if the query has [threads](Query::on_threads).
    pub fn ask(&mut self, game: &Game, query: &Query) -> Vec<Helper> {
        (self.search, self.analysis) = (None, Analysis::default());
        let (style, mut helpers) = (Style::new(query), Vec::new());
        match plan(game, &style, query) {
            None => {}
            Some(Plan::Play(cell, score)) => {
                let moves = Vec::from_iter(cell.point());
                self.analysis.lines.push(Line { score, moves });
            }
            Some(Plan::Search(board, moves)) => helpers = self.begin(*board, moves, &style, query),
        }
        self.report = self.analysis.report();
        helpers
    }

    /// Thinks for one slice, of some ten milliseconds. `elapsed` is the time since the start.
    pub fn advance(&mut self, elapsed: Duration) -> Progress {
        let mut steps = (0..NODES_PER_SLICE / NODES_PER_PAUSE).map(|_| self.step(elapsed));
        steps
            .find(|&progress| progress != Progress::Thinking)
            .unwrap_or(Progress::Thinking)
    }

    /// [`Engine::advance`] by a fraction of a millisecond, for callers on a tight clock. How a
    /// search is sliced makes no difference to what it finds.
    pub fn step(&mut self, elapsed: Duration) -> Progress {
        if let Some(Search { work, shared, stop }) = &mut self.search {
            shared.set_elapsed(elapsed);
            if elapsed >= *stop {
                shared.stop();
            }
            if let Some(corrections) = work.now_or_never() {
                self.corrections = Some(corrections);
                (self.analysis, self.search) = (Analysis::of(shared), None);
                self.report = self.analysis.report();
            }
        }
        match self.search {
            Some(_) => Progress::Thinking,
            None => Progress::Done(self.report.map(|report| report.best)),
        }
    }

    /// Thinks to the end, asking `elapsed` for the time since the start between steps.
    pub fn finish(&mut self, mut elapsed: impl FnMut() -> Duration) -> Option<Report> {
        while self.step(elapsed()) == Progress::Thinking {}
        self.report
    }

    /// Ends the search with the best move so far.
    pub fn stop(&mut self) {
        self.finish(|| Duration::MAX);
    }

    /// A whole search of at most about `nodes` nodes, with no clock. The same arguments always
    /// give the same report.
    pub fn think(&mut self, game: &Game, level: Level, seed: u64, nodes: u64) -> Option<Report> {
        self.start_within(game, level, seed, Limits::of_nodes(nodes));
        self.finish(|| Duration::ZERO)
    }

    /// What the last search found, once it is done and unless the game was over.
    pub const fn report(&self) -> Option<Report> {
        self.report
    }

    /// What the search under way has found so far, or what the last one found.
    pub fn analysis(&self) -> Analysis {
        let so_far = self.search.as_ref().map(|it| Analysis::of(&it.shared));
        so_far.unwrap_or_else(|| self.analysis.clone())
    }

    /// A prover whose attacker may play any move that this engine thinks worth a try, whatever the
    /// goal's means. It is led by the net and by what the latest search has found, so it works best
    /// once that has seen the win. A win is as sure as ever, since every defence to a quiet move is
    /// tried. But not every attack is, so the verdict is never [`NoWin`](crate::Verdict::NoWin).
    pub fn prover(&self, position: &Position, goal: Goal, memory_bytes: usize) -> Prover {
        let net = self.net.clone().unwrap_or_else(Net::standard);
        let best = self.analysis().report().filter(|it| is_win(it.score));
        let first = best.map(|it| it.best.into());
        Prover::guided(
            position,
            goal,
            memory_bytes,
            (net, self.table.clone()),
            first,
        )
    }

    fn begin(
        &mut self,
        board: Board,
        moves: Vec<RootMove>,
        style: &Style,
        query: &Query,
    ) -> Vec<Helper> {
        let room = (self.table_bytes - SMALLEST_TABLE_BYTES) / HELPER_BYTES;
        let helpers = query.threads.saturating_sub(1).min(room) * usize::from(style.uses_net);
        self.prepare_memory(style.budget, self.table_bytes - helpers * HELPER_BYTES);
        let net = (style.uses_net).then(|| self.net.clone().unwrap_or_else(Net::standard));
        let orders = Orders {
            budget: Budget {
                discounts_fours: self.sparring.is_some(),
                ..style.budget
            },
            lines: query.lines,
            usual_time: style.usual_time,
            margins: match net {
                Some(Some(_)) => self.sparring.unwrap_or(Margins::TUNED),
                _ => Margins::FITTED,
            },
            net: net.flatten(),
            table: self.table.clone(),
            shared: Arc::default(),
        };
        let corrections = self.corrections.take().unwrap_or_default();
        let searcher = || {
            Searcher::new(
                board.clone(),
                moves.clone(),
                orders.clone(),
                corrections.clone(),
            )
        };
        let helpers = (0..helpers).map(|_| Helper(searcher().into())).collect();
        self.search = Some(Search {
            shared: orders.shared.clone(),
            work: searcher().run().boxed(),
            stop: style.stop,
        });
        helpers
    }

    /// A search that counts nodes or depths forgets the earlier ones, so that it can be repeated.
    /// In self-play only the whole game need be.
    fn prepare_memory(&mut self, budget: Budget, most_bytes: usize) {
        let bytes_for =
            |nodes: u64| usize::try_from(nodes).map_or(most_bytes, |it| it.min(most_bytes));
        if budget.is_open_ended() {
            self.table.reuse(most_bytes);
        } else if self.sparring.is_some() {
            self.table.reuse(bytes_for(budget.nodes.saturating_mul(16)));
        } else {
            self.table.reset(bytes_for(budget.nodes.saturating_mul(4)));
            self.corrections = None;
        }
    }
}
