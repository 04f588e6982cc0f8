//! Real files from `../shared/data/records`, beside the repository. Without them the test skips.

use std::{collections::BTreeMap, fs, path::Path};

use serde::Deserialize;

use crate::{games, only};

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
