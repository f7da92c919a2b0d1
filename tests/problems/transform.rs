//! `transform` on every small pair, at its limit, on untidy and wrong input, and with its files.

use crate::support::builds::{Builds, assert_agrees_with_the_reference};
use crate::support::{accepted, refused, streams, timeout};
use itertools::iproduct;
use judge::process::{self, Limits, MOST_OUTPUT};
use pretty_assertions::assert_eq;
use std::fs;
use std::process::Command;
use testkit::transform::{images, input, pattern};
use testkit::{Rng, SEED};

#[test]
fn every_small_pair_and_size_100() {
    let all = |size: usize| {
        let tiles = move |bits: u32| pattern(size, |row, at| (bits >> (row * size + at)) & 1 == 1);
        (0..1 << (size * size)).map(tiles)
    };
    let small = (1..=2).flat_map(|size| iproduct!(all(size), all(size)));
    let mut rng = Rng::with_seed(SEED);
    let before = pattern(100, |_, _| rng.bool());
    let large = images(&before).into_iter().map(|after| (before.clone(), after));
    assert_agrees_with_the_reference(
        "transform",
        small.chain(large).map(|pair| input(&pair.into())),
    );
}

#[test]
fn untidy_input_is_accepted() {
    let builds = &mut Builds::of("transform");
    accepted::assert_every_form_of_the_sample(builds);
}

#[test]
fn long_late_and_damaged_input_is_refused() {
    let builds = &mut Builds::of("transform");
    let message = builds.outcome(format!("\n{}", "@".repeat(20_000_000))).message;
    assert!(message.starts_with("line 2: ") && message.len() < 200, "{message:.300}");
    refused::assert_damage_never_crashes(builds);
}

#[test]
fn pipes_and_failed_streams_end_well() {
    let builds = &mut Builds::of("transform");
    streams::assert_all_endings(builds);
}

#[test]
fn the_files_are_used_only_if_standard_input_has_no_word() {
    let programs = Builds::of("transform").programs();
    let limits = Limits { time: timeout(), output: MOST_OUTPUT, output_file: None };
    let unequal = Some("1\n@\n-\n");
    let old = "old answer\n";
    // Standard input and transform.in; then the exit code, the output, a message and transform.out.
    for (stdin, file, code, stdout, message, out) in [
        ("1\n@\n@\n", unequal, 0, "1\n", "", old),
        ("\nx", unequal, 1, "", "line 2: ", old),
        ("", unequal, 0, "", "wrote transform.out", "7\n"),
        ("\u{feff} \r\n\x1a", unequal, 0, "", "wrote transform.out", "7\n"),
        ("", Some("1\n@\nx\n"), 1, "", "transform.in: line 3: ", old),
        ("", Some(""), 1, "", "transform.in: line 1: ", old),
        ("", None, 1, "", "standard input is empty; cannot open transform.in", old),
    ] {
        for program in &programs {
            let folder = tempfile::tempdir().unwrap();
            fs::write(folder.path().join("transform.out"), old).unwrap();
            file.inspect(|text| fs::write(folder.path().join("transform.in"), text).unwrap());
            let mut command = Command::new(program);
            let run =
                process::run(command.current_dir(&folder), stdin.as_bytes(), &limits).unwrap();
            let outcome = run.outcome();
            let errors = String::from_utf8_lossy(&run.errors);
            assert_eq!((outcome.code, &*outcome.stdout), (Some(code), stdout), "on {stdin:?}");
            assert!(errors.contains(message), "{errors}");
            assert_eq!(fs::read_to_string(folder.path().join("transform.out")).unwrap(), out);
        }
    }
}

#[test]
fn a_failed_write_of_transform_out_is_an_error() {
    let limits = Limits { time: timeout(), output: MOST_OUTPUT, output_file: None };
    for program in Builds::of("transform").programs() {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("transform.in"), "1\n@\n-\n").unwrap();
        fs::create_dir(folder.path().join("transform.out")).unwrap();
        let run = process::run(Command::new(program).current_dir(&folder), b"", &limits).unwrap();
        let errors = String::from_utf8_lossy(&run.errors);
        assert_eq!(run.ending.code(), Some(1), "{errors}");
        assert!(errors.contains("transform.out") && !errors.contains("wrote"), "{errors}");
    }
}
