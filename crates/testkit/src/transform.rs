//! Transformations.

use crate::{Family, Inputs, Problem, Rng, batches};
use Change::*;
use itertools::{Itertools, chain, iproduct};
use std::iter;

/// Its entry in [`PROBLEMS`](crate::PROBLEMS).
pub const PROBLEM: Problem = Problem {
    name: "transform",
    is_valid,
    families,
    random,
    reference: |text| format!("{}\n", answer(&parse(text))),
    smaller,
};

/// Rows of tiles, `true` for `@`.
pub type Pattern = Vec<Vec<bool>>;

/// The pattern before and the pattern after.
pub type Pair = [Pattern; 2];

/// What may have been done to a pattern: a clockwise turn, or a mirror.
#[derive(Clone, Copy, PartialEq)]
pub enum Change {
    Unchanged,
    Turn90,
    Turn180,
    Turn270,
    LeftRight,
    Antidiagonal,
    TopBottom,
    Diagonal,
}

impl Change {
    /// In the order of [`images`].
    pub const ALL: [Change; 8] =
        [Unchanged, Turn90, Turn180, Turn270, LeftRight, Antidiagonal, TopBottom, Diagonal];

    /// Its number in the statement.
    pub fn answer(self) -> u8 {
        match self {
            Turn90 => 1,
            Turn180 => 2,
            Turn270 => 3,
            LeftRight => 4,
            Antidiagonal | TopBottom | Diagonal => 5,
            Unchanged => 6,
        }
    }

    pub fn image(self, pattern: &Pattern) -> Pattern {
        images(pattern).swap_remove(self as usize)
    }

    /// How often it must be done to get the first pattern back.
    fn order(self) -> usize {
        match self {
            Unchanged => 1,
            Turn90 | Turn270 => 4,
            _ => 2,
        }
    }

    fn inverse(self) -> Change {
        match self {
            Turn90 => Turn270,
            Turn270 => Turn90,
            its_own_inverse => its_own_inverse,
        }
    }

    fn random(rng: &mut Rng) -> Change {
        Change::ALL[rng.usize(..Change::ALL.len())]
    }
}

/// The answer where no change fits.
const NO_MATCH: u8 = 7;

/// The patterns in a clean input.
pub fn parse(input: &str) -> Pair {
    let tiles = |row: &str| row.chars().map(|tile| tile == '@').collect();
    let mut words = input.split_whitespace();
    let size: u8 = words.next().and_then(|size| size.parse().ok()).unwrap_or(0);
    let mut before: Pattern = words.take(2 * usize::from(size)).map(tiles).collect();
    let after = before.split_off(before.len() / 2);
    [before, after]
}

/// A clean input that holds `pair`.
pub fn input(pair: &Pair) -> String {
    let line = |row: &Vec<bool>| row.iter().map(|&tile| if tile { '@' } else { '-' }).join("");
    format!("{}\n{}\n", pair[0].len(), pair.iter().flatten().map(line).join("\n"))
}

fn is_valid(text: &str) -> bool {
    let pair = parse(text);
    let size = pair[0].len();
    let is_square = |rows: &Pattern| rows.len() == size && rows.iter().all(|row| row.len() == size);
    input(&pair) == text && (1..=10).contains(&size) && pair.iter().all(is_square)
}

/// Four quarter turns of the pattern, then four of its mirror image.
pub fn images(pattern: &Pattern) -> Vec<Pattern> {
    // After a clockwise turn, a row is an old column read from the bottom up.
    let turn = |rows: &Pattern| -> Pattern {
        (0..rows.len()).map(|column| rows.iter().rev().map(|row| row[column]).collect()).collect()
    };
    let turns = |first: Pattern| iter::successors(Some(first), |last| Some(turn(last))).take(4);
    let mirrored = pattern.iter().cloned().update(|row| row.reverse()).collect();
    chain(turns(pattern.clone()), turns(mirrored)).collect()
}

/// The changes that take the first pattern to the second.
pub fn fitting([before, after]: &Pair) -> impl Iterator<Item = Change> {
    Change::ALL.into_iter().filter(move |change| change.image(before) == *after)
}

/// The least answer that fits.
pub fn answer(pair: &Pair) -> u8 {
    fitting(pair).map(Change::answer).min().unwrap_or(NO_MATCH)
}

/// The pattern with an `@` wherever `tile(row, column)` holds.
pub fn pattern(size: usize, mut tile: impl FnMut(usize, usize) -> bool) -> Pattern {
    (0..size).map(|row| (0..size).map(|column| tile(row, column)).collect()).collect()
}

/// A random pattern that `symmetry` leaves as it is, with no symmetry that this does not imply.
/// Size 4 is enough for any of them.
fn symmetric(rng: &mut Rng, size: usize, symmetry: Change) -> Pattern {
    let order = symmetry.order();
    loop {
        let mut tiles = pattern(size, |_, _| rng.usize(..=order) == 0);
        for _ in 1..order {
            let image = symmetry.image(&tiles);
            tiles = pattern(size, |row, column| tiles[row][column] || image[row][column]);
        }
        if size < 4 || images(&tiles).iter().unique().count() * order == Change::ALL.len() {
            return tiles;
        }
    }
}

/// A pattern with this symmetry, and its image under `change`.
fn symmetric_pair(rng: &mut Rng, size: usize, symmetry: Change, change: Change) -> Pair {
    let before = symmetric(rng, size, symmetry);
    let after = change.image(&before);
    [before, after]
}

