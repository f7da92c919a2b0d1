//! Square patterns of tiles in two colours.

use super::check_size;
use super::symmetry::{Cell, Symmetry};

/// A square of tiles, each `@` or `-`.
pub struct Grid {
    size: usize,
    tiles: String,
}

impl Grid {
    /// Takes `size` (1 to 100) rows from `next`, and stops at the first wrong one. O(size^2).
    pub fn build<E: From<String>>(
        size: usize,
        mut next: impl FnMut() -> Result<String, E>,
    ) -> Result<Grid, E> {
        check_size(size)?;
        let mut tiles = String::new();
        for _ in 0..size {
            let row = next()?;
            if let Some(tile) = row.chars().find(|&tile| tile != '@' && tile != '-') {
                return Err(format!("expected @ or -, found \"{}\"", tile.escape_default()).into());
            }
            if row.len() != size {
                let noun = if size == 1 { "tile" } else { "tiles" };
                return Err(format!("expected {} {}, found {}", size, noun, row.len()).into());
            }
            tiles += &row;
        }
        Ok(Grid { size, tiles })
    }

    /// The tile in a cell, which must lie in the grid. O(1).
    pub fn tile(&self, (row, column): Cell) -> u8 {
        self.tiles.as_bytes()[row * self.size + column]
    }

    /// Whether `symmetry` takes this grid to `other`. O(size^2).
    ///
    /// ```
    /// use geom::{grid::Grid, symmetry::Symmetry};
    ///
    /// let stripes = |row: &str| Grid::build::<String>(2, || Ok(row.to_string()));
    /// assert!(stripes("@-")?.maps_to(&stripes("-@")?, Symmetry::SwapLeftRight));
    /// assert!(!stripes("@-")?.maps_to(&stripes("-@")?, Symmetry::SwapTopBottom));
    /// # Ok::<(), String>(())
    /// ```
    pub fn maps_to(&self, other: &Grid, symmetry: Symmetry) -> bool {
        let size = self.size;
        let mut cells = (0..size).flat_map(|row| (0..size).map(move |column| (row, column)));
        size == other.size
            && cells.all(|cell| self.tile(cell) == other.tile(symmetry.apply(cell, size)))
    }
}
