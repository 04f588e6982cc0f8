//! The opponent, a slice of work at a time.

use std::time::Duration;

use gomoku_rules::{Game, Point};

use crate::{
    Level, Limits, Net,
    plan::{Plan, plan},
    score::{Score, is_decided, winning_chance},
    search::{Budget, NODES_PER_PAUSE, Order, Searcher, Table, Task},
    style::{Clock, Style},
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

/// What a finished search found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Report {
    /// The move.
    pub best: Point,
    /// For the side to move, 200 times the log-odds of winning, within ±6,000. A win that the
    /// search sees is 30,000 less the stones up to the five, and a loss is its negative.
    pub score: Score,
    /// Plies searched in full.
    pub depth: u32,
    /// Stones placed while searching.
    pub nodes: u64,
}

impl Report {
    /// The score as the mover's chance of winning, from 0 to 1, a draw counting half.
    pub fn winning_chance(&self) -> f32 {
        winning_chance(self.score)
    }

    /// Whether the search saw the game through to a win or a loss.
    pub const fn is_decided(&self) -> bool {
        is_decided(self.score)
    }
}

/// The computer player.
pub struct Engine {
    table_bytes: usize,
    /// Lent to the search while there is one.
    table: Table,
    search: Option<(Task, Clock)>,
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
            Some(Plan::Play(cell, score)) => {
                self.report = cell.point().map(|best| Report {
                    best,
                    score,
                    depth: 0,
                    nodes: 0,
                });
            }
            Some(Plan::Search(board, moves)) => {
                let table = self.lend_table(style.budget);
                let net = style
                    .uses_net
                    .then(|| self.net.clone().unwrap_or_else(Net::standard));
                let searcher = Searcher::new(*board, moves, style.budget, table, net.flatten());
                self.search = Some((Task::new(searcher), style.clock));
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
        if let Some((_, clock)) = &self.search {
            self.resume(match elapsed {
                _ if elapsed >= clock.stop => Order::Stop,
                _ if elapsed >= clock.wind_down => Order::WindDown,
                _ => Order::CarryOn,
            });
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
        while self.search.is_some() {
            self.resume(Order::Stop);
        }
    }

    /// What the last search found, once it is done and unless the game was over.
    pub const fn report(&self) -> Option<Report> {
        self.report
    }

    fn resume(&mut self, order: Order) {
        if let Some(end) = self
            .search
            .as_mut()
            .and_then(|(task, _)| task.resume(order))
        {
            let (score, depth, nodes) = (end.score, end.depth, end.nodes);
            self.report = end.best.point().map(|best| Report {
                best,
                score,
                depth,
                nodes,
            });
            self.table = end.table;
            self.search = None;
        }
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
