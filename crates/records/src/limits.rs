/// The largest input that [`read`](crate::read) takes: 256 MiB.
pub const MAX_BYTES: usize = 256 << 20;
/// The most games that [`read`](crate::read) takes from one input.
pub const MAX_GAMES: usize = 1_000_000;
/// Names and dates are cut to this many characters.
pub const MAX_NAME_CHARS: usize = 200;
/// The most nodes that one library or study may have.
pub const MAX_NODES: usize = 10_000_000;
/// The longest fragment that [`write_link`](crate::write_link) writes. Mail and chat cut longer ones.
pub const MAX_LINK_CHARS: usize = 8_000;
