//! Ways to make shapes, and to pass them between `testkit` and `geom`.

use geom::stacking::{Rotation, Stacking};
use geom::symmetry::Symmetry::{self, *};
use itertools::Itertools;
use testkit::cubes::{Stacking as Rows, cubes, height, stack};
use testkit::transform::{Pattern, pattern};

pub const TURNS: [Symmetry; 4] = [Identity, Clockwise90, Clockwise180, Clockwise270];
pub const MIRRORS: [Symmetry; 4] = [SwapLeftRight, Antitranspose, SwapTopBottom, Transpose];

/// Rebuilds `stacking` from `rows`.
pub fn rebuild(stacking: &mut Stacking, rows: &Rows) -> Result<(), String> {
    let mut numbers = rows.iter().flat_map(|row| row.iter().copied().chain([0]));
    stacking.rebuild(rows.len(), || Ok(numbers.next().unwrap()))
}

pub fn rows(stacking: &Stacking, rotation: Rotation) -> Rows {
    let row = |(row, length): (&[u8], usize)| row[..length].iter().copied().map_into().collect();
    stacking.rows(rotation).map(row).collect()
}

/// `geom`'s rotation of `given`.
pub fn rotated(given: &Rows, rotation: Rotation) -> Rows {
    let mut stacking = Stacking::empty();
    rebuild(&mut stacking, given).unwrap();
    rows(&stacking, rotation)
}

/// The stackings of 1 cube, of 2, and so on: each is a smaller one with a cube added.
pub fn stackings_by_volume() -> impl Iterator<Item = Vec<Rows>> {
    let larger = |all: &Vec<Rows>| Some(all.iter().flat_map(with_one_more).unique().collect());
    std::iter::successors(Some(vec![vec![vec![1]]]), larger)
}

fn with_one_more(rows: &Rows) -> Vec<Rows> {
    let height = |i, j| height(rows, i, j);
    let places = (0..=rows.len()).cartesian_product(0..=rows[0].len()).filter(|&(i, j)| {
        (i == 0 || height(i - 1, j) > height(i, j)) && (j == 0 || height(i, j - 1) > height(i, j))
    });
    places.map(|(i, j)| stack(cubes(rows).chain([[i, j, height(i, j)]]))).collect()
}

pub fn all_patterns(size: usize) -> impl Iterator<Item = Pattern> + Clone {
    let tiles =
        move |bits: u32| pattern(size, |row, column| bits >> (row * size + column) & 1 == 1);
    (0..1 << (size * size)).map(tiles)
}
