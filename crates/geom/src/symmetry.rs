//! The eight symmetries of a square.

/// A row and a column, counted from 0 at the top left.
pub type Cell = (usize, usize);

/// A turn or a mirror that takes a square onto itself. It also moves a rectangle.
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
    pub fn apply(self, cell: Cell, size: usize) -> Cell {
        self.apply_in(cell, (size, size))
    }

    /// Where a cell goes in a rectangle of so many rows and columns. O(1).
    ///
    /// The moved rectangle starts at (0, 0) again. It panics if the cell lies outside the rectangle.
    ///
    /// ```
    /// assert_eq!(geom::Symmetry::Clockwise90.apply_in((0, 4), (2, 5)), (4, 1));
    /// ```
    #[inline]
    pub fn apply_in(self, (row, column): Cell, (height, width): (usize, usize)) -> Cell {
        assert!(row < height && column < width, "the cell lies outside the shape");
        let (from_bottom, from_right) = (height - 1 - row, width - 1 - column);
        match self {
            Self::Identity => (row, column),
            Self::Clockwise90 => (column, from_bottom),
            Self::Clockwise180 => (from_bottom, from_right),
            Self::Clockwise270 => (from_right, row),
            Self::SwapLeftRight => (row, from_right),
            Self::SwapTopBottom => (from_bottom, column),
            Self::Transpose => (column, row),
            Self::Antitranspose => (from_right, from_bottom),
        }
    }

    /// The symmetry that does this one first, and `next` after it. O(1).
    ///
    /// ```
    /// use geom::Symmetry::*;
    ///
    /// assert_eq!(SwapLeftRight.then(Clockwise90), Antitranspose);
    /// assert_eq!(Clockwise90.then(SwapLeftRight), Transpose);
    /// ```
    pub fn then(self, next: Self) -> Self {
        // This cell lies on no mirror, so its image tells the eight apart.
        let cell = (0, 1);
        let size = 4;
        let image = next.apply(self.apply(cell, size), size);
        *Self::ALL.iter().find(|both| both.apply(cell, size) == image).unwrap()
    }

    /// The symmetry that undoes this one. O(1).
    ///
    /// ```
    /// assert_eq!(geom::Symmetry::Clockwise90.inverse(), geom::Symmetry::Clockwise270);
    /// ```
    pub fn inverse(self) -> Self {
        match self {
            Self::Clockwise90 => Self::Clockwise270,
            Self::Clockwise270 => Self::Clockwise90,
            its_own_inverse => its_own_inverse,
        }
    }

    /// The rows and columns of a rectangle after the move.
    pub(super) fn moved_sides(self, (height, width): (usize, usize)) -> (usize, usize) {
        match self {
            Self::Clockwise90 | Self::Clockwise270 => (width, height),
            Self::Transpose | Self::Antitranspose => (width, height),
            _ => (height, width),
        }
    }
}

#[cfg(test)]
mod tests;
