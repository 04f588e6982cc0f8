//! Finds the game that a link belongs to, so that a game by link is kept once.

use gomoku_records::link::Link;
use gomoku_rules::NodeId;

use super::state::Play;
use crate::store::{
    context::Context,
    game::{Kind, Mode, Session, Setup, link_ids},
};

/// The game that `link` shows. The profile must already hold what is stored under its ids.
pub fn receive(link: &Link, cx: &mut Context) -> Play {
    let turns = link.tree.turns(link.tree.end(NodeId::ROOT));
    for id in link_ids(link) {
        let Some(kept) = cx.profile.games.session(id).cloned() else {
            return Play::new(cx.save(arrival(id, link)));
        };
        let (tree, known) = (&kept.tree, kept.turns());
        let is_same_start = (tree.start(), tree.rule()) == (link.tree.start(), link.tree.rule());
        if kept.kind != Kind::Link || !is_same_start {
            continue;
        }
        let is_news = link.ending.is_some() && kept.ending().is_none() && known == turns;
        if known.starts_with(&turns) && !is_news {
            // An old link shows its position, and takes nothing away.
            let cursor = tree.path(kept.head)[turns.len()];
            return Play {
                cursor,
                ..Play::new(kept)
            };
        }
        // The last turn may differ: a link can be answered twice.
        let settled = &known[..known.len().saturating_sub(1)];
        if kept.ending().is_none() && turns.starts_with(settled) {
            let mut later = arrival(id, link);
            if kept.setup.mode == Mode::Link && kept.is_begun() {
                later.setup = kept.setup;
            }
            return Play::new(cx.save(later));
        }
    }
    Play::new(cx.save(arrival(cx.profile.fresh_id(cx.stamp), link)))
}

/// The side to act is the player's. A link that names no game is a position, where both sides are.
fn arrival(id: u64, link: &Link) -> Session {
    let mut session = Session::holding(id, Kind::Link, Setup::two_players(), link.tree.clone());
    if link.id.is_some() {
        (session.setup.mode, session.setup.seat) = (Mode::Link, session.opening().seat());
    }
    session.declared = link.ending;
    session
}
