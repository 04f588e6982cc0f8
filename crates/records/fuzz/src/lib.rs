//! What must hold for any input at all.

use gomoku_records::{
    ReadError, Record, Study, decode_legacy, link, read, write_lib, write_moves, write_psq,
    write_sgf, write_sgf_study,
};
use gomoku_rules::RuleSet;

/// Reads `opening` and `data` as one file. The opening steers it to one format's reader.
pub fn check(opening: impl AsRef<[u8]>, data: &[u8]) {
    let bytes = [opening.as_ref(), data].concat();
    let rules = RuleSet::ALL[data.len() % RuleSet::ALL.len()];
    let Ok(games) = read(&bytes, rules, &decode_legacy) else {
        return;
    };
    for game in games {
        match game {
            Ok(record) => check_round_trips(&record),
            Err(error) => check_error(&error),
        }
    }
    let studies = read(&bytes, rules, &decode_legacy).unwrap().studies();
    studies.flatten().for_each(|study| check_tree(&study));
}

/// Reads `data` as the fragment of a link.
pub fn check_fragment(data: &[u8]) {
    match link::from_fragment(&String::from_utf8_lossy(data)) {
        Some(Ok(game)) => check_round_trips(&game.into()),
        Some(Err(error)) => check_error(&error),
        None => {}
    }
}

fn check_tree(study: &Study) {
    let sgf = write_sgf_study(study).into_bytes();
    for file in [sgf].into_iter().chain(write_lib(study)) {
        let games = read(&file, study.tree.start().rules(), &decode_legacy).unwrap();
        let back = games.studies().next().unwrap().unwrap();
        assert!(back.lines().eq(study.lines()));
    }
}

fn check_error(error: &ReadError) {
    assert!(error.to_string().len() < 300, "{error}");
    if let ReadError::Move { number, before, .. } = error {
        assert_eq!(before.game.moves().len() + 1, *number);
    }
}

fn check_round_trips(record: &Record) {
    let game = &record.game;
    let read_back = |text: String| {
        let mut games = read(text.as_bytes(), game.start().rules(), &decode_legacy).unwrap();
        assert_eq!(games.len(), 1);
        games.next().unwrap().unwrap()
    };
    assert_eq!(read_back(write_sgf(record)), *record);
    assert_eq!(
        link::from_fragment(&link::to_fragment(game)),
        Some(Ok(game.clone()))
    );
    if let Ok(psq) = write_psq(record) {
        let back = read_back(psq);
        assert_eq!(
            (&back.game, &back.black, &back.white),
            (game, &record.black, &record.white)
        );
    }
    if let Ok(moves) = write_moves(record) {
        assert_eq!(read_back(moves).game, *game);
    }
}
