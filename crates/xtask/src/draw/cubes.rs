//! A stacking and its rotations in a room's corner: row 0 along the right wall, column 0 along
//! the left. From this side no visible face hides part of another, so their order is free.

use super::sheet::{INK, LINE, PALE, Panel, Sheet, text};
use itertools::{Itertools, iproduct};
use svg::Node;
use svg::node::element::{Group, Path, path::Data};
use testkit::cubes::{Cube, Stacking, cubes, height, parse, rotations, sides};

/// The colours of the faces that look along the rows' axis, the columns' axis, and up.
const SHADES: [&str; 3] = ["#60a5fa", "#2f6fd6", "#dbeafe"];

pub fn draw(input: &str, sheet: &mut Sheet) {
    super::draw_cases(&parse(input), sheet, |given, sheet| {
        let [left, right] = rotations(given);
        let views = [("as given", given), ("left rotation", &left), ("right rotation", &right)];
        sheet.row(views.map(|(caption, stacking)| panel(caption, stacking)));
    })
}

fn panel(caption: &str, stacking: &Stacking) -> Panel {
    let room = Room::around(stacking);
    let mut drawing = Group::new().set("stroke-width", 0.6).set("stroke-linejoin", "round");
    for axis in 0..3 {
        let wall = iproduct!(0..room.side, 0..room.side).map(|(u, v)| {
            let mut corner = [0, u, v];
            corner.rotate_right(axis);
            corner
        });
        drawing.append(room.faces(axis, wall).set("fill", PALE).set("stroke", LINE));
    }
    let is_empty = |&[i, j, k]: &Cube| k >= height(stacking, i, j);
    for (axis, shade) in SHADES.into_iter().enumerate() {
        let open = cubes(stacking).update(|cube| cube[axis] += 1).filter(is_empty);
        drawing.append(room.faces(axis, open).set("fill", shade).set("stroke", INK));
    }
    for (i, row) in stacking.iter().enumerate() {
        for (j, &height) in row.iter().enumerate() {
            let (x, y) = room.point([i, j, height]);
            let font = room.edge / 2;
            let middle = (x, y + (room.edge * 7 / 10) as f32);
            drawing.append(text(&height.to_string(), middle, font).set("text-anchor", "middle"));
        }
    }
    let size = (room.point([0, room.side, 0]).0, room.point([room.side, room.side, 0]).1);
    Panel { caption: caption.to_string(), drawing, size }
}

/// A cubic room, seen along its long diagonal.
struct Room {
    /// In cubes.
    side: usize,
    /// A cube's edge, in pixels.
    edge: usize,
}

impl Room {
    fn around(stacking: &Stacking) -> Room {
        let side = sides(stacking).into_iter().fold(0, usize::max) + 1;
        Room { side, edge: (140 / side).clamp(16, 40) }
    }

    fn point(&self, [i, j, k]: Cube) -> (f32, f32) {
        let across = self.side + j - i;
        let down = 2 * (self.side - k) + i + j;
        // 7/8 is cos 30°, near enough, and keeps the coordinates short.
        ((across * self.edge) as f32 * 0.875, (down * self.edge) as f32 * 0.5)
    }

    /// The unit squares across `axis` that start at `corners`.
    fn faces(&self, axis: usize, corners: impl Iterator<Item = Cube>) -> Path {
        let outline = corners.fold(Data::new(), |data, corner| {
            let [first, second, third, fourth] = [(0, 0), (1, 0), (1, 1), (0, 1)].map(|(u, v)| {
                let mut point = corner;
                point[(axis + 1) % 3] += u;
                point[(axis + 2) % 3] += v;
                self.point(point)
            });
            data.move_to(first).line_to(second).line_to(third).line_to(fourth).close()
        });
        Path::new().set("d", outline)
    }
}
