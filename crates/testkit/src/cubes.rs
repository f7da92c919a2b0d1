//! Stacking Cubes.

use crate::{Family, Problem, Rng, batches};
use itertools::{Itertools, chain, iproduct};

/// Its entry in [`PROBLEMS`](crate::PROBLEMS).
pub const PROBLEM: Problem = Problem {
    name: "cubes",
    is_valid,
    families,
    random: |rng| input(&batches::a_few(rng, any_stacking)),
    reference,
    smaller: |text| batches::smaller(parse(text), vec![vec![1]], smaller, input),
};

/// Rows of heights.
pub type Stacking = Vec<Vec<usize>>;

/// A row, a column and a level.
pub type Cube = [usize; 3];

/// The stackings in a clean input.
pub fn parse(input: &str) -> Vec<Stacking> {
    batches::parse(input, |rows, numbers| {
        let all = (0..rows).map(|_| numbers.take_while(|&height| height > 0).collect_vec());
        all.take_while(|row| !row.is_empty()).collect()
    })
}

/// A clean input that holds `stackings`.
pub fn input(stackings: &[Stacking]) -> String {
    let case = |rows: &Stacking| format!("{}\n{}", rows.len(), lines(rows, " 0\n"));
    stackings.iter().map(case).join("") + "0\n"
}

fn lines(stacking: &Stacking, end: &str) -> String {
    stacking.iter().map(|row| row.iter().join(" ") + end).join("")
}

/// The height in row i, column j, which is 0 where there is no stack.
pub fn height(stacking: &Stacking, i: usize, j: usize) -> usize {
    stacking.get(i).and_then(|row| row.get(j)).map_or(0, |&height| height)
}

/// The numbers of rows, columns and levels.
pub fn sides(stacking: &Stacking) -> [usize; 3] {
    [stacking.len(), stacking[0].len(), stacking[0][0]]
}

/// The cubes of a stacking, from the corner outwards along each axis.
pub fn cubes(stacking: &Stacking) -> impl Iterator<Item = Cube> {
    stacking.iter().enumerate().flat_map(|(i, row)| {
        row.iter().enumerate().flat_map(move |(j, &height)| (0..height).map(move |k| [i, j, k]))
    })
}

/// The stacking that `cubes` make.
pub fn stack(cubes: impl Iterator<Item = Cube>) -> Stacking {
    let mut rows = Stacking::new();
    for [i, j, _] in cubes {
        rows.resize(rows.len().max(i + 1), Vec::new());
        let row = &mut rows[i];
        row.resize(row.len().max(j + 1), 0);
        row[j] += 1;
    }
    rows
}

/// The left and the right rotation, cube by cube.
pub fn rotations(stacking: &Stacking) -> [Stacking; 2] {
    [
        stack(cubes(stacking).map(|[i, j, k]| [k, i, j])),
        stack(cubes(stacking).map(|[i, j, k]| [j, k, i])),
    ]
}

/// The stackings of 1 cube, of 2, and so on: each is a smaller one with a cube added.
pub fn all_by_volume() -> impl Iterator<Item = Vec<Stacking>> {
    let larger = |all: &Vec<Stacking>| Some(all.iter().flat_map(with_one_more).unique().collect());
    std::iter::successors(Some(vec![vec![vec![1]]]), larger)
}

fn with_one_more(rows: &Stacking) -> Vec<Stacking> {
    let height = |i: usize, j: usize| height(rows, i, j);
    let places = iproduct!(0..=rows.len(), 0..=rows[0].len()).filter(|&(i, j)| {
        (i == 0 || height(i - 1, j) > height(i, j)) && (j == 0 || height(i, j - 1) > height(i, j))
    });
    places.map(|(i, j)| stack(cubes(rows).chain([[i, j, height(i, j)]]))).collect()
}

fn is_valid(text: &str) -> bool {
    let stackings = parse(text);
    let obeys = |rows: &Stacking| {
        let stands = |(i, j): (usize, usize)| {
            (height(rows, i + 1, j).max(height(rows, i, j + 1))..=20).contains(&height(rows, i, j))
        };
        (1..=11).contains(&rows.len())
            && rows.iter().all(|row| row.len() <= 20)
            && iproduct!(0..11, 0..20).all(stands)
    };
    input(&stackings) == text && stackings.iter().all(obeys)
}

