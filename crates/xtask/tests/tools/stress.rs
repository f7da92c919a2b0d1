//! `cargo xtask stress`, on the programs in `wrong_solutions.rs`.

use crate::checkout::{Checkout, TOOLS, WORKSPACE, WRONG};
use crate::command::Said;
use itertools::Itertools;
use pretty_assertions::assert_eq;
use std::process::Stdio;
use testkit::{cubes, transform, turret};

fn stress(checkout: &Checkout, name: &str, fault: &str, options: &[&str]) -> Said {
    checkout.xtask(&[&["stress", name], options, &["--", &WRONG, fault]].concat())
}

/// Asserts that a fault is caught with this verdict, and returns the saved input and the report.
#[track_caller]
fn catch(name: &str, fault: &str, options: &[&str], verdict: &str) -> (String, String) {
    let checkout = Checkout::with_samples();
    let options = [&["--save", "my case.in"], options].concat();
    let report =
        stress(&checkout, name, fault, &options).is(1, &[&format!("\nVerdict: {verdict}")]);
    (checkout.read("my case.in").unwrap(), report)
}

#[track_caller]
fn smallest(name: &str, fault: &str, verdict: &str) -> String {
    catch(name, &format!("{name}/{fault}"), &[], verdict).0
}

#[test]
fn turret_faults_shrink_to_the_least_sizes() {
    for (fault, verdict, sizes) in [
        ("padding", "presentation error", &[11][..]),
        ("no_empty_line", "presentation error", &[4, 4]),
        ("run_together", "wrong answer", &[4]),
        ("short_array", "crash", &[20]),
        ("missing_mirror", "wrong answer", &[5]),
        ("leftover", "wrong answer", &[5, 4]),
    ] {
        let boards = turret::parse(&smallest("turret", fault, verdict));
        assert_eq!(boards.iter().map(Vec::len).collect_vec(), sizes, "{fault}");
    }
}

#[test]
fn cubes_faults_shrink_to_the_fewest_cubes() {
    assert_eq!(smallest("cubes", "eleven_rows", "wrong answer"), "1\n12 0\n0\n");
    assert_eq!(smallest("cubes", "leftover", "wrong answer"), "1\n1 0\n1\n1 0\n0\n");
    // A tower's rotations are a row and a column of ones: the same words, but on other lines.
    let swapped = cubes::parse(&smallest("cubes", "swapped", "wrong answer"));
    assert_eq!(swapped.concat().concat().iter().sum::<usize>(), 2);
}

#[test]
fn shrinking_ends_only_where_no_step_fails() {
    let fails = |input: &str| {
        cubes::parse(input).iter().any(|rows| rows.concat().iter().sum::<usize>() % 97 == 96)
    };
    let input = smallest("cubes", "rare", "wrong answer");
    assert!(fails(&input) && cubes::parse(&input).len() == 1, "{input}");
    assert_eq!((cubes::PROBLEM.smaller)(&input).find(|step| fails(step)), None);
}

#[test]
fn transform_faults_shrink_to_the_fewest_tiles() {
    assert_eq!(smallest("transform", "unchanged_first", "wrong answer"), "1\n-\n-\n");
    let blank = transform::pattern(10, |_, _| false);
    assert_eq!(
        smallest("transform", "short_array", "crash"),
        transform::input(&[blank.clone(), blank])
    );
    // One tile on the diagonal, unchanged, is a 5 by that mirror alone.
    let input = smallest("transform", "missing_mirror", "wrong answer");
    assert!(["2\n@-\n--\n@-\n--\n", "2\n--\n-@\n--\n-@\n"].contains(&&*input), "{input}");
}

#[test]
fn shrinking_keeps_the_kind_of_failure() {
    // The sample gets a wrong answer, and the smallest input a crash.
    let (input, report) = catch("cubes", "cubes/swapped,one_cube_crashes", &[], "wrong answer");
    assert!(input != "1\n1 0\n0\n" && !report.contains("crash ("), "{report}");
}

#[test]
fn the_report() {
    let report = catch("turret", "turret/padding", &[], "presentation").1;
    // Paths, and how they are quoted, differ between machines.
    let (report, steps) = report.split_once("Saved:").unwrap();
    insta::with_settings!({
        snapshot_path => WORKSPACE.root.join("snapshots"),
        prepend_module_to_snapshot => false,
        omit_expression => true,
    }, { insta::assert_snapshot!("stress__report", report) });
    let steps = if cfg!(windows) { steps.replace('"', "'") } else { steps.into() };
    for step in [
        "   'my case.in'\nAnswer:  'my case.out'\n",
        " replay turret 'my case.in' -- ",
        " turret/padding\n",
        " draw turret 'my case.in' --out 'my case.in.svg'\n",
    ] {
        assert!(steps.contains(step), "{steps}");
    }
}

