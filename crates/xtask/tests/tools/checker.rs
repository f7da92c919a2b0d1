//! A problem with several right answers.
#![cfg(unix)]

use crate::checkout::Checkout;

/// It accepts any two numbers with the sum in the input.
const CHECKER: &str = r#"
read sum < "$1"; read a b < "$2"; read c d < "$3"
[ $((c + d)) = "$sum" ] || exit 3
[ -n "$b" ] || exit 2
[ $((a + b)) = "$sum" ] || { echo "the sum is $((a + b))"; exit 1; }
"#;

const IGNORES_ANSWER: &str = "checker = 'sh check.sh'\nchecker_ignores_answer = true";

const TEST: [&str; 4] = ["test", "zz_pair", "--timeout", "0.5"];
const STRESS: [&str; 10] = [
    "stress",
    "zz_pair",
    "--timeout",
    "0.5",
    "--cases",
    "3",
    "--gen",
    "echo",
    "--reference",
    "sed 's/^/0 /'",
];
const STRESS_WITH_NO_REFERENCE: [&str; 6] = ["stress", "zz_pair", "--cases", "3", "--gen", "echo"];

fn pair(printed: &str, checker: &str) -> Checkout {
    let checkout = Checkout::new();
    let main = format!(
        "fn main() {{
            let n: i32 = std::io::read_to_string(std::io::stdin()).unwrap().trim().parse().unwrap();
            println!({printed});
        }}"
    );
    checkout.problem("zz_pair", &main, &[("a.in", "5\n"), ("a.out", "\u{feff}2 3\r\n")]);
    checkout
        .set("zz_pair", &format!("checker = {checker:?}"))
        .write("crates/zz_pair/check.sh", CHECKER);
    checkout
}

/// Its checker goes by the input alone.
fn pair_that_ignores_the_answer(printed: &str) -> Checkout {
    let checker = r#"read sum < "$1"; read a b < "$2"; [ $((a + b)) = "$sum" ]"#;
    let checkout = pair(printed, "");
    checkout.set("zz_pair", IGNORES_ANSWER).write("crates/zz_pair/check.sh", checker);
    checkout
}

