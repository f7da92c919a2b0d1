//! A submission holds what its solution reaches and does what `cargo run` does, or is refused.

use super::checkout::{Checkout, TOOLS, said};
use crate::programs::WORKSPACE;
use pretty_assertions::assert_eq;
use std::env::consts::EXE_SUFFIX;
use std::process::Command;

const SUBMISSION: &str = "crates/demo/submission.rs";

/// A problem `demo` on a library `geom` of these files.
fn demo(main: &str, library: &[(&str, &str)]) -> Checkout {
    let checkout = Checkout::new();
    checkout.package("geom", "lib.rs", "", "");
    checkout.package("demo", "main.rs", main, "[dependencies]\ngeom.path = '../geom'");
    for (file, text) in library {
        checkout.write(&format!("crates/geom/src/{file}"), text);
    }
    checkout
}

/// Asserts that both cargo's binary and the bundled program print `output`, and returns the bundle.
#[track_caller]
fn assert_both_print(checkout: &Checkout, output: &str) -> String {
    checkout.xtask(&["bundle"]).is(0, &[]);
    said(checkout.command("rustc", "").arg(SUBMISSION)).is(0, &[]);
    for program in ["target/checked/demo", "submission"] {
        let program = checkout.path(&format!("{program}{EXE_SUFFIX}"));
        assert_eq!(said(&mut Command::new(program)).is(0, &[]), output);
    }
    checkout.read(SUBMISSION).unwrap()
}

#[test]
fn the_committed_submissions_are_fresh() {
    let mut tools = Command::new(&*TOOLS);
    said(tools.args(["bundle", "--check"]).current_dir(&WORKSPACE.root)).is(0, &[]);
}

#[test]
fn only_what_is_reached_goes_in_and_additions_change_nothing() {
    let main = "/// As written.\nfn main() { print!(\"{}\", geom::Square::new().side()); }\n";
    let (lib, square) = (
        "mod square;\npub use self::square::{Square /*1*/};\n/*2*/",
        "use std::{cmp::max /*3*/};\n\npub struct Square(u8); // its side\n\n\
         impl Square {\n    /*4*/pub fn new() -> Self { Square(2) }\n\n    \
         // A reason.\n    /*5*/pub fn side(&self) -> u8 {\n        max(self.0, 1)\n    }\n}\n/*6*/",
    );
    let additions = [
        ", Circle",
        "pub fn side() {}\npub fn main() {}\n#[cfg(test)]\nmod missing;",
        ", fmt::Write",
        "// Why not.\n    pub fn area(&self) -> u8 { self.0 * self.0 }\n    pub const UNIT: u8 = 1;\n    ",
        "/// A {Circle}.\n    ///\n    /// ```\n    /// geom::Circle::new();\n    /// ```\n    ",
        "pub struct Circle;\nimpl Circle { pub fn new() -> Self { write!(String::new(), \"\").ok(); Circle } }\n\
         impl From<Circle> for Square { fn from(_: Circle) -> Self { Square(0) } }",
    ];
    let expected = format!(
        "{main}
mod geom {{
    mod square {{
        use std::cmp::max;

        pub struct Square(u8); // its side

        impl Square {{
            pub fn new() -> Self {{ Square(2) }}

            // A reason.
            pub fn side(&self) -> u8 {{
                max(self.0, 1)
            }}
        }}
    }}

    pub use self::square::Square;
}}
"
    );
    for additions in [[""; 6], additions] {
        let fill = |text: &str| {
            (1..)
                .zip(additions)
                .fold(text.to_string(), |text, (at, new)| text.replace(&format!("/*{at}*/"), new))
        };
        let checkout = demo(main, &[("lib.rs", &fill(lib)), ("square.rs", &fill(square))]);
        let bundle = assert_both_print(&checkout, "2");
        let (first_line, rest) = bundle.split_once('\n').unwrap();
        assert!(
            first_line.starts_with("// Generated")
                && first_line.contains("crates/demo/src/main.rs")
        );
        assert_eq!(rest, expected);
    }
}

#[test]
fn docs_go_and_nothing_else_changes() {
    let lib = "\u{feff}/// ```n``` is a count.\r\npub fn text() -> &'static str {\r\n    \
               #[cfg(any())]\r\n    print!(\"debug\");\r\n    \"a\r\n/// b\r\n\"\r\n}";
    let main = "/// ```n``` too.\nfn main() {\n#[cfg(any())]\nprint!(\"debug\");\nprint!(\"{}\", geom::text()) }";
    assert_both_print(&demo(main, &[("lib.rs", lib)]), "a\n/// b\n");
}

