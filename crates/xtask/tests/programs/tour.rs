//! Calls every public function of both libraries, compiled whole in the edition under test.

#[path = "../../../fastio/src/lib.rs"]
mod fastio;
#[path = "../../../geom/src/lib.rs"]
mod geom;

use geom::{Board, Grid, Stacking, Symmetry};
use std::io::Write;

fn solve(input: &mut fastio::Reader, output: &mut fastio::Writer) -> Result<(), fastio::Error> {
    let size = input.case_size(geom::MAX_SIZE)?.ok_or("no case")?;
    let board = Board::new(&input.integers::<u8>(size, "a column")?)?;
    let turn = Symmetry::Transpose.then(Symmetry::SwapTopBottom).inverse();
    output.aligned_lines(std::iter::once(board.image(turn).columns()))?;

    let mut grid = Grid::new(vec![input.word("a row")?.to_string(), input.line("a row")?.into()])?;
    for cell in grid.cells() {
        grid[cell] = u8::to_ascii_uppercase(&grid[cell]);
    }
    let [turned] = grid.trimmed(&b'.').images([turn]);
    assert!(grid.trimmed(&b'.').maps_to(&turned, turn) && turn.apply((0, 0), 2) == (0, 1));
    turned.rows().try_for_each(|row| output.write_all(row))?;

    let mut stacking = Stacking::new([[input.parse("a height")?, input.small_number("a height")?]])?;
    output.spaced_lines(stacking.rotated_right().rows())?;
    stacking.clear();
    output.integer_line(&[input.number::<i64>("a term")?, stacking.rows().count() as i64])?;
    Ok(writeln!(output, "{} {}", input.number::<f64>("a term")?, input.at_end()?)?)
}

fn main() {
    fastio::main(solve);
}
