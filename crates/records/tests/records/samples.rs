//! Files from `../shared/data`, beside the repository. Without them the tests skip.

use std::{collections::BTreeMap, fs, path::Path};

use gomoku_records::Verdict;
use gomoku_rules::{Color, parse_moves};
use serde::Deserialize;

use crate::{games, lines, names, only, study};

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Expected {
    Games(Vec<String>),
    /// A word that the message must hold.
    Error(String),
}

#[test]
fn every_sample_reads_as_expected() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/data/records");
    let Ok(json) = fs::read(folder.join("expected.json")) else {
        return eprintln!("skipped: {} is absent", folder.display());
    };
    let samples: BTreeMap<String, Expected> = serde_json::from_slice(&json).unwrap();
    assert!(!samples.is_empty());
    for (name, expected) in samples {
        let bytes = fs::read(folder.join(&name)).unwrap();
        match expected {
            Expected::Games(moves) => assert_eq!(games(bytes), moves, "{name}"),
            Expected::Error(word) => {
                let message = only(bytes).unwrap_err().to_string();
                assert!(message.contains(&word), "{name}: {message}");
            }
        }
    }
}

#[derive(Deserialize)]
struct Import {
    games: Vec<String>,
    lines: Option<Vec<String>>,
    #[serde(default)]
    comments: Vec<String>,
    names: Option<[String; 2]>,
    result: Option<Color>,
    #[serde(default)]
    setup: BTreeMap<String, String>,
}

#[test]
fn every_import_reads_whole() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/data/imports");
    let Ok(json) = fs::read(folder.join("expected.json")) else {
        return eprintln!("skipped: {} is absent", folder.display());
    };
    let samples: BTreeMap<String, Import> = serde_json::from_slice(&json).unwrap();
    assert!(!samples.is_empty());
    for (name, expected) in samples {
        let bytes = fs::read(folder.join(&name)).unwrap();
        assert_eq!(games(&bytes), expected.games, "{name}");
        let study = study(&bytes);
        let (record, tree) = (&study.record, &study.tree);
        assert_eq!(
            lines(&study),
            expected.lines.unwrap_or(expected.games[..1].to_vec()),
            "{name}"
        );
        assert_eq!(study.omissions, [], "{name}");
        let notes = Vec::from_iter(tree.nodes().flat_map(|node| tree.note(node).lines()));
        assert_eq!(notes, expected.comments, "{name}");
        let expected_names = expected
            .names
            .as_ref()
            .map(|it| it.each_ref().map(|it| Some(it.as_str())));
        assert_eq!(names(record), expected_names.unwrap_or_default(), "{name}");
        assert_eq!(
            record.verdict(),
            expected.result.map(Verdict::Win),
            "{name}"
        );
        for color in [Color::Black, Color::White] {
            let listed = expected.setup.get(&color.to_string());
            let mut stones = parse_moves(listed.map_or("", |it| it)).unwrap();
            stones.sort();
            assert!(
                record.game.start().board().stones(color).eq(stones),
                "{name}"
            );
        }
    }
}
