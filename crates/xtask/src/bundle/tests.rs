use super::{bundle, check_compiles};
use pretty_assertions::assert_eq;

const LIB: &str = "//! Shapes.

pub mod circle;
pub mod point;
pub mod square;

#[cfg(test)]
mod tests;
";

const SQUARE: &str = "use super::point::ORIGIN;

/// A corner.
///
/// ```
/// assert_eq!(geom::square::corner(), 0);
/// ```
pub fn corner() -> u8 {
    ORIGIN // not circle::CENTRE
}

/// Checks.
#[cfg(test)]
mod tests {
    const BRACE: char = '}';
}
";

fn bundled(main: &str) -> anyhow::Result<String> {
    let crates = tempfile::tempdir()?;
    for (path, text) in [
        ("demo/src/main.rs", main),
        ("geom/src/lib.rs", LIB),
        ("geom/src/circle.rs", "pub const CENTRE: u8 = 0;\n"),
        ("geom/src/point.rs", "\u{feff}/// Zero.\r\npub const ORIGIN: u8 = 0;"),
        ("geom/src/square.rs", SQUARE),
    ] {
        let path = crates.path().join(path);
        fs_err::create_dir_all(path.parent().unwrap())?;
        fs_err::write(path, text)?;
    }
    let text = bundle(crates.path(), "demo")?;
    check_compiles(&text)?;
    Ok(text)
}

#[test]
fn keeps_used_modules_and_comments_and_drops_tests_and_examples() {
    let expected = "fn main() { geom::square::corner(); }

// Library code, copied in by `just bundle`.

#[allow(dead_code)]
mod geom {
//! Shapes.

pub mod square {
use super::point::ORIGIN;

/// A corner.
pub fn corner() -> u8 {
    ORIGIN // not circle::CENTRE
}
}

pub mod point {
/// Zero.
pub const ORIGIN: u8 = 0;
}
}
";
    assert_eq!(bundled("fn main() { geom::square::corner(); }").unwrap(), expected);
}

#[test]
fn says_what_it_cannot_inline() {
    for (main, cause) in [
        ("mod extra;\nfn main() {}", "`mod extra;` works only in a lib.rs"),
        ("#[path = \"/a.rs\"] mod a;\nfn main() {}", "`# [ path` cannot go to a judge"),
        ("fn main() { print!(\"{}\", include_str!(\"/a\")); }", "`include_str !`"),
        ("fn main() { env!(\"HOME\"); }", "`env !`"),
        ("fn main() { #[cfg(test)] panic!(); }", "`cfg ( test )`"),
        ("fn main() {} // 90\u{b0}", "not ASCII"),
        ("fn main() {}\nfn 1() {}", "line 2"),
        ("use itertools::chain;\nfn main() {}", "would not compile alone in edition 2015"),
        ("fn main() { let gen = 1; }", "would not compile alone in edition 2024"),
    ] {
        let message = format!("{:#}", bundled(main).unwrap_err());
        assert!(message.contains(cause), "{main}: {message}");
    }
}
