//! Before, after, and the eight images in the order of their answers.

use super::sheet::{INK, Panel, Sheet, rectangle};
use super::squares::{self, IMAGES};
use itertools::{Itertools, iproduct};
use svg::Node;
use testkit::transform::{ANSWERS, Pattern, answer, images, parse};

const WINNER: &str = "#15803d";

pub fn draw(input: &str, sheet: &mut Sheet) {
    let pair = parse(input);
    let ([before, after], answer) = (&pair, answer(&pair));
    let images = images(before);
    let winner = (0..8).find(|&image| ANSWERS[image] == answer && images[image] == *after);
    let reason = winner.map_or("no image fits", |image| IMAGES[image]);
    sheet.heading(&format!("Answer {answer}: {reason}"));
    sheet.row([panel("before".into(), before, INK), panel("after".into(), after, INK)]);
    let mut panels = (0..8).sorted_by_key(|&image| ANSWERS[image]).map(|image| {
        let (caption, tiles) = (format!("{}: {}", ANSWERS[image], IMAGES[image]), &images[image]);
        if Some(image) == winner { marked(caption, tiles) } else { panel(caption, tiles, INK) }
    });
    sheet.row(panels.by_ref().take(4));
    sheet.row(panels);
}

fn panel(caption: String, tiles: &Pattern, colour: &str) -> Panel {
    let size = tiles.len();
    let mut panel = squares::empty(caption, size);
    let cell = squares::cell(size);
    for (row, column) in iproduct!(0..size, 0..size).filter(|&(row, column)| tiles[row][column]) {
        let corner = (column as f32 * cell + 1.0, row as f32 * cell + 1.0);
        panel.drawing.append(rectangle(corner, (cell - 2.0, cell - 2.0), colour));
    }
    panel
}

fn marked(caption: String, tiles: &Pattern) -> Panel {
    let mut panel = panel(caption + " ✓", tiles, WINNER);
    let frame = rectangle((-3.0, -3.0), (panel.size.0 + 6.0, panel.size.1 + 6.0), "none");
    panel.drawing.append(frame.set("stroke", WINNER).set("stroke-width", 3));
    panel
}
