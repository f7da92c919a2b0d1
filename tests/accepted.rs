//! Untidy files give the clean file's output.

use crate::both_builds;
use crate::exhaustive::check;
use crate::in_process::{SOLUTIONS, in_chunks, solve};
use crate::programs::assert_answers;
use itertools::{Itertools, iproduct};
use pretty_assertions::assert_eq;
use testkit::{Rng, SEED, cubes, transform, turret};

type Form = (&'static str, fn(&str) -> Vec<u8>);

const FORMS: [Form; 16] = [
    ("CRLF", |text| text.replace('\n', "\r\n").into()),
    ("CR", |text| text.replace('\n', "\r").into()),
    ("no final line feed", |text| text.trim_end().into()),
    ("leading and trailing spaces", |text| format!(" {}", text.replace('\n', " \n ")).into()),
    ("doubled spaces", |text| text.replace(' ', "  ").into()),
    ("tabs", |text| text.replace(' ', "\t").replace('\n', "\t\n").into()),
    ("empty lines", |text| format!("\n\n{}", text.replace('\n', "\n\n")).into()),
    ("no-break spaces", |text| text.replace(' ', "\u{a0}").replace('\n', "\u{a0}\n").into()),
    ("byte-order mark", |text| format!("\u{feff}{text}").into()),
    ("Ctrl-Z", |text| format!("{}\x1a", text.trim_end()).into()),
    ("a word a line", |text| text.replace(' ', "\n").into()),
    ("all on one line", |text| text.replace('\n', " ").into()),
    ("no closing 0", |text| text.strip_suffix("0\n").unwrap_or(text).into()),
    ("an older case below", |text| text.repeat(2).into()),
    ("notes below, in any bytes", |text| [text.as_bytes(), b"caf\xe9 \0 -1"].concat()),
    ("leading zeros", |text| format!("000{text}").into()),
];

#[test]
fn every_form_of_every_sample() {
    for ((problem, _), (form, save)) in iproduct!(SOLUTIONS, FORMS) {
        let input = save(problem.sample);
        for program in both_builds(problem.name) {
            assert_answers(&program, &input, problem.sample_answer);
        }
        for size in 1..=8 {
            let (output, refusal) = solve(problem.name, in_chunks(&input, size));
            assert_eq!((&*output, refusal), (problem.sample_answer, None), "{form} by {size}");
        }
    }
}

/// A read from a slice fills the buffer, so this moves every byte of a case across its end.
#[test]
fn words_and_separators_across_the_end_of_the_buffer() {
    let clean = "1\n100 12 3 0\n0\n";
    let expected = ((cubes::PROBLEM.reference)(clean), None);
    for (case, blocks) in iproduct!([clean, "1\r\n100\u{a0}12\u{feff}3 0\r\n0"], [1, 2]) {
        for shift in 0..case.len() + 4 {
            let input = " ".repeat(blocks * (1 << 14) - shift) + case;
            assert_eq!(solve("cubes", input.as_bytes()), expected, "{shift}");
        }
    }
}

#[test]
fn an_empty_input_has_no_cases() {
    for (program, input) in
        iproduct!(["turret", "cubes"].map(both_builds).concat(), ["", " \n", "0"])
    {
        assert_answers(&program, input, "");
    }
}

#[test]
fn turret_sizes_1_to_100() {
    let mut rng = Rng::with_seed(SEED);
    let sizes = (1..=100).chain((1..100).rev());
    let boards = sizes.map(|size| (0..size).collect_vec()).update(|board| rng.shuffle(board));
    check(&turret::PROBLEM, &turret::input(&boards.collect_vec()));
}

#[test]
fn cubes_sizes_1_to_100() {
    let sides = [100, 1, 33, 16, 99, 32, 17];
    let blocks =
        iproduct!(sides, sides, sides).map(|(rows, width, top)| vec![vec![top; width]; rows]);
    let slope = (0..100).map(|i| (1..=100 - i).rev().collect()).collect();
    check(&cubes::PROBLEM, &cubes::input(&blocks.chain([slope]).collect_vec()));
}

#[test]
fn transform_size_100() {
    let mut rng = Rng::with_seed(SEED);
    let before = transform::pattern(100, |_, _| rng.bool());
    for after in transform::images(&before) {
        check(&transform::PROBLEM, &transform::input(&[before.clone(), after]));
    }
}
