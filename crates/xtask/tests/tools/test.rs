//! `just test` passes what is right and has run, and fails all else.

use crate::checkout::{Checkout, ECHO, ONE, TOOLS};
use crate::command::said;
use pretty_assertions::assert_eq;

const CASE: [(&str, &str); 2] = [("a.in", ""), ("a.out", "1\n")];

#[test]
fn main_is_judged_and_no_other_binary() {
    let checkout = Checkout::new();
    checkout.problem("cubes", "fn main() { println!(\"2\") }", &CASE);
    checkout.write("crates/cubes/src/bin/brute.rs", ONE).write("crates/cubes/src/bin/z.rs", "?");
    checkout.xtask(&["test", "cubes", "--timeout", "60"]).is(1, &["a.in: wrong answer\n", "+2$"]);
    checkout.xtask(&["stress", "cubes"]).is(1, &["+2$", "replay cubes target/stress/cubes.in\n"]);
}

#[test]
fn every_file_in_cases_is_run_or_named() {
    let checkout = Checkout::new();
    let cases = [("x/a.in", ""), ("x/a.ans", "2"), ("README.md", ""), (".git/a", ""), (".b", "")];
    checkout.problem("zz_demo", ONE, &CASE).problem("zz_demo", ONE, &cases);
    let report = ["cases/x/a.in: wrong answer", "zz_demo: 1 passed, 1 failed"];
    checkout.xtask(&["test", "zz_demo"]).is(1, &report);
    checkout.problem("zz_demo", ONE, &[("input1.txt", ""), ("x/lone.out", ""), ("a.ans", "1")]);
    checkout.xtask(&["test", "zz_demo"]).is(1, &["input1.txt", "x/lone.out", "cases/a.ans"]);
}

#[test]
fn a_file_that_an_editor_or_windows_leaves_is_ignored_but_no_folder_is() {
    let checkout = Checkout::new();
    checkout.problem("zz_demo", ONE, &CASE);
    checkout.problem("zz_demo", ONE, &[("in/b.txt", ""), ("out/b.txt", "1")]);
    for file in
        ["a.in~", "#a.in#", "a.in:Zone.Identifier", "Thumbs.db", "x/DESKTOP.INI", "in/b.txt~"]
    {
        checkout.write(&format!("crates/zz_demo/cases/{file}"), "");
    }
    checkout.xtask(&["test", "zz_demo"]).is(0, &["2 passed"]);
    checkout.problem("zz_demo", ONE, &[("C#/c.in", ""), ("C#/c.out", "2")]);
    checkout.xtask(&["test", "zz_demo"]).is(1, &["C#/c.in: wrong answer"]);
    checkout.problem("zz_demo", ONE, &[("a.in.bak", ""), ("~a#1.txt", "")]);
    checkout.xtask(&["test", "zz_demo"]).is(1, &["a.in.bak:", "~a#1.txt:"]);
}

#[test]
#[cfg(unix)]
fn a_link_to_nothing_is_named_unless_it_is_hidden() {
    let checkout = Checkout::new();
    checkout.problem("zz_demo", ONE, &CASE);
    for (link, code, part) in [(".#a.in", 0, "1 passed"), ("b.in", 1, "cases/b.in")] {
        let link = checkout.path("crates/zz_demo/cases").join(link);
        std::os::unix::fs::symlink("nothing", link).unwrap();
        checkout.xtask(&["test", "zz_demo"]).is(code, &[part]);
    }
}

#[test]
fn cases_may_be_named_as_polygon_and_kattis_name_them() {
    let checkout = Checkout::new();
    let polygon = [("01", ""), ("01.a", "1"), ("example.02", ""), ("example.02.a", "2")];
    let kattis = [("secret/x.in", ""), ("secret/x.ans", "1"), ("secret/x.desc", ""), ("x.png", "")];
    checkout.problem("zz_demo", ONE, &polygon).problem("zz_demo", ONE, &kattis);
    checkout.write("crates/zz_demo/cases/secret/testdata.yaml", "");
    let report = ["cases/example.02: wrong answer", "zz_demo: 2 passed, 1 failed"];
    checkout.xtask(&["test", "zz_demo"]).is(1, &report);
    checkout.problem("zz_demo", ONE, &[("03", ""), ("04.a", ""), ("x.interaction", "")]);
    checkout.xtask(&["test", "zz_demo"]).is(1, &["cases/03:", "cases/04.a:", "x.interaction:"]);
}

