//! The brain's searches.

use std::{
    io::{self, Write},
    time::Instant,
};

use anyhow::{Context, Result};
use gomoku_engine::{Analysis, Engine, Query, Report};
use gomoku_rules::{Game, Outcome};

use super::{
    Brain,
    stones::{Owner, Stones},
};
use crate::{protocol::write_point, search::search};

/// A manager that counts nodes plays a great many tiny searches, and is told nothing of those.
const NODES_WORTH_TELLING: u64 = 4_000;

impl Brain<'_> {
    pub(super) fn play(&mut self, stones: Stones) -> Result<String> {
        self.answer(stones, None)
    }

    /// Makes a move among `stones`: the level's, or the best of so many `lines`.
    pub(super) fn answer(&mut self, stones: Stones, lines: Option<usize>) -> Result<String> {
        let game = stones.game(self.settings.rules()?)?;
        let point = match game.position().board().empty_points().next() {
            // Every point is forbidden. The protocol has no pass, and a manager waits for a move.
            Some(foul) if game.outcome() == Some(&Outcome::Draw) => foul,
            _ => self.think(&game, lines)?.best,
        };
        self.stones = Some(stones.with(point, Owner::Brain)?);
        Ok(write_point(point))
    }

    pub(super) fn think(&mut self, game: &Game, lines: Option<usize>) -> Result<Report> {
        let started = Instant::now();
        let threads = self.settings.threads().unwrap_or(self.args.threads.count());
        self.most_threads = self.most_threads.max(threads);
        let (wanted, allowed) = self.settings.memory(threads, self.most_threads - threads);
        // A new engine forgets its table, so small changes in the time for a move keep the old one.
        if self.memory > allowed || self.memory < wanted / 4 * 3 {
            (self.engine, self.memory) = (Engine::new(wanted), wanted);
        }
        let limits = self.settings.limits();
        let mut query =
            lines.map_or_else(|| Query::play(self.args.level, self.seed()), Query::analyse);
        query = query.within(limits).on_threads(threads);
        if let Some(time) = self.settings.usual_time() {
            query = query.usually_taking(time);
        }
        let query = query.without(self.blocked.iter().copied());

        let is_counting = limits.nodes.is_some() && lines.is_none();
        let (window, mut told_depth) = (self.window, 0);
        let tell = |analysis: &Analysis| {
            if !is_counting || analysis.nodes >= NODES_WORTH_TELLING {
                // If nobody is reading, writing the move will fail too.
                let _ = io::stdout().write_all(window.tell(analysis, started.elapsed()).as_bytes());
            }
        };
        tell(&search(&mut self.engine, game, &query, |engine| {
            if self.inbox.interrupts(started) {
                return engine.stop();
            }
            let so_far = engine.analysis();
            if so_far.depth > std::mem::replace(&mut told_depth, so_far.depth) {
                tell(&so_far);
            }
        }));
        self.settings.spend(started.elapsed());
        self.engine.report().context("the game is already over")
    }

    pub(super) fn seed(&self) -> u64 {
        self.args.seed.unwrap_or_else(|| fastrand::u64(..))
    }
}
