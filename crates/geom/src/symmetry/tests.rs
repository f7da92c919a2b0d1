use super::Symmetry::{self, *};
use pretty_assertions::assert_eq;
use std::panic::catch_unwind;

#[test]
fn each_goes_where_its_name_says() {
    for (symmetry, image) in [
        (Identity, (0, 1)),
        (Clockwise90, (1, 4)),
        (Clockwise180, (4, 3)),
        (Clockwise270, (3, 0)),
        (SwapLeftRight, (0, 3)),
        (SwapTopBottom, (4, 1)),
        (Transpose, (1, 0)),
        (Antitranspose, (3, 4)),
    ] {
        assert_eq!(symmetry.apply((0, 1), 5), image, "{:?}", symmetry);
    }
}

#[test]
fn a_cell_outside_the_square_panics() {
    for symmetry in Symmetry::ALL {
        for (cell, size) in [((3, 0), 3), ((0, 3), 3), ((0, 0), 0)] {
            assert!(catch_unwind(|| symmetry.apply(cell, size)).is_err());
        }
    }
}
