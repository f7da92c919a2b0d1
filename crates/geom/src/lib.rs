//! Symmetries, and the lattice shapes that they move.
//!
//! | shape | what it is | moved by |
//! |---|---|---|
//! | [`Grid`] | a square of tiles of any type | a [`Symmetry`] |
//! | [`Board`] | a square with one piece in each row and each column | a [`Symmetry`] |
//! | [`Stacking`] | cubes stacked in a corner | its left and right rotations |
//!
//! A shape is a value. It is built from plain data, which it checks once, and wrong data gets an
//! error that a person can read. Its image is a shape of the same type.
//!
//! ```
//! use geom::{Grid, Symmetry};
//!
//! let grid = Grid::new([[1, 2], [3, 4]])?;
//! assert_eq!(grid.image(Symmetry::Clockwise90), Grid::new([[3, 1], [4, 2]])?);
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

    pub const MIRRORS: [Symmetry; 4] = [SwapLeftRight, Antitranspose, SwapTopBottom, Transpose];

    /// The order of `testkit`'s images, which are the naive twins of these shapes.
    pub const TWINS_ORDER: [Symmetry; 8] = [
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
