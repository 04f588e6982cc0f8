//! Yixin-Board's additions to the protocol.

use anyhow::{Context, Result};
use gomoku_rules::POINTS;

use super::{Brain, Reply, messages::Window, unknown};
use crate::{protocol::coordinates, search::cores};

/// Commands for a database or for files that this brain does not have, with a path on the next line.
const BEFORE_A_PATH: [&str; 6] = [
    "yxsetdatabase",
    "yxhashdump",
    "yxhashload",
    "yxdbtopos",
    "yxdbtotxt",
    "yxtxttodb",
];

/// What is still to come of a command that is being ignored.
#[derive(Clone, Copy, Default)]
pub enum Ignoring {
    #[default]
    Nothing,
    Path,
    /// Points up to `DONE`, if there are any.
    List,
}

impl Ignoring {
    /// Whether `line` belongs to that command.
    pub fn swallows(&mut self, line: &str) -> bool {
        match std::mem::take(self) {
            Self::List if line.starts_with(|it: char| it.is_ascii_digit() || it == '-') => {
                *self = Self::List;
                true
            }
            Self::List => line == "done",
            Self::Path => true,
            Self::Nothing => false,
        }
    }
}

impl Brain<'_> {
    pub(super) fn obey_yixin(&mut self, command: &str, rest: &str) -> Result<Reply> {
        match command {
            "yxshowinfo" => {
                self.window = Window::YixinBoard;
                return Ok(Some(format!("MESSAGE INFO MAX_THREAD_NUM {}", cores())));
            }
            "yxshowforbid" => return self.forbidden_points().map(Some),
            "yxnbest" => {
                let lines = rest
                    .trim()
                    .parse()
                    .ok()
                    .filter(|it| (1..=POINTS).contains(it));
                let lines = lines.context("YXNBEST takes a number of lines, from 1 to 225")?;
                return self.answer(self.stones()?, Some(lines)).map(Some);
            }
            "yxswap2step1" => return self.propose_to_yixin().map(Some),
            "yxswap2step2" => return self.choose_for_yixin(3, "SWAP1").map(Some),
            "yxswap2step3" => return self.choose_for_yixin(5, "SWAP2").map(Some),
            "yxboard" => self.stones = Some(self.read_board()?),
            "yxblock" => {
                let points = self.read_points()?;
                self.blocked.extend(points);
            }
            "yxblockundo" => {
                let points = self.read_points()?;
                self.blocked.retain(|point| !points.contains(point));
            }
            "yxblockreset" => self.blocked.clear(),
            "yxhashclear" => self.memory = 0,
            "yxstop" => {}
            _ if BEFORE_A_PATH.contains(&command) => self.ignoring = Ignoring::Path,
            _ if command.contains("database") || command.starts_with("yxdb") => {
                self.ignoring = Ignoring::List;
            }
            _ => {
                self.ignoring = Ignoring::List;
                return Ok(unknown(command));
            }
        }
        Ok(None)
    }

    fn forbidden_points(&self) -> Result<String> {
        let position = self.stones()?.position_by_count(self.settings.rules()?)?;
        let points = position.forbidden_points().map(coordinates);
        let digits: String = points.map(|(x, y)| format!("{x:02}{y:02}")).collect();
        Ok(format!("FORBID {digits}."))
    }
}