#[test]
fn white_space_that_judges_accept_passes_with_a_note_unless_exact() {
    let checkout = Checkout::with_samples();
    for habit in ["trailing_space", "crlf", "no_last_line_end", "extra_line_end"] {
        let fault = format!("cubes/{habit}");
        stress(&checkout, "cubes", &fault, &["--cases", "0"]).is(0, &["strict checker"]);
        stress(&checkout, "cubes", &fault, &["--exact"]).is(1, &["Verdict: presentation error"]);
    }
    assert_eq!(
        smallest("cubes", "crlf,trailing_space,eleven_rows", "wrong answer"),
        "1\n12 0\n0\n"
    );
}

#[test]
fn the_end_of_standard_error_is_shown_and_stays_readable() {
    let report = catch("cubes", "any/chatty_crash", &[], "crash").1;
    assert!(
        report.contains("Ошибка: \"索引\" \\u{1b}[2J") && report.lines().count() < 60,
        "{report}"
    );
}

#[test]
fn a_failure_that_does_not_repeat_is_called_that() {
    catch("cubes", "cubes/first_run_only", &[], "wrong answer")
        .1
        .find("not deterministic")
        .unwrap();
    assert!(!catch("cubes", "cubes/swapped", &[], "wrong answer").1.contains("not deterministic"));
}

#[test]
fn one_slow_start_is_mentioned_and_hides_no_fault() {
    let options = ["--timeout", "1", "--cases", "0"];
    stress(&Checkout::with_samples(), "cubes", "cubes/slow_start", &options)
        .is(0, &["slow first try"]);
    let report = catch("cubes", "cubes/slow_start,eleven_rows", &options, "wrong answer").1;
    assert!(report.contains("slow first try"), "{report}");
}

#[test]
fn own_cases_come_first_and_their_answers_overrule_the_reference() {
    let checkout = Checkout::with_samples();
    checkout
        .write("crates/cubes/cases/typo.in", "1\nx\n")
        .write("crates/cubes/cases/tall.in", "\u{feff}1\r\n15 0\r\n0");
    stress(&checkout, "cubes", "cubes/eleven_rows", &[])
        .is(1, &["Failed crates/cubes/cases/tall.in", "12 0"]);
    stress(&checkout, "cubes", "cubes/", &["--cases", "0"])
        .is(0, &["Left out crates/cubes/cases/typo.in"]);
    checkout.write("crates/cubes/cases/tall.out", "42\r\n");
    stress(&checkout, "cubes", "cubes/", &[]).is(1, &["Failed crates/cubes/cases/tall.in", "-42$"]);
}

#[test]
fn own_cases_can_be_left_out() {
    let checkout = Checkout::with_samples();
    checkout.write("crates/cubes/cases/tall.in", "1\n15 0\n0");
    stress(&checkout, "cubes", "cubes/eleven_rows", &["--only-generated"])
        .is(1, &["input of seed 1", "12 0"]);
}

#[test]
fn a_closed_output_pipe_is_no_panic() {
    let checkout = Checkout::with_samples();
    let mut tools = checkout.command(&*TOOLS, "");
    tools.args(["stress", "cubes", "--", &WRONG, "any/deaf"]);
    let mut child = tools.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), &*String::from_utf8_lossy(&output.stderr)), (Some(1), ""));
}

#[test]
fn programs_that_hang_flood_or_never_read_are_stopped() {
    for (fault, options, verdict) in [
        (
            "any/hang",
            &["--timeout", "0.2"][..],
            "time-out (stopped after 0.2 s; --timeout changes that)",
        ),
        ("any/flood", &[], "wrong answer (stopped for flooding its output)"),
        ("any/deaf", &[], "wrong answer"),
    ] {
        let (input, report) = catch("cubes", fault, options, verdict);
        assert_eq!(input, "1\n1 0\n0\n");
        assert!(report.len() < 3000, "{report}");
    }
}

#[test]
fn right_solutions_pass() {
    let checkout = Checkout::with_samples();
    for name in ["turret", "cubes", "transform"] {
        let said = stress(&checkout, name, &format!("{name}/"), &["--seed", "7", "--cases", "20"]);
        assert_eq!(said.is(0, &["seed 7"]).lines().count(), 1);
    }
}

#[test]
fn a_wrong_call_is_exit_code_2() {
    for (call, cause) in [
        ("stress cubes -- ./no-such-program", "cannot start ./no-such-program"),
        ("stress spheres", "cubes, transform, turret"),
        ("stress cubes --timeout 0", "more than 0"),
    ] {
        Checkout::with_samples().xtask(&call.split(' ').collect_vec()).is(2, &[cause]);
    }
}
