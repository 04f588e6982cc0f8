//! A study as the fragment of a link: its main line as any link has it, and all of it as SGF.

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD as BASE64};
use gomoku_rules::NodeId;
use miniz_oxide::{deflate::compress_to_vec, inflate::decompress_to_vec_with_limit};

use crate::{
    error::Fault,
    limits::MAX_LINK_CHARS,
    link::to_fragment,
    record::Record,
    sgf,
    study::{Omission, Study},
};

/// More SGF than this is never tried in a link, nor taken from one.
const MAX_SGF_BYTES: usize = 1 << 20;
/// A move takes six bytes of SGF.
const MAX_LINK_NODES: usize = MAX_SGF_BYTES / 6;
const BEST_COMPRESSION: u8 = 9;

/// Writes a fragment, with no `#`, that opens the study on the analysis board, unless it would be
/// longer than [`MAX_LINK_CHARS`]. [`Records::studies`](crate::Records::studies) reads it back.
///
/// ```
/// use gomoku_records::{decode_legacy, read, write_link};
/// use gomoku_rules::RuleSet;
///
/// let first = |text: &str| {
///     read(text.as_bytes(), RuleSet::Renju, &decode_legacy).ok()?.studies().next()?.ok()
/// };
/// let study = first("h8 i9 (h9) g6").unwrap();
/// let link = write_link(&study).unwrap();
/// assert!(link.starts_with("moves=h8i9g6&rules=renju&view=analysis&tree="));
/// assert!(first(&link).unwrap().lines().eq(study.lines()));
/// ```
pub fn write_link(study: &Study) -> Option<String> {
    let mut link = to_fragment(&study.record.game) + "&view=analysis";
    if study.is_plain() && study.title.is_none() {
        return Some(link);
    }
    let is_small = study.tree.nodes().nth(MAX_LINK_NODES).is_none();
    let sgf = is_small.then(|| sgf::write_sgf_study(study));
    let sgf = sgf.filter(|it| it.len() <= MAX_SGF_BYTES)?;
    link += "&tree=";
    BASE64.encode_string(compress_to_vec(sgf.as_bytes(), BEST_COMPRESSION), &mut link);
    (link.len() <= MAX_LINK_CHARS).then_some(link)
}

/// Reads the value of `tree`. If it was cut on its way, the main line is left, and says so.
pub(crate) fn read_study(packed: &str, main_line: Record) -> Study {
    let unpacked = || {
        let bytes = decompress_to_vec_with_limit(&BASE64.decode(packed).ok()?, MAX_SGF_BYTES);
        let sgf = String::from_utf8(bytes.ok()?).ok()?;
        let record = sgf::read_game(&sgf, main_line.game.start().rules()).ok()?;
        sgf::read_study(&sgf, record).ok()
    };
    unpacked().unwrap_or_else(|| {
        let mut study = Study::from(main_line);
        study.omissions.push(Omission {
            node: study.tree.end(NodeId::ROOT),
            fault: Fault::CutShort,
        });
        study
    })
}
