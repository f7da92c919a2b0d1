//! `cargo xtask draw`.

use crate::checkout::{Checkout, OURS, TOOLS, WORKSPACE};
use crate::command::{Said, said};
use pretty_assertions::assert_eq;
use std::fs;
use std::process::Command;

/// Draws `input` to `a.svg` in a temporary folder, with the real solutions at hand.
fn draw_in(folder: &Checkout, name: &str, input: &[u8], options: &[&str]) -> Said {
    let mut tools = Command::new(&*TOOLS);
    tools.current_dir(folder.write("a.in", input).path(""));
    said(tools.args(["draw", name, "a.in", "--out", "a.svg"]).args(options))
}

fn draw(name: &str, input: impl AsRef<[u8]>) -> (Said, Option<String>) {
    let folder = Checkout::new();
    (draw_in(&folder, name, input.as_ref(), &[]), folder.read("a.svg"))
}

fn in_the_docs(name: &str, end: &str) -> String {
    fs::read_to_string(WORKSPACE.root.join(format!("docs/pictures/{name}.{end}"))).unwrap()
}

#[test]
fn the_pictures_in_the_docs_are_fresh() {
    for name in OURS {
        let picture = draw(name, in_the_docs(name, "in")).1;
        assert!(
            picture == Some(in_the_docs(name, "svg")),
            "{name}.svg is stale: run `just pictures`"
        );
    }
}

#[test]
fn an_untidy_file_gives_the_same_picture() {
    for name in OURS {
        let clean = in_the_docs(name, "in");
        let untidy = format!("\u{feff}{}notes", clean.replace('\n', "\u{a0}\r\n"));
        assert!(draw(name, untidy).1.unwrap() == draw(name, clean).1.unwrap());
    }
}

#[test]
fn a_bad_file_is_refused_at_its_line_and_gets_no_picture() {
    for (name, input, message) in [
        ("cubes", "2\n2 1 0\n2 2 0\n", "line 3: height 2 exceeds the 1 above it"),
        ("transform", "2\n@-\n-x\n@-\n--\n", "line 3: expected @ or -"),
        ("transform", "", "line 1: expected the size, found the end of the input"),
    ] {
        let (said, picture) = draw(name, input);
        said.is(1, &[message]);
        assert_eq!(picture, None);
    }
}

#[test]
fn a_long_file_is_cut_short_but_read_to_its_end() {
    let cases = "4 1 3 0 2\n".repeat(50);
    let (said, picture) = draw("turret", &cases);
    let note = "Only the first 3 of 50 cases are drawn.";
    let picture = picture.unwrap();
    said.is(0, &[note]);
    assert!(picture.contains(note));
    assert_eq!(picture.matches("<circle").count(), 3 * 8 * 4);
    draw("turret", cases + "2 0 0").0.is(1, &["line 51: column 0 is used twice"]);
}

#[test]
fn the_least_answer_is_marked() {
    let picture = draw("transform", "2 @- -- @- --").1.unwrap();
    assert!(picture.contains("Answer 5") && picture.contains("5: diagonal mirror ✓"));
    assert_eq!(picture.matches('✓').count(), 1);
    assert!(!draw("transform", "1 @ -").1.unwrap().contains('✓'));
}

#[test]
fn only_its_own_unedited_picture_is_replaced_unless_forced() {
    let checkout = Checkout::new();
    let draw =
        |input: &str, options: &[&str]| draw_in(&checkout, "turret", input.as_bytes(), options);
    draw("1 0", &[]).is(0, &[]);
    draw("2 0 1", &[]).is(0, &[]);
    for mine in [checkout.read("a.svg").unwrap().replace("white", "pink"), "<svg/>".into()] {
        checkout.write("a.svg", &mine);
        draw("1 0", &[]).is(2, &["a.svg", "--force"]);
        assert_eq!(checkout.read("a.svg"), Some(mine));
    }
    draw("1 0", &["--force"]).is(0, &["wrote a.svg"]);
}
