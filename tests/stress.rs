//! `cargo xtask stress`, on the programs in `wrong_solutions.rs`.

use crate::programs::{assert_snapshot, binary};
use crate::xtask;
use itertools::Itertools;
use pretty_assertions::assert_eq;
use std::fs;
use testkit::{PROBLEMS, cubes, transform, turret};

/// Asserts that a fault is caught with this verdict, and returns the saved input and the report.
#[track_caller]
fn catch(name: &str, fault: &str, options: &[&str], verdict: &str) -> (String, String) {
    let (folder, wrong) = (tempfile::tempdir().unwrap(), binary("wrong").display().to_string());
    let arguments = [&["stress", name, "--save", "my case.in"], options, &["--", &wrong, fault]];
    let outcome = xtask(&folder, &arguments.concat());
    assert_eq!(outcome.code, Some(1), "{outcome:?}");
    assert!(outcome.stdout.contains(&format!("\nVerdict: {verdict}")), "{}", outcome.stdout);
    let report = outcome.stdout.replace(&format!("'{wrong}'"), "wrong").replace(&wrong, "wrong");
    (fs::read_to_string(folder.path().join("my case.in")).unwrap(), report)
}

#[track_caller]
fn smallest(name: &str, fault: &str, verdict: &str) -> String {
    catch(name, &format!("{name}/{fault}"), &[], verdict).0
}

#[test]
fn turret_faults_shrink_to_the_least_sizes() {
    for (fault, verdict, sizes) in [
        ("padding", "presentation error", &[11][..]),
        ("no_empty_line", "presentation error", &[4]),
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
    // A tower's rotations are a row and a column of ones, which differ only in white space.
    let swapped = cubes::parse(&smallest("cubes", "swapped", "presentation error"));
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
fn the_report() {
    assert_snapshot("stress__report", &catch("turret", "turret/padding", &[], "presentation").1);
}

#[test]
fn programs_that_hang_flood_or_never_read_are_stopped() {
    for (fault, options, verdict) in [
        ("any/hang", &["--timeout", "0.2"][..], "time-out"),
        ("any/flood", &[], "wrong answer (stopped for flooding its output)"),
        ("any/deaf", &[], "wrong answer"),
    ] {
        let (input, report) = catch("cubes", fault, options, verdict);
        assert_eq!(input, "1\n1 0\n0\n");
        assert!(report.len() < 2000, "{report}");
    }
}

#[test]
fn right_solutions_pass() {
    for name in PROBLEMS.map(|problem| problem.name) {
        let program = binary(name).display().to_string();
        let outcome = xtask(".", &["stress", name, "--seed", "7", "--cases", "20", "--", &program]);
        assert_eq!(outcome.code, Some(0), "{outcome:?}");
    }
}

#[test]
fn a_wrong_call_is_exit_code_2() {
    for (call, cause) in [
        ("stress cubes -- ./no-such-program", "cannot start ./no-such-program"),
        ("stress spheres", "turret, cubes, transform"),
        ("stress cubes --timeout 0", "more than 0"),
    ] {
        let outcome = xtask(".", &call.split(' ').collect_vec());
        assert_eq!(outcome.code, Some(2), "{call}");
        assert!(outcome.stderr.contains(cause), "{}", outcome.stderr);
    }
}
