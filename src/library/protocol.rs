//! What the page asks of the library. Each request gets any progress, then exactly one answer.

use std::rc::Rc;

use gomoku_engine::Level;
use gomoku_rules::RuleSet;
use serde::{Deserialize, Serialize};

use crate::store::{Kind, Ledger, Prefs, Progress, Session, Verdict};

/// How many games are listed at a time.
pub const PAGE: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Shelf {
    Archive,
    /// The games of the file that was read last.
    File,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Origin {
    Computer,
    Level(Level),
    TwoPlayers,
    Kind(Kind),
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Filter {
    pub origin: Option<Origin>,
    pub rules: Option<RuleSet>,
    pub verdict: Option<Verdict>,
    /// Part of a player's name.
    pub name: String,
    pub page: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Format {
    Psq,
    Sgf,
}

#[derive(Debug, Serialize, Deserialize)]
pub enum Request {
    /// Word everything from now on by this translation.
    SetLanguage(String),
    Keep(Vec<Rc<Session>>),
    List(Shelf, Filter),
    Open(Shelf, u64),
    Delete(u64),
    /// Reads the file sent with it, be it records or a backup. Some records name no rules.
    Read(RuleSet),
    /// Adds every game of that file to the archive.
    KeepFile,
    Export(Rc<Session>, Format),
    BackUp(Prefs, Rc<Ledger>, Rc<Progress>),
}

#[derive(Debug, Serialize, Deserialize)]
pub enum Response {
    /// So many games done, of so many.
    Progress(usize, usize),
    /// With what to tell the player, if anything.
    Done(String),
    Listed(Listing),
    /// A game, and any warning about it.
    Game(Rc<Session>, Option<String>),
    /// The file holds several games, now on its shelf.
    Several,
    /// The games of a backup are in. The rest is for the page to take.
    Restored(Prefs, Rc<Ledger>, Rc<Progress>, String),
    /// The name for the file sent with it, and what to tell the player.
    File(String, String),
    /// Why, and the game as far as it could be read.
    Failed(String, Option<Rc<Session>>),
    /// The archive is blocked or full.
    NoStorage,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Listing {
    pub rows: Vec<Row>,
    /// The page asked for, or the last one if that is past the end.
    pub page: usize,
    pub matches: usize,
    /// Which games these are, in words.
    pub summary: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Row {
    pub key: u64,
    pub title: String,
    pub details: String,
    pub picture: String,
}
