//! The page: headings and rows of captioned panels. It brings its own background, so it reads
//! the same on a light and on a dark page.

use svg::node::element::{Group, Rectangle, Text};
use svg::{Document, Node};

pub const INK: &str = "#1f2937";
pub const LINE: &str = "#b6c0cc";
pub const PALE: &str = "#eef2f6";

const GAP: f32 = 20.0;
const CAPTION: f32 = 22.0;
/// Room for the longest caption, and for a heading's character.
const LEAST_WIDTH: f32 = 176.0;
const HEADING_LETTER: f32 = 11.0;

/// A drawing that fits between (0, 0) and its size.
pub struct Panel {
    pub caption: String,
    pub drawing: Group,
    pub size: (f32, f32),
}

#[derive(Default)]
pub struct Sheet {
    content: Group,
    width: f32,
    height: f32,
}

impl Sheet {
    pub fn heading(&mut self, words: &str) {
        self.height += GAP + 14.0;
        self.content.append(text(words, (GAP, self.height), 16).set("font-weight", "bold"));
        self.width = self.width.max(GAP + HEADING_LETTER * words.len() as f32);
    }

    pub fn row(&mut self, panels: impl IntoIterator<Item = Panel>) {
        let mut x = 0.0;
        let y = self.height + GAP + CAPTION - 6.0;
        for Panel { caption, drawing, size: (width, height) } in panels {
            x += GAP;
            self.content.append(text(&caption, (x, y - 9.0), 13));
            self.content.append(drawing.set("transform", format!("translate({x} {y})")));
            x += width.max(LEAST_WIDTH).ceil();
            self.width = self.width.max(x);
            self.height = self.height.max(y + height.ceil());
        }
    }

    pub fn into_svg(self) -> String {
        let (width, height) = (self.width + GAP, self.height + GAP);
        let document = Document::new()
            .set("width", width)
            .set("height", height)
            .set("viewBox", (0, 0, width, height))
            .set("font-family", "sans-serif")
            .add(rectangle((0.0, 0.0), (width, height), "white").set("rx", 8))
            .add(self.content.set("fill", INK));
        format!("{document}\n")
    }
}

pub fn text(words: &str, (x, y): (f32, f32), size: usize) -> Text {
    Text::new(words).set("x", x).set("y", y).set("font-size", size)
}

pub fn rectangle((x, y): (f32, f32), (width, height): (f32, f32), fill: &str) -> Rectangle {
    let sized = Rectangle::new().set("width", width).set("height", height);
    sized.set("x", x).set("y", y).set("fill", fill)
}
