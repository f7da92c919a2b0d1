//! `geom` against counts published in the OEIS.

use crate::shapes::{MIRRORS, TURNS, rotated, stackings_by_volume};
use geom::stacking::Rotation;
use geom::symmetry::Symmetry;
use itertools::{Itertools, iproduct};
use pretty_assertions::assert_eq;
use testkit::turret::{Board, all_boards};

fn moved(board: &Board, symmetry: Symmetry) -> Board {
    let cells = board.iter().copied().enumerate().map(|cell| symmetry.apply(cell, board.len()));
    cells.sorted().map(|(_, column)| column).collect()
}

#[test]
fn queens_boards() {
    let sizes = (4..=12).map(all_boards).collect_vec();
    let count = |keep: &dyn Fn(&Board) -> bool| {
        sizes.iter().map(|boards| boards.iter().filter(|board| keep(board)).count()).collect_vec()
    };
    let is_least = |board: &Board| TURNS.iter().chain(&MIRRORS).all(|&s| *board <= moved(board, s));
    let kept_by = |symmetry| move |board: &Board| *board == moved(board, symmetry);
    assert_eq!(count(&|_| true), [2, 10, 4, 40, 92, 352, 724, 2680, 14200], "A000170");
    assert_eq!(count(&is_least), [1, 2, 1, 6, 12, 46, 92, 341, 1787], "A002562");
    assert_eq!(count(&kept_by(Symmetry::Clockwise180)), [2, 2, 4, 8, 4, 16, 12, 48, 80], "A032522");
    assert_eq!(count(&kept_by(Symmetry::Clockwise90)), [2, 2, 0, 0, 0, 0, 0, 0, 8], "A033148");
}

#[test]
fn stackings() {
    let volumes = stackings_by_volume().take(16).collect_vec();
    let all = [1, 3, 6, 13, 24, 48, 86, 160, 282, 500, 859, 1479, 2485, 4167, 6879, 11297];
    assert_eq!(volumes.iter().map(Vec::len).collect_vec(), all, "A000219");
    for rotation in [Rotation::Left, Rotation::Right] {
        let kept =
            |all: &Vec<_>| all.iter().filter(|&rows| *rows == rotated(rows, rotation)).count();
        let cyclic = [1, 0, 0, 1, 0, 0, 2, 1, 0, 2, 1, 0, 4, 3, 0, 5];
        assert_eq!(volumes.iter().map(kept).collect_vec(), cyclic, "A096419");
    }
}

#[test]
fn patterns() {
    let classes = |size: usize, symmetries: &[Symmetry]| {
        let moved = |bits: u32, symmetry: Symmetry| -> u32 {
            let sources = iproduct!(0..size, 0..size).map(|cell| symmetry.apply(cell, size));
            sources
                .enumerate()
                .map(|(to, (row, column))| (bits >> (row * size + column) & 1) << to)
                .sum()
        };
        (0..1 << (size * size))
            .filter(|&bits| symmetries.iter().all(|&s| bits <= moved(bits, s)))
            .count()
    };
    let all = [TURNS, MIRRORS].concat();
    assert_eq!([1, 2, 3, 4].map(|size| classes(size, &all)), [2, 6, 102, 8548], "A054247");
    assert_eq!([1, 2, 3, 4].map(|size| classes(size, &TURNS)), [2, 6, 140, 16456], "A047937");
}
