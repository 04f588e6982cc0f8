//! The net's file, all little-endian: `GNET`, a version, a checksum of the fitted weights that it
//! corrects and one of the rest, each a `u32`; an `i8` for each channel of each class of line; and
//! the head's `i16`s in the order of its fields.

use std::sync::{Arc, OnceLock};

use const_fnv1a_hash::fnv1a_hash_32;
use gomoku_rules::Color;

use super::{
    dimensions::{CHANNELS, Views},
    layers::Head,
    line::{CLASSES, LINES, class},
};
use crate::weights;

const MAGIC: [u8; 4] = *b"GNET";
const VERSION: u32 = 1;

/// Why bytes are not a net that this engine can use.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadNet {
    /// They do not start as a net does.
    #[error("this is not a net's file")]
    Foreign,
    /// They are in another version of the format.
    #[error("the net is in format {0}, and this engine reads format {VERSION}")]
    Version(u32),
    /// The net corrects other fitted weights than this engine has.
    #[error("the net was trained for other fitted weights")]
    Mismatched,
    /// The length or the checksum is wrong.
    #[error("the net is damaged or cut short")]
    Damaged,
}

pub struct Parameters {
    /// By line. A power of two long, so that a mask stands in for a bounds check.
    pub lines: Box<[Views; LINES.next_power_of_two()]>,
    pub head: Head,
}

/// A network's weights. Clones share them.
///
/// ```
/// use gomoku_engine::{BadNet, Engine, Net};
///
/// assert!(Net::standard().is_some());
/// assert_eq!(Net::from_bytes(b"<html>").err(), Some(BadNet::Foreign));
/// let classical = Engine::new(64 << 20).with_net(None);
/// ```
#[derive(Clone)]
pub struct Net(pub(super) Arc<Parameters>);

static STANDARD: OnceLock<Net> = OnceLock::new();

impl Net {
    /// The net that level 8 uses unless it is [given another](crate::Engine::with_net). A native
    /// build has it built in. A wasm build has none until one is [installed](Self::install), so
    /// that the other levels need not wait for the download.
    pub fn standard() -> Option<Self> {
        #[cfg(not(target_family = "wasm"))]
        if STANDARD.get().is_none() {
            Self::from_bytes(include_bytes!("../../net.bin"))
                .ok()?
                .install();
        }
        STANDARD.get().cloned()
    }

    /// Makes this the standard net, unless there is one already.
    pub fn install(self) {
        STANDARD.get_or_init(|| self);
    }

    /// Checks a file, and unpacks it to about a megabyte.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, BadNet> {
        let rest = bytes.strip_prefix(&MAGIC).ok_or(BadNet::Foreign)?;
        let (header, body) = rest.split_first_chunk::<12>().ok_or(BadNet::Damaged)?;
        let field = |index: usize| u32::from_le_bytes(header.as_chunks().0[index]);
        if field(0) != VERSION {
            return Err(BadNet::Version(field(0)));
        }
        if field(1) != checksum(weights::FILE) {
            return Err(BadNet::Mismatched);
        }
        if field(2) != checksum(body) || body.len() != CLASSES * CHANNELS + 2 * Head::LENGTH {
            return Err(BadNet::Damaged);
        }
        let (classes, head) = body.split_at(CLASSES * CHANNELS);
        let classes = classes.as_chunks::<CHANNELS>().0;
        let view = |line, viewer| classes[class(line, viewer)].map(|byte| i16::from(byte as i8));
        let views =
            |line| Views([Color::Black, Color::White].map(|viewer| view(line % LINES, viewer)));
        let lines: Box<[Views]> = (0..LINES.next_power_of_two()).map(views).collect();
        let mut head = head.as_chunks().0.iter().copied().map(i16::from_le_bytes);
        Ok(Self(Arc::new(Parameters {
            lines: lines.try_into().or(Err(BadNet::Damaged))?,
            head: Head::read(&mut || head.next().unwrap_or_default()),
        })))
    }
}

/// A net's file, from each class's channels and the head's weights.
pub fn encode(classes: &[i8], head: &[i16]) -> Vec<u8> {
    let classes = classes.iter().map(|&channel| channel as u8);
    let body: Vec<u8> = classes
        .chain(head.iter().flat_map(|weight| weight.to_le_bytes()))
        .collect();
    let header = [VERSION, checksum(weights::FILE), checksum(&body)].map(u32::to_le_bytes);
    [&MAGIC, header.as_flattened(), &body].concat()
}

fn checksum(bytes: &[u8]) -> u32 {
    fnv1a_hash_32(bytes, None)
}
