//! The eight boards, each row with the number that the output has for it.

use super::sheet::{Panel, Sheet, text};
use super::squares::{self, IMAGES};
use svg::{Node, node::element::Circle};
use testkit::turret::{Board, images, parse};

pub fn draw(input: &str, sheet: &mut Sheet) {
    super::draw_cases(&parse(input), sheet, |board, sheet| {
        let mut panels = images(board).into_iter().enumerate().map(panel);
        sheet.row(panels.by_ref().take(4));
        sheet.row(panels);
    })
}

fn panel((line, board): (usize, Board)) -> Panel {
    let mut panel = squares::empty(format!("{}: {}", line + 1, IMAGES[line]), board.len());
    let cell = squares::cell(board.len());
    panel.size.0 += 20.0;
    for (row, &column) in board.iter().enumerate() {
        let [y, x] = [row, column].map(|at| (at as f32 + 0.5) * cell);
        let turret = Circle::new().set("cx", x).set("cy", y).set("r", cell * 0.375);
        panel.drawing.append(turret.set("fill", "#c2410c"));
        let number = text(&column.to_string(), (panel.size.0 - 2.0, y + 4.0), 11);
        panel.drawing.append(number.set("text-anchor", "end"));
    }
    panel
}
