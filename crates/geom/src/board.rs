//! Square boards with one piece in each row and each column.

use super::{MAX_SIZE, Symmetry};
use std::fmt;

/// A square with one piece in each row and each column: a permutation.
///
/// Boards are ordered as their [`columns`](Self::columns) are.
///
/// ```
/// use geom::{Board, Symmetry};
///
/// let board = Board::new(&[0, 2, 1])?;
/// assert_eq!(board.image(Symmetry::SwapLeftRight).columns(), [2, 0, 1]);
/// # Ok::<(), String>(())
/// ```
#[derive(Clone, Copy, Eq, Hash, Ord, PartialEq, PartialOrd)]
#[repr(align(16))] // so that whole vectors clear and copy it
pub struct Board {
    columns: [u8; MAX_SIZE],
    size: u8,
}

impl Board {
    /// The board that has each row's piece in the given column. O(size).
    ///
    /// The columns must be those from 0 to one less than their number, each once, and there may be
    /// [`MAX_SIZE`] of them.
    ///
    /// ```
    /// assert_eq!(geom::Board::new(&[1, 1, 0]).unwrap_err(), "column 1 is used twice");
    /// ```
    #[inline]
    pub fn new(columns: &[u8]) -> Result<Self, String> {
        let size = columns.len();
        if size > MAX_SIZE {
            return Err(format!("the size must be at most {}, found {}", MAX_SIZE, size));
        }
        let mut board = Board { columns: [0; MAX_SIZE], size: size as u8 };
        board.columns[..size].copy_from_slice(columns);
        let used = &mut [false; MAX_SIZE][..size];
        for &column in columns {
            match used.get_mut(usize::from(column)) {
                None => return Err(format!("a column must be below {}, found {}", size, column)),
                Some(true) => return Err(format!("column {} is used twice", column)),
                Some(used) => *used = true,
            }
        }
        Ok(board)
    }

    /// The column of each row's piece, as in the [type's example](Board). O(1).
    #[inline]
    pub fn columns(&self) -> &[u8] {
        &self.columns[..self.size.into()]
    }

    /// The board with every piece moved by `symmetry`, as in the [type's example](Board). O(size).
    pub fn image(&self, symmetry: Symmetry) -> Self {
        self.images([symmetry])[0]
    }

    /// The [`image`](Self::image) under each of several symmetries. O(size) for each.
    ///
    /// ```
    /// let board = geom::Board::new(&[1, 3, 0, 2])?;
    /// let images = board.images(geom::Symmetry::ALL);
    /// assert_eq!(images.iter().filter(|&&image| image == board).count(), 4);
    /// assert_eq!(images.into_iter().min(), Some(board));
    /// # Ok::<(), String>(())
    /// ```
    #[inline(always)]
    pub fn images<const N: usize>(&self, symmetries: [Symmetry; N]) -> [Self; N] {
        let mut images = [Board { columns: [0; MAX_SIZE], size: self.size }; N];
        let size = usize::from(self.size);
        // One pass for all images saves a mispredicted end of a loop for each.
        for (row, &column) in self.columns().iter().enumerate() {
            for (moved, symmetry) in images.iter_mut().zip(&symmetries) {
                let (row, column) = symmetry.apply_in((row, column.into()), (size, size));
                moved.columns[row] = column as u8;
            }
        }
        images
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "Board({:?})", self.columns())
    }
}

#[cfg(test)]
mod tests;
