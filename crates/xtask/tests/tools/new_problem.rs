//! A new problem is one folder, which the bundler and `just test` find by themselves.

use crate::checkout::Checkout;

const SUM: &str = r#"//! Prints the sum of n integers.

use fastio::{Error, Reader, Writer};
use std::io::Write;

fn solve(input: &mut Reader, output: &mut Writer) -> Result<(), Error> {
    let count: usize = input.number("a count")?;
    let mut sum = 0;
    for _ in 0..count {
        sum += input.number::<i64>("a term")?;
    }
    writeln!(output, "{}", sum)?;
    Ok(())
}

fn main() {
    fastio::main(solve);
}
"#;

#[test]
fn it_passes_after_an_edit_of_main_and_of_its_cases() {
    let checkout = Checkout::new();
    checkout.xtask(&["new", "zz_sum"]).is(0, &["crates/zz_sum/src/main.rs"]);
    checkout
        .xtask(&["test", "zz_sum"])
        .is(1, &["zz_sum has no cases", "sample.in", "crates/zz_sum/cases"]);
    checkout.write("crates/zz_sum/src/main.rs", SUM);
    checkout.write("crates/zz_sum/cases/my test.in", "3\n1 -5 9000000000\n");
    checkout.write("crates/zz_sum/cases/my test.out", "\u{feff}8999999996 \r\n\r\n");
    checkout.xtask(&["test", "zz_sum"]).is(0, &["zz_sum: 1 passed, 0 failed"]);

    checkout.xtask(&["stress", "zz_sum"]).is(2, &["--gen", "crates/testkit/src/zz_sum.rs"]);
    checkout.xtask(&["gen", "zz_sum", "--out", "."]).is(2, &["crates/testkit/src/zz_sum.rs"]);
    for taken in ["zz_sum", "ZZ_SUM", "geom"] {
        checkout.xtask(&["new", taken]).is(2, &["taken"]);
    }
    assert_eq!(checkout.read("crates/zz_sum/src/main.rs").unwrap(), SUM);
}

#[test]
fn it_may_be_in_another_edition_than_the_libraries() {
    let checkout = Checkout::new();
    checkout.xtask(&["new", "zz_p"]).is(0, &[]);
    let manifest = checkout.read("crates/zz_p/Cargo.toml").unwrap();
    let tour = include_str!("../programs/tour.rs");
    checkout.write("crates/zz_p/src/main.rs", &tour[tour.find("use geom").unwrap()..]);
    for edition in ["2018", "2024"] {
        checkout.write("crates/zz_p/Cargo.toml", manifest.replace("2021", edition));
        checkout.xtask(&["bundle"]).is(0, &[]);
        assert!(
            checkout
                .read("crates/zz_p/submission.rs")
                .unwrap()
                .contains(&format!("edition {edition}"))
        );
    }
}

#[test]
fn it_may_use_unsafe_and_the_settings_that_its_manifest_shows() {
    let checkout = Checkout::new();
    checkout.xtask(&["new", "zz_p"]).is(0, &[]);
    let main = "fn main() { print!(\"{}\", unsafe { *[1.0, 2.0000001].get_unchecked(1) }) }";
    checkout.write("crates/zz_p/src/main.rs", main);
    checkout.write("crates/zz_p/cases/a.in", "").write("crates/zz_p/cases/a.out", "2");
    checkout.xtask(&["test", "zz_p"]).is(1, &["wrong answer"]);
    let manifest = checkout.read("crates/zz_p/Cargo.toml").unwrap();
    let manifest = manifest.replace("# tolerance", "tolerance").replace("# files", "files");
    checkout
        .write("crates/zz_p/Cargo.toml", manifest)
        .xtask(&["test", "zz_p"])
        .is(0, &["1 passed"]);
}

#[test]
fn its_name_may_have_any_letters() {
    let checkout = Checkout::new();
    checkout.xtask(&["new", "zz_año"]).is(0, &[]);
    checkout.write("crates/zz_año/cases/a.in", "1 2").write("crates/zz_año/cases/a.out", "3");
    checkout.xtask(&["test", "zz_año"]).is(0, &["zz_año: 1 passed"]);
}

#[test]
fn a_bad_name_is_refused_by_its_cause_and_makes_no_folder() {
    let checkout = Checkout::new();
    for (name, cause) in [
        ("10855", "start with a letter, as p10855"),
        ("", "start with a letter"),
        ("a b", "only letters"),
        ("../up", "only letters"),
        ("aux", "Windows"),
        ("COM1", "Windows"),
        ("fn", "keyword"),
        ("build", "cargo uses"),
    ] {
        checkout.xtask(&["new", name]).is(2, &[cause]);
    }
    assert_eq!(checkout.path("crates").read_dir().unwrap().count(), 1);
}
