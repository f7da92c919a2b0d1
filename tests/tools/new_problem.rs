//! A new problem is one folder, which the bundler and the answer tests find by themselves.

use super::checkout::{Checkout, Said, built, said};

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

fn answer_tests(checkout: &Checkout, seconds: &str) -> Said {
    said(checkout.command(built("--test", "answers"), "").env("JUDGE_SECONDS", seconds), "")
}

#[test]
fn it_passes_after_an_edit_of_main_and_of_its_cases() {
    let checkout = Checkout::new();
    checkout.xtask(&["new", "sum"]).is(0, &["crates/sum/src/main.rs"]);
    checkout.write("crates/sum/src/main.rs", SUM).xtask(&["bundle"]).is(0, &[]);
    checkout.write("crates/sum/cases/my test.in", "3\n1 -5 9000000000\n");
    checkout.write("crates/sum/cases/my test.out", "\u{feff}8999999996 \r\n\r\n");
    answer_tests(&checkout, "60").is(0, &["2 passed"]);

    checkout.write("crates/sum/cases/my test.out", "1\n").write("crates/sum/cases/lone.out", "");
    let parts = [
        "sum on crates/sum/cases/my test.in: wrong answer",
        "+8999999996$",
        "lone.out has no lone.in",
    ];
    answer_tests(&checkout, "60").is(101, &parts);

    checkout.xtask(&["stress", "sum"]).is(2, &["crates/testkit/src/sum.rs"]);
    checkout.xtask(&["gen", "sum", "--out", "."]).is(2, &["crates/testkit/src/sum.rs"]);
    for taken in ["sum", "SUM", "geom"] {
        checkout.xtask(&["new", taken]).is(2, &["taken"]);
    }
    assert_eq!(checkout.read("crates/sum/src/main.rs").unwrap(), SUM);
}

#[test]
fn a_name_that_cargo_would_not_accept_makes_no_folder() {
    let checkout = Checkout::new();
    for name in ["1000a", "a b", "../up", "fn", "test", "build", ""] {
        checkout.xtask(&["new", name]).is(2, &["cargo does not accept"]);
    }
    assert_eq!(checkout.path("crates").read_dir().unwrap().count(), 1);
}

#[test]
fn a_hang_before_a_long_input_is_read_fails_by_name() {
    let checkout = Checkout::new();
    checkout.package("stuck", "main.rs", "fn main() { loop { std::thread::park() } }", "");
    checkout.write("crates/stuck/cases/long.in", "1\n".repeat(100_000));
    checkout.write("crates/stuck/cases/long.out", "").xtask(&["bundle"]).is(0, &[]);
    let report = answer_tests(&checkout, "0.2")
        .is(101, &["stuck on crates/stuck/cases/long.in", "time-out"]);
    assert!(report.lines().count() < 60, "{report}");
}
