//! The opponent, a slice of work at a time.

use std::{
    sync::{Arc, atomic::Ordering::Relaxed},
    time::Duration,
};

use futures_util::{FutureExt, future::BoxFuture};
use gomoku_rules::{Game, Point};

use crate::{
    Level, Limits, Net, Report,
    plan::{Plan, plan},
    search::{Alarms, Budget, NODES_PER_PAUSE, Searcher, Table},
    style::Style,
};

const NODES_PER_SLICE: u64 = 24 * 1024;
/// Set aside for everything but the transposition table.
const FIXED_BYTES: usize = 4 << 20;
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
    work: BoxFuture<'static, (Option<Report>, Table)>,
    alarms: Arc<Alarms>,
    style: Style,
}

/// The computer player.
pub struct Engine {
    table_bytes: usize,
    /// Lent to the search while there is one.
    table: Table,
    search: Option<Search>,
    report: Option<Report>,
    /// What level 8 evaluates with, if that was chosen.
    net: Option<Option<Net>>,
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
            search: None,
            report: None,
            net: None,
        }
    }

    /// Has level 8 use this net in place of the [standard one](Net::standard). With none, it uses
    /// the fitted evaluation, as the other levels always do.
    #[must_use]
    pub fn with_net(self, net: Option<Net>) -> Self {
        let net = Some(net);
        Self { net, ..self }
    }

    /// Begins to think about a game's next move, dropping any search under way. Below level 8,
    /// the same game and seed always give the same move.
    pub fn start(&mut self, game: &Game, level: Level, seed: u64) {
        self.start_within(game, level, seed, Limits::default());
    }

    /// [`Engine::start`] with other bounds.
    pub fn start_within(&mut self, game: &Game, level: Level, seed: u64, limits: Limits) {
        self.stop();
        self.report = None;
        let style = Style::new(level, limits);
        match plan(game, &style, seed) {
            None => {}
            Some(Plan::Play(cell, score)) => self.report = Report::new(cell, score, 0, 0),
            Some(Plan::Search(board, moves)) => {
                let table = self.lend_table(style.budget);
                let net = style
                    .uses_net
                    .then(|| self.net.clone().unwrap_or_else(Net::standard));
                let searcher = Searcher::new(*board, moves, style.budget, table, net.flatten());
                self.search = Some(Search {
                    alarms: searcher.alarms.clone(),
                    work: searcher.run().boxed(),
                    style,
                });
            }
        }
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
        if let Some(Search {
            work,
            alarms,
            style,
        }) = &mut self.search
        {
            alarms.wind_down.store(elapsed >= style.wind_down, Relaxed);
            alarms.stop.store(elapsed >= style.stop, Relaxed);
            if let Some(end) = work.now_or_never() {
                (self.report, self.table) = end;
                self.search = None;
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

    fn lend_table(&mut self, budget: Budget) -> Table {
        let mut table = std::mem::take(&mut self.table);
        if budget.is_open_ended() {
            table.reuse(self.table_bytes);
        } else {
            let wanted = usize::try_from(budget.nodes.saturating_mul(4)).unwrap_or(usize::MAX);
            table.reset(wanted.min(self.table_bytes));
        }
        table
    }
}
