//! The eight symmetries of a square.

/// A row and a column, counted from 0 at the top left.
pub type Cell = (usize, usize);

/// A turn or a mirror that takes a square onto itself.
#[derive(Clone, Copy)]
pub enum Symmetry {
    Identity,
    Clockwise90,
    Clockwise180,
    Clockwise270,
    SwapLeftRight,
    SwapTopBottom,
    /// The mirror in the diagonal from the top left.
    Transpose,
    /// The mirror in the diagonal from the top right.
    Antitranspose,
}

impl Symmetry {
    /// Where a cell goes, which must lie in a square of side `size`. O(1).
    ///
    /// ```
    /// use geom::symmetry::Symmetry;
    ///
    /// assert_eq!(Symmetry::Clockwise90.apply((0, 0), 3), (0, 2));
    /// ```
    #[inline]
    pub fn apply(self, (row, column): Cell, size: usize) -> Cell {
        let last = size - 1;
        match self {
            Self::Identity => (row, column),
            Self::Clockwise90 => (column, last - row),
            Self::Clockwise180 => (last - row, last - column),
            Self::Clockwise270 => (last - column, row),
            Self::SwapLeftRight => (row, last - column),
            Self::SwapTopBottom => (last - row, column),
            Self::Transpose => (column, row),
            Self::Antitranspose => (last - column, last - row),
        }
    }
}
