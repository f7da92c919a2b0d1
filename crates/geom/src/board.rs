//! Square boards with one piece in each row and each column.

use super::{check_size, symmetry::Cell};

/// A board that is filled from the top row down.
pub struct Board {
    size: usize,
    rows: usize,
    /// By column. Indexing with `% 128` saves a bounds check.
    used: [bool; 128],
}

impl Board {
    /// An empty board of side `size`, 1 to 100.
    #[inline]
    pub fn new(size: usize) -> Result<Board, String> {
        check_size(size)?;
        Ok(Board { size, rows: 0, used: [false; 128] })
    }

    /// Puts the next row's piece in a free column, and returns its cell. O(1).
    ///
    /// ```
    /// let mut board = geom::board::Board::new(3)?;
    /// assert_eq!(board.place(2), Ok((0, 2)));
    /// assert_eq!(board.place(2).unwrap_err(), "column 2 is used twice");
    /// assert_eq!(board.place(0), Ok((1, 0)));
    /// # Ok::<(), String>(())
    /// ```
    #[inline]
    pub fn place(&mut self, column: usize) -> Result<Cell, String> {
        if column >= self.size || self.used[column % 128] {
            return Err(fault(column, self.size));
        }
        self.used[column % 128] = true;
        self.rows += 1;
        Ok((self.rows - 1, column))
    }
}

#[cold]
fn fault(column: usize, size: usize) -> String {
    if column < size {
        format!("column {} is used twice", column)
    } else {
        format!("a column must be less than the size, {}", size)
    }
}
