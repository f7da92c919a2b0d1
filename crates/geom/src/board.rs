//! Square boards with one piece in each row and each column.

use super::symmetry::Cell;
use super::{MAX_SIZE, check_size};

/// A board that is filled from the top row down.
pub struct Board {
    size: usize,
    rows: usize,
    used: [bool; MAX_SIZE],
}

impl Board {
    /// An empty board of side `size`, 1 to 100.
    #[inline]
    pub fn new(size: usize) -> Result<Board, String> {
        check_size(size)?;
        Ok(Board { size, rows: 0, used: [false; MAX_SIZE] })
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
        if column >= self.size || self.used[column] {
            return Err(fault(column, self.size));
        }
        self.used[column] = true;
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
