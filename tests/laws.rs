//! What holds of every shape, up to the limit of 100.

use crate::seeded;
use crate::shapes::{MIRRORS, rebuild, rotated, rows};
use geom::stacking::{Rotation, Rotation::Left, Rotation::Right, Stacking};
use geom::symmetry::Symmetry::{Clockwise90, Clockwise180, Clockwise270};
use proptest::collection::vec;
use proptest::prelude::*;
use testkit::cubes::{Stacking as Rows, rotations};

fn cell_in_a_square() -> impl Strategy<Value = ((usize, usize), usize)> {
    (1..=100usize).prop_flat_map(|size| ((0..size, 0..size), Just(size)))
}

/// A union of boxes in the corner, as every stacking is. Sides near 32 are where `geom` changes
/// its method.
fn stacking() -> impl Strategy<Value = Rows> {
    let side =
        || prop_oneof![4 => 1..=8usize, 2 => 31..=33usize, 1 => 1..=100usize, 1 => Just(100)];
    vec([side(), side(), side()], 1..6).prop_map(|boxes| {
        let height = |i, j| boxes.iter().filter(|b| i < b[0] && j < b[1]).map(|b| b[2]).max();
        let row = |i| (0..).map_while(|j| height(i, j)).collect::<Vec<_>>();
        (0..).map(row).take_while(|row| !row.is_empty()).collect()
    })
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn four_quarter_turns_are_the_identity((cell, size) in cell_in_a_square()) {
        let turned = |times| (0..times).fold(cell, |cell, _| Clockwise90.apply(cell, size));
        prop_assert_eq!(turned(2), Clockwise180.apply(cell, size));
        prop_assert_eq!(turned(3), Clockwise270.apply(cell, size));
        prop_assert_eq!(turned(4), cell);
    }

    #[test]
    fn a_mirror_twice_is_the_identity((cell, size) in cell_in_a_square()) {
        for mirror in MIRRORS {
            prop_assert_eq!(mirror.apply(mirror.apply(cell, size), size), cell);
        }
    }

    #[test]
    fn three_left_rotations_are_the_identity(given in stacking()) {
        prop_assert_eq!(rotated(&rotated(&rotated(&given, Left), Left), Left), given);
    }

    #[test]
    fn left_undoes_right(given in stacking()) {
        prop_assert_eq!(rotated(&rotated(&given, Right), Left), given);
    }

    #[test]
    fn rotations_keep_the_number_of_cubes(given in stacking()) {
        let volume = |rows: &Rows| rows.iter().flatten().sum::<usize>();
        prop_assert_eq!(volume(&rotated(&given, Left)), volume(&given));
        prop_assert_eq!(volume(&rotated(&given, Right)), volume(&given));
    }

    #[test]
    fn nothing_is_left_of_an_earlier_stacking(cases in vec((stacking(), any::<bool>()), 2..5)) {
        let mut stacking = Stacking::empty();
        for (mut given, spoil) in cases {
            if spoil {
                given.push(vec![101]);
                prop_assert!(rebuild(&mut stacking, &given).is_err());
                prop_assert_eq!(stacking.rows(Left).count(), 0);
            } else {
                rebuild(&mut stacking, &given).unwrap();
                prop_assert_eq!([Left, Right].map(|turn| rows(&stacking, turn)), rotations(&given));
                prop_assert_eq!(rows(&stacking, Rotation::None), given);
            }
        }
    }
}
