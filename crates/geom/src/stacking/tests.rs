use crate::Stacking;
use itertools::Itertools;
use pretty_assertions::assert_eq;
use testkit::Rng;
use testkit::cubes::{self, Stacking as Rows};

fn refill(stacking: &mut Stacking, rows: &Rows) {
    stacking.clear();
    for row in rows {
        stacking.push_row(&row.iter().map(|&height| height as u8).collect_vec()).unwrap();
    }
}

fn stacking(rows: &Rows) -> Stacking {
    Stacking::new(rows.iter().map(|row| row.iter().map(|&it| it as u8).collect_vec())).unwrap()
}

fn rows(stacking: &Stacking) -> Rows {
    stacking.rows().map(|row| row.iter().copied().map_into().collect()).collect()
}

/// Unions of boxes in the corner, as every stacking is, and the empty and the full one.
fn many() -> impl Iterator<Item = Rows> {
    let mut rng = Rng::with_seed(1);
    let random = [4, 20, 40, 100].repeat(25).into_iter().map(move |most| {
        let boxes = (0..5).map(|_| [(); 3].map(|()| rng.usize(1..=most))).collect_vec();
        let height = |i, j| boxes.iter().filter(|b| i < b[0] && j < b[1]).map(|b| b[2]).max();
        let row = |i| (0..100).filter_map(|j| height(i, j)).collect_vec();
        (0..).map(row).take_while(|row| !row.is_empty()).collect()
    });
    random.chain([vec![vec![100; 100]; 100], vec![]])
}

#[test]
fn rotations_agree_with_the_reference_whatever_came_before() {
    let mut reused = Stacking::default();
    for given in many() {
        refill(&mut reused, &given);
        assert_eq!(rows(&reused), given);
        let rotations = [reused.rotated_left(), reused.rotated_right()];
        assert_eq!(rotations.map(|rotation| rows(&rotation)), cubes::rotations(&given));
    }
}

#[test]
fn three_left_rotations_change_nothing_and_left_undoes_right() {
    // A rotation only reorders what is stored, so each turn starts from the bare rows.
    let rebuilt = |turned: Stacking| Stacking::new(turned.rows()).unwrap();
    for given in many().map(|rows| stacking(&rows)) {
        assert_eq!((0..3).fold(given.clone(), |last, _| rebuilt(last.rotated_left())), given);
        assert_eq!(rebuilt(rebuilt(given.rotated_right()).rotated_left()), given);
    }
}

#[test]
fn a_rotation_is_a_stacking_like_any_other() {
    for given in many().map(|rows| stacking(&rows)) {
        let before = rows(&given);
        let mut rotated = given.rotated_left();
        let mut built = stacking(&rows(&rotated));
        assert_eq!(rotated.push_row(&[1]), built.push_row(&[1]));
        assert_eq!(rotated, built);
        assert_eq!(given, stacking(&before));
    }
}

#[test]
fn clearing_one_leaves_its_clone_and_its_rotations_as_they_were() {
    let given = vec![vec![3, 1], vec![2]];
    let mut cleared = stacking(&given);
    let (clone, rotations) = (cleared.clone(), [cleared.rotated_left(), cleared.rotated_right()]);
    cleared.clear();
    assert_eq!(cleared, Stacking::default());
    assert_eq!(rows(&clone), given);
    assert_eq!(rotations.map(|rotation| rows(&rotation)), cubes::rotations(&given));
}

#[test]
fn stackings_have_the_counts_of_the_oeis() {
    let volumes = cubes::all_by_volume().take(16).collect_vec();
    let all = [1, 3, 6, 13, 24, 48, 86, 160, 282, 500, 859, 1479, 2485, 4167, 6879, 11297];
    assert_eq!(volumes.iter().map(Vec::len).collect_vec(), all, "A000219");
    let kept =
        |all: &Vec<Rows>| all.iter().map(stacking).filter(|s| *s == s.rotated_left()).count();
    let cyclic = [1, 0, 0, 1, 0, 0, 2, 1, 0, 2, 1, 0, 4, 3, 0, 5];
    assert_eq!(volumes.iter().map(kept).collect_vec(), cyclic, "A096419");
}

#[test]
fn a_row_that_does_not_fit_is_refused_and_changes_nothing() {
    for (above, row, message) in [
        (vec![], vec![], "a row must have 1 to 100 heights, found none"),
        (vec![], vec![1; 101], "a row must have 1 to 100 heights, found more"),
        (vec![], vec![101], "a height must be 1 to 100, found 101"),
        (vec![], vec![1, 0], "a height must be 1 to 100, found 0"),
        (vec![], vec![1, 2], "height 2 exceeds the 1 to its left"),
        (vec![vec![2, 2]], vec![1, 2], "height 2 exceeds the 1 to its left"),
        (vec![vec![2, 1]], vec![2, 2], "height 2 exceeds the 1 above it"),
        (vec![vec![2, 2], vec![2]], vec![1, 1], "height 1 is past the end of the row above"),
        (vec![vec![1]; 100], vec![1], "a stacking may have at most 100 rows"),
    ] {
        let mut refusing = stacking(&above);
        assert_eq!(refusing.push_row(&row).unwrap_err(), message);
        assert_eq!(refusing, stacking(&above));
        assert_eq!(Stacking::new(refusing.rows().chain([&row[..]])).unwrap_err(), message);
    }
}
