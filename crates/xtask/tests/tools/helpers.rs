//! A command may start with the name of one of the problem's other binaries.

use crate::checkout::{Checkout, ECHO, ONE};
use pretty_assertions::assert_eq;

const CASE: [(&str, &str); 2] = [("a.in", "1\n"), ("a.out", "1\n")];

const TWO: &str = "fn main() { println!(\"2\") }";
const MAKER: &str = "fn main() { println!(\"{}\", std::env::args().last().unwrap()) }";

const STRESS: [&str; 8] =
    ["stress", "zz_a", "--cases", "3", "--gen", "maker", "--reference", "brute"];
const REPLAY: [&str; 5] = ["replay", "zz_a", "crates/zz_a/cases/a.in", "--", "brute"];

/// A right solution that prints its input, with a generator and a reference.
fn with_helpers() -> Checkout {
    let checkout = Checkout::new();
    checkout.problem("zz_a", ECHO, &CASE);
    checkout.write("crates/zz_a/src/bin/maker.rs", MAKER);
    checkout.write("crates/zz_a/src/bin/brute.rs", ECHO);
    checkout
}

#[test]
fn they_run_by_name_and_from_todays_text_with_or_without_files() {
    let checkout = with_helpers();
    for setting in ["", "files = true"] {
        checkout.set("zz_a", setting);
        checkout.write_old("crates/zz_a/src/bin/brute.rs", ECHO);
        checkout.xtask(&STRESS).is(0, &["All 4 inputs passed"]);
        checkout.write_old("crates/zz_a/src/bin/brute.rs", ONE);
        checkout.xtask(&STRESS).is(1, &["seed 2", "-1$", "+2$"]);
    }
}

#[test]
fn one_may_be_the_solution_and_take_arguments() {
    let checkout = with_helpers();
    assert_eq!(checkout.xtask(&REPLAY).is(0, &[]), "1\n");
    let command = ["--", "maker", "1"];
    checkout.xtask(&[&STRESS[..], &command].concat()).is(1, &["seed 2", "-2$", "+1$"]);
}

#[test]
fn one_may_be_the_checker() {
    let checkout = with_helpers();
    checkout.set("zz_a", "checker = 'check'").write("crates/zz_a/cases/a.out", "");
    for (code, verdict) in [(0, "passed"), (1, "wrong answer")] {
        let checker = format!("fn main() {{ std::process::exit({code}) }}");
        checkout.write_old("crates/zz_a/src/bin/check.rs", &checker);
        for command in [&["test", "zz_a"][..], &STRESS] {
            checkout.xtask(command).is(code, &[verdict]);
        }
    }
    checkout.write("crates/zz_a/src/bin/check.rs", "?");
    checkout.xtask(&["test", "zz_a"]).is(1, &["no verdict", "check.rs:1"]);
}

#[test]
fn one_that_does_not_compile_stops_only_the_commands_that_name_it() {
    let checkout = with_helpers();
    checkout.write("crates/zz_a/src/bin/other.rs", "?").xtask(&STRESS).is(0, &[]);
    checkout.write("crates/zz_a/src/bin/brute.rs", "?");
    for command in [&STRESS[..], &REPLAY] {
        checkout.xtask(command).is(2, &["cannot build brute", "brute.rs:1"]);
    }
}

#[test]
fn another_problems_binaries_are_neither_run_nor_replaced() {
    let checkout = with_helpers();
    checkout.problem("zz_b", ECHO, &CASE);
    for helper in ["brute", "zz_a"] {
        checkout.write(&format!("crates/zz_b/src/bin/{helper}.rs"), TWO);
    }
    let replay_b = |helper| checkout.xtask(&["replay", "zz_b", REPLAY[2], "--", helper]);
    replay_b("maker").is(2, &["cannot start maker"]);
    assert_eq!(replay_b("brute").is(0, &[]), "2\n");
    checkout.xtask(&STRESS).is(0, &[]);
    assert_eq!(replay_b("zz_a").is(0, &[]), "2\n");
    checkout.xtask(&[&STRESS[..], &["--", "target/checked/zz_a"]].concat()).is(0, &[]);
}

#[test]
#[cfg(unix)]
fn their_names_come_before_the_path_but_the_solutions_does_not() {
    let checkout = Checkout::new();
    checkout.problem("cat", TWO, &[]).write("crates/cat/src/bin/echo.rs", ONE);
    let stress = ["stress", "cat", "--seed", "5", "--gen", "echo", "--reference", "cat"];
    checkout.xtask(&stress).is(1, &["-1$", "+2$"]);
}

#[test]
#[cfg(unix)]
fn stress_runs_the_text_that_it_began_with_and_leaves_no_copy_even_after_ctrl_c() {
    use crate::{checkout::TOOLS, command::said};

    let checkout = with_helpers();
    let brute = r#"fn main() {
        std::fs::write("log", std::env::current_exe().unwrap().to_str().unwrap()).unwrap();
        std::io::copy(&mut std::io::stdin(), &mut std::io::stdout()).unwrap();
    }"#;
    let rebuild = format!(
        r#"echo 'fn main() {{}}' > crates/zz_a/src/bin/brute.rs; "$TOOLS" {} || exit"#,
        REPLAY.join(" ")
    );
    for (on_seed_2, code, part) in
        [(&*rebuild, 0, "All 4 inputs passed"), ("kill -INT $PPID; sleep 100", 2, "interrupted")]
    {
        checkout.write("crates/zz_a/src/bin/brute.rs", brute);
        checkout.write("gen.sh", format!("if [ $1 = 2 ]; then {on_seed_2}; fi; echo $1"));
        let mut stress = checkout.command(&*TOOLS, "");
        stress.env("TOOLS", &*TOOLS).args(["stress", "zz_a", "--cases", "3", "--timeout", "30"]);
        said(stress.args(["--gen", "sh gen.sh", "--reference", "brute"])).is(code, &[part]);
        let program = checkout.read("log").unwrap();
        assert!(!checkout.path(&program).exists(), "{program}");
    }
}
