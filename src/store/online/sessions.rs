//! A table's games as sessions, which Games, the stats and the review take like any others.

use gomoku_online::{Round, Side, Stage, Table};
use gomoku_rules::{Color, Position, Tree};

use crate::store::{
    context::Context,
    game::{CONTENT_IDS, GameId, Kind, Mode, OnlineGame, Session, Setup},
};

/// The same in every tab, so that a result counts once. The first game is number 1.
pub(super) fn game_id(table: &Table, number: usize) -> GameId {
    let topic = table.invite().topic().0;
    let start = u64::from_le_bytes(std::array::from_fn(|index| topic[index]));
    start.wrapping_add(number as u64) % CONTENT_IDS
}

/// To somebody who watches, it is the record of two other people's game.
pub(super) fn session(table: &Table, number: usize, round: &Round) -> Session {
    let (terms, mut setup) = (round.terms(), Setup::two_players());
    setup.clock = terms.clock;
    let start = Position::new(terms.rules);
    let tree = Tree::replay(start, terms.opening, round.turns());
    let tree = tree.unwrap_or_else(|_| Tree::new(start, terms.opening));
    let mut session = Session::holding(game_id(table, number), Kind::Imported, setup, tree);
    if let Some(side) = table.side() {
        (session.setup.mode, session.setup.seat) = (Mode::Online, round.seat(side));
        session.kind = Kind::Online;
        session.online = Some(OnlineGame {
            address: table.invite().to_string(),
            entries: round.entries() + usize::from(table.stage() == Stage::Playing),
        });
    }
    for side in Side::BOTH {
        *match round.color(side) {
            Color::Black => &mut session.header.black,
            Color::White => &mut session.header.white,
        } = table.name(side).map(String::from);
    }
    session.declared = round
        .ending()
        .filter(|_| session.game().outcome().is_none());
    session.spent = round.spent().into();
    session
}

/// Brings the profile's games up to a table that was `before`. A deleted game stays deleted.
pub(super) fn keep(table: &Table, before: Option<&Table>, cx: &mut Context) {
    if table.side().is_none() || table.stage() == Stage::Cancelled {
        if before.is_some_and(|it| it.side().is_some()) {
            cx.profile.discard(game_id(table, 1));
        }
        return;
    }
    let rounds = table.rounds();
    let first = before.map_or(rounds.len(), |it| it.rounds().len());
    for (number, round) in (1..).zip(&rounds).filter(|it| it.0 >= first) {
        let session = session(table, number, round);
        let entries = |it: &Session| it.online.as_ref().map(|game| game.entries);
        let held = cx.profile.games.held(session.id).map(|it| &it.copy.session);
        if held.is_none_or(|held| {
            held.as_ref()
                .is_some_and(|it| entries(it) < entries(&session))
        }) {
            cx.save(session);
        }
    }
}