#[test]
fn names_are_followed_through_aliases_globs_traits_and_macros() {
    let main = r#"
        use geom as g;
        use geom::stacking as s;
        use geom::*;
        type Alias = g::Tower;
        fn main() {
            use geom::deep::inner::{three as third, Twice as _};
            if let Ok(_) = std::fs::read("") { return } else { print!("") }
            let env = 1;
            if env != 2 {
                print!("{} {} {} {} {} {FIVE}", s::one(), gcd(), third(), 2.twice(), Alias::new().0);
            }
        }"#;
    let lib = "
        pub mod deep { pub mod inner; }
        mod gcd;
        pub mod stacking;
        pub use self::gcd::*;
        pub const FIVE: u8 = 5;
        pub struct Tower(pub String);";
    let stacking = r#"
        use std::fmt::Write;
        const ONE: u8 = 1;
        macro_rules! one { () => { ONE }; }
        pub fn one() -> u8 { one!() }
        impl crate::Tower {
            pub fn new() -> Self { Self::of(7) }
            fn of(n: u8) -> Self {
                let mut text = String::new();
                write!(text, "{}", n).unwrap();
                crate::Tower(text)
            }
        }"#;
    let inner = "
        pub fn three() -> u8 { 3 }
        pub trait Twice { fn twice(self) -> Self; }
        impl Twice for i32 { fn twice(self) -> i32 { 2 * self } }";
    let gcd = "use super::*; pub fn gcd() -> u8 { FIVE - 3 }";
    let library =
        [("lib.rs", lib), ("stacking.rs", stacking), ("deep/inner/mod.rs", inner), ("gcd.rs", gcd)];
    assert_both_print(&demo(main, &library), "1 2 3 4 7 5");
}

#[test]
fn source_may_be_in_any_language_and_say_any_word() {
    let main = "// 旋转: unsafe, include!(env)\nfn main() { print!(\"{}\", geom::word()); }";
    let lib = "/// Слово.\npub fn word() -> char {\n    'ж' // поворот\n}";
    let bundle = assert_both_print(&demo(main, &[("lib.rs", lib)]), "ж");
    assert!(bundle.contains("旋转") && bundle.contains("поворот"));
}

#[test]
fn what_would_differ_at_a_judge_is_refused_at_the_users_line() {
    let checkout = demo("", &[]);
    let include = format!("include_str!({:?});", checkout.path("Cargo.toml"));
    let drops = "struct A; impl Drop for A { fn drop(&mut self) { print!(\"a\") } } ".to_string()
        + "if let None = Some(&A) {} else { print!(\"b\") }";
    let long = format!("/*{}*/", "x".repeat(70_000));
    for (code, causes) in [
        ("for _ in [1u8, 2].into_iter() {}", &["in 2018", "into_iter", "main.rs:2:"][..]),
        (&drops, &["shorter lifetime", "main.rs:2:"]),
        ("let gen = 1;", &["in 2024", "main.rs:2:"]),
        ("let n: u8 = \"one\";", &["cargo says", "mismatched types", "main.rs:2:"]),
        ("env!(\"PATH\");", &["the variable PATH"]),
        (&include, &["the file", "Cargo.toml"]),
        (&long, &["64 KB"]),
    ] {
        checkout.write("crates/demo/src/main.rs", format!("fn main() {{\n{code}\n}}"));
        checkout.xtask(&["bundle"]).is(2, causes);
        assert_eq!(checkout.read(SUBMISSION), None);
    }
    checkout.package(
        "demo",
        "main.rs",
        "fn main() {}",
        "[features]\ndefault = ['local']\nlocal = []",
    );
    checkout.xtask(&["bundle"]).is(2, &["feature \"local\""]);
}

#[test]
fn a_stale_file_is_replaced_but_not_one_of_the_users_own() {
    let checkout = demo("fn main() {}", &[]);
    checkout.write(SUBMISSION, "mine").xtask(&["bundle"]).is(2, &["submission.rs", "--force"]);
    assert_eq!(checkout.read(SUBMISSION).unwrap(), "mine");
    checkout.xtask(&["bundle", "--force"]).is(0, &[]);
    checkout.write("crates/demo/src/main.rs", "fn main() { print!(\"new\") }");
    checkout.xtask(&["bundle", "--check"]).is(2, &["stale"]);
    assert_both_print(&checkout, "new");
}
