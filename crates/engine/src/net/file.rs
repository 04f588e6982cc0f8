//! The net's file, all little-endian: `GNET`, a version and a checksum of the rest, each a `u32`;
//! an `i8` for each unit of each class of line; and each case's head, as `i16`s in the order of
//! its fields.

use std::sync::{Arc, OnceLock};

use bytemuck::{Zeroable, cast_slice, zeroed_box};
use const_fnv1a_hash::fnv1a_hash_32;
use gomoku_rules::Color;

use super::{
    dimensions::{CASES, UNITS, Units},
    layers::Head,
    line::{CLASSES, LINES, class},
};

const MAGIC: [u8; 4] = *b"GNET";
const VERSION: u32 = 2;

/// Why bytes are not a net that this engine can use.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadNet {
    /// They do not start as a net does.
    #[error("this is not a net's file")]
    Foreign,
    /// They are in another version of the format.
    #[error("the net is in format {0}, and this engine reads format {VERSION}")]
    Version(u32),
    /// Never given now: only a net in the first format depended on the fitted weights.
    #[error("the net was trained for other fitted weights")]
    Mismatched,
    /// The length or the checksum is wrong.
    #[error("the net is damaged or cut short")]
    Damaged,
}

pub struct Parameters {
    pub lines: Box<LineTable>,
    /// By case.
    pub heads: Vec<Head>,
}

/// Each line's units. It is a power of two long, so that a mask stands in for a bounds check.
#[derive(Zeroable)]
pub struct LineTable([Units; LINES.next_power_of_two()]);

impl LineTable {
    #[inline(always)]
    pub fn get(&self, line: u16) -> &Units {
        &self.0[usize::from(line) % self.0.len()]
    }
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
        let (classes, head) = decode(bytes)?;
        let classes = classes.as_chunks::<UNITS>().0;
        let view = |line, viewer| classes[class(line, viewer)];
        let mut lines: Box<LineTable> = zeroed_box();
        for (line, units) in lines.0[..LINES].iter_mut().enumerate() {
            *units = Units([Color::Black, Color::White].map(|viewer| view(line, viewer)));
        }
        let mut head = head.into_iter();
        let mut next = || head.next().unwrap_or_default();
        Ok(Self(Arc::new(Parameters {
            lines,
            heads: Vec::from_iter((0..CASES).map(|_| Head::read(&mut next))),
        })))
    }
}

/// Each class's units and the head's weights, from a net's file.
pub fn decode(bytes: &[u8]) -> Result<(&[i8], Vec<i16>), BadNet> {
    let rest = bytes.strip_prefix(&MAGIC).ok_or(BadNet::Foreign)?;
    let (header, body) = rest.split_first_chunk::<8>().ok_or(BadNet::Damaged)?;
    let field = |index: usize| u32::from_le_bytes(header.as_chunks().0[index]);
    if field(0) != VERSION {
        return Err(BadNet::Version(field(0)));
    }
    if field(1) != checksum(body) || body.len() != CLASSES * UNITS + 2 * CASES * Head::LENGTH {
        return Err(BadNet::Damaged);
    }
    let (classes, head) = body.split_at(CLASSES * UNITS);
    let head = head.as_chunks().0.iter().copied().map(i16::from_le_bytes);
    Ok((cast_slice(classes), head.collect()))
}

/// A net's file, from each class's units and the head's weights.
pub fn encode(classes: &[i8], head: &[i16]) -> Vec<u8> {
    let classes = classes.iter().map(|&channel| channel as u8);
    let body: Vec<u8> = classes
        .chain(head.iter().flat_map(|weight| weight.to_le_bytes()))
        .collect();
    let header = [VERSION, checksum(&body)].map(u32::to_le_bytes);
    [&MAGIC, header.as_flattened(), &body].concat()
}

fn checksum(bytes: &[u8]) -> u32 {
    fnv1a_hash_32(bytes, None)
}
