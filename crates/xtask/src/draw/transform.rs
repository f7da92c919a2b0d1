//! Before, after, and the eight images in the order of their answers.

use super::sheet::{INK, Panel, Sheet, rectangle};
use super::squares::{self, IMAGES};
use itertools::{Itertools, iproduct};
use svg::Node;
use testkit::transform::{Change, Pattern, answer, fitting, parse};

const WINNER: &str = "#15803d";

pub fn draw(input: &str, sheet: &mut Sheet) {
    let pair = parse(input);
    let [before, after] = &pair;
    let name = |change: Change| IMAGES[change as usize];
    let winner = fitting(&pair).min_by_key(|change| change.answer());
    let reason = winner.map_or("no image fits", name);
    sheet.heading(&format!("Answer {}: {reason}", answer(&pair)));
    sheet.row([panel("before".into(), before, INK), panel("after".into(), after, INK)]);
    let mut panels = Change::ALL.into_iter().sorted_by_key(|it| it.answer()).map(|change| {
        let caption = format!("{}: {}", change.answer(), name(change));
        let tiles = change.image(before);
        if Some(change) == winner { marked(caption, &tiles) } else { panel(caption, &tiles, INK) }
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
