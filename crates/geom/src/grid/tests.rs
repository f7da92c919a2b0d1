use crate::tests::{MIRRORS, TWINS_ORDER};
use crate::{Grid, Symmetry};
use itertools::Itertools;
use pretty_assertions::assert_eq;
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
fn images_and_matches_agree_with_the_naive_twin() {
    for tiles in patterns() {
        let (given, images) = (grid(&tiles), images(&tiles));
        for (symmetry, image) in TWINS_ORDER.into_iter().zip(&images) {
            assert!(given.image(symmetry).rows().eq(image));
            for other in &images {
                assert_eq!(given.maps_to(&grid(other), symmetry), image == other);
            }
        }
    }
}

#[test]
fn four_turns_or_a_mirror_twice_change_nothing() {
    for given in patterns().map(|tiles| grid(&tiles)) {
        assert_eq!((0..4).fold(given.clone(), |grid, _| grid.image(Symmetry::Clockwise90)), given);
        for mirror in MIRRORS {
            assert_eq!(given.image(mirror).image(mirror), given);
        }
    }
}

#[test]
fn patterns_have_the_counts_of_the_oeis() {
    let classes = |size: usize, symmetries: &[Symmetry]| {
        let all = (0..1u32 << (size * size))
            .map(|bits| grid(&pattern(size, |row, column| bits >> (row * size + column) & 1 == 1)));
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
fn only_a_square_is_a_grid() {
    assert_eq!(Grid::<u8>::new(["ab", "c"]).unwrap_err(), "expected a row of length 2, found 1");
    assert_eq!(Grid::<u8>::new(["ab"]).unwrap_err(), "expected a row of length 1, found 2");
}

#[test]
fn a_cell_gives_its_tile_or_panics_outside() {
    let grid = Grid::new([[1, 2], [3, 4]]).unwrap();
    assert_eq!(grid[(0, 1)], 2);
    assert!(catch_unwind(|| grid[(0, 2)]).is_err());
}
