//! Square patterns of tiles.

use super::{Cell, Symmetry};
use std::ops::Index;

/// A square of any size, with tiles of any type that can be cloned and compared.
///
/// Indexing by a [`Cell`] gives its tile, and panics if the cell lies outside the square.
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
#[derive(Clone, Debug, Eq, Hash, PartialEq)]
pub struct Grid<T> {
    rows: Vec<Vec<T>>,
}

impl<T: Clone + PartialEq> Grid<T> {
    /// The grid with these rows, each as long as there are rows. O(tiles).
    ///
    /// ```
    /// assert!(geom::Grid::<u8>::new(["@-", "--"]).is_ok());
    /// assert_eq!(geom::Grid::new([[1, 2]]).unwrap_err(), "expected a row of length 1, found 2");
    /// ```
    pub fn new(rows: impl IntoIterator<Item = impl AsRef<[T]>>) -> Result<Self, String> {
        let rows: Vec<Vec<T>> = rows.into_iter().map(|row| row.as_ref().to_vec()).collect();
        if let Some(row) = rows.iter().find(|row| row.len() != rows.len()) {
            return Err(format!("expected a row of length {}, found {}", rows.len(), row.len()));
        }
        Ok(Grid { rows })
    }

    /// The rows from the top. Their number is the grid's size. O(1) a row.
    ///
    /// ```
    /// let grid = geom::Grid::new([[1, 2], [3, 4]])?;
    /// assert_eq!(grid.rows().len(), 2);
    /// assert!(grid.rows().eq([[1, 2], [3, 4]]));
    /// # Ok::<(), String>(())
    /// ```
    pub fn rows(&self) -> impl ExactSizeIterator<Item = &[T]> {
        self.rows.iter().map(Vec::as_slice)
    }

    /// The grid with every tile moved by `symmetry`, as in the [crate's example](crate). O(tiles).
    pub fn image(&self, symmetry: Symmetry) -> Self {
        let mut image = self.clone();
        for cell in self.cells() {
            let (row, column) = symmetry.apply(cell, self.rows.len());
            image.rows[row][column] = self[cell].clone();
        }
        image
    }

    /// Whether `symmetry` takes this grid to `other`, as in the [type's example](Grid).
    ///
    /// It builds no image, and stops at the first tile that differs. O(tiles) at most.
    pub fn maps_to(&self, other: &Self, symmetry: Symmetry) -> bool {
        let size = self.rows.len();
        size == other.rows.len()
            && self.cells().all(|cell| self[cell] == other[symmetry.apply(cell, size)])
    }

    fn cells(&self) -> impl Iterator<Item = Cell> {
        let size = self.rows.len();
        (0..size).flat_map(move |row| (0..size).map(move |column| (row, column)))
    }
}

impl<T> Index<Cell> for Grid<T> {
    type Output = T;

    fn index(&self, (row, column): Cell) -> &T {
        &self.rows[row][column]
    }
}

#[cfg(test)]
mod tests;