/// A pattern with no symmetry, and its image under `change`.
fn pair(rng: &mut Rng, size: usize, change: Change) -> Pair {
    symmetric_pair(rng, size, Unchanged, change)
}

fn flipped(mut pair: Pair, row: usize, column: usize) -> Pair {
    pair[1][row][column] ^= true;
    pair
}

fn random(rng: &mut Rng) -> String {
    let size = rng.usize(1..=10);
    let symmetry = if rng.bool() { Unchanged } else { Change::random(rng) };
    let change = Change::random(rng);
    let mut pair = symmetric_pair(rng, size, symmetry, change);
    if rng.usize(..5) == 0 {
        pair = flipped(pair, rng.usize(..size), rng.usize(..size));
    }
    input(&pair)
}

fn families(rng: &mut Rng) -> Vec<Family> {
    let families = [
        ("smallest", parse("1 @ @")),
        ("smallest_unequal", parse("1 @ -")),
        ("largest", pair(rng, 10, Turn270)),
        ("answer_1_quarter_turn", pair(rng, 4, Turn90)),
        ("answer_2_half_turn", pair(rng, 5, Turn180)),
        ("answer_3_three_quarter_turn", pair(rng, 4, Turn270)),
        ("answer_4_left_and_right_swapped", pair(rng, 5, LeftRight)),
        ("answer_5_antidiagonal", pair(rng, 4, Antidiagonal)),
        ("answer_5_top_and_bottom_swapped", pair(rng, 5, TopBottom)),
        ("answer_5_diagonal", pair(rng, 4, Diagonal)),
        ("answer_6_unchanged", pair(rng, 5, Unchanged)),
        ("answer_7_same_number_of_tiles", parse("2 @@ -- @- -@")),
        ("tie_1_and_6", symmetric_pair(rng, 4, Turn90, Unchanged)),
        ("tie_2_and_6", symmetric_pair(rng, 4, Turn180, Unchanged)),
        ("tie_4_and_6", symmetric_pair(rng, 4, LeftRight, Unchanged)),
        ("tie_5_and_6", symmetric_pair(rng, 4, Diagonal, Unchanged)),
        ("tie_1_and_3", symmetric_pair(rng, 5, Turn180, Turn270)),
        ("tie_3_and_4", symmetric_pair(rng, 5, Antidiagonal, LeftRight)),
        ("tie_4_and_5", symmetric_pair(rng, 5, Turn180, LeftRight)),
        ("near_miss_first_tile", flipped(pair(rng, 4, LeftRight), 0, 0)),
        ("near_miss_centre_tile", flipped(pair(rng, 5, Turn180), 2, 2)),
        ("near_miss_last_tile", flipped(pair(rng, 10, Turn90), 9, 9)),
        ("answer_5_corner_tile_unchanged", parse("2 -- -@ -- -@")),
        ("tie_3_and_4_corner_tile", parse("2 -- @- -- -@")),
    ];
    families.map(|(name, pair)| (name, input(&pair))).into()
}

/// Edits both patterns alike: as they stand, and with the first turned to match the second best,
/// which keeps the symmetry between them. Then clears single tiles of either.
fn smaller(text: &str) -> Inputs {
    let [before, after] = parse(text);
    let misses = |change: &Change| {
        iter::zip(change.image(&before).concat(), after.concat()).filter(|(a, b)| a != b).count()
    };
    let best = Change::ALL.into_iter().min_by_key(misses).unwrap_or(Unchanged);
    let both = [best, Unchanged].into_iter().flat_map(|change| {
        let pairs = iter::zip(edits(&change.image(&before)), edits(&after));
        pairs.map(move |(image, after)| [change.inverse().image(&image), after])
    });
    let one = iproduct!(0..2, 0..after.len(), 0..after.len()).map(|(side, row, column)| {
        let mut pair = [before.clone(), after.clone()];
        pair[side][row][column] = false;
        pair
    });
    let weight = |input: &String| (input.len(), input.matches('@').count());
    let inputs = chain(both, one).map(|pair| input(&pair)).filter(|input| input != text);
    Box::new(inputs.unique().sorted_by_key(weight))
}

/// Without a ring, without a row and a column, with a span of tiles cleared, and with a tile and
/// its seven images cleared. Rings and images keep a pattern's own symmetry.
fn edits(tiles: &Pattern) -> Vec<Pattern> {
    let size = tiles.len();
    let last = tiles.len() - 1;
    let without = |rows: &[usize], columns: &[usize]| {
        let others = |gone: &[usize]| (0..size).filter(|at| !gone.contains(at)).collect_vec();
        let [rows, columns] = [rows, columns].map(others);
        pattern(rows.len(), |row, column| tiles[rows[row]][columns[column]])
    };
    let cuts = (0..size).flat_map(|at| {
        let ring = [at, last - at];
        [without(&ring, &ring), without(&[at], &[at]), without(&[at], &[last - at])]
    });
    let spans = batches::spans(size * size).map(|span| {
        pattern(size, |row, column| tiles[row][column] && !span.contains(&(row * size + column)))
    });
    let orbit = |row: usize, column: usize| {
        [row.min(last - row), column.min(last - column)].into_iter().sorted().collect_vec()
    };
    let orbits = (0..size.div_ceil(2))
        .combinations_with_replacement(2)
        .map(|gone| pattern(size, |row, column| tiles[row][column] && orbit(row, column) != gone));
    chain!(cuts.filter(|cut| !cut.is_empty()), spans, orbits).collect()
}