#[test]
fn the_files_of_the_folders_in_and_out_are_paired_by_their_stems() {
    let checkout = Checkout::new();
    let atcoder = [("in/a.txt", "1"), ("out/a.txt", "1"), ("in/b.txt", "2"), ("out/b.txt", "3")];
    let others =
        [("x/in/a.in", "4"), ("x/out/a.out", "4"), ("x/in/b.in", "5"), ("x/out/b.in", "5")];
    checkout.problem("zz_demo", ECHO, &atcoder).problem("zz_demo", ECHO, &others);
    checkout.problem("zz_demo", ECHO, &[("in/README.md", "6"), ("out/README.md", "7")]);
    checkout.xtask(&["test", "zz_demo"]).is(1, &["in/b.txt: wrong answer", "3 passed, 1 failed"]);
    checkout.problem("zz_demo", ECHO, &[("out/c.txt", ""), ("y/in/d.txt", "")]);
    checkout.xtask(&["test", "zz_demo"]).is(1, &["out/c.txt: it has no input", "y/in/d.txt:"]);
}

#[test]
fn a_folder_named_in_or_out_is_like_any_other_without_its_twin() {
    let checkout = Checkout::new();
    let cases = [("x/in/a.in", "1"), ("x/in/a.out", "1"), ("out/a.in", "2"), ("out/a.out", "2")];
    checkout.problem("zz_demo", ECHO, &cases).xtask(&["test", "zz_demo"]).is(0, &["2 passed"]);
}

#[test]
fn an_output_passes_if_it_is_the_answer_as_saved_or_as_typed() {
    let checkout = Checkout::new();
    let cases: [(&[u8], &[u8]); 8] = [
        (b"a\xc2\xa0b\n", b"a\xc2\xa0b\n"),
        (b"a\xc2\xa0b\n", b"\xef\xbb\xbfa\xc2\xa0b\r\n"),
        (b"a b\n", b"a\xc2\xa0b\n"),
        (b"a\rb\x1a", b"a\rb\x1a"),
        (b"caf\xe9\0\n", b"caf\xe9\0\n"),
        // These three fail.
        (b"a\xc2\xa0b\n", b"a b\n"),
        (b"\xff\n", b"\xef\xbf\xbd\n"),
        (b"a\rb\n", b"a\nb\n"),
    ];
    for (at, (printed, answer)) in cases.into_iter().enumerate() {
        checkout.write(&format!("crates/zz_demo/cases/{at}.in"), printed);
        checkout.write(&format!("crates/zz_demo/cases/{at}.out"), answer);
    }
    let report = ["5.in: wrong", "6.in: wrong", "7.in: wrong", "5 passed, 3 failed"];
    checkout.problem("zz_demo", ECHO, &[]).xtask(&["test", "zz_demo"]).is(1, &report);
    checkout.write("crates/zz_demo/cases/0.out", b"\xff\xfea\0");
    checkout.xtask(&["test", "zz_demo"]).is(1, &["0.out is not UTF-8 text"]);
}

