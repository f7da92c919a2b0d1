//! Square boards with one piece in each row and each column.

use super::symmetry::Cell;
use super::{MAX_SIZE, check_size};

/// A permutation: the column of each row's piece.
pub struct Board {
    size: usize,
    columns: [u8; MAX_SIZE],
}

impl Board {
    /// Takes `size` (1 to 100) columns from `next`, and stops at the first wrong one. O(size).
    ///
    /// ```
    /// use geom::board::Board;
    ///
    /// let mut columns = vec![1, 0].into_iter();
    /// let board = Board::build(2, || columns.next().ok_or(String::new()))?;
    /// assert!(board.pieces().eq([(0, 1), (1, 0)]));
    ///
    /// let refusal: Option<String> = Board::build(2, || Ok(1)).err();
    /// assert_eq!(refusal.unwrap(), "column 1 is used twice");
    /// # Ok::<(), String>(())
    /// ```
    pub fn build<E: From<String>>(
        size: usize,
        mut next: impl FnMut() -> Result<usize, E>,
    ) -> Result<Board, E> {
        check_size(size)?;
        let mut columns = [0; MAX_SIZE];
        let mut used = [false; MAX_SIZE];
        for slot in &mut columns[..size] {
            let column = next()?;
            if column >= size {
                return Err(format!("a column must be less than the size, {}", size).into());
            }
            if used[column] {
                return Err(format!("column {} is used twice", column).into());
            }
            used[column] = true;
            *slot = column as u8;
        }
        Ok(Board { size, columns })
    }

    /// The pieces, from the top row down.
    pub fn pieces(&self) -> impl Iterator<Item = Cell> + '_ {
        self.columns[..self.size].iter().map(|&column| usize::from(column)).enumerate()
    }
}
