//! A submission holds what its solution reaches and does what `cargo run` does, or is refused.

use crate::checkout::{Checkout, TOOLS, WORKSPACE};
use crate::command::said;
use pretty_assertions::assert_eq;
use std::env::consts::EXE_SUFFIX;
use std::process::Command;

const MAIN: &str = "zz_demo/src/main.rs";
const LIB: &str = "geom/src/lib.rs";
const ALGO: &str = "algo/src/lib.rs";
const CALL: &str = "fn main() { geom::f() }";
const SUBMISSION: &str = "crates/zz_demo/submission.rs";

/// A problem `zz_demo` on the libraries `algo` and `geom`, with these files in `crates/`.
fn demo(files: &[(&str, &str)]) -> Checkout {
    let checkout = Checkout::new();
    let geom = "[dependencies]\ngeom.path = '../geom'\n";
    checkout.package("geom", "lib.rs", "", "");
    checkout.package("algo", "lib.rs", "", geom);
    checkout.package("zz_demo", "main.rs", "fn main() {}", &format!("{geom}algo.path = '../algo'"));
    files.iter().for_each(|(file, text)| _ = checkout.write(&format!("crates/{file}"), text));
    checkout
}

/// Asserts that both cargo's binary and the bundled program print `output`, and returns the bundle.
#[track_caller]
fn assert_both_print(checkout: &Checkout, output: &str) -> String {
    checkout.xtask(&["bundle"]).is(0, &[]);
    said(checkout.command("rustc", "").args([SUBMISSION, "-O", "--edition=2021"])).is(0, &[]);
    for program in ["target/checked/zz_demo", "submission"] {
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
    let lib = "mod square;\npub use self::square::{Square /*1*/};\n/*2*/";
    let square = "use std::cmp::max;/*3*/\n\npub struct Square(u8); // its side\n\n\
         impl Square {\n    /*4*/pub fn new() -> Self { Square(2) }\n\n    \
         // A reason.\n    /*5*/pub fn side(&self) -> u8 {\n        max(self.0, 1)\n    }\n}\n/*6*/";
    let additions = [
        ", Circle",
        "pub fn helper() {}\ntrait Extra { fn extra() {} }\nimpl Extra for u8 {}\n#[cfg(test)]\nmod missing;",
        "\nuse crate::helper;",
        "// Why not.\n    pub fn area(&self) -> u8 { self.0 * self.0 }\n    pub const UNIT: u8 = 1;\n    ",
        "/// A {Circle}.\n    ///\n    /// ```\n    /// geom::Circle::new();\n    /// ```\n    ",
        "pub struct Circle;\nimpl Circle { pub fn new() -> Self { helper(); Circle } }\n\
         impl From<Circle> for Square { fn from(_: Circle) -> Self { Square(0) } }",
    ];
    let expected = format!(
        "{main}
#[allow(unused)]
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
        let checkout =
            demo(&[(MAIN, main), (LIB, &fill(lib)), ("geom/src/square.rs", &fill(square))]);
        let bundle = assert_both_print(&checkout, "2");
        let (first_line, rest) = bundle.split_once('\n').unwrap();
        assert!(first_line.contains("crates/zz_demo/src/main.rs") && first_line.contains("2021"));
        assert_eq!(rest, expected);
    }
}

#[test]
fn a_module_that_nothing_reaches_is_left_out_whole() {
    let main = "fn main() { print!(\"{}\", algo::Used::new().0) }";
    let used = "pub struct Used(pub u8);\nimpl Used { pub fn new() -> Self { Used(1) } }";
    let plain = assert_both_print(&demo(&[(MAIN, main), (ALGO, used)]), "1");
    let more = "
        pub mod functions {
            macro_rules! define { ($name:ident) => { pub fn $name() -> super::Used { heavy() } } }
            define!(made);
            fn heavy() -> super::Used { super::Used(2) }
        }
        pub mod types {
            macro_rules! mint { ($name:ident) => { pub struct $name(u8); impl $name { pub fn new() {} } } }
            mint!(Mint);
        }
        pub fn through_a_library() { geom::f() }
        pub mod traits {
            pub trait Monoid { fn new() -> Self; }
            impl Monoid for u8 { fn new() -> u8 { 0 } }
        }";
    let grown = demo(&[(MAIN, main), (ALGO, &format!("{used}{more}")), (LIB, "pub fn f() {}")]);
    assert_eq!(assert_both_print(&grown, "1"), plain);
}

#[test]
fn each_program_prints_what_it_does_under_cargo() {
    for program in include_str!("../programs/to_bundle.txt").split("\n## ").skip(1) {
        let (title, files) = program.split_once("\n#: ").unwrap();
        let files = files.split("\n#: ").map(|file| file.split_once('\n').unwrap());
        // As Notepad saves them.
        let files =
            files.map(|(name, text)| (name, format!("\u{feff}{text}").replace('\n', "\r\n")));
        let checkout = demo(&[]);
        files.for_each(|(name, text)| _ = checkout.write(&format!("crates/{name}"), text));
        println!("{title}");
        assert_both_print(&checkout, title.split_once(": ").unwrap().1);
    }
}

#[test]
fn what_would_differ_at_a_judge_is_refused_by_its_cause() {
    let geom = |more: &str| format!("[package]\nname = 'geom'\n{more}");
    let [older, newer] = ["edition = '2018'", "edition = '2024'"].map(geom);
    let feature = geom("[features]\ndefault = ['x']\nx = []");
    let include = format!("include_str!({:?});", WORKSPACE.root.join("Cargo.toml"));
    let moves = "for _ in [1].into_iter() {}";
    let borrows = "let list = std::cell::RefCell::new(vec![0; 0]);
        if let Some(_) = list.borrow().first() {} else { list.borrow_mut().push(7) };";
    for (code, file, cause) in [
        ("let n: u8 = \"one\";", (MAIN, CALL), "mismatched types"),
        ("env!(\"PATH\");", (MAIN, CALL), "the variable PATH"),
        (&include, (MAIN, CALL), "Cargo.toml as it compiles"),
        (
            "print!(\"\")",
            (MAIN, "macro_rules! print { ($x:expr) => {} }\nfn main() { geom::f() }"),
            "`print!`",
        ),
        ("", (MAIN, "#[macro_use] extern crate geom;\nfn main() {}"), "#[macro_use]"),
        ("", ("geom/Cargo.toml", &feature), "feature \"x\""),
        ("", ("geom/build.rs", "fn main() {}"), "build.rs"),
        (moves, ("geom/Cargo.toml", &older), "geom is for edition 2018"),
        (borrows, ("geom/Cargo.toml", &newer), "`edition = \"2021\"` in crates/geom/Cargo.toml"),
    ] {
        let library = format!("pub fn f() {{ {code} }}");
        let checkout = demo(&[(MAIN, CALL), (LIB, &library), file]);
        assert!(!checkout.xtask(&["bundle"]).is(2, &[cause]).contains("main.rs:"), "{cause}");
        assert_eq!(checkout.read(SUBMISSION), None);
    }
}

#[test]
fn names_that_would_meet_in_one_file_are_refused_with_what_to_do() {
    let rename = "has the name of a library. Rename";
    let whole = "as a whole. Import its items";
    let own_geom = "pub mod geom { pub const MAX: u32 = 200000; }";
    let chmin = "macro_rules! chmin { () => {} }";
    let exports_chmin = format!("#[macro_export] {chmin} pub fn f() {{ chmin!(); }}");
    let unit = "#[macro_export] macro_rules! unit { () => { pub(crate) struct Unit; } } unit!();";
    for (algo, items, body, cause) in [
        (own_geom, "use algo::*;", "geom::MAX", rename),
        (own_geom, "use algo::geom;", "geom::MAX", rename),
        ("pub use std::u32 as geom;", "use algo::*;", "geom::MAX", rename),
        ("", &format!("mod lib {{ {own_geom} }}"), "lib::geom::MAX", rename),
        ("pub use geom::MAX;", "mod geom {}", "algo::MAX", "`mod geom` in main.rs"),
        ("pub use geom;", "", "algo::geom::MAX", whole),
        ("pub extern crate geom;", "", "algo::geom::MAX", whole),
        (own_geom, "", "algo::geom::MAX", "`mod geom` in algo"),
        (&exports_chmin, chmin, "algo::f()", "`chmin!` of main.rs"),
        (unit, "", "{ use algo::*; }", "let the macro write `pub`"),
        ("#[macro_export] macro_rules! m { () => { n!(crate) } }", "", "0", "with `$crate::`"),
    ] {
        let main = format!("{items} fn main() {{ let _ = {body}; }}");
        let checkout = demo(&[(MAIN, &main), (ALGO, algo), (LIB, "pub const MAX: u32 = 100;")]);
        checkout.xtask(&["bundle"]).is(2, &[cause]);
        assert_eq!(checkout.read(SUBMISSION), None);
    }
}

#[test]
fn a_file_too_long_for_codeforces_is_written_and_tested_with_a_note() {
    let main = format!("fn main() {{ /*{}*/ print!(\"1\") }}", "x".repeat(70_000));
    let checkout = demo(&[(MAIN, &main), ("zz_demo/cases/a.in", ""), ("zz_demo/cases/a.out", "1")]);
    let note = format!("has {} bytes", assert_both_print(&checkout, "1").len());
    checkout.xtask(&["test", "zz_demo"]).is(0, &["1 passed", &note, "Codeforces", "64 KB"]);
}

#[test]
fn a_crate_from_the_registry_is_refused_only_where_it_is_used() {
    let library = "pub fn f() {}\npub fn g() { fastrand::bool(); }";
    let checkout = demo(&[(MAIN, CALL)]);
    checkout.package("geom", "lib.rs", library, "[dependencies]\nfastrand = '2'");
    checkout.write(".cargo/config.toml", "net.offline = true"); // the tests have downloaded it
    assert_both_print(&checkout, "");
    checkout.write("crates/zz_demo/src/main.rs", "fn main() { geom::g() }");
    checkout.xtask(&["bundle"]).is(2, &["fastrand is from crates.io"]);
}

#[test]
fn a_stale_file_cannot_be_pasted_and_the_users_own_is_left_alone() {
    let checkout = demo(&[]);
    let main = "crates/zz_demo/src/main.rs";
    checkout.write(SUBMISSION, "mine").xtask(&["bundle"]).is(2, &["submission.rs", "--force"]);
    checkout.write(main, "?").xtask(&["bundle", "--force"]).is(2, &["main.rs:1"]);
    assert_eq!(checkout.read(SUBMISSION).unwrap(), "mine");
    checkout.write(main, "//! Old.\nfn main() {}").xtask(&["bundle", "--force"]).is(0, &[]);
    let old = checkout.read(SUBMISSION).unwrap();
    for tool in ["bundle", "test"] {
        assert_ne!(checkout.write(main, "?").xtask(&[tool]).code, Some(0));
        assert_eq!(checkout.read(SUBMISSION).unwrap().split_once('\n').unwrap().1, old);
        said(checkout.command("rustc", "").arg(SUBMISSION)).is(1, &["error: This file is stale"]);
    }
    checkout.write(main, "fn main() { print!(\"new\") }");
    checkout.xtask(&["bundle", "--check"]).is(2, &["stale"]);
    assert_both_print(&checkout, "new");
}