#[test]
fn the_builds_are_optimised_and_a_failure_of_one_says_which() {
    let checkout = Checkout::new();
    let main = "
        // Unless the array is optimised away, the recursion needs 4 GB of stack.
        fn depth(n: u32) -> u32 { let _room = [n; 10_000]; if n == 0 { 0 } else { depth(n - 1) + 1 } }
        fn main() {
            let n: u8 = std::io::read_to_string(std::io::stdin()).unwrap().parse().unwrap();
            assert!(n != 7 || cfg!(debug_assertions));
            println!(\"{}\", depth(100_000) + u32::from(n + 1));
        }";
    let cases =
        [("a.in", "0"), ("a.out", "100001"), ("b.in", "255"), ("b.out", "100000"), ("c.in", "7")];
    let report = checkout.problem("zz_demo", main, &cases).xtask(&["test", "zz_demo"]);
    let report = report.is(1, &["zz_demo: 1 passed, 2 failed"]);
    for (case, build) in [("b.in: crash", "with overflow checks"), ("c.in: crash", "submission")] {
        assert!(report.lines().any(|it| it.contains(case) && it.contains(build)), "{report}");
    }
}

#[test]
fn numbers_match_within_a_tolerance_if_one_is_set() {
    let checkout = Checkout::new();
    let near = [
        ("0.333333333", "0.333333"),
        ("0.333334", "0.333333"),
        ("x 2000001", "x 2e6"),
        ("-2000001", "-2000000"),
    ];
    let far = [
        ("0.333335", "0.333333"),
        ("-2000003", "-2000000"),
        ("x 1", "y 1"),
        ("NaN", "1"),
        ("1", "inf"),
        ("1 1", "1"),
    ];
    for (at, (printed, answer)) in near.into_iter().chain(far).enumerate() {
        checkout.problem(
            "zz_demo",
            ECHO,
            &[(&format!("{at}.in"), printed), (&format!("{at}.out"), answer)],
        );
    }
    for (setting, report) in
        [("", "0 passed, 10 failed"), ("tolerance = 1e-6", "4 passed, 6 failed")]
    {
        checkout.set("zz_demo", setting).xtask(&["test", "zz_demo"]).is(1, &[report]);
    }
}

#[test]
fn a_right_answer_of_many_megabytes_is_no_flood() {
    let checkout = Checkout::new();
    let long = "123456789\n".repeat(500_000);
    checkout.problem("zz_demo", ECHO, &[("a.in", &long), ("a.out", &long)]);
    checkout.xtask(&["test", "zz_demo"]).is(0, &["1 passed"]);
}

#[test]
fn a_hang_or_a_compile_error_holds_up_no_other_crate() {
    let checkout = Checkout::new();
    let cases = [("a.in", &*"1\n".repeat(100_000)), ("b.in", &"1\n".repeat(100_001))];
    checkout.problem("zz_broken", "?", &CASE).problem("zz_right", ONE, &CASE);
    checkout.problem("zz_stuck", "fn main() { loop { std::thread::park() } }", &cases);
    checkout.package("library", "lib.rs", "#[test] fn it_is_run() { panic!() }", "");
    assert_eq!(checkout.xtask(&["test", "zz_right"]).is(0, &[]).matches("zz_broken").count(), 0);
    let parts = [
        "a.in: time-out",
        "after 1 s",
        "--timeout",
        "1 not run",
        "Failed: zz_broken, zz_stuck, library",
    ];
    checkout.xtask(&["test", "--timeout", "1"]).is(1, &parts);
}

#[test]
fn a_hang_of_one_build_ends_the_run_although_the_other_fails_in_time() {
    let checkout = Checkout::new();
    for build in ["ONLINE_JUDGE", "debug_assertions"] {
        let main = format!("fn main() {{ while cfg!({build}) {{ std::thread::park() }} }}");
        checkout.problem("zz_demo", &main, &CASE).problem("zz_demo", &main, &[("b.in", "longer")]);
        checkout.xtask(&["test", "zz_demo", "--timeout", "1"]).is(1, &["1 failed, 1 not run"]);
    }
}

#[test]
fn a_problems_own_tests_are_run_or_named_and_no_others() {
    let checkout = Checkout::new();
    checkout.problem("zz-two-sum", ONE, &CASE).problem("zz_two", ONE, &CASE);
    for file in ["zz_two_sum", "stray"] {
        checkout.write(&format!("tests/problems/{file}.rs"), "#[test] fn fails() { panic!() }");
    }
    checkout
        .xtask(&["test", "zz-two-sum"])
        .is(1, &["zz_two_sum.rs is never run", "`mod zz_two_sum;`"]);
    checkout.write(
        "tests/problems/main.rs",
        "mod stray; mod zz_two_sum; mod zz_two { #[test] fn fails() {} }",
    );
    checkout.xtask(&["test", "zz-two-sum"]).is(1, &["zz_two_sum::fails"]);
    checkout.xtask(&["test", "zz_two"]).is(0, &[]);
    checkout.write("tests/problems/.#stray.rs", "");
    checkout.xtask(&["test"]).is(1, &["stray::fails", "Failed: zz-two-sum, tests/problems"]);
}

#[test]
fn a_broken_module_in_tests_holds_up_no_problem_that_has_none() {
    let checkout = Checkout::new();
    checkout.problem("zz_demo", ONE, &CASE).problem("zz_other", ONE, &CASE);
    checkout
        .write("tests/problems/main.rs", "mod zz_other;")
        .write("tests/problems/zz_other.rs", "?");
    checkout.xtask(&["test", "zz_demo"]).is(0, &[]);
    checkout.xtask(&["test", "zz_other"]).is(1, &["zz_other.rs:1"]);
}

#[test]
fn a_relative_target_folder_starts_at_the_current_one() {
    let checkout = Checkout::new();
    let mut tools = checkout.problem("zz_demo", ONE, &CASE).command(&*TOOLS, "tests");
    said(tools.env("CARGO_TARGET_DIR", "built").args(["test", "zz_demo"])).is(0, &[]);
    assert!(checkout.path("tests/built/checked").exists() && !checkout.path("built").exists());
}
