//! Between sessions, and the links and records that travel.

use std::hash::Hasher;

use fnv::FnvHasher;
use gomoku_records::{Record, Study, Verdict, link::Link, write_sgf};
use gomoku_rules::{Ending, Game, NodeId, Tree};

use super::{
    session::{GameId, Header, Kind, Session},
    setup::{Mode, Setup},
};

/// Ids made from content lie below this, and those made from a time above it.
pub const CONTENT_IDS: GameId = 1 << 51;

impl Session {
    /// Whether a record opens as a game. A study has more to say than one line, or has a title
    /// and neither players nor a result.
    pub fn is_game(study: &Study) -> bool {
        let record = &study.record;
        let is_played =
            record.black.is_some() || record.white.is_some() || record.declared.is_some();
        study.is_plain() && (is_played || study.title.is_none())
    }

    /// The same record gets the same id on any device, so it is never kept twice.
    pub fn imported(study: Study, now: u64) -> Self {
        let (is_game, record) = (Self::is_game(&study), study.record);
        let mut header = Header {
            title: study.title,
            black: record.black.clone(),
            white: record.white.clone(),
            date: record.date.clone(),
            comment: record.comment.clone(),
            pass: None,
        };
        let (content, kind, tree) = if is_game {
            (write_sgf(&record), Kind::Imported, study.tree)
        } else {
            let note = study.tree.note(NodeId::ROOT);
            header.comment.take_if(|comment| comment == note);
            let title = header.title.as_deref().unwrap_or_default();
            let content = write_sgf(&record) + title + &study.tree.pack();
            (content, Kind::Analysis, study.tree)
        };
        Self {
            played_at: now,
            declared: record.ending().filter(|_| record.game.outcome().is_none()),
            header,
            ..Self::holding(content_id(&content), kind, Setup::two_players(), tree)
        }
    }

    /// Whether it stands for a game that somebody played. A study does if its file said so,
    /// and practice once it is played out.
    pub fn was_played(&self) -> bool {
        let has_players = self.header.black.is_some() || self.header.white.is_some();
        match self.kind {
            Kind::Analysis => {
                (1..CONTENT_IDS).contains(&self.id) && (has_players || self.declared.is_some())
            }
            Kind::Practice => self.ending().is_some(),
            _ => self.is_listed(),
        }
    }

    /// All of its tree, as files and links take it.
    pub fn study(&self) -> Study {
        let mut study = Study::from(self.tree.clone());
        (study.record, study.title) = (self.record(), self.header.title.clone());
        study
    }

    pub fn record(&self) -> Record {
        let (mut record, header) = (Record::from(self.game()), self.header.clone());
        (record.black, record.white) = (header.black, header.white);
        (record.date, record.comment) = (header.date, header.comment);
        let ending = self.ending().filter(|_| record.game.outcome().is_none());
        record.declared = ending.map(|ending| ending.winner().map_or(Verdict::Draw, Verdict::Win));
        record
    }

    /// The link to the game as far as `node`. Only a game by link tells its id, and only once it
    /// is more than a position that somebody shared.
    pub fn link(&self, node: NodeId) -> Link {
        let (tree, is_whole) = (&self.tree, node == self.head);
        let line = Tree::replay(*tree.start(), tree.rule(), &tree.turns(node));
        let mut link = Link::from(line.unwrap_or_else(|_| (&tree.game(node)).into()));
        link.ending = self
            .ending()
            .filter(|_| is_whole && self.game().outcome().is_none());
        let is_exchanged = self.kind == Kind::Link && is_whole && self.id != position_id(&link);
        link.id = is_exchanged.then_some(self.id);
        link
    }

    /// Whether the player has moved in a game by link, so that a friend waits for the new one.
    pub fn owes_link(&self) -> bool {
        match self.setup.mode {
            Mode::Link => self.opening().seat() != self.setup.seat,
            _ => self.link(self.head).id.is_some(),
        }
    }
}

/// The games that a link may belong to: the one that it names, then those of its position alone.
/// There are several, as the game of a position can be taken back and go another way.
pub fn link_ids(link: &Link) -> impl Iterator<Item = GameId> + use<> {
    link.id.into_iter().chain((position_id(link)..).take(4))
}

/// The same for any two games with the same stones in the same order, whatever their rules.
pub fn moves_id(game: &Game) -> u64 {
    let mut hasher = FnvHasher::default();
    std::hash::Hash::hash(&(game.start().board(), game.moves()), &mut hasher);
    hasher.finish()
}

fn position_id(link: &Link) -> GameId {
    let mut anonymous = link.clone();
    anonymous.id = None;
    // Stored ids rest on who won, but not on how.
    anonymous.ending = link
        .ending
        .map(|it| it.winner().map_or(it, Ending::Awarded));
    content_id(&anonymous.to_string())
}

/// FNV-1a. Stored ids rest on it, and on its text.
fn content_id(text: &str) -> GameId {
    let mut hasher = FnvHasher::default();
    hasher.write(text.as_bytes());
    let hash = hasher.finish();
    (hash ^ hash >> 51) % CONTENT_IDS
}
