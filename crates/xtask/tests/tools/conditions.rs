//! `test`, `stress` and `replay` all run a solution as a judge would.

use crate::checkout::Checkout;
use pretty_assertions::assert_eq;
use std::thread;

const SAMPLE: [(&str, &str); 2] = [("a.in", "7\n"), ("a.out", "7\n")];

/// The three commands on the sample. `stress` needs a generator and a reference, but calls neither.
const COMMANDS: [&[&str]; 3] = [
    &["test", "zz_ride"],
    &["stress", "zz_ride", "--cases", "0", "--gen", "cargo", "--reference", "cargo"],
    &["replay", "zz_ride", "crates/zz_ride/cases/a.in"],
];

#[test]
fn the_submission_is_run_too_and_has_online_judge_set() {
    let checkout = Checkout::new();
    for main in [
        r#"fn main() { println!("{}", if cfg!(ONLINE_JUDGE) { 8 } else { 7 }) }"#,
        r#"fn main() { let mut n = 6; debug_assert!({ n += 1; true }); println!("{n}") }"#,
    ] {
        for command in COMMANDS {
            checkout
                .problem("zz_ride", main, &SAMPLE)
                .xtask(command)
                .is(1, &["the submission", "-7$"]);
            // The next command must not rely on this one's file.
            std::fs::remove_file(checkout.path("crates/zz_ride/submission.rs")).unwrap();
        }
    }
}

#[test]
fn a_file_that_is_moved_into_place_is_judged_although_it_is_old() {
    let checkout = Checkout::new();
    let main = "fn main() { println!(\"{}\", library::seven()) }";
    let library = "pub fn seven() -> u8 { 7 }";
    checkout.problem("zz_ride", main, &SAMPLE).package("library", "lib.rs", library, "");
    checkout.package("zz_ride", "main.rs", main, "[dependencies]\nlibrary.path = '../library'");
    checkout.xtask(COMMANDS[1]).is(0, &[]);
    for (file, right) in
        [("crates/zz_ride/src/main.rs", main), ("crates/library/src/lib.rs", library)]
    {
        let overflowing = right.replace("{ ", "{ let _ = std::hint::black_box(u8::MAX) + 1; ");
        for (text, code, part) in [(&*overflowing, 1, "add with overflow"), (right, 0, "passed")] {
            checkout.write_old(file, text).xtask(COMMANDS[1]).is(code, &[part]);
        }
    }
}

#[test]
fn a_deep_recursion_has_room() {
    let main = "
        fn depth(n: u32) -> u32 {
            let frame = std::hint::black_box([0_u8; 200]);
            if n == 0 { 7 } else { depth(n - 1) + u32::from(std::hint::black_box(&frame)[0]) }
        }
        fn main() { println!(\"{}\", depth(100_000)) }";
    let checkout = Checkout::new();
    checkout.problem("zz_ride", main, &SAMPLE);
    for command in COMMANDS {
        checkout.xtask(command).is(0, &[]);
    }
    checkout.xtask(&[COMMANDS[1], &["--", "target/checked/zz_ride"]].concat()).is(0, &[]);
}

#[test]
fn any_problem_may_use_files_and_the_users_own_stay_safe() {
    let checkout = Checkout::new();
    let main = r#"fn main() { std::fs::copy("zz_ride.in", "zz_ride.out").unwrap(); }"#;
    checkout.problem("zz_ride", main, &SAMPLE).set("zz_ride", "files = true");
    checkout.write("zz_ride.in", "my input").write("zz_ride.out", "my output");
    for command in COMMANDS {
        checkout.xtask(command).is(0, &[]);
    }
    for command in &COMMANDS[1..] {
        checkout.xtask(&[command, &["--", "target/checked/zz_ride"][..]].concat()).is(0, &[]);
    }
    assert_eq!(checkout.read("zz_ride.in").unwrap(), "my input");
    assert_eq!(checkout.read("zz_ride.out").unwrap(), "my output");
}

#[test]
fn an_output_file_is_the_answer_even_if_it_is_empty() {
    let checkout = Checkout::new();
    let main = r#"fn main() { std::fs::write("zz_ride.out", "").unwrap(); println!("7") }"#;
    checkout.problem("zz_ride", main, &SAMPLE).set("zz_ride", "files = true");
    for command in &COMMANDS[..2] {
        checkout.xtask(command).is(1, &["wrong answer", "-7$"]);
    }
}

#[test]
fn the_checked_build_gets_more_time_than_the_submission() {
    let checkout = Checkout::new();
    let main = r#"fn main() {
        if cfg!(debug_assertions) { std::thread::sleep(std::time::Duration::from_secs(2)) }
        println!("7")
    }"#;
    checkout.problem("zz_ride", main, &SAMPLE);
    checkout.xtask(&["test", "zz_ride", "--timeout", "1"]).is(0, &["1 passed"]);
}

#[test]
fn a_wrong_setting_is_refused_by_name() {
    let checkout = Checkout::new();
    checkout.problem("zz_ride", "fn main() {}", &SAMPLE);
    for (setting, cause) in [
        ("tolerence = 1e-6", "unknown field `tolerence`"),
        ("files = 'yes'", "files: invalid type"),
        ("tolerance = -1", "tolerance must be at least 0"),
        ("tolerance = 1e6", "less than 1"),
        ("tolerance = 1", "less than 1"),
        ("tolerance = 0.1\nchecker = 'cargo'", "remove the tolerance"),
        ("checker_ignores_answer = true", "but no `checker`"),
    ] {
        checkout.set("zz_ride", setting).xtask(COMMANDS[0]).is(1, &[cause]);
        checkout.xtask(COMMANDS[2]).is(2, &[cause]);
    }
}

#[test]
fn commands_that_overlap_all_pass() {
    let checkout = Checkout::new();
    checkout.problem("zz_ride", r#"fn main() { println!("7") }"#, &SAMPLE);
    thread::scope(|scope| {
        for command in COMMANDS.repeat(2) {
            scope.spawn(|| checkout.xtask(command).is(0, &[]));
        }
    });
}
