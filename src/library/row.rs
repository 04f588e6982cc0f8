//! A game as a line of a list.

use super::{Listing, PAGE, Row, records::Found};
use crate::{
    picture::{self, Frame},
    speech,
    store::{Kind, Scene, Session, Verdict},
    text,
};

pub fn listing(rows: Vec<Row>, page: usize, matches: usize) -> Listing {
    let (first, last) = (page * PAGE + 1, page * PAGE + rows.len());
    let summary = if matches > PAGE {
        text::games_shown(&first, &last, &matches)
    } else {
        text::games_counted(&matches)
    };
    Listing {
        rows,
        page,
        matches,
        summary,
    }
}

/// `date` is when the game was last played or imported.
pub fn of_game(key: u64, session: &Session, date: String) -> Row {
    let game = session.game();
    let is_resigned = session.verdict() == Verdict::Loss && game.outcome().is_none();
    let result = match session.verdict() {
        _ if is_resigned => text::you_resigned().to_owned(),
        verdict => text::past_result(&verdict),
    };
    let opponent = match (session.kind, session.player_color()) {
        (Kind::Imported, _) => speech::players(&session.header).unwrap_or(text::imported().into()),
        (Kind::Link, _) => text::by_link().to_owned(),
        (_, Some(color)) => text::level_as(&session.setup.level.number(), &text::side(&color)),
        (_, None) => speech::opponent(session.setup),
    };
    let details = [
        Some(session.header.date.clone().unwrap_or(date)),
        Some(speech::rules_name(session.setup.rules)),
        session.setup.swap2.then(|| text::swap2().to_owned()),
        Some(text::move_count(&game.moves().len())),
        (session.kind == Kind::Practice).then(|| text::practice().to_owned()),
        session.assisted.then(|| text::assisted().to_owned()),
    ];
    let details = details.into_iter().flatten();
    let details = details.filter(|detail| !detail.is_empty());
    Row {
        key,
        title: text::side_by_side(&result, &opponent),
        details: details
            .reduce(|a, b| text::side_by_side(&a, &b))
            .unwrap_or_default(),
        picture: picture::url(&Scene::from(game).view(), Frame::whole(false)),
    }
}

pub fn of_found(index: usize, found: &Found) -> Row {
    let key = index as u64;
    let mut row = match found.whole() {
        Some(session) => of_game(key, session, String::new()),
        None => unreadable(key, found.message().unwrap_or_default()),
    };
    row.title = text::numbered(&(index + 1), &row.title);
    row
}

pub fn unreadable(key: u64, why: String) -> Row {
    let empty = Scene::from(gomoku_rules::Game::new(Default::default()));
    Row {
        key,
        title: text::cannot_be_read().to_owned(),
        details: why,
        picture: picture::url(&empty.view(), Frame::whole(false)),
    }
}
