//! The eight symmetries of a square.

/// A row and a column, counted from 0 at the top left.
pub type Cell = (usize, usize);

/// A turn or a mirror that takes a square onto itself.
#[derive(Clone, Copy, Debug, Eq, Hash, PartialEq)]
pub enum Symmetry {
    /// Nothing moves.
    Identity,
    /// A quarter turn: the top row becomes the right column.
    Clockwise90,
    /// A half turn.
    Clockwise180,
    /// Three quarter turns: the top row becomes the left column.
    Clockwise270,
    /// The mirror in the vertical centre line.
    SwapLeftRight,
    /// The mirror in the horizontal centre line.
    SwapTopBottom,
    /// The mirror in the diagonal from the top left.
    Transpose,
    /// The mirror in the diagonal from the top right.
    Antitranspose,
}

impl Symmetry {
    /// The four turns, from the identity, and then the four mirrors.
    ///
    /// ```
    /// let corner = (0, 0);
    /// let keeping = geom::Symmetry::ALL.iter().filter(|s| s.apply(corner, 3) == corner);
    /// assert_eq!(keeping.count(), 2);
    /// ```
    pub const ALL: [Symmetry; 8] = [
        Self::Identity,
        Self::Clockwise90,
        Self::Clockwise180,
        Self::Clockwise270,
        Self::SwapLeftRight,
        Self::SwapTopBottom,
        Self::Transpose,
        Self::Antitranspose,
    ];

    /// Where a cell goes in a square of side `size`. O(1).
    ///
    /// It panics if the cell lies outside the square.
    ///
    /// ```
    /// assert_eq!(geom::Symmetry::Clockwise90.apply((0, 0), 3), (0, 2));
    /// ```
    #[inline]
    pub fn apply(self, (row, column): Cell, size: usize) -> Cell {
        assert!(row < size && column < size, "the cell lies outside the square");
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

#[cfg(test)]
mod tests;
