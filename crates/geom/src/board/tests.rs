use crate::Board;
use crate::Symmetry::{self, *};
use crate::tests::REFERENCE_ORDER;
use itertools::Itertools;
use pretty_assertions::assert_eq;
use testkit::{Rng, turret};

fn board(columns: &[usize]) -> Board {
    Board::new(&columns.iter().map(|&column| column as u8).collect_vec()).unwrap()
}

fn one_of_each_size() -> impl Iterator<Item = Vec<usize>> {
    let mut rng = Rng::with_seed(1);
    (0..=100).map(|size| (0..size).collect_vec()).update(move |columns| rng.shuffle(columns))
}

#[test]
fn images_agree_with_the_reference() {
    for columns in one_of_each_size() {
        let expected = turret::images(&columns).iter().map(|image| board(image)).collect_vec();
        assert_eq!(board(&columns).images(REFERENCE_ORDER).to_vec(), expected);
        assert!(board(&columns).columns().iter().map(|&at| usize::from(at)).eq(columns));
    }
}

#[test]
fn four_turns_or_a_mirror_twice_change_nothing() {
    for given in one_of_each_size().map(|columns| board(&columns)) {
        assert_eq!((0..4).fold(given, |board, _| board.image(Clockwise90)), given);
        for mirror in [SwapLeftRight, SwapTopBottom, Transpose, Antitranspose] {
            assert_eq!(given.image(mirror).image(mirror), given);
        }
    }
}

#[test]
fn queens_boards_have_the_counts_of_the_oeis() {
    let sizes = (4..=12).map(turret::all_boards).collect_vec();
    let count = |keep: &dyn Fn(Board) -> bool| {
        sizes.iter().map(|all| all.iter().filter(|given| keep(board(given))).count()).collect_vec()
    };
    let is_least = |board: Board| board.images(Symmetry::ALL).into_iter().min() == Some(board);
    let kept_by = |symmetry| move |board: Board| board == board.image(symmetry);
    assert_eq!(count(&|_| true), [2, 10, 4, 40, 92, 352, 724, 2680, 14200], "A000170");
    assert_eq!(count(&is_least), [1, 2, 1, 6, 12, 46, 92, 341, 1787], "A002562");
    assert_eq!(count(&kept_by(Clockwise180)), [2, 2, 4, 8, 4, 16, 12, 48, 80], "A032522");
    assert_eq!(count(&kept_by(Clockwise90)), [2, 2, 0, 0, 0, 0, 0, 0, 8], "A033148");
}

#[test]
fn boards_are_ordered_as_their_columns() {
    let boards = (0..=4).flat_map(|size| (0..size).permutations(size)).map(|it| board(&it));
    for (first, second) in boards.clone().cartesian_product(boards) {
        assert_eq!(first.cmp(&second), first.columns().cmp(second.columns()));
    }
}

#[test]
fn only_a_permutation_is_a_board() {
    for (columns, message) in [
        (vec![1, 3, 3, 2], "column 3 is used twice"),
        (vec![1, 4, 0, 2], "a column must be below 4, found 4"),
        (vec![128], "a column must be below 1, found 128"),
        ((0..=100).collect(), "the size must be at most 100, found 101"),
    ] {
        assert_eq!(Board::new(&columns).unwrap_err(), message);
    }
}
