use crate::tests::REFERENCE_ORDER;
use crate::{Grid, Symmetry};
use itertools::{Itertools, iproduct};
use pretty_assertions::assert_eq;
use std::collections::BTreeSet;
use std::panic::catch_unwind;
use testkit::Rng;
use testkit::transform::{Pattern, images, pattern};

fn grid(tiles: &Pattern) -> Grid<bool> {
    Grid::new(tiles).unwrap()
}

fn patterns() -> impl Iterator<Item = Pattern> {
    let mut rng = Rng::with_seed(1);
    (0..=12).chain([33, 99, 100]).map(move |size| pattern(size, |_, _| rng.bool()))
}

#[test]
fn images_and_matches_agree_with_the_reference() {
    for tiles in patterns() {
        let given = grid(&tiles);
        let images = images(&tiles);
        for (symmetry, image) in REFERENCE_ORDER.into_iter().zip(&images) {
            assert!(given.image(symmetry).rows().eq(image));
            for other in &images {
                assert_eq!(given.maps_to(&grid(other), symmetry), image == other);
            }
        }
    }
}

#[test]
fn the_laws_of_the_group_hold_on_a_rectangle_with_no_symmetry() {
    let given = Grid::new([[1, 2, 3], [4, 5, 6]]).unwrap();
    assert!(given.images(Symmetry::ALL).iter().all_unique());
    assert_eq!(given.image(Symmetry::Identity), given);
    for (a, b, c) in iproduct!(Symmetry::ALL, Symmetry::ALL, Symmetry::ALL) {
        assert_eq!(given.image(a).image(b), given.image(a.then(b)));
        assert_eq!(given.image(a).image(a.inverse()), given);
        assert_eq!(a.then(b).then(c), a.then(b.then(c)));
        assert_eq!(given.maps_to(&given.image(a), b), a == b);
    }
}

#[test]
fn polyominoes_have_the_counts_of_the_oeis() {
    // Each polyomino is a smaller one with a cell added beside it.
    let grown = |shape: &Grid<bool>| {
        let (height, width) = shape.sides();
        let mut framed = Grid::new(vec![vec![false; width + 2]; height + 2]).unwrap();
        shape
            .cells()
            .for_each(|(row, column)| framed[(row + 1, column + 1)] = shape[(row, column)]);
        let filled = framed.cells().filter(|&cell| framed[cell]);
        let beside = filled.flat_map(|(r, c)| [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)]);
        let with = |cell| {
            let mut larger = framed.clone();
            larger[cell] = true;
            larger.trimmed(&false)
        };
        beside.filter(|&cell| !framed[cell]).map(with).collect_vec()
    };
    let one = BTreeSet::from([Grid::new([[true]]).unwrap()]);
    let sizes = (1..8).fold(vec![one], |mut sizes, last| {
        sizes.push(sizes[last - 1].iter().flat_map(grown).collect());
        sizes
    });
    let counts = |symmetries: &[Symmetry]| {
        let least = |shape: &Grid<bool>| symmetries.iter().map(|&it| shape.image(it)).min();
        sizes.iter().map(|all| all.iter().map(least).unique().count()).collect_vec()
    };
    assert_eq!(counts(&Symmetry::ALL[..1]), [1, 2, 6, 19, 63, 216, 760, 2725], "A001168");
    assert_eq!(counts(&Symmetry::ALL[..4]), [1, 1, 2, 7, 18, 60, 196, 704], "A000988");
    assert_eq!(counts(&Symmetry::ALL), [1, 1, 2, 5, 12, 35, 108, 369], "A000105");
}

#[test]
fn there_is_one_empty_grid() {
    let empty = Grid::<u8>::new([""; 0]).unwrap();
    assert_eq!((empty.sides(), empty.cells().count()), ((0, 0), 0));
    assert_eq!(Grid::new(["", ""]).unwrap(), empty);
    assert_eq!(Grid::new(["..", ".."]).unwrap().trimmed(&b'.'), empty);
    assert_eq!(empty.trimmed(&b'.'), empty);
    assert!(Symmetry::ALL.iter().all(|&it| empty.image(it) == empty && empty.maps_to(&empty, it)));
}

#[test]
fn patterns_have_the_counts_of_the_oeis() {
    let classes = |size: usize, symmetries: &[Symmetry]| {
        let all = (0..1u32 << (size * size)).map(|bits| {
            grid(&pattern(size, |row, column| (bits >> (row * size + column)) & 1 == 1))
        });
        all.filter(|grid| symmetries.iter().all(|&s| grid.rows().le(grid.image(s).rows()))).count()
    };
    let counts = |symmetries| (1..=4).map(|size| classes(size, symmetries)).collect_vec();
    assert_eq!(counts(&Symmetry::ALL[1..]), [2, 6, 102, 8548], "A054247");
    assert_eq!(counts(&Symmetry::ALL[1..4]), [2, 6, 140, 16456], "A047937");
}

#[test]
fn grids_of_different_sizes_do_not_match() {
    let (small, large) = (Grid::new([[0]]).unwrap(), Grid::new([[0; 2]; 2]).unwrap());
    assert!(!small.maps_to(&large, Symmetry::Identity));
    assert!(!large.maps_to(&small, Symmetry::Identity));
}

#[test]
fn only_a_rectangle_is_a_grid() {
    assert_eq!(Grid::<u8>::new(["ab", "c"]).unwrap_err(), "expected a row of length 2, found 1");
    assert_eq!(Grid::<u8>::new(["", "a"]).unwrap_err(), "expected a row of length 0, found 1");
}

#[test]
fn a_cell_gives_its_tile_or_panics_outside() {
    let grid = Grid::new([[1, 2], [3, 4]]).unwrap();
    assert_eq!(grid[(0, 1)], 2);
    assert!(catch_unwind(|| grid[(0, 2)]).is_err());
}
