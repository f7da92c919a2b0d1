//! `stress` with the user's own generator and reference.
#![cfg(unix)]

use crate::checkout::{Checkout, TOOLS};
use crate::command::said;
use pretty_assertions::assert_eq;
use std::path::Path;

#[test]
fn seeds_count_up_and_a_helper_that_fails_gives_no_verdict() {
    let checkout = Checkout::new();
    let main = "fn main() {
        let line = std::io::stdin().lines().next().unwrap().unwrap();
        println!(\"{}\", line.replace(\"n 12\", \"wrong\"));
    }";
    checkout.problem("zz_copy", main, &[("mine.in", "a\n")]);
    let stress = |generator: &str, reference: &str, cases: &str| {
        let options = ["--gen", generator, "--reference", reference, "--cases", cases];
        checkout.xtask(&[&["stress", "zz_copy", "--seed", "10"][..], &options].concat())
    };
    assert!(!stress("echo 'n'", "cat", "2").is(0, &["All 3 inputs passed"]).contains("same"));
    assert!(!stress("sh -c 'echo n'", "cat", "1").is(0, &[]).contains("same"));
    stress("sh -c 'echo n'", "cat", "5").is(0, &["the same input 5 times", "seed"]);
    let report = stress("echo n", "cat", "3").is(1, &["seed 12", "Verdict: wrong answer"]);
    assert!(!report.contains("mallest"), "{report}");
    assert_eq!(checkout.read("target/stress/zz_copy.in").unwrap(), "n 12\n");
    assert_eq!(checkout.read("target/stress/zz_copy.out").unwrap(), "n 12\n");
    for (generator, reference, cause) in [
        ("false", "cat", "the generator failed on seed 10"),
        ("true", "cat", "the generator printed nothing"),
        ("echo", "sh -c 'echo oops >&2; exit 3'", "oops"),
        ("echo", "./missing", "cannot start ./missing"),
    ] {
        assert!(!stress(generator, reference, "3").is(2, &[cause]).contains("Verdict"));
    }
}

#[test]
fn own_cases_can_be_left_out() {
    let checkout = Checkout::new();
    checkout.problem("zz_demo", "fn main() {}", &[("a.in", "1"), ("a.out", "2")]);
    let stress = |options: &[&str]| {
        let helpers = ["--cases", "3", "--gen", "echo", "--reference", "cat"];
        checkout.xtask(&[&["stress", "zz_demo"], &helpers[..], options, &["--", "cat"]].concat())
    };
    stress(&[]).is(1, &["Failed crates/zz_demo/cases/a.in"]);
    stress(&["--only-generated"]).is(0, &["All 3 inputs passed"]);
}

#[test]
fn a_generator_and_a_reference_get_ten_times_the_time() {
    let checkout = Checkout::new();
    checkout.problem("zz_demo", "fn main() {}", &[]);
    let hangs = "sh -c 'sleep 1000'";
    for (generator, reference, cause) in
        [(hangs, "cat", "the generator failed"), ("echo", hangs, "the reference failed")]
    {
        let options = ["--timeout", "0.2", "--gen", generator, "--reference", reference];
        let said = checkout.xtask(&[&["stress", "zz_demo"][..], &options, &["--", "cat"]].concat());
        said.is(2, &[cause, "stopped after 2 s"]);
    }
}

#[test]
fn a_reference_that_is_silent_on_every_input_gives_no_verdict() {
    let checkout = Checkout::new();
    checkout.problem("zz_demo", "fn main() {}", &[]);
    let stress = |reference: &str, solution: &str| {
        let options = ["--cases", "5", "--gen", "echo", "--reference", reference, "--", solution];
        checkout.xtask(&[&["stress", "zz_demo"][..], &options].concat())
    };
    for (reference, solution) in [("true", "true"), ("echo", "true"), ("true", "cat")] {
        stress(reference, solution).is(2, &["printed nothing on every input", "files = true"]);
    }
    stress("sed /[1-4]/d", "true").is(1, &["seed 5", "wrong answer"]);
}

#[test]
fn an_output_may_have_the_references_crlf_or_plain_lf() {
    let checkout = Checkout::new();
    checkout.problem("zz_demo", "fn main() {}", &[]);
    let stress = |options: &[&str], output: &str| {
        let helpers = ["--cases", "1", "--gen", "echo", "--reference", r"printf '1\r\n2\r\n'"];
        checkout.xtask(
            &[&["stress", "zz_demo"], &helpers[..], options, &["--", "printf", output]].concat(),
        )
    };
    for output in [r"1\n2\n", r"1\r\n2\r\n"] {
        assert!(!stress(&[], output).is(0, &[]).contains("strict checker"));
        stress(&["--exact"], output).is(0, &[]);
    }
    stress(&["--exact"], r"1\n2 \n").is(1, &["presentation error", "Line 2 is"]);
}

#[test]
fn the_children_of_a_solution_end_with_it() {
    let checkout = Checkout::new();
    checkout.problem("zz_demo", "fn main() {}", &[]);
    checkout.write("sol.sh", "(sleep 20; echo survived >&3) & cat");
    // `cat` ends only when no process holds its pipe any more.
    let call =
        r#""$0" stress zz_demo --cases 1 --gen echo --reference cat -- sh sol.sh 3>&1 | cat"#;
    let report = said(checkout.command("sh", "").args(["-c", call]).arg(&*TOOLS));
    assert!(!report.is(0, &["passed"]).contains("survived"));
}

#[test]
fn it_judges_the_builds_that_it_began_with_and_leaves_no_copy_even_after_ctrl_c() {
    let checkout = Checkout::new();
    let main = r#"fn main() {
        let log = format!("{}/{}", std::env::var("LOGS").unwrap(), cfg!(ONLINE_JUDGE));
        std::fs::write(log, std::env::current_exe().unwrap().to_str().unwrap()).unwrap();
        println!("1");
    }"#;
    let rebuild = r#"echo 'fn main() {}' > crates/zz_demo/src/main.rs; "$TOOLS" test zz_demo"#;
    for (on_seed_2, code, part) in
        [(rebuild, 0, "All 3 inputs passed"), ("kill -INT $PPID; sleep 100", 2, "interrupted")]
    {
        checkout.problem("zz_demo", main, &[]);
        checkout.write("gen.sh", format!("if [ $1 = 2 ]; then {on_seed_2}; fi; echo $1"));
        let mut stress = checkout.command(&*TOOLS, "");
        stress.env("TOOLS", &*TOOLS).env("LOGS", checkout.path(""));
        stress.args(["stress", "zz_demo", "--cases", "3", "--timeout", "30"]);
        said(stress.args(["--gen", "sh gen.sh", "--reference", "echo 1"])).is(code, &[part]);
        let submission = checkout.read("crates/zz_demo/submission.rs").unwrap();
        assert_eq!(submission.contains("fn main() {}"), on_seed_2 == rebuild);
        for log in ["true", "false"] {
            let program = checkout.read(log).unwrap();
            assert!(!Path::new(&program).exists(), "{program}");
        }
    }
}