fn reference(input: &str) -> String {
    let case = |given: &Stacking| rotations(given).map(|turned| lines(&turned, "\n")).join("\n");
    parse(input).iter().map(case).join("\n\n")
}

/// A random stacking whose rows are 0 to 2 shorter than the one above, and whose heights drop by 1
/// one time in three. The benchmark's workload is defined as these.
pub fn any_stacking(rng: &mut Rng) -> Stacking {
    let rows = rng.usize(1..=11);
    let width = rng.usize(1..=20);
    let ceiling = rng.usize(1..=20);
    let mut above = vec![ceiling; width];
    let next_row = |_| {
        let mut left = ceiling;
        let next_height = |&above: &usize| {
            left = (left.min(above) - usize::from(rng.usize(..3) == 0)).max(1);
            left
        };
        let row = above.iter().map(next_height).collect_vec();
        above = row[..row.len().saturating_sub(rng.usize(0..=2)).max(1)].to_vec();
        row
    };
    (0..rows).map(next_row).collect()
}

fn families(rng: &mut Rng) -> Vec<Family> {
    let block = |rows: usize, width: usize, height: usize| vec![vec![height; width]; rows];
    let cut = |keep: fn(&Cube) -> bool| stack(cubes(&block(11, 20, 20)).filter(keep));
    let families = [
        ("smallest", vec![block(1, 1, 1)]),
        ("largest", vec![block(11, 20, 20)]),
        ("three_different_sides", vec![block(2, 3, 4)]),
        ("tallest_tower", vec![block(1, 1, 20)]),
        ("longest_row", vec![block(1, 20, 1)]),
        ("most_rows", vec![block(11, 1, 1)]),
        ("symmetric", vec![cut(|[i, j, k]| i + j + k < 4)]),
        ("two_digit_heights", vec![cut(|[i, j, k]| i + j + k < 11)]),
        ("steep_drops", vec![cut(|[i, j, k]| (i + 1) * (j + 1) * (k + 1) <= 20)]),
        ("same_case_twice", vec![block(1, 2, 1); 2]),
        ("small_after_large", vec![block(11, 20, 20), block(1, 1, 1)]),
        ("random_slope", vec![any_stacking(rng)]),
        ("many_cases", (0..1000).map(|_| any_stacking(rng)).collect()),
    ];
    families.map(|(name, stackings)| (name, input(&stackings))).into()
}

/// Without a span of rows, columns or levels, and then with a stack that stands above its
/// neighbours lowered by much, by half or by one.
fn smaller(stacking: &Stacking) -> Vec<Stacking> {
    let sides = sides(stacking);
    let spans = (0..3).flat_map(|axis| batches::spans(sides[axis]).skip(1).map(move |s| (axis, s)));
    let sliced =
        spans.sorted_by_key(|(axis, span)| sides[*axis] / span.len()).map(|(axis, span)| {
            stack(cubes(stacking).filter(|cube| !span.contains(&cube[axis])).update(|cube| {
                cube[axis] -= if cube[axis] < span.start { 0 } else { span.len() };
            }))
        });
    // From the far corner, since lowering a stack frees those nearer to the walls.
    let cuts = iproduct!((0..sides[0]).rev(), (0..sides[1]).rev()).flat_map(|(i, j)| {
        let low = height(stacking, i + 1, j).max(height(stacking, i, j + 1));
        let top = height(stacking, i, j);
        let levels = [low, low + 1, low.midpoint(top), top.max(low + 1) - 1];
        levels.into_iter().filter(move |&level| level < top).map(move |level| (i, j, level))
    });
    let lowered = cuts.map(|(row, column, level)| {
        stack(cubes(stacking).filter(|&[i, j, k]| (i, j) != (row, column) || k < level))
    });
    chain(sliced, lowered).filter(|rows| !rows.is_empty()).unique().collect()
}
