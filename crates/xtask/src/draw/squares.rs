//! What boards and patterns share: a square of cells, and the names of its eight images.

use super::sheet::{LINE, PALE, Panel, rectangle};
use svg::node::element::{Group, Path, path::Data};

/// In the order of the reference's images.
pub const IMAGES: [&str; 8] = [
    "unchanged",
    "90° clockwise",
    "180°",
    "270° clockwise",
    "left-right mirror",
    "antidiagonal mirror",
    "top-bottom mirror",
    "diagonal mirror",
];

/// The side of one cell in a square of `size` cells.
pub fn cell(size: usize) -> f32 {
    (150 / size).clamp(12, 40) as f32
}

/// A square of empty cells.
pub fn empty(caption: String, size: usize) -> Panel {
    let side = cell(size) * size as f32;
    let lines = (0..=size).map(|line| cell(size) * line as f32).fold(Data::new(), |data, at| {
        data.move_to((at, 0)).vertical_line_by(side).move_to((0, at)).horizontal_line_by(side)
    });
    let drawing = Group::new()
        .add(rectangle((0.0, 0.0), (side, side), PALE))
        .add(Path::new().set("d", lines).set("stroke", LINE));
    Panel { caption, drawing, size: (side, side) }
}
