//! Transformations.

use crate::{Family, Inputs, Problem, Rng, cases};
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

/// The answer that each of the [`images`] stands for.
pub const ANSWERS: [u8; 8] = [6, 1, 2, 3, 4, 5, 5, 5];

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

/// The least answer that fits.
pub fn answer([before, after]: &Pair) -> u8 {
    let fitting = iter::zip(images(before), ANSWERS).filter(|(image, _)| image == after);
    fitting.map(|(_, answer)| answer).min().unwrap_or(7)
}

/// The pattern with an `@` wherever `tile(row, column)` holds.
pub fn pattern(size: usize, mut tile: impl FnMut(usize, usize) -> bool) -> Pattern {
    (0..size).map(|row| (0..size).map(|column| tile(row, column)).collect()).collect()
}

/// A random pattern that equals its image `kept` and has no symmetry that this does not imply.
/// Size 4 is enough for any of them.
fn symmetric(rng: &mut Rng, size: usize, kept: usize) -> Pattern {
    let symmetries = [1, 4, 2, 4, 2, 2, 2, 2][kept];
    loop {
        let mut tiles = pattern(size, |_, _| rng.usize(..=symmetries) == 0);
        for _ in 1..symmetries {
            let image = images(&tiles).swap_remove(kept);
            tiles = pattern(size, |row, column| tiles[row][column] || image[row][column]);
        }
        if size < 4 || images(&tiles).iter().unique().count() * symmetries == 8 {
            return tiles;
        }
    }
}

/// A pattern that its image `kept` leaves unchanged, and its image `moved`.
fn pair(rng: &mut Rng, size: usize, kept: usize, moved: usize) -> Pair {
    let before = symmetric(rng, size, kept);
    let after = images(&before).swap_remove(moved);
    [before, after]
}

fn flipped(mut pair: Pair, row: usize, column: usize) -> Pair {
    pair[1][row][column] ^= true;
    pair
}

fn random(rng: &mut Rng) -> String {
    let size = rng.usize(1..=10);
    let kept = if rng.bool() { 0 } else { rng.usize(..8) };
    let moved = rng.usize(..8);
    let pair = pair(rng, size, kept, moved);
    input(&if rng.usize(..5) == 0 {
        flipped(pair, rng.usize(..size), rng.usize(..size))
    } else {
        pair
    })
}

fn families(rng: &mut Rng) -> Vec<Family> {
    let families = [
        ("smallest", parse("1 @ @")),
        ("smallest_unequal", parse("1 @ -")),
        ("largest", pair(rng, 10, 0, 3)),
        ("answer_1_quarter_turn", pair(rng, 4, 0, 1)),
        ("answer_2_half_turn", pair(rng, 5, 0, 2)),
        ("answer_3_three_quarter_turn", pair(rng, 4, 0, 3)),
        ("answer_4_left_and_right_swapped", pair(rng, 5, 0, 4)),
        ("answer_5_antidiagonal", pair(rng, 4, 0, 5)),
        ("answer_5_top_and_bottom_swapped", pair(rng, 5, 0, 6)),
        ("answer_5_diagonal", pair(rng, 4, 0, 7)),
        ("answer_6_unchanged", pair(rng, 5, 0, 0)),
        ("answer_7_same_number_of_tiles", parse("2 @@ -- @- -@")),
        ("tie_1_and_6", pair(rng, 4, 1, 0)),
        ("tie_2_and_6", pair(rng, 4, 2, 0)),
        ("tie_4_and_6", pair(rng, 4, 4, 0)),
        ("tie_5_and_6", pair(rng, 4, 7, 0)),
        ("tie_1_and_3", pair(rng, 5, 2, 3)),
        ("tie_3_and_4", pair(rng, 5, 5, 4)),
        ("tie_4_and_5", pair(rng, 5, 2, 4)),
        ("near_miss_first_tile", flipped(pair(rng, 4, 0, 4), 0, 0)),
        ("near_miss_centre_tile", flipped(pair(rng, 5, 0, 2), 2, 2)),
        ("near_miss_last_tile", flipped(pair(rng, 10, 0, 1), 9, 9)),
        ("answer_5_corner_tile_unchanged", parse("2 -- -@ -- -@")),
        ("tie_3_and_4_corner_tile", parse("2 -- @- -- -@")),
    ];
    families.map(|(name, pair)| (name, input(&pair))).into()
}

/// Edits both patterns alike: as they stand, and with the first turned to match the second best,
/// which keeps the symmetry between them. Then clears single tiles of either.
fn smaller(text: &str) -> Inputs {
    let [before, after] = parse(text);
    let misses =
        |image: Pattern| iter::zip(image.concat(), after.concat()).filter(|(a, b)| a != b).count();
    let best = images(&before).into_iter().position_min_by_key(misses).unwrap_or(0);
    let both = [best, 0].into_iter().flat_map(|moved| {
        let undo = [0, 3, 2, 1, 4, 5, 6, 7][moved];
        let pairs = iter::zip(edits(&images(&before)[moved]), edits(&after));
        pairs.map(move |(image, after)| [images(&image).swap_remove(undo), after])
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
    let without = |gone: [[usize; 2]; 2]| {
        let [rows, columns] =
            gone.map(|gone| (0..size).filter(|at| !gone.contains(at)).collect_vec());
        pattern(rows.len(), |row, column| tiles[rows[row]][columns[column]])
    };
    let cuts = (0..size).flat_map(|at| {
        [[[at, last - at]; 2], [[at; 2]; 2], [[at; 2], [last - at; 2]]].map(without)
    });
    let spans = cases::spans(size * size).map(|span| {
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
