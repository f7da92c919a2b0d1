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
fn stress_needs_no_reference_and_then_gives_an_empty_answer() {
    let checker = r#"read sum < "$1"; read a b < "$2"; [ ! -s "$3" ] && [ $((a + b)) = "$sum" ]"#;
    let checkout = pair(r#""1 {}", (n - 1).min(2)"#, "sh check.sh");
    std::fs::remove_dir_all(checkout.path("crates/zz_pair/cases")).unwrap();
    checkout.write("crates/zz_pair/check.sh", checker);
    checkout.write("target/stress/zz_pair.out", "the answer to an earlier input");
    let stress = |cases| checkout.xtask(&["stress", "zz_pair", "--gen", "echo", "--cases", cases]);
    stress("3").is(0, &["All 3 inputs passed"]);
    assert!(!stress("4").is(1, &["seed 4", "Verdict: wrong answer"]).contains("Answer:"));
    assert_eq!(checkout.read("target/stress/zz_pair.out"), None);
    checkout.xtask(&["stress", "zz_pair"]).is(2, &["give --gen,"]);
}