#[test]
fn its_exit_code_is_the_verdict() {
    for (printed, code, parts) in [
        (r#""1 {}", n - 1"#, 0, &["passed"][..]),
        (r#""1 {n}""#, 1, &["wrong answer", "1 5", "the sum is 6"]),
        (r#""{n}""#, 1, &["presentation error"]),
    ] {
        let checkout = pair(printed, "sh check.sh");
        checkout.xtask(&TEST).is(code, parts);
        checkout.xtask(&STRESS).is(code, parts);
    }
}

#[test]
fn one_that_is_missing_crashes_or_hangs_gives_no_verdict_even_on_the_answer_itself() {
    let checkout = pair(r#""2 {}", n - 2"#, "");
    for (checker, cause) in [
        ("./missing", "cannot start ./missing"),
        ("sh missing.sh", "missing.sh"),
        ("sh -c 'echo Traceback; exit 1'", "Traceback"),
        ("sh -c 'exit 3'", "exit status: 3"),
        ("sh -c 'kill -9 $$'", "signal"),
        ("sh -c 'exec sleep 1000'", "stopped after 5 s"),
    ] {
        checkout.set("zz_pair", &format!("checker = {checker:?}"));
        assert!(!checkout.xtask(&TEST).is(1, &["no verdict", cause]).contains("passed"));
        checkout.xtask(&STRESS).is(2, &["no verdict", cause]);
    }
}

#[test]
fn a_right_output_may_be_far_longer_than_the_answer() {
    let checkout = pair(r#""1 {}\n{}", n - 1, "x".repeat(5_000_000)"#, "sh check.sh");
    checkout.xtask(&TEST).is(0, &["1 passed"]);
}

#[test]
fn the_two_builds_may_give_different_right_outputs() {
    let checkout = pair(r#""{}", if cfg!(ONLINE_JUDGE) { "1 4" } else { "4 1" }"#, "sh check.sh");
    assert!(!checkout.xtask(&TEST).is(0, &["1 passed"]).contains("differ"));
}

#[test]
fn stress_needs_a_reference_unless_the_manifest_says_otherwise() {
    let checkout = pair(r#""1 {}", n - 1"#, "sh check.sh");
    let advice = ["--reference", "checker_ignores_answer = true", "[package.metadata.judge]"];
    checkout.xtask(&["stress", "zz_pair", "--gen", "echo"]).is(2, &advice);
    checkout.set("zz_pair", IGNORES_ANSWER);
    checkout.xtask(&STRESS).is(2, &["remove --reference", "checker_ignores_answer"]);
    checkout.xtask(&["stress", "zz_pair"]).is(2, &["give --gen,"]);
}

#[test]
fn one_that_ignores_the_answer_judges_generated_inputs() {
    let checkout = pair_that_ignores_the_answer(r#""1 {}", (n - 1).min(6)"#);
    checkout.write("target/stress/zz_pair.out", "the answer to an earlier input");
    let stress = |cases| checkout.xtask(&["stress", "zz_pair", "--gen", "echo", "--cases", cases]);
    stress("7").is(0, &["All 8 inputs passed"]);
    assert!(!stress("8").is(1, &["seed 8", "Verdict: wrong answer"]).contains("Answer:"));
    assert_eq!(checkout.read("target/stress/zz_pair.out"), None);
}

#[test]
fn one_that_ignores_the_answer_makes_a_case_of_an_input_alone() {
    let printed = r#""1 {}", if n == 9 { std::process::exit(1) } else { (n - 1).min(6) }"#;
    let checkout = pair_that_ignores_the_answer(printed);
    let stress = ["stress", "zz_pair", "--gen", "echo", "--cases", "0"];
    for (input, code, part) in
        [("7", 0, "passed"), ("8", 1, "wrong answer"), ("9", 1, "crash (exit status: 1)")]
    {
        checkout.write("crates/zz_pair/cases/b.in", input);
        for command in [&TEST[..], &stress] {
            assert!(!checkout.xtask(command).is(code, &[part]).contains("no known answer"));
        }
    }
    checkout.write("eight.in", "8").xtask(&["replay", "zz_pair", "eight.in"]).is(0, &["1 6"]);
}

#[test]
fn a_known_answer_counts_even_if_the_manifest_says_that_none_is_needed() {
    let as_far_as_the_answer_goes = r#"read a b < "$2"; read c d < "$3"; [ "${c:-$a}" = "$a" ]"#;
    let checkout = pair(r#""9 {n}""#, "");
    checkout.set("zz_pair", IGNORES_ANSWER);
    checkout.write("crates/zz_pair/check.sh", as_far_as_the_answer_goes);
    for command in [&TEST[..], &STRESS_WITH_NO_REFERENCE] {
        checkout.xtask(command).is(1, &["a.in", "wrong answer"]);
    }
}

#[test]
fn the_answer_file_is_empty_where_no_answer_is_known() {
    let checkout = pair_that_ignores_the_answer(r#""1 {}", n - 1"#);
    checkout.write("crates/zz_pair/check.sh", r#"[ -f "$3" ] && [ ! -s "$3" ]"#);
    let stress = [&STRESS_WITH_NO_REFERENCE[..], &["--only-generated"]].concat();
    checkout.xtask(&stress).is(0, &["All 3 inputs passed"]);
}

#[test]
fn removing_the_setting_is_advised_only_if_the_empty_answer_makes_the_checker_fail() {
    let checkout = pair_that_ignores_the_answer(r#""2 {}", n - 2"#);
    for (checker, needs_answer) in [
        (r#"[ -s "$3" ] || exit 1"#, true),
        (r#"[ -s "$3" ] || exit 2"#, true),
        (r#"[ -s "$3" ] || exit 3"#, true),
        ("sh missing.sh", false),
        ("exit 1", false),
        ("exit 3", false),
    ] {
        checkout.write("crates/zz_pair/check.sh", checker);
        for (command, code) in [(&TEST[..], 1), (&STRESS_WITH_NO_REFERENCE, 2)] {
            let report = checkout.xtask(command).is(code, &["no verdict"]);
            assert_eq!(
                report.contains("remove `checker_ignores_answer`"),
                needs_answer,
                "{report}"
            );
        }
    }
}

#[test]
fn without_the_setting_it_is_never_advised_to_remove_it() {
    let checkout = pair(r#""2 {}", n - 2"#, "sh -c 'exit 3'");
    checkout.write("crates/zz_pair/cases/a.out", "");
    assert!(!checkout.xtask(&TEST).is(1, &["no verdict"]).contains("checker_ignores_answer"));
}

#[test]
fn one_that_ignores_the_answer_judges_inputs_that_a_testkit_module_does_not_know() {
    let checkout = Checkout::with_samples();
    checkout.set("cubes", IGNORES_ANSWER).write("crates/cubes/check.sh", r#"[ -s "$2" ]"#);
    let stress = ["stress", "cubes", "--gen", "echo", "--cases", "2", "--", "cat"];
    checkout.xtask(&stress).is(0, &["All 3 inputs passed"]);
}
