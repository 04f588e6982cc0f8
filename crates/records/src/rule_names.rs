//! What other programs call the rule sets.

use gomoku_rules::RuleSet;

use crate::error::ReadError;

/// Words that give a rule set away. The first that a name holds decides.
const WORDS: &[(&str, RuleSet)] = &[
    ("freestyle", RuleSet::Freestyle),
    ("free-style", RuleSet::Freestyle),
    ("fastgame", RuleSet::Freestyle),
    ("无禁", RuleSet::Freestyle),
    ("renju", RuleSet::Renju),
    ("standard", RuleSet::Standard),
    ("gomoku", RuleSet::Standard),
    ("有禁", RuleSet::Renju),
    ("連珠", RuleSet::Renju),
    // Renju's opening rules.
    ("rif", RuleSet::Renju),
    ("sakata", RuleSet::Renju),
    ("soosyrv", RuleSet::Renju),
    ("taraguchi", RuleSet::Renju),
    ("tarannikov", RuleSet::Renju),
    ("yamaguchi", RuleSet::Renju),
];

/// The rule set that `name` stands for. Go editors write `Japanese` and the like into any file, so
/// an unknown name says nothing, and only a known other game is an error.
pub(crate) fn recognise(name: &str) -> Result<Option<RuleSet>, ReadError> {
    let lowercase = name.to_ascii_lowercase();
    if lowercase.contains("caro") {
        return Err(ReadError::rules(name));
    }
    // The numbers are those of the Gomocup protocol.
    Ok(match name.trim() {
        "0" => Some(RuleSet::Freestyle),
        "1" => Some(RuleSet::Standard),
        "4" => Some(RuleSet::Renju),
        "8" | "9" => return Err(ReadError::rules("Caro")),
        _ => WORDS
            .iter()
            .find_map(|&(word, rules)| lowercase.contains(word).then_some(rules)),
    })
}

/// The name that our own files use.
pub(crate) const fn title(rules: RuleSet) -> &'static str {
    match rules {
        RuleSet::Freestyle => "Freestyle",
        RuleSet::Standard => "Standard",
        RuleSet::Renju => "Renju",
    }
}
