//! Where a move lies from an earlier one.

use crate::board::Cell;

/// Room for every [`displacement`].
pub const DISPLACEMENTS: usize = 1024;
/// The displacement from a move that was never made.
const FAR: usize = 0;

/// Where one cell lies from another: 32 times the rows plus the columns, each counted from -16.
pub const fn displacement(cell: Cell, from: Cell) -> usize {
    const fn spread(cell: Cell) -> usize {
        cell.row() * 32 + cell.column()
    }
    if from.0 == Cell::NONE.0 {
        return FAR;
    }
    (16 * 33 + spread(cell) - spread(from)) % DISPLACEMENTS
}

/// A displacement up to symmetry. Six or more steps are all alike.
pub fn offset_class(displacement: usize) -> usize {
    let [across, up] = [displacement % 32, displacement / 32].map(|place| place.abs_diff(16));
    match (across.min(up), across.max(up)) {
        (near, far @ ..6) => far * (far + 1) / 2 + near,
        _ => 0,
    }
}
