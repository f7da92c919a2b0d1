//! Rectangles of tiles.

use super::{Cell, Symmetry};
use std::ops::{Index, IndexMut};

/// A rectangle of any size, with tiles of any type that can be cloned and compared.
///
/// Indexing by a [`Cell`] reads or writes its tile, and panics if the cell lies outside. Grids are
/// ordered as their [`rows`](Self::rows) are.
///
/// There is one empty grid. It has no rows and no columns, and it is its own image.
///
/// Here two patterns are given side by side, a row of each on a line:
///
/// ```
/// use geom::{Grid, Symmetry};
///
/// let lines = ["xx. ..x", "... ..x", "... ..."];
/// let side = |at: usize| Grid::new(lines.map(|line| line.split(' ').nth(at).unwrap()));
/// let (before, after) = (side(0)?, side(1)?);
///
/// let fitting = Symmetry::ALL.into_iter().find(|&symmetry| before.maps_to(&after, symmetry));
/// assert_eq!(fitting, Some(Symmetry::Clockwise90));
/// assert_eq!(after[(1, 2)], b'x');
/// # Ok::<(), String>(())
/// ```
#[derive(Clone, Debug, Eq, Hash, Ord, PartialEq, PartialOrd)]
pub struct Grid<T> {
    rows: Vec<Vec<T>>,
}

impl<T: Clone + PartialEq> Grid<T> {
    /// The grid with these rows, which must be equally long. O(tiles).
    ///
    /// No rows, or rows with no tiles, give the empty grid.
    ///
    /// ```
    /// assert!(geom::Grid::<u8>::new(["@--", "---"]).is_ok());
    /// let ragged = geom::Grid::<u8>::new(["@-", "-"]);
    /// assert_eq!(ragged.unwrap_err(), "expected a row of length 2, found 1");
    /// ```
    pub fn new(rows: impl IntoIterator<Item = impl AsRef<[T]>>) -> Result<Self, String> {
        let mut rows: Vec<Vec<T>> = rows.into_iter().map(|row| row.as_ref().to_vec()).collect();
        if let Some(row) = rows.iter().find(|row| row.len() != rows[0].len()) {
            return Err(format!("expected a row of length {}, found {}", rows[0].len(), row.len()));
        }
        rows.retain(|row| !row.is_empty());
        Ok(Grid { rows })
    }

    /// The number of rows and the number of columns. O(1).
    ///
    /// ```
    /// assert_eq!(geom::Grid::new([[1, 2, 3], [4, 5, 6]])?.sides(), (2, 3));
    /// # Ok::<(), String>(())
    /// ```
    pub fn sides(&self) -> (usize, usize) {
        (self.rows.len(), self.rows.first().map_or(0, Vec::len))
    }

    /// The rows from the top. O(1) a row.
    ///
    /// ```
    /// let grid = geom::Grid::new([[1, 2], [3, 4]])?;
    /// assert!(grid.rows().eq([[1, 2], [3, 4]]));
    /// # Ok::<(), String>(())
    /// ```
    pub fn rows(&self) -> impl ExactSizeIterator<Item = &[T]> {
        self.rows.iter().map(Vec::as_slice)
    }

    /// Every cell, row by row. The grid may be written meanwhile. O(1) a cell.
    ///
    /// ```
    /// let mut grid = geom::Grid::new([[0; 3]; 2])?;
    /// for (row, column) in grid.cells() {
    ///     grid[(row, column)] = 10 * row + column;
    /// }
    /// assert!(grid.rows().eq([[0, 1, 2], [10, 11, 12]]));
    /// # Ok::<(), String>(())
    /// ```
    pub fn cells(&self) -> impl Iterator<Item = Cell> + 'static {
        cells_in(self.sides())
    }

    /// The grid with every tile moved by `symmetry`, which may swap its sides. O(tiles).
    ///
    /// ```
    /// let grid = geom::Grid::new([[1, 2, 3], [4, 5, 6]])?;
    /// assert!(grid.image(geom::Symmetry::Clockwise90).rows().eq([[4, 1], [5, 2], [6, 3]]));
    /// # Ok::<(), String>(())
    /// ```
    pub fn image(&self, symmetry: Symmetry) -> Self {
        let sides = symmetry.moved_sides(self.sides());
        let back = symmetry.inverse();
        let tile = |cell: Cell| self[back.apply_in(cell, sides)].clone();
        let row = |row: usize| (0..sides.1).map(|column| tile((row, column))).collect();
        Grid { rows: (0..sides.0).map(row).collect() }
    }

    /// The [`image`](Self::image) under each of several symmetries, as in the
    /// [crate's example](crate). O(tiles) for each.
    pub fn images<const N: usize>(&self, symmetries: [Symmetry; N]) -> [Self; N] {
        symmetries.map(|symmetry| self.image(symmetry))
    }

    /// Whether `symmetry` takes this grid to `other`, as in the [type's example](Grid).
    ///
    /// It builds no image, and stops at the first tile that differs. O(tiles) at most.
    pub fn maps_to(&self, other: &Self, symmetry: Symmetry) -> bool {
        let sides = self.sides();
        symmetry.moved_sides(sides) == other.sides()
            && cells_in(sides).all(|cell| self[cell] == other[symmetry.apply_in(cell, sides)])
    }

    /// The grid without the rows and columns at its edges that hold only `blank`. O(tiles).
    ///
    /// A grid that is all blank gives the empty grid.
    ///
    /// ```
    /// let grid = geom::Grid::new(["....", ".#.#", "...#"])?;
    /// assert_eq!(grid.trimmed(&b'.'), geom::Grid::new(["#.#", "..#"])?);
    /// # Ok::<(), String>(())
    /// ```
    pub fn trimmed(&self, blank: &T) -> Self {
        let (mut top, mut left) = self.sides();
        let (mut bottom, mut right) = (0, 0);
        for (row, column) in self.cells().filter(|&cell| self[cell] != *blank) {
            top = top.min(row);
            left = left.min(column);
            bottom = bottom.max(row + 1);
            right = right.max(column + 1);
        }
        Grid { rows: (top..bottom).map(|row| self.rows[row][left..right].to_vec()).collect() }
    }
}

fn cells_in((height, width): (usize, usize)) -> impl Iterator<Item = Cell> {
    (0..height).flat_map(move |row| (0..width).map(move |column| (row, column)))
}

impl<T> Index<Cell> for Grid<T> {
    type Output = T;

    fn index(&self, (row, column): Cell) -> &T {
        &self.rows[row][column]
    }
}

impl<T> IndexMut<Cell> for Grid<T> {
    fn index_mut(&mut self, (row, column): Cell) -> &mut T {
        &mut self.rows[row][column]
    }
}

#[cfg(test)]
mod tests;
