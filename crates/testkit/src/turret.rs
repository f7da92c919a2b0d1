//! Laser Turret Maintenance.

use crate::{Family, Problem, Rng, batches};
use itertools::{Itertools, chain};

/// Its entry in [`PROBLEMS`](crate::PROBLEMS).
pub const PROBLEM: Problem = Problem {
    name: "turret",
    is_valid,
    families,
    random: |rng| input(&batches::a_few(rng, any_board)),
    reference,
    smaller: |text| batches::smaller(parse(text), vec![1, 3, 0, 2], smaller, input),
};

/// Each row's column.
pub type Board = Vec<usize>;

/// The boards in a clean input.
pub fn parse(input: &str) -> Vec<Board> {
    batches::parse(input, |size, numbers| numbers.take(size).collect())
}

/// A clean input that holds `boards`.
pub fn input(boards: &[Board]) -> String {
    let line = |board: &Board| format!("{} {}\n", board.len(), board.iter().join(" "));
    boards.iter().map(line).join("") + "0\n"
}

/// The output's eight boards: four quarter turns of the board, then four of its mirror image.
pub fn images(board: &Board) -> Vec<Board> {
    // After a clockwise turn, a row is an old column read from the bottom up.
    let turn = |board: &Board| -> Option<Board> {
        (0..board.len()).map(|column| board.iter().rev().position(|&at| at == column)).collect()
    };
    let turns = |board: Board| std::iter::successors(Some(board), turn).take(4);
    let mirrored = board.iter().map(|column| board.len() - 1 - column).collect();
    chain(turns(board.clone()), turns(mirrored)).collect()
}

fn reference(input: &str) -> String {
    let line = |image: Board| image.iter().map(|column| format!("{column:3}")).join("") + "\n";
    parse(input).iter().map(|board| images(board).into_iter().map(line).join("") + "\n").join("")
}

/// Whether the next row's turret can stand in `column` unattacked.
fn is_safe(above: &[usize], column: usize) -> bool {
    (1..).zip(above.iter().rev()).all(|(rows, &at)| at != column && at.abs_diff(column) != rows)
}

fn is_peaceful(board: &Board) -> bool {
    (0..board.len()).all(|row| board[row] < board.len() && is_safe(&board[..row], board[row]))
}

fn is_valid(text: &str) -> bool {
    let boards = parse(text);
    let obeys = |board: &Board| (4..=20).contains(&board.len()) && is_peaceful(board);
    input(&boards) == text && boards.iter().all(obeys)
}

/// Every non-attacking board of a size.
pub fn all_boards(size: usize) -> Vec<Board> {
    (0..size).fold(vec![vec![]], |boards: Vec<Board>, _| {
        let moves = boards.iter().cartesian_product(0..size);
        let safe = moves.filter(|(above, column)| is_safe(above, *column));
        safe.map(|(above, column)| [&above[..], &[column]].concat()).collect()
    })
}

/// A random non-attacking board: place turrets on safe cells, and start again when stuck.
fn board(rng: &mut Rng, size: usize) -> Board {
    let mut board = Vec::new();
    while board.len() < size {
        match rng.choice((0..size).filter(|&column| is_safe(&board, column)).collect_vec()) {
            Some(column) => board.push(column),
            None => board.clear(),
        }
    }
    board
}

fn any_board(rng: &mut Rng) -> Board {
    let size = rng.usize(4..=20);
    board(rng, size)
}

fn families(rng: &mut Rng) -> Vec<Family> {
    let mut sized = |sizes: &[usize]| sizes.iter().map(|&size| board(rng, size)).collect_vec();
    let has_turn = |quarters: usize| move |board: &Board| images(board)[quarters] == *board;
    let has_no_symmetry = |board: &Board| images(board).iter().all_unique();
    let families = [
        ("smallest", sized(&[4])),
        ("largest", sized(&[20])),
        ("last_one_digit_column", sized(&[10])),
        ("two_digit_columns", sized(&[11])),
        ("small_after_large", sized(&[20, 4])),
        ("large_after_small", sized(&[4, 20])),
        ("same_size_twice", sized(&[5, 5])),
        ("every_size", sized(&(4..=20).collect_vec())),
        ("symmetric_by_quarter_turn", all_boards(5).into_iter().filter(has_turn(1)).collect()),
        ("symmetric_by_half_turn", all_boards(6).into_iter().filter(has_turn(2)).take(1).collect()),
        (
            "eight_different_images",
            all_boards(7).into_iter().filter(has_no_symmetry).take(1).collect(),
        ),
        ("many_cases", (0..1000).map(|_| any_board(rng)).collect()),
    ];
    families.map(|(name, boards)| (name, input(&boards))).into()
}

/// Taking a turret away mostly leaves others attacking, so this also offers other boards: all
/// those up to size 6, and three of each larger size.
fn smaller(larger: &Board) -> Vec<Board> {
    let others = (4..larger.len()).flat_map(|size| match size {
        ..=6 => all_boards(size),
        _ => (0..3).map(|seed| board(&mut Rng::with_seed(seed), size)).collect(),
    });
    let without = |&gone: &usize| -> Board {
        larger.iter().filter(|&&at| at != gone).map(|&at| at - usize::from(at > gone)).collect()
    };
    chain(others, larger.iter().map(without).filter(is_peaceful)).collect()
}
