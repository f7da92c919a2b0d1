//! `transform` on every small pair, at its limit, on untidy and wrong input, and with its files.

use super::builds::Builds;
use super::refused::{self, case, utf16};
use super::{accepted, streams};
use crate::programs::{patience, run};
use itertools::iproduct;
use pretty_assertions::assert_eq;
use std::fs;
use std::process::Command;
use std::sync::LazyLock;
use testkit::transform::{images, input, pattern};
use testkit::{Rng, SEED};

static BUILDS: LazyLock<Builds> = LazyLock::new(|| Builds::of("transform"));

#[test]
fn the_sample_is_answered_to_the_byte() {
    BUILDS.assert_sample_is_exact();
}

#[test]
fn every_small_pair_and_size_100() {
    let all = |size: usize| {
        let tiles = move |bits: u32| pattern(size, |row, at| bits >> (row * size + at) & 1 == 1);
        (0..1 << (size * size)).map(tiles)
    };
    let small = (1..=2).flat_map(|size| iproduct!(all(size), all(size)));
    let mut rng = Rng::with_seed(SEED);
    let before = pattern(100, |_, _| rng.bool());
    let large = images(&before).into_iter().map(|after| (before.clone(), after));
    BUILDS.assert_agrees_with_the_reference(small.chain(large).map(|pair| input(&pair.into())));
}

#[test]
fn untidy_input_is_accepted() {
    accepted::assert_every_form_of_the_sample(&BUILDS);
}

#[test]
fn wrong_input_is_refused() {
    let refusals = [
        case("a short row", "2\n@-\n-\n@-\n--\n", 3),
        case("a long row", "1\n@\n@@\n", 3),
        case("spaces between tiles", "2\n@ -\n- -\n@ -\n- -\n", 2),
        case("another tile", "2\n@-\n-x\n@-\n--\n", 3),
        case("a dash for a hyphen", "2\n@\u{2013}\n--\n@-\n--\n", 2),
        case("size 0", "0\n", 1),
        case("a size past the limit", "101\n", 1),
        case("no size", "@-\n--\n", 1),
        case("a missing row", "2\n@-\n--\n@-\n", 4),
        case("UTF-16", utf16("\u{feff}1\r\n@\r\n@\r\n", u16::to_le_bytes), 1),
    ];
    refused::assert_each_at_its_line(&BUILDS, &refusals);
    let message = BUILDS.outcome(format!("\n{}", "@".repeat(20_000_000))).message;
    assert!(message.starts_with("line 2: ") && message.len() < 200, "{message:.300}");
    refused::assert_damage_never_crashes(&BUILDS);
}

#[test]
fn pipes_and_failed_streams_end_well() {
    streams::assert_all_endings(&BUILDS);
}

#[test]
fn the_files_are_used_only_if_standard_input_has_no_word() {
    let (unequal, old) = (Some("1\n@\n-\n"), "old answer\n");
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
        for program in &BUILDS.programs {
            let folder = tempfile::tempdir().unwrap();
            fs::write(folder.path().join("transform.out"), old).unwrap();
            file.inspect(|text| fs::write(folder.path().join("transform.in"), text).unwrap());
            let run = run(Command::new(program).current_dir(&folder), stdin.as_bytes(), patience());
            let (outcome, errors) = (run.outcome(), String::from_utf8_lossy(&run.errors));
            assert_eq!((outcome.code, &*outcome.stdout), (Some(code), stdout), "on {stdin:?}");
            assert!(errors.contains(message), "{errors}");
            assert_eq!(fs::read_to_string(folder.path().join("transform.out")).unwrap(), out);
        }
    }
}
