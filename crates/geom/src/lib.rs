//! Symmetries, and the lattice shapes that they move.
//!
//! | shape | what it is | moved by |
//! |---|---|---|
//! | [`Grid`] | a rectangle of tiles of any type | a [`Symmetry`] |
//! | [`Board`] | a square with one piece in each row and each column | a [`Symmetry`] |
//! | [`Stacking`] | cubes stacked in a corner | its left and right rotations |
//!
//! A shape is a value. It is built from plain data, which it checks once, and wrong data gets an
//! error that a person can read. Its image is a shape of the same type.
//!
//! The least of a shape's eight images is the same for all shapes that are alike. So this counts
//! shapes up to shifts, turns and mirrors:
//!
//! ```
//! use geom::{Grid, Symmetry};
//! use std::collections::BTreeSet;
//!
//! let mut kinds = BTreeSet::new();
//! for rows in [["#..", "###", "..."], [".##", ".#.", ".#."], ["...", "##.", ".##"]] {
//!     kinds.insert(Grid::new(rows)?.trimmed(&b'.').images(Symmetry::ALL).into_iter().min());
//! }
//! assert_eq!(kinds.len(), 2); // an L twice, and a Z
//! # Ok::<(), String>(())
//! ```

mod board;
mod grid;
mod stacking;
mod symmetry;

pub use self::board::Board;
pub use self::grid::Grid;
pub use self::stacking::Stacking;
pub use self::symmetry::{Cell, Symmetry};

/// The most that a [`Board`] or a [`Stacking`] may measure in any direction. A stacking compares
/// heights as signed bytes, so it cannot be raised past 127.
pub const MAX_SIZE: usize = 100;

#[cfg(test)]
mod tests {
    use crate::Symmetry::{self, *};

    /// The order of the images in `testkit`'s reference solutions.
    pub const REFERENCE_ORDER: [Symmetry; 8] = [
        Identity,
        Clockwise90,
        Clockwise180,
        Clockwise270,
        SwapLeftRight,
        Antitranspose,
        SwapTopBottom,
        Transpose,
    ];
}
